import { describe, expect, test } from 'vitest';
import type { Ability } from '../../../../src/games/haven/schema/ability.ts';
import { view } from '../../../../src/play/game.ts';
import { MOVE_ATTACK, type Play, play, type Sketch, typeWith } from './table.ts';

const EDITIONS = ['gloomhaven', 'jaws-of-the-lion', 'frosthaven'];
const hit: Ability[] = [{ attack: 0 }];

describe('the order of several attacks', () => {
  const pair = (more: Partial<Sketch> = {}) => play({ map: 'A 1 B', stats: { targets: 2 }, card: hit, ...more });
  function isAsked(game: Play) {
    while (game.prompt.kind !== 'go') game.say();
    return game.say().prompt.text === 'In which order does Guard 1 attack?';
  }

  test('costs no tap when no order could change anything', () => {
    const game = pair({ card: [{ attack: 0, conditions: ['poison', 'curse'] }], hero: { retaliate: 4 } });
    expect([isAsked(game), game.lost('a'), game.lost('b'), game.lost('guard-1')]).toEqual([false, 3, 3, 8]);
  });

  test.each<[string, () => Play]>([
    ['a push', () => pair({ card: [{ attack: 0, push: 1 }] })],
    ['retaliate that could kill', () => pair({ hero: { retaliate: 5 } })],
    ['retaliate on a warded monster', () => pair({ hero: { retaliate: 1 } }).do('condition', 'guard-1', 'ward')],
    [
      'any retaliate, when health is kept elsewhere',
      () => pair({ hero: { retaliate: 1 }, setup: { choices: { mode: 'movement only' } } }),
    ],
    [
      'a hero and its summon',
      () => {
        const game = pair({ map: 'A 1 .' });
        return game.say().do('summon', 'a', 'C1', 'Wolf: health 4');
      },
    ],
    [
      'the last curse',
      () => {
        const game = pair({ card: [{ attack: 0, conditions: ['curse'] }] });
        game.state.modifiers[1]!.draw.push(...Array(9).fill('curse'));
        return game;
      },
    ],
    [
      "the deck's last card",
      () => {
        const game = pair();
        Object.assign(game.state.modifiers[0]!, { draw: ['double'], discard: ['+0'] });
        return game;
      },
    ],
  ])('is asked for %s', (_, start) => {
    expect(isAsked(start())).toBe(true);
  });
});

describe('retaliate', () => {
  test.each(EDITIONS)('is measured after a push or a pull in %s', (game) => {
    const suffered = (map: string, attack: Ability) =>
      play({ game, map, card: [attack], hero: { retaliate: 2 } })
        .round()
        .lost('guard-1');
    expect(suffered('1 A .', { attack: 0, push: 1 })).toBe(0);
    expect(suffered('1 . A', { attack: 0, range: 2, pull: 1 })).toBe(2);
  });

  test('does not come from a target that the attack killed', () => {
    expect(
      play({ map: '1 A . B', card: hit, hero: { health: 3, retaliate: 2 } })
        .round()
        .lost('guard-1'),
    ).toBe(0);
  });
});

describe('a change of rank', () => {
  const guard = { elite: [{ health: 15, attack: 5 }] };

  test('at the top of a card is made by each on its own turn, and not by the stunned', () => {
    const game = play({ map: '1 A 7 2', guard, card: [{ switchRank: true }, ...hit] });
    game.do('condition', 'guard-2', 'stun').round();
    expect(game.turns).toEqual(['guard-7', 'guard-1', 'guard-2', 'a']);
    expect(['guard-1', 'guard-2', 'guard-7'].map((id) => game.figure(id).rank)).toEqual(['elite', 'normal', 'normal']);
    expect(game.lost('a')).toBe(8);
  });

  test('is shown with the numbers of the new rank, before and after the switch', () => {
    const game = play({ map: '1 A', guard, card: [{ switchRank: true }, ...hit] });
    const lines = () => view(game.game).order[0]!.lines;
    game.until('go');
    expect(lines()).toEqual([expect.stringMatching(/^Normal: .*Attack 5/)]);
    game.say();
    expect(lines()).toEqual([expect.stringMatching(/^Elite: .*Attack 5/)]);
  });

  test('lower down is made by each in its turn', () => {
    const game = play({ map: '1 A 7', guard, card: [...hit, { switchRank: true }] }).round();
    expect([game.turns, game.figure('guard-7').rank]).toEqual([['guard-7', 'guard-1', 'a'], 'normal']);
  });

  test('kills a monster that has suffered more than its new rank can take', () => {
    const game = play({ map: '7 A 1', guard, card: [{ switchRank: true }] }).do('damage', 'guard-7', 12);
    expect(game.round().events('fall')).toMatchObject([{ figure: 'guard-7' }]);
  });

  test('asks for stats that the type lacks', () => {
    const game = play({ map: '1 A', guard: { elite: undefined }, card: [{ switchRank: true }] })
      .say()
      .say();
    expect(game.say([12, 2, 3, 0, 0]).figure('guard-1')).toMatchObject({ rank: 'elite', health: 12 });
  });

  test('may be a correction, and keeps health that the scenario added', () => {
    const game = play({ map: 'A .', guard, monsters: [{ type: 'guard', at: 'B1', id: 'chief', health: 20 }] });
    expect(game.do('damage', 'chief', 4).do('rank', 'chief', 'Elite').figure('chief')).toMatchObject({
      rank: 'elite',
      health: 21,
      maxHealth: 25,
    });
  });
});

describe('standees', () => {
  test('two monsters swap numbers, and are then called by them', () => {
    const game = play({ map: '1 A 2' }).do('damage', 'guard-1', 4).do('standee', 'guard-1', 2);
    game.do('damage', 'guard-1', 1);
    expect(game.state.figures.filter(({ number }) => number)).toMatchObject([
      { id: 'guard-2-2', name: 'Guard 2', number: 2, at: 'A1', health: 6 },
      { id: 'guard-1-2', name: 'Guard 1', number: 1, at: 'C1', health: 9 },
    ]);
  });

  test('a swap in mid-turn leaves the turn with the same monster', () => {
    const game = play({ map: '1 A . . 2', card: [{ text: 'Roar.' }, ...hit] }).until('by-hand');
    game.do('standee', 'guard-1', 2).round();
    expect(game.events('attack')).toMatchObject([{ figure: 'guard-2-2' }]);
    expect(game.events('by-hand').map(({ figure }) => figure)).toEqual(['guard-2-2', 'guard-1-2']);
  });

  test('a type that borrows them shares their numbers and their count with the lender', () => {
    const types = [typeWith('Captain', 40, [], { standees: 2, standeesFrom: 'GUARD' })];
    const monsters = ['D1', 'E1'].map((at) => ({ type: 'Captain', at }));
    const game = play({ map: 'A 1 2 . .', guard: { standees: 3 }, types, monsters });
    expect([game.figure('captain-3').at, game.events('absent').length]).toEqual(['D1', 1]);
    game.do('standee', 'captain-3', 1);
    expect([game.figure('captain-1').at, game.figure('guard-3').at]).toEqual(['D1', 'B1']);
  });

  describe('of a type with a title', () => {
    const variant = (more: object) => typeWith('Guard Scenario 9', 40, [], { title: 'Guard', standees: 3, ...more });
    const playWith = (map: string, more: object) =>
      play({
        map,
        guard: { name: 'Guard', standees: 3 },
        types: [variant(more)],
        monsters: [{ type: 'Guard Scenario 9', at: 'C1', number: 2 }],
      });
    const namesIn = (game: Play) =>
      view(game.game)
        .scene.figures.slice(1)
        .map(({ name }) => name)
        .sort();
    const labelsIn = (game: Play) =>
      view(game.game)
        .order.map(({ label }) => label)
        .sort();

    test('go by that title, as the type does', () => {
      const game = playWith('A . . .', { standeesFrom: 'Guard' });
      expect([namesIn(game), labelsIn(game)]).toEqual([['Guard 2'], ['A', 'Guard']]);
      expect(namesIn(game.do('standee', 'guard-2', 3))).toEqual(['Guard 3']);
      expect(game.round().events('card')).toMatchObject([{ monster: 'Guard' }]);
    });

    test('keep it beside those of the lender, while the order tells the two types apart', () => {
      const game = playWith('A 1 . .', { standeesFrom: 'Guard' });
      expect(namesIn(game)).toEqual(['Guard 1', 'Guard 2']);
      expect(labelsIn(game)).toEqual(['A', 'Guard', 'Guard Scenario 9']);
    });

    test('go by its name where another type could have the same title and number', () => {
      expect(namesIn(playWith('A 2 . .', {}))).toEqual(['Guard 2', 'Guard Scenario 9 2']);
    });

    test('show no number where there is only one', () => {
      const { figures } = view(playWith('A . . .', { title: 'Sergeant', standees: 1 }).game).scene;
      expect(figures[1]).toMatchObject({ name: 'Sergeant', number: undefined });
    });
  });

  test('a boss whose standees are not counted has no number to pick, and a second can still come', () => {
    const types = [{ name: 'Ogre', boss: [{ health: 9 }] }];
    const game = play({
      map: 'A . .',
      types,
      monsters: [{ type: 'Ogre', at: 'C1' }],
      setup: { entered: ['standees'] },
    });
    expect([game.prompt.kind, game.figure('ogre').name]).toEqual(['numbers', 'Ogre']);
    expect(game.do('add', 'Ogre', 'B1').say('2').figure('ogre-2').name).toBe('Ogre 2');
  });
});

describe('elements', () => {
  const card: Ability[] = [...MOVE_ATTACK, { infuse: ['fire'] }];

  test('still come when retaliate kills the monster that attacked', () => {
    const types = [typeWith('Rat', 90)];
    const game = play({ map: '1 A . .', card, hero: { retaliate: 10 }, types, monsters: [{ type: 'Rat', at: 'D1' }] });
    expect([game.until('turn').figure('guard-1'), game.state.elements.fire]).toEqual([undefined, 'strong']);
  });

  test('still come when a trap stuns the monster that moved', () => {
    const game = play({ map: '1 . . A', card, more: { traps: [{ at: 'B1', conditions: ['stun'] }] } }).until('turn');
    expect([game.figure('guard-1').at, game.state.elements.fire]).toEqual(['B1', 'strong']);
  });
});

test.each([
  ['gloomhaven', 'b'],
  ['jaws-of-the-lion', 'a'],
])('a harmful ability picks its target by the focus rules of %s', (game, target) => {
  const played = play({ game, map: 'A . 1 B', card: [{ conditions: ['wound'], range: 3 }] }).round();
  expect(played.events('condition')).toMatchObject([{ figure: target, condition: 'wound' }]);
});

test.each([
  ['gloomhaven', 'B1'],
  ['frosthaven', 'D1'],
])('in %s a push toward an invisible enemy ends on %s', (game, at) => {
  const played = play({ game, map: 'A 1 B .' }).do('condition', 'b', 'invisible').do('push', 'a', 'guard-1', 2);
  expect(played.figure('guard-1').at).toBe(at);
});

test('a revealed type draws its card while the opener still has its turn', () => {
  const game = play({ map: 'A + 1' }).until('turn').do('move', 'a', 'B1');
  expect([game.prompt.kind, game.events('card')]).toMatchObject(['turn', [{ monster: 'Guard' }]]);
});

test('a curse that is added to a deck that has run out joins the reshuffled deck', () => {
  const game = play({ map: '1 A' });
  Object.assign(game.state.modifiers[0]!, { draw: [], discard: Array(20).fill('+0') });
  expect(game.do('condition', 'guard-1', 'curse').state.modifiers[0]!.draw).toHaveLength(21);
});

test('in a corridor where no corner has sight, a monster loots only its own hex', () => {
  const game = play({ map: '$ 1 $ $ A', card: [{ loot: 1 }], more: { rules: { sight: 'corners' } } });
  expect(game.do('token', 'B1', 'coin').round().state.coins).toEqual(['A1', 'C1', 'D1']);
});

test.each([
  ['gloomhaven', ['C1']],
  ['frosthaven', []],
])('loot needs sight in Gloomhaven only: %s leaves %j', (game, left) => {
  const map = '1 # $ / . # . / . . . / A . .';
  expect(play({ game, map, card: [{ loot: 9 }] }).round().state.coins).toEqual(left);
});

test('a boss acts before the elites of its type', () => {
  const monsters = [{ type: 'guard', at: 'C1', rank: 'boss', number: 9 }];
  const game = play({ map: '7 A .', guard: { boss: [{ health: 9 }] }, monsters });
  expect(game.round().turns).toEqual(['guard-9', 'guard-7', 'a']);
});

test('a summoned monster outlives its summoner', () => {
  const game = play({ map: '1 . A', card: [{ summon: [{ type: 'Rat' }] }], types: [typeWith('Rat', 30)] }).round();
  expect(game.do('kill', 'guard-1').round().turns.slice(-2)).toEqual(['rat', 'a']);
});

test('reapplying a condition does not stack it', () => {
  const game = play({ map: '1 A 2', card: [{ attack: 0, conditions: ['muddle'] }] }).until('turn');
  expect([game.figure('a').conditions, game.round().figure('a').conditions]).toEqual([['muddle'], []]);
});

test('gentle modifiers make a double +2 and a miss -2', () => {
  const lost = (card: 'double' | 'miss') =>
    play({ map: '1 A', card: hit, more: { rules: { gentleModifiers: true } } })
      .stack(card)
      .round()
      .lost('a');
  expect([lost('double'), lost('miss')]).toEqual([5, 1]);
});

describe('a type that no bestiary has', () => {
  const placing = (type: string, types: object[] = []) => play({ map: 'A .', types, monsters: [{ type, at: 'B1' }] });

  test.each(['Toll Thugs', 'tol-thug', 'Toll Tuhg'])('is refused when it is a slip for a known one: %s', (type) => {
    expect(() => placing(type)).toThrow(/Did you mean "Toll Thug"/);
  });

  test('is no slip once the scenario lists it, and the log gives the numbers that it plays with', () => {
    const [noted] = placing('Fire Hound', [{ name: 'Fire Hound' }])
      .say()
      .events('keep');
    expect(noted!.text).toBe('Noted for Fire Hound: normal, Health 5, Move 2, Attack 2.');
  });
});
