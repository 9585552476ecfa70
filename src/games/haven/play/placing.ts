import { distancesFrom, neighbours } from '../../../grid/board.ts';
import { boardOf, cellOf, isKnown, mapOf, nameCell, terrainAt } from '../../../scenario/board.ts';
import { askForMarker, markerCell } from '../../../scenario/drawing/locate.ts';
import { emptyCellNear, figureAt, isEmpty } from '../../../scenario/figures.ts';
import type { Amount } from '../../../scenario/formula.ts';
import { areEnemies } from '../../../scenario/teams.ts';
import type { Ability } from '../schema/ability.ts';
import { originsOf } from './affect.ts';
import { forParty, freeStandees, homeOf, standeesOf } from './arrive.ts';
import { emptyBeside, pickBeside } from './nearest.ts';
import { type Act, type Figure, type HavenTable, has, type Performer, type Task, type TaskOf } from './state.ts';
import { isBare, setTile } from './tiles.ts';
import { titleOf } from './titles.ts';
import { closedDoors } from './ways.ts';
import { numberOf, work } from './work.ts';

/* Abilities that put a tile or a figure on a hex. */

function hexesFor(table: HavenTable, figure: Figure, ability: Ability, act: Act): string[] {
  const origins = originsOf(figure, ability, act);
  if (!ability.fill) {
    const at = pickBeside(
      table,
      origins,
      `Where does ${figure.name} lay its ${ability.place} tile?`,
      ability,
      figure.team,
    );
    return at === undefined ? [] : [at];
  }
  const around = new Set(origins.flatMap((at) => neighbours(boardOf(table), cellOf(table, at))));
  const cells =
    ability.fill === 'empty' ? emptyBeside(table, origins, ability) : [...around].filter((cell) => isBare(table, cell));
  return cells.map((cell) => nameCell(table, cell));
}

export const place: Performer = (table, figure, ability, act) => {
  const terrain = ability.place!;
  const hexes = hexesFor(table, figure, ability, act);
  const damage = Math.max(0, numberOf(table, figure, ability, act, ability.trapDamage ?? 'TRAP'));
  act.placed = undefined;
  if (ability.fill)
    act.last = hexes.flatMap((at) => figureAt(table, at) ?? []).flatMap((on) => (areEnemies(on, figure) ? on.id : []));
  if (hexes.length === 0 && originsOf(figure, ability, act).length > 0)
    table.emit({ type: 'absent', monster: `${terrain} tile`, lacking: 'hex' });
  for (const at of hexes) {
    // One obstacle may leave no room for the next.
    if (
      terrain === 'obstacle' &&
      !emptyBeside(table, originsOf(figure, ability, act), ability).includes(cellOf(table, at))
    )
      continue;
    act.placed = at;
    setTile(table, at, terrain);
    if (terrain === 'trap')
      table.state.traps.push({ at, damage, conditions: work(table, figure, ability, act).conditions });
    table.emit({ type: 'tile', at, terrain });
  }
  return hexes.length > 0;
};

export const summon: Performer = (table, figure, ability, act) => {
  const { spawn, marker, onto } = ability;
  const value = (amount: Amount): number => numberOf(table, figure, ability, act, amount);
  const beside = originsOf(figure, ability, act);
  const newcomers = ability.summon!.flatMap(({ count = 1, health, ...listed }) =>
    forParty(table, listed).flatMap((kind) =>
      Array.from({ length: Math.min(value(count), standeesOf(table, kind.type)) }, () => ({
        type: kind.type,
        rank: kind.rank,
        ...(figure.team !== 'monsters' && { team: figure.team }),
        arrival: spawn ? ('spawned' as const) : ('summoned' as const),
        ...(health !== undefined && { left: value(health) }),
      })),
    ),
  );
  table.next(
    ...newcomers.map(
      (newcomer): Task =>
        spawn
          ? { do: 'spawn-at', near: figure.at, newcomer, ...(marker && { marker }) }
          : { do: 'summon', beside, ...(onto && { onto }), newcomer },
    ),
  );
  return newcomers.some(
    ({ type }) =>
      freeStandees(table, type).length > 0 &&
      (spawn || emptyBeside(table, beside, { onto: onto ?? homeOf(table, type) }).length > 0),
  );
};

/** Asks for an empty hex that only the scenario book names. The default is the nearest. */
function askHex(table: HavenTable, near: string, text: string): string | undefined {
  const board = boardOf(table);
  const distances = distancesFrom(board, [cellOf(table, near)]);
  const choices = board.grid
    .cells()
    .filter((cell) => isKnown(table, nameCell(table, cell)) && isEmpty(table, cell))
    .sort((one, other) => distances[one]! - distances[other]!)
    .map((cell) => nameCell(table, cell))
    .map((at) => ({ id: at, label: at, cell: at }));
  return choices.length === 0 ? undefined : table.choose({ kind: 'decide', text, choices });
}

/** The hex of a marker that is in view. It may be a closed door. */
function markedHex(table: HavenTable, marker: string | undefined): string | undefined {
  const at = marker === undefined ? undefined : markerCell(table, marker);
  return at !== undefined && terrainAt(table, at) !== 'wall' ? at : undefined;
}

export function spawnAt(table: HavenTable, task: TaskOf<'spawn-at'>): void {
  const { marker, near, newcomer } = task;
  const hasStandee = freeStandees(table, newcomer.type).length > 0;
  if (hasStandee && marker !== undefined && askForMarker(table, marker, task)) return;
  const at =
    hasStandee &&
    (markedHex(table, marker) ??
      askHex(table, near, `Where does the scenario book spawn the ${titleOf(table, newcomer.type)}?`));
  if (at) table.next({ do: 'arrive', newcomer: Object.assign({}, newcomer, { at }) });
  else table.emit({ type: 'absent', monster: titleOf(table, newcomer.type), lacking: hasStandee ? 'hex' : 'standee' });
}

export const goTo: Performer = (table, figure, { goTo: place, marker, style = 'teleport' }, act) => {
  if (style !== 'teleport' && has(figure, 'immobilize')) {
    table.emit({ type: 'idle', figure: figure.id, why: 'immobilize' });
    return false;
  }
  if (!act.ghost) table.next({ do: 'go-to', figure: figure.id, place: place!, ...(marker && { marker }) });
  return !act.ghost;
};

const LETTER = /^[a-z]$/i;

/** The doors that bear a letter are taken in turn, round and round. With none, the players say which is next. */
function nextDoor(table: HavenTable, figure: Figure): string | undefined {
  const doors = closedDoors(mapOf(table).board)
    .map((cell) => nameCell(table, cell))
    .filter((at) => terrainAt(table, at) !== 'wall');
  const lettered = Object.keys(table.scenario.markers)
    .filter((name) => LETTER.test(name))
    .sort((one, other) => one.localeCompare(other))
    .flatMap((name) => doors.filter((at) => at === markerCell(table, name)));
  const isUnsure = Object.entries(table.scenario.unmapped ?? {}).some(([name, { door }]) => door && LETTER.test(name));
  if (lettered.length > 1 && !isUnsure)
    return lettered[(lettered.indexOf(figure.lastDoor ?? '') + 1) % lettered.length];
  const isOpened = (at: string): number => Number(terrainAt(table, at) !== 'door');
  const choices = doors
    .sort((one, other) => isOpened(one) - isOpened(other))
    .map((at) => ({ id: at, label: at, cell: at }));
  const text = `By the scenario book, which door does ${figure.name} go to next?`;
  return choices.length === 0 ? undefined : table.choose({ kind: 'decide', text, figure: figure.id, choices });
}

/** It is put there, however far that is, or on the nearest empty hex. A closed door opens, even a locked one. */
export function arriveAt(table: HavenTable, task: TaskOf<'go-to'>): void {
  const figure = table.figure(task.figure);
  if (!figure || (task.marker !== undefined && askForMarker(table, task.marker, task))) return;
  const wanted =
    task.place === 'next-door'
      ? nextDoor(table, figure)
      : (markedHex(table, task.marker) ??
        askHex(table, figure.at, `Where does the scenario book send ${figure.name}?`));
  if (wanted === undefined) return;
  const other = figureAt(table, wanted);
  const at = other && other !== figure ? emptyCellNear(table, [wanted], figure.name) : wanted;
  if (task.place === 'next-door') figure.lastDoor = wanted;
  if (at === undefined || at === figure.at) return;
  if (terrainAt(table, at) === 'door') {
    table.emit({ type: 'door', at, change: 'open', figure: figure.id });
    setTile(table, at, 'floor');
    table.next({ do: 'reveal' });
  }
  table.next({ do: 'walk', figure: figure.id, standing: figure.at, path: [at], style: 'teleport' });
}
