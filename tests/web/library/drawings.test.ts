import { describe, expect, test } from 'vitest';
import { rulesFor } from '../../../src/games/scenarios.ts';
import { redo, undo } from '../../../src/index.ts';
import { keepDrawings } from '../../../src/web/library/drawings.ts';
import { renamedIn } from '../../../src/web/library-core/references.ts';
import { fileOf, newSource } from '../../../src/web/library-core/source.ts';
import { followGame } from '../../../src/web/library-core/typed.ts';
import { rename, withRules } from '../../../src/web/scenario/naming.ts';
import { UNDRAWN } from '../../scenario/cellars.ts';
import { inFirstRoom, playing } from '../../scenario/undrawn.ts';

test.each(['imported', 'own'])('a drawing is in an %s scenario for as long as its step stands', (origin) => {
  let library = [newSource('cellars', 'scenario', origin, UNDRAWN, 1)];
  let shown = playing(UNDRAWN).game;
  const show = (game) => {
    library = keepDrawings(followGame(library, 'game', shown, game, { time: 1, id: 'now' }), 'game', shown, game);
    shown = game;
    return fileOf(library[0]).drawing;
  };
  const table = inFirstRoom();
  const drawn = table.kept;
  expect(show(table.game)).toEqual(drawn);
  expect(show(undo(shown))).toBeUndefined();
  expect(show(redo(shown))).toEqual(drawn);
  expect(show(table.draw('obstacle AK33').game).terrain.AK33).toBe('obstacle');
  const mended = table.kept;
  expect(show(table.draw('forget').game)).toBeUndefined();
  expect(show(undo(shown))).toEqual(mended);
});

test.each([
  [
    'monster',
    (data) => renamedIn(data, { keys: ['type', 'bestiary.monsters.name'], from: ['Dummy'], to: 'Doll' }),
    'Doll',
  ],
  ['room', (data) => rename(rulesFor(data.game).schema, data, ['rooms', 0], 'Pantry'), 'Dummy'],
  ['later room', (data) => rename(rulesFor(data.game).schema, data, ['rooms', 1], 'Pantry'), 'Dummy'],
])('nothing is drawn or tapped again after a %s is renamed', (_, change, type) => {
  const table = playing(change({ ...UNDRAWN, markers: { a: 'room 2' }, drawing: inFirstRoom().kept }));
  expect([table.game.prompt.kind === 'map', table.monsters]).toEqual([false, [`${type} AI35`]]);
});

describe('the hex that was tapped for a rule', () => {
  const spawning = { when: { time: 'tapped' }, do: [{ spawn: { type: 'Chief', at: 'ask' } }] };
  const data = { ...UNDRAWN, triggers: [spawning, spawning, spawning] };
  const schema = rulesFor(data.game).schema;
  const fire = (table, value) => table.until(1).do({ do: 'fire', value });
  const tapped = inFirstRoom(data);
  for (const [at, hex] of ['AK33', 'AK34'].entries()) fire(tapped, `Rule ${at + 1}`).say(hex);
  const drawn = { ...data, drawing: tapped.kept };
  const spawnBy = (changed, name) => {
    const table = fire(playing(changed), name);
    return table.game.prompt.kind === 'map' ? 'asked' : table.monsters.at(-1);
  };

  test.each([
    ['a swap', [1, 0, 2], ['Chief AK34', 'Chief AK33', 'asked']],
    ['a move to the end', [2, 0, 1], ['asked', 'Chief AK33', 'Chief AK34']],
    ['a delete', [1, 2], ['Chief AK34', 'asked']],
  ])('stays with it through %s', (_, order, expected) => {
    const changed = withRules(schema, drawn, order);
    expect(order.map((_, at) => spawnBy(changed, `Rule ${at + 1}`))).toEqual(expected);
  });

  test("follows its name, and leaves a room's floor to the room", () => {
    const like = rename(schema, drawn, ['triggers', 0], 'room 2');
    const changed = rename(
      schema,
      { ...like, drawing: { ...like.drawing, late: { 'room 2': [] } } },
      ['triggers', 0],
      'Ambush',
    );
    expect([spawnBy(changed, 'Ambush'), changed.drawing.late]).toEqual(['Chief AK33', { 'room 2': [] }]);
  });
});
