import { addTo } from '../input/lists.ts';
import type { Task } from '../play/state.ts';
import type { Table } from '../play/table.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { type Branch, type Strand, strandFrom } from './branch.ts';
import type { Footing } from './footing.ts';
import type { Draw, Fork } from './ledger.ts';
import type { Parting, Restart } from './parting.ts';
import type { HealthTask } from './rules.ts';
import { isWatched } from './watching.ts';

// How a branch splits as the rules come to need what its ledgers keep.

/** Whether a figure's health must stay on the table, where the rules can read it. */
export function mustBeExact(table: Table, exact: readonly string[], id: string): boolean {
  return exact.includes(id) || isWatched(table.scenario as Scenario, table.figure(id)!);
}

/** The branches that go on from here, if the next task has to do with the ledgers. */
export function splitByLedger(phase: Parting, branch: Branch, task: Task): Branch[] | Restart | undefined {
  const { table, kept, drawn } = branch;
  const health = phase.footing.rules.health!;
  if (drawn.length > 0 && health.upsets(table, drawn)) return 'without-ledgers';
  const needed = health.needs(table, task);
  if (needed) {
    branch.exact = [...branch.exact, ...needed];
    const unknown = needed.filter((id) => kept.includes(id));
    if (unknown.length > 0) return splitByHealthOf(phase, branch, unknown);
  }
  const healthTask = health.task(table, kept);
  return healthTask && splitByTask(phase, branch, healthTask);
}

type ForksOf = (strand: Strand) => readonly Fork[];

/** A branch for each way that the ledgers fork, with the hardest of the forks that go that way. */
function fork(phase: Parting, branch: Branch, forksOf: ForksOf): [Branch, Fork][] {
  const groups = new Map<Fork['key'], Strand[]>();
  const hardest = new Map<Fork['key'], Fork>();
  for (const strand of branch.strands) {
    for (const one of forksOf(strand)) {
      addTo(groups, one.key, strandFrom(strand, one.share, one.ledger));
      if (one.value > (hardest.get(one.key)?.value ?? -1)) hardest.set(one.key, one);
    }
  }
  branch.mayMeet ||= groups.size > 1;
  const forks = [...hardest.values()];
  return phase.part(branch, [...groups.values()]).map((child, at) => [child, forks[at]!]);
}

/** Only the party's falls are free. Other forks can be as many as the draws, so they count against the runs. */
function mindRuns({ budget }: Parting, forks: readonly unknown[]): void {
  if (forks.length > 1 && !budget.fitsRuns(0)) budget.sample('runs');
}

/** Takes these figures' health out of the ledgers, and puts it on the tables. */
function splitByHealthOf(phase: Parting, branch: Branch, ids: readonly string[]): Branch[] {
  const columns = ids.map((id) => phase.footing.columnOf(id));
  branch.kept = branch.kept.filter((id) => !ids.includes(id));
  const forks = fork(phase, branch, ({ ledger }) => ledger.sortedBy(columns));
  mindRuns(phase, forks);
  return forks.map(([child, { ledger }]) => {
    for (const [at, id] of ids.entries()) child.table.figure(id)!.health = ledger.variants[0]!.totals[columns[at]!]!;
    return child;
  });
}

function drawOf(footing: Footing, table: Table, task: HealthTask, isExact: boolean): Draw {
  const { target, draws, deck, cards } = task;
  const values = draws === 0 ? [task.value(0, 0)] : [];
  for (let second = 0; second < (draws > 1 ? cards.length : 1); second++) {
    for (let first = 0; first < cards.length; first++)
      values.push(cards[first] && (draws === 1 || cards[second]) ? task.value(first, second) : 0);
  }
  return {
    draws,
    cards,
    values,
    damages: task.damage && !isExact ? values.map(task.damage) : undefined,
    kinds: task.kind && values.map(task.kind),
    unhurt: footing.hurtMatters ? table.figure(target)!.maxHealth : 0,
    healthColumn: footing.columnOf(target),
    damageColumn: footing.party.includes(target) ? footing.party.indexOf(target) : undefined,
    firstCardColumn: draws > 0 ? footing.columnOf(deck, cards.length) : 0,
  };
}

/** How a branch's ledgers take a draw of that name: listed if that fits the effort, and else sampled. */
function drawing({ footing, budget }: Parting, { strands }: Branch, draw: Draw, name: string): ForksOf {
  const ways = draw.cards.filter((count) => count > 0).length ** draw.draws;
  let added = 0;
  for (const { ledger } of strands) added += ledger.variants.length * (ways - 1);
  if (draw.draws === 0 || budget.fitsDraws(added)) {
    const key = JSON.stringify(draw);
    footing.listed += added;
    return ({ ledger }) => ledger.list(draw, key);
  }
  budget.sample('draws');
  const offsets = budget.streamFor(name);
  return ({ ledger, weight }) => ledger.sample(draw, budget.picksFor(weight, budget.samples), offsets, budget.random);
}

function splitByTask(phase: Parting, branch: Branch, task: HealthTask): Branch[] | Restart {
  const { table } = branch;
  const { target, draws, deck, cards } = task;
  if (draws > 0) {
    const drawn = branch.drawn.slice();
    drawn[deck] = (drawn[deck] ?? 0) + draws;
    // A deck that has run out is reshuffled, which no ledger can follow.
    if (drawn[deck] >= cards.reduce((sum, count) => sum + count)) return 'without-ledgers';
    branch.drawn = drawn;
  }
  const isExact = mustBeExact(table, branch.exact, target);
  const draw = drawOf(phase.footing, table, task, isExact);
  const enterHealth = ({ strands }: Branch, health: number): void => {
    for (const strand of strands) strand.ledger = strand.ledger.with(draw.healthColumn, health);
  };
  if (!branch.kept.includes(target)) {
    enterHealth(branch, table.figure(target)!.health);
    if (!isExact) branch.kept = [...branch.kept, target].sort();
  }
  const forks = fork(phase, branch, drawing(phase, branch, draw, `${target} ${branch.drawn[deck]}`));
  if (isExact || draw.damageColumn === undefined) mindRuns(phase, forks);
  return forks.map(([child, { value, health }]) => {
    const figure = child.table.figure(target)!;
    figure.health = health;
    task.settle(child.table, value);
    phase.note(child, !draw.damages);
    if (!draw.damages) enterHealth(child, figure.health);
    return child;
  });
}
