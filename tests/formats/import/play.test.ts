import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importFiles } from '../../../src/formats/import/index.ts';
import type { HavenState } from '../../../src/games/haven/play/state.ts';
import { ELEMENTS, RANKS } from '../../../src/games/haven/schema/ability.ts';
import type { Bestiary, Monster } from '../../../src/games/haven/schema/bestiary.ts';
import { warningsAbout } from '../../../src/games/haven/schema/gates.ts';
import type { Scenario } from '../../../src/games/haven/schema/parse-scenario.ts';
import { parseScenario, rulesFor, startGame } from '../../../src/games/scenarios.ts';
import { autoAnswer, type Prompt } from '../../../src/play/prompt.ts';
import type { Setup } from '../../../src/play/rules.ts';
import { Table } from '../../../src/play/table.ts';
import { firstState } from '../../first-state.ts';
import { sharedPath } from '../../shared.ts';
import { importOne, sample } from './helpers.ts';

/** Plays a scenario to its end by itself. */
function play(data: object, content: unknown[], setup: Setup, prepare?: (state: HavenState) => void) {
  const scenario = parseScenario(data, content);
  const rules = rulesFor('gloomhaven');
  const state = firstState(rules, scenario, setup);
  const prompts: Prompt[] = [];
  prepare?.(state as HavenState);
  const answerer = (prompt: Prompt) => {
    prompts.push(prompt);
    return autoAnswer(prompt);
  };
  const table = new Table(rules, scenario, state, { answerer });
  table.run();
  return { outcome: state.outcome, events: table.events, prompts };
}

/** One round of one card, for two monsters with heroes near and far. Gives whether the players had to step in. */
function playCard(bestiary: Bestiary, { deck, ...monster }: Monster, card: object, infused: boolean): boolean {
  const ranks = RANKS.filter((rank) => monster[rank]);
  const scenario = {
    game: bestiary.game,
    roundLimit: 1,
    level: infused ? 7 : 0,
    board: { map: ['........', '.~......', '........', '...o....', '........'] },
    heroes: ['C2', 'F4'].map((at, index) => ({ id: `hero-${index}`, at, health: 200, attack: 0, move: 0, shield: 1 })),
    monsters: ['B3', 'H1']
      .slice(0, monster.standees)
      .map((at, index) => ({ type: monster.name, at, rank: ranks.at(-index) })),
    bestiary: { monsters: [{ ...monster, cards: [card] }] },
  };
  const { events, prompts } = play(scenario, [], { seed: 1 }, (state) => {
    if (infused) for (const element of ELEMENTS) state.elements[element] = 'strong';
  });
  expect(events.filter(({ type }) => type === 'turn').length).toBeGreaterThan(2);
  expect(events.map(({ text }) => text).join()).not.toMatch(/undefined|NaN|\[object/);
  return prompts.some(({ kind, text }) => kind === 'by-hand' || text.startsWith('What is X'));
}

describe('what is imported plays', () => {
  const map = importOne<object>(sample('map.json')).data;

  test('a map with the bestiary that has its monsters, for any party, with nothing asked about them', () => {
    for (const party of [2, 3, 4]) {
      const { outcome, prompts } = play(map, [importOne(sample('edition.json')).data], {
        seed: party,
        choices: { party },
      });
      expect(outcome).toMatch(/won|lost/);
      expect(prompts.filter(({ kind, text }) => kind === 'numbers' && /Crawler|Moth|Warden/.test(text))).toEqual([]);
    }
  });

  test('a map whose names are a little off, with the types that it brings in later', () => {
    const file = sample('map.json')
      .replaceAll('slag-crawler', 'slag-crawlers')
      .replaceAll('cinder-moth', 'cinder-math');
    const { data } = importOne<object>({ ...JSON.parse(file), additionalMonsters: ['toll-thug'] });
    const content = [importOne(sample('edition.json')).data];
    const { types } = parseScenario(data, content) as Scenario;
    expect(Object.fromEntries(types.map(({ name, deck }) => [name, deck !== undefined]))).toMatchObject({
      'Slag Crawlers': true,
      'Cinder Math': false,
      'Toll Thug': true,
    });
    expect(play(data, content, { seed: 1 }).outcome).toBeDefined();
  });

  test('a map with no bestiary, by asking for the numbers', () => {
    expect(startGame(parseScenario(map)).prompt).toMatchObject({
      kind: 'numbers',
      text: expect.stringMatching(/Slag Crawler|Cinder Moth/),
    });
  });

  test('every real map, with stand-in monsters', (context) => {
    const folder = sharedPath(context, 'data/virtual-board/');
    for (const name of readdirSync(folder)) {
      const { data } = importOne<object>(readFileSync(folder + name, 'utf8'));
      expect(play({ ...data, roundLimit: 8 }, [], { seed: 7 }).outcome, name).toBeDefined();
    }
  }, 60_000);

  test('every real card, and by hand only where the report says so', (context) => {
    const { data, report } = importOne<Bestiary>(readFileSync(sharedPath(context, 'data/secretariat/fh.json'), 'utf8'));
    const byHand = data.decks.flatMap(({ name, cards }) => {
      const users = data.monsters.filter(({ deck }) => deck === name);
      const drawers = users.filter((monster, index) => index === 0 || monster.specials || monster.boss?.[0]?.specials);
      const needsHands = (card: object) =>
        drawers.flatMap((monster) => [false, true].map((infused) => playCard(data, monster, card, infused)));
      return cards
        .filter((card) => needsHands(card).includes(true))
        .map((card) => `${name}, ${card.name ?? 'card'} (${card.initiative})`);
    });
    expect(byHand).toEqual(report.cards!.byHand.map(({ subject }) => subject));
  }, 60_000);

  test.for(['gh', 'jotl', 'fc gh', 'fc', 'gh2e', 'fh', 'solo'])(
    'every monster of the real %s, for eight rounds',
    { timeout: 120_000 },
    (editions, context) => {
      const folder = sharedPath(context, 'data/campaigns/secretariat/');
      const imported = importFiles(
        editions.split(' ').map((id) => ({ text: readFileSync(`${folder}${id}.json`, 'utf8') })),
      );
      expect(imported).toHaveLength(1);
      const bestiary = imported[0]!.data as Bestiary;
      expect(warningsAbout(bestiary)).toEqual([]);
      bestiary.monsters.forEach((monster, seed) => {
        const ranks = RANKS.filter((rank) => monster[rank]);
        const scenario = {
          game: bestiary.game,
          roundLimit: 8,
          goal: { survive: 8 },
          level: seed % 8,
          board: { map: ['........', '.~......', '........', '...o....', '........'] },
          heroes: ['C2', 'F4'].map((at, index) => ({ id: `hero-${index}`, at, health: 900, attack: 0, move: 1 })),
          monsters: ['B3', 'H1']
            .slice(0, monster.standees)
            .map((at, index) => ({ type: monster.name, at, health: 900, rank: ranks.at(-index) })),
          bestiary: { monsters: [monster], decks: bestiary.decks.filter(({ name }) => name === monster.deck) },
        };
        const { outcome, events } = play(scenario, [], { seed });
        expect(outcome, monster.name).toBeDefined();
        expect(events.filter(({ type }) => type === 'turn').length, monster.name).toBeGreaterThan(16);
        expect(events.map(({ text }) => text).join(), monster.name).not.toMatch(/undefined|NaN|\[object/);
      });
    },
  );
});
