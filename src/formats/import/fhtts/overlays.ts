import { type Axial, turn } from '../../../grid/axial.ts';
import type { Terrain } from '../../../grid/board.ts';
import { groupBy } from '../../../input/lists.ts';
import type { Note } from '../imported.ts';
import { someOf } from '../lists.ts';
import type { Piece } from '../plan/sketch.ts';
import type { Position } from './schema.ts';

/** One position of a token, a monster or an overlay, on the map. */
export interface Spot extends Position {
  readonly name: string;
  readonly orientation: number;
  readonly hex: Axial;
  readonly section: string | undefined;
}

const TERRAIN = new Map<string, Terrain>([
  ['Obstacle', 'obstacle'],
  ['Objective', 'obstacle'],
  ['Wall', 'wall'],
  ['Trap', 'trap'],
  ['Difficult Terrain', 'difficult'],
  ['Hazardous Terrain', 'hazard'],
  ['Icy Terrain', 'ice'],
]);

/** What an overlay is unless the book says otherwise. Any other is an obstacle. */
const USUAL: readonly (readonly [RegExp, string])[] = [
  [/Door/, 'Door'],
  [/Ice Corridor/, 'Icy Terrain'],
  [/Corridor/, 'Corridor'],
  [/Plate/, 'Pressure Plate'],
  [/Treasure/, 'Treasure'],
  [/Trap|Spike Pit/, 'Trap'],
  [/\bLog|Rubble|Snowdrift|Stairs|Water/, 'Difficult Terrain'],
  [/Spikes|Lava|Coals|Thorns/, 'Hazardous Terrain'],
];

const usualOf = (name: string): string => USUAL.find(([pattern]) => pattern.test(name))?.[1] ?? 'Obstacle';

/** The file's angles run anticlockwise. */
export function turned(hex: Axial, degrees: number): Axial {
  return turn(hex, ((Math.round(-degrees / 60) % 6) + 6) % 6);
}

function hexesOf({ name, orientation, hex }: Spot): Axial[] {
  const isDouble = /^(Large |Barricade|Bookshelf|Control Console|Log|Power Conduit|Sarcophagus|Supply Shelf)/.test(
    name,
  );
  const size = /^(Tree|Huge |Large Ice Crystal)/.test(name) ? 3 : isDouble ? 2 : 1;
  const steps: Axial[] = [
    [0, 0],
    [-1, 0],
    [0, -1],
  ];
  return steps
    .slice(0, size)
    .map((step) => turned(step, orientation))
    .map(([q, r]) => [hex[0] + q, hex[1] + r]);
}

/** A `type` belongs to the hex, so of overlays in a stack it may be another's. */
function ownType(spot: Spot, stack: readonly Spot[]): string | undefined {
  const { name, type } = spot;
  const usual = usualOf(name);
  if (type === undefined || type === usual) return type;
  const others = stack.filter((other) => other.name !== name).map((other) => usualOf(other.name));
  const isBlock = type === 'Objective' || type === 'Wall';
  const isAnothers = isBlock
    ? usual !== 'Obstacle' &&
      others.some((other) => other === 'Obstacle' || (/Corridor/.test(name) && other !== 'Corridor'))
    : others.includes(type);
  return isAnothers || !TERRAIN.has(type) ? usual : type;
}

export function overlaysOf(spots: readonly Spot[], notes: Note[]): Piece[] {
  const covered = spots.flatMap((spot) => hexesOf(spot).map((hex) => ({ spot, key: `${spot.section} ${hex}` })));
  const stacks = groupBy(covered, ({ key }) => key);
  const types = new Map(
    spots.map((spot) => [
      spot,
      ownType(
        spot,
        stacks
          .get(`${spot.section} ${spot.hex}`)!
          .slice(0, 10)
          .map((found) => found.spot),
      ),
    ]),
  );
  const byName = new Map(
    spots.flatMap((spot) => (types.get(spot) ? [[spot.name, types.get(spot)!] as const] : [])).reverse(),
  );
  const guessed = new Set<string>();
  const pieces = spots.map((spot): Piece => {
    const { name, section, condition, rename, renamed } = spot;
    const usual = usualOf(name);
    const isFixed = /Door|Corridor|Plate|Treasure/.test(name);
    const given = types.get(spot) ?? (isFixed ? usual : byName.get(name));
    if (given === undefined) guessed.add(name);
    const type = given ?? usual;
    const piece = {
      name: renamed ?? name,
      section,
      hexes: hexesOf(spot),
      sizes: condition?.players,
      isObjective: type === 'Objective' || undefined,
    };
    if (usual === 'Door') {
      const label = /^Door (\w+)$/.exec(rename ?? renamed ?? '')?.[1];
      return { ...piece, kind: 'door', labels: label ? [label.toLowerCase()] : undefined };
    }
    if (usual === 'Treasure') return { ...piece, kind: 'treasure' };
    const terrain = type === 'Difficult Terrain' && /Water/.test(name) ? 'water' : TERRAIN.get(type);
    return {
      ...piece,
      kind: usual === 'Pressure Plate' ? 'plate' : /Corridor/.test(name) ? 'corridor' : 'overlay',
      terrain,
    };
  });
  if (guessed.size > 0) {
    const kinds = [...guessed].map((name) => `${name} (${usualOf(name).toLowerCase()})`);
    notes.push({
      level: 'warning',
      text: `The file does not say what these are, so each is what it usually is: ${someOf(kinds)}.`,
    });
  }
  return pieces;
}
