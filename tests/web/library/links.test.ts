import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readLink } from '../../../src/formats/link.ts';
import { nameIn } from '../../../src/web/library-core/source.ts';
import { Device, room } from './device.ts';
import { pack, SAGA, withPack } from './pack.ts';

describe('a link', () => {
  const carried = (link) =>
    readLink(link).content.flatMap(({ name, monsters, decks = [] }) =>
      monsters ? [...monsters, ...decks].map((each) => each.name) : name,
    );

  test('has the monsters of its scenario, their decks and what they summon, and no others', () => {
    const { device } = withPack();
    device.add('den', 'scenario', room('frosthaven', ['Shaman', 'Mire Hound']));
    expect(carried(device.link('den'))).toEqual(['Warg', 'Shaman', 'Wolves']);
  });

  test('never replaces the whole file that its parts came from', () => {
    const [{ device: mine, id }, { device: friend, id: theirs }] = [withPack(), withPack()];
    friend.add('den', 'scenario', room('frosthaven', ['Warg', 'Adder']));
    expect(mine.keep(friend.link('den'))).toMatchObject({
      questions: [],
      results: [{ outcome: 'same' }, { outcome: 'added' }],
    });
    friend.edit(theirs, ({ decks }) => decks[0].cards.pop());
    expect(mine.keep(friend.link('den')).questions).toMatchObject([{ name: 'Warg', answer: 'mine' }]);
    expect(mine.file(id)).toEqual(pack());
  });

  test('to a bestiary brings its charts, which can be kept beside others of their names', () => {
    const [mine, friend] = [new Device(), new Device()];
    mine.add('chart', 'content', { ...mine.file('built-in:saga:chart:cunning'), name: 'Coward' });
    friend.add('chart', 'content', { ...friend.file('built-in:saga:chart:swarm'), name: 'Coward' });
    friend.add('file', 'content', {
      game: 'dungeon-saga',
      kind: 'bestiary',
      name: 'Newts',
      monsters: [{ name: 'Newt', behaviour: 'coward', move: 1, combat: 1, armour: 1, health: 1 }],
    });
    expect(mine.keep(friend.link('file')).questions).toMatchObject([{ name: 'Coward', answer: 'both' }]);
    expect(mine.parse(room('dungeon-saga', ['Newt'])).bestiary.at(-1).behaviour).toBe('Coward 2');
  });

  test('has a corrected monster that is not placed only if it may be rolled', () => {
    const device = new Device();
    device.edit(SAGA, ({ monsters }) => Object.assign(monsters[4], { health: 9 }));
    device.add('still', 'scenario', room('dungeon-saga', ['Zombie']));
    device.add('rolling', 'scenario', room('dungeon-saga', ['Zombie'], { spawns: [{ at: 'J1', rounds: [2] }] }));
    expect([carried(device.link('still')), carried(device.link('rolling'))]).toEqual([[], ['Ghost']]);
  });

  test('of version 1 is kept', () => {
    const { results } = new Device().keep(readFileSync('tests/samples/stored/v1/link.txt', 'utf8'));
    expect(results.at(-1).outcome).toMatch(/added|same/);
  });
});

test('a draft in a link may have a name that is no text', () => {
  const device = new Device();
  const held = { data: { game: 'gloomhaven', name: { toString: 1 }, heroes: [] }, content: [] };
  const [{ id }] = device.keep(`#/open/1.${gzipSync(JSON.stringify(held)).toString('base64url')}`).results;
  expect(nameIn(device.file(id))).toBe('');
});
