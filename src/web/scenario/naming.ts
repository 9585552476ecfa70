import { placeOf } from '../../grid/grid.ts';
import { oncePer } from '../../input/cache.ts';
import { type Path, refuse } from '../../input/error.ts';
import { capital, fold, idFrom, list, quote } from '../../input/words.ts';
import { readsAsCell } from '../../scenario/map.ts';
import { HERE } from '../../scenario/markers.ts';
import { GROUP_NAMES, IT } from '../../scenario/who.ts';
import { cellsIn, type Draft, MARKERS, type Marker, markersOf, valueAt, withList, withValue } from '../editor/draft.ts';
import { listOf, recordOf, type Schema, schemaAt } from '../form/shape.ts';
import { labelOf, oneOf } from '../form/words.ts';
import { freeAmong } from '../library-core/changes.ts';
import { withDrawnNames } from '../library-core/drawn-names.ts';
import { doorsOf, isAmong, labelOfMember, namesOn, ruleNames, spareIds, traitsOf, treasureOf } from './cast.ts';
import { type Kind, mapReferences, type Reference, referencesIn } from './references.ts';

/** The kinds of field that may name each sort of thing. */
const NAMED_BY: Readonly<Record<string, readonly Kind[]>> = {
  [MARKERS]: ['cell', 'door', 'treasure', 'place', 'ward'],
  // With no map, a room's name stands for a hex that is tapped in it.
  rooms: ['cell', 'door', 'treasure', 'place', 'revealed'],
  sections: ['revealed', 'section'],
  triggers: ['rule'],
};
const FIGURE_KINDS: readonly Kind[] = ['who', 'figure', 'ward'];
const RESERVED = [...GROUP_NAMES, IT, HERE, 'all', 'table', 'revealed'];

/** What a rule names in place of one that is deleted, as the next rule takes over its number. */
const DELETED = 'a deleted rule';

function isFigureAt(path: Path): boolean {
  return path.length > 2 || !NAMED_BY[path[0]!];
}

function kindsFor(path: Path): readonly Kind[] {
  return isFigureAt(path) ? FIGURE_KINDS : NAMED_BY[path[0]!]!;
}

/** What rules call the thing at that path. */
export function keyAt(draft: Draft, path: Path): string | undefined {
  const index = Number(path[1]);
  if (path[0] === MARKERS) return markersOf(draft)[index]?.name;
  if (path[0] === 'triggers' && path.length === 2) return ruleNames(draft)[index];
  const key = valueAt(draft, [...path, isFigureAt(path) ? 'id' : 'name']);
  return key === undefined ? undefined : String(key);
}

/** All that a new figure, marker, room or section must not be called. */
export function takenNames(draft: Draft): string[] {
  const places = [
    ...markersOf(draft).map(({ name }) => name),
    ...namesOn(draft, 'rooms'),
    ...namesOn(draft, 'sections'),
  ];
  return [...RESERVED, ...places, ...traitsOf(draft, 'id', 'type', 'tags', 'team')];
}

function redirected(schema: Schema, draft: Draft, kinds: readonly Kind[], from: string | undefined, to: string): Draft {
  if (from === undefined) return draft;
  return mapReferences(schema, draft, ({ name, kind }) =>
    kinds.includes(kind) && fold(name) === fold(from) ? to : name,
  );
}

/** Gives a figure, a marker, a room, a section or a rule another name, there and wherever it is named. */
export function rename(schema: Schema, draft: Draft, path: Path, name: string): Draft {
  const old = keyAt(draft, path);
  const isRule = path[0] === 'triggers' && path.length === 2;
  const taken = (isRule ? ruleNames(draft) : takenNames(draft)).filter((other) => fold(other) !== fold(old ?? ''));
  const hasBoth = isFigureAt(path) && schemaAt(schema, ...path, 'name') && schemaAt(schema, ...path, 'id');
  if (!hasBoth && isAmong(name, taken))
    refuse([], `${quote(name)} already means something else here. Choose another name.`);
  if (!isFigureAt(path) && !isRule && readsAsCell(name) && placeOf(name))
    refuse([], `${quote(name)} reads as a cell. Choose another name.`);
  const key = hasBoth ? freeAmong(idFrom(name), taken, '-') : name;
  const item = recordOf(valueAt(draft, path));
  const [what, drawnAs] = isFigureAt(path)
    ? (['figure', item.name ?? item.id] as const)
    : ([path[0] === MARKERS ? 'marker' : isRule ? 'rule' : 'room', old] as const);
  let next = redirected(schema, draft, kindsFor(path), old, key);
  // The hexes of monsters with no name go by their type.
  if (drawnAs !== undefined && (item.name !== undefined || item.type === undefined))
    next = withDrawnNames(next, what, [[String(drawnAs), name]]);
  const withMarkers = (change: (marker: Marker) => [string, unknown]): Draft =>
    markersOf(next).length > 0 ? { ...next, markers: Object.fromEntries(markersOf(next).map(change)) } : next;
  if (path[0] === MARKERS) return withMarkers((one) => [one.name === old ? name : one.name, one.at]);
  if (path[0] === 'rooms')
    next = withMarkers((one) => [one.name, isAmong(String(one.at), [old ?? '']) ? name : one.at]);
  const names = hasBoth ? { id: key, name } : isFigureAt(path) ? { id: name } : { name };
  return withValue(next, path, { ...recordOf(valueAt(next, path)), ...names });
}

/** The rules in another order, or fewer, given by their old places. One with no name goes by its number, which follows it. */
export function withRules(schema: Schema, draft: Draft, order: readonly number[]): Draft {
  const next = withList(
    draft,
    ['triggers'],
    order.map((index) => listOf(draft.triggers)[index]),
  );
  const [before, after] = [ruleNames(draft), ruleNames(next)];
  const drawn = withDrawnNames(
    next,
    'rule',
    before.map((name, index) => [name, after[order.indexOf(index)]]),
  );
  return mapReferences(schema, drawn, ({ name, kind }) => {
    const index = kind === 'rule' ? ruleIndex(before, name) : -1;
    return index < 0 ? name : (after[order.indexOf(index)] ?? DELETED);
  });
}

function ruleIndex(names: readonly string[], name: string): number {
  const index = names.findIndex((other) => fold(other) === fold(name));
  return index < 0 && names[Number(name) - 1] ? Number(name) - 1 : index;
}

/** A test of whether the scenario has what a reference names. */
export const knownIn = oncePer((draft: Draft): ((reference: Pick<Reference, 'name' | 'kind'>) => boolean) => {
  const figures = [...RESERVED, ...traitsOf(draft, 'id', 'type', 'tags', 'team'), ...listOf(draft.types).map(String)];
  const [rooms, sections, doors] = [namesOn(draft, 'rooms'), namesOn(draft, 'sections'), doorsOf(draft).flat()];
  const markers = markersOf(draft).map(({ name }) => name);
  return ({ name, kind }) => {
    const [cell = ''] = cellsIn(draft, name);
    // What it lies on is not known until it is tapped in play.
    if (cell === '' && NAMED_BY[MARKERS]!.includes(kind) && isAmong(name, markers)) return true;
    const tests: Partial<Record<Kind, () => boolean>> = {
      who: () => isAmong(name, figures),
      figure: () => isAmong(name, figures),
      door: () => isAmong(cell, doors),
      treasure: () => isAmong(cell, treasureOf(draft)),
      place: () => cell !== '' || isAmong(name, rooms),
      revealed: () => isAmong(name, [...rooms, ...sections]),
      section: () => isAmong(name, sections),
      rule: () => ruleIndex(ruleNames(draft), name) >= 0,
    };
    return tests[kind]?.() ?? true;
  };
});

/** What a screen calls the part of a scenario that a path leads into. */
export function partAt(draft: Draft, [list, index]: Path): string {
  if (list === 'triggers' && typeof index === 'number') return ruleNames(draft)[index] ?? 'A rule';
  if (list === 'goal') return typeof index === 'number' ? `Goal ${index + 1}` : 'The goal';
  if (list === 'lose') return 'A way to lose';
  if (list === undefined) return 'The scenario';
  if (typeof index !== 'number') return labelOf(list);
  const item = recordOf(valueAt(draft, [list, index]));
  const kind = labelOf(list === 'locked' ? 'lock' : oneOf(String(list)));
  return (item.name ?? item.id ?? item.type) === undefined ? kind : `${kind} “${labelOfMember(item)}”`;
}

/** The parts of the scenario that name the thing at that path. */
export function dependentsOf(schema: Schema, draft: Draft, path: Path): string[] {
  const key = keyAt(draft, path);
  const naming = referencesIn(schema, draft).filter(
    ({ name, kind }) => key && kindsFor(path).includes(kind) && fold(name) === fold(key),
  );
  return [...new Set(naming.map((reference) => partAt(draft, reference.path)))];
}

export function spareIdsIn(schema: Schema, draft: Draft): Map<number, string> {
  return spareIds(
    draft,
    referencesIn(schema, draft).map(({ name }) => name),
  );
}

/**
 * Completes an edit. What named a deleted marker now names its cell, and a monster that a rule has just named gets its
 * id. The `warning` tells of whatever is left naming something that has gone.
 */
export function carried(schema: Schema, before: Draft, edited: Draft): { draft: Draft; warning?: string } {
  const kept = markersOf(edited).map(({ name }) => name);
  let draft = markersOf(before)
    .filter(({ name }) => !isAmong(name, kept))
    .reduce((next, { name, at }) => redirected(schema, next, NAMED_BY[MARKERS]!, name, String(at)), edited);
  const references = referencesIn(schema, draft);
  const named = references.filter(({ kind }) => FIGURE_KINDS.includes(kind)).map(({ name }) => name);
  for (const [index, id] of spareIdsIn(schema, before)) {
    if (named.includes(id) && !isAmong(id, traitsOf(draft, 'id')))
      draft = withValue(draft, ['monsters', index, 'id'], id);
  }
  const [knew, knows] = [knownIn(before), knownIn(draft)];
  const wasDeleted = referencesIn(schema, before).some(({ name }) => name === DELETED);
  const orphans = references.filter((one) => !knows(one) && (knew(one) || (one.name === DELETED && !wasDeleted)));
  const parts = [...new Set(orphans.map(({ path }) => partAt(draft, path)))];
  if (parts.length === 0) return { draft };
  const who = capital(list(parts.map((part) => part.replace(/^(The|A) /, (word) => word.toLowerCase()))));
  return { draft, warning: `${who} still name${parts.length > 1 ? '' : 's'} what you removed.` };
}
