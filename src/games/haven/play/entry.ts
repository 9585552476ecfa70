import { isOpen, OBSTACLE } from '../../../grid/board.ts';
import { readCell } from '../../../grid/map.ts';
import { refuse } from '../../../input/error.ts';
import { quote } from '../../../input/words.ts';
import type { Command, CommandRule } from '../../../play/rules.ts';
import { forFigures, subject } from '../../../play/usual.ts';
import { boardOf, terrainAt } from './ground.ts';
import { type Figure, figureAt, type Haven, type HavenTable, isHero } from './state.ts';

export type Entry = CommandRule<Haven>;

export const withHealth = forFigures<Haven>((_, table) => table.state.tracksHealth);
export const isMonster = forFigures<Haven>(({ side }) => side === 'monsters');

export function note(table: HavenTable, words: string): void {
  table.emit({ type: 'correction', words });
}

export function hexOf(table: HavenTable, { cell }: Command): string {
  const { grid } = boardOf(table);
  return grid.name(readCell(grid, cell!, []));
}

/** A hex that the players can see, and that is no wall. */
export function openHex(table: HavenTable, command: Command): string {
  const at = hexOf(table, command);
  const terrain = terrainAt(table, at);
  if (terrain === 'door') refuse([], `${at} is a closed door. Open it first.`);
  return terrain === 'wall' ? refuse([], `${at} is a wall, or has not been revealed. Name an open hex.`) : at;
}

export function freeHex(table: HavenTable, command: Command): string {
  const at = openHex(table, command);
  const other = figureAt(table, at);
  return other ? refuse([], `${other.name} is on ${at}. Name a free hex.`) : at;
}

export function freeHexes(table: HavenTable): string[] {
  const board = boardOf(table);
  const taken = new Set(table.state.figures.map(({ at }) => at));
  const open = board.grid.cells().filter((cell) => isOpen(board, cell) && board.terrain[cell] !== OBSTACLE);
  return open.map((cell) => board.grid.name(cell)).filter((at) => !taken.has(at));
}

export function heroOf(table: HavenTable, command: Command): Figure {
  const figure = subject(table, command);
  return isHero(figure) ? figure : refuse([], `${figure.name} is not a hero. Name a hero for ${quote(command.do)}.`);
}

export function monsterOf(table: HavenTable, command: Command): Figure & { type: string } {
  const figure = subject(table, command);
  const { type } = figure;
  return type === undefined
    ? refuse([], `${figure.name} is not a monster. Name a monster for ${quote(command.do)}.`)
    : Object.assign(figure, { type });
}
