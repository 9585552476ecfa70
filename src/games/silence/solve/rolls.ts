import { groupBy } from '../../../input/lists.ts';
import { list } from '../../../input/words.ts';

/** One die after another, each with the faces that will do. */
export type Rolls = readonly (readonly number[])[];

/** No more than this many runs of dice are kept for one option. */
export const MOST_ROLLS = 32;
const MOST_TOLD = 3;
const FACES = [1, 2, 3, 4, 5, 6];

/** The faces that pick one of so many ways. They share the die equally, the first way taking the lowest. */
export function facesFor(index: number, ways: number): number[] {
  return FACES.filter((face) => Math.floor(((face - 1) * ways) / FACES.length) === index);
}

/** The same runs of dice, in as few as will say them. A last die that decides nothing is left out. */
export function fewestRolls(runs: readonly Rolls[]): Rolls[] {
  if (runs.length < 2) return [...runs];
  if (runs.some((run) => run.length === 0)) return [[]];
  // Groups the faces that start the same runs, and then joins the groups that have the same dice to follow.
  const byRuns = groupBy(FACES, (face) => runs.map(([first]) => Number(first!.includes(face))).join(''));
  const byRest = new Map<string, { faces: number[]; rest: Rolls[] }>();
  for (const faces of byRuns.values()) {
    const rest = fewestRolls(runs.filter(([first]) => first!.includes(faces[0]!)).map((run) => run.slice(1)));
    const key = JSON.stringify(rest);
    byRest.set(key, { faces: [...(byRest.get(key)?.faces ?? []), ...faces].sort(), rest });
  }
  if (byRest.size === 1 && byRest.has('[[]]')) return [[]];
  return [...byRest.values()].flatMap(({ faces, rest }) => rest.map((run) => [faces, ...run]));
}

/** "1 or 2", "4 to 6". */
export function wordFaces(faces: readonly number[]): string {
  if (faces.length === FACES.length) return 'anything';
  const isRange = faces.length > 2 && faces.at(-1)! - faces[0]! === faces.length - 1;
  return isRange ? `${faces[0]} to ${faces.at(-1)}` : list(faces.map(String), 'or');
}

/** "if the die shows 1 to 3 and then 5 or 6". */
export function wordRolls(runs: readonly Rolls[]): string {
  const told = runs.slice(0, MOST_TOLD).map((run) => run.map(wordFaces).join(' and then '));
  return `if the die shows ${told.join('; or ')}${runs.length > MOST_TOLD ? '; and on some other rolls' : ''}`;
}

/** Who settles a tie. Where the chances of its options come to more than 1, some roll leaves the players a choice. */
export function wordChooser(options: readonly { readonly rolls?: readonly Rolls[] }[]): string {
  if (options.every(({ rolls }) => !rolls)) return 'the players choose';
  const chanceOf = (run: Rolls): number => run.reduce((chance, faces) => (chance * faces.length) / FACES.length, 1);
  const total = options.flatMap(({ rolls = [[]] }) => rolls).reduce((sum, run) => sum + chanceOf(run), 0);
  return total > 1 + 1e-9 ? 'a die and the players choose' : 'a die chooses';
}
