import { describe, expect, test } from 'vitest';
import { startGame } from '../../../src/games/scenarios.ts';
import { answer, command, undo } from '../../../src/play/game.ts';
import { rename } from '../../../src/web/library-core/changes.ts';
import { followGame } from '../../../src/web/library-core/typed.ts';
import { FIRST_QUICK, quickScenario, withQuickMonster } from '../../../src/web/make/quick.ts';
import { newScenario } from '../../../src/web/make/templates.ts';
import { withChangedHeroes } from '../../../src/web/start/listed-heroes.ts';
import { Device, room } from './device.ts';
import { card, pack, withPack } from './pack.ts';

describe('in play', () => {
  function playing(device, data) {
    let game = startGame(device.parse(data));
    return (take) => {
      const before = game;
      game = take(game);
      device.act((library, moment) => followGame(library, 'game', before, game, moment));
    };
  }
  const monsterIn = (game) => game.state.figures.find(({ side }) => side === 'monsters').id;

  test("another edition's monster is not corrected, and an undo leaves nothing behind", () => {
    const { device, typeOf } = withPack();
    const step = playing(device, room('gloomhaven', ['Warg'], { level: 1 }));
    step((game) => command(game, { do: 'stats', figure: monsterIn(game), value: 'health 30' }));
    expect(typeOf('Warg', 'gloomhaven').normal.at(-1)).toMatchObject({ level: 1, health: 30 });
    expect(typeOf('Warg').normal).toEqual(pack().monsters[0].normal);
    step(undo);
    expect(typeOf('Warg', 'gloomhaven')).toEqual(typeOf('Warg'));
  });

  test('a monster that a step added goes with its undo, though it was renamed', () => {
    const device = new Device();
    const step = playing(
      device,
      room('frosthaven', ['Toll Thug'], {
        level: 1,
        bestiary: { monsters: [{ name: 'Yeti', normal: [{ health: 5 }] }] },
        monsters: [{ type: 'Yeti', at: 'C1' }],
      }),
    );
    step((game) => command(game, { do: 'stats', figure: monsterIn(game), value: 'health 30' }));
    const { id } = device.library.find(({ origin }) => origin === 'own');
    device.act((library) => rename(library, device.thing(id, 'Yeti'), 'Snowman'));
    expect(device.file(id).monsters).toMatchObject([{ name: 'Snowman' }]);
    step(undo);
    expect(device.file(id).monsters).toEqual([]);
  });

  test('a sheet is corrected in the values that were changed, until that is undone', () => {
    const device = new Device();
    const data = room('mount-silence', ['Grotto Bogey']);
    const step = playing(device, data);
    device.edit('built-in:silence:bestiary:charactersheets', ({ monsters }) =>
      Object.assign(monsters[1], { agility: 7 }),
    );
    step((game) => command(game, { do: 'stats', figure: monsterIn(game) }));
    step((game) => answer(game, game.prompt.default.with(2, 9)));
    expect(device.parse(data).monsters[0]).toMatchObject({ agility: 7, strength: 9 });
    step(undo);
    expect(device.parse(data).monsters[0]).toMatchObject({ agility: 7, strength: 1 });
  });

  test.each([
    [
      'dungeon-saga',
      'Zombie',
      'party:saga',
      [(game) => command(game, { do: 'stats', figure: 'ann' }), (game) => answer(game, game.prompt.default.with(0, 7))],
    ],
    [
      'gloomhaven',
      'Mire Hound',
      'party:haven',
      [(game) => command(game, { do: 'stats', figure: 'ann', value: 'move 7' })],
    ],
  ])("a hero's card is kept like a monster's in %s", (game, type, party, steps) => {
    const [device, data] = [new Device(), room(game, [type])];
    const step = playing(device, data);
    steps.forEach(step);
    expect(device.file(party).heroes).toEqual([{ id: 'ann', move: 7 }]);
    expect(device.parse(withChangedHeroes(data, device.parse(data), device.file(party).heroes)).heroes[0].move).toBe(7);
    step(undo);
    expect(device.file(party).heroes).toEqual([]);
  });
});

describe('a monster typed in', () => {
  const quick = { ...FIRST_QUICK, game: 'frosthaven', name: 'Cellar Rat' };
  const type = (device, typed) =>
    device.act((library, moment) => withQuickMonster(library, { ...quick, ...typed }, moment));

  test('is the one that the open room plays, with a card that was still being typed', () => {
    const device = new Device();
    type(device, { cards: [card(10)], line: '20 move +1' });
    const scenario = device.parse(quickScenario(newScenario(quick.game, 'Rats'), quick, undefined));
    expect(scenario.monsters.map(({ rank }) => rank)).toEqual(['normal', 'normal', 'elite']);
    expect(scenario.types[0].elite[0]).toMatchObject({ health: 8, attack: 3 });
    expect(scenario.decks[0].cards.map(({ initiative }) => initiative)).toEqual([10, 20]);
  });

  test('with only its normal column gets no elite numbers that nobody typed', () => {
    const device = new Device();
    type(device, { cells: { normal: { health: '11' } } });
    const [rat] = device.parse(room('frosthaven', ['Cellar Rat'])).types;
    expect([rat.normal[0].health, rat.elite ?? []]).toEqual([11, []]);
  });

  test('under a known name changes what was typed, and keeps its deck and its other levels', () => {
    const { device, id } = withPack();
    type(device, { name: 'warg', cells: { normal: { health: '11' } } });
    expect(device.file(id)).toEqual(pack(({ monsters }) => Object.assign(monsters[0].normal[1], { health: 11 })));
  });

  test('as a boss keeps its formula, and gets no other rank', () => {
    const { device, typeOf } = withPack();
    type(device, { cells: { boss: { health: '8xC', attack: '3' } } });
    expect(typeOf('Cellar Rat')).toEqual({
      name: 'Cellar Rat',
      boss: [{ level: 1, only: true, health: '8xC', attack: 3 }],
    });
    expect(() => type(device, { cells: { boss: { health: '8xQ' } } })).toThrow(/^Boss health: /);
  });
});
