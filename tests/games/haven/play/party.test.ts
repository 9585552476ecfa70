import { describe, expect, test } from 'vitest';
import { rules } from '../../../../src/games/haven/play/rules.ts';
import { tableOf, view } from '../../../../src/play/game.ts';
import type { Part } from '../../../../src/play/rules.ts';
import { byEdition, type Play, play } from './table.ts';

const offers = ({ game }: Play, name: string, part: Part, figure = 'a') =>
  rules.commands[name]!.offers!(tableOf(game), part, { do: name, figure });
const totals = ({ game }: Play) =>
  view(game)
    .panels.find(({ id }) => id === 'totals')
    ?.items.map(({ value }) => value);

describe('starting hexes', () => {
  const start = () => play({ map: 'A B . . 1', more: { starts: ['A1', 'B1', 'C1'] } });

  test('a hero takes a free one, or swaps', () => {
    const game = start().do('start', 'a', 'C1').do('start', 'b', 'C1');
    expect([game.figure('a').at, game.figure('b').at]).toEqual(['B1', 'C1']);
    expect(game.prompt.kind).toBe('numbers');
  });

  test('no other hex will do, and none once the initiatives are in', () => {
    expect(() => start().do('start', 'a', 'D1')).toThrow(/cannot start on D1. Pick B1 or C1/);
    expect(offers(start().say(), 'start', 'cell')).toEqual([]);
    expect(offers(start().round(), 'start', 'cell')).toEqual([]);
  });
});

describe('summons', () => {
  const withSummon = (summon: object) =>
    play({
      map: '. A o . . / . . . . 1',
      hero: { summons: [{ name: 'Moth', health: 2, move: 4, attack: 2, ...summon }] },
    });
  const summoned = (summon: object) => withSummon(summon).until('turn').do('summon', 'a', 'B2', 'Moth');

  test('one is offered with its numbers, on the empty hexes beside its hero', () => {
    const game = withSummon({ flying: true });
    const [moth] = offers(game, 'summon', 'value')!;
    expect(moth).toBe('Moth: health 2, move 4, attack 2');
    expect(offers(game, 'summon', 'cell')!.toSorted()).toEqual(['A1', 'A2', 'B2', 'C2']);
    game.do('summon', 'a', 'A1', moth!).do('summon', 'a', 'A2', 'moth: health 5');
    expect(game.state.figures.filter(({ owner }) => owner)).toMatchObject([
      { name: 'Moth', health: 2, row: { flying: true } },
      { name: 'Moth 2', health: 5, row: { flying: true } },
    ]);
  });

  test('what is by hand is said as it comes, and before it acts', () => {
    const game = summoned({ notes: ['It hunts the farthest.'] });
    expect(game.events('by-hand')).toMatchObject([{ words: 'It hunts the farthest.' }]);
    expect(game.round().until('decide').prompt.text).toMatch(/It hunts the farthest/);
    expect(game.say('ourselves').say('done').lost('guard-1')).toBe(0);
    expect(game.round().until('decide').say('usual').round().lost('guard-1')).toBe(2);
  });

  test('it plays its own abilities', () => {
    const game = summoned({ abilities: [{ move: 0 }, { attack: 1 }, { infuse: ['ice'], if: 'attacked' }] });
    expect(game.round().until('turn').lost('guard-1')).toBe(3);
    expect(game.state.elements.ice).toBe('strong');
  });

  test('it acts as it falls, but not when it goes with its hero', () => {
    const onDeath = [{ attack: 4, exact: true, range: 5, targets: 'all' }];
    expect(summoned({ onDeath }).do('damage', 'moth', 2).round().lost('guard-1')).toBe(4);
    expect(summoned({ onDeath }).do('kill', 'a').lost('guard-1')).toBe(0);
  });
});

describe('experience and loot', () => {
  const sketch = { map: 'A $ $ $ B 1', setup: { choices: { level: 2 } } };
  const looted = (game: Play) =>
    game.until('turn').do('move', 'a', 'B1').do('xp', 'a').do('xp', 'a').say('done').do('loot-within', 'b', 1);

  test('coins come at the end of a turn and by an ability, and are worth the gold of the level', () => {
    const game = looted(play(sketch));
    expect(game.state.coins).toEqual(['C1']);
    expect(totals(game)).toBeUndefined();
    expect(totals(game.do('coins', 'b', 3).do('kill', 'a').do('end', 'won'))).toEqual([
      '10 experience (2 + 8 bonus), 3 gold (1 coin)',
      '8 experience (0 + 8 bonus), 9 gold (3 coins)',
    ]);
  });

  test.each([
    [['experience'], '2 experience, 3 gold (1 coin)'],
    [['gold', 'experience'], '2 experience, 0 gold (1 coin)'],
  ])('a scenario can withhold %j', (withholds, total) => {
    expect(totals(looted(play({ ...sketch, more: { withholds } })).do('end', 'won'))![0]).toBe(total);
  });

  test('a lost scenario gives the gold, and no bonus', () => {
    const game = looted(play(sketch)).do('experience', 'a', 5).do('end', 'lost');
    expect(totals(game)![0]).toBe('5 experience, 3 gold (1 coin)');
  });

  test.each([2, 2, 3, 3, 4, 4, 5, 6].map((gold, level) => [level, gold]))(
    'at level %i a coin is %i gold',
    (level, gold) => {
      const game = play({ ...sketch, setup: { choices: { level } } })
        .do('coins', 'a', 1)
        .do('end', 'won');
      expect(totals(game)![0]).toBe(`${4 + 2 * level} experience (0 + ${4 + 2 * level} bonus), ${gold} gold (1 coin)`);
    },
  );

  test.each(byEdition(1, 0))('in %s a loot ability leaves %i coin that is out of sight', (game, left) => {
    const played = play({ game, map: 'A # $ . 1 / $ # . . . / . . . . .' });
    expect(played.do('loot-within', 'a', 9).state.coins).toHaveLength(left);
  });

  test("Frosthaven's tokens are loot cards", () => {
    const game = looted(play({ ...sketch, game: 'frosthaven' })).do('end', 'lost');
    expect(totals(game)).toEqual([
      '2 experience, 1 loot card',
      '0 experience, 1 loot card',
      'Each coin on them is 3 gold.',
    ]);
  });

  test('the app draws from the scenario’s loot deck until it is empty, and takes a card back', () => {
    const more = { lootDeck: { money: 2, axenut: 1, random_item: 1 } };
    const game = play({ ...sketch, game: 'frosthaven', more, setup: { choices: { loot: 'in the app' } } });
    const deck = [...game.state.lootDeck!];
    expect(game.do('loot-within', 'a', 2).do('coins', 'a', 1).state.lootDeck).toEqual(deck.slice(1));
    expect(totals(game.do('coins', 'a', 5).do('end', 'lost'))![0]).toBe(
      '0 experience, 2 money cards, 1 axenut and 1 random item',
    );
    expect(game.events('note').map(({ text }) => text)).toContain('The loot deck is empty.');
  });
});
