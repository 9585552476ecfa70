import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LONGEST_TEXT, readText, writeText } from '../../src/formats/text.ts';
import { MOST_VALUES } from '../../src/formats/yaml-source.ts';
import { parsePosition } from '../../src/games/solvers.ts';
import { rowsOf } from '../../src/grid/map.ts';
import { InputError, refuse } from '../../src/input/error.ts';

const read = (text) => readText(text, (data) => data);

function problem(text, check = (data) => data) {
  try {
    readText(text, check, 'room.yaml');
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.file).toBe('room.yaml');
    return error.problems[0];
  }
  throw new Error('It was not refused');
}

const lineOf = (text, ...path) => problem(text, () => refuse(path, 'Wrong.')).line;

describe('a file as people save it', () => {
  test.each([
    ['a byte-order mark', '\ufeffa: 1\nb: [2]\n'],
    ['CRLF', 'a: 1\r\nb:\r\n  - 2\r\n'],
    ['CR alone', 'a: 1\rb:\r  - 2\r'],
    ['no-break spaces as indents', 'a: 1\nb:\n\u00a0\u00a0- 2\n'],
    ['a no-break space after a key', 'a:\u00a01\nb: [2]'],
    ['the fence of a code block', '```yaml\na: 1\nb: [2]\n```\n'],
    ['document marks', '---\na: 1\nb: [2]\n---\n'],
    ['JSON with a byte-order mark and tabs', '\ufeff{\n\t"a": 1,\n\t"b": [2]\n}'],
    ['JSON with a comma too many', '{ "a": 1, "b": [2,], }'],
  ])('%s changes nothing', (_, text) => {
    expect(read(text)).toEqual({ a: 1, b: [2] });
  });

  test.each([
    ['a list without quotes', 'map:\n  - #..#\n  - . . # .\n  - !*~o\n  - *..^\nnext: 1'],
    ['bare rows', 'map:\n  #..#\n  ..#.\n  !*~o\n  *..^\nnext: 1'],
    ['a folded block', 'map: >\n  #..#\n  ..#.\n  !*~o\n  *..^\nnext: 1'],
    ['a block with an empty row', 'map: |\n  #..#\n\n  ..#.\n  !*~o\n  *..^\nnext: 1'],
    ['a list with a comment', 'map: # the crypt\n  # north\n  - #..#\n  - "..#."\n  - !*~o\n  - *..^\nnext: 1'],
    ['a list with notes on its rows', 'map:\n  - #..#  # north\n  - ..#. # 2\n  - !*~o\n  - *..^\nnext: 1'],
  ])('a map keeps its walls when it is %s', (_, text) => {
    expect(rowsOf(read(text).map)).toEqual(['#..#', '..#.', '!*~o', '*..^']);
    expect(read(text).next).toBe(1);
  });

  test('rows that YAML would join into one are refused', () => {
    expect(problem('board:\n  map: "....\n    ...."').message).toMatch(/run together/);
  });

  test('aliases and merges may be used as often as figures need them', () => {
    const { figures } = read(
      `guard: &guard { side: monsters }\nfigures:\n${'  - { <<: *guard, at: A1 }\n'.repeat(500)}`,
    );
    expect(figures).toEqual(Array(500).fill({ side: 'monsters', at: 'A1' }));
  });

  test.each(['__proto__: { polluted: 1 }', '{"__proto__": {"polluted": 1}}'])('%s is a key like any other', (text) => {
    expect(Object.keys(read(text))).toEqual(['__proto__']);
    expect(read(text).polluted).toBeUndefined();
  });
});

describe('a problem has its line', () => {
  const data = { game: 'x', figures: [{ id: 'a' }, { id: 'b,"]:', At: 'A1' }, 7], turn: { id: 1 } };

  test('in JSON, by its key in any letter case, or by what should hold it', () => {
    const text = JSON.stringify(data, null, 2);
    expect(lineOf(text, 'figures', 1, 'at')).toBe(9);
    expect(lineOf(text, 'figures', 0, 'at')).toBe(4);
    expect(lineOf(text, 'figures', 2)).toBe(11);
    expect(lineOf(text, 'turn', 'id')).toBe(14);
    expect(lineOf(text, 'board')).toBe(1);
  });

  test('in YAML likewise, and where one item stands for a list', () => {
    const text = '# note\ngame: x\nfigures:\n  - id: a\n  - id: b\n    At: A1\nactions:\n  move: 1\n  attack: 2';
    expect(lineOf(text, 'figures', 1, 'at')).toBe(6);
    expect(lineOf(text, 'figures', 0, 'at')).toBe(4);
    expect(lineOf(text, 'actions', 0, 'attack')).toBe(9);
  });

  test.each([
    ['a block', 'map: |\n\n    ...\n\n    .?.'],
    ['a list with empty rows', 'map:\n    - "..."\n    - ""\n\n    - ".?."'],
  ])('in a map that is %s', (_, map) => {
    const found = problem(`game: gloomhaven\nboard:\n  ${map}\nfigures: []`, parsePosition);
    expect(found.message).toMatch(/"\?" at B2/);
    expect(found.line).toBe(7);
  });

  test.each([
    ['a: 1\nb: [1, 2\n', 2, /"b: \[1, 2" is not valid YAML or JSON/],
    ['a:\n\tb: 1', 2, /Indent with spaces/],
    ['a: 1\nb: 2\na: 3', 3, /"a" is given twice/],
    ['{\n"a": 1,\n"b": {"a": 2},\n"a": 3}', 4, /"a" is given twice/],
    ['a: 1\n---\na: 2', 2, /second document/],
    ['a: 1\nb: *c', 2, /"\*c" names nothing/],
    ['a: &a\n  - *a', 2, /"\*a" names nothing/],
    ['a: 1\n<<: 2', 2, /copies keys/],
    ['a: 1\n[b]: 2', 2, /where a key should/],
  ])('%j is refused', (text, line, message) => {
    expect(problem(text).line).toBe(line);
    expect(problem(text).message).toMatch(message);
  });
});

describe('limits', () => {
  test.each(['', ' \n', '# only a note', '\ufeff'])('%j is empty', (text) => {
    expect(problem(text).message).toMatch(/This is empty/);
  });

  test('the length of a text', () => {
    const text = (length) => `["${'x'.repeat(length - 4)}"]`;
    expect(read(text(LONGEST_TEXT))).toHaveLength(1);
    expect(problem(text(LONGEST_TEXT + 1)).message).toMatch(/Keep a file to 4000000/);
  });

  test.each([
    ['JSON', (depth) => `${'['.repeat(depth)}1${']'.repeat(depth)}`],
    ['YAML in brackets', (depth) => `${'['.repeat(depth)}x${']'.repeat(depth)}`],
    ['YAML in dashes', (depth) => `${'- '.repeat(depth)}x`],
  ])('the nesting of %s', (_, nested) => {
    expect(read(nested(64)).flat(64)).toHaveLength(1);
    for (const depth of [66, 20_000]) expect(problem(nested(depth)).message).toMatch(/more than 64 levels/);
  });

  test('nesting that is built up from aliases', () => {
    const levels = Array.from(
      { length: 9 },
      (_, at) => `a${at + 1}: &a${at + 1} ${'['.repeat(50)}*a${at}${']'.repeat(50)}`,
    );
    expect(problem(`a0: &a0 1\n${levels.join('\n')}`)).toMatchObject({ line: 3 });
  });

  test('the values that aliases come to', () => {
    const text = (aliases) => `a: &a [${'x,'.repeat(999)}]\nb: [${'*a,'.repeat(aliases)}]`;
    expect(read(text(MOST_VALUES / 1000 - 2)).b).toHaveLength(198);
    expect(problem(text(MOST_VALUES / 1000)).message).toMatch(/more than 200000 values/);
  });

  test('an alias bomb', () => {
    const levels = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`);
    expect(problem(`a0: &a0 x\n${levels.join('\n')}`).message).toMatch(/Use fewer aliases/);
  });
});

test('any text is read or refused as bad input', () => {
  const pieces = [
    ...'[]{}:,-?|>&*!#"\'%\\\t \n\n.1a',
    'map:',
    '<<: ',
    '&a ',
    '*a',
    '\n  ',
    '- ',
    ': ',
    '---',
    '!!set ',
    '%YAML 1.1\n',
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 16, size: 'max' }), (text) => {
      expect(problem(text, () => refuse(['a', 0, 'map', 1], 'Wrong.')).message).not.toBe('');
    }),
    { numRuns: 4000 },
  );
});

test('what is written reads back the same, and holds no control character', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a #:-"\\\n\t\r\u001b\u007f\u009b\u202e\u2028\u00a0é') });
  const data = fc.record(
    { name: text, list: fc.array(fc.dictionary(text, text, { noNullPrototype: true })) },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(data, (value) => {
      expect(read(writeText(value))).toEqual(value);
      expect(writeText(value).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }),
    { numRuns: 300 },
  );
});
