import { wordCondition } from '../../../decide/chart-draw.ts';
import { fellAt, type Stage } from '../../../decide/narrow.ts';
import type { Verdict } from '../../../decide/reasons.ts';
import { FAR, isOpen, OBSTACLE } from '../../../grid/board.ts';
import type { Cell } from '../../../grid/grid.ts';
import { count, list } from '../../../input/words.ts';
import { vocabulary } from '../charts.ts';
import type { Figure } from '../field.ts';
import type { Activation, Trace } from './activate.ts';
import { measure, RULES } from './explain.ts';

type Ruling = Omit<Verdict, 'subject' | 'chosen' | 'stage'>;

function plain(rule: string, sentence: string): Ruling {
  return { rule, sentences: [sentence] };
}

function fallen<Candidate>(
  stages: readonly Stage<Candidate>[],
  candidate: Candidate,
  name: (candidate: Candidate) => string,
): Ruling | undefined {
  const fall = fellAt(stages, (other) => other === candidate);
  if (!fall) return undefined;
  const { rule, kept } = fall.stage;
  const [value, best] = [measure(rule, fall.value), measure(rule, fall.stage.best)];
  const rival = name(stages.at(-1)!.kept[0] ?? kept[0]!);
  const sentence = `${name(candidate)} is ruled out by "${RULES[rule]!.phrase}": ${value.text}, against ${rival} (${best.text}).`;
  return { rule, value, best, sentences: [sentence] };
}

/** The last rule that set the chosen apart from the rest. */
function won(stages: readonly Stage<unknown>[], opening: string): Ruling {
  const stage = stages.findLast(({ dropped }) => dropped.length > 0);
  if (!stage) return plain('only-choice', `${opening}, and no rule puts another before it.`);
  const best = measure(stage.rule, stage.best);
  return {
    rule: stage.rule,
    value: best,
    best,
    sentences: [`${opening}, by "${RULES[stage.rule]!.phrase}": ${best.text}.`],
  };
}

function unreachable({ look }: Activation, cell: Cell, name: string): Ruling | undefined {
  const { field, figure, walk } = look;
  const { board } = field.squares;
  if (cell === figure.cell) return undefined;
  if (!isOpen(board, cell)) return plain('wall', `${name} is a wall.`);
  if (board.terrain[cell] === OBSTACLE)
    return plain('furniture', `${name} holds furniture, on which nobody can stand.`);
  const occupant = field.figures.find((other) => other.cell === cell);
  if (occupant) return plain('occupied', `${occupant.name} stands on ${name}.`);
  const steps = walk.steps[cell]!;
  if (steps <= figure.move) return undefined;
  const best = { value: figure.move, text: `a move of ${figure.move}` };
  const value = steps === FAR ? { value: null, text: 'no path' } : { value: steps, text: count(steps, 'step') };
  const sentence =
    steps === FAR
      ? `No path leads to ${name}: walls, closed doors, figures, furniture or front arcs bar every way.`
      : `${name} is ${value.text} away, and ${figure.name} has ${best.text}.`;
  return { rule: 'out-of-reach', value, best, sentences: [sentence] };
}

export function whyCell(activation: Activation, trace: Trace, cell: Cell): Verdict {
  const { look, plans, situation } = activation;
  const name = (square: Cell): string => look.field.squares.board.grid.name(square);
  const chosen = plans.some((plan) => plan.cell === cell);
  const moves = trace.moves.filter((move) => move.chosen.length > 0);
  const stays = plain(
    'stays',
    `${look.figure.name} stays on ${name(look.figure.cell)}: its chart gives it no move here (${situation}).`,
  );
  if (plans[0]!.door) {
    const sentence = `${look.figure.name} makes for a door, and ${name(cell)} is ${chosen ? '' : 'not '}its nearest square to it.`;
    const ruling = unreachable(activation, cell, name(cell)) ?? plain('door', sentence);
    return { subject: name(cell), chosen, stage: 'square', ...ruling };
  }
  const winner = moves.find((move) => move.chosen.includes(cell));
  const ruling = chosen
    ? winner &&
      won(winner.stages, `${name(cell)} is where ${look.figure.name} ${plans.length > 1 ? 'may end' : 'ends'}`)
    : (unreachable(activation, cell, name(cell)) ??
      moves.map(({ stages }) => fallen(stages, cell, name)).find(Boolean));
  return { subject: name(cell), chosen, stage: 'square', ...(ruling ?? stays) };
}

function passedOver({ look }: Activation, trace: Trace, other: Figure): Ruling & { stage: string } {
  const { figure } = look;
  if (other.side === figure.side) {
    const sentence =
      other === figure ? `It is ${figure.name}'s own turn.` : `${other.name} is on ${figure.name}'s side.`;
    return { stage: 'target', ...plain('not-an-enemy', sentence) };
  }
  if (look.distance(other) === FAR) {
    return { stage: 'target', ...plain('walled-off', `Walls or closed doors part ${other.name} from ${figure.name}.`) };
  }
  const fall = trace.targets.map(({ stages }) => fallen(stages, other, ({ name }) => name)).find(Boolean);
  if (fall) return { stage: 'target', ...fall };
  const taken = trace.rows.find(({ heroes }) => !heroes.includes(other));
  if (!taken)
    return { stage: 'situation', ...plain('no-row', `No row of its chart gives ${figure.name} anything to do.`) };
  const holders = list(taken.heroes.map(({ name }) => name));
  const sentence = `The row taken asks that ${wordCondition(taken.row, vocabulary)}. That holds for ${holders}, and not for ${other.name}.`;
  return { stage: 'situation', ...plain(taken.row.name ?? taken.id, sentence) };
}

export function whyFigure(activation: Activation, trace: Trace, other: Figure): Verdict {
  const pick = trace.targets.find(({ chosen }) => chosen.includes(other));
  if (!pick) return { subject: other.id, chosen: false, ...passedOver(activation, trace, other) };
  const opening = `${other.name} ${pick.chosen.length > 1 ? 'ties to be' : 'is'} the target`;
  return { subject: other.id, chosen: true, stage: 'target', ...won(pick.stages, opening) };
}
