import { across, type Board, ICE } from '../../../grid/board.ts';
import { type Cell, NOWHERE } from '../../../grid/grid.ts';
import type { Field } from '../field.ts';
import { type Cost, NEGATIVE, NO_WAY } from './cost.ts';

/** What it takes to enter a hex. Each but the first has its own queue, and its price below. */
export const [BARRED, PLAIN, SLOW, HARMFUL] = [-1, 0, 1, 2] as const;
const PRICES: readonly Cost[] = [1, 2, NEGATIVE + 1];

/** The board as one mover finds it on the way. */
export interface Ground {
  readonly board: Board;
  readonly links: Field['links'];
  /** By terrain. */
  readonly entries: readonly number[];
  readonly occupants: Uint16Array;
  /** By the numbers in `occupants`: who bars the way. */
  readonly bars: readonly boolean[];
  /** The mover's own number there. Its hex is empty once it has left. */
  readonly self: number;
  readonly slides: boolean;
}

/**
 * The cheapest paths from one hex to all others or, going `backward`, from all others to it.
 * With only three prices for a step, a queue for each stays in order, and no heap is needed.
 */
export class Flood {
  readonly costs: Float64Array;
  /** The hexes reached, the cheapest first. */
  readonly order: Cell[] = [];
  private readonly ground: Ground;
  private readonly queues: [Cell[], Cell[], Cell[]] = [[], [], []];

  constructor(ground: Ground, start: Cell, backward = false, limit: Cost = NO_WAY) {
    this.ground = ground;
    const costs = new Float64Array(ground.board.grid.size).fill(NO_WAY);
    this.costs = costs;
    const [plain, slow, harmful] = this.queues;
    let [atPlain, atSlow, atHarmful] = [0, 0, 0];
    let reached = 0;
    costs[start] = 0;
    for (let cell = start; ; ) {
      const cost = costs[cell]!;
      if (cost > limit) break;
      // A hex that was queued again at a lower cost has been dealt with by now.
      if (cost > reached || (cost === reached && !(ground.slides && this.isRepeat(cell)))) {
        reached = cost;
        this.order.push(cell);
        if (backward) this.arrivals(cell, cost);
        else this.departures(cell, cost);
      }
      const plainCost = atPlain < plain.length ? costs[plain[atPlain]!]! : NO_WAY;
      const slowCost = atSlow < slow.length ? costs[slow[atSlow]!]! : NO_WAY;
      const harmfulCost = atHarmful < harmful.length ? costs[harmful[atHarmful]!]! : NO_WAY;
      if (slowCost < plainCost && slowCost <= harmfulCost) cell = slow[atSlow++]!;
      else if (harmfulCost < plainCost) cell = harmful[atHarmful++]!;
      else if (plainCost !== NO_WAY) cell = plain[atPlain++]!;
      else break;
    }
  }

  /** Only a slide reaches one hex at two prices, and so can queue it twice. */
  private isRepeat(cell: Cell): boolean {
    const { order, costs } = this;
    for (let at = order.length - 1; at >= 0 && costs[order[at]!] === costs[cell]; at--) {
      if (order[at] === cell) return true;
    }
    return false;
  }

  private offer(cell: Cell, from: Cost, entry: number): void {
    const cost = from + PRICES[entry]!;
    if (cost >= this.costs[cell]!) return;
    this.costs[cell] = cost;
    this.queues[entry]!.push(cell);
  }

  private departures(cell: Cell, cost: Cost): void {
    const { ground } = this;
    const { board } = ground;
    for (let direction = 0; direction < 6; direction++) {
      const next = across(board, cell, direction);
      if (next === NOWHERE) continue;
      const entry = entryOf(ground, next);
      if (entry === BARRED) continue;
      const end = slide(ground, next, direction);
      this.offer(end, cost, end === next ? entry : afterSlide(ground, end));
    }
    for (const next of linkedTo(ground.links, cell)) {
      if (entryOf(ground, next) !== BARRED) this.offer(next, cost, entryOf(ground, next));
    }
  }

  private arrivals(cell: Cell, cost: Cost): void {
    eachArrival(this.ground, cell, (from, entry) => this.offer(from, cost, entry));
  }

  /** The hexes entered on a cheapest path from the start, in order. */
  pathTo(end: Cell): Cell[] {
    const { costs, ground } = this;
    const { grid } = ground.board;
    const path: Cell[] = [];
    const start = this.order[0]!;
    const skew = (cell: Cell): number =>
      Math.abs(
        (grid.x(end) - grid.x(start)) * (grid.y(cell) - grid.y(start)) -
          (grid.y(end) - grid.y(start)) * (grid.x(cell) - grid.x(start)),
      );
    for (let cell = end; cell !== start; ) {
      let before = NOWHERE;
      let stride = 0;
      // Of equal paths, the straightest is the one that a player would push the standee along.
      eachArrival(ground, cell, (from, entry, step) => {
        if (costs[from]! + PRICES[entry]! !== costs[cell]) return;
        if (before !== NOWHERE && skew(from) >= skew(before)) return;
        before = from;
        stride = step;
      });
      for (; cell !== before; cell -= stride) path.push(cell);
    }
    return path.reverse();
  }
}

function entryOf({ board, entries, bars, occupants }: Ground, cell: Cell): number {
  return bars[occupants[cell]!] ? BARRED : entries[board.terrain[cell]!]!;
}

/** A slide costs 1 point even onto difficult terrain, but a trap where it ends counts. */
function afterSlide(ground: Ground, end: Cell): number {
  return entryOf(ground, end) === HARMFUL ? HARMFUL : PLAIN;
}

/** Where a walker that has entered this hex comes to rest. */
export function slide(ground: Ground, entered: Cell, direction: number): Cell {
  let cell = entered;
  while (ground.slides && ground.board.terrain[cell] === ICE) {
    const next = across(ground.board, cell, direction);
    if (next === NOWHERE || !slidesInto(ground, next)) break;
    cell = next;
  }
  return cell;
}

function slidesInto(ground: Ground, cell: Cell): boolean {
  const occupant = ground.occupants[cell];
  return (occupant === 0 || occupant === ground.self) && entryOf(ground, cell) !== BARRED;
}

/** Visits each hex from which one step ends on this one. `stride` is the step from hex to hex on the way. */
function eachArrival(ground: Ground, cell: Cell, visit: (from: Cell, entry: number, stride: number) => void): void {
  const { board } = ground;
  const entry = entryOf(ground, cell);
  if (entry === BARRED) return;
  for (let back = 0; back < 6; back++) {
    const forward = back < 3 ? back + 3 : back - 3;
    let from = across(board, cell, back);
    if (from === NOWHERE || slide(ground, cell, forward) !== cell) continue;
    const stride = cell - from;
    visit(from, entry, stride);
    while (ground.slides && board.terrain[from] === ICE && entryOf(ground, from) !== BARRED) {
      if (!slidesInto(ground, from + stride)) break;
      from = across(board, from, back);
      if (from === NOWHERE) break;
      visit(from, afterSlide(ground, cell), stride);
    }
  }
  for (const from of linkedTo(ground.links, cell)) visit(from, entry, cell - from);
}

const NONE: readonly Cell[] = [];

function linkedTo(links: Ground['links'], cell: Cell): readonly Cell[] {
  if (links.length === 0) return NONE;
  return links.filter((link) => link.includes(cell)).map(([one, other]) => (one === cell ? other : one));
}
