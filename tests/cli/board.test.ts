import { expect, test } from 'vitest';
import { drawBoard } from '../../src/cli/draw/board.ts';
import { spansOf } from '../../src/cli/draw/layout.ts';
import { Tags } from '../../src/cli/draw/tags.ts';

const EMPTY = { thinWalls: [], doors: [], figures: [], tokens: [] };
const guard = { id: 'guard-3', name: 'Guard 3', side: 'monsters', at: 'A1' };
const brute = { id: 'brute', name: 'Brute', side: 'heroes', at: 'C2' };

function draw(scene, overlays = [], width = 80) {
  const { lines } = drawBoard({ ...EMPTY, ...scene }, overlays, new Tags(), width);
  return lines.map((line) =>
    spansOf(line)
      .map(({ text }) => text)
      .join('')
      .trimEnd(),
  );
}

test('hexes show the path, the target, the terrain and thin walls', () => {
  const scene = {
    shape: 'hex',
    map: ['..o', '^..'],
    figures: [guard, brute],
    thinWalls: [
      ['A2', 'B2'],
      ['C1', 'C2'],
    ],
  };
  const overlays = [
    { kind: 'path', cells: ['A1', 'A2', 'B1'] },
    { kind: 'cells', mark: 'destination', cells: ['B1'] },
    { kind: 'cells', mark: 'target', cells: ['C2'] },
  ];
  expect(draw(scene, overlays)).toEqual([
    '      A   B   C',
    '     ___     ___',
    '  1 /g3 \\___/ o \\',
    '    \\___/ ◎ \\▄▄▄/',
    '  2 /•^ \\___/BR×\\',
    '    \\___▞   \\___/',
    '        \\___/',
  ]);
});

test('squares show facing, doors and the dark', () => {
  const scene = {
    shape: 'square',
    map: ['...', '...'],
    figures: [
      { ...guard, facing: 'east' },
      { ...brute, facing: 'north' },
    ],
    thinWalls: [['B1', 'C1']],
    doors: [
      { between: ['B2', 'C2'], kind: 'wooden', state: 'locked' },
      { between: ['C1', 'C2'], kind: 'wooden', state: 'closed' },
    ],
    tokens: [{ kind: 'sconce', at: 'A2' }],
    light: { A1: 0.5, A2: 1, B2: 0.5 },
  };
  expect(draw(scene)).toEqual([
    '      A    B    C',
    '    ·━━━━·━━━━·━━━━·',
    '  1 ┃g3→  ░░░░┃░░░░┃',
    '    ·    ·    ·━++━·',
    '  2 ┃ ¡       LBR↑░┃',
    '    ·━━━━·━━━━·━━━━·',
  ]);
});

test('a board too large for the terminal is cut to the action', () => {
  const scene = { ...EMPTY, shape: 'hex', map: Array(200).fill('.'.repeat(200)), figures: [{ ...guard, at: 'CZ150' }] };
  const lines = draw(scene);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(lines.join('\n')).toContain('g3');
  expect(drawBoard(scene, [], new Tags(), 80).part).toBe('CQ125 to DH174');
});

test('every figure has a tag of its own that fits a hex, whatever its name', () => {
  const tags = new Tags();
  const names = [
    'Guard 3',
    'Ghost 3',
    '龍',
    '\u001b[2J',
    'X',
    ...Array.from({ length: 495 }, (_, at) => `Guard ${at}`),
  ];
  const given = names.map((name, at) => tags.of({ ...guard, id: String(at), name }));
  expect(given.slice(0, 2)).toEqual(['g3', 'h3']);
  expect(new Set(given).size).toBe(500);
  for (const tag of given) expect(tag).toMatch(/^[a-z\d]{2,3}$/);
});
