import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSave, writeSave } from '../../../../src/formats/save.ts';
import { readText } from '../../../../src/formats/text.ts';
import { HAVEN_GAMES } from '../../../../src/games/haven/family.ts';
import { rules } from '../../../../src/games/haven/play/rules.ts';
import type { Haven } from '../../../../src/games/haven/play/state.ts';
import { parsePosition } from '../../../../src/games/solvers.ts';
import { cellName } from '../../../../src/grid/grid.ts';
import { InputError } from '../../../../src/input/error.ts';
import {
  answer,
  command,
  type Game,
  lastEvents,
  newGame,
  redo,
  tableOf,
  undo,
  view,
} from '../../../../src/play/game.ts';
import { autoAnswer } from '../../../../src/play/prompt.ts';
import type { Command } from '../../../../src/play/rules.ts';
import { Table } from '../../../../src/play/table.ts';
import { firstState } from '../../../first-state.ts';
import { frozen } from '../../../play/frozen.ts';

const TYPES = [
  'Toll Thug',
  'Reed Slinger',
  'Mire Hound',
  'Barnacle Knight',
  'Lantern Wisp',
  'Bog Cantor',
  'Drowned Hand',
  'Blister Toad',
  'Magpie Imp',
  'Salt Golem',
  'Tide Abbess',
  'Stranger',
];
const SIDE = 7;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, place) => cellName(place % SIDE, Math.floor(place / SIDE)));
const TEXTS = ['20 move +1, attack +0 push 2', 'Wolf: health 3 move 2 attack 2', 'health 5', ''];

const TRAITS = [
  { team: 'heroes' },
  { team: 'beasts' },
  { name: 'Old Tom', level: 'L + 1' },
  { asleep: true },
  { untouchable: true },
];
const WHENS = [{ every: 1 }, { of: 'heroes' }, { falls: 'monsters' }, { drops: { who: 'everyone', to: '50%' } }];
const EFFECTS = [
  { spawn: { type: 'Magpie Imp', at: 'a', team: 'heroes' } },
  { change: { who: 'everyone', add: { level: 1, range: 2, initiative: -9 } } },
  { change: { who: 'monsters', set: { flying: false } } },
  { damage: { who: 'everyone', amount: 1 } },
  { give: { who: 'everyone', condition: ['curse', 'ward'] } },
  { become: { who: 'beasts', type: 'Salt Golem' } },
  { deck: { type: 'Magpie Imp', name: 'Brawler' } },
  { terrain: { at: 'a', to: 'water' } },
  { trap: { at: 'a', conditions: ['stun'] } },
  { wake: 'everyone' },
];

const games = fc
  .record({
    game: fc.constantFrom(...HAVEN_GAMES),
    terrain: fc.array(fc.constantFrom(...'..........#+o^!~*w'), { minLength: CELLS.length, maxLength: CELLS.length }),
    cells: fc.shuffledSubarray(CELLS, { minLength: 16, maxLength: 16 }),
    types: fc.array(fc.constantFrom(...TYPES), { minLength: 8, maxLength: 8 }),
    seed: fc.nat(),
    triggers: fc.option(
      fc.array(fc.tuple(fc.constantFrom(...WHENS), fc.constantFrom(...EFFECTS)), { minLength: 3, maxLength: 6 }),
      { freq: 3 },
    ),
    entered: fc.subarray(Object.keys(rules.chances)),
    mode: fc.constantFrom('everything', 'everything', 'everything', 'movement only'),
  })
  .map(({ game, terrain, cells, types, seed, entered, mode, triggers }) => {
    const map = CELLS.map((cell, place) => (cells.includes(cell) ? '.' : terrain[place]))
      .join('')
      .match(/.{7}/g);
    const monsters = types.map((type, place) => ({ type, at: cells[place + 3], rank: place % 3 ? 'normal' : 'elite' }));
    const data = {
      game,
      types: ['Magpie Imp'],
      board: { map },
      starts: cells.slice(0, 3),
      monsters,
      spawns: [{ type: types[0], at: cells[11], every: 2 }],
      ...(triggers && {
        markers: { a: cells[15] },
        monsters: monsters.map((monster, place) => ({ ...monster, ...TRAITS[place] })),
        objectives: [{ id: 'idol', at: cells.slice(12, 14), health: 6, retaliate: 1 }],
        escorts: [{ id: 'envoy', at: cells[14], health: 6, move: 2, attack: 1, toward: 'a', opensDoors: true }],
        triggers: triggers.map(([when, effect]) => ({ when, repeat: true, do: [effect] })),
      }),
    };
    return newGame(rules, rules.parse(data, []), { seed, entered, choices: { mode } });
  });

/** One step, made from a random number: mostly an answer, and now and then any command at all. */
function step(game: Game<Haven>, roll: number): Game<Haven> {
  let left = roll;
  const pick = <Item>(items: readonly Item[]): Item => {
    left = Math.imul(left ^ (left >>> 15), 0x2c1b3c6d) + 1;
    return items[(left >>> 8) % items.length]!;
  };
  const prompt = game.prompt!;
  if (pick([1, 2, 3, 4]) > 1)
    return answer(game, 'choices' in prompt && prompt.kind !== 'turn' ? pick(prompt.choices).id : autoAnswer(prompt));
  const [name, rule] = pick(Object.entries(rules.commands));
  const ids = game.state.figures.map(({ id }) => id);
  const anything = { figure: ids, target: ids, cell: CELLS, amount: [0, 1, 2, 5], value: TEXTS };
  let given: Command = { do: name };
  for (const part of rule.takes) {
    given = { ...given, [part]: pick<string | number>(rule.offers?.(tableOf(game), part, given) ?? anything[part]) };
  }
  try {
    return command(game, given);
  } catch (error) {
    if (error instanceof InputError) return game;
    throw error;
  }
}

function overRandomGames(runs: number, check: (after: Game<Haven>, before: Game<Haven>, roll: number) => void) {
  const rolls = fc.array(fc.noBias(fc.nat()), { minLength: 80, maxLength: 80 });
  const property = fc.property(games, rolls, (start, steps) => {
    let game = start;
    for (const roll of steps) {
      if (!game.prompt) return;
      const before = game;
      frozen([game.state, game.scenario]);
      game = step(game, roll);
      if (game !== before) check(game, before, roll);
    }
  });
  fc.assert(property, { seed: 3, numRuns: runs * Number(process.env.DENIZEN_FUZZ ?? 1), endOnFailure: true });
}

test('no two figures share a hex, and cards and standees are conserved', () => {
  overRandomGames(30, ({ state, scenario }) => {
    const distinct = (values: unknown[]) => expect(new Set(values).size).toBe(values.length);
    const monsters = state.figures.filter(({ type }) => type);
    distinct(state.figures.flatMap(({ at, cells }) => cells ?? at));
    distinct(state.figures.map(({ id }) => id));
    distinct(monsters.map(({ type, number }) => `${type} ${number}`));
    expect(
      monsters.filter(
        ({ type, number }) => number! > (scenario.types.find(({ name }) => name === type)?.standees ?? 10),
      ),
    ).toEqual([]);
    expect(state.piles.map(({ draw, discard }) => [...draw, ...discard].sort().join())).toEqual(
      scenario.decks.map(({ cards }) => [...cards.keys()].join()),
    );
    for (const { draw, discard } of state.modifiers) {
      const own = [...draw.filter((card) => card !== 'bless' && card !== 'curse'), ...discard];
      expect(own.sort().join('')).toBe('+0+0+0+0+0+0+1+1+1+1+1+2-1-1-1-1-1-2doublemiss');
    }
  });
});

test('undo then redo changes nothing, and a game can always be shown', () => {
  overRandomGames(8, (game, before) => {
    const undone = undo(game);
    expect([undone.state, undone.prompt]).toEqual([before.state, before.prompt]);
    const redone = redo(undone);
    expect([redone.state, redone.prompt]).toEqual([game.state, game.prompt]);
    expect(JSON.stringify([view(game).order, lastEvents(game).map(({ text }) => text)])).not.toMatch(/undefined|NaN/);
    expect(game.prompt ?? game.state.outcome).toBeDefined();
    parsePosition(rules.position(tableOf(game)));
  });
});

test('a state and its events are plain JSON, with no key left undefined', () => {
  overRandomGames(3, (game) => {
    const kept = [game.state, lastEvents(game)];
    expect(kept).toStrictEqual(JSON.parse(JSON.stringify(kept)));
  });
});

test('saving and reopening at any step changes nothing that follows', () => {
  overRandomGames(5, (game, before, roll) => {
    const again = step(readSave(writeSave(before)) as unknown as Game<Haven>, roll);
    expect([again.state, again.prompt, lastEvents(again)]).toEqual([game.state, game.prompt, lastEvents(game)]);
  });
});

test.each(['toll-house', 'drowned-chapel', 'salt-run'])(
  'stand-in heroes both win and lose %s, and never draw',
  (name) => {
    const scenario = readText(readFileSync(`examples/scenarios/${name}.yaml`, 'utf8'), (data) => rules.parse(data, []));
    const outcomes = Array.from({ length: 20 }, (_, seed) => {
      const table = new Table(rules, scenario, firstState(rules, scenario, { seed }), {
        silent: true,
        answerer: autoAnswer,
      });
      table.run();
      return table.state.outcome;
    });
    expect(new Set(outcomes)).toEqual(new Set(['won', 'lost']));
  },
);
