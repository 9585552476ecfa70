import { klona } from 'klona/json';
import * as z from 'zod';
import { InputError, refuse } from '../input/error.ts';
import { isRecord } from '../input/tidy.ts';
import { validate } from '../input/validate.ts';
import { readWord } from '../input/words.ts';
import { runCommand } from './command.ts';
import { seedDice } from './dice.ts';
import { type Patch, patchBetween, patched, plain, plainAfter } from './patch.ts';
import { type Answer, checkAnswer, type OpenPrompt, type Prompt } from './prompt.ts';
import { leftUnanswered, type Unanswered, withId } from './prompt-id.ts';
import type { Command, GameTypes, Rules, Setup, View } from './rules.ts';
import type { Logged } from './state.ts';
import { copyState, Table } from './table.ts';

/** All that moves a game on: an answer, which may name its prompt by id, a command, or a change of who draws and rolls. */
export type Input = (
  | { readonly answer: Answer; readonly prompt?: string }
  | { readonly command: Command }
  | { readonly entered: readonly string[] }
) & {
  /** It came of the same tap as the input before it. */
  readonly joined?: true;
};

/** One input, as it was checked, with what came of it. */
export interface Step {
  readonly input: Input;
  readonly events: readonly Logged[];
  /** In `past` it undoes the step, and in `future` it takes the step again. */
  readonly patch: Patch;
  readonly unanswered?: readonly Unanswered[];
}

/** Steps, the nearest first. Games share their tails, so a step costs the same in any round. */
export type Steps = { readonly step: Step; readonly rest: Steps; readonly length: number } | undefined;

/** A game at one moment. Nothing changes it: each function here returns another. */
export interface Game<K extends GameTypes = GameTypes> {
  readonly rules: Rules<K>;
  readonly scenario: K['scenario'];
  /** With every choice filled in. A game that began in a save of version 1 has none. */
  readonly setup?: Required<Setup>;
  readonly state: K['state'];
  /** What it waits for; nothing once it is over. */
  readonly prompt: OpenPrompt | undefined;
  /** What happened before the first prompt. */
  readonly opening: readonly Logged[];
  readonly past: Steps;
  readonly future: Steps;
  /** It came from a save, so its states may have been made up: a checksum only shows up accidents. */
  readonly reopened?: true;
  /** An earlier version saved it on a prompt that is no longer asked, so tasks must run before `prompt` is answered. */
  readonly mustCatchUp?: true;
}

/** Runs a job on a game. If the game came from a save, a crash becomes an `InputError`, as the save may be the cause. */
export function suspectingSave<Result>(game: Pick<Game, 'reopened'>, job: () => Result): Result {
  try {
    return job();
  } catch (error) {
    if (!game.reopened || error instanceof InputError) throw error;
    const message = `This saved game cannot take that step (${error}). If the save was changed, open another copy of it. If not, please report this.`;
    throw Object.assign(new InputError([{ path: [], message }]), { cause: error });
  }
}

export function pushStep(rest: Steps, step: Step): Steps {
  return { step, rest, length: (rest?.length ?? 0) + 1 };
}

export function listSteps(steps: Steps, most = Number.POSITIVE_INFINITY): Step[] {
  const listed: Step[] = [];
  for (let link = steps; link && listed.length < most; link = link.rest) listed.push(link.step);
  return listed;
}

function checkEntered<K extends GameTypes>(rules: Rules<K>, entered: readonly string[]): string[] {
  return entered.map((chance) =>
    readWord(chance, Object.keys(rules.chances), 'something that this game draws or rolls'),
  );
}

const chancesSchema = z.array(z.string());
const setupSchema = z.strictObject({
  seed: z.int().optional(),
  entered: chancesSchema.optional(),
  choices: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
});

export function checkSetup<K extends GameTypes>(
  rules: Rules<K>,
  scenario: K['scenario'],
  given: Setup = {},
): Required<Setup> {
  const setup = validate(setupSchema, given);
  const offered = rules.choices(scenario);
  const choices = Object.fromEntries(offered.map((choice) => [choice.id, choice.default]));
  for (const [typed, value] of Object.entries(setup.choices ?? {})) {
    const id = readWord(typed, Object.keys(choices), 'a choice in this scenario');
    const { values } = offered.find((choice) => choice.id === id)!;
    const spellings = values.map(String);
    choices[id] = values[spellings.indexOf(readWord(String(value), spellings, `a value for ${id}`))]!;
  }
  return { seed: setup.seed ?? 0, choices, entered: checkEntered(rules, setup.entered ?? []) };
}

/** The first state, from a setup that has been checked. */
export function stateFor<K extends GameTypes>(
  rules: Rules<K>,
  scenario: K['scenario'],
  { seed, choices, entered }: Required<Setup>,
): K['state'] {
  const base = {
    round: 0,
    figures: [],
    gone: [],
    agenda: [],
    answers: [],
    dice: seedDice(seed),
    entered: [...entered],
  };
  return rules.start(scenario, base, choices);
}

export function newGame<K extends GameTypes>(rules: Rules<K>, scenario: K['scenario'], given?: Setup): Game<K> {
  const setup = checkSetup(rules, scenario, given);
  const table = new Table(rules, scenario, stateFor(rules, scenario, setup));
  const prompt = table.run();
  const [state, opening] = [plain(table.state), table.events];
  return waitingOn(prompt, { rules, scenario, setup, state, opening, past: undefined, future: undefined });
}

/** A table with its own copy of the game's state, on which anything may be tried. */
export function tableOf<K extends GameTypes>({
  rules,
  scenario,
  state,
}: Pick<Game<K>, 'rules' | 'scenario' | 'state'>): Table<K> {
  return new Table(rules, scenario, copyState(rules, state));
}

function waitingOn<K extends GameTypes>(asked: Prompt | undefined, game: Omit<Game<K>, 'prompt'>): Game<K> {
  const { mustCatchUp: _, ...rest } = game;
  const { state, past } = game;
  return { ...rest, prompt: asked && withId(asked, state, past?.length ?? 0, past?.step.unanswered) };
}

const CARRY_ON: Prompt = {
  kind: 'go',
  text: 'Carry on',
  reasons: ['An earlier version of Denizen asked something here that the rules now settle.'],
  choices: [{ id: 'go', label: 'Carry on' }],
  default: 'go',
};

/** Works out the prompt of a state that was stored, or that undo or redo has come to. */
export function resume<K extends GameTypes>(game: Omit<Game<K>, 'prompt'>): Game<K> {
  const { state } = game;
  if (state.outcome !== undefined || state.agenda.length === 0) return waitingOn(undefined, game);
  const table = tableOf(game);
  const waiting = table.runTask();
  if (waiting) return waitingOn(waiting, game);
  const later = table.run();
  // A later prompt is shown only if it fits the board that is shown. If not, the players see the figures change first.
  const fits = later && patchBetween(state.figures, plain(table.state.figures)).length === 0;
  return fits ? { ...waitingOn(later, game), mustCatchUp: true } : waitingOn(CARRY_ON, game);
}

/** Makes the change that an input stands for, and gives the input as it is kept. The tasks are still to be run. */
export function enterInput<K extends GameTypes>(table: Table<K>, input: Input): Input {
  if ('command' in input) return { command: runCommand(table, input.command) };
  if ('answer' in input) table.state.answers.push(input.answer);
  else Object.assign(table.state, { entered: input.entered, answers: [] });
  return input;
}

function takeStep<K extends GameTypes>(game: Game<K>, given: Input): Game<K> {
  const table = suspectingSave(game, () => tableOf(game));
  const [input, prompt] = suspectingSave(game, () => [enterInput(table, given), table.run()] as const);
  const [state, events] = [plainAfter(table.state, game.state), table.events];
  const unanswered = leftUnanswered(game.prompt, game.state, 'answer' in input, game.past?.step.unanswered);
  const step = { input, events, patch: patchBetween(state, game.state), ...(unanswered.length > 0 && { unanswered }) };
  return waitingOn(prompt, { ...game, state, past: pushStep(game.past, step), future: undefined });
}

/** Answers the prompt, with its default unless told otherwise. With a prompt's id, it answers that prompt or none. */
export function answer<K extends GameTypes>(game: Game<K>, given?: Answer, promptId?: string): Game<K> {
  const { prompt } = game;
  if (!prompt) refuse([], 'The game is over, so nothing is being asked. Undo a step to go on.');
  if (promptId !== undefined && promptId !== prompt.id) {
    refuse([], `That question has been answered already, or has changed. The game now waits on this: ${prompt.text}`);
  }
  const checked = checkAnswer(prompt, given ?? prompt.default);
  const caughtUp = game.mustCatchUp ? takeStep(game, { answer: CARRY_ON.default }) : game;
  return takeStep(caughtUp, { answer: checked });
}

/** Enters a fact or a correction. The prompt is then worked out afresh. */
export function command<K extends GameTypes>(game: Game<K>, given: Command): Game<K> {
  return takeStep(game, { command: given });
}

/** Changes which cards and dice the table draws or rolls itself. */
export function setEntered<K extends GameTypes>(game: Game<K>, chances: readonly string[]): Game<K> {
  return takeStep(game, { entered: checkEntered(game.rules, validate(chancesSchema, chances)) });
}

/** Makes the last step part of the same tap as the one before it. */
export function joined<K extends GameTypes>(game: Game<K>): Game<K> {
  const { step, rest } = game.past!;
  return { ...game, past: pushStep(rest, { ...step, input: { ...step.input, joined: true } }) };
}

/** Takes any input, such as one that came from another device. */
export function applyInput<K extends GameTypes>(game: Game<K>, input: Input): Game<K> {
  const given: Record<string, unknown> = isRecord(input) ? input : {};
  const kinds = ['answer', 'command', 'entered'].filter((kind) => (given[kind] ?? undefined) !== undefined);
  if (kinds.length !== 1) refuse([], 'An input has one of "answer", "command" and "entered".');
  const taken = (next: Game<K>): Game<K> => (given.joined === true ? joined(next) : next);
  if (kinds[0] === 'command') return taken(command(game, given.command as Command));
  if (kinds[0] === 'entered') return taken(setEntered(game, given.entered as string[]));
  return taken(answer(game, given.answer as Answer, given.prompt as string | undefined));
}

/** The inputs that stand, from the first. Those that were undone are left out. */
export function inputsOf<K extends GameTypes>(game: Game<K>): Input[] {
  return listSteps(game.past)
    .reverse()
    .map(({ input }) => klona(input));
}

/** The state beyond the nearest step of `past` or `future`, and that step as it leads back. */
function cross<K extends GameTypes>({ state }: Game<K>, step: Step): [state: K['state'], back: Step] {
  const beyond = patched(state, step.patch);
  return [beyond, { ...step, patch: patchBetween(beyond, state) }];
}

export function undo<K extends GameTypes>(game: Game<K>): Game<K> {
  const { past, future } = game;
  if (!past) return game;
  return suspectingSave(game, () => {
    const [state, back] = cross(game, past.step);
    return resume({ ...game, state, past: past.rest, future: pushStep(future, back) });
  });
}

export function redo<K extends GameTypes>(game: Game<K>): Game<K> {
  const { past, future } = game;
  if (!future) return game;
  return suspectingSave(game, () => {
    const [state, back] = cross(game, future.step);
    return resume({ ...game, state, past: pushStep(past, back), future: future.rest });
  });
}

export function view<K extends GameTypes>(game: Game<K>): View {
  return suspectingSave(game, () => game.rules.view(tableOf(game)));
}

/** What the players can see, as the data of a position file in which that figure acts. */
export function positionOf<K extends GameTypes>(game: Game<K>, figure?: string): unknown {
  return game.rules.position(tableOf(game), figure);
}

/** The events of the last step. */
export function lastEvents<K extends GameTypes>(game: Game<K>): readonly Logged[] {
  return game.past?.step.events ?? game.opening;
}

/** Every event so far, in order. */
export function log<K extends GameTypes>(game: Game<K>): Logged[] {
  return [
    ...game.opening,
    ...listSteps(game.past)
      .reverse()
      .flatMap((step) => step.events),
  ];
}
