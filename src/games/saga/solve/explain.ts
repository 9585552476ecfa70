import { wordCondition } from '../../../decide/chart-draw.ts';
import type { Stage } from '../../../decide/narrow.ts';
import { comparisonsOf, type Decision, type Explanation, type Measure } from '../../../decide/reasons.ts';
import { FAR } from '../../../grid/board.ts';
import { FACINGS } from '../../../grid/grid.ts';
import { capital, list, title } from '../../../input/words.ts';
import { type Behaviour, vocabulary } from '../charts.ts';
import type { Field, Figure } from '../field.ts';
import { type Source, TURN_SETTINGS } from '../settings.ts';
import { wordShot } from '../stats.ts';
import { ACTIONS } from './actions.ts';
import { type Activation, activate, newTrace, type Pick, type Trace } from './activate.ts';
import { FACING, NEEDS, SQUARES, TARGETS } from './criteria.ts';
import { NO_PATH, Outlook } from './outlook.ts';
import { Recall } from './recall.ts';

export const RULES = { ...TARGETS, ...SQUARES, ...NEEDS, ...FACING };
const WHOSE: Readonly<Record<Source, string>> = { 2015: "the 2015 edition's rules", ours: 'our own rules' };
const MOST_NAMED = 4;
const MOST_FACINGS = 24;

export function measure(rule: string, value: number): Measure {
  const plain = value % NO_PATH;
  return { value: plain >= FAR ? null : plain, text: RULES[rule]!.say(value) };
}

function some(names: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  if (names.length <= MOST_NAMED) return list(names, joiner);
  return list([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`], joiner);
}

/** How a kind of candidate goes by id in the data and by name in sentences. */
interface Naming<Candidate> {
  id(candidate: Candidate): string;
  name(candidate: Candidate): string;
}

function wordStage<Candidate>({ rule, best, kept, dropped }: Stage<Candidate>, { name }: Naming<Candidate>): string {
  const { phrase, say, most } = RULES[rule]!;
  const next = dropped.map(({ value }) => value).reduce((one, other) => (most ? Math.max : Math.min)(one, other));
  const beaten = dropped.filter(({ value }) => value === next).map(({ candidate }) => name(candidate));
  return `${capital(phrase)}: ${some(kept.map(name))} (${say(best)}), before ${some(beaten)} (${say(next)}).`;
}

function decide<Candidate>(
  stage: string,
  heading: string,
  { stages, chosen }: Pick<Candidate>,
  naming: Naming<Candidate>,
  ending: string,
): Decision {
  const comparisons = comparisonsOf(stages, naming.id, measure);
  const told = stages.filter(({ rule, dropped }) => dropped.length > 0 && !Object.hasOwn(NEEDS, rule));
  const sentences = [...told.map((step) => wordStage(step, naming)), ending];
  return { stage, title: heading, chosen: chosen.map(naming.id), comparisons, sentences };
}

function note(stage: string, heading: string, chosen: readonly string[], sentences: readonly string[]): Decision[] {
  return sentences.length === 0 ? [] : [{ stage, title: heading, chosen, comparisons: [], sentences }];
}

function tie(chosen: readonly unknown[]): string {
  return chosen.length > 1 ? ': the players choose' : '';
}

function situationDecision({ look: { figure }, situation, plans }: Activation, trace: Trace): Decision[] {
  const rows = trace.rows.map(({ id, row, heroes }) => {
    const condition = wordCondition(row, vocabulary);
    const called = `The row "${row.name ?? id}"`;
    const whom = some(heroes.map(({ name }) => name));
    return condition ? `${called} applies: ${condition} (${whom}).` : `${called} is the next that applies.`;
  });
  const { target, door } = plans[0]!;
  const errand = door ? 'makes for the door on the shortest way to a hero' : 'stays as it is';
  const idle = target ? [] : [`It finds no target, so it ${errand}.`];
  const sentences = [`${figure.name} is ${title(figure.behaviour)}.`, ...new Set(rows), ...idle];
  return note('situation', 'Situation', [situation], sentences);
}

function squareDecisions({ look }: Activation, trace: Trace): Decision[] {
  const { grid } = look.field.squares.board;
  const name = (cell: number): string => grid.name(cell);
  return trace.moves.flatMap((move) => {
    const { needs, attack } = ACTIONS[move.word]!;
    const heading = `Square, for ${move.target.name}`;
    if (move.chosen.length === 0) {
      if (attack === 'shoot' && look.figure.shots.length === 0) return [];
      const lack = attack ? `lets it ${attack} ${move.target.name}` : `is ${NEEDS[needs!]!.phrase}`;
      return note('square', heading, [], [`No square in reach ${lack}.`]);
    }
    const stays = move.chosen.length === 1 && move.chosen[0] === look.figure.cell;
    const where = `${stays ? 'stays on' : 'moves to'} ${some(move.chosen.map(name), 'or')}`;
    const ending = `It ${where}${attack ? ` to ${attack} ${move.target.name}` : ''}${tie(move.chosen)}.`;
    return decide('square', heading, move, { id: name, name }, ending);
  });
}

function shotDecision({ look, plans }: Activation): Decision[] {
  const shots = [...new Set(plans.flatMap(({ attack }) => attack?.shot ?? []))];
  const strongest = look.figure.shots.length > 1 ? ', the strongest shot that reaches' : '';
  const sentences = shots.length === 0 ? [] : [`It shoots with its ${list(shots.map(wordShot), 'or')}${strongest}.`];
  return note(
    'shot',
    'Shot',
    shots.map(({ name }) => name),
    sentences,
  );
}

/** One sentence serves all the squares on which it faces the same way. */
function facingDecisions({ look }: Activation, trace: Trace): Decision[] {
  const name = (direction: number): string => FACINGS[direction]!;
  const squareOf = ({ cell }: { cell: number }): string => look.field.squares.board.grid.name(cell);
  const picks = trace.facings.slice(0, MOST_FACINGS);
  return picks.map((pick) => {
    const alike = picks.filter(({ chosen }) => chosen.join() === pick.chosen.join());
    const opening =
      alike.length === trace.facings.length ? 'It' : `On ${some([...new Set(alike.map(squareOf))], 'or')} it`;
    const reason =
      alike.length > 1 ? '' : ` (${RULES[pick.stages.findLast(({ dropped }) => dropped.length > 0)!.rule]!.phrase})`;
    const ending = `${opening} faces ${list(pick.chosen.map(name), 'or')}${reason}${tie(pick.chosen)}.`;
    const decision = decide('facing', `Facing, on ${squareOf(pick)}`, pick, { id: name, name }, ending);
    return { ...decision, sentences: alike[0] === pick ? [ending] : [] };
  });
}

function outcomeOf({ plans }: Activation): string {
  const outcomes = plans.map(
    ({ cell, direction, target, attack, door }) => `${cell} ${direction} ${attack && target?.id} ${door?.between}`,
  );
  return [...new Set(outcomes)].sort().join();
}

/** A setting decided the outcome when the turn read it, and comes out otherwise under another value. */
function settingsDecision(activation: Activation, charts: readonly Behaviour[], recall: Recall): Decision[] {
  const { field, figure } = activation.look;
  const outcome = outcomeOf(activation);
  const deciding = (Object.keys(TURN_SETTINGS) as (keyof typeof TURN_SETTINGS)[]).filter((name) => {
    if (!recall.read.has(name)) return false;
    const other = TURN_SETTINGS[name].values.find((value) => value !== field.settings[name]);
    const { settings, parts } = recall.changing(name, other);
    return outcomeOf(activate(new Outlook({ ...field, settings }, figure, parts), charts)) !== outcome;
  });
  const sentences = Object.entries(WHOSE).flatMap(([source, whose]) => {
    const names = deciding.filter((name) => TURN_SETTINGS[name].source === source);
    const topics = list(names.map((name) => TURN_SETTINGS[name].topic));
    const cited = `${names.length > 1 ? 'settings' : 'setting'} ${names.join(', ')}`;
    return names.length === 0 ? [] : `This turns on ${whose} for ${topics} (${cited}).`;
  });
  return note('settings', 'Whose rules', deciding, sentences);
}

const STAT_READ_BY: Readonly<Record<string, string>> = {
  'least-health': 'health',
  'most-health': 'health',
  'least-combat': 'combat',
  'most-combat': 'combat',
  'least-armour': 'armour',
  'out-of-range': 'move',
};

/** Says so when the turn read a value that the file left out. */
function assumedDecision(
  { look }: Activation,
  trace: Trace,
  assumed: ReadonlyMap<Figure, readonly string[]>,
): Decision[] {
  const rules = [...trace.targets, ...trace.moves].flatMap(({ stages }) => stages.map(({ rule }) => rule));
  const ofEnemies = ['facing', ...rules.map((rule) => STAT_READ_BY[rule])];
  const ofItself = ['facing', 'behaviour', trace.moves.length > 0 && 'move'];
  const values = [look.figure, ...look.enemies].flatMap((figure) =>
    (assumed.get(figure) ?? [])
      .filter((key) => (figure === look.figure ? ofItself : ofEnemies).includes(key))
      .map(
        (key) => `${figure.name}'s ${key} as ${key === 'facing' ? FACINGS[figure.direction] : figure[key as 'move']}`,
      ),
  );
  return note('assumed', 'Not given', [], values.length === 0 ? [] : [`Not given, and so taken: ${some(values)}.`]);
}

/** Plays a figure's turn, and says why. */
export function explain(
  field: Field,
  figure: Figure,
  charts: readonly Behaviour[],
  assumed: ReadonlyMap<Figure, readonly string[]> = new Map(),
): Activation & { explanation: Explanation } {
  const [trace, recall] = [newTrace(), new Recall(field.settings)];
  const activation = activate(
    new Outlook({ ...field, settings: recall.settings }, figure, recall.parts),
    charts,
    trace,
  );
  const heroes: Naming<Figure> = { id: ({ id }) => id, name: ({ name }) => name };
  const decisions = [
    ...situationDecision(activation, trace),
    ...trace.targets.map((pick) =>
      decide(
        'target',
        'Target',
        pick,
        heroes,
        `Its target is ${some(pick.chosen.map(heroes.name), 'or')}${tie(pick.chosen)}.`,
      ),
    ),
    ...shotDecision(activation),
    ...squareDecisions(activation, trace),
    ...facingDecisions(activation, trace),
    ...settingsDecision(activation, charts, recall),
    ...assumedDecision(activation, trace, assumed),
  ];
  const explanation = {
    decisions,
    sentences: decisions.flatMap(({ sentences }) => sentences),
    chart: { name: figure.behaviour, rows: [...new Set(trace.rows.map(({ id }) => id))] },
  };
  return { ...activation, explanation };
}
