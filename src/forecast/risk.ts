import type { Strand } from './branch.ts';
import type { Ledger } from './ledger.ts';
import type { Story } from './story.ts';

/** What the coming phase holds for one figure. Chances run from 0 to 1. */
export interface Risk {
  /** The chance of being attacked at least once. */
  readonly attacked: number;
  /** The expected number of attacks, and the expected damage. */
  readonly attacks: number;
  readonly damage: number;
  /** The most damage in any case that was listed or sampled. */
  readonly worst: number;
  readonly falls: number;
}

/** How far a sampled figure may be from the true one, 19 times in 20. */
export type Margin = Pick<Risk, 'attacked' | 'damage' | 'falls'>;

/** Drops the floating-point error that sums of many small odds gather. */
export function rounded(value: number): number {
  return Math.round(value * 1e9) / 1e9 + 0;
}

/** How likely each story and each ledger is at the end of the phase. */
interface Odds {
  readonly stories: ReadonlyMap<Story, number>;
  readonly ledgers: ReadonlyMap<Ledger, number>;
}

export function oddsOf(strands: readonly Strand[]): Odds {
  const stories = new Map<Story, number>();
  const ledgers = new Map<Ledger, number>();
  for (const { weight, story, ledger } of strands) {
    stories.set(story, (stories.get(story) ?? 0) + weight);
    ledgers.set(ledger, (ledgers.get(ledger) ?? 0) + weight);
  }
  return { stories, ledgers };
}

export function chanceOf({ stories }: Odds, holds: (story: Story) => number | boolean): number {
  let chance = 0;
  for (const [story, weight] of stories) chance += Number(holds(story)) * weight;
  return rounded(chance);
}

/** The risk to the figure at that place in the party, and the variance of its damage. */
export function riskOf(odds: Odds, place: number): { risk: Risk; variance: number } {
  let [damage, squares, worst] = [0, 0, 0];
  for (const [{ variants }, share] of odds.ledgers) {
    for (const { weight, totals } of variants) {
      const suffered = totals[place]!;
      damage += share * weight * suffered;
      squares += share * weight * suffered * suffered;
      worst = Math.max(worst, suffered);
    }
  }
  const attacksIn = ({ attacks }: Story): number => attacks.filter(({ target }) => target === place).length;
  const risk = {
    attacked: chanceOf(odds, (story) => attacksIn(story) > 0),
    attacks: chanceOf(odds, attacksIn),
    damage: rounded(damage),
    worst,
    falls: chanceOf(odds, ({ fallen }) => fallen.includes(place)),
  };
  return { risk, variance: Math.max(0, squares - damage ** 2) };
}

const Z_95 = 1.96;

export function marginOf(risk: Risk, variance: number, samples: number): Margin {
  // Agresti and Coull's interval, which gives a margin even to a chance that no sample showed.
  const ofChance = (chance: number): number => {
    const centre = (chance * samples + 2) / (samples + 4);
    return rounded(Z_95 * Math.sqrt((centre * (1 - centre)) / (samples + 4)));
  };
  return {
    attacked: ofChance(risk.attacked),
    // A case that no sample showed would differ by a point of damage at the least.
    damage: Math.max(ofChance(0), rounded(Z_95 * Math.sqrt(variance / samples))),
    falls: ofChance(risk.falls),
  };
}
