import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readText } from '../../src/formats/text.ts';
import { forecast, forecastSteps } from '../../src/games/forecasts.ts';
import { parseScenario, startGame } from '../../src/games/scenarios.ts';
import { answer, command } from '../../src/play/game.ts';
import { listAll } from './brute.ts';

function atFirstTurn(game) {
  return game.prompt.kind === 'turn' ? game : atFirstTurn(answer(game));
}

/** Two heroes in a small room with two rats. The first hero acts before them. */
function den(abilities, { health = 5, cards = [{ initiative: 50, abilities }], rats = ['A1', 'E1'], ...more } = {}) {
  const scenario = parseScenario({
    game: 'frosthaven',
    board: { map: ['.....', '.....', '.....', '.^...'] },
    heroes: [
      { id: 'ann', at: 'C3', health, move: 1, initiative: 10 },
      { id: 'bo', at: 'E4', health: 4, initiative: 90 },
    ],
    monsters: rats.map((at) => ({ type: 'Rat', at })),
    bestiary: { monsters: [{ name: 'Rat', normal: { health: 3, move: 3, attack: 2 }, cards }] },
    ...more,
  });
  return startGame(scenario, { seed: 1 });
}

const BITE = [{ move: 0 }, { attack: 0 }];
const having = (game, value) => command(game, { do: 'condition', figure: 'ann', value });

function expectListed(game, hero, cells = 3) {
  const result = forecast(game, hero, { effort: 'finest' });
  expect(result.cells.some(({ damage }) => damage > 0)).toBe(true);
  for (const cell of result.cells.slice(0, cells)) {
    expect(cell.samples).toBeUndefined();
    const { risks } = listAll(game, hero, cell.cell);
    for (const { figure, ...risk } of [{ ...cell, figure: hero }, ...cell.others]) {
      for (const [measure, value] of Object.entries(risks[figure])) {
        expect(risk[measure], `${measure} of ${figure}, with ${hero} on ${cell.cell}`).toBeCloseTo(value, 7);
      }
    }
  }
}

describe('the forecast equals a listing of all cards and rolls', () => {
  test('with the card revealed, and a trap to step on', () => expectListed(atFirstTurn(den(BITE)), 'ann', 7));

  test('when a fall sends the next monster to another hero', () =>
    expectListed(atFirstTurn(den([{ move: 3 }, { attack: 0 }], { health: 2 })), 'ann'));

  test('with the card still to draw', () => {
    const cards = [
      { initiative: 30, abilities: BITE },
      { initiative: 40, abilities: [{ attack: 1, range: 2 }] },
      { initiative: 95, abilities: [{ shield: 1 }] },
    ];
    expectListed(den(BITE, { cards }), 'ann');
  });

  const rat = (at, more) => ({ type: 'Rat', at, ...more });
  const SNAP = [{ move: 0 }, { attack: 0, targets: 2 }];
  const half = { drops: { who: 'ann', to: 3 } };
  test.each([
    ['an ally with its own deck', { monsters: [rat('B1'), rat('E1', { team: 'heroes' })] }],
    ["an ally on the monsters' deck", { game: 'gloomhaven', monsters: [rat('B1'), rat('E1', { team: 'heroes' })] }],
    ['a further team', { monsters: [rat('B2'), rat('C1', { team: 'beasts' })] }],
    [
      'an objective to protect',
      { objectives: [{ id: 'well', at: ['E2', 'D2'], health: 2, team: 'heroes', retaliate: 1 }] },
    ],
    [
      'an escort that heals',
      { rats: ['A1'], escorts: [{ id: 'nun', at: 'E3', health: 3, abilities: [{ heal: 2, range: 4 }] }] },
    ],
    [
      'a trigger that watches health',
      { triggers: [{ when: half, do: [{ change: { who: 'ann', add: { shield: 2 } } }] }] },
    ],
    [
      'a trigger that deals damage',
      { triggers: [{ when: { of: 'Rat' }, repeat: true, do: [{ damage: { who: 'ann', amount: 'H / 2' } }] }] },
    ],
    [
      'a rule that picks heroes by their health',
      { triggers: [{ when: { alive: { who: { is: 'ann', test: 'floor(3 / H)' } } }, do: [{ remove: 'Rat' }] }] },
    ],
    [
      'a standing rule that goes by health',
      { triggers: [{ while: {}, do: [{ change: { who: 'ann', add: { shield: 'max(0, 4 - H)' } } }] }] },
    ],
    [
      'a standing rule that does not',
      { triggers: [{ while: {}, do: [{ change: { who: 'Rat', add: { attack: 1 } } }] }] },
    ],
    ...['heal', 'health'].map((verb) => [
      `a trigger with ${verb}`,
      { triggers: [{ when: { of: 'Rat' }, repeat: true, do: [{ [verb]: { who: 'ann', amount: 2 } }] }] },
    ]),
    [
      'a trigger that raises health',
      { triggers: [{ when: { of: 'Rat' }, do: [{ change: { who: 'ann', add: { health: 2 } } }] }] },
    ],
    [
      'a trigger that takes modifiers out',
      { triggers: [{ when: { of: 'Rat' }, do: [{ modifiers: { who: 'Rat', remove: 'double' } }] }] },
    ],
    [
      'an ally that comes in the phase',
      { triggers: [{ when: { of: 'Rat' }, do: [{ escort: { id: 'boy', at: 'E2', health: 2 } }] }] },
    ],
  ])('with %s', (_, more) => expectListed(atFirstTurn(den(more.objectives ? SNAP : BITE, more)), 'ann', 2), 60_000);

  test.each([
    [
      'a pick by health',
      [
        { attack: 0, range: 6 },
        { damage: 2, everywhere: true, targets: 1, pick: 'most-health' },
      ],
    ],
    ['a focus by health', [{ move: 3, focus: 'most-health' }, { attack: -1 }]],
    [
      'damage for each target damaged',
      [
        { attack: -1, range: 6 },
        { damage: 1, to: 'targets', times: 'K' },
      ],
    ],
    ['an aura', [{ aura: { add: 1 } }, { attack: 0, range: 6 }]],
    ['control', [{ control: [{ attack: 2, exact: true, range: 4 }], range: 6 }]],
  ])('with %s', (_, card) => expectListed(atFirstTurn(den(card)), 'ann', 2), 60_000);

  test('with disadvantage, poison and a shield', () => {
    const game = atFirstTurn(den([{ attack: 0, range: 4, targets: 2, conditions: ['poison'] }], { rats: ['C2'] }));
    expectListed(command(game, { do: 'shield', figure: 'ann', amount: 1 }), 'ann', 2);
  });

  test.each(['ward', 'brittle'])('with %s', (condition) =>
    expectListed(having(atFirstTurn(den(BITE)), condition), 'ann', 2),
  );

  test('with a hero that regenerates after it is hit', () => {
    const game = command(atFirstTurn(den([{ attack: 0, range: 6, targets: 2 }], { rats: ['A1'] })), {
      do: 'condition',
      figure: 'bo',
      value: 'regenerate',
    });
    expectListed(command(game, { do: 'health', figure: 'bo', amount: 2 }), 'ann', 1);
  });

  test('with a curse shuffled in between two attacks', () =>
    expectListed(atFirstTurn(den([...BITE, { conditions: ['curse'], to: 'self' }])), 'ann', 1));

  test('with a bonus against a hero that is hurt', () => {
    expectListed(atFirstTurn(den([{ move: 0 }, { attack: -1, bonuses: [{ if: 'target-hurt', add: 2 }] }])), 'ann', 1);
  });

  test('with a card that goes on to use the damage dealt', () => {
    expectListed(
      atFirstTurn(den([...BITE, { damage: 'D', range: 1, to: 'enemies' }], { rats: ['C1'], health: 9 })),
      'ann',
      1,
    );
  });

  test('when the modifier deck runs out', () => {
    const game = atFirstTurn(den(BITE));
    const modifiers = game.state.modifiers.map((pile) => ({
      ...pile,
      draw: pile.draw.slice(0, 1),
      discard: pile.draw.slice(1),
    }));
    expectListed({ ...game, state: { ...game.state, modifiers } }, 'ann', 1);
  });

  test('in Dungeon Saga', () => {
    const scenario = parseScenario({
      game: 'dungeon-saga',
      board: { map: ['....', '....'] },
      heroes: [{ id: 'ann', at: 'A1', facing: 'east', move: 1, combat: 2, armour: 2, health: 1 }],
      monsters: [{ type: 'Zombie', at: 'D1', facing: 'west', combat: 2 }],
    });
    expectListed(atFirstTurn(startGame(scenario)), 'ann', 2);
  });

  test('in Mount Silence, where a Gnome that looks away rolls no defence', () => {
    const scenario = parseScenario({
      game: 'mount-silence',
      board: { map: ['...'] },
      heroes: [{ id: 'ann', at: 'A1', facing: 'west' }],
      monsters: [{ type: 'Grotto Bogey', at: 'B1', facing: 'west', stamina: 2 }],
    });
    expectListed(atFirstTurn(startGame(scenario)), 'ann', 1);
  });
});

describe('the forecast uses only what the players know', () => {
  const example = (name) => readText(readFileSync(`examples/scenarios/${name}.yaml`, 'utf8'), parseScenario);
  const quick = (game) =>
    forecast(game, game.state.figures.find(({ side }) => side === 'heroes').id, { effort: 'quick' });

  test('reordering the hidden decks changes nothing', () => {
    const game = startGame(example('toll-house'), { seed: 3 });
    const reversed = (piles) => piles.map((pile) => ({ ...pile, draw: pile.draw.toReversed() }));
    const state = {
      ...game.state,
      piles: reversed(game.state.piles),
      modifiers: reversed(game.state.modifiers),
      dice: [1, 2, 3, 4],
    };
    expect(quick({ ...game, state })).toEqual(quick(game));
  });

  test.each(['the-bell-crypt', 'the-long-watch'])('nor do the dice to come, in %s', (name) => {
    const game = startGame(example(name), { seed: 3 });
    expect(quick({ ...game, state: { ...game.state, dice: [1, 2, 3, 4] } })).toEqual(quick(game));
  });

  test('nor what waits in an unopened room', () => {
    const behindDoor = (rats) =>
      atFirstTurn(den(BITE, { rats, board: { map: ['.....', '.....', '.....', '.....', '##+##', '.....'] } }));
    expect(quick(behindDoor(['A1', 'C6'])).cells.map(({ cell, damage }) => [cell, damage])).toEqual(
      quick(behindDoor(['A1'])).cells.map(({ cell, damage }) => [cell, damage]),
    );
  });

  test('it leaves the game as it was, its dice included', () => {
    const game = startGame(example('toll-house'), { seed: 3 });
    const before = structuredClone(game.state);
    quick(game);
    expect(game.state).toEqual(before);
  });
});

describe('a sampled forecast', () => {
  const game = atFirstTurn(den(BITE, { health: 8, rats: ['A1', 'B1', 'C1', 'D1', 'E1'] }));

  test('says so, and lies within its margin of the exact one', () => {
    const [rough] = forecast(game, 'ann', { effort: 'quick', move: 0 }).cells;
    const [exact] = forecast(game, 'ann', { effort: 'finest', move: 0 }).cells;
    expect([rough.exact, rough.samples > 0, exact.samples]).toEqual([false, true, undefined]);
    for (const measure of ['damage', 'falls'])
      expect(Math.abs(rough[measure] - exact[measure])).toBeLessThan(rough.margin[measure]);
  });

  test('has a margin of damage where no sample dealt any, as a rarer case may', () => {
    const idle = Array.from({ length: 20 }, (_, at) => ({ initiative: 30 + at, abilities: [{ shield: 1 }] }));
    const [cell] = forecast(den([], { cards: idle }), 'ann', { effort: 'quick', move: 0 }).cells;
    expect([cell.samples, cell.damage]).toEqual([8, 0]);
    expect(cell.margin.damage).toBeCloseTo(0.21, 2);
  });

  test("is not made rougher by rules that leave the heroes' health alone in this phase", () => {
    const triggers = [
      { while: {}, do: [{ change: { who: 'Rat', add: { shield: 1 } } }] },
      { when: { drops: { who: 'Rat', to: 1 } }, do: [{ damage: { who: 'heroes', amount: 2 } }] },
    ];
    const ruled = atFirstTurn(den(BITE, { health: 8, rats: ['A1', 'B1', 'C1', 'D1', 'E1'], triggers }));
    expect(forecast(ruled, 'ann', { move: 0 })).toEqual(forecast(game, 'ann', { move: 0 }));
  });

  test('with more sets of cards than runs, lies within its margins of the listed one', () => {
    const cards = (first) =>
      [0, 1, 2, 3, 4, 5].map((at) => ({
        initiative: first + 10 * at,
        abilities: at % 3 === 0 ? [{ shield: 1 }] : [{ move: at - 3 }, { attack: (at % 2) - 1 }],
      }));
    const types = ['Rat', 'Bat', 'Cat'];
    const crowd = den(BITE, {
      health: 20,
      monsters: types.map((type, at) => ({ type, at: `${'ACE'[at]}1` })),
      bestiary: {
        monsters: types.map((name, at) => ({ name, normal: { health: 3, move: 3, attack: 2 }, cards: cards(11 + at) })),
      },
    });
    const [[rough], [listed]] = ['fine', 'finest'].map((effort) => forecast(crowd, 'ann', { effort, move: 0 }).cells);
    expect([rough.samples, listed.samples, listed.damage > 0]).toEqual([150, undefined, true]);
    for (const measure of ['attacked', 'damage'])
      expect(Math.abs(rough[measure] - listed[measure])).toBeLessThan(rough.margin[measure]);
  });

  test('fills in cell by cell, and ends as the one made in one go', () => {
    const steps = [...forecastSteps(game, 'ann')];
    expect(steps.slice(0, 3).map(({ cells }) => cells.length)).toEqual([1, 2, 3]);
    expect(steps.at(-1)).toEqual(forecast(game, 'ann'));
  });
});

test('it says how a move shifts the attacks onto the other heroes', () => {
  const game = atFirstTurn(den([{ move: 3 }, { attack: 0 }], { rats: ['E1'] }));
  const { cells } = forecast(game, 'ann', { move: 2 });
  expect(cells[0]).toMatchObject({ cell: 'C3', attacked: 1, by: [{ chance: 1 }], others: [{ attacked: 0 }] });
  expect(cells.find(({ cell }) => cell === 'A4')).toMatchObject({
    attacked: 0,
    others: [{ figure: 'bo', shift: { attacked: 1 } }],
  });
});

test('when all the monsters have acted, it looks to the next round', () => {
  const game = atFirstTurn(den(BITE, { cards: [{ initiative: 5, abilities: BITE }], rats: ['C2'], health: 20 }));
  expect(forecast(game, 'ann').cells[0]).toMatchObject({ attacks: 1 });
});

test('a monster or an unknown hero is refused', () => {
  const game = atFirstTurn(den(BITE));
  expect(() => forecast(game, undefined)).toThrow(/This is missing/);
  expect(() => forecast(game, 'anne')).toThrow(/Did you mean "ann"/);
  expect(() => forecast(game, game.state.figures.at(-1).id)).toThrow(/is a monster/);
});

describe('each short cut gives way where it would be wrong', () => {
  const IDLE = [{ shield: 1 }];
  const type = (name, cards, stats = {}) => ({
    name,
    normal: { health: 3, move: 1, attack: 2, ...stats },
    cards: cards.map(([initiative, abilities]) => ({ initiative, abilities })),
  });
  /** Ann stands at one end of a long hall. */
  const hall = (monsters, types, { map = ['........', '........'], links, ...more } = {}) =>
    startGame(
      parseScenario({
        game: 'frosthaven',
        board: { map, links },
        heroes: [{ id: 'ann', at: 'A1', health: 6, move: 0, initiative: 90 }],
        monsters,
        bestiary: { monsters: types },
        ...more,
      }),
      { seed: 1 },
    );
  const far = [{ type: 'Rat', at: 'G1' }];
  const rats = (abilities, stats?) => [
    type(
      'Rat',
      [
        [20, abilities],
        [30, IDLE],
      ],
      stats,
    ),
  ];
  const BLAST = [{ damage: 2, everywhere: true, to: 'enemies' }];
  const hurtAnn = [{ damage: { who: 'ann', amount: 1 } }];
  const ally = { type: 'Dog', at: 'C1', team: 'heroes' };

  test.each([
    [
      'ice carries a monster further than its Move',
      () => hall([{ type: 'Rat', at: 'A7' }], rats(BITE), { map: [...'..****.'] }),
    ],
    ['so does a link', () => hall(far, rats(BITE), { links: [['G1', 'B1']] })],
    [
      'an element that another type makes lengthens a range',
      () =>
        hall(
          [...far, { type: 'Bat', at: 'H2' }],
          [
            ...rats([{ attack: 0, bonuses: [{ consume: ['fire'], range: 6 }] }]),
            type('Bat', [
              [10, [...IDLE, { infuse: ['fire'] }]],
              [40, IDLE],
            ]),
          ],
        ),
    ],
    [
      'a monster out of reach dies on a trap, and acts on its death',
      () => hall(far, rats([{ move: 0 }], { health: 1, onDeath: BLAST }), { map: ['.....^..'] }),
    ],
    [
      'or a rule waits for that',
      () =>
        hall([...far, { type: 'Rat', at: 'H1' }], rats([{ move: 0 }], { health: 1 }), {
          map: ['.....^..'],
          triggers: [{ when: { falls: 'Rat' }, do: hurtAnn }],
        }),
    ],
    [
      'a rule waits for a monster to come to a hex',
      () =>
        hall(far, rats([{ move: 0 }]), {
          map: ['........'],
          triggers: [{ when: { alive: { who: { is: 'Rat', in: 'F1' } } }, do: hurtAnn }],
        }),
    ],
    ['a hero that is still to act is wounded', () => having(hall(far, rats(IDLE)), 'wound')],
    [
      'or stands on treasure that a rule waits for',
      () => hall(far, rats(IDLE), { treasure: ['A1'], triggers: [{ when: { looted: 1 }, do: hurtAnn }] }),
    ],
    [
      'an ally goes for whichever of two monsters is the earlier',
      () =>
        hall(
          [ally, { type: 'Rat', at: 'B1' }, { type: 'Bat', at: 'D1' }],
          [
            type('Dog', [[5, [{ attack: 0 }]]]),
            type(
              'Rat',
              [
                [20, [{ attack: 0 }]],
                [40, [{ attack: 0 }]],
              ],
              { health: 1 },
            ),
            type('Bat', [
              [10, IDLE],
              [30, IDLE],
              [50, IDLE],
            ]),
          ],
          { heroes: [{ id: 'ann', at: 'A1', health: 6, move: 0, initiative: 1 }] },
        ),
    ],
    [
      'a monster that an ally has hurt attacks by the health that it has left',
      () =>
        hall(
          [ally, { type: 'Rat', at: 'B1' }],
          [type('Dog', [[5, [{ attack: 0 }]]]), type('Rat', [[20, [{ attack: 'H', exact: true }]]], { health: 6 })],
          { heroes: [{ id: 'ann', at: 'A1', health: 6, move: 0, initiative: 1 }] },
        ),
    ],
    [
      'a ward outlasts a miss',
      () => having(hall([{ type: 'Rat', at: 'B1' }], rats([{ attack: -1 }, { attack: 1 }])), 'ward'),
    ],
    [
      'a felling hit has been lowered before it comes',
      () => {
        const game = hall([{ type: 'Rat', at: 'B1' }], rats([{ attack: 3 }]));
        return { ...game, state: { ...game.state, cancel: 'never', loweredAhead: { ann: 2 } } };
      },
    ],
    [
      'a curse that is drawn goes back to an empty supply',
      () => {
        const game = hall(
          [{ type: 'Rat', at: 'B1' }],
          rats([{ attack: 0 }, { conditions: ['curse'], to: 'self' }, { attack: 0 }]),
        );
        const [pile, ...others] = game.state.modifiers;
        const cursed = { ...pile, draw: [...pile.draw, ...Array(10).fill('curse')] };
        return { ...game, state: { ...game.state, modifiers: [cursed, ...others] } };
      },
    ],
  ])('%s', (_, game) => expectListed(game(), 'ann', 1));

  test('a tie that can change nothing is no guess', () => {
    const game = hall([{ type: 'Rat', at: 'G2' }], rats(BITE), {
      map: ['........', '........', '........'],
      heroes: [{ id: 'ann', at: 'A3', move: 0 }],
    });
    expect(forecast(game, 'ann', { initiatives: { ann: 1 } }).cells[0]).toMatchObject({ attacked: 0, exact: true });
  });

  test('the guess that an ally is not saved is named once, whatever the blow', () => {
    const game = hall([ally, { type: 'Rat', at: 'D1' }], [type('Dog', [[50, IDLE]]), ...rats([{ attack: 1 }])]);
    expect(forecast(game, 'ann').cells[0].guesses.filter(({ about }) => about === 'choice')).toEqual([
      { about: 'choice', text: 'No item or ability saves an ally from a felling blow.' },
    ]);
  });
});
