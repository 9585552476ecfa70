import * as z from 'zod';
import { findFigure } from '../grid/figures.ts';
import { refuse } from '../input/error.ts';
import { validate } from '../input/validate.ts';
import { quote, readWord } from '../input/words.ts';
import type { Command, CommandRule, Kit, Rules } from './rules.ts';
import type { Table } from './table.ts';

const LARGEST_AMOUNT = 9999;

const commandSchema = z.strictObject({
  do: z.string(),
  figure: z.string().optional(),
  target: z.string().optional(),
  cell: z.string().optional(),
  amount: z.int().min(0).max(LARGEST_AMOUNT).optional(),
  value: z.string().max(2000).optional(),
});

export function commandRule<K extends Kit>(rules: Rules<K>, name: string): CommandRule<K> {
  return rules.commands[readWord(name, Object.keys(rules.commands), 'a command')]!;
}

export function runCommand<K extends Kit>(table: Table<K>, typed: Command): void {
  const command = validate(commandSchema, typed);
  const rule = commandRule(table.rules, command.do);
  const missing = rule.takes.find((part) => command[part] === undefined);
  if (missing) refuse([], `${quote(command.do)} needs its ${missing}. ${rule.help}`);
  for (const part of ['figure', 'target'] as const) {
    if (command[part] !== undefined) command[part] = findFigure(table.state.figures, command[part], []).id;
  }
  // The waiting task may now ask something else, so it starts afresh.
  table.state.answers = [];
  rule.run(table, command);
}
