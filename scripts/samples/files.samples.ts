import { readFileSync } from 'node:fs';
import { test } from '@playwright/test';
import * as denizen from '../../dist/library/index.js';
import { BUSY, MAPS } from '../../tests/formats/import/box.ts';
import { UNDRAWN } from '../../tests/scenario/cellars.ts';
import { keep } from './keep.ts';

const { answer, autoAnswer, command, nextSavePart, parseScenario, startGame, undo, writeText } = denizen;

const COPIED = {
  'haven.position': 'examples/positions/round-the-traps',
  'haven.scenario': 'examples/scenarios/the-ferrymans-daughter',
  'haven.bestiary': 'src/games/haven/content/bestiary',
  'saga.position': 'examples/positions/shoot-and-hide',
  'saga.scenario': 'examples/scenarios/the-ember-seals',
  'saga.bestiary': 'src/games/saga/content/bestiary',
  'saga.chart': 'src/games/saga/content/holding',
  'silence.position': 'examples/positions/torchlight',
  'silence.scenario': 'examples/scenarios/the-lamplighter',
  'silence.bestiary': 'src/games/silence/content/sheets',
  'silence.chart': 'src/games/silence/content/escort',
  'silence.results': 'src/games/silence/content/results',
  'rules.scenario': 'tests/samples/stored/v2/rules.scenario',
  'rules.bestiary': 'tests/samples/stored/v2/rules.bestiary',
};

const textOf = (name: string) => readFileSync(`${COPIED[name]}.yaml`, 'utf8');
const dataOf = (name: string) => denizen.readText(textOf(name), (data) => data);
const step = (game) => answer(game, autoAnswer(game.prompt));
const draw = (game, value: string) => command(game, { do: 'draw', value });

/** It is written in parts, as in play, with a step that was undone and dropped, and two to redo. */
function keepSave(name: string, game) {
  let [body, part] = ['', undefined];
  const dropped = step(game);
  const again = step(undo(dropped));
  const later = step(again);
  for (const moment of [game, dropped, undo(dropped), again, later, undo(undo(later))]) {
    part = nextSavePart(moment, part?.mark);
    body = body.slice(0, part.from) + part.text;
  }
  keep(`${name}.save.json`, body + part.tail);
}

/** In the second round, waiting for a card or dice from the table. */
function midPrompt(scenario, choices = {}) {
  let game = startGame(scenario, { seed: 7, choices, entered: Object.keys(startGame(scenario).rules.chances) });
  while (game.state.round < 2 || !game.prompt.chance || !game.prompt.figure) game = step(game);
  return game;
}

test('files and saves', () => {
  for (const name of Object.keys(COPIED)) keep(`${name}.yaml`, textOf(name));
  for (const family of ['haven', 'saga', 'silence'])
    keepSave(family, midPrompt(parseScenario(dataOf(`${family}.scenario`))));
  keepSave('rules', midPrompt(parseScenario(dataOf('rules.scenario'), [dataOf('rules.bestiary')])));
});

test('an imported box, with a class and its perks', () => {
  const character = JSON.parse(readFileSync('tests/samples/character.json', 'utf8'));
  const edition = { ...BUSY, characters: [{ ...character, edition: BUSY.edition }] };
  const { bestiary, scenarios } = denizen.importCampaign(
    [edition, MAPS].map((data) => ({ text: JSON.stringify(data) })),
  );
  const heroes = [{ id: 'ana', class: bestiary.data.classes[0].name, level: 2, perks: [1, 2] }, { id: 'warden' }];
  const data = { ...scenarios[0].joined.data, heroes };
  keep('box.bestiary.yaml', writeText(bestiary.data));
  keep('box.scenario.yaml', writeText(data));
  keepSave('box', midPrompt(parseScenario(data, [bestiary.data]), { decks: 'in the app' }));
});

test('a drawing, and a save in the middle of one', () => {
  const start = startGame(parseScenario(UNDRAWN), { seed: 7, choices: { party: 2 } });
  const strokes = ['outline AG33 AG36 AK36 AK33', 'door AL34', 'trap stun AH34', 'thin-wall AG34 AG35', 'coin AJ34'];
  let game = ['done', 'AG33', 'AG34', 'AI35'].reduce((now, given) => answer(now, given), strokes.reduce(draw, start));
  const { drawing } = denizen.log(game).findLast(({ type }) => type === 'drawing');
  keep('drawn.scenario.yaml', writeText({ ...UNDRAWN, drawing }));
  keep('drawing.yaml', writeText({ drawing }));
  game = command(game, { do: 'door', cell: 'AL34' });
  keepSave('drawn', draw(game, 'corner AM33 AM36 AP36'));
});
