import type { Board } from '../../../grid/board.ts';
import { placeFigures } from '../../../grid/figures.ts';
import { readBoard, readDoors, spellOpenCell } from '../../../grid/map.ts';
import { refuse } from '../../../input/error.ts';
import { validate } from '../../../input/validate.ts';
import { fold, quote } from '../../../input/words.ts';
import { checkGoal, findRoom } from '../../../play/scenario.ts';
import type { Behaviour } from '../charts.ts';
import { readKnown, usableChart } from '../known.ts';
import { readSettings, type Settings } from '../settings.ts';
import { builtInMonsters, findMonster, type Monster } from '../stats.ts';
import { type ScenarioDraft, scenarioSchema } from './schema.ts';

export interface Scenario extends Omit<ScenarioDraft, 'bestiary' | 'charts' | 'rules'> {
  readonly bestiary: readonly Monster[];
  readonly charts: readonly Behaviour[];
  readonly rules: Settings;
  /** The monsters and charts that the scenario itself defines, which other games do not know. */
  readonly own: readonly string[];
}

function checkPlaces(board: Board, draft: ScenarioDraft): void {
  const heroes = placeFigures(board, draft.heroes, 'heroes');
  const monsters = draft.monsters.map(({ id, at, type }, index) => ({ id: id ?? `${type} (number ${index + 1})`, at }));
  placeFigures(board, monsters, 'monsters').cells.forEach((cell, index) => {
    const hero = draft.heroes[heroes.occupants[cell]! - 1];
    if (hero)
      refuse(['monsters', index, 'at'], `${quote(hero.id)} starts on ${board.grid.name(cell)}. Move one of them.`);
    const { id } = monsters[index]!;
    if (draft.heroes.some((other) => other.id === id)) {
      refuse(['monsters', index, 'id'], `A hero is called ${quote(id)} too. Give each its own id.`);
    }
  });
  for (const key of ['heroes', 'monsters', 'spawns', 'rooms'] as const) {
    for (const [index, item] of draft[key].entries()) item.at = spellOpenCell(board, item.at, [key, index, 'at']);
  }
  for (const [index, spawn] of draft.spawns.entries()) {
    if (spawn.room !== undefined) spawn.room = findRoom(draft.rooms, spawn.room, ['spawns', index, 'room']).name;
  }
}

/** Spells each type and behaviour as the bestiary and the charts do. */
function checkNames(draft: ScenarioDraft, bestiary: readonly Monster[], charts: readonly Behaviour[]): void {
  const typed = {
    monsters: draft.monsters,
    spawns: draft.spawns,
    miniatures: Array.isArray(draft.miniatures) ? draft.miniatures : [],
  };
  for (const [key, items] of Object.entries(typed)) {
    for (const [index, item] of items.entries()) {
      if (item.type === undefined) continue;
      const { name, behaviour } = findMonster(bestiary, item.type, [key, index, 'type']);
      item.type = name;
      usableChart(charts, behaviour, [key, index, 'type']);
    }
  }
  for (const key of ['heroes', 'monsters'] as const) {
    for (const [index, item] of draft[key].entries()) {
      if (item.behaviour !== undefined) item.behaviour = usableChart(charts, item.behaviour, [key, index, 'behaviour']);
    }
  }
  // Any of these may come up on the spawn table.
  for (const { name } of builtInMonsters())
    usableChart(charts, findMonster(bestiary, name, []).behaviour, ['bestiary']);
}

function foesOf({ monsters, spawns }: ScenarioDraft): string[] {
  return [...monsters.flatMap(({ id }) => id ?? []), ...[...monsters, ...spawns].flatMap(({ type }) => type ?? [])];
}

export function parseScenario(data: unknown, content: readonly unknown[]): Scenario {
  const draft = validate(scenarioSchema, data);
  const { bestiary, charts } = readKnown(draft, content);
  const board = readBoard(draft.board, 'square');
  readDoors(board, draft.board.doors);
  checkPlaces(board, draft);
  checkNames(draft, bestiary, charts);
  checkGoal(board, draft, foesOf(draft));
  const own = [...(draft.bestiary ?? []), ...(draft.charts ?? [])].map(({ name }) => fold(name));
  return { ...draft, bestiary, charts, rules: readSettings(draft.rules), own };
}
