import { distance } from 'fastest-levenshtein';
import { InputError } from '../../../input/error.ts';
import { peekText } from '../../../input/validate.ts';
import { boardPlan, isBoardMap } from '../board/index.ts';
import { datahavenPlan, isDatahaven } from '../datahaven/index.ts';
import { fhttsIds, fhttsPlan, isFhtts } from '../fhtts/index.ts';
import { type Note, plain } from '../imported.ts';
import { bestPlan } from '../plan/best.ts';
import type { Plan } from '../plan/plan.ts';
import { gameOf } from '../secretariat/editions.ts';
import type { Campaign, Listing } from './campaign.ts';
import type { Kind } from './names.ts';
import { likeness } from './standees.ts';

// Which of the map files is a scenario's. Campaigns repeat each other's numbers and names, so its monsters must agree too.

export function isMap(data: unknown): boolean {
  return isBoardMap(data) || isDatahaven(data) || isFhtts(data);
}

/** The share of a map's types that the scenario has, and of the scenario's that the map has, together: 0 to 1. */
function agreement(plan: Plan, kinds: readonly Kind[]): number {
  const types = new Set([
    ...[plan, ...plan.later].flatMap(({ monsters }) => monsters.map(({ type }) => type)),
    ...plan.types,
  ]);
  const isAlike = (type: string, kind: Kind): boolean => likeness({ type, at: '' }, kind) > 0;
  const known = [...types].filter((type) => kinds.some((kind) => isAlike(type, kind)));
  const shown = kinds.filter((kind) => [...types].some((type) => isAlike(type, kind)));
  return (known.length + shown.length) / (types.size + kinds.length || 1);
}

function lettersOf(name = ''): string {
  return name
    .slice(0, 100)
    .toLowerCase()
    .replace(/[^a-z]|\bthe\b/g, '');
}

function numberOf(id = ''): number {
  return Number(/\d+/.exec(id.slice(0, 100))?.[0]);
}

/** How far its monsters must agree for a map of one scenario to be taken for this one's; over 1 if it cannot be. */
function agreementNeeded(data: unknown, { name, index, group }: Listing): number {
  const [own, other] = [lettersOf(name), lettersOf(peekText(data, 'title') ?? peekText(data, 'name'))];
  const isNamed =
    own !== '' && (distance(own, other) <= own.length / 5 || (group !== undefined && other.endsWith(own)));
  const isNumbered = group === undefined && numberOf(peekText(data, 'id')) === numberOf(index);
  if (isNamed) return isNumbered ? 0.3 : 0.6;
  return isNumbered ? 0.9 : 2;
}

const MOST_TRIED = 40;
const LAST_OF_FROSTHAVEN = 137;

/** fhtts numbers the solo scenarios on from the last main one, and has one map for some that Secretariat has as A and B. */
function fhttsTries(
  data: unknown,
  { scenarios }: Campaign,
  { box, index, group }: Listing,
): [id: string, needed: number][] {
  const ids = fhttsIds(data);
  if (group === undefined)
    return ids.includes(index)
      ? [[index, 0]]
      : ids.filter((id) => id === String(numberOf(index))).map((id) => [id, 0.7]);
  const byNumber = (one: string, other: string): number => numberOf(one) - numberOf(other);
  const further = ids.filter((id) => numberOf(id) > LAST_OF_FROSTHAVEN).sort(byNumber);
  const solos = scenarios
    .flatMap((each) => (each.box === box && each.group === group ? each.index : []))
    .sort(byNumber);
  // Two of them have the same monsters, so only their order tells them apart.
  return group === 'solo' && further.length === solos.length ? [[further[solos.indexOf(index)]!, 0]] : [];
}

/** The best map among the files, usable or not. One that cannot be read is passed over, with a warning. */
export function planFor(
  campaign: Campaign,
  listing: Listing,
  kinds: readonly Kind[],
  maps: readonly unknown[],
  notes: Note[],
): Plan | undefined {
  const best = (tries: readonly (readonly [() => Plan, number])[]): Plan | undefined => {
    const plans = tries.flatMap(([read, needed]) => {
      try {
        const plan = read();
        const share = agreement(plan, kinds);
        return share >= needed || (kinds.length === 0 && needed < 0.5) ? { plan, margin: share - needed } : [];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (needed < 0.5)
          notes.push({ level: 'warning', text: plain(`A map of it could not be read: ${error.message}`, 300) });
        return [];
      }
    });
    return plans.sort((one, other) => other.margin - one.margin)[0]?.plan;
  };
  if (listing.box === 'fh') {
    const file = maps.find(isFhtts);
    return file
      ? best(fhttsTries(file, campaign, listing).map(([id, needed]) => [() => fhttsPlan(file, id), needed]))
      : undefined;
  }
  if (gameOf({ edition: listing.box }) !== 'gloomhaven') return undefined;
  const among = (isOne: (data: unknown) => boolean, read: (data: unknown) => Plan): Plan | undefined =>
    best(
      maps
        .filter(isOne)
        .map((data) => [() => read(data), agreementNeeded(data, listing)] as const)
        .filter(([, needed]) => needed <= 1)
        .slice(0, MOST_TRIED),
    );
  return bestPlan(among(isDatahaven, datahavenPlan), among(isBoardMap, boardPlan));
}
