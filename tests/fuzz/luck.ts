import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The random choices for one input. They depend on its seed and number alone, so any input can be made again. */
export function luckOf(seed: number, index: number) {
  const stir = (by: number) => Math.imul(index + 1, by) ^ (Math.imul(seed + index, by) >>> 15);
  const generator = xoroshiro128plusFromState([0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f].map(stir));
  for (let warm = 0; warm < 4; warm++) generator.next();
  const below = (count: number) => uniformInt(generator, 0, Math.max(0, count - 1));
  return {
    below,
    oneIn: (count: number) => below(count) === 0,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)],
  };
}

export type Luck = ReturnType<typeof luckOf>;
