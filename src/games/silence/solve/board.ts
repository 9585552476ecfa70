import {
  across,
  type Board,
  copyBoard,
  distancesFrom,
  FAR,
  isOpen,
  OBSTACLE,
  setEdge,
  TERRAINS,
  type Terrain,
} from '../../../grid/board.ts';
import { type DoorState, isShut } from '../../../grid/doors.ts';
import { type Cell, type Grid, NOWHERE } from '../../../grid/grid.ts';
import { type Door, readBoard, readCell, readDoors, readEdge, readOpenCell, spellOpenCell } from '../../../grid/map.ts';
import { cached, oncePer } from '../../../input/cache.ts';
import { type Path, refuse } from '../../../input/error.ts';
import { addTo } from '../../../input/lists.ts';
import { list } from '../../../input/words.ts';
import { weigh } from '../../square-effort.ts';
import type { LitBoardDraft } from '../schema/position.ts';

/** The parts of a board that only a special rule changes. */
export interface FixedBoard {
  readonly grid: Grid;
  /** The board with every door open, and with every door and archway shut. */
  readonly open: Board;
  readonly shut: Board;
  readonly doors: readonly Door[];
  /** For each cell, bit d is set when side d leads on to floor, through a door or not. */
  readonly exits: Uint8Array;
  /** The index of the door on side d of a cell, under `4 * cell + d`. */
  readonly doorways: ReadonlyMap<number, number>;
  /** For each square that flanks a doorway, those doors. */
  readonly flanks: ReadonlyMap<Cell, readonly number[]>;
  readonly sconces: readonly Cell[];
  /** The doors that, while locked, no key opens and no swing breaks. */
  readonly sealed: readonly number[];
  /** Steps to the nearest sconce without passing a door. */
  readonly glow: Uint16Array;
  readonly litBoards: Map<string, LitBoard>;
}

/** A board with its doors as they stand, and the light that they let through. It is cached, so never changed. */
export interface LitBoard {
  readonly fixedBoard: FixedBoard;
  readonly grid: Grid;
  readonly board: Board;
  readonly doors: readonly DoorState[];
  /** Steps from each square to the nearest light that reaches it. */
  readonly light: Uint16Array;
  readonly distances: Map<Cell, Uint16Array>;
  /** Whether a line is open, for the pairs of squares that have been asked about. */
  readonly lines: Map<number, boolean>;
  /** A copy of the board on which to shut doors for a moment. */
  readonly scratch: Board;
}

/** The most table entries that one cache holds. */
const MOST_CACHED = 250_000;

/** `tiles` are laid over the map. */
export function readFixedBoard(draft: LitBoardDraft, tiles: Readonly<Record<string, Terrain>> = {}): FixedBoard {
  const open = readBoard(draft, 'square');
  const { grid } = open;
  const doors = readDoors(open, draft.doors);
  for (const [at, kind] of Object.entries(tiles)) open.terrain[grid.cell(at)] = TERRAINS.indexOf(kind);
  const shut = copyBoard(open);
  const doorways = new Map<number, number>();
  const flanks = new Map<Cell, number[]>();
  doors.forEach(({ between }, index) => {
    setEdge(open, ...between, false);
    setEdge(shut, ...between, true);
    for (const [near, far] of [between, between.toReversed()] as [Cell, Cell][]) {
      const direction = grid.direction(near, far);
      doorways.set(4 * near + direction, index);
      const sideways = grid.steps[(direction + 1) & 3]!;
      for (const flank of [far - sideways, far + sideways]) addTo(flanks, flank, index);
    }
  });
  const sconces = (draft.sconces ?? [])
    .map((name, at) => readCell(grid, name, ['board', 'sconces', at]))
    .filter((cell) => isOpen(open, cell));
  return {
    grid,
    open,
    shut,
    doors,
    exits: exitsOf(open),
    doorways,
    flanks,
    sconces,
    sealed: [],
    glow: distancesFrom(shut, sconces),
    litBoards: new Map(),
  };
}

function exitsOf(board: Board): Uint8Array {
  const exits = new Uint8Array(board.grid.size);
  for (const cell of board.grid.cells()) {
    for (let side = 0; side < 4; side++) {
      const next = across(board, cell, side);
      if (next !== NOWHERE && board.terrain[next] !== OBSTACLE) exits[cell]! |= 1 << side;
    }
  }
  return exits;
}

export function checkSconces({ open }: FixedBoard, { sconces = [] }: LitBoardDraft): void {
  for (const [at, name] of sconces.entries()) readOpenCell(open, name, ['board', 'sconces', at]);
}

/** The index of the door that a file names by the squares on its two sides. */
export function readDoor(fixedBoard: FixedBoard, between: readonly [string, string], path: Path): number {
  const door = doorBetween(fixedBoard, ...readEdge(fixedBoard.grid, between, path));
  return door ?? refuse(path, `There is no door between ${list(between)}. Name one under "doors".`);
}

export function isSealedAt({ fixedBoard, doors }: LitBoard, door: number): boolean {
  return doors[door] === 'locked' && fixedBoard.sealed.includes(door);
}

export function readKeys({ open }: FixedBoard, draft: LitBoardDraft): string[] {
  return (draft.keys ?? []).map((name, at) => spellOpenCell(open, name, ['board', 'keys', at]));
}

export function litBoardOf(
  fixedBoard: FixedBoard,
  doors: readonly DoorState[] = fixedBoard.doors.map(({ state }) => state),
): LitBoard {
  const most = Math.min(64, MOST_CACHED / fixedBoard.grid.size);
  return cached(fixedBoard.litBoards, doors.join(), most, () => survey(fixedBoard, doors));
}

function survey(fixedBoard: FixedBoard, doors: readonly DoorState[]): LitBoard {
  const { grid, glow } = fixedBoard;
  const board = copyBoard(fixedBoard.open);
  const light = glow.slice();
  fixedBoard.doors.forEach(({ between: [one, other] }, index) => {
    if (isShut(doors[index]!)) setEdge(board, one, other, true);
    else {
      // Light stops at a door, but through an open one it reaches the square straight beyond.
      light[one] = Math.min(light[one]!, glow[other]! + 1);
      light[other] = Math.min(light[other]!, glow[one]! + 1);
    }
  });
  return {
    fixedBoard,
    grid,
    board,
    doors: [...doors],
    light,
    distances: new Map(),
    lines: new Map(),
    scratch: copyBoard(board),
  };
}

/** The doors that are closed or locked, each with its state. */
export const shutDoors = oncePer(({ fixedBoard, doors }: LitBoard): readonly Door[] =>
  fixedBoard.doors.flatMap(({ between, kind }, index): Door | [] => {
    const state = doors[index]!;
    return state === 'closed' || state === 'locked' ? { between, kind, state } : [];
  }),
);

/** The board as it would be with those doors open. */
export function withOpened({ fixedBoard, doors }: LitBoard, opened: readonly Door[]): LitBoard {
  const states = [...doors];
  weigh(fixedBoard.grid.size >> 3);
  for (const { between } of opened) states[doorBetween(fixedBoard, ...between)!] = 'open';
  return litBoardOf(fixedBoard, states);
}

/** The index of the door between two squares. */
export function doorBetween({ grid, doorways }: FixedBoard, from: Cell, to: Cell): number | undefined {
  const direction = grid.direction(from, to);
  return direction < 0 ? undefined : doorways.get(4 * from + direction);
}

/** Steps between squares that share a side, around walls and closed doors; `FAR` where there is no way. */
export function distance(litBoard: LitBoard, from: Cell, to: Cell): number {
  if (from === to) return 0;
  let table = litBoard.distances.get(from);
  if (!table) {
    if (litBoard.distances.size * litBoard.grid.size > MOST_CACHED) litBoard.distances.clear();
    table = distancesFrom(litBoard.board, [from]);
    litBoard.distances.set(from, table);
  }
  return table[to] ?? FAR;
}
