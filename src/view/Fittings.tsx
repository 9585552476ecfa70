import {
  BookOpen,
  CircleDot,
  Coins,
  DoorOpen,
  Flag,
  Footprints,
  Gem,
  KeyRound,
  Lock,
  type LucideIcon,
  MapPin,
  Orbit,
  Skull,
  Sparkles,
} from 'lucide-react';
import { memo, type ReactNode, use } from 'react';
import type { Scene, SceneDoor, Token } from '../grid/scene.ts';
import { centreOf, outlinePath, placesOf, sideBetween, sidePath } from './geometry.ts';
import { LookContext, upright } from './look.ts';
import { TERRAIN_SIGNS } from './signs.ts';

const TORCH = '#ffae42';
const LIGHT_LEVELS = 8;
const MOST_GLOWS = 24;

/** Lit cells exactly, in steps of brightness, with a glow about each sconce that stops where the light does. */
export const Torchlight = memo(function Torchlight({ light = {}, tokens }: Pick<Scene, 'light' | 'tokens'>): ReactNode {
  const { shape, id } = use(LookContext);
  const atLeast = (level: number): string =>
    outlinePath(shape, placesOf(Object.keys(light).filter((cell) => light[cell]! * LIGHT_LEVELS > level)));
  const pools = Array.from({ length: LIGHT_LEVELS }, (_, level) => ({ level, path: atLeast(level) }));
  const sconces = new Set(tokens.filter(({ kind }) => kind === 'sconce').map(({ at }) => at));
  return (
    <g fill={TORCH}>
      {pools.map(({ level, path }) => (
        <path key={level} d={path} opacity={level === 0 ? 0.13 : 0.03} />
      ))}
      {[...sconces].slice(0, MOST_GLOWS).map((cell) => {
        const [x, y] = centreOf(shape, cell);
        const glow = `${id}glow${Math.round(x)}-${y}`;
        return (
          <g key={cell}>
            <radialGradient id={glow} gradientUnits="userSpaceOnUse" cx={x} cy={y} r={140}>
              <stop offset={0} stopColor="#ffd98a" stopOpacity={0.55} />
              <stop offset={0.4} stopColor={TORCH} stopOpacity={0.18} />
              <stop offset={1} stopColor={TORCH} stopOpacity={0} />
            </radialGradient>
            <path d={pools[0]!.path} fill={`url(#${glow})`} />
          </g>
        );
      })}
    </g>
  );
});

export const Walls = memo(function Walls({ thinWalls, doors }: Pick<Scene, 'thinWalls' | 'doors'>): ReactNode {
  const { shape, palette } = use(LookContext);
  const walls = thinWalls.map((edge) => sidePath(shape, ...edge)).join('');
  return (
    <>
      <path d={walls} stroke={palette.wall} strokeWidth={6.5} />
      {doors.map((door) => (
        <Doorway key={door.between.join()} {...door} />
      ))}
    </>
  );
});

/** An archway is two posts; an open door stands ajar; a reinforced one is studded; a locked one has a keyhole. */
function Doorway({ between, kind, state }: SceneDoor): ReactNode {
  const { shape, palette, turn } = use(LookContext);
  const { middle, angle, length } = sideBetween(shape, ...between);
  const half = length / 2 - 7;
  const open = state === 'open';
  return (
    <g transform={`translate(${middle}) rotate(${angle})`} stroke={palette.wall} data-door={state}>
      {open && <path d={`M${-half},0H${half}`} strokeWidth={1.5} strokeDasharray="1 5" />}
      {kind !== 'archway' && (
        <g transform={open ? `rotate(68 ${-half} 0) translate(${-half * 0.3}) scale(.7)` : undefined}>
          <rect
            x={-half}
            y={-6}
            width={2 * half}
            height={12}
            rx={2}
            strokeWidth={2}
            fill={kind === 'wooden' ? palette.wood : palette.iron}
          />
          {kind === 'reinforced' && (
            <path d={`M${7 - half},0H${half}`} stroke={palette.paper} strokeWidth={4} strokeDasharray="0 8" />
          )}
        </g>
      )}
      <path d={`M${-half - 7},0h4M${half + 7},0h-4`} strokeWidth={9} strokeLinecap="square" />
      {state === 'locked' && (
        <g transform={`rotate(${-angle - turn})`}>
          <circle r={10} fill={palette.gold} strokeWidth={1.5} />
          <path d="M-1.5,0a3.5,3.5 0 1 1 3,0l1.5,6h-6z" fill="#2a231d" stroke="none" />
        </g>
      )}
    </g>
  );
}

export const TOKEN_ICONS: Readonly<Record<Exclude<Token['kind'], 'sconce'>, LucideIcon>> = {
  coin: Coins,
  treasure: Gem,
  key: KeyRound,
  start: Footprints,
  goal: Flag,
  spawn: Skull,
  ward: Sparkles,
  link: Orbit,
  'open-door': DoorOpen,
  marker: MapPin,
  plate: CircleDot,
  lock: Lock,
  section: BookOpen,
};

/** A marker only names its cell, so it lends its name to another token there and is not drawn itself. */
function merged(tokens: readonly Token[]): Token[] {
  const shares = (one: Token, other: Token): boolean => one.at === other.at && other.kind !== 'marker';
  return tokens.flatMap((token) => {
    if (token.kind === 'marker') return tokens.some((other) => shares(token, other)) ? [] : token;
    const isFirst = tokens.find((other) => shares(token, other)) === token;
    const marker = isFirst ? tokens.find(({ kind, at }) => kind === 'marker' && at === token.at) : undefined;
    const isLetter = marker?.label?.length === 1 && token.label !== undefined;
    return { ...token, label: isLetter ? `${marker.label}: ${token.label}` : (token.label ?? marker?.label) };
  });
}

interface TokensProps extends Pick<Scene, 'tokens'> {
  /** Those of their cells that have a figure or a label in the middle. */
  readonly taken: readonly string[];
}

/** A token shrinks into a corner of a cell that it shares. */
export const Tokens = memo(function Tokens({ tokens, taken }: TokensProps): ReactNode {
  const { shape, turn } = use(LookContext);
  const sharers = new Map(taken.map((cell) => [cell, 1]));
  const plates = new Set(tokens.flatMap(({ kind, at }) => (kind === 'plate' ? at : [])));
  return merged(tokens.flatMap((token) => asPrinted(token, plates))).map((token) => {
    const before = sharers.get(token.at) ?? 0;
    sharers.set(token.at, before + 1);
    const aside = before === 0 ? '' : ` translate(${before % 2 ? 21 : -21} 17) scale(.55)`;
    return (
      <g
        key={`${token.at} ${before}`}
        transform={upright(centreOf(shape, token.at), turn) + aside}
        data-token={token.kind}
      >
        <TokenSign
          kind={token.kind}
          label={before === 0 || [...(token.label ?? '')].length <= 2 ? token.label : undefined}
        />
      </g>
    );
  });
});

/** The markers `a (2)` and `plate (2)` look like the first of their name, as they do on the table. */
function asPrinted(token: Token, plates: ReadonlySet<string>): Token[] {
  const label = token.kind === 'marker' ? token.label?.replace(/ \(\d+\)$/, '') : token.label;
  if (token.kind !== 'marker' || label !== 'plate') return [{ ...token, label }];
  return plates.has(token.at) ? [] : [{ kind: 'plate', at: token.at }];
}

const TokenSign = memo(function TokenSign({ kind, label }: Omit<Token, 'at'>): ReactNode {
  const { palette } = use(LookContext);
  if (kind === 'sconce') {
    return (
      <g stroke="#5a2c08" strokeWidth={1.5}>
        <path d="M-8,8h16l-5,6v8h-6v-8z" fill={palette.wood} />
        <path d={`M0,-9${TERRAIN_SIGNS.hazard}`} fill="#ffe08a" />
      </g>
    );
  }
  const short = [...(label ?? '')];
  if (kind === 'marker' && short.length <= 2) {
    return (
      <>
        <circle cy={4} r={13} fill={palette.know} stroke={palette.paper} strokeWidth={1.5} />
        <text y={10} fontSize={17} fontWeight={800} fill={palette.paper}>
          {label}
        </text>
      </>
    );
  }
  const Icon = TOKEN_ICONS[kind];
  const { heed, go, know, harm, odd, wood } = palette;
  const colours = { coin: heed, treasure: heed, key: heed, goal: go, start: know, spawn: harm, ward: odd, link: odd };
  const colour = { ...colours, 'open-door': wood, lock: wood, section: odd, marker: know, plate: know }[kind];
  const loot = colour === heed || kind === 'lock';
  return (
    <>
      {kind === 'plate' ? (
        <rect x={-15} y={-9} width={30} height={26} rx={5} fill={palette.paper} stroke={palette.iron} strokeWidth={3} />
      ) : (
        <circle cy={4} r={15} fill={loot ? palette.gold : palette.paper} stroke={colour} strokeWidth={1.5} />
      )}
      <Icon x={-10} y={-6} size={20} color={loot ? '#4a3005' : colour} />
      {label && (
        <text
          y={28}
          fontSize={11}
          fontWeight={700}
          fill={palette.ink}
          stroke={palette.paper}
          strokeWidth={3}
          paintOrder="stroke"
        >
          {short.length > 11 ? `${short.slice(0, 10).join('')}…` : label}
        </text>
      )}
    </>
  );
});
