import { type ReactNode, use } from 'react';
import { placeOf } from '../grid/grid.ts';
import type { Overlay, Scene } from '../grid/scene.ts';
import { centreOf, placesOf, tilesPath } from './geometry.ts';
import { LookContext, upright } from './look.ts';
import { TERRAIN_SIGNS } from './signs.ts';
import { terrainAt } from './terrain.ts';

type LabelsOverlay = Overlay & { kind: 'labels' };

/** What text on the board must make room for. */
export interface Surroundings {
  /** The cells with figures. */
  readonly taken: ReadonlySet<string>;
  readonly map: Scene['map'];
  /** Whether the cells are too small for fine print. */
  readonly afar: boolean;
}

/** From safe to deadly, darker at each step, so that the order survives without hue. */
export const HEATS = ['#d9f0d3', '#fdf0a8', '#fdc776', '#f58f4e', '#cc3d2e', '#86142c'] as const;

function heatStep(heat: number): number {
  return Math.min(HEATS.length - 1, Math.max(0, Math.ceil(heat * (HEATS.length - 1))));
}

export function Heat({ labels }: LabelsOverlay): ReactNode {
  const { shape } = use(LookContext);
  return HEATS.map((colour, step) => {
    const cells = labels.filter(({ heat }) => heat !== undefined && heatStep(heat) === step).map(({ cell }) => cell);
    return cells.length > 0 && <path key={colour} d={tilesPath(shape, placesOf(cells), 0.92)} fill={colour} />;
  });
}

export function Tag({ text, y, colour }: { text: string; y: number; colour: string }): ReactNode {
  const { palette } = use(LookContext);
  const width = 11 + text.length * 8.5;
  return (
    <>
      <rect x={-width / 2} y={y - 9} width={width} height={18} rx={9} fill={colour} stroke={palette.paper} />
      <text y={y + 4.6} fontSize={13} fontWeight={700} fill={palette.paper}>
        {text}
      </text>
    </>
  );
}

function fitting(text: string, largest: number): number {
  return Math.max(9, Math.min(largest, 84 / text.length));
}

function Plate({ text }: { text: string }): ReactNode {
  const { palette } = use(LookContext);
  const half = Math.min(27, 12 + 3.5 * text.length);
  return (
    <>
      <rect x={-half} y={-11} width={2 * half} height={22} rx={8} fill={palette.paper} opacity={0.92} />
      <text y={6} fontSize={fitting(text, 17)} fontWeight={700} fill={palette.ink}>
        {text}
      </text>
    </>
  );
}

type HeatLabelProps = Omit<Surroundings, 'taken'> & { cell: string; text: string; heat: number };

/** The heat covers the floor, so the cell's name and terrain are drawn again. A plate lifts the number off any trail. */
function HeatLabel({ cell, text, heat, map, afar }: HeatLabelProps): ReactNode {
  const step = heatStep(heat);
  const ink = step > 3 ? '#fff' : '#2a231d';
  const half = Math.min(22, 4 + 6 * text.length);
  const signs: Partial<Record<string, string>> = TERRAIN_SIGNS;
  const sign = signs[terrainAt(map, placeOf(cell)!)];
  return (
    <g fill={ink}>
      <rect x={-half} y={-12} width={2 * half} height={24} rx={8} fill={HEATS[step]} />
      {sign && (
        <path d={`M0,0${sign}`} transform="translate(0 17) scale(.45)" fill="none" stroke={ink} strokeWidth={3} />
      )}
      {!afar && (
        <text y={-15} fontSize={13}>
          {cell}
        </text>
      )}
      <text y={afar ? 9 : 8} fontSize={fitting(text, afar ? 27 : 22)} fontWeight={700}>
        {text}
      </text>
    </g>
  );
}

export function Labels({ labels, taken, map, afar }: LabelsOverlay & Surroundings): ReactNode {
  const { shape, palette, turn } = use(LookContext);
  return [...new Map(labels.map((label) => [label.cell, label])).values()].map(({ cell, text, heat }) => (
    <g key={cell} transform={upright(centreOf(shape, cell), turn)} data-label={cell}>
      {taken.has(cell) ? (
        <g transform={`translate(0 ${shape === 'hex' ? -22 : -28}) scale(${afar ? 1.3 : 1})`}>
          <Tag text={text} y={0} colour={palette.ink} />
        </g>
      ) : heat === undefined ? (
        <Plate text={text} />
      ) : (
        <HeatLabel cell={cell} text={text} heat={heat} map={map} afar={afar} />
      )}
    </g>
  ));
}
