import { type Axial, fit } from '../../../grid/axial.ts';
import { type Board, DOOR, FLOOR, isOpen, neighbours, setEdge, TERRAINS, WALL } from '../../../grid/board.ts';
import { type Cell, Grid } from '../../../grid/grid.ts';
import { LONGEST_SIDE } from '../../../grid/map.ts';
import { refuse } from '../../../input/error.ts';
import { addTo, groupBy } from '../../../input/lists.ts';
import type { Note } from '../imported.ts';
import { someOf } from '../lists.ts';
import type { Listed, Piece, Sketch, Tile } from './sketch.ts';

/** A sketch on our grid. */
export interface Site {
  readonly sketch: Sketch;
  readonly turn: number | undefined;
  /** All the floor of all the sections, with its doors and walls but no other terrain. */
  readonly floor: Board;
  /** The tiles that each hex belongs to. */
  readonly tilesAt: ReadonlyMap<Cell, readonly Tile[]>;
  /** A hex beyond the grid is `NOWHERE`. */
  cellOf(hex: Axial): Cell;
  cellsOf(thing: Listed): Cell[];
  readonly notes: Note[];
  readonly faults: string[];
}

export function nameCells({ floor }: Site, cells: readonly Cell[]): string {
  return someOf(cells.map((cell) => floor.grid.name(cell)));
}

export function warn({ notes }: Site, text: string): void {
  notes.push({ level: 'warning', text });
}

export const addsFloor = ({ kind }: Piece): boolean => kind !== 'marker' && kind !== 'escort';

/** The stretches of open hexes that walls and closed doors part. */
export function regionsOf(board: Board): Cell[][] {
  const seen = new Set<Cell>();
  return board.grid.cells().flatMap((first) => {
    if (seen.has(first) || !isOpen(board, first)) return [];
    const region = new Set([first]);
    for (const cell of region) for (const next of neighbours(board, cell)) region.add(next);
    for (const cell of region) seen.add(cell);
    return [[...region].sort((one, other) => one - other)];
  });
}

/** The terrain that pieces give their hexes. Of two, the one that hinders more stays: that with the lower number. */
export function terrainOf(site: Site, pieces: readonly Piece[]): Map<Cell, number> {
  const laid = new Map<Cell, number>();
  const clashes: { text: string; cell: Cell }[] = [];
  for (const piece of pieces.filter(addsFloor)) {
    const terrain = piece.kind === 'door' ? DOOR : piece.sizes ? FLOOR : TERRAINS.indexOf(piece.terrain ?? 'floor');
    for (const cell of site.cellsOf(piece)) {
      const under = laid.get(cell) ?? FLOOR;
      const [kept, lost] = [Math.min(under, terrain), Math.max(under, terrain)];
      if (under === FLOOR || terrain === FLOOR) laid.set(cell, under === FLOOR ? terrain : under);
      else {
        laid.set(cell, kept);
        if (kept !== lost) clashes.push({ text: `Both ${TERRAINS[kept]} and ${TERRAINS[lost]}`, cell });
      }
    }
  }
  for (const [text, found] of groupBy(clashes, (clash) => clash.text)) {
    const cells = found.map(({ cell }) => cell);
    warn(site, `${text}, of which only the first is kept: ${nameCells(site, cells)}.`);
  }
  return laid;
}

/** A corridor that is terrain too, such as ice, and lies all on one tile is there as terrain. */
function isDoorway({ tilesAt, cellsOf }: Site, piece: Piece): boolean {
  if (piece.kind !== 'corridor' || !piece.terrain) return piece.kind === 'door' || piece.kind === 'corridor';
  const under = new Set(cellsOf(piece).map((cell) => tilesAt.get(cell)?.[0]));
  return under.size > 1 || under.has(undefined);
}

/** No wall runs through an overlay that lies across two tiles of one section. */
function openUnder({ floor, tilesAt, cellsOf }: Site, pieces: readonly Piece[]): void {
  for (const cells of pieces.filter(({ kind }) => kind === 'overlay').map(cellsOf)) {
    const sections = new Set(cells.flatMap((cell) => tilesAt.get(cell) ?? []).map(({ section }) => section));
    if (sections.size > 1) continue;
    for (const one of cells)
      for (const other of cells) if (floor.grid.distance(one, other) === 1) setEdge(floor, one, other, false);
  }
}

/** No source stores walls. Two tiles that touch have one between them, except at a door or a corridor. */
function wallOffTiles({ floor, tilesAt }: Site, doorways: ReadonlySet<Cell>): void {
  const isRoom = (cell: Cell): boolean => isOpen(floor, cell) && tilesAt.has(cell) && !doorways.has(cell);
  for (const [cell, tiles] of tilesAt) {
    if (!isRoom(cell)) continue;
    for (const step of floor.grid.steps) {
      const apart = isRoom(cell + step) && !tilesAt.get(cell + step)!.some((tile) => tiles.includes(tile));
      if (apart) setEdge(floor, cell, cell + step, true);
    }
  }
}

function noteOddTiles(site: Site, doorways: ReadonlySet<Cell>): void {
  const { sketch, floor, tilesAt } = site;
  const shared = [...tilesAt].filter(([cell, owners]) => owners.length > 1 && !doorways.has(cell));
  if (shared.length > 0) {
    const names = new Set(shared.flatMap(([, owners]) => owners.map(({ name }) => name)));
    const cells = shared.map(([cell]) => cell);
    site.faults.push(
      `Tiles overlap: ${names.size === 1 ? 'copies of ' : ''}${someOf(names)} share ${nameCells(site, cells)}.`,
    );
  }
  const twice = [...groupBy(sketch.tiles, ({ name }) => name)].flatMap(([name, copies]) =>
    copies.length > 1 && name !== 'Empty' ? name : [],
  );
  if (twice.length > 0)
    warn(
      site,
      `The file puts ${someOf(twice)} in more than one place, and each is laid. Check the map against the book.`,
    );
  const loose = sketch.pieces
    .filter((piece) => addsFloor(piece) && piece.kind !== 'start')
    .flatMap(site.cellsOf)
    .filter((cell) => !tilesAt.has(cell) && !doorways.has(cell) && floor.terrain[cell] !== WALL);
  if (loose.length > 0)
    warn(site, `Overlays lie off the tiles at ${nameCells(site, loose)}. These hexes are added, open to all sides.`);
}

export function siteOf(sketch: Sketch): Site {
  const { tiles, monsters } = sketch;
  const pieces = sketch.pieces.filter(addsFloor);
  const { columns, rows, back, place } = fit([...tiles, ...pieces, ...monsters].flatMap(({ hexes }) => hexes));
  if (columns > LONGEST_SIDE || rows > LONGEST_SIDE) {
    refuse([], `This map comes out ${columns} x ${rows}. Keep each side to ${LONGEST_SIDE} hexes.`);
  }
  const grid = new Grid('hex', columns, rows);
  const floor = { grid, terrain: new Uint8Array(grid.size), edges: new Uint8Array(grid.size) };
  const cellOf = (hex: Axial): Cell => grid.find(...place(hex));
  const cellsOf = ({ hexes }: Listed): Cell[] => hexes.map(cellOf);
  const tilesAt = new Map<Cell, Tile[]>();
  for (const tile of tiles) for (const cell of cellsOf(tile)) addTo(tilesAt, cell, tile);
  const cover = (things: readonly Listed[], terrain: number): void => {
    for (const cell of things.flatMap(cellsOf)) floor.terrain[cell] = terrain;
  };
  cover([...tiles, ...pieces], FLOOR);
  cover(
    pieces.filter(({ kind }) => kind === 'door'),
    DOOR,
  );
  const comesWithTile = (piece: Piece): boolean =>
    !piece.section || tilesAt.get(cellsOf(piece)[0]!)?.[0]?.section === piece.section;
  cover(
    pieces.filter((piece) => piece.terrain === 'wall' && !piece.sizes && comesWithTile(piece)),
    WALL,
  );
  const turn = sketch.tilt === undefined ? undefined : back - sketch.tilt;
  const site = { sketch, turn, floor, tilesAt, cellOf, cellsOf, notes: [...sketch.notes], faults: [...sketch.faults] };
  const doorways = new Set(pieces.filter((piece) => isDoorway(site, piece)).flatMap(cellsOf));
  wallOffTiles(site, doorways);
  openUnder(site, pieces);
  noteOddTiles(site, doorways);
  return site;
}
