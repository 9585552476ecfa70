import { describe, expect, test } from 'vitest';
import { forecast, parseScenario } from '../../src/index.ts';
import { UNDRAWN } from './cellars.ts';
import { inFirstRoom, playing } from './undrawn.ts';

const MAPPED = {
  game: 'gloomhaven',
  board: { map: ['....#....', '....+....', '....#....'] },
  rooms: [{ name: 'back', at: 'G1' }],
  starts: ['A1', 'A2'],
  monsters: [{ type: 'Dummy', at: 'H2' }],
  bestiary: UNDRAWN.bestiary,
};

describe('a marker with no hex', () => {
  const spawn = { type: 'Chief', at: 'b' };

  test.each([
    { triggers: [{ when: { from: 2 }, repeat: true, do: [{ spawn }] }] },
    { spawns: [{ ...spawn, from: 2 }] },
  ])('is tapped when it is first needed, and never again', (rule) => {
    const data = { ...MAPPED, markers: { b: 'ask' }, ...rule };
    const table = playing(data).until(9);
    expect([table.game.state.round, table.asked]).toEqual([2, 'Where is marker b?']);
    expect(table.say('D3').monsters).toEqual(['Chief D3']);
    expect(table.until(4).monsters).toHaveLength(3);
    expect(playing({ ...data, drawing: table.kept }).until(2).monsters).toEqual(['Chief D3']);
  });

  test('is not asked for a spawn that this party does not get', () => {
    const triggers = [{ when: { rounds: [2] }, do: [{ spawn: { ...spawn, ranks: ['none', 'normal', 'normal'] } }] }];
    expect(playing({ ...MAPPED, markers: { b: 'ask' }, triggers }).until(3).game.state.round).toBe(3);
  });

  test('gets a stand-in hex in a forecast, which says so', () => {
    const triggers = [{ when: { of: 'Dummy' }, do: [{ spawn }] }];
    const { game } = inFirstRoom({ markers: { b: 'ask' }, triggers });
    expect(JSON.stringify(forecast(game, 'warden', { move: 1 }))).toMatch(/Where is marker b\?.*stand-in hex/);
  });

  test('that a rule watches is asked for at once and, if it is not in view, when more is', () => {
    const table = playing({ ...MAPPED, markers: { b: 'ask' }, goal: { reach: ['b'] } });
    expect(table.say('pass').until(2).game.state.round).toBe(2);
    table.open('E2').say('F1').do({ do: 'place', figure: 'warden', cell: 'b' });
    expect(table.until(9).game.state.outcome).toBe('won');
  });

  test('that is a locked door can only be a door', () => {
    const triggers = [{ when: { rounds: [2] }, do: [{ open: 'gate' }] }];
    const table = playing({ ...MAPPED, markers: { gate: 'ask' }, locked: ['gate'], triggers });
    expect(table.game.prompt.choices.flatMap(({ cell }) => cell ?? [])).toEqual(['E2']);
    expect(table.say('E2').game.state.locked).toEqual(['E2']);
    expect(() => table.draw('floor E2')).toThrow('must stay a door');
    expect(table.until(2).monsters).toEqual(['Dummy H2']);
  });

  test('in an undrawn room has its escort make for the door', () => {
    const more = { markers: { altar: 'room 3' }, escorts: [{ id: 'envoy', at: 'room 1', health: 4, toward: 'altar' }] };
    const table = inFirstRoom(more).say('AH34').until(4);
    expect(['AK34', 'AK35']).toContain(table.game.state.figures.find(({ id }) => id === 'envoy').at);
  });
});

describe('a mend', () => {
  test('changes the map now and in the next game, past its edge too', () => {
    const data = { ...MAPPED, board: { ...MAPPED.board, thinWalls: [['B1', 'B2']] } };
    const table = playing(data).draw('floor A4 A5', 'wall C1', 'obstacle C3', 'gap B2 B1', 'thin wall D2 D3');
    for (const { scene } of [table, playing({ ...data, drawing: table.kept })]) {
      expect(scene.map.map((row) => row.slice(0, 5))).toEqual(['..#.#', '....+', '..o.#', '.####', '.####']);
      expect(scene.thinWalls).toEqual([['D2', 'D3']]);
    }
  });

  test('moves a marker, and leaves another on the same hex', () => {
    const spawns = ['a', 'b'].map((at, nth) => ({ type: nth ? 'Chief' : 'Dummy', at, rounds: [2] }));
    const table = playing({ ...MAPPED, markers: { a: 'C1', b: 'C1' }, spawns }).draw('place b D3');
    expect(table.until(2).monsters.sort()).toEqual(['Chief D3', 'Dummy C1']);
  });

  test('leaves a room its name when the hex that named it is walled up', () => {
    const { kept } = playing(MAPPED).open('E2').draw('wall G1');
    expect(playing({ ...MAPPED, drawing: kept }).open('E2').game.state.rooms).toEqual(['back']);
  });

  test('takes no hex from under a figure, or from one that is still to come', () => {
    expect(() => playing(MAPPED).draw('wall A1')).toThrow('Warden is on A1');
    expect(() => playing(MAPPED).draw('wall H2')).toThrow('must stay open');
  });

  test('takes no starting hex, which a larger party would need', () => {
    const data = { ...MAPPED, starts: ['A1', 'A2', 'A3'], heroes: [{ id: 'ana' }, { id: 'bo' }] };
    expect(() => playing(data).draw('wall A3')).toThrow('must stay open');
  });

  test('slides no tile from under a figure', () => {
    const table = playing(MAPPED).draw('tile A 0 C9');
    const at = Object.keys(table.game.state.pen.drawing.terrain)[0];
    expect(() => table.do({ do: 'place', figure: 'warden', cell: at }).draw('tile A 0 M20')).toThrow('lose its floor');
  });

  test('that was typed into a file is refused if it walls up what the scenario needs', () => {
    expect(() => parseScenario({ ...MAPPED, drawing: { terrain: { a1: 'wall' } } })).toThrow('needs floor at A1');
    expect(() => parseScenario({ ...UNDRAWN, drawing: { places: { 'start #1': 'C3' } } })).toThrow('needs floor at C3');
  });

  test('is not laid on a map other than the one that it was made on', () => {
    const { kept } = playing(MAPPED).draw('obstacle C3');
    const board = { map: ['....#....', '....+....', '....#...#'] };
    const next = playing({ ...MAPPED, board, drawing: kept });
    expect(next.scene.map[2]).toMatch(/^\.{4}/);
    expect(next.story.join()).toMatch('that drawing is not used');
  });

  test.each([
    ['flor A1', 'floor'],
    ['floor', 'needs a hex'],
    ['floor ZZ9', 'too far out'],
    ['tile Q9a', 'No tile is called'],
    ['thin-wall A1 C3', 'two hexes that touch'],
    ['place z A1', 'No marker'],
  ])('refuses "%s"', (value, message) => expect(() => playing(MAPPED).draw(value)).toThrow(message));
});

describe('a locked door', () => {
  const locked = () =>
    playing(UNDRAWN).draw('outline AG33 AG36 AK36 AK33', 'locked door AL34').say('done', 'AG33', 'AG34', 'AI35');

  test('opens only once it is unlocked, and is locked again in the next game', () => {
    const table = locked();
    expect(() => table.open('AL34')).toThrow('is locked');
    expect(table.do({ do: 'unlock', cell: 'AL34' }).open('AL34').game.prompt.kind).toBe('map');
    expect(playing({ ...UNDRAWN, drawing: table.kept }).game.state.locked).toEqual(['AL34']);
  });

  test.each(['door', 'floor', 'wall'])('loses its lock under the tool %s', (tool) => {
    const table = locked().draw(`${tool} AL34`);
    expect([table.game.state.locked, table.kept.locked]).toEqual([[], []]);
  });

  test('can be mended into any map, and again after it was unlocked', () => {
    const table = playing(MAPPED).draw('locked-door E2').do({ do: 'unlock', cell: 'E2' }).draw('locked-door E2');
    expect(() => table.open('E2')).toThrow('is locked');
  });
});
