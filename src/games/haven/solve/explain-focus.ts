import type { Stage } from '../../../decide/narrow.ts';
import type { Figure } from '../field.ts';
import { NO_WAY, negativesOf } from './cost.ts';
import type { Run } from './run.ts';
import { hexes, isOrAre, measure, nameOf, names, some } from './wording.ts';

const MOST_RIVALS = 3;

/** Why a run found no focus. */
export function explainNoFocus({ search, stunned }: Run): string {
  const who = nameOf(search.actor);
  if (stunned) return `${who} is stunned, so it has no focus and does nothing.`;
  const cause =
    search.aim.enemies.length === 0
      ? 'has no enemy to go for'
      : 'has no way to a hex from which it could attack an enemy';
  return `${who} ${cause}, so it has no focus, and neither moves nor attacks.${explainUnseen(search)}`;
}

/** Players expect a hex in range to be in sight, above all in a corridor, where every corner lies on a wall. */
function explainUnseen({ field, aim, paths }: Run['search']): string {
  const { ends } = paths;
  const unseen = aim.enemies.filter((enemy) => ends.some((cell) => aim.reaches(cell, enemy)));
  const rule =
    field.rules.sight === 'corners' ? ': sight runs between corners, and a corner on a wall is unusable' : '';
  return unseen.length === 0 ? '' : ` It can get in range of ${names(unseen, 'or')}, but not in sight${rule}.`;
}

export function explainFocus(run: Run): string[] {
  const { search, pursuits, stunned, focusKept, focusRecord } = run;
  const foci = pursuits.map(({ focus }) => focus);
  if (stunned) return [explainNoFocus(run)];
  if (focusKept) return [`${names(foci)} is still the focus.`];
  const hidden = search.field.figures.filter(
    (one) => one.side !== search.actor.side && !search.aim.enemies.includes(one),
  );
  const opening = [
    ...explainConditions(run),
    ...(hidden.length > 0 ? [`${names(hidden)} ${isOrAre(hidden)} invisible.`] : []),
  ];
  if (foci.length === 0) return [...opening, explainNoFocus(run)];

  const [first, ...tieBreaks] = focusRecord!;
  const cutOff = first!.dropped.filter(({ value }) => value === NO_WAY).map(({ candidate }) => candidate);
  if (cutOff.length > 0) opening.push(`It has no way to attack ${names(cutOff, 'or')}.`);
  const clauses = [wordPaths(first!), ...tieBreaks.flatMap((stage) => wordTieBreak(stage, search.farthest))];
  if (foci.length === 1) {
    const last = clauses.pop()!;
    return [...opening, ...clauses.map((clause) => `${clause}.`), `${last}, so ${nameOf(foci[0]!)} is the focus.`];
  }
  const unknown = foci.filter(({ initiative }) => initiative === undefined);
  const ending =
    unknown.length > 0
      ? `Initiative would decide: give it for ${names(unknown)}. Until then, ${names(foci, 'or')} may be the focus.`
      : `Nothing else separates ${names(foci)}, so the players choose the focus.`;
  return [...opening, ...clauses.map((clause) => `${clause}.`), ending];
}

function explainConditions({ search: { actor, move }, card }: Run): string[] {
  const who = nameOf(actor);
  const sentences: string[] = [];
  if (move < card.move) sentences.push(`${who} is immobilized.`);
  if (!card.attack) sentences.push(`With no attack on its card, ${who} moves as if to attack in melee.`);
  else if (actor.conditions.includes('disarm'))
    sentences.push(`${who} is disarmed, so it moves as if to attack in melee.`);
  else if (actor.conditions.includes('muddle') && card.attack.range > 0) {
    sentences.push(`${who} is muddled, so it has disadvantage wherever it stands.`);
  }
  return sentences;
}

function wordPaths({ rule, best, kept, dropped }: Stage<Figure>): string {
  const all = kept.length === 1 ? '' : kept.length === 2 ? 'both ' : 'all ';
  const here = measure(rule, best).value === 0;
  const lead = here
    ? `${names(kept)} can ${all}be attacked without moving`
    : `${names(kept)} ${isOrAre(kept)} ${all}${measure(rule, best).text.replace(/moves?/, '$& away')}`;
  const rivals = dropped
    .filter(({ value }) => value !== NO_WAY)
    .sort((one, other) => one.value - other.value)
    .slice(0, MOST_RIVALS);
  if (rivals.length === 0) return lead;
  const against = some(rivals.map(({ candidate, value }) => `${measure(rule, value).text} for ${nameOf(candidate)}`));
  const avoids = rivals.some(({ value }) => negativesOf(value) > negativesOf(best));
  const note =
    rule === 'farthest' ? ' (this card goes for the farthest)' : avoids ? ' (fewer traps and hazards come first)' : '';
  return `${lead}, against ${against}${note}`;
}

function wordTieBreak({ rule, best, kept, dropped }: Stage<Figure>, farthest: boolean): string[] {
  if (dropped.length === 0) {
    if (rule === 'proximity') return [`They are equally near, ${hexes(best)}`];
    return rule === 'initiative' ? [`They share initiative ${best}`] : [];
  }
  const rivals = dropped.map(({ candidate }) => candidate);
  const lost = dropped.map(({ value }) => value).sort((one, other) => one - other);
  const values = some([...new Set(lost.map((value) => (value === NO_WAY ? 'a wall between' : String(value))))]);
  const subject = `${names(kept)} ${isOrAre(kept)}`;
  switch (rule) {
    case 'proximity':
      return [`${subject} ${farthest ? 'farther' : 'nearer'}, ${hexes(best)} against ${values}`];
    case 'adjacent':
      return [`${subject} ${measure(rule, best).text}, unlike ${names(rivals)}`];
    case 'initiative':
      return [`${subject} earlier in initiative, ${best} against ${values}`];
    case 'second-card':
      return [`${subject} earlier by the second card, ${best} against ${values}`];
    case 'long-rest':
      return [`${names(rivals)} ${isOrAre(rivals)} on a long rest, which comes last`];
    default:
      return [`A summon comes just before its owner, ${names(rivals)}`];
  }
}
