import { memo, type ReactNode, useId, useMemo } from 'react';
import type { Overlay, Scene, SceneFigure } from '../grid/scene.ts';
import { type Cast, castOf, rolesOf } from './cast.ts';
import { Figure, Footprint } from './Figure.tsx';
import { Tokens, Torchlight, Walls } from './Fittings.tsx';
import { Ground, Names, nameSize, Paving } from './Ground.tsx';
import type { Box } from './geometry.ts';
import { FONT, LookContext, type Palette } from './look.ts';
import { Over, Under } from './Overlays.tsx';
import { useSteady } from './steady.ts';

export interface DrawingProps {
  readonly scene: Scene;
  readonly overlays: readonly Overlay[];
  readonly palette: Palette;
  /** Degrees clockwise. Text and signs stay upright. */
  readonly turn?: number;
  /** Pixels to a unit, by which detail too small to read is left out. */
  readonly scale?: number;
  /** Detail is drawn only in here. */
  readonly within?: Box;
  /** A figure where it would stand. */
  readonly ghost?: SceneFigure;
  /** Leaves out the cells' names. */
  readonly nameless?: boolean;
}

export function useCast(scene: Scene): Cast {
  const roles = useSteady(rolesOf(scene));
  return useMemo(() => castOf(roles), [roles]);
}

/** A scene with its overlays, as a group for any `<svg>`. */
export const Drawing = memo(function Drawing({
  scene,
  overlays,
  palette,
  turn = 0,
  scale = 1,
  within,
  ghost,
  nameless,
}: DrawingProps): ReactNode {
  const { shape, figures } = scene;
  const id = `${useId()}${palette.name}-`;
  const look = useMemo(() => ({ shape, palette, turn, id }), [shape, palette, turn, id]);
  const map = useSteady(scene.map);
  const box = useSteady(within);
  const light = useSteady(scene.light);
  const tokens = useSteady(scene.tokens);
  const thinWalls = useSteady(scene.thinWalls);
  const doors = useSteady(scene.doors);
  const taken = new Set([...figures, ...(ghost ? [ghost] : [])].map(({ at }) => at));
  const labelled = overlays.flatMap((overlay) => (overlay.kind === 'labels' ? overlay.labels : []));
  const covered = new Set([...figures.map(({ at }) => at), ...labelled.map(({ cell }) => cell)]);
  const shared = useSteady(tokens.map(({ at }) => at).filter((cell) => covered.has(cell)));
  const cast = useCast(scene);
  const layers = overlays.map((overlay, at) => ({ overlay, key: `${overlay.kind}${at}` }));
  return (
    <LookContext value={look}>
      <g fontFamily={FONT} textAnchor="middle" strokeLinejoin="round" strokeLinecap="round">
        <Ground map={map} within={box} />
        {light && <Torchlight light={light} tokens={tokens} />}
        {scale >= 0.2 && <Paving map={map} within={box} />}
        {!nameless && <Names map={map} within={box} size={nameSize(scale)} />}
        {figures
          .filter(({ role }) => role === 'objective')
          .map((figure) => (
            <Footprint key={figure.id} figure={figure} cast={cast} />
          ))}
        {layers.map(({ overlay, key }) => (
          <Under key={key} overlay={overlay} />
        ))}
        <Walls thinWalls={thinWalls} doors={doors} />
        <Tokens tokens={tokens} taken={shared} />
        {ghost && <Figure figure={ghost} cast={cast} ghost />}
        {figures.map((figure) => (
          <Figure key={figure.id} figure={figure} cast={cast} />
        ))}
        {layers.map(({ overlay, key }) => (
          <Over key={key} overlay={overlay} taken={taken} map={map} afar={scale < 0.55} />
        ))}
      </g>
    </LookContext>
  );
});
