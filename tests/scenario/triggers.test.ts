import { describe, expect, test } from 'vitest';
import { log, redo, undo, view } from '../../src/index.ts';
import { dummy, GAMES, tableFor } from './games.ts';

const TWO = [
  { id: 'ana', at: 'A1' },
  { id: 'bo', at: 'A3' },
];
const SAY = [{ say: 'Boo.' }];

describe.each(GAMES)('in $game', (game) => {
  const play = (scenario) => tableFor(game, { goal: { survive: 6 }, ...scenario });
  const door = game.openDoor.cell;
  const firings = (table) => table.events('trigger').map(({ cause }) => cause);

  test.each([
    { count: 2, at: 'D1' },
    { each: 'heroes', at: 'D1' },
  ])('a spawn with %j gives its id to one alone', (how) => {
    const triggers = [{ when: { time: 'tapped' }, do: [{ spawn: { ...dummy('D1'), id: 'elder', ...how } }] }];
    const table = play({ heroes: TWO, triggers }).turn('ana').do('fire', undefined, { value: '1' });
    table.until(() => table.monsters().length === 2);
    const [first, second] = table.monsters();
    expect([first.id, second.id === 'elder', second.tags]).toEqual(['elder', false, ['elder']]);
  });
  /** Fires those effects at once, by hand. */
  const after = (effects, scenario) =>
    play({ monsters: [dummy('I1', { id: 'x' })], triggers: [{ when: { time: 'tapped' }, do: effects }], ...scenario })
      .turn('ana')
      .do('fire', undefined, { value: '1' });

  test('the view says which triggers the players tap', () => {
    const triggers = [{ time: 'tapped' }, { rounds: [1] }].map((when) => ({ when, do: SAY }));
    expect(view(play({ triggers }).game).triggers.map(({ tapped }) => tapped)).toEqual([true, undefined]);
  });

  test('a trigger that is still hidden can be skipped by its exact name, and is never suggested', () => {
    const triggers = [{ name: 'Ambush', in: 'Annex', when: { room: 'Annex' }, do: SAY }];
    const table = play({ sections: [{ name: 'Annex' }], triggers }).turn('ana');
    expect(() => table.do('skip', undefined, { value: 'Ambus' })).toThrow('There are none to choose from');
    expect(() => table.do('fire', undefined, { value: 'Ambush' })).toThrow('No trigger is called');
    table.do('skip', undefined, { value: 'Ambush' }).do('read', undefined, { value: 'Annex' });
    expect([table.events('trigger')[0].skipped, table.events('say')]).toEqual([true, []]);
  });

  test('a trigger that waits for a room does not give away what is in it', () => {
    const triggers = [{ name: 'Ambush', when: { room: 'Annex' }, do: SAY }];
    const table = play({ sections: [{ name: 'Annex' }], triggers }).turn('ana');
    expect(view(table.game).triggers).toEqual([]);
    table.do('read', undefined, { value: 'Annex' });
    expect(view(table.game).triggers).toMatchObject([{ name: 'Ambush', status: 'done' }]);
  });

  describe('a trigger is set off', () => {
    test.each([
      [{ time: 'set-up' }, ['the scenario is set up']],
      [{ rounds: [2, 4] }, ['round 2 starts', 'round 4 starts']],
      [{ time: 'round-end', every: 3 }, ['round 3 ends', 'round 6 ends']],
      [
        { time: 'round-start', test: 'R % 4 == 1 || C > 2' },
        [1, 5].map((round) => `round ${round} starts and R % 4 == 1 || C > 2 holds`),
      ],
      [{ time: 'turn-start', of: 'x', until: 1 }, [expect.stringMatching(/^the turn of .+ starts in round 1$/)]],
      [{ of: 'heroes', from: 6 }, ['the turn of Ana ends in round 6', 'the turn of Bo ends in round 6']],
      [{ time: 'tapped' }, []],
    ])('by the time %j', (when, causes) => {
      const table = play({
        heroes: TWO,
        monsters: [dummy('I1', { id: 'x' })],
        triggers: [{ when, repeat: true, do: SAY }],
      });
      expect(firings(table.until(() => false))).toEqual(causes);
    });

    test('once, unless it repeats', () => {
      expect(
        play({ triggers: [{ when: { every: 1 }, do: SAY }] })
          .until(() => false)
          .events('say'),
      ).toHaveLength(1);
    });

    test('by a plate, only as a turn ends', () => {
      const table = play({ markers: { Plate: 'b1' }, triggers: [{ when: { stands: 'plate' }, do: SAY }] });
      expect(firings(table.turn('ana').do('move', 'ana', { cell: 'plate' }))).toEqual([]);
      expect(firings(table.round())).toEqual(['a turn ends and Ana is on B1 (Plate)']);
    });

    test('by plates together', () => {
      const table = play({ heroes: TWO, triggers: [{ when: { stands: ['B1', 'B3'], together: true }, do: SAY }] });
      expect(firings(table.turn('ana').do('move', 'ana', { cell: 'B1' }).turn('bo'))).toEqual([]);
      expect(firings(table.do('move', 'bo', { cell: 'B3' }).round())).toHaveLength(1);
    });

    test('by each fall, where it fell', () => {
      const triggers = [{ when: { falls: 'marked' }, repeat: true, do: [{ spawn: { type: 'Chief', at: 'here' } }] }];
      const monsters = [dummy('I1', { tags: ['marked'] }), dummy('I3', { tags: ['marked'] }), dummy('G2')];
      const table = play({ monsters, triggers }).turn('ana').fellAll().turn('ana');
      // In Gloomhaven the coin fills that hex, so the spawn takes one beside it.
      const near = (cell) => ({
        type: 'Chief',
        at: game.game === 'gloomhaven' ? expect.stringMatching(/^[HI]/) : cell,
      });
      expect(table.monsters()).toMatchObject(
        expect.arrayContaining([near('I1'), near('I3')].map((one) => expect.objectContaining(one))),
      );
      expect(table.monsters()).toHaveLength(2);
    });

    test.each(['50%', 2, 'FULL - 2'])('by health that drops to %s', (to) => {
      const table = play({
        monsters: [dummy('I1', { id: 'x' })],
        triggers: [{ when: { drops: { who: 'x', to } }, do: SAY }],
      });
      table.turn('ana').do('health', 'x', { amount: 4 }).do('damage', 'x', { amount: 1 });
      expect(firings(table)).toEqual([]);
      expect(firings(table.do('damage', 'x', { amount: 1 }))).toHaveLength(1);
    });

    test.each([
      [{ alive: { who: 'Dummy', atMost: 1 } }, 2],
      [{ killed: { who: 'monsters', atLeast: 'C + 1' } }, 2],
      [{ dead: 'Dummy' }, 3],
      [{ dead: { is: 'monsters', in: ['I1'] } }, 1],
    ])('by the count %j, at fall number %i', (when, falls) => {
      const table = play({ monsters: ['I1', 'I2', 'I3'].map((at) => dummy(at)), triggers: [{ when, do: SAY }] }).turn(
        'ana',
      );
      const fired = ['I1', 'I2', 'I3'].map((at) => firings(table.do('health', table.at(at).id, { amount: 0 })).length);
      expect(fired.indexOf(1) + 1).toBe(falls);
    });

    test('by two thresholds at once, of which the first may lift it above the second', () => {
      const triggers = [
        { when: { drops: { who: 'x', to: 2 } }, do: [{ health: { who: 'x', amount: 2 } }] },
        { when: { drops: { who: 'x', to: 1 } }, do: SAY },
      ];
      const table = play({ monsters: [dummy('I1', { id: 'x' })], triggers }).turn('ana');
      expect(firings(table.do('damage', 'x', { amount: 2 }))).toHaveLength(1);
      expect(firings(table.do('damage', 'x', { amount: 1 }))).toHaveLength(2);
    });

    test('by a hit that passes its threshold and would fell, and may save the figure', () => {
      const triggers = [{ when: { drops: { who: 'x', to: 2 } }, do: [{ health: { who: 'it', amount: 2 } }] }];
      const table = play({ monsters: [dummy('I1', { id: 'x' })], triggers }).turn('ana');
      expect(table.do('damage', 'x', { amount: 9 }).figure('x').health).toBe(2);
      expect(table.do('damage', 'x', { amount: 9 }).figure('x')).toBeUndefined();
    });

    test('by a door, and by its room', () => {
      const triggers = [
        { when: { opens: door }, do: SAY },
        { when: { room: 'vault' }, do: SAY },
      ];
      const table = play({ board: game.rooms, rooms: [{ name: 'Vault', at: 'H2' }], triggers }).turn('ana');
      expect(firings(table)).toEqual([]);
      expect(firings(table.do(game.openDoor).do('place', 'ana', { cell: 'G1' }))).toHaveLength(2);
    });

    test('by treasure, and by another trigger', () => {
      const triggers = [
        { when: { after: 'chest' }, do: SAY },
        { name: 'Chest', when: { looted: 'B1' }, do: SAY },
      ];
      const table = play({ treasure: ['B1'], triggers })
        .turn('ana')
        .do('move', 'ana', { cell: 'B1' })
        .round();
      expect(table.events('trigger').map(({ name }) => name)).toEqual(['Chest', 'Rule 1']);
    });

    test('for ever, and is stopped', () => {
      const again = [{ spawn: { type: 'Chief', at: 'I3' } }, { damage: { who: 'Chief', amount: 9 } }];
      const table = play({
        monsters: [{ type: 'Chief', at: 'I3' }],
        triggers: [{ name: 'Loop', when: { falls: 'Chief' }, repeat: true, do: again }],
      });
      expect(log(table.turn('ana').fellAll().turn('ana').game).at(-1).text).toMatch(
        /Loop has fired 100 times in a row.*switched off/,
      );
      expect(table.round().state.round).toBe(2);
    });

    test('for ever by way of a standing rule, and is stopped', () => {
      const drops = { who: 'x', to: 1 };
      const triggers = [
        { when: { time: 'tapped' }, do: [{ health: { who: 'x', amount: 1 } }] },
        { while: { drops }, do: [{ change: { who: 'x', add: { health: 2 } } }] },
        { name: 'Loop', when: { drops }, repeat: true, do: SAY },
      ];
      const table = play({ monsters: [dummy('I1', { id: 'x' })], triggers }).turn('ana');
      expect(table.do('fire', undefined, { value: '1' }).round().state.round).toBe(2);
    });
  });

  describe('an effect', () => {
    test('spawns by party size', () => {
      expect(after([{ spawn: { type: 'Chief', at: 'F2', count: 'C - 1' } }], { heroes: TWO }).monsters()).toHaveLength(
        2,
      );
    });

    test('sets out an objective and an escort', () => {
      const table = after([
        { objective: { id: 'idol', at: ['F1', 'F2'], health: '2 + C' } },
        { escort: { id: 'envoy', at: 'C2', health: 2 } },
      ]);
      expect(table.figure('idol')).toMatchObject({
        role: 'objective',
        team: 'monsters',
        health: 3,
        cells: ['F1', 'F2'],
      });
      expect(table.figure('envoy')).toMatchObject({ role: 'escort', team: 'heroes', at: 'C2' });
    });

    test.each([
      [[{ damage: { who: 'everyone', amount: 2 } }], [3, 1]],
      [
        [{ damage: { who: 'party', amount: 'H - 1' } }, { heal: { who: 'ana', amount: 2 } }],
        [3, 3],
      ],
      [[{ health: { who: { is: 'everyone', except: 'heroes' }, amount: 7 } }], [5, 7]],
      [
        [{ damage: { who: 'x', amount: 1 } }, { change: { who: 'x', add: { health: 'FULL' } } }],
        [5, 5],
      ],
    ])('%j leaves the health %j', (effects, health) => {
      expect(after(effects).state.figures.map((figure) => figure.health)).toEqual(health);
    });

    test('removes with no fall, and turns one type into another', () => {
      expect(after([{ remove: 'x' }]).events('fall')).toEqual([]);
      const table = after([{ damage: { who: 'x', amount: 1 } }, { become: { who: 'x', type: 'Chief' } }]);
      expect(table.monsters()).toMatchObject([{ id: 'x', type: 'Chief', at: 'I1', health: 2 }]);
    });

    test('opens and shuts a door', () => {
      const scenario = { board: game.rooms, monsters: [dummy('I1', { id: 'x' })] };
      const table = after([{ open: door }, { lock: door }, { unlock: door }], scenario);
      expect(table.events('door').map(({ change }) => change)).toEqual(['open', 'lock', 'unlock']);
      expect(table.figure('x')).toBeDefined();
      const locked = after([{ open: door }, { lock: door }], scenario);
      expect(() => locked.do('move', 'ana', { cell: 'F2' })).toThrow();
    });

    test('changes terrain, which figures then go round', () => {
      const table = after([{ terrain: { at: ['C1', 'C2', 'C3'], to: 'wall' } }]);
      expect(view(table.game).scene.map[0]).toBe('..#......');
      expect(() => table.do('move', 'ana', { cell: 'D1' })).toThrow();
    });

    test('reads a section, which lays out its map and brings its monsters and its rules', () => {
      const table = play({
        board: { map: ['....#####', '....#####', '....#####'] },
        sections: [{ name: '12.3', text: 'The wall slides away.', at: 'E2', map: ['....'] }],
        monsters: [dummy('H2', { section: '12.3' })],
        triggers: [
          { when: { rounds: [2] }, do: [{ reveal: '12.3' }] },
          { name: 'Secret', in: '12.3', when: { time: 'round-end' }, do: SAY },
        ],
      });
      expect([table.turn('ana').monsters(), view(table.game).triggers.length]).toEqual([[], 1]);
      expect(() => table.do('fire', undefined, { value: 'Secret' })).toThrow(/No trigger is called/);
      expect(table.turn('ana', 2).monsters()).toHaveLength(1);
      expect(
        table
          .do('move', 'ana', { cell: 'F2' })
          .round()
          .events('say')
          .map(({ text }) => text),
      ).toEqual(['The wall slides away.', 'Boo.']);
    });

    test('puts a monster to sleep, and one that wakes acts in that round', () => {
      const triggers = [
        { when: { rounds: [3] }, do: [{ wake: 'x' }] },
        { when: { rounds: [5] }, do: [{ sleep: 'x' }] },
      ];
      const table = play({ monsters: [dummy('I1', { id: 'x', asleep: true })], triggers }).until(() => false);
      expect(table.events('turn').filter(({ figure }) => figure === 'x')).toHaveLength(2);
    });

    test('restarts the count of rounds', () => {
      const triggers = [{ when: { time: 'round-end', rounds: [2] }, do: [{ restartRounds: true }] }];
      const table = play({ triggers, spawns: [dummy('I2', { rounds: [3] })] });
      expect([table.turn('ana', 4).monsters().length, table.turn('ana', 6).monsters().length]).toEqual([0, 1]);
    });

    test('switches triggers on and off', () => {
      const triggers = [
        { name: 'Drip', off: true, repeat: true, when: { time: 'round-end' }, do: SAY },
        { when: { rounds: [2] }, do: [{ enable: 'drip' }] },
        { when: { rounds: [4] }, do: [{ disable: 'drip' }] },
      ];
      expect(
        play({ triggers })
          .until(() => false)
          .events('say'),
      ).toHaveLength(2);
    });

    test.each(['won', 'lost'])('has the game %s', (end) => {
      expect(after([{ end }]).round().ending()).toEqual([end, 1]);
    });

    test('waits for a step by hand', () => {
      expect(after([{ byHand: 'Discard a card.' }]).game.prompt).toMatchObject({
        kind: 'by-hand',
        text: 'Discard a card.',
      });
    });
  });

  test('a standing rule holds for as long as its test does, for newcomers too', () => {
    const triggers = [{ while: { alive: { who: 'idols' } }, do: [{ change: { who: 'Dummy', add: { health: 'N' } } }] }];
    const objectives = ['F1', 'F3'].map((at) => ({ id: `idol-${at}`, at, health: 1, tags: ['idols'] }));
    const table = play({ monsters: [dummy('I1')], objectives, triggers }).turn('ana');
    const most = () => table.monsters().map(({ maxHealth }) => maxHealth);
    expect(most()).toEqual([5]);
    table.do('health', 'idol-F1', { amount: 0 }).do('add', undefined, { value: 'dummy', cell: 'I3' });
    expect(most()).toEqual([4, 4]);
    table.do('health', 'idol-F3', { amount: 0 });
    expect(most()).toEqual([3, 3]);
  });

  describe('the players', () => {
    const table = (more) =>
      play({ triggers: [{ name: 'Drip', when: { time: 'round-end' }, repeat: true, do: SAY, ...more }] }).turn('ana');
    const said = (played) => played.turn('ana', 3).events('say').length;

    test.each([
      ['skip', 1, 'skipping'],
      ['disable', 0, 'off'],
      ['fire', 3, 'waiting'],
    ])('can %s a trigger, and undo that', (verb, times, status) => {
      const played = table().do(verb, undefined, { value: 'drip' });
      expect(view(played.game).triggers).toMatchObject([{ name: 'Drip', status }]);
      expect(redo(undo(played.game)).state).toEqual(played.state);
      expect(undo(played.game).state).toEqual(table().state);
      expect(said(played)).toBe(times);
    });

    test('are asked about one that says so', () => {
      const played = table({ ask: true }).until(({ prompt }) => /Drip/.test(prompt.text));
      played.answer('skip');
      expect(said(played)).toBe(1);
    });
  });
});
