import { readdirSync, readFileSync } from 'node:fs';
import jsonPatch from 'fast-json-patch';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { readTable } from '../../src/cli/host/table-file.ts';
import { readDrawing } from '../../src/cli/play/drawing-file.ts';
import { readLink } from '../../src/formats/link.ts';
import { recognise } from '../../src/formats/recognise.ts';
import { hexSpecialFields } from '../../src/games/haven/schema/special.ts';
import { log, parseScenario, readSave, readText, redo, solve, startGame, undo, view } from '../../src/index.ts';
import { readInvitation } from '../../src/together/protocol.ts';
import { secretPrompt } from '../../src/together/secrets.ts';
import { playOn } from '../fuzz/samples.ts';
import { Network } from '../together/network.ts';

// These samples are what users have stored. When one fails, mend the code: never change the sample.
const STORED = 'tests/samples/stored';

function samplesOf(version: string) {
  const textOf = (name) => readFileSync(`${STORED}/${version}/${name}`, 'utf8');
  return { textOf, dataOf: (name) => readText(textOf(name), (data) => data) };
}

const outcomeOf = (game) => playOn(game, 20_000).state.outcome;

/** What a save of any version holds, read without Denizen's own reader. */
function heldIn(text: string) {
  const { entries, ...first } = JSON.parse(text);
  if (!entries) return first;
  const [{ state, opening }, ...rest] = entries;
  const [past, future] = [[], []];
  for (const entry of rest) {
    if (entry.undo) future.unshift(...past.splice(-entry.undo));
    else if (entry.redo) past.push(...future.splice(0, entry.redo));
    else {
      past.push(entry);
      future.length = 0;
    }
  }
  for (const { patch } of past) jsonPatch.applyPatch(state, patch);
  return { state, opening, past, future };
}

/** It opens as it stood, and goes back to the start and forward again. */
function expectWhole(text: string) {
  const [game, stored] = [readSave(text), heldIn(text)];
  const standing = ({ round, dice, answers, figures }) => [
    [round, dice, answers],
    figures.map(({ id, at, health }) => [id, at, health]),
  ];
  expect(standing(game.state)).toEqual(standing(stored.state));
  expect(log(game)).toEqual([...stored.opening, ...stored.past.flatMap(({ events }) => events)]);
  expect(game.mustCatchUp).toBeUndefined();
  let crossed = game;
  for (const _ of stored.past) {
    crossed = undo(crossed);
    expect(view(crossed).scene.map).not.toEqual([]);
  }
  expect(log(crossed)).toEqual(stored.opening);
  while (crossed.future) crossed = redo(crossed);
  expect(stored.future.reduce((later) => undo(later), crossed).state).toEqual(game.state);
  return game;
}

describe.each(readdirSync(STORED))('what %s stored', (version) => {
  const { textOf, dataOf } = samplesOf(version);

  describe.each(['haven', 'saga', 'silence'])('%s', (family) => {
    test('a position is solved', () => {
      expect(solve(recognise(dataOf(`${family}.position.yaml`)).position).options).not.toEqual([]);
    });

    test('a scenario plays to its end, with each kind of content', () => {
      const names = readdirSync(`${STORED}/${version}`).filter(
        (name) => name.startsWith(family) && name.endsWith('.yaml'),
      );
      const content = names.map(dataOf).filter((data) => recognise(data).kind === 'content');
      expect(content).not.toEqual([]);
      expect(outcomeOf(startGame(parseScenario(dataOf(`${family}.scenario.yaml`), content)))).toBeDefined();
    });

    test('a save opens on its prompt, goes back to the start and forward again, and plays to its end', () => {
      const game = expectWhole(textOf(`${family}.save.json`));
      expect([game.prompt.chance, game.future.length]).toEqual([expect.any(String), 2]);
      expect(outcomeOf(game)).toBeDefined();
    });
  });
});

test('a link that v1 made opens whole, and plays', () => {
  const { textOf, dataOf } = samplesOf('v1');
  const { data, content } = readLink(textOf('link.txt'));
  expect([data, content]).toEqual([dataOf('haven.scenario.yaml'), [dataOf('haven.bestiary.yaml')]]);
  expect(outcomeOf(startGame(parseScenario(data, content)))).toBeDefined();
});

test("the newest samples have every key of a hex game's triggers, tests and effects", () => {
  const { triggers } = samplesOf(readdirSync(STORED).sort().at(-1)).dataOf('rules.scenario.yaml');
  const { properties: trigger } = z.toJSONSchema(hexSpecialFields.triggers, { io: 'input' }).items;
  const lacking = ({ properties = {} }, given) =>
    Object.keys(properties).filter((key) => !given.some((each) => each?.[key] !== undefined));
  const effects = triggers.flatMap((each) => each.do);
  // An objective's and an escort's keys are those of the scenario's lists.
  const { objective, escort, ...verbs } = trigger.do.items.properties;
  expect([
    ...lacking({ properties: trigger }, triggers),
    ...lacking(
      trigger.when,
      triggers.map((each) => each.when ?? each.while),
    ),
    ...lacking(trigger.do.items, effects),
    ...Object.entries(verbs).flatMap(([verb, schema]) =>
      lacking(
        schema,
        effects.map((each) => each[verb]),
      ).map((key) => `${verb}.${key}`),
    ),
  ]).toEqual([]);
});

describe.each(readdirSync(STORED).filter((version) => version !== 'v1'))('what else %s stored', (version) => {
  const { textOf, dataOf } = samplesOf(version);
  const firedIn = (game) => log(game).filter(({ type }) => type === 'trigger');

  test('an imported scenario plays with its rules and its class, from its files and from a save', () => {
    const scenario = parseScenario(dataOf('box.scenario.yaml'), [dataOf('box.bestiary.yaml')]);
    const saved = expectWhole(textOf('box.save.json'));
    expect(saved.prompt.chance).toBeDefined();
    for (const game of [startGame(scenario), saved].map((start) => playOn(start, 20_000))) {
      expect(view(startGame(game.scenario)).scene.figures[0]).toMatchObject({ id: 'ana', maxHealth: 9 });
      expect([game.state.outcome, firedIn(game).length > 1]).toEqual([expect.any(String), true]);
    }
  });

  test('every kind of special rule plays, from its files and from a save', () => {
    const start = startGame(parseScenario(dataOf('rules.scenario.yaml'), [dataOf('rules.bestiary.yaml')]));
    const saved = expectWhole(textOf('rules.save.json'));
    expect(firedIn(saved).map(({ name }) => name)).toEqual(expect.arrayContaining(['Arrivals', 'Ground', 'Cards']));
    expect([start, saved].map(outcomeOf)).toEqual([expect.any(String), expect.any(String)]);
  });

  test('a drawing gives its room, in a scenario and in a file of its own', async () => {
    const data = dataOf('drawn.scenario.yaml');
    expect(await readDrawing(`${STORED}/${version}/drawing.yaml`)).toEqual(data.drawing);
    const { scene } = view(startGame(parseScenario(data), { choices: { party: 2 } }));
    expect(scene.figures.map(({ at }) => at)).toEqual(['AG33', 'AG34', 'AI35']);
    expect([scene.map.join('').replace(/[#.]/g, ''), scene.thinWalls]).toEqual(['^+', [['AG34', 'AG35']]]);
  });

  test('a save in the middle of a drawing has the shape in hand', () => {
    const game = expectWhole(textOf('drawn.save.json'));
    expect([game.prompt.kind, game.state.pen.stroke.corners]).toEqual(['map', ['AM33', 'AM36', 'AP36']]);
    expect(outcomeOf(game)).toBeDefined();
  });

  test('links to a drawn scenario and to a bestiary open, with what they need', () => {
    const scenario = readLink(textOf('scenario-link.txt'));
    const game = startGame(parseScenario(scenario.data, scenario.content));
    expect(game.state.figures.map(({ at }) => at)).toEqual(['AD30', 'AE31', 'AH34']);
    const { data, content } = readLink(textOf('content-link.txt'));
    expect([data, ...content].map((file) => [recognise(file).content.kind, file.name])).toEqual([
      ['bestiary', 'Newts'],
      ['chart', 'Craven'],
    ]);
  });

  test('an exported file has its correction', () => {
    expect(recognise(dataOf('exported.yaml')).kind).toBe('content');
    expect(dataOf('exported.yaml').monsters[0].normal[0].health).toBe(11);
  });

  test('every game in a backup opens whole', () => {
    const { games } = JSON.parse(textOf('backup.json'));
    expect(games.map(({ text }) => expectWhole(text).scenario.name)).toEqual(games.map(({ listed }) => listed.name));
    expect(games).toHaveLength(5);
  });

  test("a host's table has its game, its seat and its secret, and carries out no request twice", async () => {
    const { lines } = readTable(textOf('table.jsonl'));
    const [stored] = Object.values(JSON.parse(textOf('browser.json')).local).map((text) => JSON.parse(text));
    expect(readInvitation(textOf('invitation.txt')).table).toBe(stored.table);
    const network = new Network();
    await network.start(lines);
    const phone = { seat: stored.seat, refusals: [] };
    const { id, change } = lines.find(({ entry }) => entry).entry;
    network.boot(phone, { waiting: [{ type: 'propose', id, base: 0, change }] });
    await network.flush();
    const { device } = phone;
    expect(device).toMatchObject({ isInStep: true, identity: stored.identity, heroes: ['stoker'], ready: ['stoker'] });
    expect([device.confirmed.seq, device.game.past.length, device.game.future.length]).toEqual([3, 1, 1]);
    const others = secretPrompt(device.game).fields.slice(1);
    device.tell(Object.fromEntries(others.map(({ figure }) => [figure, 50])));
    await network.flush();
    expect([phone.refusals, device.game.state.figures[0].initiative]).toEqual([[], 7]);
  });
});
