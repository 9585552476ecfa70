import { fold } from '../../../input/words.ts';
import type { HavenTable } from './state.ts';
import { typeOf } from './stats.ts';

/** A type's title, unless one of its rivals is called that too. Then it is its name. */
export function titleAmong(table: HavenTable, type: string, rivals: () => readonly string[]): string {
  const { title } = typeOf(table, type);
  if (title === undefined) return type;
  const isAlike = (other: string): boolean =>
    other !== type && [other, typeOf(table, other).title ?? other].some((called) => fold(called) === fold(title));
  return rivals().some(isAlike) ? type : title;
}

/** What a type is called at this moment, when it need only be told from those on the board. */
export function titleOf(table: HavenTable, type: string): string {
  return titleAmong(table, type, () => [...new Set(table.state.figures.flatMap((figure) => figure.type ?? []))]);
}

/** Whether a monster is called as its type is, with no number. */
export function isUnnumbered(table: HavenTable, { name, type }: { name: string; type?: string }): boolean {
  return type !== undefined && (name === type || name === typeOf(table, type).title);
}
