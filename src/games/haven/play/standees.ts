import { refuse } from '../../../input/error.ts';
import { readWord } from '../../../input/words.ts';
import { correcting, valueIn } from '../../../play/usual.ts';
import { RANKS } from '../files/ability.ts';
import { boxOf, freshId, holdersOf, standeesOf } from './arrive.ts';
import { type Entry, isMonster, monsterOf, note } from './entry.ts';
import type { Figure, HavenTable } from './state.ts';

/** Has these figures' ids follow their names, in the tasks under way too. An id from the scenario stays, as a goal may use it. */
function refreshIds(table: HavenTable, figures: readonly Figure[]): void {
  const { state, scenario } = table;
  const renamed = figures.filter(({ id }) => !scenario.monsters.some((placed) => placed.id === id));
  const before = renamed.map(({ id }) => id);
  for (const figure of renamed) figure.id = '';
  for (const figure of renamed) figure.id = freshId(table, figure.name);
  state.agenda = JSON.parse(JSON.stringify(state.agenda), (_, value) => renamed[before.indexOf(value)]?.id ?? value);
}

function renumber(table: HavenTable, figure: Figure, number: number): void {
  figure.number = number;
  if (standeesOf(table, figure.type!) > 1) figure.name = `${figure.type} ${number}`;
}

export const standee: Entry = {
  ...correcting('amount'),
  label: 'Set its number',
  help: "Corrects a monster's standee number, swapping with any that has it: standee toll-thug-2 5",
  offered: isMonster,
  run(table, command) {
    const [figure, number] = [monsterOf(table, command), command.amount!];
    const { name, type } = figure;
    const most = standeesOf(table, boxOf(table, type));
    if (number === figure.number) return;
    if (number < 1 || number > most)
      refuse([], `${type} ${number} is not in the box. Give a number from 1 to ${most}.`);
    const holder = holdersOf(table, type).find((other) => other.number === number);
    const words = holder ? `${name} and ${holder.name} swap numbers.` : `${name} now has standee ${number}.`;
    if (holder) renumber(table, holder, figure.number!);
    renumber(table, figure, number);
    refreshIds(table, holder ? [figure, holder] : [figure]);
    note(table, words);
  },
};

export const rank: Entry = {
  ...correcting('value'),
  label: 'Set its rank',
  help: "Corrects a monster's rank; it keeps the damage suffered: rank toll-thug-2 elite",
  offered: isMonster,
  offers: valueIn(RANKS),
  run(table, command) {
    table.next({ do: 'rank', figure: monsterOf(table, command).id, rank: readWord(command.value!, RANKS, 'a rank') });
  },
};
