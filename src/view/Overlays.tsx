import { memo, type ReactNode, use } from 'react';
import type { Point } from '../grid/grid.ts';
import type { Mark, Overlay } from '../grid/scene.ts';
import { apart, centreOf, fromLattice, outlinePath, PITCH, placesOf, tilesPath } from './geometry.ts';
import { Heat, Labels, type Surroundings, Tag } from './Labels.tsx';
import { LookContext, upright } from './look.ts';
import { isSameData } from './steady.ts';

type Colour = 'go' | 'harm' | 'heed' | 'know' | 'odd' | 'ink';
type Of<Kind> = Overlay & { kind: Kind };

/** Regions differ in their texture and their border, as well as in colour. Textures fill a tile of 12 by 12. */
const REGIONS: Partial<Record<Mark, { colour: Colour; texture: string; dashes?: string }>> = {
  area: { colour: 'harm', texture: 'M0,12L12,0M-1,1l2,-2M11,13l2,-2' },
  danger: { colour: 'harm', texture: 'M4.5,4.5l3,3m0,-3l-3,3', dashes: '2 6' },
  reach: { colour: 'know', texture: 'M6,6h.5' },
  sight: { colour: 'heed', texture: '', dashes: '10 6' },
  'front-arc': { colour: 'heed', texture: 'M6,0v12' },
  'rear-arc': { colour: 'odd', texture: 'M0,6h12', dashes: '2 6' },
};

/** The part of an overlay that lies on the floor, under walls and figures. */
export const Under = memo(function Under({ overlay }: { overlay: Overlay }): ReactNode {
  if (overlay.kind === 'cells') return REGIONS[overlay.mark] ? <Region {...overlay} /> : <Tiles {...overlay} />;
  if (overlay.kind === 'labels') return <Heat {...overlay} />;
  return overlay.kind === 'sight-line' ? <SightLine {...overlay} /> : <Trail {...overlay} />;
}, isSameData);

const MOST_TAGS = 12;

/** The text that goes over the figures: labels, and the name of a cell that a sentence is likely to speak of. */
export function Over({ overlay, ...around }: Surroundings & { overlay: Overlay }): ReactNode {
  const { shape, palette, turn } = use(LookContext);
  if (overlay.kind === 'labels') return <Labels {...overlay} {...around} />;
  const mark = overlay.kind === 'cells' ? overlay.mark : overlay.kind;
  if (!('cells' in overlay) || !['destination', 'selected', 'path'].includes(mark)) return undefined;
  const cells = mark === 'path' ? overlay.cells.slice(-1) : [...new Set(overlay.cells)];
  const { taken } = around;
  // A selected figure needs no tag, which would cover its neighbour's health.
  const tagged = cells.filter((cell) => mark !== 'selected' || !taken.has(cell));
  return tagged.slice(0, MOST_TAGS).map((cell) => (
    <g key={cell} transform={upright(centreOf(shape, cell), turn)}>
      <Tag text={cell} y={taken.has(cell) ? -31 : -20} colour={mark === 'selected' ? palette.ink : palette.go} />
    </g>
  ));
}

function Region({ mark, cells }: Of<'cells'>): ReactNode {
  const { shape, palette, id } = use(LookContext);
  const { colour, texture, dashes } = REGIONS[mark]!;
  const path = outlinePath(shape, placesOf(cells));
  return (
    <g data-mark={mark}>
      <pattern id={id + mark} width={12} height={12} patternUnits="userSpaceOnUse">
        <rect width={12} height={12} fill={palette[colour]} opacity={0.16} />
        <path d={texture} stroke={palette[colour]} strokeWidth={mark === 'reach' ? 2.5 : 1.2} opacity={0.4} />
      </pattern>
      <path d={path} fill={`url(#${id}${mark})`} stroke={palette[colour]} strokeWidth={2} strokeDasharray={dashes} />
    </g>
  );
}

/** Brackets for a focus, and a crosshair for a target. */
const SIGNS: Partial<Record<Mark, string>> = {
  focus: 'M-27,-16v-11h11M16,-27h11v11M27,16v11h-11M-16,27h-11v-11',
  target: 'M0,-27a27,27 0 1 0 .01,0M0,-35v12M0,35v-12M-35,0h12M35,0h-12',
};
const TILE_COLOURS: Partial<Record<Mark, Colour>> = {
  destination: 'go',
  choice: 'know',
  focus: 'heed',
  target: 'harm',
};

function Tiles({ mark, cells }: Of<'cells'>): ReactNode {
  const { shape, palette } = use(LookContext);
  const colour = palette[TILE_COLOURS[mark] ?? 'ink'];
  const sign = SIGNS[mark];
  if (cells.length === 0) return undefined;
  if (sign) {
    return (
      <g data-mark={mark} stroke={colour} strokeWidth={3.2} fill="none">
        {[...new Set(cells)].map((cell) => (
          <path key={cell} d={sign} transform={`translate(${centreOf(shape, cell)})`} />
        ))}
      </g>
    );
  }
  return (
    <path
      data-mark={mark}
      d={tilesPath(shape, placesOf(cells), mark === 'selected' ? 0.97 : 0.88)}
      fill={colour}
      fillOpacity={mark === 'selected' ? 0.08 : 0.16}
      stroke={colour}
      strokeWidth={mark === 'choice' ? 2.2 : 3.2}
      strokeDasharray={mark === 'choice' ? '5 6' : undefined}
    />
  );
}

/** A line through the cells, with an arrowhead short of the last. A leap over cells is dotted. */
function Trail({ kind, cells }: Of<'path' | 'route'>): ReactNode {
  const { shape, palette } = use(LookContext);
  const points = cells.filter((cell, at) => cell !== cells[at - 1]).map((cell) => centreOf(shape, cell));
  if (points.length < 2) return undefined;
  const [from, to] = points.slice(-2) as [Point, Point];
  const share = 1 - 31 / apart(from, to);
  const tip: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  const line = `M${[...points.slice(0, -1), tip].join('L')}`;
  const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const taken = kind === 'path';
  const leaps = points.length === 2 && apart(from, to) > PITCH * 1.5;
  const colour = taken ? palette.go : palette.odd;
  return (
    <g data-mark={kind} fill="none">
      <path d={line} stroke={palette.paper} strokeWidth={taken ? 9 : 6} strokeOpacity={0.6} />
      <path
        d={line}
        stroke={colour}
        strokeWidth={taken ? 5 : 3}
        strokeDasharray={taken ? (leaps ? '1 9' : undefined) : '7 7'}
      />
      <path
        d={points
          .slice(1, -1)
          .map((point) => `M${point}h.1`)
          .join('')}
        stroke={colour}
        strokeWidth={taken ? 11 : 8}
      />
      <path
        d="M8,0l-13,-8v16z"
        transform={`translate(${tip}) rotate(${angle})`}
        fill={colour}
        stroke={colour}
        strokeWidth={2}
      />
    </g>
  );
}

function SightLine({ from, to }: Of<'sight-line'>): ReactNode {
  const { shape, palette } = use(LookContext);
  const [start, end] = [fromLattice(shape, from), fromLattice(shape, to)];
  return (
    <g data-mark="sight-line" stroke={palette.harm}>
      <path d={`M${start}L${end}`} strokeWidth={2.2} strokeDasharray="8 4 1 4" />
      <path d={`M${start}h.1M${end}h.1`} strokeWidth={7} />
    </g>
  );
}
