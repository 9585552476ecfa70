import { describe, expect, test } from 'vitest';
import { lastEvents, view } from '../../src/index.ts';
import { dummy, GAMES, tableFor } from './games.ts';

describe.each(GAMES)('in $game', (game) => {
  test.each([{}, { lose: { falls: 'envoy' } }])(
    'an escort’s goal says where it goes and what loses, with %j',
    (more) => {
      const escorts = [{ id: 'envoy', at: 'A3', health: 4, toward: 'boat' }];
      const table = tableFor(game, { markers: { boat: 'I3' }, escorts, goal: { escort: ['envoy'] }, ...more });
      expect(view(table.game).goal).toBe('See Envoy safely to I3 (boat). You lose if Envoy falls.');
    },
  );

  test('a rule about many cells names the first few', () => {
    const at = ['B1', 'B2', 'C1', 'C2', 'D1', 'D2', 'E1'];
    const triggers = [{ when: { rounds: [3] }, do: [{ remove: { is: 'monsters', in: at } }] }];
    expect(JSON.stringify(view(tableFor(game, { triggers }).game))).toContain('the monsters in B1, B2, C1 or 4 more.');
  });

  test.each([
    [{ test: 'C == 1' }, 'the party has 1 hero:'],
    [{ stands: 'B1', together: true }, 'a hero is on B1:'],
  ])('a rule for %j speaks of one as one', (when, words) => {
    const triggers = [{ when, do: [{ say: 'Click.' }] }];
    expect(JSON.stringify(view(tableFor(game, { triggers }).game))).toContain(words);
  });

  test('a goal calls a monster what the board calls it', () => {
    const table = tableFor(game, { monsters: [dummy('I1', { id: 'captain' })], goal: { defeat: ['captain'] } });
    expect(view(table.game).goal).toContain(table.figure('captain').name);
  });

  test('a rule that sets off another midway is named again before the rest of its effects', () => {
    const triggers = [
      { name: 'Flood', when: { time: 'tapped' }, do: [{ health: { who: 'x', amount: 1 } }, { say: 'Water.' }] },
      { name: 'Alarm', when: { drops: { who: 'x', to: 1 } }, do: [{ say: 'Bells.' }] },
    ];
    const table = tableFor(game, { monsters: [dummy('I1', { id: 'x' })], triggers }).turn('ana');
    const told = lastEvents(table.do('fire', undefined, { value: 'Flood' }).game).map(({ text }) => text);
    expect(told.slice(-3)).toEqual(['Bells.', 'Flood goes on.', 'Water.']);
  });

  test('a rule that waits for nothing is told by its name alone', () => {
    const triggers = [{ name: 'Mist', when: {}, do: [{ say: 'It is cold.' }] }];
    const table = tableFor(game, { monsters: [dummy('I1')], triggers }).turn('ana');
    expect(table.events('trigger').map(({ text }) => text)).toEqual(['Mist.']);
  });

  test('a rule for a party of another size is not listed', () => {
    const triggers = ['C > 2', 'C < 3', 'R > C'].map((test) => ({
      name: test,
      when: { time: 'round-end', test },
      do: [{ say: 'Drums.' }],
    }));
    const table = tableFor(game, { monsters: [dummy('I1')], triggers });
    expect(view(table.game).triggers.map(({ name }) => name)).toEqual(['C < 3', 'R > C']);
  });

  test('a rule says in words whom it clears away, and what harm it does', () => {
    const effects = [{ damage: { who: 'heroes', amount: 'TRAP' } }, { remove: ['everyone', 'enemies'] }];
    const table = tableFor(game, { monsters: [dummy('I1')], triggers: [{ when: { time: 'tapped' }, do: effects }] });
    expect(JSON.stringify(view(table.game).triggers)).toContain(
      'deal trap damage to the heroes; remove everyone and the enemy objectives.',
    );
  });

  test('an objective is destroyed, and does not fall', () => {
    const table = tableFor(game, { objectives: [{ id: 'idol', at: 'F2', health: 2 }] }).turn('ana');
    expect(table.do('damage', 'idol', { amount: 2 }).events('fall')).toMatchObject([{ text: 'Idol is destroyed.' }]);
  });
});
