import { across, type Board } from './board.ts';
import { type Cell, CORNERS, NOWHERE, type Point } from './grid.ts';

/*
 * Exact sight, in whole numbers. A line from one cell to another passes through a corridor of open sides, each
 * with a left post and a right post. We search the corridors and drop one as soon as no line can pass strictly
 * between its left and right posts. Only its two extreme lines need tracking: the one that ends farthest left,
 * and the one that ends farthest right.
 */

export interface SightLine {
  readonly from: Point;
  readonly to: Point;
}

export interface SightRules {
  /** Sight runs between corners of the two hexes, not between any of their points. */
  readonly corners?: boolean;
  /** Cells that block sight as walls do, such as those with figures. The two ends never block. */
  readonly blocks?: (cell: Cell) => boolean;
}

/** Whether some straight line joins the two cells without touching a wall, even at one point. */
export function hasSight(board: Board, from: Cell, to: Cell, rules: SightRules = {}): boolean {
  return from === to || corridor.find(board, from, to, rules);
}

/** One such line, for drawing. */
export function sightLine(board: Board, from: Cell, to: Cell, rules: SightRules = {}): SightLine | undefined {
  return from !== to && corridor.find(board, from, to, rules) ? corridor.line() : undefined;
}

const LONGEST_CORRIDOR = 2048;

/** The search. Points are relative to the centre of the first cell. */
class Corridor {
  private board!: Board;
  private from = 0;
  private to = 0;
  private corners = false;
  private blocks: SightRules['blocks'];
  private sides = 0;
  private readonly cornerX = new Int32Array(7);
  private readonly cornerY = new Int32Array(7);
  private toX = 0;
  private toY = 0;
  /** Cells whose centre is this far from the centre line, as a cross product, cannot lie on a sight line. */
  private width = 0;
  /** The sides by which a line between the two cells could leave a cell. */
  private readonly exits = new Uint8Array(6);
  private exitCount = 0;
  private length = 0;
  private readonly leftX = new Int32Array(LONGEST_CORRIDOR);
  private readonly leftY = new Int32Array(LONGEST_CORRIDOR);
  private readonly rightX = new Int32Array(LONGEST_CORRIDOR);
  private readonly rightY = new Int32Array(LONGEST_CORRIDOR);
  /** The cell and the direction by which each side of the corridor is crossed. */
  private readonly cells = new Int32Array(LONGEST_CORRIDOR);
  private readonly directions = new Uint8Array(LONGEST_CORRIDOR);
  /** For the corridor found: the direction midway between its extreme lines, or the two corners that see. */
  private midX = 0;
  private midY = 0;
  private fromCorner = 0;
  private toCorner = 0;

  find(board: Board, from: Cell, to: Cell, rules: SightRules): boolean {
    const { grid } = board;
    if (this.sides !== grid.steps.length) {
      const corners = CORNERS[grid.shape];
      this.sides = corners.length;
      for (let at = 0; at <= this.sides; at++) [this.cornerX[at], this.cornerY[at]] = corners[at % this.sides]!;
    }
    this.board = board;
    this.from = from;
    this.to = to;
    this.corners = rules.corners === true;
    this.blocks = rules.blocks;
    this.toX = grid.x(to) - grid.x(from);
    this.toY = grid.y(to) - grid.y(from);
    let width = 0;
    for (let at = 0; at < this.sides; at++) {
      width = Math.max(width, this.toX * this.cornerY[at]! - this.toY * this.cornerX[at]!);
    }
    this.width = 2 * width;
    this.exitCount = 0;
    for (let side = 0; side < this.sides; side++) {
      // Even a line from the back of the first cell to the front of the last must cross this side outward.
      const x = this.cornerX[side]!;
      const y = this.cornerY[side]!;
      const ahead = turn(x, y, this.cornerX[side + 1]!, this.cornerY[side + 1]!, -this.toX - x, -this.toY - y);
      if (ahead > 0) this.exits[this.exitCount++] = side;
    }
    return this.leave(from, 0, 0, 0, 0, 0, 0, 0);
  }

  /** Steps to the last cell from the cell centred here. */
  private stepsLeft(x: number, y: number): number {
    const wide = Math.abs(this.toX - x);
    const high = Math.abs(this.toY - y);
    return this.sides === 4 ? wide + high : Math.max(2 * wide, wide + 3 * high);
  }

  /**
   * Tries each way on from a cell, the one nearest the centre line first. The line that ends farthest left runs
   * from right post `a` through left post `b`; the one that ends farthest right, from left post `c` through right post `d`.
   */
  private leave(cell: Cell, x: number, y: number, depth: number, a: number, b: number, c: number, d: number): boolean {
    const { cornerX, cornerY } = this;
    const stepsLeft = this.stepsLeft(x, y);
    let ways = 0;
    let best = -1;
    let bestDrift = 2 * this.width;
    for (let exit = 0; exit < this.exitCount; exit++) {
      const side = this.exits[exit]!;
      const nextX = x + cornerX[side]! + cornerX[side + 1]!;
      const nextY = y + cornerY[side]! + cornerY[side + 1]!;
      const drift = Math.abs(this.toX * nextY - this.toY * nextX);
      if (drift >= this.width) continue;
      const left = this.stepsLeft(nextX, nextY);
      if (left > stepsLeft) continue;
      const next = across(this.board, cell, side);
      if (next === NOWHERE || (depth > 0 && next === this.cells[depth - 1])) continue;
      if (next !== this.to && this.blocks?.(next)) continue;
      ways |= 1 << side;
      const detour = left === stepsLeft ? drift + this.width : drift;
      if (detour >= bestDrift) continue;
      best = side;
      bestDrift = detour;
    }
    for (let side = best; ways !== 0; side = 31 - Math.clz32(ways)) {
      ways &= ~(1 << side);
      if (this.cross(cell, x, y, side, depth, a, b, c, d)) return true;
    }
    return false;
  }

  private cross(
    cell: Cell,
    x: number,
    y: number,
    side: number,
    depth: number,
    a: number,
    b: number,
    c: number,
    d: number,
  ): boolean {
    const { leftX, leftY, rightX, rightY, cornerX, cornerY } = this;
    const lx = x + cornerX[side]!;
    const ly = y + cornerY[side]!;
    const rx = x + cornerX[side + 1]!;
    const ry = y + cornerY[side + 1]!;
    leftX[depth] = lx;
    leftY[depth] = ly;
    rightX[depth] = rx;
    rightY[depth] = ry;
    this.cells[depth] = cell;
    this.directions[depth] = side;
    let leftFrom = a;
    let leftVia = b;
    let rightFrom = c;
    let rightVia = d;
    if (depth > 0) {
      const newLeft = lx !== leftX[depth - 1] || ly !== leftY[depth - 1];
      const newRight = rx !== rightX[depth - 1] || ry !== rightY[depth - 1];
      if (newLeft && turn(leftX[c]!, leftY[c]!, rightX[d]!, rightY[d]!, lx, ly) >= 0) return false;
      if (newRight && turn(rightX[a]!, rightY[a]!, leftX[b]!, leftY[b]!, rx, ry) <= 0) return false;
      if (newLeft && turn(rightX[a]!, rightY[a]!, leftX[b]!, leftY[b]!, lx, ly) > 0) {
        leftVia = depth;
        for (let post = a + 1; post < depth; post++) {
          if (turn(rightX[leftFrom]!, rightY[leftFrom]!, lx, ly, rightX[post]!, rightY[post]!) < 0) leftFrom = post;
        }
      }
      if (newRight && turn(leftX[c]!, leftY[c]!, rightX[d]!, rightY[d]!, rx, ry) < 0) {
        rightVia = depth;
        for (let post = c + 1; post < depth; post++) {
          if (turn(leftX[rightFrom]!, leftY[rightFrom]!, rx, ry, leftX[post]!, leftY[post]!) > 0) rightFrom = post;
        }
      }
    }
    const next = cell + this.board.grid.steps[side]!;
    if (next !== this.to) {
      return this.leave(next, lx + rx - x, ly + ry - y, depth + 1, leftFrom, leftVia, rightFrom, rightVia);
    }
    this.length = depth + 1;
    this.midX = leftX[leftVia]! - rightX[leftFrom]! + rightX[rightVia]! - leftX[rightFrom]!;
    this.midY = leftY[leftVia]! - rightY[leftFrom]! + rightY[rightVia]! - leftY[rightFrom]!;
    return !this.corners || this.joinsCorners();
  }

  /** Whether a line between corners stays in this corridor. It may touch a post where no wall does. */
  private joinsCorners(): boolean {
    let usable = 0;
    for (let end = 0; end < this.sides; end++) if (this.isClear(this.to, end)) usable |= 1 << end;
    for (let start = 0; start < this.sides && usable !== 0; start++) {
      if (!this.isClear(this.from, start)) continue;
      for (let end = 0; end < this.sides; end++) {
        if ((usable & (1 << end)) === 0 || !this.passes(start, end)) continue;
        this.fromCorner = start;
        this.toCorner = end;
        return true;
      }
    }
    return false;
  }

  private passes(start: number, end: number): boolean {
    const x = this.cornerX[start]!;
    const y = this.cornerY[start]!;
    const endX = this.toX + this.cornerX[end]!;
    const endY = this.toY + this.cornerY[end]!;
    if (x === endX && y === endY) return true;
    for (let at = 0; at < this.length; at++) {
      const left = turn(x, y, endX, endY, this.leftX[at]!, this.leftY[at]!);
      const right = turn(x, y, endX, endY, this.rightX[at]!, this.rightY[at]!);
      if (left > 0 || right < 0) return false;
      if (left === 0 && !this.isClear(this.cells[at]!, this.directions[at]!)) return false;
      if (right === 0 && !this.isClear(this.cells[at]!, (this.directions[at]! + 1) % this.sides)) return false;
    }
    return true;
  }

  /** Whether none of the three sides that meet at a hex's corner is a wall. */
  private isClear(cell: Cell, corner: number): boolean {
    const before = across(this.board, cell, (corner + 5) % 6);
    return (
      before !== NOWHERE &&
      across(this.board, cell, corner) !== NOWHERE &&
      across(this.board, before, (corner + 1) % 6) !== NOWHERE
    );
  }

  /** A line through the corridor last found. */
  line(): SightLine {
    const { grid } = this.board;
    const [x, y] = [grid.x(this.from), grid.y(this.from)];
    const [endX, endY] = [x + this.toX, y + this.toY];
    if (this.corners) {
      return {
        from: [x + this.cornerX[this.fromCorner]!, y + this.cornerY[this.fromCorner]!],
        to: [endX + this.cornerX[this.toCorner]!, endY + this.cornerY[this.toCorner]!],
      };
    }
    const [lowest, highest] = this.gap(this.toX, this.toY);
    if (lowest < 0 && highest > 0) return { from: [x, y], to: [endX, endY] };
    const [alongX, alongY] = lowest < highest ? [this.toX, this.toY] : [this.midX, this.midY];
    const [low, high] = this.gap(alongX, alongY);
    const offset = (low + high) / 2;
    const [fromX, fromY] = this.midChord(alongX, alongY, offset);
    const [toX, toY] = this.midChord(alongX, alongY, offset - (alongX * this.toY - alongY * this.toX));
    return { from: [x + fromX, y + fromY], to: [endX + toX, endY + toY] };
  }

  /** The offsets between which lines in that direction clear every post. */
  private gap(alongX: number, alongY: number): [number, number] {
    let [low, high] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (let at = 0; at < this.length; at++) {
      low = Math.max(low, alongX * this.leftY[at]! - alongY * this.leftX[at]!);
      high = Math.min(high, alongX * this.rightY[at]! - alongY * this.rightX[at]!);
    }
    return [low, high];
  }

  /** The middle of the stretch that a line cuts from a cell, about the cell's centre. */
  private midChord(alongX: number, alongY: number, offset: number): Point {
    const { cornerX, cornerY } = this;
    let [x, y] = [0, 0];
    for (let side = 0; side < this.sides; side++) {
      const start = alongX * cornerY[side]! - alongY * cornerX[side]! - offset;
      const end = alongX * cornerY[side + 1]! - alongY * cornerX[side + 1]! - offset;
      if (start < 0 === end < 0) continue;
      const share = start / (start - end);
      x += cornerX[side]! + share * (cornerX[side + 1]! - cornerX[side]!);
      y += cornerY[side]! + share * (cornerY[side + 1]! - cornerY[side]!);
    }
    return [x / 2, y / 2];
  }
}

/** Positive when the third point lies to the right of the line from the first through the second. */
function turn(x: number, y: number, viaX: number, viaY: number, pointX: number, pointY: number): number {
  return (viaX - x) * (pointY - y) - (viaY - y) * (pointX - x);
}

const corridor = new Corridor();
