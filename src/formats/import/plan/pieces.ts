import { type Board, distancesFrom, isOpen, OBSTACLE, WALL } from '../../../grid/board.ts';
import type { Cell } from '../../../grid/grid.ts';
import { refuse } from '../../../input/error.ts';
import { groupBy } from '../../../input/lists.ts';
import { defined } from '../../../input/tidy.ts';
import type { Pieces, PlanFigure, PlanMonster } from './plan.ts';
import { nameCells, type Site, warn } from './site.ts';
import type { Piece, Standee } from './sketch.ts';

/** More monsters than this with no floor under them mean that a tile lies wrong. */
const MOST_ASTRAY = 2;
const ALL_SIZES = 0b111;

/** The open hex nearest to a cell that is not taken. */
function nearestFree(board: Board, to: Cell, isTaken: (cell: Cell) => boolean): Cell {
  const { grid, terrain } = board;
  const free = grid.cells().filter((cell) => isOpen(board, cell) && terrain[cell] !== OBSTACLE && !isTaken(cell));
  const walks = distancesFrom(board, [to]);
  const nearness = (cell: Cell): number => walks[cell]! + grid.distance(to, cell);
  if (free.length === 0) refuse([], 'This map has more figures than free hexes. Take some out.');
  return free.reduce((best, cell) => (nearness(cell) < nearness(best) ? cell : best));
}

/** A map with no starting hexes gets four on its first tile. */
export function startsOf(site: Site): Cell[] {
  const { sketch, floor, cellsOf } = site;
  const marked = sketch.pieces.filter(({ kind, section }) => kind === 'start' && !section).flatMap(cellsOf);
  const starts = [...new Set(marked)].filter((cell) => isOpen(floor, cell));
  if (starts.length > 0) return starts;
  const blocks = sketch.pieces.filter(({ terrain }) => terrain === 'obstacle');
  const taken = new Set([...sketch.monsters, ...blocks].flatMap(cellsOf));
  const corner = cellsOf(sketch.tiles.find(({ section }) => !section) ?? sketch.tiles[0]!)[0]!;
  while (starts.length < 4) starts.push(nearestFree(floor, corner, (cell) => taken.has(cell) || starts.includes(cell)));
  warn(site, `The file has no starting hexes, so ${nameCells(site, starts)} are used.`);
  return starts;
}

/** Monsters may share a hex only if no party size has both. One that cannot stand where it is listed is moved. */
function monstersOf(site: Site, board: Board, monsters: readonly Standee[], taken: readonly Cell[]): PlanMonster[] {
  const { grid } = board;
  const listed = new Set(monsters.flatMap(site.cellsOf));
  const sizesAt = new Map(taken.map((cell) => [cell, ALL_SIZES]));
  const astray = [...listed].filter((cell) => site.floor.terrain[cell] === WALL);
  if (astray.length > MOST_ASTRAY) site.faults.push(`Monsters stand off the floor, at ${nameCells(site, astray)}.`);
  return monsters.flatMap(({ hexes, ...monster }) => {
    const sizes =
      monster.ranks?.reduce((bits, rank, size) => (rank === 'none' ? bits : bits | (1 << size)), 0) ?? ALL_SIZES;
    const wanted = site.cellOf(hexes[0]!);
    if (sizes === 0) {
      const text = `The ${monster.type} at ${grid.name(wanted)} is there for no party size, and is left out.`;
      site.notes.push({ level: 'info', text });
      return [];
    }
    const fits = isOpen(board, wanted) && ((sizesAt.get(wanted) ?? 0) & sizes) === 0;
    const cell = fits ? wanted : nearestFree(board, wanted, (other) => listed.has(other) || sizesAt.has(other));
    if (!fits) {
      const fault = isOpen(board, wanted) ? 'is taken' : 'is not open floor';
      warn(site, `${grid.name(wanted)} ${fault}, so its ${monster.type} stands on ${grid.name(cell)}.`);
    }
    sizesAt.set(cell, (sizesAt.get(cell) ?? 0) | sizes);
    return [defined({ ...monster, at: grid.name(cell) })];
  });
}

/** Sorts what is on the board, or in one later part, into its kinds. `board` is the map as it then is. */
export function piecesOf(
  site: Site,
  board: Board,
  all: readonly Piece[],
  monsters: readonly Standee[],
  starts: readonly Cell[],
): Pieces {
  const name = (cell: Cell): string => board.grid.name(cell);
  const names = (piece: Piece): string[] => site.cellsOf(piece).map(name);
  const pieces = all.filter((piece) => {
    const isOnFloor = site.cellsOf(piece).every((cell) => (board.terrain[cell] ?? WALL) !== WALL);
    if (isOnFloor || piece.terrain === 'wall') return true;
    if (piece.kind !== 'overlay' && piece.kind !== 'corridor')
      warn(
        site,
        `The ${piece.kind} ${piece.kind === 'marker' ? piece.name : `(${piece.name})`} is in a wall, and is left out.`,
      );
    return false;
  });
  const ofKind = (kind: Piece['kind']): Piece[] => pieces.filter((piece) => piece.kind === kind);
  const labelled = [
    ...pieces.flatMap((piece) =>
      piece.kind === 'treasure' ? [] : (piece.labels ?? []).map((label) => ({ label, at: names(piece)[0]! })),
    ),
    ...monsters.flatMap(({ markers = [], hexes }) =>
      markers.map((label) => ({ label, at: name(site.cellOf(hexes[0]!)) })),
    ),
  ];
  const figures = pieces.filter(({ kind, isObjective }) => isObjective || kind === 'escort');
  const labelsAt = groupBy(labelled, ({ at }) => at);
  const figureOf = (piece: Piece): PlanFigure => {
    const { health, section, sizes } = piece;
    const markers = [...new Set(names(piece).flatMap((at) => labelsAt.get(at)?.map(({ label }) => label) ?? []))];
    return defined({
      name: piece.name,
      cells: names(piece),
      health,
      section,
      sizes,
      ...(markers.length > 0 && { markers }),
    });
  };
  return {
    starts: starts.map(name),
    coins: ofKind('coin').flatMap(names),
    treasure: ofKind('treasure').map((piece) =>
      defined({ at: names(piece)[0]!, label: piece.labels?.[0], sizes: piece.sizes }),
    ),
    traps: pieces.flatMap((piece) => (piece.trap ? names(piece).map((at) => ({ at, ...piece.trap! })) : [])),
    plates: ofKind('plate').flatMap(names),
    markers: Object.fromEntries(
      [...groupBy(labelled, ({ label }) => label)].map(([label, found]) => [
        label,
        [...new Set(found.map(({ at }) => at))],
      ]),
    ),
    monsters: monstersOf(site, board, monsters, [...starts, ...figures.flatMap(site.cellsOf)]),
    objectives: pieces.filter(({ isObjective }) => isObjective).map(figureOf),
    escorts: ofKind('escort').map(figureOf),
    overlays: pieces
      .filter(({ kind, terrain }) => kind === 'overlay' || terrain)
      .map((piece) =>
        defined({ name: piece.name, cells: names(piece), terrain: piece.terrain ?? 'floor', sizes: piece.sizes }),
      ),
  };
}
