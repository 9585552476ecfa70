import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as denizen from '../../../src/index.ts';
import { inventedMap } from '../../box-server.ts';
import { sharedPath } from '../../shared.ts';
import { BUSY, editionWith, MAPS } from './box.ts';
import { KEY } from './box-table.ts';

describe('a campaign', () => {
  test('lists its scenarios with all that they and their sections lead to, and no random dungeon', () => {
    const edition = editionWith({ initial: true, forcedLinks: [2] }, [{ unlocks: ['3'] }]);
    edition.scenarios.push({ index: '1', group: 'randomDungeon' }, null);
    expect(denizen.readCampaign(edition).scenarios).toEqual([
      { ...KEY, name: 'The Flue', initial: true, spoiler: false, unlocks: ['2', '3'] },
    ]);
  });

  test("gives Frosthaven's solos the further maps in their order, as two may have the same monsters", () => {
    const edition = editionWith();
    edition.scenarios = ['21', '20'].map((index) => ({ ...edition.scenarios[0], index, group: 'solo' }));
    const maps = [{ 138: { ...MAPS[1], id: '138' }, 139: { id: '139', maps: [] } }];
    const campaign = denizen.readCampaign(edition);
    expect(campaign.scenarios.map((each) => denizen.joinScenario(campaign, each, maps).state)).toEqual([
      'unmapped',
      'mapped',
    ]);
  });

  test('takes a map whose number and title are no text for that of no scenario', () => {
    const map = { ...inventedMap(1), id: { toString: 1 }, title: { toString: 1 } };
    const sources = [BUSY, map].map((data, at) => ({ name: `${at}.json`, text: JSON.stringify(data) }));
    expect(denizen.importCampaign(sources).scenarios[0].joined.state).toBe('unmapped');
  });

  test('passes over files that it does not know, but refuses a broken one that is named', () => {
    const sources = [BUSY, MAPS, { hello: 1 }].map((data, at) => ({ name: `${at}.json`, text: JSON.stringify(data) }));
    const cut = { name: 'cut.json', text: '{"edi' };
    const { scenarios, passedOver } = denizen.importCampaign([...sources, { ...cut, folder: 'box' }]);
    expect([scenarios[0].joined.state, passedOver]).toEqual(['mapped', ['2.json', 'cut.json']]);
    expect(() => denizen.importCampaign([...sources, cut])).toThrow(/cut.json: This is not valid JSON/);
  });
});

describe('real scenarios', () => {
  test.for([
    ['gh', '19', 'datahaven/Gloomhaven', 'mapped'],
    ['fh', '1', 'fhtts', 'mapped'],
    ['jotl', '4', 'fhtts', 'unmapped'],
  ])('%s %s plays, with all its rules running', ([box, index, folder, state], context) => {
    const path = sharedPath(context, 'data/campaigns');
    const text = readFileSync(`${path}/secretariat/${box}.json`, 'utf8');
    const maps = readdirSync(`${path}/${folder}`).map((name) =>
      JSON.parse(readFileSync(`${path}/${folder}/${name}`, 'utf8')),
    );
    const joined = denizen.joinScenario(denizen.readCampaign(JSON.parse(text)), { box, index }, maps);
    expect(joined).toMatchObject({ state, rules: { reminders: 0 }, report: { notes: [] } });
    let game = denizen.startGame(denizen.parseScenario(joined.data, [denizen.importFiles([{ text }])[0].data]));
    while (game.prompt && game.state.round <= 3) game = denizen.answer(game, denizen.autoAnswer(game.prompt));
    expect(game.state.round).toBeGreaterThan(1);
  });
});
