import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Tags } from '../../src/cli/draw/tags.ts';
import { answerIn, commandIn, wordsIn } from '../../src/cli/play/typed.ts';
import { readText } from '../../src/formats/text.ts';
import { parseScenario, startGame } from '../../src/games/scenarios.ts';
import { answer, command } from '../../src/play/game.ts';
import { inRepository } from './run.ts';

const choosing = (...choices) => ({ kind: 'tie', text: '', choices, default: choices[0].id });

test('a choice is made by its number, its label or its cell, and Enter takes the default', () => {
  const prompt = choosing({ id: 'a', label: 'Go left', cell: 'C5' }, { id: 'b', label: 'Go right', cell: 'D4' });
  expect(['', '2', 'go RIGHT', 'd4', '3'].map((line) => answerIn(prompt, line))).toEqual([
    'a',
    'b',
    'b',
    'b',
    undefined,
  ]);
});

test('a cell that two choices share is no answer', () => {
  const prompt = choosing({ id: 'a', label: 'Hit one', cell: 'C5' }, { id: 'b', label: 'Hit the other', cell: 'C5' });
  expect(() => answerIn(prompt, 'C5')).toThrow(/fits 2 of the choices/);
});

test('where the choices are numbers, a number means itself, sign and all', () => {
  const prompt = choosing(...['-1', '+0', '+1', '+2', 'x2'].map((id) => ({ id, label: id })));
  expect(['1', '-1', '0', '2', 'X2', '-2'].map((line) => answerIn(prompt, line))).toEqual([
    '+1',
    '-1',
    '+0',
    '+2',
    'x2',
    undefined,
  ]);
});

test('numbers are typed in a row, with a word for one that has a name', () => {
  const field = { label: 'Brute', min: 0, max: 99, named: { value: 0, label: 'Long rest' } };
  const prompt = { kind: 'numbers', text: '', fields: [field, field, field], default: [50, 50, 50] };
  expect(answerIn(prompt, '07, Long rest  rest')).toEqual([7, 0, 0]);
  expect(answerIn(prompt, 'undo 2')).toBeUndefined();
});

const scenario = readText(readFileSync(inRepository('examples/scenarios/toll-house.yaml'), 'utf8'), parseScenario);

/** The Warden's turn, with one monster of known name on the board. */
function wardensTurn() {
  const game = answer(startGame(scenario, { choices: { party: 2 } }), [1, 99]);
  const thug = game.state.figures.find(({ name }) => name.startsWith('Toll Thug'));
  return thug.id === 'toll-thug-2' ? game : command(game, { do: 'standee', figure: thug.id, amount: 2 });
}

test.each([
  ['move b3 jump', { figure: 'warden', cell: 'B3', value: 'jump' }],
  ['damage Toll Thug 2 3', { figure: 'Toll Thug 2', amount: 3 }],
  ['attack t2 3 pierce 1 stun', { figure: 'warden', target: 'Toll Thug 2', amount: 3, value: 'pierce 1 stun' }],
  ['attack fowler "toll thug 2" stun', { figure: 'fowler', target: 'Toll Thug 2', value: 'stun' }],
  ['add elite Toll Thug d4', { value: 'elite Toll Thug', cell: 'D4' }],
  ['add "elite Toll Thug" d4', { value: 'elite Toll Thug', cell: 'D4' }],
  ['modifiers remove curse warden', { value: 'remove curse', figure: 'warden' }],
])('"%s" is read part by part', (line, parts) => {
  const game = wardensTurn();
  const [name, ...words] = wordsIn(line);
  const thug = game.state.figures.find((figure) => figure.name === 'Toll Thug 2').id;
  const wanted = JSON.parse(JSON.stringify(parts).replace('Toll Thug 2', thug));
  expect(commandIn(game, new Tags(), name, words)).toEqual({ do: name, ...wanted });
});
