import { InputError } from '../../../input/error.ts';
import { type Amount, amountSchema, checkAmount, evaluate, usesLetter } from '../../../scenario/formula.ts';
import type { When } from '../../../scenario/triggers/schema.ts';
import { PARTY_SIZES } from '../lists.ts';
import { readAmount } from '../secretariat/formula.ts';

/** One of Secretariat's formulas as a trigger's. `meanings` has its letters besides C and L. Nothing, if it has others. */
export function formulaOf(text: string | undefined, meanings: Record<string, string> = {}): Amount | undefined {
  // The reader is for cards, which have no FULL, so M stands in for it.
  const letters = Object.entries({ C: 'C', L: 'L', ...meanings }).map(
    ([letter, meaning]) => [letter, meaning.replace('FULL', 'M')] as const,
  );
  const amount = text === undefined ? undefined : readAmount(text, new Map(letters));
  if (typeof amount !== 'string') return amount;
  return usesLetter(amount, 'X') ? undefined : amount.replace(/\bM\b/g, 'FULL');
}

/** In an effect on a figure, Secretariat's H is its most health and HP what it has left. */
export const HEALTH_LETTERS = { H: 'FULL', HP: 'H', R: 'R' };

/** Its value for two, three and four heroes, if nothing else bears on it. */
export function bySize(amount: Amount): number[] | undefined {
  if (typeof amount === 'string' && /\b(?:[LRNH]|FULL)\b/.test(amount)) return undefined;
  return PARTY_SIZES.map((size) => evaluate(amount, () => size));
}

/** The rounds in which a rule holds, both as a timing where there is one, and as a test. Neither has keys if it is all. */
export interface Rounds {
  readonly timing: Pick<When, 'rounds' | 'from' | 'every' | 'until' | 'test'>;
  readonly test: Pick<When, 'test'>;
}

const ROUNDS = Array.from({ length: 120 }, (_, at) => at + 1);
const MOST_LISTED = 8;

function timingOf(rounds: readonly number[]): Rounds['timing'] | undefined {
  const [first, second] = rounds;
  if (first === undefined) return undefined;
  const [last, every] = [rounds.at(-1)!, (second ?? first + 1) - first];
  const ends = last <= ROUNDS.length / 2;
  if (ends && rounds.length <= MOST_LISTED) return { rounds: [...rounds] };
  const isEven = rounds.every((round, at) => round === first + at * every) && (ends || last + every > ROUNDS.length);
  if (!isEven) return undefined;
  return { ...(every > 1 && { every }), ...(first !== every && { from: first }), ...(ends && { until: last }) };
}

/** A rule's `round`, which is an expression in R and C. It is parsed and never run. Nothing, if it cannot be read. */
export function roundsOf(expression: string): Rounds | undefined {
  const test = expression
    .replace(/true|always/g, '1')
    .replace(/false/g, '0')
    .replace(/([=!]=)=/g, '$1')
    .trim();
  if (!amountSchema.safeParse(test).success) return undefined;
  try {
    checkAmount(test, ['R', 'C', 'L'], []);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  if (/[CL]/i.test(test)) return { timing: { test }, test: { test } };
  const rounds = ROUNDS.filter((round) => evaluate(test, () => round) !== 0);
  if (rounds.length === ROUNDS.length) return { timing: {}, test: {} };
  return { timing: timingOf(rounds) ?? { test }, test: { test } };
}
