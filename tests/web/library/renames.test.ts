import { describe, expect, test } from 'vitest';
import { readLink } from '../../../src/formats/link.ts';
import { parseScenario } from '../../../src/games/scenarios.ts';
import { withLinked } from '../../../src/web/library/linked.ts';
import { remove, removeCorrections, rename, restoreRemoved, wholeFile } from '../../../src/web/library-core/changes.ts';
import { sourceIn } from '../../../src/web/library-core/source.ts';
import { dependants } from '../../../src/web/library-core/things.ts';
import { thingsMissed } from '../../../src/web/library-core/usable.ts';
import { Device, room } from './device.ts';
import { card, pack, SAGA, withPack } from './pack.ts';

describe('a rename', () => {
  function renamedIn(scenario, from, to) {
    const { device, id } = withPack();
    device.add('mine', 'content', {
      ...pack(),
      name: 'Mine',
      monsters: [{ name: 'Monster', normal: [{ health: 1 }] }],
      decks: [],
    });
    device.add('den', 'scenario', scenario);
    device.parse(scenario);
    device.act((library) => rename(library, device.thing(id, from) ?? device.thing('mine', from), to));
    return { file: device.file('den'), parsed: device.parse(device.file('den')) };
  }
  const ruled = (types, effects, more) =>
    room('frosthaven', types, { triggers: [{ when: { rounds: [2] }, do: effects }], ...more });

  test.each([
    ['an id', ['Adder'], 'Warg', 'warg', 'warg'],
    ['an id that is also a type', ['Warg'], 'Warg', 'warg', ['warg', 'Fido']],
    ['a team', ['Monster'], 'Monster', 'monsters', 'monsters'],
  ])('leaves a rule to pick by %s', (_, types, from, who, expected) => {
    const objectives = [{ id: 'warg', at: 'J1', health: 5 }];
    const { file } = renamedIn(ruled(types, [{ remove: who }], { objectives }), from, 'Fido');
    expect(file.triggers[0].do).toEqual([{ remove: expected }]);
  });

  test("is followed in a spawn's other types, and in those that it comes for or in place of", () => {
    const effects = (name) => [
      { spawn: { type: 'Adder', or: name, each: name, at: 'here' } },
      { objective: { id: 'statue', replaces: name, at: 'here' } },
    ];
    expect(renamedIn(ruled(['Warg'], effects('Warg')), 'Warg', 'Fido').file.triggers[0].do).toEqual(effects('Fido'));
  });

  test('of a deck is followed by a rule that draws from it', () => {
    const { parsed } = renamedIn(ruled(['Adder'], [{ deck: { type: 'Adder', name: 'Wolves' } }]), 'Wolves', 'Dogs');
    expect(parsed.triggers[0].do[0].deck.name).toBe('Dogs');
  });

  describe('of a monster whose own cards a rule draws from', () => {
    const drawing = (more?) => ruled(['Adder'], [{ deck: { type: 'Adder', name: 'Shaman' } }], more);
    const deckIn = ({ triggers }) => triggers[0].do[0].deck.name;

    test('is followed by that rule, in a later scenario too', () => {
      expect(deckIn(renamedIn(drawing(), 'Shaman', 'Seer').parsed)).toBe('Seer');
      const { device, id } = withPack();
      device.act((library) => rename(library, device.thing(id, 'Shaman'), 'Seer'));
      expect(deckIn(device.parse(device.file(device.import(drawing()).results[0].id)))).toBe('Seer');
    });

    test("is not followed where a deck has that name, in the library or among the scenario's own", () => {
      const decks = [{ name: 'Shaman', cards: [card(77)] }];
      expect(deckIn(renamedIn(drawing({ bestiary: { decks } }), 'Shaman', 'Seer').parsed)).toBe('Shaman');
      const { device, id } = withPack();
      device.edit(id, (file) => file.decks.push(...decks));
      device.add('den', 'scenario', drawing());
      expect(dependants(device.library, [device.thing(id, 'Shaman')])).toEqual([]);
      device.act((library) => rename(library, { ...device.thing(id, 'Shaman'), shelf: 'monsters' }, 'Seer'));
      expect([device.file(id).monsters[1].name, deckIn(device.file('den'))]).toEqual(['Seer', 'Shaman']);
    });

    test('is known to a link and to a delete', () => {
      const { device, id } = withPack();
      const shaman = device.thing(id, 'Shaman');
      device.add('den', 'scenario', drawing());
      const { data, content } = readLink(device.link('den'));
      expect(deckIn(parseScenario(data, content))).toBe('Shaman');
      expect(dependants(device.library, [shaman])).toEqual(['Room']);
      device.act((library) => remove(library, shaman, 1));
      expect(thingsMissed(device.library, 'frosthaven', data).map(({ name }) => name)).toEqual(['Shaman']);
    });
  });

  test('of a chart is followed by a rule that gives it', () => {
    const device = new Device();
    const triggers = [{ when: { rounds: [2] }, do: [{ chart: { who: 'monsters', to: 'Coward' } }] }];
    device.add('chart', 'content', { ...device.file('built-in:saga:chart:swarm'), name: 'Coward' });
    device.add('den', 'scenario', room('dungeon-saga', ['Zombie'], { triggers }));
    device.act((library) => rename(library, wholeFile('chart'), 'Meek'));
    expect(device.parse(device.file('den')).triggers[0].do[0].chart.to).toBe('Meek');
  });

  test('is followed by a link that is not kept, unless that brings a monster of the old name', () => {
    const { device, id } = withPack();
    device.act((library) => rename(library, device.thing(id, 'Warg'), 'Fido'));
    const typeIn = (content) => withLinked(device.library, room('frosthaven', ['Warg']), content).data.monsters[0].type;
    expect([typeIn([]), typeIn([pack()])]).toEqual(['Fido', 'Warg']);
  });
});

test('deleted corrections and removed cards follow a rename, before the delete or after it', () => {
  const { device, id } = withPack();
  const back = (file) => device.act((library) => restoreRemoved(library, file, sourceIn(library, file).removed[0].id));
  device.add('chart', 'content', { ...device.file('built-in:saga:chart:swarm'), name: 'Coward' });
  device.edit(SAGA, ({ monsters }) => Object.assign(monsters[2], { behaviour: 'Coward' }));
  for (const [before, after] of [
    ['Craven', 'Dozy'],
    ['Meek', 'Meek'],
  ]) {
    device.act((library) => rename(library, wholeFile('chart'), before));
    device.act((library, moment) => removeCorrections(library, SAGA, moment));
    device.act((library) => rename(library, wholeFile('chart'), after));
    back(SAGA);
    expect(device.parse(room('dungeon-saga', ['Zombie'])).bestiary[2].behaviour).toBe(after);
  }
  device.edit(id, ({ monsters }) => delete monsters[1].cards);
  device.act((library) => rename(library, device.thing(id, 'Warg'), 'Fido'));
  back(id);
  expect(device.file(id).monsters[1].cards[0].abilities).toEqual([{ summon: [{ type: 'Fido' }] }]);
});
