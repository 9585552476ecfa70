import { describe, expect, test } from 'vitest';
import { withBackup } from '../../../src/web/library-core/backup.ts';
import { withoutBuiltIn } from '../../../src/web/library-core/built-in.ts';
import { clashesOnReturn, restoreAs, wholeFile } from '../../../src/web/library-core/changes.ts';
import { FIRST_QUICK, withQuickMonster } from '../../../src/web/make/quick.ts';
import { Device, room } from './device.ts';
import { SAGA, withPack } from './pack.ts';

describe('a backup', () => {
  const backUp = (device) => JSON.parse(JSON.stringify(withoutBuiltIn(device.library)));
  const restoreTwice = (device, backup) => {
    for (const _ of ['once', 'again']) device.act((library, moment) => withBackup(library, backup, moment));
  };
  const typeIn = (device, name, health, level = 1) =>
    device.act((library, moment) =>
      withQuickMonster(library, { ...FIRST_QUICK, name, level, cells: { normal: { health } } }, moment),
    );
  const healths = (device, name) =>
    device.parse(room('gloomhaven', [name])).types[0].normal.map(({ health }) => health);

  test('restores its values, keeps those that it lacks, and what it replaces can play again', () => {
    const { device, id, typeOf } = withPack();
    device.edit(id, ({ monsters }) => Object.assign(monsters[0].normal[0], { health: 11 }));
    const backup = backUp(device);
    device.edit(id, ({ monsters }) => Object.assign(monsters[0].normal[0], { health: 12, move: 7 }));
    restoreTwice(device, backup);
    expect(typeOf('Warg').normal[0]).toMatchObject({ health: 11, move: 7 });
    const replaced = device.library.filter(({ deleted }) => deleted).map((source) => wholeFile(source.id));
    expect(replaced.map((address) => clashesOnReturn(device.library, address))).toEqual([['Warg']]);
    device.act((library) => restoreAs(library, replaced[0], true));
    expect(typeOf('Warg').normal[0]).toMatchObject({ health: 12, move: 7 });
  });

  test('leaves in play what was typed since, and then replaces nothing', () => {
    const device = new Device();
    typeIn(device, 'Rat', '6');
    const backup = backUp(device);
    typeIn(device, 'Rat', '9', 2);
    typeIn(device, 'Bat', '7');
    restoreTwice(device, backup);
    expect([healths(device, 'Rat'), healths(device, 'Bat')]).toEqual([[6, 9], [7]]);
    expect(device.library.filter(({ deleted }) => deleted)).toEqual([]);
  });

  test("from another device joins this one's monsters and corrections", () => {
    const [phone, tablet] = [new Device(), Object.assign(new Device(), { time: 100 })];
    typeIn(phone, 'Rat', '6');
    typeIn(tablet, 'Bat', '7');
    phone.edit(SAGA, ({ monsters }) => Object.assign(monsters[2], { health: 8 }));
    tablet.edit(SAGA, ({ monsters }) => Object.assign(monsters[4], { health: 9 }));
    restoreTwice(tablet, backUp(phone));
    expect([healths(tablet, 'Rat'), healths(tablet, 'Bat')]).toEqual([[6], [7]]);
    expect(tablet.parse(room('dungeon-saga', ['Zombie'])).bestiary).toMatchObject({
      2: { health: 8 },
      4: { health: 9 },
    });
  });
});
