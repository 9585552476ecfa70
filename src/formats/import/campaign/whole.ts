import { InputError, refuse } from '../../../input/error.ts';
import { peekText } from '../../../input/validate.ts';
import { list } from '../../../input/words.ts';
import { type Imported, inFile, type Note, plain } from '../imported.ts';
import { gameOf } from '../secretariat/editions.ts';
import type { File } from '../secretariat/gather.ts';
import { importBestiaries } from '../secretariat/index.ts';
import { type Campaign, type Joined, joinScenario, type Listing, readCampaign } from './index.ts';

/** A box's monsters and its main scenarios. */
export interface Whole {
  readonly title: string;
  readonly bestiary: Imported;
  /** In the order of the edition file. One that cannot be imported has why in place of its result. */
  readonly scenarios: readonly (Listing & { readonly joined?: Joined; readonly fault?: string })[];
  readonly notes: readonly Note[];
}

/** The publisher's editions, with each before those that build on it. */
const ORDER = ['gh', 'fh', 'gh2e', 'jotl', 'fc'];

function placeOf({ data }: File): number {
  const place = ORDER.indexOf(peekText(data, 'edition') ?? '');
  return place < 0 ? ORDER.length : place;
}

function gameIn({ data }: File): string {
  return gameOf({ edition: peekText(data, 'edition') ?? '' });
}

export function hasMainScenarios({ name, data }: File): boolean {
  return inFile(name, () => readCampaign(data)).scenarios.some(({ group }) => group === undefined);
}

/** A folder has no order. One with an expansion and its bases is for the expansion, and any other for its first base game. */
export function editionMeant(editions: readonly File[]): File | undefined {
  const sorted = editions.toSorted((one, other) => placeOf(one) - placeOf(other));
  return new Set(sorted.map(gameIn)).size === 1 ? sorted.at(-1) : sorted[0];
}

function basesOf(own: File, editions: readonly File[]): File[] {
  const bases = editions.filter(
    (other) =>
      other.data.edition !== own.data.edition && gameIn(other) === gameIn(own) && placeOf(other) <= placeOf(own),
  );
  const distinct = new Map(bases.map((file) => [file.data.edition, file]));
  return [...distinct.values()].sort((one, other) => placeOf(one) - placeOf(other));
}

function noteBases({ bases, game, title }: Campaign, given: readonly File[]): Note[] {
  const lacking = bases.filter(
    (edition) =>
      ORDER.includes(edition) && gameOf({ edition }) === game && !given.some(({ data }) => data.edition === edition),
  );
  const text = `${title} borrows monsters from ${list(lacking.map((edition) => `${edition}.json`))}. Add that, or their numbers are asked for in play.`;
  return lacking.length > 0 ? [{ level: 'warning', text }] : [];
}

function noteOthers(own: File, bases: readonly File[], editions: readonly File[]): Note[] {
  const used = [own, ...bases].map(({ data }) => data.edition);
  const others = new Set(editions.map(({ data }) => data.edition).filter((edition) => !used.includes(edition)));
  const text = `Other editions are not imported: ${plain(list([...others].map(String)), 200)}. For one of them, name its file first.`;
  return others.size > 0 ? [{ level: 'info', text }] : [];
}

/** `check` may refuse a result, which then costs only itself. */
export function importWhole(
  own: File,
  editions: readonly File[],
  maps: readonly unknown[],
  check: (imported: Imported) => void,
): Whole {
  const bases = basesOf(own, editions);
  const campaign = inFile(own.name, () =>
    readCampaign(
      own.data,
      bases.map(({ data }) => data),
    ),
  );
  const bestiaries = importBestiaries([...bases, own]);
  const bestiary =
    bestiaries.find(({ data }) => (data as { game: string }).game === campaign.game) ??
    refuse([], `${campaign.title} has no monsters.`);
  check(bestiary);
  const scenarios = campaign.scenarios
    .filter(({ group }) => group === undefined)
    .map((listing) => {
      try {
        const joined = joinScenario(campaign, listing, maps);
        check(joined);
        return { ...listing, joined };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { ...listing, fault: plain(error.message, 300) };
      }
    });
  return {
    title: campaign.title,
    bestiary,
    scenarios,
    notes: [...noteOthers(own, bases, editions), ...noteBases(campaign, bases)],
  };
}
