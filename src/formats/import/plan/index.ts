import type { Axial } from '../../../grid/axial.ts';
import { type Board, copyBoard, DOOR, FLOOR, isOpen, TERRAINS, WALL } from '../../../grid/board.ts';
import type { Cell } from '../../../grid/grid.ts';
import { sceneOf } from '../../../grid/scene.ts';
import { groupBy } from '../../../input/lists.ts';
import { defined } from '../../../input/tidy.ts';
import { count } from '../../../input/words.ts';
import { piecesOf, startsOf } from './pieces.ts';
import type { LaterPart, Pieces, Plan, PlanDoor, PlanRoom, PlanTrigger } from './plan.ts';
import { namesOf, type Rooms, roomsOf } from './rooms.ts';
import { type Site, siteOf, terrainOf } from './site.ts';
import { checkSize, type Listed, type Piece, type Sketch } from './sketch.ts';

const NO_PIECES: Pieces = {
  starts: [],
  coins: [],
  treasure: [],
  traps: [],
  plates: [],
  markers: {},
  monsters: [],
  objectives: [],
  escorts: [],
  overlays: [],
};

/** Pages repeat the overlays of the page before. The first listing stays, with what the repeats add to it. */
function withoutRepeats({ pieces, sections }: Sketch): Piece[] {
  const alternatives = new Set(sections.flatMap(({ name, alternative }) => (alternative ? name : [])));
  const ranks = new Map(sections.map(({ name }, index) => [name, index]));
  const sorted = [...pieces].sort((one, other) => (ranks.get(one.section!) ?? -1) - (ranks.get(other.section!) ?? -1));
  const keyOf = (piece: Piece): unknown =>
    piece.kind === 'coin' || piece.kind === 'start' || alternatives.has(piece.section!)
      ? piece
      : `${piece.kind} ${piece.kind === 'door' ? '' : piece.name} ${piece.hexes.map(String).sort()}`;
  return [...groupBy(sorted, keyOf).values()].map((same) =>
    same.reduce((first, again) => ({ ...defined(again), ...defined(first), section: first.section })),
  );
}

function doorsOf(site: Site, { roomAt }: Rooms, triggers: readonly PlanTrigger[]): PlanDoor[] {
  const { grid } = site.floor;
  return site.sketch.pieces
    .filter(({ kind }) => kind === 'door')
    .flatMap((door) =>
      site.cellsOf(door).map((cell) => {
        const at = grid.name(cell);
        const opening = triggers.find(({ when, cells, choice }) => when === 'door' && !choice && cells.includes(at));
        const rooms = [...new Set(grid.steps.flatMap((step) => roomAt.get(cell + step)?.name ?? []))];
        return defined({ at, rooms, reveals: opening?.reveals[0], label: door.labels?.[0], locked: door.locked });
      }),
    );
}

function triggersOf({ sketch, floor, cellOf }: Site): PlanTrigger[] {
  const names = (hexes: readonly Axial[]): string[] =>
    [...new Set(hexes.map(cellOf))].flatMap((cell) => (floor.terrain[cell] ? floor.grid.name(cell) : []));
  return sketch.rules.map((rule) =>
    defined({ ...rule, cells: names(rule.cells), opens: names(rule.opens), unlocks: names(rule.unlocks) }),
  );
}

/** Lays tiles and pieces on a board, and gives the cells that changed. A door stays, whatever is laid there later. */
function lay(site: Site, board: Board, tiles: readonly Listed[], pieces: readonly Piece[]): Cell[] {
  const before = board.terrain.slice();
  const laid = new Map([
    ...tiles.flatMap(site.cellsOf).map((cell) => [cell, FLOOR] as const),
    ...terrainOf(site, pieces),
  ]);
  for (const [cell, terrain] of laid) {
    const clears = terrain !== FLOOR || before[cell] === WALL;
    if (before[cell] !== DOOR && clears) board.terrain[cell] = terrain;
  }
  // A corridor takes the place of what was in the way.
  const corridors = pieces.filter(({ kind }) => kind === 'corridor').flatMap(site.cellsOf);
  for (const cell of corridors) if (before[cell] !== DOOR) board.terrain[cell] = laid.get(cell)!;
  return [...laid.keys()].filter((cell) => board.terrain[cell] !== before[cell]).sort((one, other) => one - other);
}

/** Works out a map's floor, walls and rooms, and which of its sections must come later. */
export function planOf(given: Sketch): Plan {
  checkSize(given);
  const { source, id, name, campaign, types, parked } = given;
  const heading = defined({ source, id, name, campaign, types, parked });
  if (given.tiles.length === 0) {
    const faults = given.faults.length > 0 ? given.faults : ['The file has no tiles for this scenario.'];
    const board = { map: [], thinWalls: [] };
    return { ...heading, ...NO_PIECES, board, rooms: [], doors: [], later: [], triggers: [], faults, notes: [] };
  }
  const copies = groupBy(given.tiles, ({ name, hexes }) => `${name} ${hexes.map(String).sort()}`);
  const sketch = { ...given, tiles: [...copies.values()].map((same) => same[0]!), pieces: withoutRepeats(given) };
  const site = siteOf(sketch);
  const { grid } = site.floor;
  const starts = startsOf(site);
  const survey = roomsOf(site, starts);
  const { late, partOf } = survey;
  const tiles = groupBy(sketch.tiles, (tile) => late.get(tile));
  // A door shows only when a room beside it does, so it can always be there.
  const pieces = groupBy(sketch.pieces, (piece) =>
    piece.kind === 'door' ? undefined : piece.kind === 'start' ? piece.section : partOf(piece),
  );
  const monsters = groupBy(sketch.monsters, partOf);

  const board = copyBoard(site.floor);
  board.terrain.fill(WALL);
  lay(site, board, tiles.get(undefined) ?? [], pieces.get(undefined) ?? []);
  const atStart = piecesOf(site, board, pieces.get(undefined) ?? [], monsters.get(undefined) ?? [], starts);

  const later = sketch.sections.flatMap(({ name, alternative }): LaterPart[] => {
    if (!tiles.has(name) && !pieces.has(name) && !monsters.has(name)) return [];
    const [own, standees] = [pieces.get(name) ?? [], monsters.get(name) ?? []];
    // Whichever alternative is taken brings the floor that it stands on.
    const under = alternative
      ? [...own, ...standees].flatMap(site.cellsOf).flatMap((cell) => site.tilesAt.get(cell) ?? [])
      : [];
    const then = copyBoard(board);
    const changed = lay(
      site,
      then,
      [...(tiles.get(name) ?? []), ...new Set(under.filter((tile) => late.has(tile)))],
      own,
    );
    const terrain = Object.fromEntries(changed.map((cell) => [grid.name(cell), TERRAINS[then.terrain[cell]!]!]));
    for (const cell of [...late.keys()].flatMap(site.cellsOf)) then.terrain[cell] ||= site.floor.terrain[cell]!;
    const newStarts = own
      .filter(({ kind }) => kind === 'start')
      .flatMap(site.cellsOf)
      .filter((cell) => isOpen(then, cell));
    return [{ name, alternative, terrain, ...piecesOf(site, then, own, standees, newStarts) }];
  });

  const rooms = survey.rooms.map(
    ({ name, tiles, cells, initial, section }): PlanRoom =>
      defined({
        name,
        tiles: namesOf(tiles),
        cells: cells.map((cell) => grid.name(cell)),
        initial,
        section,
        later:
          !cells.some((cell) => isOpen(board, cell)) ||
          (tiles.length > 0 && tiles.every((tile) => late.has(tile))) ||
          undefined,
      }),
  );
  const triggers = triggersOf(site);
  const { map, thinWalls } = sceneOf(board);
  const { faults, notes } = site;
  if (thinWalls.length > 0) {
    const text = `Where tiles touch, ${count(thinWalls.length, 'thin wall')} went up. The file has none, so check them.`;
    notes.push({ level: 'info', text });
  }
  const doors = doorsOf(site, survey, triggers);
  return {
    ...heading,
    ...atStart,
    ...defined({ turn: site.turn }),
    board: { map, thinWalls },
    rooms,
    doors,
    later,
    triggers,
    faults,
    notes,
  };
}
