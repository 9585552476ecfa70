import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { escapeControls } from '../../src/input/controls.ts';
import { InputError, refuse, within } from '../../src/input/error.ts';
import { checkNesting, peek, validate } from '../../src/input/validate.ts';
import { match, quote, suggest, title } from '../../src/input/words.ts';

const schema = z.strictObject({
  name: z.string().max(10),
  thinWalls: z.array(z.string()).optional(),
  style: z.enum(['walk', 'long-jump']).optional(),
  flying: z.boolean().optional(),
  targets: z.union([z.int().min(1), z.literal('all')]).optional(),
  actions: z.array(z.union([z.strictObject({ move: z.int().min(0) }), z.strictObject({ attack: z.int() })])).optional(),
});

describe('data as people type it', () => {
  test.each([
    ['keys in any case and spacing', { 'Thin walls': ['A1'] }, { thinWalls: ['A1'] }],
    ['terms in any case and spacing', { style: 'Long Jump' }, { style: 'long-jump' }],
    ['numbers in quotes', { targets: ' 2 ' }, { targets: 2 }],
    ['a term among numbers', { targets: 'ALL' }, { targets: 'all' }],
    ['yes and no', { flying: 'Yes' }, { flying: true }],
    ['one item for a list', { actions: { Move: '3' } }, { actions: [{ move: 3 }] }],
    ['keys and last items left empty', { style: null, thinWalls: ['A1', null] }, { thinWalls: ['A1'] }],
    ['a number for a name', { name: 7 }, { name: '7' }],
  ])('%s are read as if clean', (_, typed, clean) => {
    expect(validate(schema, { name: 'x', ...typed })).toEqual({ name: 'x', ...clean });
  });

  test('a key is found before checking in any letter case, and never on the prototype', () => {
    expect(peek({ GAME: 1 }, 'game')).toBe(1);
    expect(peek({}, 'constructor')).toBeUndefined();
  });
});

describe('a problem names the place, the value and the remedy', () => {
  test.each([
    [{ stile: 'walk' }, 'stile: "stile" is not a key here. Did you mean "style"?'],
    [{ style: 'wlak' }, 'style: "wlak" is not known here. Did you mean "walk"? Use walk or long-jump.'],
    [{ style: 'walk', Style: 'walk' }, 'Style: "Style" repeats "style". Keep one of them.'],
    [{ name: undefined }, 'name: This is missing. Give text.'],
    [{ name: 'much too long' }, 'name: "much too long" has 13 characters. Give at most 10.'],
    [{ actions: [{ attack: 1 }, { move: -1 }] }, 'actions[1].move: -1 is too small. Give at least 0.'],
    [{ actions: [{ move: 1.5 }] }, 'actions[0].move: Found 1.5. Give a whole number.'],
    [{ targets: 'many' }, 'targets: Found "many". Give a number or "all".'],
    [JSON.parse('{"__proto__": 1}'), '"__proto__" is not a key here.'],
  ])('%j', (typed, message) => {
    expect(() => validate(schema, { name: 'x', ...typed })).toThrow(message);
  });

  test('a file full of problems is told of the first ten', () => {
    expect(() => validate(schema, { name: 'x', actions: Array(50).fill({ move: -1 }) })).toThrow(/^(.*\n){9}.*$/);
  });

  test('a part places its problems under itself, and lets faults through', () => {
    expect(() => within(['heroes', 2], () => refuse(['at'], 'Wrong.'))).toThrow('heroes[2].at: Wrong.');
    expect(() => within(['heroes'], () => JSON.parse(''))).toThrow(SyntaxError);
  });

  test('the file and the line come first', () => {
    expect(new InputError([{ path: ['game'], message: 'Wrong.', line: 3 }], 'a.yaml').message).toBe(
      'a.yaml, line 3: game: Wrong.',
    );
  });

  test('data that holds itself is too deep', () => {
    const loop = [];
    loop.push(loop);
    expect(() => checkNesting(loop)).toThrow(/more than 64 levels/);
  });
});

describe('words', () => {
  test('an exact spelling wins, and two loose ones are no match', () => {
    expect(match('Guard 3', ['guard-3'])).toBe('guard-3');
    expect(match('ab', ['AB', 'ab'])).toBe('ab');
    expect(match('Ab', ['AB', 'ab'])).toBeUndefined();
  });

  test('nothing is suggested for a word like none that is known', () => {
    expect(suggest('banana', ['walk', 'jump'])).toBe('Use walk or jump.');
  });

  test('a quoted value is short', () => {
    expect(quote('x'.repeat(1000))).toBe(`"${'x'.repeat(60)}…"`);
  });

  test('an id becomes a name', () => {
    expect(title('bandit_guard-3')).toBe('Bandit Guard 3');
  });

  test('escapes, line ends and marks that reorder text are shown, not obeyed', () => {
    expect(escapeControls('a\u001b[2J\n\u009b\u202eé')).toBe('a\\u001b[2J\\u000a\\u009b\\u202eé');
  });
});

test('a value where keys should be is told which keys', () => {
  const [needed, optional] = [z.string(), z.string().optional()];
  expect(() => validate(z.object({ id: needed, name: optional, at: needed }), 'brute')).toThrow(
    'including "id" and "at".',
  );
  expect(() => validate(z.object({ move: optional, attack: optional }), 3)).toThrow('such as "move" or "attack".');
});
