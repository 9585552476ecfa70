import * as z from 'zod';
import { type Path, within } from '../../../input/error.ts';
import { isRecord } from '../../../input/tidy.ts';
import { checkNesting, validate } from '../../../input/validate.ts';
import { fold } from '../../../input/words.ts';
import { inFile } from '../imported.ts';
import { deckSchema, monsterSchema, type SourceDeck, type SourceMonster } from './source.ts';

/** A parsed file. */
export interface File {
  readonly name: string | undefined;
  readonly data: Record<string, unknown>;
}

/** A monster or a deck, with where it came from. */
export interface Entry<Source> {
  readonly source: Source;
  readonly edition: string;
  /** Runs a reading of it, so that a problem names its file and place. */
  read<Value>(reading: () => Value): Value;
}

export interface Gathered {
  readonly monsters: Entry<SourceMonster>[];
  readonly decks: Entry<SourceDeck>[];
  readonly labels: unknown[];
  /** How many of each thing were passed over, such as scenarios. */
  readonly skipped: Map<string, number>;
}

const listSchema = z.array(z.unknown()).max(2000).default([]);
const editionSchema = z.object({ edition: z.string().max(40).default(''), monsters: listSchema, decks: listSchema });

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

export function gather(files: readonly File[]): Gathered {
  const gathered: Gathered = { monsters: [], decks: [], labels: [], skipped: new Map() };
  const skip = (what: string, amount: number): unknown =>
    amount > 0 && gathered.skipped.set(what, (gathered.skipped.get(what) ?? 0) + amount);
  for (const { name, data } of files) {
    const part = partOf(data);
    const whole = inFile(name, () => validate(editionSchema, part === 'edition' ? data : {}));
    const entryOf = <Source extends { edition?: string | undefined }>(
      schema: z.ZodType<Source>,
      item: unknown,
      path: Path,
    ): Entry<Source> => {
      const read = <Value>(reading: () => Value): Value => inFile(name, () => within(path, reading));
      read(() => checkNesting(item));
      const source = read(() => validate(schema, item));
      return { source, edition: source.edition || whole.edition, read };
    };
    const itemsOf = (key: 'monsters' | 'decks'): [unknown, Path][] =>
      `${part}s` === key ? [[data, []]] : whole[key].map((item, index) => [item, [key, index]]);
    const heroes = new Set(
      [data.characters].flat().flatMap((hero) => (isRecord(hero) ? [fold(String(hero.deck || hero.name))] : [])),
    );
    for (const [item, path] of itemsOf('monsters')) gathered.monsters.push(entryOf(monsterSchema, item, path));
    const used = new Set(gathered.monsters.map(({ source }) => fold(source.deck || source.name)));
    for (const [item, path] of itemsOf('decks')) {
      const deck = isRecord(item) ? fold(String(item.name)) : '';
      if (isRecord(item) && (item.character || (heroes.has(deck) && !used.has(deck)))) skip("character's deck", 1);
      else gathered.decks.push(entryOf(deckSchema, item, path));
    }
    const trees = part === 'labels' ? [data] : [data.labelSpoiler, data.label];
    gathered.labels.push(...trees.filter(isRecord).map((tree) => tree.en ?? tree));
    for (const what of ['scenario', 'section'])
      skip(what, part === 'edition' ? [data[`${what}s`] ?? []].flat().length : 0);
  }
  return gathered;
}
