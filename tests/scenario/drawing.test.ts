import { describe, expect, test } from 'vitest';
import { kindOf } from '../../src/formats/recognise.ts';
import { turn } from '../../src/grid/axial.ts';
import { tileFloor } from '../../src/grid/tiles.ts';
import { autoAnswer, parseScenario, undo } from '../../src/index.ts';
import { PLANE, withinOutline } from '../../src/scenario/drawing/plane.ts';
import { UNDRAWN } from './cellars.ts';
import { inFirstRoom, playing } from './undrawn.ts';

describe('an outline', () => {
  test.each(['L1a', 'I1a', 'G1a', 'N1a', 'F1a'])(
    'on the four corners of tile %s is that tile, turned any way',
    (name) => {
      const floor = tileFloor(name);
      const last = Math.max(...floor.map(([, r]) => r));
      const [top, bottom] = [0, last].map((row) => floor.filter(([, r]) => r === row));
      for (let times = 0; times < 6; times++) {
        const hex = (axial) => PLANE.name(PLANE.shift(PLANE.cell('AG33'), ...turn(axial, times)));
        const corners = [top[0], top.at(-1), bottom.at(-1), bottom[0]].map(hex);
        expect(withinOutline(corners).sort()).toEqual(floor.map(hex).sort());
      }
    },
  );

  test('keeps every hex of a staggered room, whose columns are all as long', () => {
    expect(withinOutline(['A1', 'A4', 'H4', 'H1'])).toHaveLength(32);
  });

  test('may turn inward, and is the same corner by corner', () => {
    const corners = 'AG33 AG38 AM38 AM37 AI37 AI33'.split(' ');
    const whole = playing(UNDRAWN).draw(`outline ${corners.join(' ')}`);
    expect(playing(UNDRAWN).draw(...corners.map((at) => `corner ${at}`)).scene.map).toEqual(whole.scene.map);
    expect(withinOutline(corners)).toContain('AL37');
    expect(withinOutline(corners)).not.toContain('AK35');
  });
});

describe('a scenario with no map', () => {
  test('refuses a mend that leaves a hero nowhere to start', () => {
    const table = playing(UNDRAWN).draw('outline AG33 AG34').say('done', 'AG33');
    expect(() => table.draw('wall AG34')).toThrow(/leaves no floor for .*starting hex/);
    expect(table.draw('floor AG32', 'wall AG34').say('AG32').game.state.figures).toHaveLength(2);
  });

  test('refuses a door that no floor is beside, as it would not be seen', () => {
    const table = playing(UNDRAWN).draw('outline AG33 AG36 AK36 AK33');
    for (const tool of ['door', 'locked-door'])
      expect(() => table.draw(`${tool} AM34`)).toThrow('No floor is beside AM34');
    expect(table.draw('door AL34').scene.map.join('')).toContain('+');
  });

  test('takes a room that touches its door only by a door that was cleared', () => {
    const table = inFirstRoom().open('AL34').draw('door AM34', 'outline AN33 AN35 AP35 AP33', 'floor AM34');
    expect(table.say('done').asked).toMatch(/Chief|treasure/);
  });

  test('reminds the players of a door that they forgot, once no enemy is left', () => {
    const reminders = (table) => table.story.filter((line) => line.includes('no door is drawn')).length;
    const cleared = (table) => table.do({ do: 'kill', figure: table.game.state.figures.at(-1).id }).until(3);
    const doorless = playing(UNDRAWN).draw('outline AG33 AG36 AK36 AK33').say('done', 'AG33', 'AG34', 'AI35').until(2);
    expect([reminders(doorless), reminders(cleared(doorless)), reminders(cleared(inFirstRoom()))]).toEqual([0, 1, 0]);
  });

  describe("gives a hero its hex, whatever was put there between the set-up's taps", () => {
    const started = (...commands) => {
      const table = playing(UNDRAWN).draw('outline AG33 AG36 AK36 AK33', 'door AL34').say('done', 'AG33');
      for (const given of commands) table.do(given);
      const asked = table.asked;
      table.say('AG34', 'AI35');
      expect([asked, table.game.state.figures.slice(0, 2).map(({ at }) => at), table.game.state.round]).toEqual([
        expect.stringContaining('starting hex'),
        ['AG33', 'AG34'],
        1,
      ]);
      return table;
    };

    test.each(['AG33', 'AG34'])('a monster on %s moves aside', (cell) => {
      const { monsters, story } = started({ do: 'add', value: 'Chief', cell });
      expect(monsters).toEqual([expect.stringMatching(/^Chief A[GH]3[345]$/), 'Dummy AI35']);
      expect(monsters[0]).not.toMatch(/AG3[34]/);
      expect(story.join()).toContain(`starts on ${cell}, so Chief`);
    });

    test.each(['wall', 'door'])('a %s is taken away', (value) => {
      const table = started({ do: 'tile', value, cell: 'AG33' });
      expect([table.floor, table.story.join()]).toEqual([inFirstRoom().floor, expect.stringContaining('taken away')]);
    });

    test('a monster with nowhere to go is taken off', () => {
      const table = playing(UNDRAWN).draw('floor AG33 AG34').say('done', 'AG33');
      table.do({ do: 'add', value: 'Chief', cell: 'AG33' }).say('AG34');
      expect([table.monsters, table.story.join()]).toEqual([[], expect.stringMatching(/Chief.* is taken off/)]);
    });
  });

  test.each(['coin', 'treasure'])('takes a %s away with its floor, as the tile in hand slides off it', (value) => {
    const table = playing(UNDRAWN).draw('tile L1a 0 AQ45');
    table.do({ do: 'token', cell: 'AQ45', value }).do({ do: 'tile', cell: 'AQ44', value: 'obstacle' });
    const tokensOf = ({ tokens }) => tokens.filter(({ kind }) => kind === value).map(({ at }) => at);
    expect(tokensOf(table.scene)).toEqual(['AQ45']);
    expect(tokensOf(table.draw('tile L1a 0 AG33').scene)).toEqual([]);
    expect([tokensOf(table.draw('tile L1a 0 AQ45').scene), table.game.state.tiles]).toEqual([[], {}]);
  });

  test('needs a hex for each hero in the first room, though a monster has been put there', () => {
    const table = playing(UNDRAWN).draw('floor AG33').do({ do: 'add', value: 'Chief', cell: 'AG33' });
    expect(() => table.say('done')).toThrow('The heroes do not fit');
    expect(table.draw('floor AG34').say('done').asked).toContain('starting hex');
  });

  describe('keeps what was drawn of a room beside its stand-in', () => {
    const begun = (more?) => inFirstRoom(more).open('AL34').draw('floor AA30 AA31');

    test('only if it is in use', () => {
      expect(begun().say('stand-in').game.state.pen.drawing.terrain.AA30).toBeUndefined();
    });

    test('under a figure', () => {
      const table = begun().do({ do: 'add', value: 'Dummy', cell: 'AA30' }).say('stand-in');
      expect([table.monsters, table.game.state.pen.drawing.terrain.AA30]).toEqual([
        expect.arrayContaining(['Dummy AA30']),
        'floor',
      ]);
    });

    test('with a marker that was put there', () => {
      const table = begun({ markers: { altar: 'ask' } })
        .draw('place altar AA30')
        .say('stand-in');
      expect(table.game.state.pen.drawing).toMatchObject({ places: { altar: 'AA30' }, terrain: { AA30: 'floor' } });
    });
  });

  test('finds a room by the same hex, in whatever order its floor was laid', () => {
    const roomsAfter = (hexes) => playing(UNDRAWN).draw(`floor ${hexes}`).say('done').game.state.pen.drawing.rooms;
    expect(roomsAfter('AG34 AG33')).toEqual(roomsAfter('AG33 AG34'));
  });

  test('asks for the first room, the heroes and its monsters, and tells nothing of the others', () => {
    const table = playing(UNDRAWN);
    expect(table.asked).toBe('Draw room 1.');
    expect(() => table.say('done')).toThrow('no floor yet');
    table.draw('outline AG33 AG36 AK36 AK33').say('done');
    expect(table.asked).toBe("Where is Warden's starting hex?");
    table.say('AG33');
    expect(() => table.say('AG33')).toThrow('does not answer');
    expect(table.say('AG34').asked).toBe('Where is the normal Dummy?');
    expect(table.say('AI35').monsters).toEqual(['Dummy AI35']);
    expect(table.game.state.round).toBe(1);
    expect(JSON.stringify([table.story, table.scene.figures, table.scene.tokens])).not.toMatch(/Chief|room 2/);
  });

  test('draws the room behind a door as it opens, walled off from the last', () => {
    const table = inFirstRoom().open('AL34');
    expect(table.asked).toBe('Draw room 2, on tile B1a, behind the door at AL34.');
    expect(() => table.draw('outline AP33 AP35 AR35').say('done')).toThrow('does not touch the door');
    table.game = undo(table.game);
    table.draw('outline AL33 AL35 AO35 AO33').say('done', 'AN34', 'AO33');
    expect(table.monsters).toEqual(['Dummy AI35', 'Chief AN34']);
    expect(table.game.state.treasure).toEqual(['AO33']);
    expect(table.scene.thinWalls).toContainEqual(['AK33', 'AL33']);
    expect(table.scene.thinWalls.flat()).not.toContain('AL34');
  });

  test('says once that a door leads to no room, if none is left to draw', () => {
    const table = inFirstRoom({
      rooms: [{ name: 'room 1', revealed: true }],
      monsters: [UNDRAWN.monsters[0]],
      treasure: [],
    });
    const { story } = table.open('AL34').until(2);
    expect(story.filter((text) => /no more rooms.*AL34/.test(text))).toHaveLength(1);
  });

  test('stamps a tile against the door however it is turned, and each try replaces the last', () => {
    const table = inFirstRoom().open('AL34');
    const before = table.floor;
    for (const turns of [0, 1, 2, 3, 4, 5]) {
      expect(table.draw(`tile B1a ${turns}`).floor).toBe(before + tileFloor('B1a').length);
      expect(table.game.prompt.auto).toBe('done');
    }
    expect(table.draw('tile B1a 0 AZ60').game.prompt.auto).toBe('done');
  });

  test('asks which room is behind a door only when several may be', () => {
    const rooms = [{ name: 'room 1', revealed: true }, { name: 'room 2' }, { name: 'room 3', door: '2' }];
    const table = inFirstRoom({ rooms }).open('AL34');
    expect(table.game.prompt.choices.map(({ label }) => label)).toEqual(['Room 2', 'Room 3 (door 2)', 'None of these']);
    expect(table.say('room 3').asked).toMatch('Draw room 3');
  });

  test('asks nothing of a second door into a room that is drawn', () => {
    const table = playing(UNDRAWN)
      .draw('outline AG33 AG36 AK36 AK33', 'door AL33 AL35')
      .say('done', 'AG33', 'AG34', 'AI35');
    table.open('AL33').draw('outline AM33 AM36 AO36 AO33').say('done', 'AN34', 'AO33');
    expect(table.open('AL35').game.prompt.kind).not.toBe('map');
  });

  test('is not won while monsters wait in undrawn rooms', () => {
    const table = inFirstRoom();
    table.do({ do: 'damage', figure: table.game.state.figures.at(-1).id, amount: 9 });
    expect(table.until(3).game.state).toMatchObject({ round: 3, ending: {} });
  });

  test('asks, in the next game, only for what a larger party adds, and still hides the next room', () => {
    const { kept } = inFirstRoom().open('AL34').draw('tile').say('done', 'stand-in', 'stand-in');
    const table = playing({ ...UNDRAWN, drawing: kept }, 3);
    expect(table.asked).toMatch('starting hex');
    expect(table.say('AG35').asked).toBe('Where is the elite Dummy?');
    expect(table.say('AJ34').monsters.sort()).toEqual(['Dummy AI35', 'Dummy AJ34']);
    expect(table.floor).toBe(18);
    // The stand-in's hexes were not kept.
    expect(table.open('AL34').asked).toBe('Where is the normal Chief?');
  });

  test.each([2, 3, 4])('plays alone with %i heroes on a stand-in floor, says so, and keeps none of it', (party) => {
    const table = playing(UNDRAWN, party);
    while (table.game.prompt && table.game.state.round < 40) table.say(autoAnswer(table.game.prompt));
    expect(table.game.state.outcome).toBe('won');
    expect(table.story.filter((line) => line.includes('a plain floor stands in'))).toHaveLength(3);
    expect(table.kept).toBeUndefined();
  });

  test('reads the section of a room whose door opens, and draws the room of a section that is read', () => {
    const more = {
      sections: [{ name: '5.3', text: 'A draught.' }],
      rooms: [UNDRAWN.rooms[0], { name: 'room 2', section: '5.3', revealed: true }, { name: 'room 3' }],
    };
    const opened = inFirstRoom(more).open('AL34').draw('tile B').say('done', 'stand-in', 'stand-in');
    expect(opened.story).toContain('A draught.');
    const read = inFirstRoom(more).do({ do: 'read', value: '5.3' });
    expect(read.asked).toBe('Draw room 2 (section 5.3).');
    expect(read.say('none', 'AK33', 'AK34').monsters).toContain('Chief AK33');
    const next = playing({ ...UNDRAWN, ...more, drawing: read.kept });
    expect(next.monsters).toEqual(['Dummy AI35']);
    expect(next.do({ do: 'read', value: '5.3' }).monsters).toContain('Chief AK33');
  });

  test('holds back floor that a rule adds with no door, in the next game too', () => {
    const triggers = [{ when: { rounds: [2] }, do: [{ reveal: 'room 3' }] }];
    const first = inFirstRoom({ triggers })
      .until(3)
      .draw('outline AC33 AC36 AE36 AE33', 'corridor AF34')
      .say('done', 'AC33');
    const next = playing({ ...UNDRAWN, triggers, drawing: first.kept });
    expect([next.floor, next.monsters]).toEqual([18, ['Dummy AI35']]);
    expect([next.until(3).floor, next.monsters]).toEqual([first.floor, first.monsters]);
  });

  test('gives a drawn trap its effects, and a drawn coin its place', () => {
    const table = playing(UNDRAWN).draw('outline AG33 AG36 AK36 AK33', 'trap stun AH33', 'trap AH34', 'coin AK33');
    const next = playing({ ...UNDRAWN, drawing: table.say('done', 'AG33', 'AG34', 'AI35').kept });
    for (const { game } of [table, next])
      expect(game.state).toMatchObject({ traps: [{ at: 'AH33', damage: 0, conditions: ['stun'] }], coins: ['AK33'] });
  });

  test('is known for a scenario, though it has monsters and no board', () => expect(kindOf(UNDRAWN)).toBe('scenario'));

  test('is refused with no room to begin in, or with a room that is not there', () => {
    expect(() => parseScenario({ game: 'gloomhaven' })).toThrow('no board');
    const rooms = [{ name: 'room 1', revealed: true, leadsTo: ['room 9'] }];
    expect(() => parseScenario({ game: 'gloomhaven', rooms })).toThrow('No room is called "room 9"');
  });
});
