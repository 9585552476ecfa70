import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readLink } from '../../src/formats/link.ts';
import { recognise } from '../../src/formats/recognise.ts';
import { cellName } from '../../src/grid/grid.ts';
import * as denizen from '../../src/index.ts';

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const floor = (columns, rows = columns, symbol = '.') => many(rows, () => symbol.repeat(columns));
const cellOf = (at) => cellName(at % 25, Math.floor(at / 25));

const hexes = (changes) => recognise({ game: 'gloomhaven', board: { map: floor(25) }, ...changes });
const card = (actions) => hexes({ figures: [{ id: 'a', side: 'monsters', at: 'A1' }], turn: { figure: 'a', actions } });
const monster = { name: 'Rat', normal: [{ health: 1 }], cards: [{ initiative: 1, abilities: [] }] };
const bestiary = (changes) => recognise({ game: 'gloomhaven', kind: 'bestiary', name: 'Mine', ...changes });
const rat = (changes) => bestiary({ monsters: [{ ...monster, ...changes }] });
const chart = (rows) => recognise({ game: 'dungeon-saga', kind: 'chart', name: 'mine', targets: ['closest'], rows });
const read = (text) => denizen.readText(text, (data) => data);
const imported = (data, length = 0) => denizen.importFiles([{ name: 'a', text: JSON.stringify(data).padEnd(length) }]);
const deck = (cards, name = 'rat') => ({ name, edition: 'gh', abilities: many(cards, () => ({ initiative: 1 })) });
const door = { subType: 'wooden', direction: 'default', room1X: 1, room1Y: 1, room2X: 1, room2Y: 1 };
const tile = (inner = []) => ({ ref: 'a1a', turns: 0, doors: inner.map((mapTileData) => ({ ...door, mapTileData })) });
const tilesApart = (count) => {
  const placeOf = (at) => ({ room1X: 8 * (at % 15) - 56, room1Y: 4 + 4 * Math.floor(at / 15), room2X: -1 });
  const doors = many(count - 1, (at) => ({ ...door, ...placeOf(at + 1), mapTileData: tile() }));
  return { mapTileData: { ...tile(), doors } };
};
const linkOf = (packed) => `#/open/1.${packed.toString('base64url')}`;

const duel = (abilities, changes = {}) =>
  denizen.parseScenario({
    game: 'frosthaven',
    board: { map: floor(5) },
    heroes: [{ id: 'warden', at: 'A1', health: 9999, initiative: 99 }],
    monsters: [{ type: 'Rat', at: 'C3' }],
    bestiary: { monsters: [{ ...monster, cards: [{ initiative: 1, abilities }] }] },
    ...changes,
  });

const hall = (changes) => duel([], { board: { map: floor(25) }, ...changes });
const fixtures = (count) => many(count, (at) => ({ id: `f${at}`, at: cellOf(at + 100), health: 1, toward: 'A1' }));
const saying = (effects) => ({ when: { time: 'round-end' }, do: many(effects, () => ({ say: 'Hm.' })) });

test.each([
  ['rounds', 1000, (roundLimit) => hall({ roundLimit })],
  ['rooms', 200, (n) => hall({ rooms: many(n, (at) => ({ name: `Room ${at}`, at: cellOf(at) })) })],
  ['objectives', 100, (n) => hall({ objectives: fixtures(n).map(({ toward, ...objective }) => objective) })],
  ['escorts', 100, (n) => hall({ escorts: fixtures(n) })],
  ['triggers', 200, (n) => hall({ triggers: many(n, () => saying(1)) })],
  ['effects of a trigger', 50, (n) => hall({ triggers: [saying(n)] })],
  ['as an initiative', 99, (initiative) => hexes({ figures: [{ id: 'a', side: 'heroes', at: 'A1', initiative }] })],
  ['columns of a map', 250, (n) => hexes({ board: { map: floor(n, 1) } })],
  ['rows of a map', 250, (n) => hexes({ board: { map: floor(1, n) } })],
  ['figures', 500, (n) => hexes({ figures: many(n, (at) => ({ id: `f${at}`, side: 'heroes', at: cellOf(at) })) })],
  ['characters in an id', 100, (n) => hexes({ figures: [{ id: 'x'.repeat(n), side: 'heroes', at: 'A1' }] })],
  ['characters in a name', 100, (n) => hexes({ name: 'x'.repeat(n) })],
  ['actions on a card', 20, (n) => card(many(n, () => ({ move: 1 })))],
  ['hexes of a move', 999, (move) => card([{ move }])],
  ['hexes of range', 999, (range) => card([{ attack: 1, range }])],
  ['targets', 999, (targets) => card([{ attack: 1, targets }])],
  ['columns of an area', 15, (n) => card([{ attack: 1, range: 1, area: floor(n, 1, 'x') }])],
  ['rows of an area', 15, (n) => card([{ attack: 1, range: 1, area: floor(1, n, 'x') }])],
  ['links', 200, (n) => hexes({ board: { map: floor(25), links: many(n, (at) => [cellOf(at), cellOf(at + 300)]) } })],
  ['monsters', 2000, (n) => bestiary({ monsters: many(n, (at) => ({ ...monster, name: `Rat ${at}` })) })],
  ['decks', 2000, (n) => bestiary({ decks: many(n, (at) => ({ name: `Deck ${at}`, cards: monster.cards })) })],
  ['cards in a deck', 50, (n) => rat({ cards: many(n, () => monster.cards[0]) })],
  ['abilities', 20, (n) => rat({ cards: [{ initiative: 1, abilities: many(n, () => ({ move: 1 })) }] })],
  ['standees', 100, (standees) => rat({ standees })],
  ['characters in a formula', 120, (n) => rat({ normal: [{ health: `C${'+1'.padStart(n - 1)}` }] })],
  ['heroes', 6, (n) => duel([], { heroes: many(n, (at) => ({ id: `h${at}`, at: cellName(at % 2, at >> 1) })) })],
  ['places in a goal', 500, (n) => duel([], { goal: { reach: many(n, () => 'E5') } })],
  [
    'rows of a chart',
    100,
    (n) => chart([...many(n - 1, () => ({ if: ['engaged'], do: ['fight'] })), { do: ['fight'] }]),
  ],
  ['words in a list of a chart', 20, (n) => chart([{ do: many(n, () => 'fight') }])],
  ['characters in a file', 4_000_000, (n) => read('{}'.padEnd(n))],
  [
    'values in YAML',
    200_000,
    (n) => read(`- &a [${'1,'.repeat(998)}]\n${'- *a\n'.repeat(199)}${'- 1\n'.repeat(n - 199_801)}`),
  ],
  ['levels inside JSON', 64, (n) => read(`${'['.repeat(n + 1)}${']'.repeat(n + 1)}`)],
  ['levels inside YAML', 64, (n) => read(`a: ${'['.repeat(n)}${']'.repeat(n)}`)],
  ['bytes in a link', 4_000_000, (n) => readLink(linkOf(gzipSync('{"content":[]}'.padEnd(n))))],
  [
    'characters in a save',
    100_000_000,
    (n) => denizen.readSave(denizen.writeSave(denizen.startGame(duel([]))).padEnd(n)),
  ],
  ['characters to import', 40_000_000, (n) => imported(deck(1), n)],
  ['cards in an imported deck', 50, (n) => imported(deck(n))],
  [
    'imported tiles',
    400,
    (n) => imported({ mapTileData: tile([tile(many(200, () => tile())), tile(many(n - 203, () => tile()))]) }),
  ],
  ['rooms of an imported map', 200, (n) => imported(tilesApart(n))],
  ['imported decks', 2000, (n) => imported({ edition: 'gh', monsters: [], decks: many(n, (at) => deck(1, `d${at}`)) })],
])('%s: %i are taken, and one more is refused', (_, most, attempt) => {
  attempt(most);
  const message = expect.stringContaining(String(most));
  expect(() => attempt(most + 1)).toThrow(expect.objectContaining({ name: 'InputError', message }));
});

test.each([
  [20, 20],
  ['C + 20', 20],
])('a spawn whose count is %s brings %i', (count, brought) => {
  const triggers = [{ when: { time: 'set-up' }, do: [{ spawn: { type: 'Rat', at: 'M13', count } }] }];
  const game = playRound(hall({ triggers, bestiary: { monsters: [{ ...monster, standees: 99 }] } }));
  expect(game.state.figures.filter(({ type }) => type === 'Rat')).toHaveLength(1 + brought);
});

test('a million games pass as a setting, and more are refused', () => {
  // The first game then fails on its choice.
  expect(() => denizen.simulate(duel([]), { games: 1_000_000, choices: { level: 99 } })).toThrow(/level/);
  expect(() => denizen.simulate(duel([]), { games: 1_000_001 })).toThrow('at most 1000000');
});

test.each([
  [200, 200],
  [201, 200],
])(
  'of %i hexes in range of the focus, %i are in the record, and the farthest can be asked about',
  (inRange, recorded) => {
    const at = cellName(inRange, 0);
    const figures = [
      { id: 'a', side: 'monsters', at: 'A1' },
      { id: 'b', side: 'heroes', at },
    ];
    const turn = { figure: 'a', actions: [{ move: 1 }, { attack: 1, range: 999 }] };
    const { position } = hexes({ board: { map: floor(inRange + 1, 1) }, figures, turn, rules: { sight: 'any-point' } });
    const { decisions } = denizen.solve(position, { explain: true }).explanation;
    const [{ kept, dropped }] = decisions.find(({ stage }) => stage === 'destination').comparisons;
    expect(kept.length + dropped.length).toBe(recorded);
    expect(denizen.why(position, { cell: cellName(inRange - 1, 0) }).rule).toBe('within-move');
  },
);

test.each([
  [3, 364, undefined],
  [4, 1000, true],
])('of the ways to pick %i of 14 tied heroes, %i are listed', (targets, listed, truncated) => {
  const ring = 'D1 C2 B2 A3 A4 A5 A6 B6 C7 D7 E7 F6 G6 G5'.split(' ');
  const heroes = ring.map((at) => ({ id: at, side: 'heroes', at, initiative: 10 }));
  const figures = [{ id: 'a', side: 'monsters', at: 'D4' }, ...heroes];
  const result = denizen.solve(
    hexes({ figures, turn: { figure: 'a', actions: [{ attack: 1, range: 3, targets }] } }).position,
  );
  expect([result.options.length, result.truncated]).toEqual([listed, truncated]);
});

test.each([
  ['...#/..../...#', 20, true],
  ['.../#.#', 13, false],
])('on %s with Stamina %i an option has 32 runs of dice, and those are all: %s', (rows, stamina, areAll) => {
  const figures = [{ id: 'a', side: 'monsters', at: 'A1', facing: 'east', stamina }];
  const data = { game: 'mount-silence', board: { map: rows.split('/') }, figures, turn: { figure: 'a' } };
  const runs = denizen.solve(denizen.parsePosition(data)).options.map(({ rolls }) => rolls);
  const chance = runs.flat().reduce((sum, run) => sum + run.reduce((part, faces) => (part * faces.length) / 6, 1), 0);
  expect([Math.max(...runs.map(({ length }) => length)), chance > 1 - 1e-9]).toEqual([32, areAll]);
});

function playRound(scenario) {
  let game = denizen.startGame(scenario);
  while (game.prompt && game.state.round < 2) game = denizen.answer(game);
  return game;
}

test('a card may attack a thousand times, but not millions', () => {
  const flurry = (targets) => ({ attack: 0, exact: true, range: 9, targets, allOnOne: true });
  const attacks = denizen.log(playRound(duel([flurry(1000)]))).filter(({ type }) => type === 'attack');
  expect(attacks).toHaveLength(1000);
  expect(() => playRound(duel(many(20, () => ({ do: many(20, () => flurry(9999)) }))))).toThrow(
    '20000 effects in a row',
  );
});

test('on-death abilities that feed themselves stop after 200 deaths', () => {
  const onDeath = [{ summon: [{ type: 'Rat' }] }, { damage: 1, to: 'allies', range: 9, targets: 'all' }];
  const monsters = [{ ...monster, normal: [{ health: 1, onDeath }] }];
  const game = denizen.startGame(duel([], { bestiary: { monsters } }));
  let played = denizen.command(game, { do: 'damage', figure: game.state.figures[1].id, amount: 1 });
  while (played.prompt.kind === 'tie') played = denizen.answer(played);
  expect(denizen.log(played).filter(({ type }) => type === 'fall')).toHaveLength(201);
});
