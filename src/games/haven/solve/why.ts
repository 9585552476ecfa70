import { fellAt, type Stage } from '../../../decide/narrow.ts';
import type { Measure, Verdict } from '../../../decide/reasons.ts';
import { DOOR, distancesFrom, FAR, isOpen } from '../../../grid/board.ts';
import type { Cell } from '../../../grid/grid.ts';
import { count } from '../../../input/words.ts';
import type { Figure } from '../field.ts';
import { NO_WAY, negativesOf, pointsOf } from './cost.ts';
import { destinationStages, explainSets } from './explain.ts';
import { explainFocus, explainNoFocus } from './explain-focus.ts';
import { firstSet } from './plan.ts';
import { hexesOf, type Pursuit, type Run } from './run.ts';
import { hexes, measure, moves, nameOf, names, negatives, some } from './wording.ts';

type Finding = Omit<Verdict, 'subject' | 'chosen'>;

const MOST_SENTENCES = 6;

function finding(stage: string, rule: string, sentence: string, value?: Measure, best?: Measure): Finding {
  return { stage, rule, ...(value && best && { value, best }), sentences: [sentence] };
}

/** Tied foci and destinations each have a reason of their own; the first gives the values. */
function together([first, ...rest]: readonly Finding[]): Finding {
  const sentences = [...new Set([first!, ...rest].flatMap((one) => one.sentences))];
  return { ...first!, sentences: sentences.slice(0, MOST_SENTENCES) };
}

function fallen<Candidate>(
  stages: readonly Stage<Candidate>[],
  candidate: Candidate,
): Required<Pick<Finding, 'rule' | 'value' | 'best'>> {
  const { stage, value } = fellAt(stages, (one) => one === candidate)!;
  return { rule: stage.rule, value: measure(stage.rule, value), best: measure(stage.rule, stage.best) };
}

/** Why the figure does or does not end its move on a hex. The run must have been recorded. */
export function whyCell(run: Run, cell: Cell): Verdict {
  const { field, actor } = run.search;
  const subject = field.board.grid.name(cell);
  const reasons = run.pursuits.flatMap((pursuit) => ruledIn(run, pursuit, cell));
  if (run.pursuits.length === 0) {
    return { subject, chosen: cell === actor.cell, ...finding('focus', 'no-focus', explainNoFocus(run)) };
  }
  if (reasons.length > 0) return { subject, chosen: true, ...together(reasons) };
  const barred = whyBarred(run, cell);
  return {
    subject,
    chosen: false,
    ...(barred ?? together(run.pursuits.flatMap((pursuit) => ruledOut(run, pursuit, cell)))),
  };
}

function ruledIn({ search }: Run, { focus, plans, approaches }: Pursuit, cell: Cell): Finding[] {
  const { grid } = search.field.board;
  const spent = moves(pointsOf(search.paths.cost(cell)));
  if (approaches.length === 0) {
    const sentence = `${grid.name(cell)} is an option: no hex is better for reaching ${nameOf(focus)}, and it takes ${spent}.`;
    return plans.some((plan) => plan.cell === cell) ? [finding('destination', 'chosen', sentence)] : [];
  }
  const served = approaches
    .filter(({ steps }) => steps.includes(cell))
    .map(({ destination }) => grid.name(destination));
  const sentence = `${grid.name(cell)} is an option: no hex within this move is further on the way to ${some(served, 'or')}, to reach ${nameOf(focus)}.`;
  return served.length > 0 ? [finding('step', 'chosen', sentence)] : [];
}

function whyBarred({ search: { field, paths } }: Run, cell: Cell): Finding | undefined {
  const { board, figures, occupants } = field;
  const barred = (rule: string, what: string): Finding =>
    finding('destination', rule, `${board.grid.name(cell)} ${what}.`);
  if (!isOpen(board, cell)) return barred('wall', board.terrain[cell] === DOOR ? 'is a closed door' : 'is a wall');
  if (paths.mayEnd(cell))
    return paths.cost(cell) === NO_WAY ? barred('no-path', 'has no path to it that ends there') : undefined;
  const occupant = figures[occupants[cell]! - 1];
  return occupant ? barred('occupied', `is taken by ${nameOf(occupant)}`) : barred('obstacle', 'is an obstacle');
}

function ruledOut(run: Run, pursuit: Pursuit, cell: Cell): Finding[] {
  const { field, paths, aim, move } = run.search;
  const { focus, plans, approaches } = pursuit;
  const name = (hex: Cell): string => field.board.grid.name(hex);
  if (approaches.length === 0) return [whyNotDestination(run, pursuit, cell)];
  const cost = paths.cost(cell);
  if (pointsOf(cost) > move) {
    const isDestination = plans.some((plan) => plan.cell === cell);
    const lead = isDestination ? `${name(cell)} is where it is heading, but it is` : `${name(cell)} is`;
    const tooFar = outOfMove(run, cell, lead);
    return !isDestination && aim.hits(cell, focus) ? [tooFar, whyNotDestination(run, pursuit, cell)] : [tooFar];
  }
  const steps = approaches.map(({ destination, steps: [step], record }): Finding => {
    const { rule, value, best } = fallen(record!, cell);
    const lead = rule === 'points' ? 'gets it no nearer, and takes' : 'means';
    const sentence = `On the way to ${name(destination)}, ${name(cell)} ${lead} ${value.text}, against ${best.text} for ${name(step!)}.`;
    return finding('step', rule, sentence, value, best);
  });
  return aim.hits(cell, focus) ? [whyNotDestination(run, pursuit, cell), ...steps] : steps;
}

function outOfMove({ search: { paths, move } }: Run, cell: Cell, lead: string): Finding {
  const cost = paths.cost(cell);
  const points = pointsOf(cost);
  const way = negativesOf(cost) === 0 ? '' : ` over ${negatives(negativesOf(cost))}`;
  const sentence = `${lead} ${moves(points)} away by the safest path${way}, and it has Move ${move}.`;
  return finding('destination', 'within-move', sentence, measure('points', points), {
    value: move,
    text: `Move ${move}`,
  });
}

function whyNotDestination(run: Run, pursuit: Pursuit, cell: Cell): Finding {
  const { field, aim } = run.search;
  const { focus, plans } = pursuit;
  const here = field.board.grid.name(cell);
  const whom = `${nameOf(focus)}, the focus,`;
  if (!aim.reaches(cell, focus)) {
    const steps = distancesFrom(field.board, [cell])[focus.cell]!;
    const value = measure('proximity', steps === FAR ? NO_WAY : steps);
    const reach = aim.placings ? 'its area cannot be laid there' : `its attack reaches ${hexes(aim.range)}`;
    const best = { value: aim.range, text: aim.placings ? 'its area' : `range ${aim.range}` };
    return finding(
      'destination',
      'range',
      `From ${here}, ${whom} is ${value.text}${steps === FAR ? '' : ' away'}, and ${reach}.`,
      value,
      best,
    );
  }
  if (!aim.sees(cell, focus)) {
    const between = field.rules.sight === 'corners' ? 'between their corners ' : '';
    const sentence = `From ${here}, ${whom} is out of sight: every line ${between}touches a wall.`;
    return finding(
      'destination',
      'sight',
      sentence,
      { value: 0, text: 'out of sight' },
      { value: 1, text: 'in sight' },
    );
  }
  const { rule, value, best } = fallen(destinationStages(pursuit), cell);
  if (rule === 'within-move') return outOfMove(run, cell, `${here} is`);
  const winners = some(
    hexesOf(plans).map((hex) => field.board.grid.name(hex)),
    'or',
  );
  const sentence = `To reach ${nameOf(focus)}, ${here} means ${value.text}, against ${best.text} for ${winners}.`;
  const sets = rule === 'best-set' ? explainSets(pursuit, (plan) => plan.cell === cell) : [];
  return { stage: 'destination', rule, value, best, sentences: [sentence, ...sets] };
}

/** Why a figure is or is not the focus, and a target. The run must have been recorded. */
export function whyFigure(run: Run, figure: Figure): Verdict {
  const { actor, aim } = run.search;
  const subject = figure.id;
  const who = nameOf(figure);
  const out = (rule: string, sentence: string): Verdict => ({
    subject,
    chosen: false,
    ...finding('focus', rule, sentence),
  });
  if (figure === actor) return out('self', `${who} is the figure that acts.`);
  if (figure.side === actor.side) return out('ally', `${who} is on the same side as ${nameOf(actor)}.`);
  if (!aim.enemies.includes(figure)) return out('invisible', `${who} is invisible, so is never a focus or a target.`);
  if (run.pursuits.length === 0) return out('no-focus', explainNoFocus(run));
  const foci = run.pursuits.map(({ focus }) => focus);
  if (foci.includes(figure)) {
    const deciding = run.focusRecord!.findLast(({ dropped }) => dropped.length > 0);
    const rival = deciding?.dropped.toSorted(
      (one, other) => Math.abs(one.value - deciding.best) - Math.abs(other.value - deciding.best),
    )[0];
    const values = deciding &&
      rival && { value: measure(deciding.rule, deciding.best), best: measure(deciding.rule, rival.value) };
    return {
      subject,
      chosen: true,
      stage: 'focus',
      rule: deciding?.rule ?? 'path',
      ...values,
      sentences: explainFocus(run),
    };
  }
  const plans = run.attacks ? run.pursuits.flatMap((one) => (one.approaches.length === 0 ? one.plans : [])) : [];
  const chosen = plans.some(({ sure, pool }) => sure.includes(figure) || pool.includes(figure));
  if (run.focusKept) return { ...out('focus-kept', `${names(foci)} is still the focus.`), chosen };
  const { rule, value, best } = fallen(run.focusRecord!, figure);
  const sentences = [
    rule === 'summon'
      ? `${who} is not the focus: a summon comes just before its owner.`
      : `${who} is not the focus: ${value.text}, against ${best.text} for ${names(foci)}.`,
  ];
  const [plan] = plans;
  if (chosen) sentences.push(`${who} can be hit as well, so is a further target.`);
  else if (plan && (aim.placings || aim.singles > 1)) {
    const from = run.search.field.board.grid.name(plan.cell);
    sentences.push(
      aim.hits(plan.cell, figure)
        ? `From ${from} it takes ${count(firstSet(plan).length, 'target')}, and ${names(firstSet(plan))} come first.`
        : `From ${from}, ${who} is out of ${aim.reaches(plan.cell, figure) ? 'sight' : 'range'}.`,
    );
  }
  return { subject, chosen, stage: 'focus', rule, value, best, sentences };
}
