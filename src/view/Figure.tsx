import { memo, type ReactNode, use } from 'react';
import { FACINGS, type Point } from '../grid/grid.ts';
import type { SceneFigure } from '../grid/scene.ts';
import { type Cast, type Costume, costumeOf, inkOn } from './cast.ts';
import { CONDITION_ICONS } from './condition-icons.ts';
import { centreOf, outlinePath, placesOf } from './geometry.ts';
import { LookContext, upright } from './look.ts';
import { isSameData } from './steady.ts';
import { cellsOf, furtherTeam, numberOf } from './teams.ts';
import { describeFigure } from './words.ts';

// biome-ignore format: a table
const CONDITION_SPOTS: readonly Point[] = [[-23, -8], [-22, 9], [23, 7]];

const HORNS = 'M-18,-8Q-25,-18 -17,-29Q-15,-20 -7,-18zM18,-8Q25,-18 17,-29Q15,-20 7,-18z';
const CROWN = 'M-10,-19l-2,-12 7,5 5,-8 5,8 7,-5 -2,12z';
const STAR = 'M0,-31l2.6,5.4 5.9,.8 -4.3,4.2 1,5.9 -5.2,-2.8 -5.2,2.8 1,-5.9 -4.3,-4.2 5.9,-.8z';
const SHIELD = 'M0,-24L21,-18V1Q21,17 0,26Q-21,17 -21,1V-18z';
const TOWER = 'M-20,21V-22h9v6h6.5v-6h9v6h6.5v-6h9V21z';
const PENNANT = 'M-17,-12V-29l17,4 -17,7';
const OUTLINE = '#211a16';

/** "Bandit Guard 3" as BG, "Brute" as Br. */
export function initialsOf(name: string): string {
  const [first = [], second] = (name.match(/\p{L}+/gu) ?? [name]).map((word) => [...word]);
  return (first[0] ?? '').toUpperCase() + (second ? second[0]!.toUpperCase() : (first[1] ?? ''));
}

interface FigureProps {
  readonly figure: SceneFigure;
  /** Shows where the figure would stand. */
  readonly ghost?: boolean;
  readonly cast: Cast;
}

export interface FaceProps extends Costume {
  readonly name: string;
}

/** A type's emblem, or the initials of a name. */
export function Face({ name, colour, emblem: Emblem }: FaceProps): ReactNode {
  if (Emblem) return <Emblem x={-12} y={-13} size={24} color="#fff" strokeWidth={2.3} />;
  return (
    <text y={6} fontSize={18} fontWeight={800} fill={inkOn(colour)}>
      {initialsOf(name)}
    </text>
  );
}

function isSameFigure(before: FigureProps, after: FigureProps): boolean {
  return before.cast === after.cast && before.ghost === after.ghost && isSameData(before.figure, after.figure);
}

/** All the cells of an objective, as one slab under it. */
export const Footprint = memo(function Footprint({ figure, cast }: FigureProps): ReactNode {
  const { shape, palette } = use(LookContext);
  const { colour } = costumeOf(figure, cast, palette);
  const outline = outlinePath(shape, placesOf(cellsOf(figure)));
  return <path d={outline} fill={colour} fillOpacity={0.35} stroke={colour} strokeWidth={4} data-covers={figure.id} />;
}, isSameFigure);

export const Figure = memo(function Figure({ figure, ghost, cast }: FigureProps): ReactNode {
  const { shape, palette } = use(LookContext);
  return (
    <g
      transform={`translate(${centreOf(shape, figure.at)})`}
      data-figure={ghost ? undefined : figure.id}
      data-ghost={ghost ? figure.id : undefined}
      data-at={figure.at}
      data-facing={figure.facing}
    >
      {ghost ? <circle r={22} fill={palette.floor} /> : <title>{describeFigure(figure)}</title>}
      <Piece figure={{ ...figure, at: '' }} ghost={ghost} cast={cast} />
    </g>
  );
}, isSameFigure);

/**
 * Monsters have horns, elites a star, bosses a crown and summons a broken ring. An ally is a shield, an objective a
 * tower, an escort has a pennant and a further team its letter. So colour is never the only sign. A piece is not told
 * its cell, so a move does not draw it again.
 */
const Piece = memo(function Piece({ figure, ghost, cast }: FigureProps): ReactNode {
  const { palette, turn } = use(LookContext);
  const { side, role, rank, facing, conditions = [] } = figure;
  const costume = costumeOf(figure, cast, palette);
  const { colour } = costume;
  const team = furtherTeam(figure);
  const body = role === 'objective' ? TOWER : role === 'monster' && side === 'heroes' ? SHIELD : undefined;
  const isFaint = conditions.includes('untouchable');
  const golden = rank === 'elite' || rank === 'boss';
  const heading = facing && (FACINGS.indexOf(facing) * 90 + turn) % 360;
  // Health moves to the top, so as not to hide a pointer at the bottom.
  const high = heading === 180 && figure.health !== undefined;
  const number = numberOf(figure);
  return (
    <g transform={upright([0, 0], turn)} opacity={ghost ? 0.62 : undefined}>
      {!body && <circle cy={2.5} r={22.5} fill="#000" fillOpacity={0.25} />}
      {side === 'monsters' && !body && <path d={HORNS} fill="#f6ecd6" stroke={OUTLINE} strokeWidth={1.4} />}
      {role === 'escort' && <path d={PENNANT} fill={palette.gold} stroke={palette.ink} strokeWidth={1.8} />}
      {facing && (
        <path
          transform={`rotate(${heading})`}
          d="M-25,0A25,25 0 0 1 -9,-23.3L0,-37L9,-23.3A25,25 0 0 1 25,0z"
          fill={palette.ink}
          stroke={palette.paper}
          strokeWidth={1.2}
        />
      )}
      <g
        fill={golden ? palette.gold : '#fffdf8'}
        stroke={OUTLINE}
        strokeWidth={1.4}
        strokeDasharray={isFaint ? '3 4' : undefined}
      >
        {body ? <path d={body} /> : <circle r={21.5} />}
      </g>
      <g fill={colour} fillOpacity={isFaint ? 0.55 : undefined}>
        {body ? <path d={body} transform={`scale(${golden ? 0.77 : 0.86})`} /> : <circle r={golden ? 16.5 : 18.5} />}
        {conditions.includes('asleep') && <circle r={16} fill="#000" fillOpacity={0.4} />}
      </g>
      {rank === 'boss' && !body && <circle r={19} fill="none" stroke={OUTLINE} />}
      {rank === 'summon' && <circle r={19.5} fill="none" stroke={colour} strokeWidth={3} strokeDasharray="2 8.2" />}
      {golden && (
        <path
          d={rank === 'boss' ? CROWN : STAR}
          transform={facing && `translate(0 ${high ? -6 : 5})`}
          fill={palette.gold}
          stroke={OUTLINE}
          strokeWidth={1.2}
        />
      )}
      <Face name={figure.name} {...costume} />
      {!ghost && !isFaint && figure.health !== undefined && (
        <Health health={figure.health} most={figure.maxHealth} y={high ? -25 : 13} />
      )}
      {number !== undefined && (
        <g transform="translate(21 -13)">
          <circle r={11} fill={golden ? palette.gold : '#fffdf8'} stroke={OUTLINE} strokeWidth={1.4} />
          <text y={6} fontSize={String(number).length > 1 ? 14 : 17.5} fontWeight={800} fill={OUTLINE}>
            {number}
          </text>
        </g>
      )}
      {team !== undefined && (
        <g transform="translate(-13 -24)" data-team={team}>
          <rect x={-8} y={-8} width={16} height={16} rx={3} fill={colour} stroke="#fffdf8" />
          <text y={4.2} fontSize={12} fontWeight={800} fill="#fff">
            {[...team][0]?.toUpperCase()}
          </text>
        </g>
      )}
      {!ghost && <Conditions conditions={conditions} />}
    </g>
  );
}, isSameFigure);

function Health({ health, most, y }: { health: number; most: number | undefined; y: number }): ReactNode {
  const share = Math.min(1, Math.max(0, most ? health / most : 1));
  const text = most ? `${health}/${most}` : `♥${health}`;
  const width = 8 + text.length * 7.4;
  return (
    <g transform={`translate(${-width / 2} ${y})`}>
      <rect width={width} height={15} rx={4} fill={OUTLINE} stroke="#fffdf8" />
      <rect x={1} y={1} width={(width - 2) * share} height={13} rx={3} fill={share > 1 / 3 ? '#1c7a4f' : '#c0392b'} />
      <text x={width / 2} y={12.3} fontSize={13.5} fontWeight={700} fill="#fff">
        {text}
      </text>
    </g>
  );
}

function Conditions({ conditions }: { conditions: readonly string[] }): ReactNode {
  const hidden = conditions.length - CONDITION_SPOTS.length;
  return conditions.slice(0, CONDITION_SPOTS.length).map((condition, at) => {
    const counts = hidden > 0 && at === CONDITION_SPOTS.length - 1;
    const Icon = counts ? undefined : CONDITION_ICONS.get(condition);
    return (
      <g key={condition} transform={`translate(${CONDITION_SPOTS[at]})`}>
        <circle r={8.8} fill="#43306e" stroke="#fffdf8" />
        {Icon ? (
          <Icon x={-6} y={-6} size={12} color="#fff" strokeWidth={2.8} />
        ) : (
          <text y={3.4} fontSize={9.5} fontWeight={700} fill="#fff">
            {counts ? `+${hidden + 1}` : initialsOf(condition)}
          </text>
        )}
      </g>
    );
  });
}
