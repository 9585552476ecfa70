import { type Board, DIFFICULT, FLOOR, HAZARD, isOpen, OBSTACLE, TRAP } from '../../../grid/board.ts';
import type { Cell } from '../../../grid/grid.ts';
import type { Field, Figure } from '../field.ts';
import type { MoveStyle } from '../schema.ts';
import { type Cost, NEGATIVE, NO_WAY } from './cost.ts';
import { BARRED, Flood, type Ground, HARMFUL, PLAIN, SLOW } from './flood.ts';

/** By terrain: wall, closed door, floor, obstacle, trap, hazard, difficult, ice. */
const ON_FOOT = [BARRED, BARRED, PLAIN, BARRED, HARMFUL, HARMFUL, SLOW, PLAIN];
const IN_THE_AIR = [BARRED, BARRED, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN];

/** The board for whatever passes all but walls. Proximity is counted on it too. */
export function airOf({ links, occupants, figures }: Field, board: Board): Ground {
  const bars = new Array<boolean>(figures.length + 1).fill(false);
  return { board, links, entries: IN_THE_AIR, occupants, bars, self: 0, slides: false };
}

function groundOf(field: Field, mover: Figure, style: MoveStyle): Ground {
  const { board, links, occupants, figures, rules } = field;
  if (style === 'teleport') {
    const { grid } = board;
    const noWalls = { grid, terrain: new Uint8Array(grid.size), edges: new Uint8Array(grid.size) };
    for (const cell of grid.cells()) noWalls.terrain[cell] = FLOOR;
    return airOf(rules.teleportUsesLinks ? field : { ...field, links: [] }, noWalls);
  }
  if (style === 'jump' || mover.flying) return airOf(field, board);
  const bars = [false];
  for (const { side, conditions } of figures) {
    bars.push(side !== mover.side && (rules.invisibleBlocks || !conditions.includes('invisible')));
  }
  return { board, links, entries: ON_FOOT, occupants, bars, self: occupants[mover.cell]!, slides: true };
}

/** Where a figure can go with unlimited movement, and at what cost. */
export class Paths {
  /** The hexes on which it may end, its own included, the cheapest first. */
  readonly ends: Cell[];
  private readonly field: Field;
  private readonly mover: Figure;
  private readonly ground: Ground;
  private readonly flood: Flood;
  /** A jump or a teleport meets the terrain only where it lands. */
  private readonly lands: boolean;
  private readonly paysDifficult: boolean;

  constructor(field: Field, mover: Figure, style: MoveStyle) {
    this.field = field;
    this.mover = mover;
    this.ground = groundOf(field, mover, style);
    this.flood = new Flood(this.ground, mover.cell);
    this.lands = style !== 'walk' && !mover.flying;
    this.paysDifficult = style === 'jump' && field.rules.jumpPaysDifficult;
    this.ends = this.flood.order.filter((cell) => this.mayEnd(cell));
    if (this.lands) this.ends.sort((one, other) => this.cost(one) - this.cost(other));
  }

  /** Whether the hex is free to stand on, be there a way to it or not. */
  mayEnd(cell: Cell): boolean {
    const { board, occupants } = this.field;
    if (cell === this.mover.cell) return true;
    return occupants[cell] === 0 && isOpen(board, cell) && (this.mover.flying || board.terrain[cell] !== OBSTACLE);
  }

  cost(cell: Cell): Cost {
    const cost = this.flood.costs[cell]!;
    return this.lands && cost > 0 ? cost + this.landing(cell) : cost;
  }

  private landing(cell: Cell): Cost {
    if (this.isNegative(cell)) return NEGATIVE;
    return this.paysDifficult && this.field.board.terrain[cell] === DIFFICULT ? 1 : 0;
  }

  private isNegative(cell: Cell): boolean {
    const terrain = this.field.board.terrain[cell];
    return terrain === TRAP || terrain === HAZARD;
  }

  /** The hexes entered on a cheapest path, in order. A teleport enters only the last. */
  pathTo(end: Cell): Cell[] {
    const path = this.flood.pathTo(end);
    return this.ground.board === this.field.board ? path : path.slice(-1);
  }

  /** The traps and hazardous hexes that the mover sets off along a path. */
  negativesOn(path: readonly Cell[]): Cell[] {
    if (this.mover.flying) return [];
    return (this.lands ? path.slice(-1) : path).filter((cell) => this.isNegative(cell));
  }

  /** The cost of going on from any hex to a destination. Unless `everywhere`, only up to that from the mover's hex. */
  onwardTo(destination: Cell, everywhere = false): (cell: Cell) => Cost {
    const { costs } = new Flood(this.ground, destination, true, everywhere ? NO_WAY : this.flood.costs[destination]);
    const landing = this.lands ? this.landing(destination) : 0;
    return (cell) => (cell === destination ? 0 : costs[cell]! + landing);
  }
}
