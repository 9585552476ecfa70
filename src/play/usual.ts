import { FACINGS } from '../grid/grid.ts';
import type { Command, CommandRule, Kit, Part } from './rules.ts';
import type { Table } from './table.ts';

/** The figure that a command names. */
export function subject<K extends Kit>(table: Table<K>, { figure }: Command): K['state']['figures'][number] {
  return table.figure(figure!)!;
}

/** Offers a command for any figure on the board. */
export function forAny(table: Pick<Table, 'figure'>, id: string | undefined): boolean {
  return id !== undefined && table.figure(id) !== undefined;
}

/** Offers a command for the figures that pass a test. */
export function forFigures<K extends Kit>(
  test: (figure: K['state']['figures'][number], table: Table<K>) => boolean,
): NonNullable<CommandRule<K>['offered']> {
  return (table, id) => forAny(table, id) && test(table.figure(id!)!, table);
}

/** Offers a command when no figure is chosen. */
export function forTable(_: unknown, id: string | undefined): boolean {
  return id === undefined;
}

/** Offers these words as a command's value. */
export function valueIn(words: readonly string[]): (table: unknown, part: Part) => readonly string[] | undefined {
  return (_, part) => (part === 'value' ? words : undefined);
}

/** A correction to one figure, with the parts that follow its name. */
export function correcting(...parts: Part[]): { takes: Part[]; correction: true; offered: typeof forAny } {
  return { takes: ['figure', ...parts], correction: true, offered: forAny };
}

/**
 * The commands that games have in common, under these names and with these parts, so that one screen serves them all.
 * A game adds the help and the effect, and may use its own label or offer one less often.
 */
export const USUAL = {
  move: { label: 'Move', takes: ['figure', 'cell'], mayTake: ['value'], offered: forAny },
  face: { label: 'Face', takes: ['figure', 'value'], offered: forAny, offers: valueIn(FACINGS) },
  attack: { label: 'Attack', takes: ['figure', 'target'], mayTake: ['amount'], offered: forAny },
  damage: { label: 'Damage', takes: ['figure', 'amount'], offered: forAny },
  heal: { label: 'Heal', takes: ['figure', 'amount'], offered: forAny },
  place: { label: 'Place', ...correcting('cell') },
  health: { label: 'Set health', ...correcting('amount') },
  remove: { label: 'Remove', ...correcting() },
  add: { label: 'Add a figure', takes: ['value', 'cell'], correction: true, offered: forTable },
} as const;
