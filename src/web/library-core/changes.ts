import { fold } from '../../input/words.ts';
import { recordOf } from '../form/shape.ts';
import { edited, settled, withChanges } from './correct.ts';
import { type Change, isWithin, valueAt } from './paths.ts';
import { type Renaming, renamedIn } from './references.ts';
import {
  type Correction,
  fileOf,
  gameIn,
  kindIn,
  type Library,
  layersOf,
  type Moment,
  nameIn,
  newSource,
  type Source,
  sourceIn,
  topRank,
  withSource,
} from './source.ts';
import {
  type Address,
  areAlike,
  holderOf,
  keysFor,
  named,
  namesFor,
  placeOf,
  slotFor,
  slotsFor,
  sourcesFor,
  type Thing,
  thingAt,
  thingsIn,
  WHOLE,
} from './things.ts';

// What the player can do to the library. Each does nothing where its subject is not there, as another tab may have acted first.

function inSource(library: Library, id: string, change: (source: Source) => Source): Library {
  const source = sourceIn(library, id);
  return source ? withSource(library, change(source)) : library;
}

export function edit(library: Library, id: string, changes: readonly Change[], moment: Moment): Library {
  return changes.length === 0 ? library : inSource(library, id, (source) => edited(source, changes, moment));
}

function mark(library: Library, address: Address, key: 'aside' | 'deleted', value: true | number | undefined): Library {
  return inSource(library, address.id, (source) =>
    address.shelf === WHOLE
      ? { ...source, [key]: value }
      : withChanges(source, [{ path: [...placeOf(address), `$${key}`], value }]),
  );
}

export function setAside(library: Library, things: readonly Address[]): Library {
  return things.reduce((held, thing) => mark(held, thing, 'aside', true), library);
}

/** Makes this the one that plays, of all with its name. */
export function choose(library: Library, address: Address): Library {
  const chosen = thingAt(library, address);
  if (!chosen || chosen.deleted) return library;
  const freed = chosen.aside ? mark(library, address, 'aside', undefined) : library;
  const rivals = slotsFor(freed, chosen.game).get(chosen.slot)!;
  const above = rivals.slice(rivals.findLastIndex(({ id }) => id === chosen.id) + 1);
  return setAside(freed, above);
}

/** Adds a file of the player's own. What it holds takes the place of nothing that plays. */
export function add(library: Library, id: string, kind: Source['kind'], data: unknown): Library {
  const source = newSource(id, kind, 'own', data, topRank(library));
  const clashing = thingsIn(source).filter(({ game, slot }) => holderOf(library, game, slot));
  return setAside(withSource(library, source), clashing);
}

/** The other thing that has that name, so that this one cannot. */
export function nameHolder(library: Library, thing: Thing, name: string): Thing | undefined {
  if (fold(name) === fold(thing.name) || (thing.shelf === WHOLE && !thing.naming)) return undefined;
  return holderOf(library, thing.game, slotFor(thing, name));
}

/** The built-in files are always there under their own names. */
export function canRename(thing: Thing): boolean {
  return thing.source.origin !== 'built-in' || valueAt(layersOf(thing.source).base, placeOf(thing)) === undefined;
}

function keysTo({ path }: Correction): string[] {
  return path.filter((part) => typeof part === 'string');
}

/** A correction's values under the keys of its path, by which a name in them is known for one. */
function inPlace(correction: Correction): unknown[] {
  return [correction.value, correction.typed, correction.over].map((value) =>
    keysTo(correction).reduceRight((inner, key) => ({ [key]: inner }), value),
  );
}

function followed(correction: Correction, renaming: Renaming): Correction {
  const [value, typed, over] = inPlace(correction).map((each) =>
    valueAt(renamedIn(each, renaming), keysTo(correction)),
  );
  return { ...correction, value, typed: typed as Correction['typed'], over: over as Correction['over'] };
}

function withRenaming(source: Source, renaming: Renaming): Source {
  const removed = source.removed?.map((each) => ({
    ...each,
    corrections: each.corrections.map((one) => followed(one, renaming)),
  }));
  return settled({ ...source, corrections: [...source.corrections, { path: [], renaming }], removed });
}

/** Renames a thing, and all that names it follows: in deleted files and values too, which may come back. */
export function rename(library: Library, address: Address, name: string): Library {
  const thing = thingAt(library, address);
  if (!thing || name === thing.name || !canRename(thing) || nameHolder(library, thing, name)) return library;
  const { naming, kind, shelf, id, key } = thing;
  let renamed = library;
  for (const source of naming ? sourcesFor(library, thing.game) : []) {
    const isMeant = (used: string): boolean => {
      const meant = named(library, gameIn(source.data)!, [kind, shelf], used, source.id);
      return meant?.id === id && meant.key === key;
    };
    if (naming!.local && source.kind === 'content' && source.id !== id) continue;
    // Its own file follows in any case, as an update may bring more that name it.
    const removed = (source.removed ?? []).flatMap(({ corrections }) => corrections.map(inPlace));
    const [game, data] = [gameIn(source.data)!, [layersOf(source).full, removed]];
    const used = [...namesFor(library, game, [kind, shelf], data), ...(source.id === id ? [thing.name] : [])];
    const from = [...new Set(used.filter(isMeant))];
    if (from.length === 0) continue;
    const keys = keysFor(library, game, [kind, shelf], data, from);
    renamed = withSource(renamed, withRenaming(source, { keys, from, to: name }));
  }
  const called = inSource(renamed, id, (source) =>
    withChanges(source, [{ path: [...placeOf(thing), 'name'], value: name }]),
  );
  return thing.aside && fold(name) !== fold(thing.name) && naming ? mark(called, thing, 'aside', undefined) : called;
}

/** What comes from elsewhere knows things by the names that they came with. */
export function following(library: Library, source: Source): Source {
  const game = gameIn(source.data);
  if (!game) return source;
  const joined = withSource(library, source);
  return sourcesFor(library, game)
    .flatMap(thingsIn)
    .filter(
      (thing) =>
        thing.id !== source.id && !thing.deleted && thing.key !== fold(thing.name) && thing.source.origin !== 'own',
    )
    .reduce((held, thing) => {
      const { naming, kind, shelf, key, name } = thing;
      if (!naming || (naming.local && source.kind === 'content')) return held;
      const isInUse = [...slotsFor(joined, game).values()].some(
        ([other]) => other!.kind === kind && other!.shelf === shelf && fold(other!.name) === key,
      );
      if (isInUse) return held;
      const from = namesFor(joined, game, [kind, shelf], fileOf(held)).filter((used) => fold(used) === key);
      if (from.length === 0) return held;
      return withRenaming(held, { keys: keysFor(joined, game, [kind, shelf], fileOf(held), from), from, to: name });
    }, source);
}

export function wholeFile(id: string): Address {
  return { id, shelf: WHOLE, key: '' };
}

export function remove(library: Library, address: Address, time: number): Library {
  const subject = address.shelf === WHOLE ? sourceIn(library, address.id) : thingAt(library, address);
  return !subject || subject.deleted ? library : mark(library, address, 'deleted', time);
}

/** A name like the one given that none of those is. */
export function freeAmong(name: string, names: readonly string[], joiner = ' '): string {
  const taken = new Set(names.map(fold));
  let free = name;
  for (let number = 2; taken.has(fold(free)); number++)
    free = `${name.replace(/ \d+$/, '').slice(0, 90)}${joiner}${number}`;
  return free;
}

/** The other files that a player could take for this one, were it to have their name. */
export function peersOf(library: Library, file: Pick<Source, 'kind' | 'data'> & { id?: string }): Source[] {
  return library.filter(
    (other) =>
      !other.deleted &&
      other.id !== file.id &&
      other.kind === file.kind &&
      gameIn(other.data) === gameIn(file.data) &&
      kindIn(other) === kindIn(file),
  );
}

export function fileNames(sources: Library): string[] {
  return sources.map((source) => nameIn(fileOf(source)));
}

/** Brings back what was deleted. Where its own file, or its list of files, has its name again, it takes another. */
export function restore(library: Library, address: Address): Library {
  const [source, thing] = [sourceIn(library, address.id), thingAt(library, address)];
  if (!source || !(address.shelf === WHOLE ? source.deleted : thing?.deleted)) return library;
  const name = thing?.name ?? nameIn(fileOf(source));
  const others =
    address.shelf !== WHOLE
      ? thingsIn(source).flatMap((other) => (other.shelf === address.shelf && !other.deleted ? other.name : []))
      : thing?.naming || source.kind === 'position'
        ? []
        : fileNames(peersOf(library, source));
  const free = freeAmong(name, others);
  const back = mark(library, address, 'deleted', undefined);
  return free === name
    ? back
    : inSource(back, source.id, (each) => withChanges(each, [{ path: [...placeOf(address), 'name'], value: free }]));
}

/** What a restore brings back under a name that something else plays under, each with that other. */
function rivalsOnReturn(library: Library, address: Address): (readonly [back: Thing, other: Thing])[] {
  const back = restore(library, address);
  if (back === library) return [];
  const things = address.shelf === WHOLE ? thingsIn(sourceIn(back, address.id)!) : [thingAt(back, address)!];
  return things.flatMap((thing) => {
    const other = thing.deleted ? undefined : holderOf(library, thing.game, thing.slot);
    return other ? [[thing, other] as const] : [];
  });
}

/** The names about which a restore must ask. */
export function clashesOnReturn(library: Library, address: Address): string[] {
  return rivalsOnReturn(library, address).flatMap(([back, other]) => (areAlike(back, other) ? [] : back.name));
}

/** Restores, and settles whether what comes back `plays` in place of others of its names. */
export function restoreAs(library: Library, address: Address, plays: boolean): Library {
  return rivalsOnReturn(library, address).reduce(
    (held, [back, other]) => (plays && !areAlike(back, other) ? choose(held, back) : choose(held, other)),
    restore(library, address),
  );
}

/** Takes off every correction to a source's own values, or to those of `only` one thing. Names, and what the player added or deleted, stay. */
export function removeCorrections(library: Library, id: string, moment: Moment, only?: Thing): Library {
  return inSource(library, id, (source) => {
    const { base } = layersOf(source);
    const stays = ({ path, renaming }: Correction): boolean => {
      if (only && !isWithin(path, placeOf(only))) return true;
      const isMember = recordOf(path[1]).$key !== undefined;
      const key = path[isMember ? 2 : 0];
      const isLabel = typeof key === 'string' && (key === 'name' || key.startsWith('$'));
      return Boolean(renaming) || isLabel || (isMember && valueAt(base, path.slice(0, 2)) === undefined);
    };
    // They will come back after the renames that stay, so they take the names as those have left them.
    const renamingsAfter = (at: number): Renaming[] =>
      source.corrections.slice(at).flatMap(({ renaming }) => renaming ?? []);
    const corrections = source.corrections.flatMap((each, at) =>
      stays(each) ? [] : renamingsAfter(at).reduce(followed, each),
    );
    if (corrections.length === 0) return source;
    const removed = { ...moment, label: `Your corrections to ${only?.name ?? nameIn(fileOf(source))}`, corrections };
    return { ...source, corrections: source.corrections.filter(stays), removed: [...(source.removed ?? []), removed] };
  });
}

export function restoreRemoved(library: Library, id: string, removedId: string): Library {
  return inSource(library, id, (source) => {
    const back = source.removed?.find((each) => each.id === removedId);
    if (!back) return source;
    const removed = source.removed!.filter((each) => each !== back);
    return settled({ ...source, corrections: [...source.corrections, ...back.corrections], removed });
  });
}

/** Forgets a deleted file for good. */
export function forget(library: Library, id: string): Library {
  return library.filter((source) => source.id !== id || !source.deleted);
}

/** A deleted copy of a file as it is now, for when it is about to be replaced. */
export function deletedCopy(source: Source, id: string, time: number): Source {
  return {
    ...newSource(id, source.kind, 'own', layersOf(source).full, source.rank - 0.5),
    deleted: time,
    replaced: true,
  };
}
