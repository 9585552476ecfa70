import { describe, expect, test } from 'vitest';
import * as denizen from '../../../src/index.ts';
import { BUSY, crawler, editionWith, moth } from './box.ts';
import { join, play } from './box-table.ts';

describe('rooms', () => {
  test('come with the bonuses that their scenario withholds', () => {
    const { data } = join(editionWith({ rewards: { gold: 25, ignoredBonus: ['inspiration', 'experience'] } }));
    expect([data.withholds, join(editionWith({})).data.withholds]).toEqual([['experience'], undefined]);
  });

  test("take the map's hexes, and Secretariat's allies, levels and loot", () => {
    const { data, state, report } = join(
      editionWith({ monsters: ['cinder-moth:+1'], allies: ['slag-crawler'], lootDeckConfig: { random_item: 1 } }),
    );
    expect([state, report.notes]).toEqual(['mapped', []]);
    expect(data).toMatchObject({ goal: 'table', campaign: { box: 'fh', number: '1' }, lootDeck: { 'random-item': 1 } });
    expect(data.monsters).toMatchObject([{ team: 'heroes' }, { level: 'L + 1' }, { ranks: ['none', 'none', 'elite'] }]);
  });

  test('on which the sources disagree are told of as they open, to the party that it bears on, and not in the report', () => {
    const room = { initial: true, monster: [moth(), moth({ type: undefined, player3: 'normal', player4: 'elite' })] };
    const edition = editionWith({}, [{ rooms: [room] }]);
    const table = play(edition, 3);
    expect(table.joined.report.lines.join()).toMatch(/disagree/);
    expect(table.joined.report.lines.join() + table.log()).not.toMatch(/Moth/);
    expect(table.open().log()).toMatch(/only Secretariat has 1 normal Cinder Moth/);
    expect(play(edition, 4).open().log()).not.toMatch(/disagree/);
  });

  test('have the boss that the map prints as a usual monster', () => {
    const { data, report } = join(
      editionWith({ rooms: [{ initial: true, monster: [{ name: 'kiln-warden', type: 'boss' }] }] }),
    );
    expect([data.monsters[0], report.notes]).toMatchObject([{ type: 'Kiln Warden', rank: 'boss' }, []]);
  });

  test("put objectives on the map's, and an escort on its marker for the parties that have it", () => {
    const names = (party) =>
      play(BUSY, party).game.state.figures.filter(({ role }) => role === 'objective' || role === 'escort');
    expect(names(2).map(({ name, health }) => [name, health])).toEqual([
      ['Bellows 1', 6],
      ['Bellows 2', 6],
    ]);
    expect(names(3).at(-1)).toMatchObject({ name: 'Stoker', toward: { length: 2 } });
  });

  test('ask for the hex of an objective rather than guess it', () => {
    const { state, data } = join(
      editionWith({
        objectives: [{ name: 'Bellows', health: 3 }],
        rooms: [{ initial: true, monster: [crawler()], objectives: [1] }],
      }),
    );
    expect([state, data.objectives[0].at]).toEqual(['partly', data.rooms[0].name]);
  });

  test('with no map are drawn in play, and the rules still run', () => {
    const table = play(BUSY, 2, []);
    expect([table.joined.state, table.all('Slag Crawler').length, table.all('Cinder Moth').length]).toEqual([
      'unmapped',
      1,
      0,
    ]);
    expect(table.round(3).all('Cinder Moth')).toHaveLength(2);
  });

  test('a section that nothing reveals is read by a tap, once the one before it is', () => {
    const table = play(
      editionWith({}, [{}, { index: '9.1', marker: undefined, parentSections: [['8.2']], rooms: [] }]),
    );
    const tapped = () => denizen.view(table.game).triggers.flatMap(({ name, tapped }) => (tapped ? name : []));
    expect(tapped()).toEqual([]);
    table.open();
    expect(tapped()).toEqual(['Read section 9.1']);
  });
});
