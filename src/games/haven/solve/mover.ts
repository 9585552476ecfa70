import { across, type Board, blankBoard, FLOOR, ICE } from '../../../grid/board.ts';
import { type Cell, type Grid, NOWHERE } from '../../../grid/grid.ts';
import { oncePer } from '../../../input/cache.ts';
import { spend } from '../../../input/effort.ts';
import { addTo } from '../../../input/lists.ts';
import { areEnemies } from '../../../scenario/teams.ts';
import { type Cost, NEGATIVE } from './cost.ts';
import { type Ground, groundFor } from './ground.ts';
import type { Figure, Position } from './position.ts';

/** What a step into a hex costs. */
export const BARRED: Cost = 0;
export const PLAIN: Cost = 1;
export const SLOW: Cost = 2;
const HARMFUL: Cost = NEGATIVE + 1;

/** By terrain: wall, closed door, floor, obstacle, trap, hazard, difficult, ice; and, in the air, water. */
const ON_FOOT = [BARRED, BARRED, PLAIN, BARRED, HARMFUL, HARMFUL, SLOW, PLAIN];
const IN_THE_AIR = new Int32Array([BARRED, BARRED, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN]);
const onFoot = oncePer((ground: Ground) => Int32Array.from(ground, (kind) => ON_FOOT[kind]!));

const NO_CELLS: readonly Cell[] = [];

const linkedHexes = oncePer((links: Position['links']) => {
  const linked = new Map<Cell, Cell[]>();
  for (const [one, other] of links) {
    addTo(linked, one, other);
    addTo(linked, other, one);
  }
  return linked;
});

/** The single steps that are open to one mover. */
export class Mover {
  readonly board: Board;
  /** The cost of a step into each terrain. */
  readonly prices: Int32Array;
  readonly occupants: Uint16Array;
  readonly links: ReadonlyMap<Cell, readonly Cell[]> | undefined;
  /** None for a mover that only walls stop. Proximity is counted as for one of those. */
  readonly walker: Figure | undefined;
  private readonly position: Position;

  constructor(position: Position, walker?: Figure) {
    this.board = position.board;
    this.prices = walker ? onFoot(groundFor(position.rules, walker)) : IN_THE_AIR;
    this.occupants = position.occupants;
    this.links = position.links.length > 0 ? linkedHexes(position.links) : undefined;
    this.walker = walker;
    this.position = position;
  }

  price(cell: Cell): Cost {
    return this.occupants[cell] !== 0 && this.isHeld(cell) ? BARRED : this.prices[this.board.terrain[cell]!]!;
  }

  /** Whether the figure on that hex bars the way. */
  isHeld(cell: Cell): boolean {
    const { walker, position } = this;
    if (!walker) return false;
    const figure = position.figures[this.occupants[cell]! - 1]!;
    if (figure.role === 'objective' || (figure.overSnare && !walker.untouchable)) return true;
    return areEnemies(figure, walker) && (position.rules.invisibleBlocks || !figure.conditions.includes('invisible'));
  }

  slipsOn(cell: Cell): boolean {
    return this.board.terrain[cell] === ICE && this.walker !== undefined;
  }

  /** Where it comes to rest, once it has entered this hex. */
  slide(entered: Cell, direction: number): Cell {
    let cell = entered;
    while (this.slipsOn(cell)) {
      const next = across(this.board, cell, direction);
      if (next === NOWHERE || !this.slidesInto(next)) break;
      spend(2);
      cell = next;
    }
    return cell;
  }

  /** A slide costs 1 point even onto difficult terrain, but a trap where it ends counts. */
  slidePrice(end: Cell): Cost {
    return this.price(end) === HARMFUL ? HARMFUL : PLAIN;
  }

  linkedTo(cell: Cell): readonly Cell[] {
    return this.links?.get(cell) ?? NO_CELLS;
  }

  /** Visits each hex from which one step ends on this one. `stride` is the step from hex to hex on the way. */
  eachArrival(cell: Cell, visit: (from: Cell, price: Cost, stride: number) => void): void {
    const { board } = this;
    const price = this.price(cell);
    if (price === BARRED) return;
    const slips = this.slipsOn(cell);
    for (let back = 0; back < 6; back++) {
      const from = across(board, cell, back);
      if (from === NOWHERE || (slips && this.slide(cell, board.grid.opposite(back)) !== cell)) continue;
      visit(from, price, cell - from);
      if (this.slipsOn(from)) this.eachSlide(cell, back, visit);
    }
    if (this.links) for (const from of this.linkedTo(cell)) visit(from, price, cell - from);
  }

  /** The same for the slides that end on it, from over the ice in that direction. */
  private eachSlide(cell: Cell, back: number, visit: (from: Cell, price: Cost, stride: number) => void): void {
    let from = across(this.board, cell, back);
    const stride = cell - from;
    while (this.slipsOn(from) && this.price(from) !== BARRED && this.slidesInto(from + stride)) {
      from = across(this.board, from, back);
      if (from === NOWHERE) return;
      spend(2);
      visit(from, this.slidePrice(cell), stride);
    }
  }

  /** Its own hex is empty once it has left. */
  private slidesInto(cell: Cell): boolean {
    const occupant = this.occupants[cell];
    return (occupant === 0 || occupant === this.occupants[this.walker!.cell]) && this.price(cell) !== BARRED;
  }
}

/** Nothing stops a teleport, not even a wall. */
export function teleporter(position: Position): Mover {
  const links = position.rules.teleportUsesLinks ? position.links : [];
  const { figures, occupants, rules } = position;
  return new Mover({ board: allFloor(position.board.grid), links, figures, occupants, rules });
}

function allFloor(grid: Grid): Board {
  const board = blankBoard(grid);
  for (let column = 0; column < grid.columns; column++)
    for (let row = 0, top = grid.cellAt(column, 0); row < grid.rows; row++) board.terrain[top + row] = FLOOR;
  return board;
}
