import { narrow } from '../../../decide/narrow.ts';
import { distancesFrom, FAR, isOpen } from '../../../grid/board.ts';
import { count as counted, list } from '../../../input/words.ts';
import { boardOf, cellOf, cellsOfPlaces, isKnown, nameCell } from '../../../scenario/board.ts';
import { note } from '../../../scenario/entry.ts';
import { TERRAIN_WORDS } from '../../../scenario/events.ts';
import { isEmpty, pickCell } from '../../../scenario/figures.ts';
import type { EffectRule } from '../../../scenario/hooks.ts';
import { listed } from '../../../scenario/schema.ts';
import { teamNamed } from '../../../scenario/teams.ts';
import { picked } from '../../../scenario/triggers/cause.ts';
import { changeTerrain } from '../../../scenario/triggers/doors.ts';
import { spellWho } from '../../../scenario/who.ts';
import { wordArea } from '../../../scenario/words.ts';
import type { OwnEffects } from '../schema/special.ts';
import { inTurnOrder } from './command-others.ts';
import { welcome } from './modifiers.ts';
import { type Haven, isMonster } from './state.ts';
import { isBare } from './tiles.ts';

// The effects of special rules that make figures change sides or give way, or that lay tiles where the players choose.

type Rule<Verb extends keyof OwnEffects> = EffectRule<Haven, OwnEffects[Verb]>;

export const join: Rule<'join'> = {
  run(table, { who, team }, cause) {
    const joining = picked(table, who, cause).filter((figure) => isMonster(figure) && figure.team !== teamNamed(team));
    if (joining.length === 0) return;
    for (const figure of joining) figure.team = teamNamed(team);
    welcome(table, joining[0]!);
    note(table, `${list(joining.map(({ name }) => name))} ${joining.length > 1 ? 'join' : 'joins'} the team ${team}.`);
  },
  word: ({ who, team }, name) => `let ${name(who)} join the team ${team}`,
};

/**
 * It is no movement, so no condition stops it. They choose in the order of their turns, and all hexes are chosen before
 * anyone is put on one. Places that a gap cuts off are measured straight across it, and full ones spill over.
 */
export const displace: Rule<'displace'> = {
  run(table, { who, at: to, in: places }, cause) {
    const board = boardOf(table);
    const barred = new Set(cellsOfPlaces(table, listed(spellWho(who).in)));
    const inside = places === undefined ? undefined : cellsOfPlaces(table, listed(places));
    const moves = inTurnOrder(table, picked(table, who, cause)).flatMap((figure) => {
      if (figure.role === 'objective' || figure.at === to || inside?.has(cellOf(table, figure.at))) return [];
      const from = cellOf(table, to ?? figure.at);
      const distances = distancesFrom(board, [from]);
      const toPlaces = inside
        ? distancesFrom(
            board,
            [...inside].filter((cell) => isOpen(board, cell)),
          )
        : distances;
      const empty = board.grid
        .cells()
        .filter((cell) => toPlaces[cell] !== FAR && !barred.has(cell) && isEmpty(table, cell));
      const nearest = narrow(empty, [
        { rule: 'within', value: (cell) => toPlaces[cell]! },
        {
          rule: 'nearest',
          value: (cell) => distances[cell]! + (distances[cell] === FAR ? board.grid.distance(from, cell) : 0),
        },
      ]);
      const at = pickCell(table, nearest, `Where is ${figure.name} put?`);
      if (at !== undefined) barred.add(cellOf(table, at));
      return { figure, at };
    });
    for (const { figure, at } of moves.toReversed()) {
      if (at === undefined) note(table, `${figure.name} stays, as no empty hex can be reached.`);
      else table.next({ do: 'walk', figure: figure.id, standing: figure.at, path: [at], style: 'teleport' });
    }
  },
  word: ({ who, at, in: places }, name) =>
    `put ${name(who)} on ${at ?? 'the nearest empty hex'}${places ? ` of ${wordArea(places, 'or')}` : ''}`,
};

export const lay: Rule<'lay'> = {
  run(table, { tile, count = 1, empty, in: places }, { rule }) {
    const inside = places === undefined ? undefined : cellsOfPlaces(table, listed(places));
    const isFit = (cell: number): boolean =>
      (inside?.has(cell) ?? true) && (empty || tile === 'obstacle' ? isEmpty : isBare)(table, cell);
    const free = boardOf(table)
      .grid.cells()
      .filter(isFit)
      .map((cell) => nameCell(table, cell))
      .filter((at) => isKnown(table, at));
    const chosen: string[] = [];
    while (chosen.length < Math.min(count, free.length)) {
      const choices = free.filter((at) => !chosen.includes(at)).map((at) => ({ id: at, label: at, cell: at }));
      const text = `Which hex becomes ${TERRAIN_WORDS[tile] ?? tile}?`;
      chosen.push(table.choose({ kind: 'tie', text, reasons: listed(rule.note), choices }));
    }
    if (chosen.length < count) note(table, `No hex is left for ${counted(count - chosen.length, 'tile')}.`);
    for (const at of chosen) table.emit({ type: 'tile', at, terrain: tile });
    changeTerrain(table, chosen, tile);
  },
  word: ({ tile, count = 1, in: places }) =>
    `make ${counted(count, 'hex', 'hexes')} of your choice${places ? ` in ${wordArea(places, 'or')}` : ''} ${TERRAIN_WORDS[tile] ?? tile}`,
};
