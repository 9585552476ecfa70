import { type Beam, LEFT, middleOf, narrowBeam, openBeam, RIGHT, touchesBeam } from './beam.ts';
import { across, type Board, FAR, isOpen } from './board.ts';
import { type Cell, CORNERS, NOWHERE, type Point, type Shape } from './grid.ts';

/*
 * Exact sight, in whole numbers. Lines are taken one sector at a time: between the directions of two kinds of side,
 * every line crosses sides the same way round, so it is plain which walls lie between two cells. The beam of all
 * lines through both cells is then split at each such wall, to its left and its right, until one part is left or none.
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
  return from === to || search.run(board, from, to, rules);
}

/** One such line, for drawing. */
export function sightLine(board: Board, from: Cell, to: Cell, rules: SightRules = {}): SightLine | undefined {
  return from !== to && search.run(board, from, to, rules) ? search.line() : undefined;
}

interface Exit {
  readonly side: number;
  readonly start: Point;
  readonly end: Point;
  /** From the cell's centre to its neighbour's. */
  readonly step: Point;
}

interface Sector {
  /** The directions that bound it. */
  readonly left: Point;
  readonly right: Point;
  /** A cell's outermost corners, as its lines meet them. */
  readonly leftCorner: Point;
  readonly rightCorner: Point;
  /** The sides by which its lines leave a cell, from left to right. */
  readonly exits: readonly Exit[];
}

function sectorsOf(shape: Shape): Sector[] {
  const corner = (at: number): Point => CORNERS[shape][at % CORNERS[shape].length]!;
  const exit = (at: number): Exit => {
    const [start, end] = [corner(at), corner(at + 1)];
    return { side: at % CORNERS[shape].length, start, end, step: [start[0] + end[0], start[1] + end[1]] };
  };
  return CORNERS[shape].map((_, at) => {
    const exits = shape === 'hex' ? [exit(at), exit(at + 1), exit(at + 2)] : [exit(at), exit(at + 1)];
    const [left, right] = shape === 'hex' ? [corner(at + 1), corner(at + 2)] : [exits[0]!.step, exits[1]!.step];
    return { left, right, leftCorner: corner(at), rightCorner: corner(at + exits.length), exits };
  });
}

const SECTORS: Readonly<Record<Shape, readonly Sector[]>> = { hex: sectorsOf('hex'), square: sectorsOf('square') };

/** More than the cells, and the walls, in a strip across the largest map. */
const LONGEST_STRIP = 4096;

/** Positive when the second vector points to the right of the first. */
function cross(first: Point, x: number, y: number): number {
  return first[0] * y - first[1] * x;
}

/** One search at a time, on tables that are made once. Points count from the centre of the first cell. */
class Search {
  private board!: Board;
  private rules!: SightRules;
  private from = 0;
  private to = 0;
  private toX = 0;
  private toY = 0;
  /** A cell, then its x and y. */
  private readonly strip = new Int32Array(3 * LONGEST_STRIP);
  private readonly inStrip = new Uint8Array(FAR);
  /** The x and y of one end of a wall, then of the other. */
  private readonly walls = new Int32Array(4 * LONGEST_STRIP);
  private wallsEnd = 0;
  private centresSee = false;
  /** What was found: a beam, or two corners, or neither when the line between the centres is clear. */
  private beam: Beam | undefined;
  private fromCorner: Point | undefined;
  private toCorner: Point | undefined;

  run(board: Board, from: Cell, to: Cell, rules: SightRules): boolean {
    const { grid } = board;
    this.board = board;
    this.rules = rules;
    this.from = from;
    this.to = to;
    const x = grid.x(to) - grid.x(from);
    const y = grid.y(to) - grid.y(from);
    this.toX = x;
    this.toY = y;
    this.beam = this.fromCorner = this.toCorner = undefined;
    const sectors = SECTORS[grid.shape];
    let ahead = 0;
    while (cross(sectors[ahead]!.left, x, y) < 0 || cross(sectors[ahead]!.right, x, y) > 0) ahead++;
    if (this.searchSector(sectors[ahead]!, true)) return true;
    // A line from one flank of the first cell to the other flank of the last may point into the next sector.
    return (
      this.searchSector(sectors[(ahead + 1) % sectors.length]!, false) ||
      this.searchSector(sectors[(ahead + sectors.length - 1) % sectors.length]!, false)
    );
  }

  private searchSector(sector: Sector, holdsCentres: boolean): boolean {
    const { toX, toY } = this;
    const { left, right, leftCorner, rightCorner } = sector;
    const [wideX, wideY] = [rightCorner[0] - leftCorner[0], rightCorner[1] - leftCorner[1]];
    if (cross(left, toX + wideX, toY + wideY) <= 0 || cross(right, toX - wideX, toY - wideY) >= 0) return false;
    if (!this.gatherWalls(sector)) return false;
    if (holdsCentres && this.centresSee && !this.rules.corners) return true;
    let beam: Beam | undefined = openBeam(left[0], left[1], right[0], right[1], leftCorner[0], leftCorner[1]);
    beam = narrowBeam(beam, rightCorner[0], rightCorner[1], RIGHT);
    beam &&= narrowBeam(beam, toX + leftCorner[0], toY + leftCorner[1], LEFT);
    beam &&= narrowBeam(beam, toX + rightCorner[0], toY + rightCorner[1], RIGHT);
    return beam !== undefined && this.passWalls(beam, 0);
  }

  /** Lists the walls that the sector's lines could meet on the way, and says whether any way leads through. */
  private gatherWalls({ exits }: Sector): boolean {
    const { board, strip, inStrip, walls, to, toX, toY } = this;
    const { blocks } = this.rules;
    const leftmost = exits[0]!.step;
    const rightmost = exits[exits.length - 1]!.step;
    // Twice a cell's half-width across the line of centres, as a cross product. No line strays further.
    const width = 2 * Math.max(Math.abs(toX) + Math.abs(toY), exits.length === 3 ? 2 * Math.abs(toY) : 0);
    let arrives = false;
    let centresSee = true;
    let wallsEnd = 0;
    let tail = 3;
    strip[0] = this.from;
    for (let head = 0; head < tail; head += 3) {
      const cell = strip[head]!;
      const x = strip[head + 1]!;
      const y = strip[head + 2]!;
      for (let at = 0; at < exits.length; at++) {
        const { side, start, end, step } = exits[at]!;
        const nextX = x + step[0];
        const nextY = y + step[1];
        if (Math.abs(toX * nextY - toY * nextX) >= width) continue;
        if (cross(leftmost, toX - nextX, toY - nextY) < 0 || cross(rightmost, toX - nextX, toY - nextY) > 0) continue;
        const next = across(board, cell, side);
        if (next === to) arrives = true;
        else if (next === NOWHERE || blocks?.(next)) {
          const startX = x + start[0];
          const startY = y + start[1];
          const endX = x + end[0];
          const endY = y + end[1];
          if ((toX * startY - toY * startX) * (toX * endY - toY * endX) <= 0) centresSee = false;
          walls[wallsEnd++] = startX;
          walls[wallsEnd++] = startY;
          walls[wallsEnd++] = endX;
          walls[wallsEnd++] = endY;
        } else if (inStrip[next] === 0) {
          inStrip[next] = 1;
          strip[tail++] = next;
          strip[tail++] = nextX;
          strip[tail++] = nextY;
        }
      }
    }
    for (let head = 0; head < tail; head += 3) inStrip[strip[head]!] = 0;
    this.wallsEnd = wallsEnd;
    this.centresSee = centresSee;
    return arrives;
  }

  /** Whether part of the beam gets past the walls from this one on. */
  private passWalls(whole: Beam, first: number): boolean {
    let beam: Beam | undefined = whole;
    for (let wall = first; wall < this.wallsEnd; wall += 4) {
      const past = this.keepWall(beam, wall, LEFT);
      if (past === beam) continue;
      if (past && this.passWalls(past, wall + 4)) return true;
      beam = this.keepWall(beam, wall, RIGHT);
      if (!beam) return false;
    }
    this.beam = beam;
    return !this.rules.corners || this.joinsCorners(beam);
  }

  private keepWall(beam: Beam, wall: number, side: number): Beam | undefined {
    const { walls } = this;
    const half = narrowBeam(beam, walls[wall]!, walls[wall + 1]!, side);
    return half && narrowBeam(half, walls[wall + 2]!, walls[wall + 3]!, side);
  }

  /** A line between corners may lie on the edge of a beam, as long as no corner that it meets is on a wall. */
  private joinsCorners(beam: Beam): boolean {
    for (let turned = 0; turned < 6; turned++) {
      for (let corner = 0; corner < 6; corner++) {
        const start = CORNERS.hex[corner]!;
        const end = CORNERS.hex[(corner + turned) % 6]!;
        const endX = this.toX + end[0];
        const endY = this.toY + end[1];
        if (!touchesBeam(beam, start[0], start[1], endX, endY) || this.meetsWall(start, endX, endY)) continue;
        this.fromCorner = start;
        this.toCorner = end;
        return true;
      }
    }
    return false;
  }

  /** Whether a wall touches any corner of the grid on this line, its ends included. */
  private meetsWall(start: Point, endX: number, endY: number): boolean {
    const { board } = this;
    const { grid } = board;
    const points = gcd(Math.abs(endX - start[0]), Math.abs(endY - start[1]));
    const stepX = points === 0 ? 0 : (endX - start[0]) / points;
    const stepY = points === 0 ? 0 : (endY - start[1]) / points;
    let x = grid.x(this.from) + start[0];
    let y = grid.y(this.from) + start[1];
    for (let point = 0; point <= points; point++, x += stepX, y += stepY) {
      // Every corner is the east or the west corner of some hex.
      const east = (x + 3) % 3 === 2;
      const column = ((east ? x - 2 : x + 2) / 3) | 0;
      if (x % 3 === 0 || ((y + column) & 1) !== 0) continue;
      const hex = grid.find(column, y >> 1);
      if (hex === NOWHERE || !isOpen(board, hex)) return true;
      const corner = east ? 2 : 5;
      const beside = across(board, hex, corner - 1);
      if (beside === NOWHERE || across(board, hex, corner) === NOWHERE) return true;
      if (across(board, beside, (corner + 1) % 6) === NOWHERE) return true;
    }
    return false;
  }

  /** A line for the sight last found. */
  line(): SightLine {
    const { grid } = this.board;
    const { beam, toX, toY } = this;
    const [x, y] = [grid.x(this.from), grid.y(this.from)];
    const from = this.fromCorner ?? (beam ? midChord(grid.shape, beam, 0, 0) : CENTRE);
    const to = this.toCorner ?? (beam ? midChord(grid.shape, beam, toX, toY) : CENTRE);
    return { from: [x + from[0], y + from[1]], to: [x + toX + to[0], y + toY + to[1]] };
  }
}

const CENTRE: Point = [0, 0];

function gcd(one: number, other: number): number {
  return other === 0 ? one : gcd(other, one % other);
}

/** The middle of the stretch that the beam's middle line cuts from the cell centred there, about that centre. */
function midChord(shape: Shape, beam: Beam, centreX: number, centreY: number): Point {
  const corners = CORNERS[shape];
  const line = middleOf(beam);
  const sides = corners.map((corner) => line(centreX + corner[0], centreY + corner[1]));
  let [x, y] = [0, 0];
  corners.forEach((start, at) => {
    const next = (at + 1) % corners.length;
    if (sides[at]! < 0 === sides[next]! < 0) return;
    const share = sides[at]! / (sides[at]! - sides[next]!);
    x += start[0] + share * (corners[next]![0] - start[0]);
    y += start[1] + share * (corners[next]![1] - start[1]);
  });
  return [x / 2, y / 2];
}

const search = new Search();
