import {
  type ComponentType,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import type { Point } from '../../grid/grid.ts';
import type { Edge, Overlay, Scene } from '../../grid/scene.ts';
import { Drawing } from '../../view/Drawing.tsx';
import {
  type Box,
  boxAround,
  centreOf,
  cornersOf,
  nameOf,
  PITCH,
  type Place,
  sidePath,
  tilesPath,
} from '../../view/geometry.ts';
import { paletteFor } from '../../view/look.ts';
import { useSteady } from '../../view/steady.ts';
import { boundsOf, floorIn } from '../../view/terrain.ts';
import { describeCell } from '../../view/words.ts';
import { useScheme } from '../frame/scheme.ts';
import { useSteadyCall } from '../shell/steady-call.ts';
import { createStore, useStore } from '../shell/store.ts';
import { BoardButtons } from './BoardButtons.tsx';
import { type Camera, pointAt, type Size, stripOf } from './camera.ts';
import { actionOf, type Cues } from './follow.ts';
import type { GestureProps, Handling, Stroke } from './Gestures.ts';
import { edgeOf, type Spot } from './spot.ts';
import { useCamera } from './useCamera.ts';
import { KEYS_HELP, useCursor } from './useCursor.ts';
import { type Move, useMoves } from './useMoves.ts';
import './board.css';

export type { Move };

export interface BoardProps {
  readonly scene: Scene;
  readonly overlays?: readonly Overlay[];
  /** Played whenever this is a new list. The scene has the figures where they end. */
  readonly moves?: readonly Move[];
  /** A move that is only proposed: a ghost of the figure walks it whenever this is a new object. */
  readonly preview?: Move;
  /** A tap or Enter on a cell of the map, with the side of it that was nearest. */
  onCell?(cell: string, edge: Edge): void;
  /** Shows the keyboard's side of the cell, for when a tap means an edge. */
  readonly sides?: boolean;
  /** A cell to keep in the frame, if the player has zoomed in. */
  readonly follow?: string;
  /** The board follows these, with cells large enough to tap. */
  readonly action?: Cues;
  /** The board is fitted afresh when this changes. */
  readonly fitKey?: unknown;
  /** Told how far the board is turned, in degrees clockwise, at first and at each turn. */
  onTurn?(degrees: number): void;
  readonly label?: string;
  /** Shown in the strip beside the buttons. */
  readonly children?: ReactNode;
  readonly editing?: Editing;
}

/** What an editor needs besides: the cells past the map's edge, and drags. */
interface Editing {
  /** How many cells past the edge can be tapped. */
  readonly margin: number;
  /** The part of the board to fit, if not all of it. */
  readonly frame?: Box;
  onSpot(spot: Spot): void;
  strokeFrom(spot: Spot): Stroke | undefined;
  /** Drawn under and over the scene, in its units. */
  readonly under?: ReactNode;
  readonly over?: ReactNode;
}

/** Hexes lie flat or on their points at every twelfth of a turn. */
const TURN_STEP = { hex: 30, square: 90 };
const NONE: readonly Overlay[] = [];

/** The part of the drawing that the sheet covers, or nothing where it is as cheap to draw it all. */
function covered(camera: Camera, [width, height]: Size, bounds: Box): Box | undefined {
  const [x, y] = [width / 2, height / 2];
  const box = boxAround(
    cornersOf({ left: -x, top: -y, right: x, bottom: y }).map((corner) => pointAt(camera, corner)),
    PITCH,
  );
  const small = (bounds.right - bounds.left) * (bounds.bottom - bounds.top) < 600 * PITCH ** 2;
  const all = box.left < bounds.left && box.top < bounds.top && box.right > bounds.right && box.bottom > bounds.bottom;
  return small || all ? undefined : box;
}

/** A frame that is turned may lose its corners, so that its hexes stay as large. */
function aslant({ left, top, right, bottom }: Box): Point[] {
  const [x, y] = [(right - left) * 0.15, (bottom - top) * 0.15];
  return [
    ...cornersOf({ left: left + x, top: top + y, right: right - x, bottom: bottom - y }),
    [left, (top + bottom) / 2],
    [right, (top + bottom) / 2],
    [(left + right) / 2, top],
    [(left + right) / 2, bottom],
  ];
}

const gestures = createStore<ComponentType<GestureProps> | Error | undefined>(undefined);

/** What reads the fingers is large, so the first board is drawn before it is fetched. */
function useGestures(): ComponentType<GestureProps> | undefined {
  useEffect(() => void import('./Gestures.ts').then(({ Gestures }) => gestures.set(Gestures), gestures.set), []);
  const fetched = useStore(gestures);
  if (fetched instanceof Error) throw fetched;
  return fetched;
}

/** The board, to touch or to use by keyboard. It fills its parent, which must have a height. */
export function Board(props: BoardProps): ReactNode {
  const { scene, overlays = NONE, moves, preview, sides, follow, fitKey, editing } = props;
  const { shape } = scene;
  const map = useSteady(scene.map);
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const help = useId();
  const palette = paletteFor(scene, useScheme());
  const margin = editing?.margin ?? 0;
  const [columns, rows] = [map[0]?.length ?? 0, map.length];
  const framed = editing?.frame;
  const bounds = useMemo(() => {
    if (framed) return framed;
    if (margin === 0) return boundsOf({ shape, map });
    return boxAround([[0, 0], centreOf(shape, { column: columns - 1, row: rows - 1 })], PITCH * margin);
  }, [shape, map, margin, columns, rows, framed]);
  const isEditing = editing !== undefined;
  const outline = useMemo(() => {
    if (framed) return aslant(framed);
    if (isEditing) return cornersOf(bounds);
    return floorIn({ shape, map }).flatMap((place) => cornersOf(boxAround([centreOf(shape, place)], PITCH * 0.55)));
  }, [shape, map, bounds, framed, isEditing]);
  const heart = centreOf(shape, follow ?? scene.figures[0]?.at ?? { column: columns >> 1, row: rows >> 1 });
  const rig = useCamera(frame, sheet, {
    bounds,
    outline,
    step: TURN_STEP[shape],
    turned: scene.turn ?? 0,
    heart,
    fitKey,
    action: useMemo(() => props.action && actionOf(scene, props.action), [scene, props.action]),
  });

  const allows = ({ column, row }: Place): boolean =>
    column >= -margin && row >= -margin && column < columns + margin && row < rows + margin;
  const onTap = (spot: Spot): void => {
    if (!allows(spot.place)) return;
    cursor.moveTo(spot.place);
    rig.tapped();
    if (editing) editing.onSpot(spot);
    else props.onCell?.(nameOf(spot.place), edgeOf(spot));
  };
  const cursor = useCursor({ scene, overlays, rig, allows, onTap });
  const Gestures = useGestures();
  const handling = useRef<Handling>(null);
  useLayoutEffect(() => {
    handling.current = { rig, shape, onTap, strokeFrom: editing?.strokeFrom };
  });

  const previews = useMemo(() => preview && [preview], [preview]);
  useMoves(sheet, shape, moves, 'figure');
  useMoves(sheet, shape, previews, 'ghost');
  const show = useEffectEvent((cell: string) => rig.show(centreOf(shape, cell)));
  useEffect(() => (follow ? show(follow) : undefined), [follow]);

  const tellTurn = useEffectEvent((degrees: number) => void props.onTurn?.(degrees));
  useEffect(() => tellTurn(rig.camera.turn), [rig.camera.turn]);

  const walker = preview?.path.length ? scene.figures.find(({ id }) => id === preview.figure) : undefined;
  const ghost = walker && { ...walker, at: preview!.path.at(-1)!, facing: preview!.facing ?? walker.facing };
  const { camera, size, sheetSize } = rig;
  const [width, height] = sheetSize;
  const { place, beside } = cursor.spot;
  const zoom = useSteadyCall((factor: number): void => {
    rig.zoom(factor);
    rig.settle();
  });
  const [fit, turn] = [useSteadyCall(rig.fit), useSteadyCall(rig.turn)];
  return (
    <div className="board" style={{ background: palette.table, color: palette.ink }}>
      <div
        ref={frame}
        className="board-frame"
        role="application"
        aria-label={props.label ?? 'Board'}
        aria-describedby={help}
        aria-busy={!Gestures}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is one widget, with its own keys
        tabIndex={0}
        onKeyDown={cursor.onKeyDown}
        onFocus={(event) => cursor.setShown(event.currentTarget.matches(':focus-visible'))}
        onBlur={() => cursor.setShown(false)}
        onPointerDown={() => cursor.setShown(false)}
      >
        <div
          ref={sheet}
          className="board-sheet"
          style={{ width, height, marginLeft: -width / 2, marginTop: -height / 2 }}
        >
          <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
            <g
              data-shape={shape}
              transform={`rotate(${camera.turn}) scale(${camera.scale}) translate(${-camera.centre[0]} ${-camera.centre[1]})`}
            >
              {editing?.under}
              <Drawing
                scene={scene}
                overlays={overlays}
                palette={palette}
                turn={camera.turn}
                scale={camera.scale}
                within={covered(camera, sheetSize, bounds)}
                ghost={ghost}
              />
              {editing?.over}
              {cursor.shown && (
                <g className="board-cursor" stroke={palette.know}>
                  <path d={tilesPath(shape, [place])} strokeWidth={4} />
                  {sides && <path d={sidePath(shape, place, beside)} strokeWidth={12} />}
                </g>
              )}
            </g>
          </svg>
        </div>
      </div>
      {Gestures && <Gestures frame={frame} handling={handling} />}
      <div className="board-strip">
        <div className="board-note">{props.children}</div>
        <BoardButtons canZoom={stripOf(size) > 0} isOverview={rig.isOverview} {...{ zoom, fit, turn }} />
      </div>
      <p id={help} hidden>
        {KEYS_HELP}
      </p>
      <p className="board-spoken" aria-live="polite">
        {cursor.shown && describeCell(scene, overlays, nameOf(place))}
        {cursor.shown && sides && ` Side to ${nameOf(beside) || 'the edge of the map'}.`}
      </p>
    </div>
  );
}
