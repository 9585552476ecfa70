import type { ContentKind, Naming } from '../../games/content.ts';
import { familyOf, partOf } from '../../games/registry.ts';
import { oncePer } from '../../input/cache.ts';
import { groupBy } from '../../input/lists.ts';
import { fold } from '../../input/words.ts';
import { recordOf } from '../form/shape.ts';
import { type Change, changesBetween, type Data, type Place, same, valueAt } from './paths.ts';
import { differingKeys, earlierPlaces, isPile } from './piles.ts';
import { namesIn } from './references.ts';
import {
  fileOf,
  gameIn,
  kindIn,
  type Library,
  layersOf,
  type Member,
  membersAt,
  nameIn,
  type Source,
  shelvesOf,
  sourceIn,
  unmarked,
} from './source.ts';

/** The shelf of a thing that is a whole file, such as a chart. */
export const WHOLE = 'file';

/** Which thing is meant, whatever it comes to be called. */
export interface Address {
  readonly id: string;
  readonly shelf: string;
  readonly key: string;
}

/** What a game draws on: a monster, a deck, a sheet, a chart or a table. */
export interface Thing extends Address {
  readonly source: Source;
  readonly game: string;
  readonly kind: ContentKind;
  readonly naming: Naming | undefined;
  readonly name: string;
  readonly data: Data;
  /** Of the things with one slot, a game uses one. */
  readonly slot: string;
  /** It plays only if no other has its slot. */
  readonly aside: boolean;
  readonly deleted: number | undefined;
}

function slotOf(kind: ContentKind, shelf: string, name: string, id = ''): string {
  const naming = kind.naming?.[shelf];
  // Nothing names a table of results, so there is one slot for them all.
  return JSON.stringify([kind.kind, shelf, shelf === WHOLE && !naming ? '' : fold(name), naming?.local ? id : '']);
}

export function slotFor({ kind, shelf, id }: Thing, name: string): string {
  return slotOf(kind, shelf, name, id);
}

export const thingsIn = oncePer((source: Source): Thing[] => {
  const kind = kindIn(source);
  if (!kind) return [];
  const { id } = source;
  const thing = (shelf: string, key: string, data: Data, marks: Partial<Member>): Thing => ({
    ...{ id, shelf, key, source, kind, data, game: gameIn(source.data)!, naming: kind.naming?.[shelf] },
    name: nameIn(data),
    slot: slotOf(kind, shelf, nameIn(data), id),
    aside: Boolean(marks.$aside),
    deleted: source.deleted ?? marks.$deleted,
  });
  const shelves = shelvesOf(kind.schema);
  if (shelves.length === 0)
    return [thing(WHOLE, fold(nameIn(source.data)), recordOf(fileOf(source)), { $aside: source.aside })];
  const { full } = layersOf(source);
  return shelves.flatMap((shelf) =>
    membersAt(full, shelf).map((member) => thing(shelf, member.$key, unmarked(member), member)),
  );
});

/** Those that the file shows on a shelf, in its order. */
export function thingsOn(source: Source, shelf: string): Thing[] {
  return thingsIn(source).filter((thing) => thing.shelf === shelf && !thing.deleted);
}

export function thingAt(library: Library, { id, shelf, key }: Address): Thing | undefined {
  const source = sourceIn(library, id);
  return source && thingsIn(source).find((thing) => thing.shelf === shelf && (shelf === WHOLE || thing.key === key));
}

export function placeOf({ shelf, key }: Address): Place {
  return shelf === WHOLE ? [] : [shelf, { $key: key }];
}

export function sourcesFor(library: Library, game: string): Source[] {
  return library.filter(({ data }) => {
    const own = gameIn(data);
    return own !== undefined && familyOf(own) === familyOf(game);
  });
}

/** The games have their built-in files already, so those are handed to them only once they are corrected. */
export function isGiven({ origin, corrections }: Source): boolean {
  return origin !== 'built-in' || corrections.length > 0;
}

/** Makes a function of a library and a game that works each answer out once. */
export function oncePerGame<Value>(
  make: (library: Library, game: string) => Value,
): (library: Library, game: string) => Value {
  const known = oncePer((_: Library) => new Map<string, Value>());
  return (library, game) => {
    if (!known(library).has(game)) known(library).set(game, make(library, game));
    return known(library).get(game)!;
  };
}

/** By slot, all that a game could use, with the one that plays last. One name means different monsters in different editions. */
export const slotsFor = oncePerGame((library, game): ReadonlyMap<string, readonly Thing[]> => {
  const standing = (thing: Thing): number =>
    thing.aside ? 0 : !isGiven(thing.source) ? 1 : thing.game === game ? 3 : 2;
  const things = sourcesFor(library, game)
    .flatMap(thingsIn)
    .filter(({ deleted }) => !deleted)
    .sort((one, other) => standing(one) - standing(other) || one.source.rank - other.source.rank);
  return groupBy(things, ({ slot }) => slot);
});

export function playing(library: Library, game: string, slot: string): Thing | undefined {
  return slotsFor(library, game).get(slot)?.at(-1);
}

/** What plays in a thing's place, if it does not. */
export function rivalOf(library: Library, thing: Thing): Thing | undefined {
  const winner = playing(library, thing.game, thing.slot);
  return winner?.id === thing.id ? undefined : winner;
}

/** The thing of its own game, or the built-in one, that has that slot. Another edition's is another thing. */
export function holderOf(library: Library, game: string, slot: string): Thing | undefined {
  return slotsFor(library, game)
    .get(slot)
    ?.findLast((thing) => thing.game === game || thing.source.origin === 'built-in');
}

/** The thing that a name means on a shelf. Where each file has its own, that of the file `from` comes first. */
export function named(
  library: Library,
  game: string,
  [kind, shelf]: Shelf,
  name: string,
  from?: string,
): Thing | undefined {
  const naming = kind.naming?.[shelf];
  const slots = slotsFor(library, game);
  const files = naming?.local
    ? [
        from,
        ...sourcesFor(library, game)
          .sort((one, other) => other.rank - one.rank)
          .map(({ id }) => id),
      ]
    : [''];
  for (const spelling of naming?.spellings?.(name) ?? [name]) {
    for (const id of files) {
      const found = slots.get(slotOf(kind, shelf, spelling, id));
      if (found) return found.at(-1);
    }
  }
  return undefined;
}

export type Shelf = readonly [kind: ContentKind, shelf: string];

/** The shelves whose things are named in other files. */
export function namedShelves(game: string): (readonly [...Shelf, Naming])[] {
  return (partOf(game, 'content') ?? []).flatMap((kind) =>
    Object.entries(kind.naming ?? {}).map(([shelf, naming]) => [kind, shelf, naming] as const),
  );
}

/** The fields of some data in which those names mean something on a shelf. */
export function keysFor(
  library: Library,
  game: string,
  [kind, shelf]: Shelf,
  data: unknown,
  names: readonly string[],
): readonly string[] {
  const { keys, fallback } = kind.naming![shelf]!;
  if (!fallback) return keys;
  // A scenario may have things of its own on the other shelf.
  const ownKeys = kind.naming![fallback.shelf]!.keys.filter((key) => !fallback.keys.includes(key));
  const own = namesIn(data, ownKeys).map(fold);
  const isTaken = (name: string): boolean =>
    own.includes(fold(name)) || !!named(library, game, [kind, fallback.shelf], name);
  return names.some(isTaken) ? keys : [...keys, ...fallback.keys];
}

/** The names in some data that mean something on a shelf. */
export function namesFor(library: Library, game: string, [kind, shelf]: Shelf, data: unknown): string[] {
  const { keys, fallback } = kind.naming![shelf]!;
  const isMeant = (name: string): boolean => keysFor(library, game, [kind, shelf], data, [name]) !== keys;
  return [...new Set([...namesIn(data, keys), ...namesIn(data, fallback?.keys ?? []).filter(isMeant)])];
}

/** The things that some data names. */
export function thingsNamed(library: Library, game: string, data: unknown, from?: string): Thing[] {
  return namedShelves(game).flatMap(([kind, shelf]) =>
    namesFor(library, game, [kind, shelf], data).flatMap(
      (name) => named(library, game, [kind, shelf], name, from) ?? [],
    ),
  );
}

/** The things of its own file that a thing cannot do without, such as a monster's deck. */
export function localsOf(thing: Thing): Thing[] {
  return Object.entries(thing.kind.naming ?? {}).flatMap(([shelf, { local, keys }]) => {
    const names = local ? namesIn(thing.data, keys).map(fold) : [];
    return thingsIn(thing.source).filter(
      (other) => other.shelf === shelf && !other.deleted && names.includes(fold(other.name)),
    );
  });
}

export function areAlike(one: Thing, other: Thing): boolean {
  const whole = (thing: Thing): unknown[] => [thing, ...localsOf(thing)].map(({ data }) => data);
  return same(whole(one), whole(other));
}

/** A value of the player's, with its source's. Its path starts at the thing or the file. */
export interface Difference extends Change {
  readonly theirs: unknown;
}

/** The thing as its source has it. One that the player added has none. */
export function originalOf(thing: Thing): Data | undefined {
  const base = thing.source.origin === 'own' ? undefined : valueAt(layersOf(thing.source).base, placeOf(thing));
  return base === undefined ? undefined : unmarked(base as Member);
}

/** Two lists of one length, such as a deck of unnamed cards, differ item by item. */
function byItem(difference: Difference): Difference[] {
  const { path, value, theirs } = difference;
  if (!isPile(value) || !isPile(theirs) || value.length !== theirs.length) return [difference];
  const found = earlierPlaces(value, theirs).flatMap((was, $at) =>
    differingKeys(value[$at]!, theirs[was!]!).map((key) => ({
      path: [...path, { $at }, key],
      value: value[$at]![key],
      theirs: theirs[was!]![key],
    })),
  );
  return found.length > 0 ? found.flatMap(byItem) : [difference];
}

export function differences(theirs: unknown, mine: unknown, rowKeys?: readonly string[]): Difference[] {
  return changesBetween(theirs, mine, rowKeys).flatMap((change) =>
    byItem({ ...change, theirs: valueAt(theirs, change.path) }),
  );
}

/** Whether the player has changed more than its name, or added it to a file from elsewhere. */
export function isCorrected(thing: Thing): boolean {
  return thing.source.origin !== 'own' && !same({ ...originalOf(thing), name: thing.name }, thing.data);
}

/** The names of the scenarios, positions and other things that use any of these. */
export function dependants(library: Library, things: readonly Thing[]): string[] {
  const isAmong = (thing: Thing): boolean =>
    things.some(({ id, shelf, key }) => id === thing.id && shelf === thing.shelf && key === thing.key);
  if (things.length === 0) return [];
  const users = sourcesFor(library, things[0]!.game)
    .filter(({ deleted, kind }) => !deleted && kind !== 'party')
    .flatMap((source): Pick<Thing, 'id' | 'game' | 'name' | 'data'>[] => {
      if (source.kind === 'content') return thingsIn(source).filter((thing) => !thing.deleted && !isAmong(thing));
      const data = recordOf(fileOf(source));
      return [{ id: source.id, game: gameIn(data)!, name: nameIn(data) || `An untitled ${source.kind}`, data }];
    });
  const using = users.filter(({ id, game, data }) => thingsNamed(library, game, data, id).some(isAmong));
  return [...new Set(using.map(({ name }) => name))];
}
