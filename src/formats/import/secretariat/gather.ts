import * as z from 'zod';
import { InputError, type Path, within } from '../../../input/error.ts';
import { isRecord } from '../../../input/tidy.ts';
import { checkNesting, peek, peekText, validate } from '../../../input/validate.ts';
import { quote } from '../../../input/words.ts';
import { inFile, plain } from '../imported.ts';
import { type Cast, castsOf } from './casts.ts';
import { cardSchema, deckSchema, MOST_CARDS, monsterSchema, type SourceDeck, type SourceMonster } from './source.ts';

/** A parsed file. */
export interface File {
  readonly name: string | undefined;
  readonly data: Record<string, unknown>;
}

/** A monster or a deck, with where it came from. */
export interface Entry<Source> {
  readonly source: Source;
  readonly edition: string;
}

export interface Gathered {
  readonly monsters: Entry<SourceMonster>[];
  readonly decks: Entry<SourceDeck>[];
  readonly characters: Entry<unknown>[];
  readonly labels: unknown[];
  readonly casts: Entry<Cast>[];
  /** How many of each thing were passed over. */
  readonly skipped: Record<'scenario' | 'character deck', number>;
  readonly warnings: Set<string>;
}

const listSchema = z.array(z.unknown()).max(2000).default([]);
const editionSchema = z.object({
  monsters: listSchema,
  decks: listSchema,
  characters: listSchema,
  scenarios: listSchema,
});

/** Which of Secretariat's data files this is, if any. */
export function partOf(data: Record<string, unknown>): 'edition' | 'monster' | 'deck' | 'labels' | undefined {
  const { name, stats, baseStat, abilities, monsters, decks, edition } = data;
  if ('game' in data || 'revision' in data) return undefined;
  if (Array.isArray(decks) || (typeof edition === 'string' && Array.isArray(monsters) && monsters.some(isRecord)))
    return 'edition';
  if (name !== undefined && Array.isArray(abilities)) return 'deck';
  // A character's file has stats too, and a hand of cards.
  if (name !== undefined && (Array.isArray(stats) || isRecord(baseStat)) && !('handSize' in data)) return 'monster';
  return ['custom', 'monster', 'en'].some((key) => isRecord(data[key])) ? 'labels' : undefined;
}

/** The monsters or decks of a file. One of an edition's that has a shape unknown to us is named and left out. */
function entriesOf<Source extends { edition?: string | undefined }>(
  file: File,
  items: readonly (readonly [unknown, Path])[],
  schema: z.ZodType<Source>,
  warnings: Set<string>,
): Entry<Source>[] {
  return items.flatMap(([item, path]) => {
    const read = <Value>(reading: () => Value): Value => inFile(file.name, () => within(path, reading));
    read(() => checkNesting(item));
    try {
      const source = read(() => validate(schema, item));
      return [
        {
          source,
          edition: source.edition || plain(typeof file.data.edition === 'string' ? file.data.edition : '', 40),
        },
      ];
    } catch (error) {
      if (!(error instanceof InputError) || path.length === 0) throw error;
      warnings.add(plain(`${quote(peek(item, 'name'))} is left out: ${error.message}`, 500));
      return [];
    }
  });
}

/** A card with a shape unknown to us keeps its place in the deck, as a step by hand. */
function mendCards(deck: unknown, warnings: Set<string>): unknown {
  if (!isRecord(deck) || !Array.isArray(deck.abilities) || deck.abilities.length > MOST_CARDS) return deck;
  checkNesting(deck);
  const abilities = deck.abilities.map((card: unknown, index) => {
    try {
      return validate(cardSchema, card);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warnings.add(
        plain(`Card ${index + 1} of ${quote(peek(deck, 'name'))} is left to the players: ${error.message}`, 500),
      );
      const kept = (['name', 'initiative', 'shuffle'] as const).map((key) => [
        key,
        cardSchema.shape[key].safeParse(peek(card, key)).data,
      ]);
      return {
        ...Object.fromEntries(kept),
        actions: [{ type: 'custom', value: 'See the card: it could not be read.' }],
      };
    }
  });
  return { ...deck, abilities };
}

function add(gathered: Gathered, file: File): void {
  const { name, data } = file;
  const part = partOf(data);
  const edition = inFile(name, () => validate(editionSchema, part === 'edition' ? data : {}));
  const itemsOf = (key: 'monsters' | 'decks'): (readonly [unknown, Path])[] =>
    `${part}s` === key ? [[data, []]] : edition[key].map((item, index) => [item, [key, index]]);
  const monsters = entriesOf(file, itemsOf('monsters'), monsterSchema, gathered.warnings);
  const heroes = new Set(edition.characters.map((hero) => peek(hero, 'deck') || peek(hero, 'name')));
  for (const { source } of monsters) for (const id of [source.deck, source.name]) heroes.delete(id);
  const decks = itemsOf('decks').filter(([deck]) => !peek(deck, 'character') && !heroes.has(peek(deck, 'name')));
  gathered.monsters.push(...monsters);
  for (const source of edition.characters)
    gathered.characters.push({ source, edition: peekText(source, 'edition') ?? peekText(data, 'edition') ?? '' });
  const mended = decks.map(([deck, path]) => [inFile(name, () => mendCards(deck, gathered.warnings)), path] as const);
  gathered.decks.push(...entriesOf(file, mended, deckSchema, gathered.warnings));
  const trees = part === 'labels' ? [data] : [data.labelSpoiler, data.label];
  gathered.labels.push(...trees.filter(isRecord).map((tree) => tree.en ?? tree));
  gathered.casts.push(
    ...castsOf(edition.scenarios, data.sections).map((source) => ({
      source,
      edition: peekText(data, 'edition') ?? '',
    })),
  );
  gathered.skipped.scenario += edition.scenarios.length;
  gathered.skipped['character deck'] += itemsOf('decks').length - decks.length;
}

export function gather(files: readonly File[]): Gathered {
  const gathered = {
    monsters: [],
    decks: [],
    characters: [],
    labels: [],
    casts: [],
    skipped: { scenario: 0, 'character deck': 0 },
    warnings: new Set<string>(),
  };
  for (const file of files) add(gathered, file);
  return gathered;
}
