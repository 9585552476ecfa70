import { describe, expect, test } from 'vitest';
import { matches } from '../../../src/formats/import/campaign/pattern.ts';

describe("a stranger's pattern", () => {
  const names = ['tree', 'militia', 'coral', 'deep-kelp', 'kelp', 'imp-2', ''];
  test.each([
    '.+',
    'Tree|Militia',
    '(?!.*coral|kelp).*',
    '^(imp|tree)(-\\d)?$',
    '[a-k]+l.',
    '(?:de*p-)*kelp',
    '(?=t).*e',
  ])('%s picks what it would in JavaScript', (pattern) =>
    expect(names.map((name) => matches(pattern, name))).toEqual(
      names.map((name) => new RegExp(`^(?:${pattern})$`, 'i').test(name)),
    ),
  );

  test('cannot make it backtrack for ever, and is not guessed at', () => {
    expect(matches('((a*)*)*(a|aa)+b', 'a'.repeat(60))).toBeUndefined();
    expect(['(a', 'a{2}', '(a)\\1', '[z-a]'].map((pattern) => matches(pattern, 'aa'))).toEqual(
      Array(4).fill(undefined),
    );
  });
});
