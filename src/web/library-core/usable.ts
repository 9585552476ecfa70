import type { Naming } from '../../games/content.ts';
import { oncePer } from '../../input/cache.ts';
import { InputError, type Problem } from '../../input/error.ts';
import { fold } from '../../input/words.ts';
import { recordOf, withKey } from '../form/shape.ts';
import type { Data } from './paths.ts';
import { namesIn } from './references.ts';
import { fileOf, gameIn, kindIn, type Library, type Source, shelvesIn, withShelves } from './source.ts';
import {
  isCorrected,
  isGiven,
  localsOf,
  named,
  namedShelves,
  namesFor,
  oncePerGame,
  originalOf,
  playing,
  slotsFor,
  sourcesFor,
  type Thing,
  thingsIn,
  thingsNamed,
  WHOLE,
} from './things.ts';

/** What is wrong with a bestiary, a chart or the like. Each version of a file is checked once. */
export const problemsOf = oncePer((file: Data): readonly Problem[] => {
  try {
    const kind = kindIn({ kind: 'content', data: file });
    kind?.check(file);
    return kind ? [] : [{ path: [], message: 'This is not a kind of file that Denizen knows.' }];
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
});

/** A thing, and its data as a game gets it. */
type Used = readonly [Thing, Data];

function fileWith(source: Source, used: readonly Used[]): Data {
  const shelves = shelvesIn(source);
  if (shelves.length === 0) return used[0]![1];
  return recordOf(
    withShelves(fileOf(source), shelves, (_, shelf) =>
      used.flatMap(([thing, data]) => (thing.shelf === shelf ? [data] : [])),
    ),
  );
}

/** A file that has not changed is the same object, and frozen, so a game need not check it again. */
const keptFiles = oncePer((source: Source) =>
  oncePer((used: readonly Used[]): Data => Object.freeze({ ...fileWith(source, used) })),
);

/** Those that check. A fault in one monster leaves out that monster, and only a fault in the file's own details leaves out all. */
function finished(source: Source, used: readonly Used[]): readonly Used[] {
  const problems = used.length > 0 ? problemsOf(keptFiles(source)(used)) : [];
  if (problems.length === 0) return used;
  const faulty = problems.map(
    ({ path: [shelf, index] }) => used.filter(([thing]) => thing.shelf === shelf)[Number(index)],
  );
  return faulty.includes(undefined)
    ? []
    : finished(
        source,
        used.filter((each) => !faulty.includes(each)),
      );
}

const lastFinished = new WeakMap<Source, { given: readonly Used[]; kept: readonly Used[] }>();

/** Checking a whole edition takes several frames, so a change to one file does not check the others again. */
function finishedOnce(source: Source, given: readonly Used[]): readonly Used[] {
  const last = lastFinished.get(source);
  if (last?.given.length === given.length && last.given.every(([, data], at) => data === given[at]![1]))
    return last.kept;
  const kept = finished(source, given);
  lastFinished.set(source, { given, kept });
  return kept;
}

/**
 * A thing without its links to what is `gone`: a monster has its source's chart again, or none. A chart that acts as
 * one that is gone cannot be run.
 */
function unlinked(thing: Thing, gone: readonly Thing[]): Data | undefined {
  let { data } = thing;
  for (const { naming, name, id } of gone) {
    if (!naming || (naming.local && id !== thing.id)) continue;
    const isGone = (value: unknown): boolean => typeof value === 'string' && fold(value) === fold(name);
    if (thing.shelf === WHOLE && namesIn(data, naming.keys).some(isGone)) return undefined;
    for (const key of naming.keys.filter((each) => isGone(data[each]))) {
      const original = originalOf(thing)?.[key];
      data = withKey(data, key, isGone(original) ? undefined : original);
    }
  }
  return data;
}

/** What a file has deleted of the things that only it can name, such as its decks. */
const goneFrom = oncePer((source: Source): Thing[] => {
  const locals = thingsIn(source).filter(({ naming }) => naming?.local);
  return locals.filter(
    ({ slot, deleted }) => deleted && !locals.some((other) => other.slot === slot && !other.deleted),
  );
});

/** Those of them that a thing still names, so that it has them again if they are brought back. */
export function lostBy({ source, data }: Thing): Thing[] {
  return goneFrom(source).filter(({ naming, name }) => namesIn(data, naming!.keys).map(fold).includes(fold(name)));
}

/** A thing as it plays while those are deleted. */
export function unlinkedData(thing: Thing): Data {
  return unlinked(thing, goneFrom(thing.source))!;
}

/** The same for a whole file: as it is checked, copied, shared and exported. */
export const unlinkedFile = oncePer((source: Source): Data => {
  if (goneFrom(source).length === 0) return recordOf(fileOf(source));
  const things = thingsIn(source).filter(({ deleted }) => !deleted);
  return fileWith(
    source,
    things.map((thing) => [thing, unlinkedData(thing)]),
  );
});

export interface Usable {
  /** What is handed to the game, the file that wins last. */
  readonly files: readonly { readonly source: Source; readonly used: readonly Used[] }[];
  /** The same, for `parseScenario`. */
  readonly content: readonly unknown[];
  /** What would play, were it finished. */
  readonly unfinished: readonly Thing[];
}

export const usableFor = oncePerGame((library, game): Usable => {
  const slots = slotsFor(library, game);
  const sources = sourcesFor(library, game).sort((one, other) => one.rank - other.rank);
  const plays = (thing: Thing): boolean =>
    !thing.deleted && (!thing.aside || playing(library, game, thing.slot) === thing);
  const gone = sources.flatMap(thingsIn).filter(({ deleted, slot }) => deleted && !slots.has(slot));
  const unfinished = new Set<Thing>();
  for (;;) {
    const files = sources.filter(isGiven).map((source) => {
      const things = thingsIn(source).filter(plays);
      const linked = things.flatMap((thing): Used[] => {
        const data = unlinked(thing, gone);
        return data ? [[thing, data]] : [];
      });
      const used = finishedOnce(source, linked);
      const kept = new Set(used.map(([thing]) => thing));
      for (const thing of things) if (!kept.has(thing)) unfinished.add(thing);
      return { source, used };
    });
    // A chart that is left out must not take with it the scenarios of the monsters that have it.
    const isLost = (thing: Thing): boolean =>
      slots
        .get(thing.slot)!
        .every((other) => !plays(other) || (unfinished.has(other) && other.source.origin !== 'built-in'));
    const lost = [...unfinished].filter((thing) => thing.shelf === WHOLE && !gone.includes(thing) && isLost(thing));
    gone.push(...lost);
    if (lost.length > 0) continue;
    const given = files.filter(({ used }) => used.length > 0);
    return {
      files: given,
      content: given.map(({ source, used }) => keptFiles(source)(used)),
      unfinished: [...unfinished],
    };
  }
});

/** All that some data draws on, and all that those draw on. A scenario also uses what its game implies. */
export function thingsUsed(library: Library, data: unknown, kind: Source['kind']): Thing[] {
  const game = gameIn(data);
  if (!game) return [];
  const slots = slotsFor(library, game);
  const implied =
    kind !== 'scenario'
      ? []
      : [
          ...namedShelves(game).flatMap(([each, shelf, naming]) =>
            (naming.implied?.(data) ?? []).flatMap((name) => named(library, game, [each, shelf], name) ?? []),
          ),
          ...[...slots.values()]
            .map((things) => things.at(-1)!)
            .filter(({ shelf, naming }) => shelf === WHOLE && !naming),
        ];
  const used = new Set([...thingsNamed(library, game, data), ...implied]);
  for (const thing of used) {
    // What lies under a table, or under an entry that gives only some values, shows through.
    const showsThrough = thing.kind.layered || (thing.shelf === WHOLE && !thing.naming);
    const under = showsThrough ? slots.get(thing.slot)!.filter(({ aside }) => !aside) : [];
    for (const other of [...under, ...thingsNamed(library, game, thing.data, thing.id)]) used.add(other);
  }
  return [...used];
}

/** The deleted things that some data names, and that nothing stands in for. */
export function thingsMissed(library: Library, game: string, data: unknown): Thing[] {
  const slots = slotsFor(library, game);
  const gone = sourcesFor(library, game)
    .filter(({ replaced }) => !replaced)
    .flatMap(thingsIn)
    .filter(({ deleted, slot, naming }) => deleted && naming && !naming.local && !slots.has(slot));
  if (gone.length === 0) return [];
  const names = new Map<Naming | undefined, ReadonlySet<string>>(
    namedShelves(game).map(([kind, shelf, naming]) => [
      naming,
      new Set(namesFor(library, game, [kind, shelf], data).map(fold)),
    ]),
  );
  const missed = gone.filter(({ naming, name }) => names.get(naming)?.has(fold(name)));
  return [...new Map(missed.map((thing) => [thing.slot, thing])).values()];
}

/** The parts of the library's files that an item needs. The built-in values are on every device. */
export function contentFor(library: Library, item: Source): unknown[] {
  const [{ id, kind }, data] = [item, fileOf(item)];
  const game = gameIn(data);
  if (!game) return [];
  const own = new Set(thingsIn(item).flatMap(({ slot, deleted }) => (deleted ? [] : slot)));
  const travels = (thing: Thing): boolean =>
    thing.source.origin !== 'built-in' || [thing, ...localsOf(thing)].some(isCorrected);
  const used = thingsUsed(library, data, kind).filter(
    (thing) =>
      thing.id !== id && !own.has(thing.slot) && (kind !== 'content' || !thing.naming?.local) && travels(thing),
  );
  const needed = new Set(used.flatMap((thing) => [thing, ...localsOf(thing)]));
  return usableFor(library, game).files.flatMap(({ source, used }) => {
    const parts = used.filter(([thing]) => needed.has(thing));
    return parts.length > 0 ? [fileWith(source, parts)] : [];
  });
}
