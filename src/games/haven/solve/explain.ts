import type { Stage } from '../../../decide/narrow.ts';
import { comparisonsOf, type Decision, type Explanation } from '../../../decide/reasons.ts';
import type { Cell } from '../../../grid/grid.ts';
import { count } from '../../../input/words.ts';
import type { Figure } from '../field.ts';
import { negativesOf, pointsOf } from './cost.ts';
import { explainFocus } from './explain-focus.ts';
import { firstSet, isSameSets, type Plan, sizeOf } from './plan.ts';
import { type Approach, hexesOf, type Pursuit, type Run } from './run.ts';
import { isOrAre, measure, moves, nameOf, names, negatives, some } from './wording.ts';

/** Words the stages that a run recorded. It decides nothing. */
export function explain(run: Run): Explanation {
  const { grid } = run.search.field.board;
  const name = (cell: Cell): string => grid.name(cell);
  const foci = run.pursuits.map(({ focus }) => focus.id);
  const decisions: Decision[] = [
    {
      stage: 'focus',
      title: 'Focus',
      chosen: foci,
      comparisons: comparisonsOf(run.focusRecord!, ({ id }: Figure) => id, measure),
      sentences: explainFocus(run),
    },
    ...run.pursuits.map((pursuit) => ({
      stage: 'destination',
      title: foci.length > 1 ? `Destination, for ${nameOf(pursuit.focus)}` : 'Destination',
      chosen: hexesOf(pursuit.plans).map(name),
      comparisons: comparisonsOf(destinationStages(pursuit), name, measure),
      sentences: explainDestination(run, pursuit),
    })),
    ...[...new Set(run.pursuits.flatMap(({ approaches }) => approaches))].map((approach) => ({
      stage: 'step',
      title: `Step toward ${name(approach.destination)}`,
      chosen: approach.steps.map(name).sort(),
      comparisons: comparisonsOf(approach.record!, name, measure),
      sentences: explainStep(run, approach),
    })),
  ];
  return { decisions, sentences: decisions.flatMap(({ sentences }) => sentences) };
}

/** A pursuit's stages by hex: a hex falls with the last of its plans. */
export function destinationStages({ record }: Pursuit): Stage<Cell>[] {
  const byHex = record!.plans.map(({ rule, best, kept, dropped }): Stage<Cell> => {
    const left = new Set(kept.map(({ cell }) => cell));
    const fallen = new Map<Cell, number>();
    for (const { candidate, value } of dropped) {
      if (!left.has(candidate.cell)) fallen.set(candidate.cell, Math.min(value, fallen.get(candidate.cell) ?? value));
    }
    return { rule, best, kept: [...left], dropped: [...fallen].map(([candidate, value]) => ({ candidate, value })) };
  });
  return [...record!.hexes, ...byHex];
}

/** Why the older order took these targets before others, if it had to choose. */
export function explainSets({ record, plans }: Pursuit, rival?: (plan: Plan) => boolean): string[] {
  const chosen = firstSet(plans[0]!);
  const isOther = (plan: Plan): boolean =>
    (rival?.(plan) ?? true) && firstSet(plan).some((one) => !chosen.includes(one));
  for (const { rule, best, dropped } of record!.sets.toReversed()) {
    const loser = dropped.find(({ candidate }) => isOther(candidate));
    if (!loser) continue;
    const reason =
      rule === 'set-points'
        ? `it can hit them sooner, in ${moves(best)} against ${loser.value}`
        : 'they come first by the rules of focus';
    return [`It prefers ${names(chosen)} to ${names(firstSet(loser.candidate))}, as ${reason}.`];
  }
  return [];
}

function explainDestination({ search, attacks }: Run, pursuit: Pursuit): string[] {
  const { actor, paths, field, move } = search;
  const { focus, plans, approaches } = pursuit;
  const sentences = destinationStages(pursuit).flatMap(({ rule, best, dropped }): string[] => {
    const [rival] = dropped;
    if (!rival) return [];
    const cheaper = dropped.find(
      ({ candidate }) => pointsOf(paths.cost(candidate)) <= pointsOf(paths.cost(plans[0]!.cell)),
    );
    // A rule is worth a sentence when it passed over a hex that is no farther.
    if (!cheaper) return [];
    const other = field.board.grid.name(cheaper.candidate);
    if (rule === 'negative-hexes') return [`It passes over ${other}, whose path has ${negatives(cheaper.value)}.`];
    if (rule === 'focus-disadvantage') return [`Next to ${nameOf(focus)}, as on ${other}, it would have disadvantage.`];
    if (rule === 'targets')
      return [`From ${other} it would hit ${count(cheaper.value, 'target')}, and from elsewhere ${best}.`];
    if (rule === 'disadvantage')
      return [`On ${other} it would have ${measure(rule, cheaper.value).text}, and elsewhere ${best || 'none'}.`];
    return [];
  });
  sentences.push(...explainSets(pursuit));

  const cells = hexesOf(plans);
  const where = cells.map((cell) => field.board.grid.name(cell));
  const cost = paths.cost(cells[0]!);
  const over = negativesOf(cost) > 0 ? ` over ${negatives(negativesOf(cost))}, as no path has fewer` : '';
  const purpose = attacks ? `to attack ${nameOf(focus)} from` : `in reach of ${nameOf(focus)}`;
  if (cells[0] === actor.cell) {
    sentences.push(move === 0 ? 'It does not move.' : `It is already on the best hex ${purpose}, so it stays.`);
  } else {
    const best = `the best ${where.length > 1 ? 'hexes' : 'hex'} ${purpose}`;
    sentences.push(`${some(where)} ${isOrAre(where)} ${best}, ${moves(pointsOf(cost))} away${over}.`);
  }
  if (approaches.length > 0)
    sentences.push(`${move === 0 ? 'It cannot move' : `It has Move ${move}`}, so it does not attack.`);
  if (where.length > 1 && move > 0) sentences.push('The players choose which.');
  return attacks && approaches.length === 0 ? [...sentences, ...explainTargets(pursuit)] : sentences;
}

function explainTargets({ focus, plans }: Pursuit): string[] {
  const [plan] = plans;
  if (!plans.every((other) => isSameSets(plan!, other))) {
    return [`It can hit ${count(sizeOf(plan!), 'target')} in more than one way, and the players choose.`];
  }
  const others = plan!.sure.filter((enemy) => enemy !== focus);
  return [
    ...(others.length > 0 ? [`It hits ${names(others)} as well.`] : []),
    ...(plan!.picks > 0 ? [`The players choose ${plan!.picks} more of ${names(plan!.pool)}.`] : []),
  ];
}

function explainStep({ search }: Run, { destination, steps, record }: Approach): string[] {
  const { field, actor, move } = search;
  if (move === 0) return [];
  const goal = field.board.grid.name(destination);
  if (steps[0] === actor.cell)
    return [`No hex that it can end on brings it nearer to ${goal} without more harm, so it stays.`];
  const ends = steps.map((cell) => field.board.grid.name(cell)).sort();
  const left = record!.find(({ rule }) => rule === 'points-left');
  const choice = ends.length > 1 ? '; the players choose' : '';
  return [
    `Toward ${goal} it gets as far as ${some(ends, 'or')}${left ? `, with ${measure(left.rule, left.best).text}` : ''}${choice}.`,
  ];
}
