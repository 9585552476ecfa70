import { describe, expect, test } from 'vitest';
import { rename } from '../../../src/web/library-core/changes.ts';
import { changed } from '../../../src/web/library-core/paths.ts';
import { differences } from '../../../src/web/library-core/things.ts';
import { Device, room } from './device.ts';
import { card, pack, withPack } from './pack.ts';

describe('an update', () => {
  test('keeps a correction with its row and its card, wherever those have moved', () => {
    const { device, id, typeOf } = withPack();
    device.edit(id, ({ monsters, decks }) => {
      monsters[0].normal[1].health = 11;
      decks[0].cards[0].shuffle = true;
    });
    device.import(
      pack(({ monsters, decks }) => {
        monsters[0].normal.shift();
        monsters[0].normal[0].move = 5;
        monsters.reverse();
        decks[0].cards.reverse();
      }),
    );
    expect(typeOf('Warg').normal[0]).toEqual({ level: 1, health: 11, move: 5 });
    expect(device.file(id).decks[0].cards).toEqual([card(20), card(10, { shuffle: true })]);
  });

  describe('of a deck of unnamed cards', () => {
    const bare = (initiative, move, more = {}) => ({ initiative, abilities: [{ move }], ...more });
    const FIRST = [bare(10, 0), bare(10, 1), bare(30, 2), bare(40, 3)];
    const withCards = (cards) => pack(({ decks }) => Object.assign(decks[0], { cards: structuredClone(cards) }));

    test.each([
      [
        'brings its changes to the other cards, and to the other fields of the corrected one',
        (cards) => Object.assign(cards[1], { initiative: 15 }),
        [bare(40, 9), bare(30, 2), bare(10, 1, { shuffle: true }), bare(10, 0)],
        [bare(10, 0), bare(15, 1, { shuffle: true }), bare(30, 2), bare(40, 9)],
      ],
      [
        'that mends the same slip adds no card',
        (cards) => Object.assign(cards[2], { initiative: 31 }),
        FIRST.with(2, bare(31, 2)),
        FIRST.with(2, bare(31, 2)),
      ],
      [
        "that adds the card that the player added keeps the player's",
        (cards) => cards.push(bare(50, 4)),
        [bare(50, 5), ...FIRST],
        [...FIRST, bare(50, 4)],
      ],
      [
        'leaves out a card that the player took out, and brings a new one',
        (cards) => cards.shift(),
        [...FIRST, bare(50, 5)],
        [...FIRST.slice(1), bare(50, 5)],
      ],
      [
        'drops a card, unless it is corrected',
        (cards) => Object.assign(cards[3], { shuffle: true }),
        FIRST.slice(0, 2),
        [...FIRST.slice(0, 2), bare(40, 3, { shuffle: true })],
      ],
    ])('%s', (_, correct, update, expected) => {
      const device = new Device();
      const { id } = device.import(withCards(FIRST)).results[0];
      device.edit(id, ({ decks }) => correct(decks[0].cards));
      device.restart();
      device.import(withCards(update));
      expect(device.file(id).decks[0].cards).toEqual(expected);
    });

    test('lists each corrected value, which is reset alone', () => {
      const mine = { cards: FIRST.with(1, bare(15, 1)).with(3, bare(40, 7)) };
      const found = differences({ cards: FIRST }, mine);
      expect(found.map(({ value, theirs }) => [value, theirs])).toEqual([
        [15, 10],
        [7, 3],
      ]);
      expect(changed(mine, { path: found[1].path, value: 3 }).cards).toEqual(FIRST.with(1, bare(15, 1)));
    });
  });

  test('that drops a corrected monster leaves it, with its deck, and drops the others', () => {
    const { device, id, typeOf } = withPack();
    device.edit(id, ({ monsters }) => Object.assign(monsters[0].normal[1], { health: 11 }));
    device.import(pack((data) => Object.assign(data, { monsters: data.monsters.slice(2), decks: [] })));
    expect(device.file(id).monsters.map(({ name }) => name)).toEqual(['Adder', 'Warg']);
    expect(typeOf('Warg')).toMatchObject({ deck: 'Wolves', normal: { 1: { health: 11 } } });
  });

  test('and a later scenario follow what was renamed before they came', () => {
    const { device, id } = withPack();
    device.act((library) => rename(library, device.thing(id, 'Wolves'), 'Dogs'));
    device.act((library) => rename(library, device.thing(id, 'Warg'), 'Fido'));
    device.import(pack(({ monsters }) => Object.assign(monsters[2], { deck: 'Wolves' })));
    expect(device.file(id).monsters).toMatchObject([
      { name: 'Fido' },
      { cards: [{ abilities: [{ summon: [{ type: 'Fido' }] }] }] },
      { deck: 'Dogs' },
    ]);
    const { results } = device.import(room('frosthaven', ['Warg'], { goal: { defeat: ['warg'] } }));
    expect(device.file(results[0].id)).toMatchObject({ monsters: [{ type: 'Fido' }], goal: { defeat: ['Fido'] } });
  });
});
