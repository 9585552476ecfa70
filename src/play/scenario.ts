import * as z from 'zod';
import { type Board, DOOR, distancesFrom, FAR, OBSTACLE, WALL } from '../grid/board.ts';
import { MOST_FIGURES, nameSchema } from '../grid/figures.ts';
import type { Cell } from '../grid/grid.ts';
import { cellSchema, readCell } from '../grid/map.ts';
import { type Path, refuse } from '../input/error.ts';
import { capital, count, fold, list, match, quote, suggest, title } from '../input/words.ts';
import type { Outcome } from './state.ts';

/** A game that lasts longer than its scenario's `roundLimit`, by default this, is a draw. */
const ROUND_LIMIT = 60;

const LAST_ROUND = 1000;
const roundSchema = z.int().min(1).max(LAST_ROUND);

const roomSchema = z.strictObject({
  name: nameSchema,
  at: cellSchema.describe('Any cell of the room; its walls and closed doors give the rest'),
  revealed: z.boolean().optional().describe('Known from the start, though no hero begins there'),
});
export type Room = z.output<typeof roomSchema>;

const namesSchema = z.array(nameSchema).max(MOST_FIGURES);

const goalSchema = z
  .strictObject({
    defeat: z
      .union([z.literal('all'), namesSchema])
      .optional()
      .describe('All monsters, or these types or ids'),
    reach: namesSchema.optional().describe('Cells, or rooms by name, that a hero must stand in'),
    escape: namesSchema.optional().describe('Cells, or rooms by name, that every hero left must get to'),
    survive: roundSchema.optional().describe('Rounds to last'),
  })
  .describe('All that is given must hold. With nothing given, defeat all monsters');
export type Goal = z.output<typeof goalSchema>;

/** When something happens, such as a spawn. All that is given must hold. */
export const timingFields = {
  rounds: z.array(roundSchema).max(LAST_ROUND).optional().describe('On these rounds'),
  from: roundSchema.optional().describe('From this round on'),
  every: roundSchema.optional().describe('Every so many rounds'),
  until: roundSchema.optional().describe('Up to this round'),
  room: nameSchema.optional().describe('When this room is revealed or, with rounds given, only once it is'),
};
export type Timing = z.output<z.ZodObject<typeof timingFields>>;

/** What a scenario has in every game, besides its board, heroes, monsters and spawns. */
export const scenarioFields = {
  $schema: z.string().optional(),
  name: nameSchema.default('Untitled scenario'),
  description: z.string().max(5000).optional(),
  rooms: z.array(roomSchema).max(200).default([]),
  goal: goalSchema.default({}),
  roundLimit: roundSchema.default(ROUND_LIMIT),
};

function hasRounds({ rounds, from, every, until }: Timing): boolean {
  return (rounds ?? from ?? every ?? until) !== undefined;
}

export function isDueInRound(timing: Timing, round: number, isRevealed: (room: string) => boolean): boolean {
  const { rounds, every = 1, from = every, until = round, room } = timing;
  if (room !== undefined && !(hasRounds(timing) && isRevealed(room))) return false;
  return (rounds?.includes(round) ?? true) && round >= from && round <= until && (round - from) % every === 0;
}

export function isDueOnReveal(timing: Timing, room: string): boolean {
  return timing.room === room && !hasRounds(timing);
}

/** The room of that name, in any letter case. */
export function findRoom(rooms: readonly Room[], name: string, path: Path): Room {
  const names = rooms.map((room) => room.name);
  const meant = match(name, names) ?? refuse(path, `No room is called ${quote(name)}. ${suggest(name, names)}`);
  return rooms[names.indexOf(meant)]!;
}

/** All that joins a room's cell, on the board as the scenario starts. */
export function roomCells(board: Board, room: Room): Cell[] {
  const inside = distancesFrom(board, [board.grid.cell(room.at)]);
  return board.grid.cells().filter((cell) => inside[cell] !== FAR);
}

/** The cells of one of a goal's places, which is a cell or a room. */
function placeCells(board: Board, rooms: readonly Room[], place: string, path: Path): Cell[] {
  const names = rooms.map((room) => room.name);
  const isCell = match(place, names) === undefined && /^\s*[a-z]{1,2}\s*\d+\s*$/i.test(place);
  return isCell ? [readCell(board.grid, place, path)] : roomCells(board, findRoom(rooms, place, path));
}

interface Goaled {
  readonly goal: Goal;
  /** Their cells are checked already. */
  readonly rooms: readonly Room[];
}

export interface GoalCells {
  readonly reach: readonly Cell[];
  readonly escape: readonly Cell[];
}

export function goalCells(board: Board, { goal, rooms }: Goaled): GoalCells {
  const cells = (places: readonly string[] = []): Cell[] => {
    const found = new Set<Cell>();
    for (const place of places) for (const cell of placeCells(board, rooms, place, [])) found.add(cell);
    return [...found];
  };
  return { reach: cells(goal.reach), escape: cells(goal.escape) };
}

/** Refuses a goal that could never be met. `foes` are the ids and the types of the scenario's monsters. */
export function checkGoal(
  board: Board,
  { goal, rooms }: Goaled,
  foes: readonly string[],
  called = 'monster here',
): void {
  const known = new Map(foes.map((foe) => [fold(foe), foe]));
  for (const [index, foe] of (Array.isArray(goal.defeat) ? goal.defeat : []).entries()) {
    if (known.has(fold(foe))) continue;
    refuse(['goal', 'defeat', index], `No ${called} is called ${quote(foe)}. ${suggest(foe, [...known.values()])}`);
  }
  const { shape } = board.grid;
  const isBarred = (cell: Cell): boolean => board.terrain[cell] === WALL || board.terrain[cell] === OBSTACLE;
  for (const key of ['reach', 'escape'] as const) {
    if (goal[key]?.length === 0)
      refuse(['goal', key], `This names no place. Give a ${shape} or a room, or leave it out.`);
    for (const [index, place] of (goal[key] ?? []).entries()) {
      const path = ['goal', key, index];
      if (placeCells(board, rooms, place, path).every(isBarred)) {
        refuse(path, `No hero can stand on ${quote(place)}. Name an open ${shape}.`);
      }
    }
  }
}

/** The board that the players know: all that joins the given cells, with the doors that lead on. The rest is wall. */
export function knownBoard(board: Board, from: readonly Cell[]): Board {
  const { grid } = board;
  const distances = distancesFrom(board, from);
  const terrain = board.terrain.map((kind, cell) => {
    const leadsOn = kind === DOOR && grid.steps.some((step) => distances[cell + step] !== FAR);
    return distances[cell] !== FAR || leadsOn ? kind : WALL;
  });
  const edges = board.edges.map((walls, cell) =>
    walls === 0
      ? 0
      : grid.steps.reduce(
          (kept, step, side) => (terrain[cell] || terrain[cell + step] ? kept : kept & ~(1 << side)),
          walls,
        ),
  );
  return { grid, terrain, edges };
}

/** A monster that is on the board or still to come. */
export interface Foe {
  readonly id?: string;
  readonly type?: string;
}

/** How the game stands, as far as a goal cares. */
export interface Standing extends GoalCells {
  readonly roundsDone: number;
  /** The cell of each hero on the board. Summons do not count. */
  readonly heroes: readonly Cell[];
  /** How many heroes have left the board by an exit. */
  readonly escaped?: number;
  /** The monsters still to beat, those in unopened rooms included. */
  readonly monsters: readonly Foe[];
}

export function defeatOf({ defeat, reach, escape: exits, survive }: Goal): Goal['defeat'] {
  return defeat ?? ((reach ?? exits ?? survive) === undefined ? 'all' : undefined);
}

/** Whether the goal names this monster, by its id or its type. */
export function isNamed({ defeat }: Goal, { id = '', type = '' }: Foe): boolean {
  return Array.isArray(defeat) && defeat.some((name) => [fold(id), fold(type)].includes(fold(name)));
}

/** Whether the goal is not met while this monster stands. */
export function mustFall(goal: Goal, monster: Foe): boolean {
  return defeatOf(goal) === 'all' || isNamed(goal, monster);
}

export function outcomeOf(goal: Goal, roundLimit: number, standing: Standing): Outcome | undefined {
  const { heroes, monsters, roundsDone } = standing;
  if (heroes.length === 0 && !standing.escaped) return 'lost';
  const won =
    !monsters.some((monster) => mustFall(goal, monster)) &&
    (!goal.reach || heroes.some((cell) => standing.reach.includes(cell))) &&
    (!goal.escape || heroes.every((cell) => standing.escape.includes(cell))) &&
    roundsDone >= (goal.survive ?? 0);
  if (won) return 'won';
  return roundsDone >= Math.max(roundLimit, goal.survive ?? 0) ? 'draw' : undefined;
}

export function wordGoal(goal: Goal): string {
  const defeat = defeatOf(goal);
  const parts = [
    defeat && `defeat ${defeat === 'all' ? 'all the monsters' : list(defeat.map(title))}`,
    goal.reach && `reach ${list(goal.reach, 'or')}`,
    goal.escape && `get everyone to ${list(goal.escape, 'or')}`,
    goal.survive && `survive ${count(goal.survive, 'round')}`,
  ].filter((part) => typeof part === 'string');
  return `${capital(list(parts))}.`;
}
