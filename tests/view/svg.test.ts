import { expect, test } from 'vitest';
import { initialsOf } from '../../src/view/Figure.tsx';
import { renderSvg } from '../../src/view/svg.tsx';
import { describeCell } from '../../src/view/words.ts';

const guard = { id: 'guard', name: 'Guard', side: 'monsters', at: 'A1' };
const room = { shape: 'square', map: ['..^', '.o#'], thinWalls: [], doors: [], figures: [], tokens: [] };

/** The picture with its colours, titles and hooks taken out. */
function shapesOf(scene, overlays = []) {
  return renderSvg({ ...room, ...scene }, overlays).replace(
    / (fill|stroke|id|data-[a-z]+)="[^"]*"|<title>.*?<\/title>/g,
    '',
  );
}

function expectAllDifferent(pictures) {
  expect(new Set(pictures).size).toBe(pictures.length);
}

test('terrain, ranks, doors and marks all differ by more than colour', () => {
  expectAllDifferent([...'.#o^!~*+'].map((symbol) => shapesOf({ map: [`.${symbol}.`] })));
  const kinds = [
    {},
    { side: 'heroes' },
    { rank: 'elite' },
    { rank: 'boss' },
    { rank: 'summon' },
    { facing: 'east' },
    { facing: 'west' },
    { conditions: ['stun'] },
    { conditions: ['wound'] },
  ];
  expectAllDifferent(kinds.map((kind) => shapesOf({ figures: [{ ...guard, ...kind }] })));
  const doors = ['wooden', 'reinforced'].flatMap((kind) =>
    ['open', 'closed', 'locked'].map((state) => ({ kind, state })),
  );
  expectAllDifferent(
    [...doors, { kind: 'archway', state: 'open' }].map((door) =>
      shapesOf({ doors: [{ between: ['A1', 'B1'], ...door }] }),
    ),
  );
  const marks = 'destination focus target area reach sight danger front-arc rear-arc choice selected'.split(' ');
  expectAllDifferent(marks.map((mark) => shapesOf({}, [{ kind: 'cells', mark, cells: ['B1'] }])));
});

test('every open cell carries its name, and no wall does', () => {
  expect(
    renderSvg(room, [])
      .match(/(?<=>)[A-C]\d(?=<)/g)
      .sort(),
  ).toEqual(['A1', 'A2', 'B1', 'B2', 'C1']);
});

test('names, labels and captions stay text, without characters that XML forbids', () => {
  const name = '"><script>alert(1)</script>\u0001';
  const scene = {
    ...room,
    figures: [{ ...guard, id: name, name, conditions: ['constructor'] }],
    tokens: [{ kind: 'key', at: 'B1', label: '<i>' }],
  };
  const svg = renderSvg(scene, [{ kind: 'labels', labels: [{ cell: 'A2', text: name }] }], [name]);
  expect(svg).not.toMatch(/<script|<i>|\p{Cc}/u);
  expect(svg).toContain('&lt;script&gt;');
});

test('a long caption is broken into lines, with every word kept', () => {
  const caption = Array.from({ length: 40 }, (_, at) => `word${at}`).join(' ');
  const lines = [...renderSvg(room, [], [caption]).matchAll(/>(word[^<]*)<\/text>/g)].map(([, line]) => line);
  expect(lines.length).toBeGreaterThan(3);
  expect(lines.join(' ')).toBe(caption);
});

test.each([
  ['Bandit Guard 3', 'BG'],
  ['brute', 'Br'],
  ['Goblin A', 'GA'],
  ['🐉', '🐉'],
])('%s is marked %s', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});

test('a cell is described with all that is drawn on it', () => {
  const scene = {
    ...room,
    figures: [{ ...guard, rank: 'elite', health: 2, maxHealth: 5, facing: 'east', conditions: ['prone'] }],
    thinWalls: [['A2', 'A1']],
    doors: [{ between: ['A1', 'B1'], kind: 'wooden', state: 'locked' }],
    light: { B1: 1 },
  };
  expect(describeCell(scene, [{ kind: 'cells', mark: 'focus', cells: ['A1'] }], 'A1')).toBe(
    'A1: Guard, elite monster, health 2 of 5, facing east, prone; floor; dark; wall to A2; locked wooden door to B1; focus.',
  );
});

test.each(['marker', 'coin', 'plate'])('a %s makes way for a label on its cell, as for a figure', (kind) => {
  const tokens = [{ kind, at: 'A1', label: 'a' }];
  const placed = (scene, overlays) =>
    /transform="[^"]*" data-token/.exec(renderSvg({ ...room, tokens, ...scene }, overlays))[0];
  const labelled = (cell, heat?) => placed({}, [{ kind: 'labels', labels: [{ cell, text: '2.5', heat }] }]);
  const aside = placed({ figures: [guard] }, []);
  expect([labelled('A1', 0.5), labelled('A1')]).toEqual([aside, aside]);
  expect(labelled('B1', 0.5)).not.toBe(aside);
});
