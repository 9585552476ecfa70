import { type CSSProperties, type ReactNode, useMemo, useRef, useState } from 'react';
import type { Overlay, Scene } from '../../grid/scene.ts';
import { type Game, view } from '../../play/game.ts';
import { tapEvents } from '../../play/pace.ts';
import { eventsOf, type Story, traces } from '../../play/story.ts';
import { useCast } from '../../view/Drawing.tsx';
import { Board, type BoardProps, type Move } from '../board/Board.tsx';
import { CastContext } from '../board/Token.tsx';
import { HeatKey } from '../forecast/HeatKey.tsx';
import { useOutlook } from '../forecast/outlook.ts';
import type { Row } from '../glance/story-rows.ts';
import { ToldContext } from '../glance/told.ts';
import type { PlayContext } from '../play-state/context.ts';
import { mediaStore, useStore } from '../shell/store.ts';
import { Cards } from './Cards.tsx';
import { Dock } from './Dock.tsx';
import { ElementsLeft, Panels } from './Panels.tsx';
import { toldOf } from './shown.ts';
import { choiceMarks, tapCell, tapOverlays } from './taps.ts';

/** The screens with room for the roster beside the board, as in play.css. */
const hasRoom = mediaStore(
  '(min-width: 1000px) and (min-height: 600px), (min-width: 700px) and (orientation: portrait)',
);

/** The moves of the step that has just been taken. Opening a game or undoing a step plays none. */
function useFreshMoves(game: Game): readonly Move[] | undefined {
  const steps = useRef(game.past?.length ?? 0);
  return useMemo(() => {
    const before = steps.current;
    steps.current = game.past?.length ?? 0;
    return steps.current > before ? eventsOf(tapEvents(game), 'move') : undefined;
  }, [game]);
}

/** The overlays of the decision that is being asked about. */
function outcomeOf(play: PlayContext, { figures }: Scene): Overlay[] {
  const inquiry = play.focus.why?.inquiry;
  if (!inquiry) return [];
  if (inquiry.when === 'tie') return [choiceMarks(play)];
  const events = inquiry.events.filter((event) => 'figure' in event && event.figure === inquiry.figure);
  return traces({ events }, (id) => figures.find((figure) => figure.id === id)?.at);
}

/** The figure in hand, with the ways and targets of what was just done. While cells are to be tapped, they stay large. */
function actionOf(follow: string | undefined, marks: readonly Overlay[], isTapping: boolean): BoardProps['action'] {
  const isTold = (overlay: Overlay): boolean =>
    !isTapping &&
    (overlay.kind === 'path' || (overlay.kind === 'cells' && ['target', 'destination'].includes(overlay.mark)));
  const cellsOf = (overlays: readonly Overlay[]): string[] =>
    overlays.flatMap((overlay) => ('cells' in overlay ? overlay.cells : []));
  return {
    told: [...(follow ? [follow] : []), ...cellsOf(marks.filter(isTold))],
    offered: cellsOf(marks.filter((overlay) => !isTold(overlay))),
  };
}

/** The first figure that came once the last turn was over, as at a new round. The table must still set it out. */
function newcomerIn({ events }: Story): string | undefined {
  const last = events.findLastIndex(({ type }) => type === 'turn' || type === 'end-turn');
  if (events[last]?.type !== 'end-turn') return undefined;
  const arrival = events.slice(last).find(({ type }) => type === 'arrive');
  return arrival && 'figure' in arrival ? arrival.figure : undefined;
}

export function Tabletop({ play }: { readonly play: PlayContext }): ReactNode {
  const { game, focus } = play;
  const isRoomy = useStore(hasRoom);
  const { story, rows } = toldOf(game);
  const [tapped, open] = useState<Row>();
  const opened = rows.find((row) => row === tapped);
  const moves = useFreshMoves(game);
  const [lens, setLens] = useState<readonly Overlay[]>([]);
  const [turn, setTurn] = useState(0);
  const outlook = useOutlook(play);
  const looking = focus.why?.inquiry?.moment;
  const scene = useMemo(() => (looking ? view(looking) : play.view).scene, [looking, play.view]);
  const cast = useCast(play.view.scene);
  const traced = traces(opened ?? story, (id) => play.figure(id)?.at);
  // A row that is opened has the board, even from a tie's options.
  const taps = opened && Object.keys(focus).length === 0 ? undefined : tapOverlays(play);
  // The view marks the figure that is up next, which would only muddle a choice or a move.
  const standing = play.view.overlays.filter(({ kind }) => !taps || kind === 'route');
  const marks = taps ?? [choiceMarks(play), ...traced];
  const follow = play.figure(
    outlook?.hero ??
      focus.why?.figure ??
      focus.selected ??
      opened?.figure ??
      play.actor?.id ??
      (game.prompt?.kind === 'tie' ? game.prompt.figure : undefined) ??
      newcomerIn(story) ??
      story.figure ??
      game.prompt?.figure,
  )?.at;
  return (
    <CastContext value={cast}>
      <div className="tabletop" data-strip={!isRoomy || undefined} style={{ '--turn': `${turn}deg` } as CSSProperties}>
        <Cards play={play} isRoomy={isRoomy} />
        <div className="tabletop-board">
          <Board
            scene={scene}
            overlays={
              focus.why
                ? [...outcomeOf(play, scene), ...lens, { kind: 'cells', mark: 'selected', cells: [focus.why.cell] }]
                : (outlook?.overlays ?? [...standing, ...marks])
            }
            moves={moves}
            action={actionOf(
              follow,
              marks,
              Boolean(taps) || game.prompt?.kind === 'turn' || game.prompt?.kind === 'tie',
            )}
            fitKey={play.view.scene.map.join('').replace(/[^#]/g, '.')}
            onTurn={setTurn}
            onCell={(cell) => tapCell(play, cell)}
          >
            {outlook?.report ? <HeatKey forecast={outlook.report.forecast} /> : <ElementsLeft play={play} />}
          </Board>
        </div>
        <Panels play={play} />
        <ToldContext value={{ rows, opened, open }}>
          <Dock play={play} story={story} outlook={outlook} onLens={setLens} />
        </ToldContext>
      </div>
    </CastContext>
  );
}
