import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { gameOf } from '../../src/games/names.ts';
import { familyOf } from '../../src/games/registry.ts';
import { answer, autoAnswer, readText, startGame, undo } from '../../src/index.ts';
import { GAMES } from '../scenario/games.ts';
import { scenarios } from '../scenario/random-rules.ts';

export const FAMILIES = { haven: 'gloomhaven', saga: 'dungeon-saga', silence: 'mount-silence' } as const;

export const textsIn = (folder: string) =>
  readdirSync(folder)
    .sort()
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));

export const sample = (name: string) => readFileSync(`tests/samples/${name}`, 'utf8').trim();

/** A hex scenario that has every key of a trigger, and its bestiary. */
export const withEveryRule = () =>
  ['scenario', 'bestiary'].map((kind) => readText(sample(`stored/v2/rules.${kind}.yaml`), (data) => data));

export const savesOfVersion1 = () =>
  ['saves-v1', 'stored/v1']
    .flatMap((folder) => textsIn(`tests/samples/${folder}`))
    .filter((text) => text.startsWith('{"format":"denizen-save"'));

const RULED = new Map(GAMES.map((kind) => [kind.game, [kind, scenarios(kind)]]));

/** A small scenario of that game, with a few random triggers. */
export function withRandomRules(game: string, seed: number) {
  const [{ hero, more }, arbitrary] = RULED.get(game);
  const [data] = fc.sample(arbitrary, { seed, numRuns: 1, unbiased: true });
  const heroes = data.heroes.map((each) => ({ ...hero, ...each }));
  return JSON.parse(JSON.stringify({ game, ...more, ...data, heroes }));
}

export const examplesOf = (kind: 'positions' | 'scenarios', family: string) =>
  textsIn(`examples/${kind}`)
    .map((text) => readText(text, (data) => data))
    .filter((data) => familyOf(gameOf(data)) === familyOf(FAMILIES[family]));

export function playOn(game, steps: number) {
  let played = game;
  for (let step = 0; step < steps && played.prompt; step++) played = answer(played, autoAnswer(played.prompt));
  return played;
}

/** A game with the table's own cards and dice, and a step to redo. */
export function underWay(scenario, steps: number) {
  const entered = Object.keys(startGame(scenario).rules.chances);
  return undo(playOn(startGame(scenario, { seed: steps, entered }), steps + 1));
}
