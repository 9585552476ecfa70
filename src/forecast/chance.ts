import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { seedDice } from '../play/dice.ts';
import type { Answer, NumbersPrompt, Prompt } from '../play/prompt.ts';
import type { Case } from './rules.ts';

/** Gives a number from 0 up to 1. */
export type Random = () => number;

const SEED = seedDice(1);

/** The forecast's own dice. The seed is fixed, so every cell is sampled with the same numbers. */
export function newRandom(): Random {
  const generator = xoroshiro128plusFromState(SEED);
  return () => uniformFloat32(generator);
}

const STRATA = 8;

/** Numbers that are each as random as those given, but of which every eight fall one in each eighth of the range. */
export function evenly(random: Random): Random {
  let left: number[] = [];
  return () => {
    if (left.length === 0) left = Array.from({ length: STRATA }, (_, at) => at);
    return (left.splice(Math.floor(random() * left.length), 1)[0]! + random()) / STRATA;
  };
}

/** Rolls of more dice than this are never listed. */
const MOST_LISTED_DICE = 8;
const rolls = new Map<number, readonly Case[]>();

/** Every roll of so many dice. Two keep their order, as a spawn table needs; more are sorted. */
export function rollsOf(count: number): readonly Case[] | undefined {
  if (count > MOST_LISTED_DICE) return undefined;
  if (count === 0) return [{ answers: [[]], weight: 1 }];
  if (!rolls.has(count)) {
    const found = new Map<string, Case>();
    for (const { answers, weight } of rollsOf(count - 1)!) {
      for (let face = 1; face <= 6; face++) {
        const dice = [...(answers[0] as number[]), face];
        const key = String(count > 2 ? dice.sort() : dice);
        found.set(key, { answers: [dice], weight: (found.get(key)?.weight ?? 0) + weight / 6 });
      }
    }
    rolls.set(count, [...found.values()]);
  }
  return rolls.get(count);
}

function rollFor({ fields }: NumbersPrompt, random: Random): number[] {
  return fields.map(() => 1 + Math.floor(6 * random()));
}

/** One result of a draw, by the numbers of `spread`, or of a roll. */
export function pick(prompt: Prompt, spread: Random, random: Random): Answer {
  return 'choices' in prompt
    ? sample(casesOf(prompt, 1, random).cases, 1, spread)[0]!.answers[0]!
    : rollFor(prompt, random);
}

export function countCases(prompt: Prompt): number {
  if ('choices' in prompt) return prompt.choices.filter(({ weight }) => weight !== 0).length;
  return rollsOf(prompt.fields.length)?.length ?? Number.POSITIVE_INFINITY;
}

/** The cases of a draw or a roll. A roll too large to list gives `samples` of them. */
export function casesOf(prompt: Prompt, samples: number, random: Random): { cases: readonly Case[]; listed: boolean } {
  if ('choices' in prompt) {
    const total = prompt.choices.reduce((sum, { weight = 1 }) => sum + weight, 0);
    const cases = prompt.choices.map(({ id, weight = 1 }) => ({ answers: [id], weight: weight / total }));
    return { cases: cases.filter(({ weight }) => weight > 0), listed: true };
  }
  const listed = rollsOf(prompt.fields.length);
  if (listed) return { cases: listed, listed: true };
  const roll = (): Case => ({ answers: [rollFor(prompt, random)], weight: 1 / samples });
  return { cases: Array.from({ length: samples }, roll), listed: false };
}

/** Systematic sampling: picks at even steps through the odds, which has less error than independent picks. */
export function sample(cases: readonly Case[], samples: number, random: Random): Case[] {
  const picked: Case[] = [];
  let mark = random();
  let reached = 0;
  let left = samples;
  for (const [at, { answers, weight }] of cases.entries()) {
    reached += weight * samples;
    const hits = at === cases.length - 1 ? left : Math.min(left, Math.max(0, Math.ceil(reached - mark)));
    mark += hits;
    left -= hits;
    if (hits > 0) picked.push({ answers, weight: hits / samples });
  }
  return picked;
}
