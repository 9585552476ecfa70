import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BOXES } from '../../../src/formats/boxes/catalogue.ts';
import { withBackup } from '../../../src/web/library-core/backup.ts';
import { withoutBuiltIn } from '../../../src/web/library-core/built-in.ts';
import { clashesOnReturn, restoreAs, wholeFile } from '../../../src/web/library-core/changes.ts';
import { FIRST_QUICK, withQuickMonster } from '../../../src/web/make/quick.ts';
import { soundNotes } from '../../../src/web/storage/note-shapes.ts';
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

describe("a backup's notes", () => {
  const { notes } = JSON.parse(readFileSync('tests/samples/stored/v2/backup.json', 'utf8'));
  const [entry] = notes['box:gh'].entries;

  test('come back as they were stored, but for what was half typed', () => {
    const settings = { theme: 'dark', pace: 'all', 'make-game': 'frosthaven', 'entered:haven': ['modifiers'] };
    const boxes = Object.fromEntries(BOXES.map((box) => [`box:${box.id}+`, { box }]));
    const all = { ...notes, ...settings, ...boxes, lessons: { focus: true }, 'of-a-later-version': [1] };
    const scratch = { 'typed-monster': FIRST_QUICK, 'card-line:a:monsters:rat': '20 mo' };
    expect(soundNotes({ ...all, ...scratch })).toEqual({ sound: Object.entries(all), damaged: 0 });
  });

  test.each([
    ['theme', 'sepia'],
    ['pace', 3],
    ['host', {}],
    ['player-name', null],
    ['make-game', 'chess'],
    ['lessons', { focus: 'yes' }],
    ['entered:haven', 'modifiers'],
    ['boxes:base', 7],
    ['boxes:played', []],
    ['box:gh', { entries: [{ ...entry, unlocks: undefined }] }],
    ['box:fan', { box: { ...BOXES[0], maps: [{ provider: 'nobody', edition: 'gh' }] } }],
    ['remarks:box:gh::1', { state: 'mapped', notes: [] }],
  ])('lose %s alone when it is %j', (id, note) => {
    const { sound, damaged } = soundNotes({ ...notes, [id]: note });
    expect([Object.fromEntries(sound), damaged]).toEqual([{ ...notes, [id]: undefined }, 1]);
  });
});
