import { expect, test } from 'vitest';
import { answerIn } from '../../src/cli/play/typed.ts';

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
