import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as denizen from '../../src/index.ts';
import { playOn } from '../fuzz/samples.ts';
import { resealedV1 } from './resealed.ts';

// Version 1 wrote these saves, and the prompts that it showed. When one fails, mend the code: never change the sample.
const { answer, command, log, readSave, redo, undo, view, writeSave } = denizen;
const textOf = (name) => readFileSync(`tests/samples/saves-v1/${name}.json`, 'utf8');
const open = (name) => readSave(textOf(`${name}.save`));
const typesIn = (game) => denizen.lastEvents(game).map(({ type }) => type);

describe.each(Object.entries(JSON.parse(textOf('expected'))))('%s', (name, { prompt, outcome }) => {
  test('opens where it was, with its log', () => {
    const [game, stored] = [open(name), JSON.parse(textOf(`${name}.save`))];
    expect(game.prompt ?? null).toEqual(prompt && expect.objectContaining(prompt));
    expect(game.state.outcome ?? null).toBe(outcome);
    expect(log(game)).toEqual([...stored.opening, ...stored.past.flatMap(({ events }) => events)]);
    expect(game.future?.length ?? 0).toBe(stored.future.length);
  });

  test('is undone, redone, saved anew and played to its end', () => {
    const game = readSave(writeSave(open(name)));
    let crossed = game;
    while (crossed.past) crossed = undo(crossed);
    expect(view(crossed).scene.figures).not.toEqual([]);
    while (crossed.past?.length !== game.past.length) crossed = redo(crossed);
    expect([crossed.state, crossed.prompt]).toEqual([open(name).state, open(name).prompt]);
    expect(playOn(game, 5000).state.outcome).toBeDefined();
  });
});

test('a type that has switched its rank is not switched again, until its next card', () => {
  const ranks = ({ state }) => state.figures.flatMap(({ rank }) => rank ?? []);
  const played = answer(open('amid-a-switch-of-rank'));
  expect([played.state.round, ranks(played)]).toEqual([2, ['elite', 'elite']]);
  let later = played;
  while (later.state.round < 3) later = answer(later);
  expect(ranks(later)).toEqual(['normal', 'normal']);
});

test('an element paid for within a special serves the next boss too', () => {
  expect(typesIn(answer(open('amid-a-paid-special')))).toContain('heal');
});

test('an infusion that now comes earlier is logged, and costs no tap', () => {
  const game = open('amid-an-infusion');
  const played = answer(game, 'go', game.prompt.id);
  expect(log(played).filter(({ type }) => type === 'element')[0]).toMatchObject({
    element: 'fire',
    strength: 'strong',
  });
  expect(played.state.round).toBe(2);
});

test('a Move or Attack that was left out still counts as 0', () => {
  expect(typesIn(answer(open('absent-stats')))).toEqual(expect.arrayContaining(['move', 'attack']));
});

test('a win stands after a correction, and a command that came after it does nothing when the game is reopened', () => {
  const won = open('won-in-mid-round');
  expect(command(won, { do: 'health', figure: 'ana', amount: 20 }).state.outcome).toBe('won');
  const reopened = command(won, { do: 'add', value: 'Imp', cell: 'E2' });
  expect([reopened.state.outcome, reopened.state.figures[0].health]).toEqual([undefined, 30]);
});

test.each([
  ['out-before-the-spawns', 'won', 'Toll Thug'],
  ['won-before-the-spawns', 'won', 'Grotto Bogey'],
  ['won-with-no-monster', 'won', 'Zombie'],
  ['drawn-off-the-goal', 'draw', 'Toll Thug'],
])('%s keeps a result that today’s rules would not give, until the players change it', (name, outcome, type) => {
  const corrected = command(open(name), { do: 'add', value: `ally ${type}`, cell: 'C1' });
  expect([corrected.state.outcome, typesIn(corrected)]).toEqual([outcome, ['arrive']]);
  expect(command(corrected, { do: 'end', value: 'lost' }).state.outcome).toBe('lost');
});

test('the built-in charts that have been corrected are today’s', () => {
  const today = denizen.parseScenario({ game: 'dungeon-saga', board: { map: ['.'] }, heroes: [{ id: 'a', at: 'A1' }] });
  expect(open('amid-a-spawn-roll').scenario.charts).toEqual(today.charts);
});

test('it has its inputs, but no seed to replay them from', () => {
  const game = readSave(writeSave(open('amid-a-swing')));
  expect(denizen.inputsOf(game)).toHaveLength(game.past.length);
  expect(() => denizen.replay(game.scenario, game.setup, [])).toThrow(/version 1 has no seed/);
});

test('one that is damaged is refused', () => {
  const text = textOf('absent-stats.save');
  expect(() => readSave(text.replace('"health":30', '"health":31'))).toThrow(/damaged/);
  expect(() => readSave(text.slice(0, -3))).toThrow(/damaged/);
});

test.each([
  ['amid-a-spawn-roll.save', 'round'],
  ['amid-a-spawn-roll.save', 'spawned'],
])('%s is refused with an endless %s, now or in an earlier step', (name, key) => {
  const changed = (change) => () => readSave(resealedV1(textOf(name), (save) => ({ ...save, ...change(save) })));
  const earlier = (value) => (save) => ({
    past: save.past.with(0, {
      ...save.past[0],
      patch: [...save.past[0].patch, { op: 'replace', path: `/${key}`, value }],
    }),
  });
  expect(changed(earlier(1001))).not.toThrow();
  expect(changed(earlier(1002))).toThrow(/damaged/);
  expect(changed(({ state }) => ({ state: { ...state, [key]: 2 ** 31 }, past: [] }))).toThrow(/damaged/);
});
