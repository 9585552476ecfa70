import { GAMES, type GameName } from '../../games/names.ts';
import { placeOf, type Shape } from '../../grid/grid.ts';
import { rowsOf } from '../../grid/map.ts';
import type { Path } from '../../input/error.ts';
import { isRecord } from '../../input/tidy.ts';
import { nameOf, type Place } from '../../view/geometry.ts';
import { formOf, listOf, recordOf, type Schema, shapeOf, withKey } from '../form/shape.ts';

/** A position or a scenario as plain data. Any part may be missing or wrong. */
export type Draft = Readonly<Record<string, unknown>>;

/** An item of one of the draft's lists, such as a figure or a spawn. */
export interface Selection {
  readonly list: string;
  readonly index: number;
}

export interface Thing extends Selection {
  readonly item: Draft;
  readonly at: string;
}

export function valueAt(data: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return data;
  return valueAt(typeof key === 'number' ? listOf(data)[key] : recordOf(data)[key], rest);
}

export function listAt(data: unknown, path: Path): readonly unknown[] {
  return listOf(valueAt(data, path) ?? []);
}

/** A copy with one value set or, for `undefined`, left out. */
export function withValue<Data>(data: Data, [key, ...rest]: Path, value: unknown): Data {
  if (key === undefined) return value as Data;
  const inner = withValue(valueAt(data, [key]), rest, value);
  if (typeof key === 'string') return withKey(data, key, inner) as Data;
  return listOf(data).toSpliced(key, 1, ...(inner === undefined ? [] : [inner])) as Data;
}

/** An empty list is left out of the file. */
export function withList(draft: Draft, path: Path, items: readonly unknown[]): Draft {
  return withValue(draft, path, items.length > 0 ? items : undefined);
}

export function gridOf({ game }: Draft): Shape {
  return Object.hasOwn(GAMES, String(game)) ? GAMES[game as GameName].shape : 'hex';
}

/** The map's rows, all of one length. */
export function mapOf(draft: Draft): string[] {
  const rows = rowsOf(listAt(draft, ['board', 'map']).map(String));
  const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return rows.map((row) => row.toLowerCase().padEnd(columns, '#'));
}

const STANDING = ['figures', 'heroes', 'monsters'];

export function isFigure({ list }: Pick<Selection, 'list'>): boolean {
  return STANDING.includes(list);
}

/** Whatever the draft lists with an `at`, figures first. */
export function thingsOf(draft: Draft): Thing[] {
  return [...new Set([...STANDING, ...Object.keys(draft)])].flatMap((list) =>
    (Array.isArray(draft[list]) ? (draft[list] as unknown[]) : []).flatMap((item, index) =>
      isRecord(item) && typeof item.at === 'string' && placeOf(item.at) ? [{ list, index, item, at: item.at }] : [],
    ),
  );
}

/** Rewrites the name of every cell that the schema knows of, and those among a goal's places. */
export function renamed(schema: Schema, draft: Draft, move: (place: Place) => Place): Draft {
  const rename = (name: unknown): unknown => {
    const place = typeof name === 'string' && placeOf(name);
    return place ? nameOf(move(place)) : name;
  };
  const walk = (part: Schema | undefined, value: unknown): unknown => {
    const shape = part && shapeOf(part);
    if (shape?.kind === 'cell') return rename(value);
    if (shape?.kind === 'union') return walk(formOf(shape.forms, value), value);
    if (shape?.kind === 'list')
      return Array.isArray(value) ? value.map((one) => walk(shape.item, one)) : walk(shape.item, value);
    if (shape?.kind === 'tuple' && Array.isArray(value)) return value.map((one, at) => walk(shape.items[at], one));
    if ((shape?.kind !== 'object' && shape?.kind !== 'record') || !isRecord(value)) return value;
    const inner = (key: string): Schema | undefined => (shape.kind === 'object' ? shape.fields.get(key) : shape.item);
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, walk(inner(key), one)]));
  };
  const rooms = listAt(draft, ['rooms']).map((room) => recordOf(room).name);
  const renamePlace = (name: unknown): unknown =>
    !rooms.includes(name) && /^[a-z]{1,2}\d+$/i.test(String(name)) ? rename(name) : name;
  return ['reach', 'escape'].reduce((next, key) => {
    const places = listAt(next, ['goal', key]);
    return places.length > 0 ? withValue(next, ['goal', key], places.map(renamePlace)) : next;
  }, walk(schema, draft) as Draft);
}
