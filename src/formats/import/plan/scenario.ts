import { scenarioSchema } from '../../../games/haven/schema/scenario.ts';
import { SYMBOLS, TERRAINS } from '../../../grid/board.ts';
import { LONGEST_NAME } from '../../../grid/figures.ts';
import { cellName, placeOf } from '../../../grid/grid.ts';
import { refuse } from '../../../input/error.ts';
import { groupBy } from '../../../input/lists.ts';
import { defined } from '../../../input/tidy.ts';
import { validate } from '../../../input/validate.ts';
import { count, idFrom, list } from '../../../input/words.ts';
import { readsAsCell } from '../../../scenario/map.ts';
import { type Imported, type Note, plain, reportOf } from '../imported.ts';
import type { LaterPart, Pieces, Plan, PlanFigure, PlanMonster, PlanSource } from './plan.ts';

import { sectionName, trapsOf, treasureOf, triggersOf } from './triggers.ts';

export { sectionName };

type Data = Record<string, unknown>;

const CREDITS: Readonly<Record<PlanSource, string>> = {
  'virtual-board': 'From Virtual Gloomhaven Board (Purple Kingdom Games, CC BY 4.0).',
  datahaven: 'From datahaven (Sebaestschjin).',
  fhtts: 'From fhtts (gudyfr, CC BY-NC-SA 4.0).',
};

const WALL_SYMBOL = SYMBOLS[0]!;

function placementOf({ type, at, ranks, level, health, damage, name }: PlanMonster, section?: string): Data {
  const [two, three, four] = ranks ?? ['normal', 'normal', 'normal'];
  const rank = two === three && two === four ? { rank: two } : { ranks };
  return defined({
    type,
    at,
    ...rank,
    name,
    health,
    damage,
    level: level && `L ${level > 0 ? '+' : '-'} ${Math.abs(level)}`,
    section,
  });
}

/** A later part as a scenario's section. Its map starts at A1, so that its rows keep their stagger. */
function sectionOf({ name: part, terrain }: LaterPart): Data {
  const name = sectionName(part);
  const places = Object.keys(terrain).map((cell) => placeOf(cell)!);
  if (places.length === 0) return { name };
  const upTo = (key: 'row' | 'column'): number[] => [
    ...Array(Math.max(...places.map((place) => place[key])) + 1).keys(),
  ];
  const columns = upTo('column');
  const map = upTo('row').map((row) =>
    columns.map((column) => SYMBOLS[TERRAINS.indexOf(terrain[cellName(column, row)] ?? 'wall')]).join(''),
  );
  return { name, at: 'A1', map };
}

/** A marker has one cell, so further hexes with the same letter are `a (2)`, `a (3)` and so on. Plates are markers too. */
function markersOf(parts: readonly Pieces[]): (readonly [name: string, cell: string])[] {
  const all = parts.flatMap(({ markers, plates }) =>
    Object.entries({ ...markers, plate: plates }).flatMap(([label, cells]) => cells.map((cell) => ({ label, cell }))),
  );
  return [...groupBy(all, ({ label }) => label)].flatMap(([label, found]) =>
    [...new Set(found.map(({ cell }) => cell))].map(
      (cell, at) => [at > 0 || readsAsCell(label) ? `${label} (${at + 1})` : label, cell] as const,
    ),
  );
}

/** A map by itself as a scenario file. */
export function scenarioOf(plan: Plan): Data {
  const parts: (Pieces & { name?: string })[] = [
    { ...plan, name: undefined },
    ...plan.later.map((part) => ({ ...part, name: sectionName(part.name) })),
  ];
  const monsters = parts.flatMap((part) => part.monsters.map((monster) => placementOf(monster, part.name)));
  const figures = (kind: 'objectives' | 'escorts', at: (figure: PlanFigure) => unknown): Data[] =>
    parts
      .flatMap((part) => part[kind].map((figure) => ({ figure, section: part.name })))
      .map(({ figure, section }, index) =>
        defined({
          id: `${idFrom(figure.name).slice(0, 40)}-${kind[0]}${index + 1}`,
          name: figure.name,
          at: at(figure),
          health: figure.health,
          section,
        }),
      );
  const isFloor = (cell: string): boolean => {
    const { column, row } = placeOf(cell)!;
    return plan.board.map[row]![column] !== WALL_SYMBOL;
  };
  const markers = markersOf(parts);
  const lists = {
    sections: plan.later.map(sectionOf),
    coins: plan.coins,
    treasure: treasureOf(plan),
    traps: trapsOf(plan),
    objectives: figures('objectives', ({ cells }) => cells),
    escorts: figures('escorts', ({ cells }) => cells[0]),
    locked: plan.doors.flatMap(({ at, locked }) => (locked ? at : [])),
    triggers: triggersOf(plan),
  };
  const { map, thinWalls } = plan.board;
  return {
    game: plan.source === 'fhtts' ? 'frosthaven' : 'gloomhaven',
    name: plan.name || plain(`Scenario ${plan.id}`, LONGEST_NAME),
    description: [CREDITS[plan.source], ...laterTypes(plan)].join(' '),
    board: { map, ...(thinWalls.length > 0 && { thinWalls }) },
    rooms: plan.rooms.map(({ name, cells, initial, later }) => {
      const inside = later ? cells : cells.filter(isFloor);
      const revealed = initial && !cells.some((cell) => plan.starts.includes(cell));
      return { name, at: inside[inside.length >> 1], ...(revealed && { revealed }) };
    }),
    ...(plan.turn && { drawing: { turn: plan.turn } }),
    starts: plan.starts,
    monsters,
    types: [...new Set([...parts.flatMap((part) => part.monsters.map(({ type }) => type)), ...plan.types])],
    ...(markers.length > 0 && { markers: Object.fromEntries(markers) }),
    ...Object.fromEntries(Object.entries(lists).filter(([, items]) => items.length > 0)),
  };
}

function laterTypes({ types, monsters, source }: Plan): string[] {
  const later =
    source === 'virtual-board' ? types : types.filter((type) => !monsters.some((monster) => monster.type === type));
  return later.length > 0 ? [`May appear later: ${plain(list(later), 2000)}.`] : [];
}

/** A lone map as an import. Its faults are warnings, unless it has no floor at all. */
export function importPlan(plan: Plan): Imported {
  if (plan.board.map.length === 0)
    refuse([], `${plan.faults.join(' ')} Pick the scenario from its box, and draw the map in play.`);
  const data = scenarioOf(plan);
  const { name, monsters } = validate(scenarioSchema, data);
  const missing = plan.source === 'virtual-board' ? 'goal, locks, spawns or trap effects' : 'goal or spawns';
  const sections = plan.later.map((part) => sectionName(part.name));
  const infos = [
    ...laterTypes(plan),
    ...(sections.length > 0 ? [`These are laid when they are read: ${list(sections)}.`] : []),
    `The file has no ${missing}: the goal is to defeat all monsters until you change it.`,
  ];
  const notes = [
    ...plan.faults.map((text): Note => ({ level: 'warning', text: `${text} Check the map against the book.` })),
    ...plan.notes,
    ...infos.map((text): Note => ({ level: 'info', text })),
  ];
  const hexes = count(plan.board.map.join('').replaceAll(WALL_SYMBOL, '').length, 'hex', 'hexes');
  const summary = `${name}: ${hexes} in ${count(plan.rooms.length, 'room')}, with ${count(monsters.length, 'monster')}.`;
  return { kind: 'scenario', name, data, report: reportOf({ summary, notes }) };
}
