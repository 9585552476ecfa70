import { describe, expect, test } from 'vitest';
import type { Modifier } from '../../../../src/games/haven/schema/special.ts';
import { MOVE_ATTACK, play } from './table.ts';

const hit = [{ attack: 0 }];

describe('the card, top to bottom', () => {
  test("a card's numbers change the stat card's, unless exact", () => {
    const game = play({ map: '1 . . . A', card: [{ move: 1 }, { attack: -1 }, { attack: 5, exact: true }] }).round();
    expect(game.events('damage').map(({ amount }) => amount)).toEqual([2, 5]);
  });

  test('a card with only shield and retaliate neither moves nor attacks', () => {
    const game = play({ map: '1 A', card: [{ shield: 1 }, { retaliate: 2 }] })
      .until('turn')
      .do('attack', 'a', 'guard-1', 3);
    expect([game.lost('guard-1'), game.lost('a')]).toEqual([2, 2]);
    expect(game.round().figure('guard-1').shield).toBeUndefined();
  });

  test('an attack before a move is made from where it stands', () => {
    const game = play({ map: '1 . A', card: [{ attack: 0 }, { move: 0 }] }).round();
    expect([game.lost('a'), game.figure('guard-1').at]).toEqual([0, 'B1']);
  });

  test('after a kill it finds a new focus', () => {
    const game = play({
      map: 'A 1 . B',
      hero: { health: 3 },
      card: [{ attack: 0 }, { move: 0 }, { attack: -1 }],
    }).round();
    expect([game.figure('a'), game.lost('b')]).toEqual([undefined, 2]);
  });

  test('until then it keeps the focus that it had', () => {
    const game = play({ map: '. A 1 B', card: [{ attack: 0, push: 1 }, { move: 0 }, { attack: 0 }] }).round();
    expect([game.lost('a'), game.lost('b')]).toEqual([6, 0]);
  });

  test('with no attack it moves as for melee, and its self-damage follows', () => {
    const game = play({ map: '1 . . . A', stats: { range: 3 }, card: [{ move: 0 }, { damage: 1 }] }).round();
    expect([game.figure('guard-1').at, game.lost('guard-1')]).toEqual(['C1', 1]);
  });

  test('with no way to any enemy it still performs its other abilities', () => {
    const game = play({ map: '1 . o A', card: [...MOVE_ATTACK, { shield: 2 }] }).until('turn');
    expect(game.figure('guard-1')).toMatchObject({ at: 'A1', shield: 2 });
  });

  test('a tie is never settled in silence', () => {
    const game = play({ map: '. . . / 1 . A / . . .', card: MOVE_ATTACK }).say().say();
    expect([game.prompt.kind, game.choices]).toEqual(['tie', ['B1+a', 'B2+a']]);
    expect(game.say('B2+a').figure('guard-1').at).toBe('B2');
  });

  test('the players order the attacks, and retaliate may kill the monster partway', () => {
    const game = play({ map: 'A 1 B', stats: { health: 2, targets: 2 }, card: hit })
      .do('retaliate', 'b', 2)
      .until('tie')
      .say('2-first');
    expect([game.lost('a'), game.lost('b'), game.figure('guard-1')]).toEqual([0, 3, undefined]);
  });

  test('all its attacks may go to one enemy', () => {
    const game = play({ map: 'A 1 B', stats: { targets: 2 }, card: [{ attack: 0, allOnOne: true }] }).round();
    expect([game.lost('a'), game.lost('b')]).toEqual([6, 0]);
  });

  test('a charge at the farthest enemy hits those moved through', () => {
    const game = play({
      map: '1 A . . B',
      card: [
        { move: 1, style: 'jump', focus: 'farthest' },
        { attack: 0, to: 'passed' },
      ],
    }).round();
    expect([game.figure('guard-1').at, game.lost('a'), game.lost('b')]).toEqual(['D1', 3, 0]);
  });

  test("an attack on those passed hits them all, whatever the stat card's Target and Range", () => {
    const game = play({
      map: '1 A B C . D',
      stats: { targets: 2, range: 1 },
      card: [
        { move: 2, style: 'jump', focus: 'farthest' },
        { attack: 0, to: 'passed' },
      ],
    }).round();
    expect(['a', 'b', 'c', 'd'].map((id) => game.lost(id))).toEqual([3, 3, 3, 0]);
  });

  test('the farthest enemy in range is not one out of range', () => {
    const game = play({ map: '1 . A B . C', card: [{ attack: 0, range: 3, focus: 'farthest-in-range' }] }).round();
    expect(['a', 'b', 'c'].map((id) => game.lost(id))).toEqual([0, 3, 0]);
  });

  test('a flanking bonus needs an ally beside the target', () => {
    const card = [{ attack: 0, bonuses: [{ if: 'flanking' as const, add: 2 }] }];
    expect(['1 A . 2', '1 A 2'].map((map) => play({ map, card }).round().lost('a'))).toEqual([3, 10]);
  });
});

describe('modifiers', () => {
  test.each<[Modifier, number]>([
    ['+1', 4],
    ['-2', 1],
    ['double', 6],
    ['miss', 0],
    ['bless', 6],
    ['curse', 0],
  ])('%s on Attack 3 deals %i', (card, dealt) => {
    expect(play({ map: '1 A', card: hit }).stack(card).round().lost('a')).toBe(dealt);
  });

  test('advantage compares results, not faces', () => {
    expect(
      play({ map: '1 A', card: [{ attack: -2, advantage: true }] })
        .stack('double', '+2')
        .round()
        .lost('a'),
    ).toBe(3);
  });

  test('a ranged attack on an adjacent enemy has disadvantage, and an attack with reach has none', () => {
    const dealt = [false, true].map((reach) =>
      play({ map: '1 A', card: [{ attack: 0, range: 2, reach }] })
        .stack('+1', '-1')
        .round()
        .lost('a'),
    );
    expect(dealt).toEqual([2, 4]);
  });

  test('advantage and disadvantage cancel out', () => {
    const game = play({ map: '1 A', card: hit })
      .do('condition', 'guard-1', 'muddle')
      .do('condition', 'guard-1', 'strengthen');
    expect(game.stack('+1', '+2').round().events('modifier')).toMatchObject([{ drawn: ['+1'] }]);
  });

  test('a miss reshuffles at the end of the round; a curse leaves the deck and does not', () => {
    const game = play({ map: '1 A', card: hit }).stack('curse', '+1', 'miss');
    expect(game.round().round().state.modifiers[0]!.discard).toEqual(['+1']);
    expect(game.until('turn').state.modifiers[0]!.discard).toEqual(['+1', 'miss']);
    expect(game.round().state.modifiers[0]!.discard).toEqual([]);
  });

  test('a deck that runs out is reshuffled at once', () => {
    const game = play({ map: '1 A', card: [{ attack: 0, advantage: true }] });
    Object.assign(game.state.modifiers[0]!, { draw: ['-1'], discard: ['+2'] });
    expect(game.round().lost('a')).toBe(5);
  });

  test('a curse is shuffled into the draw pile, and there are only ten', () => {
    const places = [1, 2, 3, 4, 5].map((seed) =>
      play({ map: '1 A', setup: { seed } })
        .do('condition', 'guard-1', 'curse')
        .state.modifiers[0]!.draw.indexOf('curse'),
    );
    expect(new Set(places).size).toBeGreaterThan(2);
    const game = play({ map: '1 A' });
    for (let curses = 0; curses < 12; curses++) game.do('condition', 'guard-1', 'curse');
    expect(game.state.modifiers[0]!.draw).toHaveLength(30);
  });

  test('real modifiers are entered, apart from ability cards', () => {
    const game = play({ map: '1 A', card: hit, setup: { entered: ['modifiers'] } })
      .stack('+2', '-1')
      .until('draw');
    expect(game.prompt).toMatchObject({
      choices: [
        { id: '+0', weight: 20 },
        { id: '-1', weight: 1 },
        { id: '+2', weight: 1 },
        { id: 'bless', weight: 0 },
        { id: 'curse', weight: 0 },
      ],
    });
    expect(game.say('-1').lost('a')).toBe(2);
  });
});

describe('damage', () => {
  test('poison adds 1 before the modifier; then shields add up, less pierce', () => {
    const game = play({ map: '1 A', hero: { shield: 1 }, card: [{ attack: 0, pierce: 1 }] })
      .do('shield', 'a', 2)
      .do('condition', 'a', 'poison');
    expect(game.stack('double').round().lost('a')).toBe(6);
  });

  test.each([
    { shield: 2, pierce: 1, pierced: [1], shielded: [1] },
    { shield: 1, pierce: 3, pierced: [1], shielded: [] },
    { shield: 5, pierce: 1, pierced: [], shielded: [3] },
    { shield: 0, pierce: 2, pierced: [], shielded: [] },
  ])('the log says what Pierce $pierce gets past Shield $shield, of an attack of 3', ({ shield, pierce, ...said }) => {
    const game = play({ map: '1 A', hero: { shield }, card: [{ attack: 0, pierce }] })
      .stack('+0')
      .round();
    const amounts = (type) => game.events(type).map(({ amount }) => amount);
    expect({ pierced: amounts('pierced'), shielded: amounts('shielded') }).toEqual(said);
  });

  test('conditions land even at zero damage', () => {
    const game = play({ map: '1 A', card: [{ attack: 0, conditions: ['wound'] }] })
      .stack('miss')
      .say()
      .say();
    expect(game.figure('a').conditions).toEqual(['wound']);
  });

  test('retaliate ignores shield, and misses an attacker that has pushed the target away', () => {
    const lost = [0, 1].map((push) =>
      play({ map: '1 A .', stats: { shield: 5 }, hero: { retaliate: 2 }, card: [{ attack: 0, push }] })
        .round()
        .lost('guard-1'),
    );
    expect(lost).toEqual([2, 0]);
  });

  test.each([
    [['ward'], 1],
    [['brittle'], 6],
    [['ward', 'brittle'], 3],
  ])('%j turns 3 damage into %i, and is used up', (conditions, dealt) => {
    const game = play({ map: '1 A', card: hit });
    for (const condition of conditions) game.do('condition', 'a', condition);
    expect([game.round().lost('a'), game.figure('a').conditions]).toEqual([dealt, []]);
  });

  test('ward is kept when the shield leaves nothing', () => {
    expect(
      play({ map: '1 A', hero: { shield: 3 }, card: hit })
        .do('condition', 'a', 'ward')
        .round()
        .figure('a').conditions,
    ).toEqual(['ward']);
  });

  test('cancelling is asked when the damage would fell a hero, or always if the table chose so', () => {
    expect(
      play({ map: '1 A', hero: { health: 3 }, card: hit })
        .until('decide')
        .say('cancel')
        .lost('a'),
    ).toBe(0);
    const asked = ['when a hero would fall', 'on all damage'].map(
      (cancel) =>
        play({ map: '1 A', card: hit, setup: { choices: { cancel } } })
          .say()
          .say().prompt.kind,
    );
    expect(asked).toEqual(['turn', 'decide']);
  });

  test('movement-only mode moves, names the attack and keeps no hit points', () => {
    const game = play({
      map: '1 ^ A',
      hero: { health: 1 },
      card: MOVE_ATTACK,
      setup: { choices: { mode: 'movement only' } },
    }).round();
    expect(game.events('blow')).toMatchObject([{ text: 'Work out Attack 3 on A.' }]);
    expect([game.lost('a'), game.lost('guard-1'), game.events('modifier')]).toEqual([0, 0, []]);
  });
});

describe('traps and hazards', () => {
  const crossing = (game: string, map: string, level: number) =>
    play({ game, map, card: [{ move: 0 }], setup: { choices: { level } } }).round();
  const levels = [0, 1, 2, 3, 4, 5, 6, 7];

  test('a trap deals the level plus 2, and is used up', () => {
    expect(levels.map((level) => crossing('gloomhaven', '1 ^ . A', level).lost('guard-1'))).toEqual([
      2, 3, 4, 5, 6, 7, 8, 9,
    ]);
    expect(crossing('gloomhaven', '1 ^ . A', 1).state.tiles).toEqual({ B1: 'floor' });
  });

  test.each([
    ['gloomhaven', [1, 1, 2, 2, 3, 3, 4, 4]],
    ['jaws-of-the-lion', [1, 1, 2, 2, 3, 3, 4, 4]],
    ['frosthaven', [1, 2, 2, 2, 3, 3, 3, 4]],
  ])('%s has its own hazard damage', (game, damage) => {
    expect(levels.map((level) => crossing(game, '1 ! . A', level).lost('guard-1'))).toEqual(damage);
  });

  test('a hazard hurts on entry, never for standing there', () => {
    expect(crossing('gloomhaven', '1 ! A', 1).round().lost('guard-1')).toBe(1);
  });

  test('a monster that dies on the way does nothing more, and drops its coin there', () => {
    const game = play({ map: '1 ^ ^ A', stats: { health: 3 }, card: MOVE_ATTACK }).round();
    expect([game.lost('a'), game.state.coins, game.state.tiles]).toEqual([0, ['B1'], { B1: 'floor' }]);
  });

  test('a jump springs only the trap that it lands on, and flight none', () => {
    expect(
      play({ map: '1 ^ ^ A', card: [{ move: 0, style: 'jump' }] })
        .round()
        .lost('guard-1'),
    ).toBe(3);
    expect(
      play({ map: '1 ^ ^ A', guard: { flying: true }, card: [{ move: 0 }] })
        .round()
        .lost('guard-1'),
    ).toBe(0);
  });

  test('a trap that immobilizes ends the move', () => {
    const game = play({
      map: '1 . . A',
      card: MOVE_ATTACK,
      more: { traps: [{ at: 'B1', damage: 0, conditions: ['immobilize'] }] },
    }).round();
    expect([game.figure('guard-1').at, game.lost('a')]).toEqual(['B1', 0]);
  });

  test("a hero's summon paths like a monster: one trap past its allies, not two", () => {
    const summons = [{ name: 'wolf', at: 'A1', health: 9, move: 5, attack: 1 }];
    const game = play({ map: '. A ^ . 1 / ^ # ^ . .', hero: { summons } }).round();
    expect([game.figure('wolf').at, game.lost('wolf'), game.lost('guard-1')]).toEqual(['D1', 3, 1]);
  });
});

describe('push and pull', () => {
  test('a push springs traps, and a pull draws nearer', () => {
    const pushed = play({ map: '1 A ^ . .', card: [{ push: 2 }] }).round();
    expect([pushed.figure('a').at, pushed.lost('a')]).toEqual(['D1', 3]);
    expect(
      play({ map: '1 . . A', card: [{ pull: 5, range: 3 }] })
        .round()
        .figure('a').at,
    ).toBe('B1');
  });

  test('the victim passes its allies only, and no obstacle or closed door', () => {
    const ends = ['1 A B .', '1 A 2 .', '1 A o .', '1 A + .'].map(
      (map) =>
        play({ map, card: [{ push: 2 }] })
          .say()
          .say()
          .figure('a').at,
    );
    expect(ends).toEqual(['D1', 'B1', 'B1', 'B1']);
  });

  test('a push slides on ice', () => {
    expect(
      play({ map: '1 / A / * / * / . / .', card: [{ push: 1 }] })
        .round()
        .figure('a').at,
    ).toBe('A5');
  });

  test('the players may pick a dead end in Gloomhaven, and only the longest route in Frosthaven', () => {
    const fork = { map: '# 1 # / # A # / . # . / # # .', card: [{ push: 2 }] };
    expect(play(fork).until('tie').choices).toEqual(['C4', 'A3']);
    expect(
      play({ ...fork, game: 'frosthaven' })
        .say()
        .say()
        .figure('a').at,
    ).toBe('C4');
  });

  test('the default route spares a hero', () => {
    const game = play({ map: '1 # / A . / ^ #', card: [{ push: 1 }] }).until('tie');
    expect(game.choices).toEqual(['B2', 'A3-via-A3']);
  });
});
