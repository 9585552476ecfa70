import { InputError } from '../../src/index.ts';
import { luckOf } from './luck.ts';
import type { Target } from './targets.ts';

/** What a stray `__proto__` or `constructor` could reach from plain data. */
const SHARED = [Object.prototype, Array.prototype, Object, Object.prototype.toString, Object.prototype.valueOf];
const countShared = () => SHARED.reduce((sum, shared) => sum + Object.keys(shared).length, 0);

export const inputOf = (target: Target, seed: number, index: number) => target.make(luckOf(seed, index));

/** Gives one input to its parser. Anything but a result or an `InputError` with a message is thrown. */
export function attempt(target: Target, seed: number, index: number): 'taken' | 'refused' {
  const input = inputOf(target, seed, index);
  let outcome: 'taken' | 'refused' = 'taken';
  try {
    target.run(input);
  } catch (error) {
    if (!(error instanceof InputError) || error.message === '') throw error;
    outcome = 'refused';
  }
  if (countShared() === 0) return outcome;
  for (const shared of SHARED) for (const key of Object.keys(shared)) delete shared[key];
  throw new Error('A built-in object was changed.');
}
