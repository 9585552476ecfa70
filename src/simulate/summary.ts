import { list, shortened } from '../input/words.ts';
import type { Setup } from '../play/rules.ts';
import type { Outcome } from '../play/state.ts';
import type { Count, Tally } from './tally.ts';

export const MOST_GAMES = 1_000_000;

export const CAVEAT =
  'Stand-in heroes play simply. Use these figures to compare one design with another: they do not predict real players.';

/** What came of many games with one setup. */
export interface Summary extends Readonly<Record<Outcome, number>> {
  readonly choices: NonNullable<Setup['choices']>;
  readonly games: number;
  readonly winRate: number;
  /** Wilson's 95% confidence interval for the win rate. */
  readonly interval: readonly [number, number];
  readonly rounds: {
    readonly mean: number;
    readonly median: number;
    readonly shortest: number;
    readonly longest: number;
    readonly games: readonly { readonly rounds: number; readonly games: number }[];
  };
  /** To the heroes, the most first. */
  readonly damage: readonly { readonly by: string; readonly perGame: number }[];
  /** Where heroes fell, the most first, each with the seed of a game in which one did. */
  readonly falls: readonly { readonly cell: string; readonly falls: number; readonly seed: number }[];
  /** Why games were lost, the commonest first, each with the seed of one such game. */
  readonly losses: readonly { readonly cause: string; readonly games: number; readonly seed: number }[];
  /** If any: the questions for numbers that only the players could answer, the commonest first. They got their defaults. */
  readonly guessed?: readonly string[];
  /** Games to replay. */
  readonly seeds: Partial<Record<Outcome | 'shortest' | 'longest', number>>;
}

const Z_95 = 1.96;

function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

function wilson(wins: number, games: number): [number, number] {
  const centre = (wins + Z_95 ** 2 / 2) / (games + Z_95 ** 2);
  const half = (Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4)) / (games + Z_95 ** 2);
  return [rounded(Math.max(0, centre - half)), rounded(Math.min(1, centre + half))];
}

function mostFirst(counts: Map<string, Count>): [string, Count][] {
  return [...counts].sort(([one, first], [other, second]) => second.total - first.total || (one < other ? -1 : 1));
}

/** The tally must have at least one game. */
export function summarise(tally: Tally, choices: Summary['choices']): Summary {
  const { games, outcomes } = tally;
  const total = (outcome: Outcome): number => outcomes.get(outcome)?.total ?? 0;
  const lengths = [...tally.rounds].sort(([one], [other]) => one - other);
  const [shortest, longest] = [lengths[0]!, lengths.at(-1)!];
  let passed = 0;
  const [median] = lengths.find(([, count]) => {
    passed += count.total;
    return 2 * passed >= games;
  })!;
  const firsts = (['won', 'lost', 'draw'] as const).flatMap((outcome) =>
    outcomes.has(outcome) ? [[outcome, outcomes.get(outcome)!.seed]] : [],
  );
  return {
    choices,
    games,
    won: total('won'),
    lost: total('lost'),
    draw: total('draw'),
    winRate: rounded(total('won') / games),
    interval: wilson(total('won'), games),
    rounds: {
      mean: rounded(lengths.reduce((sum, [rounds, count]) => sum + rounds * count.total, 0) / games),
      median,
      shortest: shortest[0],
      longest: longest[0],
      games: lengths.map(([rounds, count]) => ({ rounds, games: count.total })),
    },
    damage: mostFirst(tally.damage).map(([by, count]) => ({ by, perGame: rounded(count.total / games) })),
    falls: mostFirst(tally.falls).map(([cell, { total: falls, seed }]) => ({ cell, falls, seed })),
    losses: mostFirst(tally.losses).map(([cause, count]) => ({ cause, games: count.total, seed: count.seed })),
    ...(tally.guessed.size > 0 && { guessed: mostFirst(tally.guessed).map(([question]) => question) }),
    seeds: { ...Object.fromEntries(firsts), shortest: shortest[1].seed, longest: longest[1].seed },
  };
}

const MOST_GUESSES_NAMED = 3;

/** A warning, if the games were played on numbers that nobody gave. */
export function wordGuessed(results: readonly Summary[]): string | undefined {
  const questions = [...new Set(results.flatMap(({ guessed = [] }) => guessed))];
  if (questions.length === 0) return undefined;
  const named = list(
    shortened(
      questions.map((question) => `"${question}"`),
      MOST_GUESSES_NAMED,
    ),
    'or',
  );
  return `These figures rest on made-up numbers, as nobody was there to answer ${named}${questions.length > MOST_GUESSES_NAMED ? '.' : ''}`;
}

/** "level 2, party 3". */
export function wordChoices({ choices }: Pick<Summary, 'choices'>): string {
  return (
    Object.entries(choices)
      .map(([id, value]) => `${id} ${value}`)
      .join(', ') || 'as written'
  );
}
