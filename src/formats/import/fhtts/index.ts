import type { Axial } from '../../../grid/axial.ts';
import { tileFloor } from '../../../grid/tiles.ts';
import { refuse, within } from '../../../input/error.ts';
import { groupBy } from '../../../input/lists.ts';
import { isRecord } from '../../../input/tidy.ts';
import { validate } from '../../../input/validate.ts';
import { quote } from '../../../input/words.ts';
import { type Note, plain } from '../imported.ts';
import { someOf } from '../lists.ts';
import { planOf } from '../plan/index.ts';
import { nameOf, noteParked, onMap } from '../plan/parked.ts';
import type { Plan, PlanRank } from '../plan/plan.ts';
import { checkSize, inOrder, type Piece, type Rule, type Standee, type Tile } from '../plan/sketch.ts';
import { overlaysOf, type Spot, turned } from './overlays.ts';
import { type Entries, entriesSchema, layoutSchema } from './schema.ts';
import { type Placed, readTrigger, rulesOf } from './triggers.ts';

const RANKS: Readonly<Record<string, PlanRank>> = { a: 'none', n: 'normal', e: 'elite', b: 'boss' };

/** More things of one page than this with no floor under them are more than a slip. */
const MOST_ASTRAY = 5;

const isScenario = (value: unknown): boolean => isRecord(value) && 'id' in value && 'maps' in value;

export function isFhtts(data: unknown): boolean {
  return isRecord(data) && Object.values(data).some(isScenario);
}

/** The scenarios in the file, by number. */
export function fhttsIds(data: unknown): string[] {
  const ids = isRecord(data) ? Object.keys(data).filter((id) => isScenario(data[id])) : [];
  return ids.sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** In the file, y runs up and to the right. */
const axialOf = ({ x, y }: { x: number; y: number }): Axial => [x + y, -y];

function tokenOf({ name, hex, section }: Spot): Piece {
  const kind = name === 'start' ? 'start' : name === 'loot' ? 'coin' : 'marker';
  return { kind, name, hexes: [hex], section, labels: kind === 'marker' && name ? [name.toLowerCase()] : undefined };
}

function standeeOf({ name, hex, section, levels, standeeNr, rename, renamed }: Spot): Standee {
  const ranks = levels ? ([...levels].map((letter) => RANKS[letter]) as [PlanRank, PlanRank, PlanRank]) : undefined;
  return { type: name, hexes: [hex], section, ranks, number: standeeNr, name: renamed ?? rename };
}

/** A door's label ends its trigger's id. It is locked if the file says so, or if only another trigger opens it. */
function withLocks(piece: Piece, spot: Spot, rules: readonly Rule[]): Piece {
  if (piece.kind !== 'door') return piece;
  const { id, locked, action } = readTrigger(spot.trigger);
  const label = /token\/(\w{1,3})$/.exec(id ?? '')?.[1];
  const isHere = (hex: Axial): boolean => hex[0] === spot.hex[0] && hex[1] === spot.hex[1];
  const waits = rules.some(({ opens, unlocks }) => unlocks.some(isHere) || (!action && opens.some(isHere)));
  return { ...piece, labels: piece.labels ?? (label ? [label] : undefined), locked: locked || waits || undefined };
}

/** Sections of which only one comes: those of a choice, and those by which different doors fill one tile. */
function alternativesOf(rules: readonly Rule[], tiles: readonly Tile[], monsters: readonly Spot[]): Set<string> {
  const doors = rules.filter(({ when }) => when === 'door');
  const rivals = tiles.flatMap(({ hexes }) => {
    const floor = new Set(hexes.map(String));
    const filling = new Set(monsters.filter(({ hex }) => floor.has(String(hex))).map(({ section }) => section));
    const ways = doors.filter(
      ({ section, reveals }) => !filling.has(section) && reveals.some((name) => filling.has(name)),
    );
    const names = new Set(ways.flatMap(({ reveals }) => reveals.filter((name) => filling.has(name))));
    return names.size > 1 && !filling.has(undefined) ? [...names] : [];
  });
  return new Set([...rules.flatMap(({ choice, reveals }) => (choice ? reveals : [])), ...rivals]);
}

/** The map of one of the file's scenarios. */
export function fhttsPlan(data: unknown, id: string): Plan {
  if (!isRecord(data) || !Object.hasOwn(data, id)) return refuse([], `The file has no scenario ${quote(id)}.`);
  const { layout, maps } = within([id], () => validate(layoutSchema, data[id]));
  const faults = new Set<string>();
  const notes: Note[] = [];
  const origins = new Map(layout.map(({ name, origin }) => [name, axialOf(origin)]));
  const spotsOf = (entries: Entries, kind: 'tokens' | 'monsters' | 'overlays', section: string | undefined): Spot[] =>
    entries.flatMap((entry) => {
      const origin = origins.get(entry.reference.tile);
      if (!origin) faults.add(`The file does not say where tile ${entry.reference.tile} lies.`);
      return (origin ? entry[kind] : []).flatMap(({ name, orientation, positions }) =>
        positions.map((position) => {
          const [q, r] = axialOf(position);
          return { ...position, name, orientation, section, hex: [origin![0] + q, origin![1] + r] as const };
        }),
      );
    });
  const pages = maps.map(({ type, name, ...page }) => ({
    ...page,
    type,
    section: type === 'scenario' ? undefined : name || type,
  }));
  const [tokens, monsters, overlays] = (['tokens', 'monsters', 'overlays'] as const).map((kind) =>
    pages.flatMap(({ entries, section }) => spotsOf(entries, kind, section)),
  ) as [Spot[], Spot[], Spot[]];
  checkSize({ monsters, pieces: [...tokens, ...overlays] });

  const placed = (spot: Spot): Placed[] =>
    spot.trigger
      ? [
          {
            trigger: readTrigger(spot.trigger),
            section: spot.section,
            hex: spot.hex,
            on: /Door/.test(spot.name) ? 'door' : 'other',
          },
        ]
      : [];
  const { rules, laid, movesTiles } = rulesOf([
    ...[...overlays, ...tokens, ...monsters].flatMap(placed),
    ...pages.flatMap(({ triggers, section }) =>
      triggers.map((trigger) => ({ trigger: readTrigger(trigger), section })),
    ),
  ]);
  const added = laid.flatMap(({ entries, section }) =>
    spotsOf(entriesSchema.safeParse(entries).data ?? [], 'overlays', section),
  );
  const allOverlays = [...overlays, ...added];
  checkSize({ rules, pieces: allOverlays });
  if (movesTiles) faults.add('Its tiles move during play.');

  const order = inOrder(
    [...pages, ...laid].flatMap(({ section }) => section ?? []),
    rules,
  );
  pages.sort((one, other) => order.indexOf(one.section!) - order.indexOf(other.section!));
  const figures = [...monsters, ...tokens.filter(({ name }) => name === 'start')];
  const standing = groupBy(figures, ({ section }) => section);
  const lying = groupBy(
    [...figures, ...overlays.filter(({ name }) => !/Door|Corridor/.test(name))],
    ({ section }) => section,
  );
  const tiles = layout.flatMap(({ name, orientation, origin }): Tile[] => {
    const shape = tileFloor(name);
    if (!shape) faults.add(`Denizen does not know tile ${name}.`);
    const [left, top] = axialOf(origin);
    // Shape 14 is drawn across the grain of the others.
    const hexes = shape
      ?.map((hex) => turned(hex, orientation - (name.startsWith('14') ? 30 : 0)))
      .map(([q, r]): Axial => [left + q, top + r]);
    if (!hexes) return [];
    // A tile belongs to the first page that sets it up. A page may also show a door or a letter of the next room.
    const floor = new Set(hexes.map(String));
    const covers = (spots: Spot[] = []): boolean => spots.some(({ hex }) => floor.has(String(hex)));
    const naming = pages.filter(({ entries }) => entries.some(({ reference }) => reference.tile === name));
    const page =
      pages.find((page) => covers((naming.includes(page) ? lying : standing).get(page.section))) ?? naming[0];
    return [{ name, hexes, section: page?.section, isUnlisted: !page }];
  });
  const alternatives = alternativesOf(rules, tiles, monsters);
  for (const { type, section } of pages) if (type === 'choice') alternatives.add(section!);
  const unranked = monsters.filter(({ levels }) => !levels).map(({ name }) => name);
  if (unranked.length > 0) notes.push({ level: 'warning', text: `The file gives no rank for ${someOf(unranked)}.` });

  const pieces = [
    ...overlaysOf(allOverlays, notes).map((piece, at) => withLocks(piece, allOverlays[at]!, rules)),
    ...tokens.map(tokenOf),
  ];
  const isOnMap = onMap(tiles, pieces);
  notes.push(...noteParked(pieces.filter((piece) => !isOnMap(piece)).map(nameOf)));
  // A tile that the book lays a second time is in the layout only once.
  for (const [section, things] of groupBy(
    [...pieces, ...monsters.map(standeeOf)].filter((thing) => !isOnMap(thing)),
    ({ section }) => section,
  )) {
    if (things.length > MOST_ASTRAY)
      faults.add(`The file has no floor for a part of ${section ? `section ${section}` : 'the first page'}.`);
  }

  return planOf({
    source: 'fhtts',
    id: plain(id, 40),
    name: '',
    types: [],
    tilt: 0,
    tiles,
    pieces: pieces.filter(isOnMap),
    monsters: monsters.map(standeeOf),
    sections: order.map((name) => ({ name, alternative: alternatives.has(name) })),
    rules,
    faults: [...faults],
    notes,
  });
}
