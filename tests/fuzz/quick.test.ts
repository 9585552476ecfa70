import { expect, test } from 'vitest';
import { attempt } from './harness.ts';
import { allTargets } from './targets.ts';

const SEED = 1;

for (const target of allTargets()) {
  test(`changed ${target.name} are taken or refused as bad input`, () => {
    const outcomes = Array.from({ length: 40 + target.inputs / 500 }, (_, index) => attempt(target, SEED, index));
    expect(new Set(outcomes)).toEqual(new Set(['taken', 'refused']));
  });
}
