import { list, shortened } from '../../input/words.ts';
import type { When } from '../../scenario/triggers/schema.ts';

export const PARTY_SIZES = [2, 3, 4] as const;

/** A test that holds for those party sizes. A lone hero counts as two, and five as four. */
export function testOfSizes(sizes: readonly number[]): Pick<When, 'test'> {
  const tests = sizes.map((size) => (size === 2 ? 'C < 3' : size === 3 ? 'C == 3' : 'C > 3'));
  const short = { '2,3': 'C < 4', '3,4': 'C > 2' }[sizes.join()];
  return sizes.length === PARTY_SIZES.length ? {} : { test: short ?? tests.join(' || ') };
}

const MOST_NAMED = 10;

/** The first few names, and how many more there are. */
export function someOf(names: Iterable<string>): string {
  return list(shortened([...new Set(names)], MOST_NAMED));
}

/** Gives a name as it is the first time, and then with (2), (3) and so on. */
export function numbering(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    const use = uses.set(name, (uses.get(name) ?? 0) + 1).get(name)!;
    return use > 1 ? `${name} (${use})` : name;
  };
}
