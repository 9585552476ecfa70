import { findEntries, openEntries } from '../../../src/formats/boxes/entries.ts';
import { gameNames } from '../../../src/games/registry.ts';
import { withBackup } from '../../../src/web/library-core/backup.ts';
import { withBuiltIn, withoutBuiltIn } from '../../../src/web/library-core/built-in.ts';
import { remove, restore, wholeFile } from '../../../src/web/library-core/changes.ts';
import { migrate, migrateParty } from '../../../src/web/library-core/migrate.ts';
import { fileOf } from '../../../src/web/library-core/source.ts';
import { thingsIn } from '../../../src/web/library-core/things.ts';
import { contentFor, usableFor } from '../../../src/web/library-core/usable.ts';
import { soundNotes } from '../../../src/web/storage/note-shapes.ts';
import { readBackup } from '../../../src/web/storage/restore.ts';
import { surely, type Target } from '../harness.ts';
import { mutateData, mutateJson } from '../mutate.ts';
import { sample } from '../samples.ts';

// What the app reads back: a backup, and the library that version 1 left in the browser.

const MOMENT = { id: 'now', time: 99 };

/** Whatever has come into a library is read at every start, so a crash here would shut the players out for good. */
function use(stored) {
  const library = withBuiltIn(JSON.parse(JSON.stringify(withoutBuiltIn(stored))));
  for (const game of gameNames()) usableFor(library, game);
  for (const source of withoutBuiltIn(library)) {
    thingsIn(source);
    fileOf(source);
    contentFor(library, source);
    restore(remove(library, wholeFile(source.id), 99), wholeFile(source.id));
  }
}

const small = (data) =>
  data.monsters?.length > 2 && data.kind ? { ...data, monsters: data.monsters.slice(0, 2) } : data;

export function browserTargets(): Target[] {
  const shelves = ['stored/v1/browser.json', 'libraries-v1/corrected.json'].map(
    (name) => JSON.parse(sample(name)).shelves,
  );
  const items = shelves.flatMap(({ library }) => library).map((item) => ({ ...item, data: small(item.data) }));
  const whole = JSON.parse(sample('stored/v2/backup.json'));
  // Its saves are text that is read only when a game is opened.
  const backup = { ...whole, games: whole.games.slice(0, 1).map((game) => ({ ...game, text: '' })), deleted: [] };
  const libraries = [withBuiltIn([]), withBuiltIn(whole.sources)];
  return [
    {
      name: 'backups',
      inputs: 6000,
      make: (luck) =>
        luck.oneIn(8)
          ? mutateJson(luck, backup)
          : JSON.stringify({ ...backup, sources: mutateData(luck, backup.sources) }),
      run(text) {
        const { sources } = readBackup(text);
        surely(() => libraries.map((library) => use(withBackup(library, sources, MOMENT))));
      },
    },
    {
      name: "backups' notes",
      inputs: 6000,
      make: (luck) => JSON.stringify({ ...backup, sources: [], notes: mutateData(luck, backup.notes) }),
      run(text) {
        const notes = Object.fromEntries(soundNotes(readBackup(text).notes).sound);
        findEntries(openEntries(notes['box:gh']?.entries ?? [], notes['boxes:played'] ?? {}), 'ash');
      },
    },
    {
      name: 'libraries of version 1',
      inputs: 2000,
      isSound: true,
      make(luck) {
        // Version 1 stored drafts as they were, so any data may be there.
        const some = new Set([luck.pick(items), luck.pick(items), luck.pick(items)]);
        const changed = [...some].map((item) => ({ ...item, data: mutateData(luck, item.data) }));
        return { items: changed, party: mutateData(luck, [{ id: 'warden', name: 'Odile', health: 17 }]) };
      },
      run: ({ items, party }) => use(migrateParty(migrate(withBuiltIn([]), items, 1), 'party:haven', party)),
    },
  ];
}
