import type { Element, Rank } from '../schema/ability.ts';

export type HavenEvent =
  | { type: 'card'; monster: string; initiative: number; name?: string }
  | {
      type: 'modifier';
      figure: string;
      base: number;
      drawn: readonly string[];
      used: string;
      value: number;
      edge?: string;
    }
  /** An attack whose modifier and damage the table works out itself. */
  | { type: 'blow'; figure: string; target: string; words: string }
  | { type: 'unhurt'; figure: string; why: 'cancelled' | 'no-damage' }
  | { type: 'shielded'; figure: string; amount: number }
  /** What the shield would have stopped, but for Pierce. */
  | { type: 'pierced'; figure: string; amount: number }
  | { type: 'guard'; figure: string; bonus: 'Shield' | 'Retaliate'; amount: number }
  | { type: 'element'; element: Element; strength: string; consumedBy?: string }
  | { type: 'forced'; figure: string; way: 'push' | 'pull'; by: string }
  | { type: 'absent'; monster: string; lacking: 'standee' | 'hex' }
  | { type: 'loot'; figure: string; coins: number }
  | { type: 'shuffle'; deck: string }
  | { type: 'rank'; figure: string; rank: Rank }
  | { type: 'idle'; figure: string; why: 'stun' | 'immobilize' | 'disarm' | 'no-target' | 'no-room' | 'long-rest' }
  | { type: 'by-hand'; figure: string; words: string };
