import { addTo } from '../input/lists.ts';
import type { Answer, Prompt } from '../play/prompt.ts';
import { type Branch, groupsOf, lay, NONE, type Strand, strandFrom, weightOf } from './branch.ts';
import { casesOf, countCases, pick, sample } from './chance.ts';
import type { Parting, Restart } from './parting.ts';
import type { Bearing, Case, Deal } from './rules.ts';

// How a branch splits at a draw or a roll and, where the cards drawn were put in deals, as they come to be played.

/** A branch that is one sample by now draws or rolls where it stands, which spares running its task again. */
export function pickAlone({ budget }: Parting, branch: Branch, prompt: Prompt): Answer | undefined {
  const { strands, monsterActed } = branch;
  if (!monsterActed || strands.length > 1 || budget.picksFor(strands[0]!.weight) > 1) return undefined;
  const cases = countCases(prompt);
  if (cases === 1 || budget.fitsRuns(cases - 1)) return undefined;
  budget.sample('runs');
  branch.mayMeet ||= prompt.kind === 'dice';
  return pick(prompt, budget.streamFor(prompt.text), budget.random);
}

export function splitAt(phase: Parting, branch: Branch, prompt: Prompt): Branch[] | Restart {
  const { budget } = phase;
  const { cases, listed } = casesOf(prompt, budget.picksFor(weightOf(branch.strands)), budget.random);
  if (!listed) budget.sample('runs');
  return splitByCases(phase, branch, cases, prompt, listed);
}

/** With no prompt, the cases are of a roll. Those that are not `listed` are samples already. */
export function splitByCases(
  phase: Parting,
  branch: Branch,
  cases: readonly Case[],
  prompt?: Prompt,
  listed = true,
): Branch[] | Restart {
  const { budget } = phase;
  const fits = cases.length === 1 || budget.fitsRuns(branch.strands.length * (cases.length - 1));
  // The cases listed so far would use up the effort, and the rest would need as much again.
  if (!fits && !budget.samplesAll && !branch.monsterActed) return 'sampled';
  if (!fits) budget.sample('runs');
  const random = prompt ? budget.streamFor(prompt.text) : budget.random;
  const byAnswers = new Map<Case['answers'], Strand[]>();
  for (const strand of branch.strands) {
    for (const { answers, weight } of fits || !listed ? cases : sample(cases, budget.picksFor(strand.weight), random))
      addTo(byAnswers, answers, strandFrom(strand, weight));
  }
  branch.mayMeet ||= prompt?.kind !== 'draw';
  const children = deal(phase, branch, byAnswers) ?? phase.part(branch, [...byAnswers.values()]);
  const answers = [...byAnswers.keys()];
  for (const [at, { table }] of children.entries()) table.state.answers.push(...answers[at]!);
  return children;
}

/** Puts the cards of a draw in the strands' deals, if they can wait there. The table draws the first. */
function deal(phase: Parting, branch: Branch, byAnswers: ReadonlyMap<Case['answers'], Strand[]>): Branch[] | undefined {
  const { deals } = phase.footing.rules;
  const cards = deals ? [...byAnswers.keys()].map(([answer]) => deals.card(branch.table, answer!)) : [];
  if (cards[0] === undefined) return undefined;
  const drawing = [...byAnswers.values()];
  for (const [at, strands] of drawing.entries()) {
    for (const alike of groupsOf(strands, (strand) => strand.deal)) {
      const longer = [...alike[0]!.deal, cards[at]];
      for (const strand of alike) strand.deal = longer;
    }
  }
  branch.laid = [...branch.laid, cards[0]];
  return phase.part(branch, [drawing.flat()]);
}

const WHOLE_DEAL: Bearing = { of: (cards: Deal) => cards };

/** Parts the deals that the next task would play differently. If all play alike, it lays one out for that task. */
export function splitByDeal(phase: Parting, branch: Branch): Branch[] | undefined {
  const { table, strands } = branch;
  const deals = phase.footing.rules.deals!;
  const isAlone = strands.length === 1;
  // A lone sample meets no other, so it has no more use for a deal.
  const isForGood = (isAlone && phase.budget.samplesAll) || deals.changes(table);
  if (!isForGood && isAlone && strands[0]!.deal === branch.laid) return undefined;
  const bearing = isForGood ? WHOLE_DEAL : deals.bearing(table, branch.laid);
  if (!bearing) return undefined;
  const first = bearing.of(strands[0]!.deal);
  const bearingOf = (strand: Strand): unknown => bearing.of(strand.deal);
  if (strands.some((strand) => bearingOf(strand) !== first)) return phase.part(branch, groupsOf(strands, bearingOf));
  lay(branch, strands[0]!.deal, deals);
  if (isForGood) {
    branch.laid = NONE;
    for (const strand of strands) strand.deal = NONE;
  }
  return undefined;
}
