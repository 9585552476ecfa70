import { describe, expect, test } from 'vitest';
import {
  clashesOnReturn,
  remove,
  removeCorrections,
  restoreAs,
  restoreRemoved,
  wholeFile,
} from '../../../src/web/library-core/changes.ts';
import { sourceIn } from '../../../src/web/library-core/source.ts';
import { dependants } from '../../../src/web/library-core/things.ts';
import { lostBy, problemsOf, unlinkedFile, usableFor } from '../../../src/web/library-core/usable.ts';
import { FIRST_QUICK, withQuickMonster } from '../../../src/web/make/quick.ts';
import { Device, room } from './device.ts';
import { pack, SAGA, withPack } from './pack.ts';

test('a fault in one monster leaves out that monster alone', () => {
  const { device, id, typeOf } = withPack();
  device.edit(id, ({ monsters }) => delete monsters[2].normal[0].health);
  expect(usableFor(device.library, 'frosthaven').unfinished.map(({ name }) => name)).toEqual(['Adder']);
  expect(typeOf('Warg').normal).toHaveLength(3);
});

test('removed cards and deleted corrections come back, and later edits stay', () => {
  const { device, id } = withPack();
  device.edit(id, ({ monsters }) => delete monsters[1].cards);
  device.edit(id, ({ monsters }) => Object.assign(monsters[1], { flying: true }));
  const back = () => device.act((library) => restoreRemoved(library, id, sourceIn(library, id).removed.at(-1).id));
  back();
  const corrected = pack(({ monsters }) => Object.assign(monsters[1], { flying: true }));
  expect(device.file(id)).toEqual(corrected);
  device.act((library, moment) => removeCorrections(library, id, moment));
  expect(device.file(id)).toEqual(pack());
  back();
  expect(device.file(id)).toEqual(corrected);
});

test('a copy takes the place of nothing, and a delete names what uses it', () => {
  const { device, id, typeOf } = withPack();
  device.add(
    'copy',
    'content',
    pack((data) => Object.assign(data.monsters[0].normal[0], { health: 50 })),
  );
  device.add('den', 'scenario', room('frosthaven', ['Wargs']));
  expect(typeOf('Warg').normal[0].health).toBe(4);
  expect(dependants(device.library, [device.thing(id, 'Warg')])).toEqual(['Shaman', 'Room']);
});

test('scenarios start after a chart that another acts as is deleted', () => {
  const device = new Device();
  const chart = (name, rows) => ({ game: 'dungeon-saga', kind: 'chart', name, rows });
  device.add('one', 'content', chart('One', [{ do: [{ 'act-as': 'swarm' }] }]));
  device.add('two', 'content', chart('Two', [{ do: [{ 'act-as': 'One' }] }]));
  device.edit(SAGA, ({ monsters }) => Object.assign(monsters[2], { behaviour: 'Two', health: 9 }));
  expect(device.parse(room('dungeon-saga', ['Zombie'])).bestiary[2].behaviour).toBe('Two');
  device.act((library) => remove(library, wholeFile('one'), 1));
  expect(device.parse(room('dungeon-saga', ['Zombie'])).bestiary[2]).toMatchObject({
    behaviour: 'mindless',
    health: 9,
  });
});

test.each([
  [true, 4],
  [false, 30],
])('a monster brought back to a name in use plays only if that is the answer: %s', (plays, health) => {
  const { device, id, typeOf } = withPack();
  const warg = device.thing(id, 'Warg');
  device.act((library) => remove(library, warg, 1));
  device.import({
    game: 'frosthaven',
    kind: 'bestiary',
    name: 'New',
    monsters: [{ name: 'Warg', normal: [{ health: 30 }] }],
  });
  expect(clashesOnReturn(device.library, warg)).toEqual(['Warg']);
  device.act((library) => restoreAs(library, warg, plays));
  expect(typeOf('Warg').normal[0].health).toBe(health);
});

describe('a monster whose deck is deleted', () => {
  function withoutDeck() {
    const held = withPack();
    const wolves = held.device.thing(held.id, 'Wolves');
    held.device.act((library) => remove(library, wolves, 1));
    return { ...held, wolves };
  }

  test('plays, is not unfinished, and has the deck again when that is brought back', () => {
    const { device, id, typeOf, wolves } = withoutDeck();
    expect(typeOf('Warg').deck).toBeUndefined();
    expect(problemsOf(unlinkedFile(sourceIn(device.library, id)))).toEqual([]);
    expect(lostBy(device.thing(id, 'Warg')).map(({ name }) => name)).toEqual(['Wolves']);
    device.act((library) => restoreAs(library, wolves, false));
    expect(typeOf('Warg').deck).toBe('Wolves');
  });

  test('keeps the cards that are typed in for it', () => {
    const { device } = withoutDeck();
    const quick = { ...FIRST_QUICK, game: 'frosthaven', name: 'Warg', line: '44 move +1' };
    device.act((library, moment) => withQuickMonster(library, quick, moment));
    expect(device.parse(room('frosthaven', ['Warg'])).decks[0].cards).toMatchObject([{ initiative: 44 }]);
  });
});
