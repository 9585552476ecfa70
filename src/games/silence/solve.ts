import type { Run } from '../../decide/chart-run.ts';
import type { Decision } from '../../decide/reasons.ts';
import type { Facing } from '../../grid/grid.ts';
import { refuse } from '../../input/error.ts';
import { MOST_OPTIONS, type Option, type Result, type SolveSettings } from '../solver.ts';
import { type Act, beginTurn } from './acts.ts';
import { follow, nextStep, startChart } from './decide/turn.ts';
import type { Model } from './model.ts';
import type { Position } from './position.ts';
import { copyWorld, look, type World } from './world.ts';

export interface SilenceOption extends Option {
  readonly facing: Facing;
  /** What it does, in order. Moves that follow one another are given as one. */
  readonly actions: readonly Act[];
  /** The Stamina that it keeps for defence. */
  readonly stamina: number;
  /** Set when a die, not the players, chooses between this option and others. */
  readonly byDie?: true;
}

/** One way that the turn may have gone so far. */
interface Branch {
  readonly world: World;
  readonly run: Run;
  readonly actions: readonly Act[];
  readonly focus: readonly string[];
  readonly byDie: boolean;
  readonly isOver: boolean;
  readonly decisions: readonly Decision[];
}

/** A turn that forks more often than this is cut short, and its result says so. */
const MOST_BRANCHES = 20_000;

export interface Explored {
  readonly options: readonly SilenceOption[];
  readonly truncated: boolean;
  /** The way to the first option. */
  readonly first: Branch;
  /** The decisions of every branch, where reasons are wanted. */
  readonly decisions: readonly Decision[];
}

function firstBranch(position: Position, index: number): Branch {
  const world = copyWorld(position);
  const model = world.models[index]!;
  const { spent, swung = false } = position.turn!;
  if (spent === undefined) beginTurn(world, model);
  else look(world, model);
  Object.assign(model, { left: Math.max(0, model.stamina - (spent ?? 0)), swung });
  return { world, run: startChart(world, model), actions: [], focus: [], byDie: false, isOver: false, decisions: [] };
}

/** The branches that the model's next step leads to. They come from the code that plays its turn in a game. */
function fork(branch: Branch, index: number, record: Decision[] | undefined): Branch[] {
  const step = nextStep(branch.world, branch.world.models[index]!, branch.run, record);
  const decisions = record ? [...branch.decisions, ...record] : branch.decisions;
  if (!step) return [{ ...branch, decisions, isOver: true }];
  return step.plans.map((plan) => {
    const world = copyWorld(branch.world);
    const run = { ...branch.run, taken: [...branch.run.taken] };
    const actions = [...branch.actions];
    const { finish, goesOn } = follow(world, world.models[index]!, run, step, plan, (event) => {
      if (event.type === 'stand') actions.push({ do: 'stand' });
      if (event.type === 'door') actions.push({ do: event.did, beyond: event.between[1] });
      if (event.type !== 'move') return;
      const before = actions.at(-1);
      const path = before?.do === 'move' && actions.pop() ? [...before.path, ...event.path] : event.path;
      actions.push({ do: 'move', path, facing: event.facing! });
    });
    if (finish) actions.push(finish);
    const byDie = branch.byDie || (step.byDie === true && step.plans.length > 1);
    const focus = plan.focus.length > 0 ? plan.focus : branch.focus;
    return { world, run, actions, focus, byDie, isOver: !goesOn, decisions };
  });
}

function optionOf({ actions, focus, byDie }: Branch, { at, facing, left }: Model): SilenceOption {
  return {
    to: at,
    facing,
    targets: actions.flatMap((act) => (act.do === 'swing' ? act.target : [])),
    focus,
    path: actions.flatMap((act) => (act.do === 'move' ? act.path : [])),
    actions,
    stamina: left,
    ...(byDie && { byDie }),
  };
}

/** Plays the turn out in every way that its ties and dice allow. */
export function explore(position: Position, explain: boolean): Explored {
  const { turn } = position;
  if (!turn) refuse(['turn'], 'This is missing. Say whose turn it is: "turn: { figure: ID }".');
  const index = position.models.findIndex(({ id }) => id === turn.figure);
  const options = new Map<string, SilenceOption>();
  const decisions: Decision[] = [];
  const met = new Set<string>();
  const waiting = [firstBranch(position, index)];
  let first: Branch | undefined;
  while (waiting.length > 0 && options.size < MOST_OPTIONS && met.size < MOST_BRANCHES) {
    const branch = waiting.pop()!;
    const model = branch.world.models[index]!;
    const option = optionOf(branch, model);
    const key = JSON.stringify([option.to, option.facing, option.targets]);
    if (branch.isOver) {
      first ??= branch;
      const twin = options.get(key);
      options.set(key, twin ? { ...twin, focus: [...new Set([...twin.focus, ...option.focus])] } : option);
      continue;
    }
    const { taken: _, ...place } = branch.run;
    const state = JSON.stringify([model, option.targets, place, branch.focus]);
    if (met.size === met.add(state + branch.world.doors.join()).size) continue;
    const record = explain ? [] : undefined;
    waiting.push(...fork(branch, index, record).reverse());
    if (record) decisions.push(...record);
  }
  return { options: [...options.values()], truncated: waiting.length > 0, first: first!, decisions };
}

/** The sentences of some decisions, each said once. */
export function sentencesOf(decisions: readonly Decision[]): string[] {
  return [...new Set(decisions.flatMap(({ sentences }) => sentences))];
}

export function solve(position: Position, { explain = false }: SolveSettings): Result<SilenceOption> {
  const { options, truncated, first } = explore(position, explain);
  const result = { options, ...(truncated && { truncated }) };
  if (!explain) return result;
  const { decisions, run } = first;
  const chart = { name: run.own, rows: [...new Set(run.taken)] };
  return { ...result, explanation: { decisions, sentences: sentencesOf(decisions), chart } };
}
