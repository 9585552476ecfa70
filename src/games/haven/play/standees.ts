import { refuse } from '../../../input/error.ts';
import { readWord } from '../../../input/words.ts';
import { note } from '../../../scenario/entry.ts';
import { freshId, goneAs } from '../../../scenario/figures.ts';
import { correcting, valueIn } from '../../../scenario/offers.ts';
import { everyListed } from '../../../scenario/scenario.ts';
import { RANKS } from '../schema/ability.ts';
import { boxOf, freeStandees, holdersOf, standeeName, standeesOf } from './arrive.ts';
import { type Entry, forMonsters, monsterNamed } from './entry.ts';
import { dropsCoin } from './harm.ts';
import { clearRound } from './round.ts';
import type { Figure, HavenTable } from './state.ts';
import { isUnnumbered } from './titles.ts';

/** Gives these figures new ids that follow their names, in the tasks under way too. An id from the scenario stays, as a goal may use it. */
function refreshIds(table: HavenTable, figures: readonly Figure[]): void {
  const { state, scenario } = table;
  const renamed = figures.filter(
    ({ id, named }) => !named && !everyListed(scenario).some((placed) => placed.id === id),
  );
  const before = renamed.map(({ id }) => id);
  for (const figure of renamed) {
    const id = freshId(table, figure.name);
    if (state.turn === figure.id) state.turn = id;
    for (const hit of state.hits) if (hit.figure === figure.id) hit.figure = id;
    // Its old id is retired, as that of a figure taken off.
    state.gone.push(goneAs(figure, 'removed'));
    figure.id = id;
  }
  state.agenda = JSON.parse(JSON.stringify(state.agenda), (_, value) => renamed[before.indexOf(value)]?.id ?? value);
}

function renumber(table: HavenTable, figure: Figure, number: number): void {
  const type = figure.type!;
  const isNumbered = isUnnumbered(table, figure) || figure.name === standeeName(table, type, figure.number!);
  figure.number = number;
  if (isNumbered && standeesOf(table, type) > 1) figure.name = standeeName(table, type, number);
}

/** Its coin goes back to the supply. If its standee has been used again since, it takes another. */
export function putBack(table: HavenTable, figure: Figure, from: string, fell: boolean): void {
  const { state } = table;
  if (figure.type !== undefined) {
    const free = freeStandees(table, figure.type);
    if (free.length === 0) refuse([], `Every ${figure.type} standee is in use. Remove one first.`);
    if (!free.includes(figure.number!)) renumber(table, figure, free[0]!);
  }
  if (fell && dropsCoin(table, figure) && state.coins.includes(from))
    state.coins.splice(state.coins.lastIndexOf(from), 1);
  const wentIn = state.gone.findLast(({ id }) => id === figure.id)?.was?.round;
  figure.late = undefined;
  if (wentIn === state.round) return;
  clearRound(figure);
  figure.expiring = undefined;
}

export const standee: Entry = {
  ...correcting('amount'),
  label: 'Set its number',
  help: "Corrects a monster's standee number, swapping with any that has it: standee toll-thug-2 5",
  offered: forMonsters,
  run(table, command) {
    const [figure, number] = [monsterNamed(table, command), command.amount!];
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
  offered: forMonsters,
  offers: valueIn(RANKS),
  run(table, command) {
    table.next({
      do: 'rank',
      figure: monsterNamed(table, command).id,
      rank: readWord(command.value!, RANKS, 'a rank'),
    });
  },
};
