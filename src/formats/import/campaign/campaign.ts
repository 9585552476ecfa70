import * as z from 'zod';
import type { Edition } from '../../../games/haven/schema/edition.ts';
import { gameTitle } from '../../../games/registry.ts';
import { LONGEST_NAME } from '../../../grid/figures.ts';
import { refuse } from '../../../input/error.ts';
import { groupBy } from '../../../input/lists.ts';
import { isRecord } from '../../../input/tidy.ts';
import { validate } from '../../../input/validate.ts';
import { plain } from '../imported.ts';
import { gameOf } from '../secretariat/editions.ts';
import { Labels } from '../secretariat/labels.ts';
import { wordSchema, wordsSchema } from './source.ts';

const MOST_ENTRIES = 2000;

/** Which scenario is meant. `box` is its own edition, as one file may hold several. */
export interface ScenarioKey {
  readonly box: string;
  /** None for a main scenario. */
  readonly group?: string | undefined;
  readonly index: string;
}

export interface Listing extends ScenarioKey {
  readonly name: string;
  /** It is open from the start of the campaign. */
  readonly initial: boolean;
  /** The scenarios that it, or one of its sections, may lead to. */
  readonly unlocks: readonly string[];
  /** It is the solo scenario of a locked class, or the like. */
  readonly spoiler: boolean;
}

/** An edition of Secretariat, ready for `joinScenario`. */
export interface Campaign {
  readonly box: string;
  readonly title: string;
  readonly game: Edition;
  /** The editions that it says it borrows from. */
  readonly bases: readonly string[];
  readonly scenarios: readonly Listing[];
  /** By `keyOf`: each scenario and then its sections, as they are in the file. */
  readonly sources: ReadonlyMap<string, readonly unknown[]>;
  /** Of it and its bases, the bases first. */
  readonly monsters: readonly Known[];
  readonly decks: readonly Known[];
  readonly labels: Labels;
}

const word = wordSchema.optional().catch(undefined);
const flag = z.boolean().catch(false);
const entries = z.array(z.unknown()).max(MOST_ENTRIES).default([]);

const fileSchema = z.object({
  edition: wordSchema,
  extensions: wordsSchema,
  extends: wordsSchema,
  scenarios: entries,
  sections: entries,
  monsters: entries,
  decks: entries,
  label: z.unknown().optional(),
  labelSpoiler: z.unknown().optional(),
});
type File = z.output<typeof fileSchema>;

const headSchema = z.object({
  index: wordSchema,
  name: z.string().catch(''),
  edition: word,
  group: word,
  parent: word,
  initial: flag,
  spoiler: flag,
  unlocks: wordsSchema,
  links: wordsSchema,
  forcedLinks: wordsSchema,
});

const rowSchema = z.object({ movement: word }).catch({ movement: undefined });
const knownSchema = z.object({
  name: z.string().min(1).max(LONGEST_NAME),
  boss: flag,
  standeeShare: word,
  deck: word,
  edition: word,
  baseStat: rowSchema.optional(),
  stats: z.array(rowSchema).catch([]),
  abilities: z.array(z.object({ cardId: word, name: z.string().optional().catch(undefined) })).catch([]),
});

/** A monster or a deck, as far as scenarios need it. */
export interface Known {
  readonly source: z.output<typeof knownSchema>;
  readonly edition: string;
}

export function keyOf({ box, group, index }: ScenarioKey): string {
  return JSON.stringify([box, group ?? '', index]);
}

/** Whether parsed JSON is a built edition file with scenarios. */
export function isCampaign(data: unknown): boolean {
  return (
    isRecord(data) && typeof data.edition === 'string' && Array.isArray(data.scenarios) && data.scenarios.length > 0
  );
}

function knownIn(files: readonly File[], key: 'monsters' | 'decks'): Known[] {
  return files.flatMap((file) =>
    file[key].flatMap((item) => {
      const source = isRecord(item) && !item.character ? knownSchema.safeParse(item).data : undefined;
      return source ? { source, edition: source.edition ?? file.edition } : [];
    }),
  );
}

/** Reads a built edition file, with those that it borrows monsters from. It only lists the scenarios, so it is quick. */
export function readCampaign(edition: unknown, bases: readonly unknown[] = []): Campaign {
  if (!isCampaign(edition))
    refuse([], "This is not one of Secretariat's edition files with scenarios, such as gh.json.");
  const files = [...bases, edition].map((data) => validate(fileSchema, data));
  const own = files.at(-1)!;
  const trees = files.toReversed().flatMap(({ labelSpoiler, label }) => [labelSpoiler, label].filter(isRecord));
  const labels = new Labels(trees.map((tree) => tree.en ?? tree));
  const heads = (items: readonly unknown[]) =>
    items.flatMap((data) => {
      const head = headSchema.safeParse(data).data;
      return head && !head.group?.startsWith('random') ? { ...head, box: head.edition ?? own.edition, data } : [];
    });
  const sections = groupBy(heads(own.sections), (head) => keyOf({ ...head, index: head.parent ?? '' }));
  const sources = new Map<string, unknown[]>();
  const scenarios = heads(own.scenarios).flatMap((head): Listing[] => {
    const { box, group, index, initial, spoiler } = head;
    if (sources.has(keyOf(head))) return [];
    const parts = [head, ...(sections.get(keyOf(head)) ?? [])];
    sources.set(
      keyOf(head),
      parts.map(({ data }) => data),
    );
    const unlocks = new Set(parts.flatMap((part) => [...part.forcedLinks, ...part.links, ...part.unlocks]));
    const name = plain(labels.text(head.name), LONGEST_NAME) || `Scenario ${index}`;
    return [{ box, ...(group && { group }), index, name, initial, spoiler, unlocks: [...unlocks].slice(0, 50) }];
  });
  const game = gameOf(own);
  return {
    box: own.edition,
    title: plain(labels.find('edition', own.edition) ?? `${gameTitle(game)} (${own.edition})`, LONGEST_NAME),
    game,
    bases: [...own.extends, ...own.extensions],
    scenarios,
    sources,
    monsters: knownIn(files, 'monsters'),
    decks: knownIn(files, 'decks'),
    labels,
  };
}
