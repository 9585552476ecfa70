import { describe, expect, test } from 'vitest';
import { dummy, GAMES, tableFor } from './games.ts';

const SAY = [{ say: 'Boo.' }];
const when = (test) => ({ triggers: [{ when: test, do: SAY }] });
const effect = (given) => ({ triggers: [{ when: { rounds: [1] }, do: [given] }] });

describe.each(GAMES)('in $game', (game) => {
  const open = (scenario) =>
    tableFor(game, { board: { map: ['..o#.'] }, monsters: [dummy('B1', { id: 'keeper' })], ...scenario }).game;

  test.each([
    [{ goal: { reach: ['B1', 'C1'] } }, /goal\.reach\[1\]: No hero can stand on "C1"/],
    [{ goal: [{}, { escape: ['D1'] }] }, /goal\[1\]\.escape\[0\]: No hero can stand on "D1"/],
    [{ goal: { reach: [] } }, /goal\.reach: This names no place/],
    [{ goal: { destroy: 'all' } }, /goal\.destroy: The enemy has no objective/],
    [{ goal: { loot: ['B1'] } }, /goal\.loot\[0\]: No treasure lies on B1/],
    [{ goal: { escort: ['keeper'] } }, /not an escort that makes for a place/],
    [{ lose: { falls: 'envoy' } }, /lose\.falls: No figure here is called "envoy"/],
    [
      { monsters: [dummy('B1', { team: 'allies' })] },
      /monsters\[0\]\.team: "allies" would be a further team.*Use "heroes"/,
    ],
    [{ sections: [{ name: 'Far' }], ...effect({ spawn: dummy('E1', { section: 'Far' }) }) }, /spawn.*section/],
    [
      { sections: [{ name: 'Far' }], ...effect({ objective: { id: 'idol', at: 'E1', section: 'Far' } }) },
      /objective.*section/,
    ],
    [
      { sections: [{ name: 'Far' }], ...effect({ escort: { id: 'envoy', at: 'E1', section: 'Far' } }) },
      /escort.*section/,
    ],
    [effect({ spawn: dummy('E1', { team: 'enemy' }) }), /spawn\.team: .*Use "monsters"/],
    [
      { markers: { plate: 'E1' }, ...when({ stands: 'plat' }) },
      /No room or marker is called "plat"\. Did you mean "plate"/,
    ],
    [{ markers: { home: 'E1' }, goal: { reach: ['hom'] } }, /goal\.reach\[0\]: .*Did you mean "home"/],
    [{ lose: {} }, /lose: This names no way to lose/],
    [when({ falls: 'keepr' }), /triggers\[0\]\.when\.falls: No figure here is called "keepr"\. Did you mean "keeper"/],
    [when({ room: 'vault' }), /when\.room: No room is called "vault"/],
    [when({ stands: 'plate' }), /when\.stands: No room is called "plate"/],
    [when({ after: 'gong' }), /when\.after: No trigger is called "gong"/],
    [when({ test: 'R +' }), /when\.test: "R \+" is not a formula/],
    [effect({ open: 'B1' }), /do\[0\]\.open: .*(no door|No door)/],
    [effect({ wake: 'it' }), /"it" is nobody/],
    [effect({ spawn: { type: 'Dummy', at: 'here' } }), /"here" is nowhere/],
    [effect({ say: 'Boo.', end: 'won' }), /List each effect by itself/],
    [{ triggers: [{ while: {}, do: SAY }] }, /Under "while" there can only be a "change"/],
    [{ triggers: [{ do: SAY }] }, /This has no "when"/],
    [{ markers: { b2: 'A1' } }, /markers\.b2: "b2" reads as a cell/],
    [{ markers: { a: 'Z9' } }, /markers\.a: "Z9" is off the map/],
    [{ objectives: [{ id: 'keeper', at: 'E1' }] }, /objectives\[0\]\.id: Two figures are called "keeper"/],
    [{ escorts: [{ id: 'envoy', at: 'A1' }] }, /escorts\[0\]\.at: "ana" and "envoy" are both on A1/],
    [
      { sections: [{ name: 'Far', at: 'E1', map: ['..'] }] },
      /sections\[0\]\.map: This reaches F1, which is off the map/,
    ],
  ])('%j is refused with its place', (scenario, message) => {
    expect(() => open(scenario)).toThrow(message);
  });

  test.each([
    [{ spawns: [dummy('E1', { rounds: [3], every: 2 })] }, /spawn can never come: no round fits "rounds" and "every"/],
    [effect({ spawn: dummy('D1') }), /spawn can never come: D1 is a wall/],
    [
      { objectives: [{ id: 'idol', at: 'E1' }], goal: { destroy: ['idol'] } },
      /it has no health, so nothing can hurt it/,
    ],
    [{ monsters: [dummy('B1', { untouchable: true })], goal: { defeat: ['Dummy'] } }, /it is untouchable/],
    [when({ from: 5, until: 4 }), /can never fire/],
    [{ triggers: [{ off: true, when: { every: 1 }, do: SAY }] }, /No trigger switches this one on/],
    [{ sections: [{ name: 'Far' }] }, /No trigger reveals "Far"/],
  ])('%j plays, with a doubt', (scenario, message) => {
    const { rules, scenario: checked } = open(scenario);
    expect(rules.warnings(checked)).toMatchObject([{ message: expect.stringMatching(message) }]);
  });
});

test('a lock that nothing opens is a doubt', () => {
  const warnings = (triggers) => {
    const { rules, scenario } = tableFor(GAMES[0], { board: GAMES[0].rooms, locked: ['e2'], triggers }).game;
    return rules.warnings(scenario).map(({ path }) => path);
  };
  expect([warnings([]), warnings(effect({ unlock: 'E2' }).triggers)]).toEqual([[['locked', 0]], []]);
});

test.each([
  [{ stands: 'G1' }, 1],
  [{ stands: ['B1', 'G1'], together: true }, 1],
  [{ stands: ['B1', 'G1'] }, 0],
  [{ stands: 'G1', by: 'monsters' }, 0],
])('a lock that opens when %j gets %i warnings of a plate behind it', (test, warnings) => {
  const triggers = [{ when: test, do: [{ open: 'E2' }] }];
  const { rules, scenario } = tableFor(GAMES[0], { board: GAMES[0].rooms, locked: ['E2'], triggers }).game;
  expect(rules.warnings(scenario).filter(({ message }) => /lies behind/.test(message))).toHaveLength(warnings);
});

test('an untouchable figure that a trigger frees is no doubt', () => {
  const { rules, scenario } = tableFor(GAMES[0], {
    monsters: [dummy('B1', { id: 'keeper', untouchable: true })],
    goal: { defeat: ['keeper'] },
    ...effect({ change: { who: 'Dummy', set: { untouchable: false } } }),
  }).game;
  expect(rules.warnings(scenario)).toEqual([]);
});
