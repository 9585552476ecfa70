import type { Deck, Monster } from '../../../games/haven/schema/bestiary.ts';
import type { Edition } from '../../../games/haven/schema/edition.ts';
import { parseBestiary } from '../../../games/haven/schema/parse-bestiary.ts';
import { gameTitle } from '../../../games/registry.ts';
import { LONGEST_NAME } from '../../../grid/figures.ts';
import { refuse } from '../../../input/error.ts';
import { groupBy } from '../../../input/lists.ts';
import { peekText } from '../../../input/validate.ts';
import { count, fold, list, title } from '../../../input/words.ts';
import { type Imported, type Note, plain } from '../imported.ts';
import { someOf } from '../lists.ts';
import { readCard } from './card.ts';
import type { Cast } from './casts.ts';
import { readClasses } from './classes.ts';
import type { Context } from './context.ts';
import { deckFinder, gameOf } from './editions.ts';
import { CARD_MEANINGS, readAmount, STAT_LETTERS } from './formula.ts';
import { type Entry, type File, type Gathered, gather } from './gather.ts';
import { Labels } from './labels.ts';
import { readMonster } from './monster.ts';
import { reportOn, unusedFields } from './report.ts';
import type { SourceMonster } from './source.ts';

const MOST_TYPES = 2000;

type Named<Source> = Entry<Source> & { readonly name: string };
type Warn = (text: string) => void;

function nameOf(id: string, labels: Labels): string {
  const label = plain(labels.find('monster', id) ?? '', LONGEST_NAME);
  return fold(label) === fold(id) ? label : plain(title(id), LONGEST_NAME) || 'Unnamed';
}

/**
 * Maps name their monsters by these ids, so our names are made from them too. A name that a second edition
 * repeats gets that edition after it, and one that the same edition repeats is replaced.
 */
export function nameAll<Source extends { name: string }>(
  entries: readonly Entry<Source>[],
  labels: Labels,
  warn: Warn,
): Named<Source>[] {
  const named = new Map<string, Named<Source>>();
  for (const entry of entries) {
    const own = nameOf(entry.source.name, labels);
    const isTaken = (named.get(fold(own))?.edition ?? entry.edition) !== entry.edition;
    const name = isTaken ? `${plain(own, 50)} (${plain(entry.edition, 40)})` : own;
    if (named.has(fold(name))) warn(`${name} is given twice. The later one is kept.`);
    named.set(fold(name), { ...entry, name });
  }
  return [...named.values()];
}

/** The monster of which an id names a scenario's variant. */
function baseOf(id: string): string {
  return id.replace(/-(scenario|section)-.*/, '');
}

/** What players call a variant: its id without the scenario, the solo's class or the edition that ends it. */
function titleOf(
  { source: { name, standeeShare }, edition }: Entry<SourceMonster>,
  labels: Labels,
): string | undefined {
  const isSolo = name.endsWith('-solo') && name.startsWith(`${standeeShare}-`);
  const id = isSolo ? standeeShare! : baseOf(name.endsWith(`-${edition}`) ? name.slice(0, -edition.length - 1) : name);
  return id !== name && fold(id) !== '' ? nameOf(id, labels) : undefined;
}

function isRanged({ baseStat, stats }: SourceMonster): boolean {
  return [baseStat, ...stats].some((row) => readAmount(row?.range, STAT_LETTERS) !== 0);
}

function readRoster(
  gathered: Gathered,
  labels: Labels,
  warn: Warn,
): { monsters: Monster[]; decks: Deck[]; casts: Entry<Cast>[] } {
  const monsters = nameAll(gathered.monsters, labels, warn);
  const decks = nameAll(gathered.decks, labels, warn);
  const findDeck = deckFinder(decks);
  const typesByEdition = new Map<string, Map<string, string>>();
  const typesOf = (edition: string): Context['types'] => {
    const ownLast = (): typeof monsters =>
      monsters.toSorted((one, other) => Number(one.edition === edition) - Number(other.edition === edition));
    const types =
      typesByEdition.get(edition) ?? new Map(ownLast().map(({ source, name }) => [fold(source.name), name]));
    typesByEdition.set(edition, types);
    return types;
  };
  /** For a monster, or for a deck and the monsters that draw from it. */
  const contextOf = (entry: Named<{ name: string }>, drawers: readonly Entry<SourceMonster>[] = []): Context => {
    const ids = [entry, ...drawers].map(({ source }) => source.name);
    const self = new Set(ids.flatMap((id) => [id, baseOf(id), labels.find('monster', id) ?? id]).map(fold));
    const hasRange = drawers.length === 0 || drawers.some(({ source }) => isRanged(source));
    const types = typesOf(entry.edition);
    return { labels, types, self, letters: CARD_MEANINGS, hasRange, warn: (text) => warn(`${entry.name}: ${text}`) };
  };
  const users = groupBy(monsters, findDeck);
  const deckless = users.get(undefined)?.map(({ name }) => name);
  if (deckless)
    warn(
      `No deck came with ${someOf(deckless)}, so the card is asked for each round. Import a monster together with its deck.`,
    );
  return {
    monsters: monsters.map((entry) => {
      const { source, name, edition } = entry;
      const deck = findDeck(entry);
      const lender = typesOf(source.standeeShareEdition || edition).get(fold(source.standeeShare ?? ''));
      const base = typesOf(edition).get(fold(baseOf(source.name)));
      const called = titleOf(entry, labels);
      return {
        ...readMonster(source, name, contextOf(entry), warn),
        ...(called && { title: called }),
        ...(lender && lender !== name && { standeesFrom: lender }),
        ...(base && base !== name && { countsAs: base }),
        ...(deck && { deck: deck.name }),
      };
    }),
    decks: decks.map((deck) => {
      const context = contextOf(deck, users.get(deck));
      return { name: deck.name, cards: deck.source.abilities.map((card) => readCard(card, context)) };
    }),
    casts: gathered.casts.map(({ source, edition }) => ({
      edition,
      source: {
        ...source,
        monsters: source.monsters.map((id) => typesOf(edition).get(fold(id)) ?? id),
        decks: source.decks.map((id) => findDeck({ edition, source: { name: id, stats: [] } })?.name ?? id),
      },
    })),
  };
}

function notesOn(gathered: Gathered, { missing }: Labels): Note[] {
  const notes: Note[] = [];
  if (missing.size > 0) {
    notes.push({
      level: 'warning',
      text: `These files lack ${count(missing.size, 'text')} that the cards refer to. Add the edition's label file, en.json, or use the built edition file.`,
    });
  }
  const skipped = Object.entries(gathered.skipped).flatMap(([what, amount]) => (amount > 0 ? count(amount, what) : []));
  if (skipped.length > 0)
    notes.push({
      level: 'info',
      text: `Passed over: ${list(skipped)}. A bestiary holds monsters, their decks and classes.`,
    });
  const unused = unusedFields(gathered);
  if (unused.length > 0)
    notes.push({ level: 'info', text: `Fields that Denizen does not use: ${plain(unused.join(', '), 2000)}.` });
  return notes;
}

/** `id` is the edition that gives the bestiary its name, and loose files have none. */
function bestiaryOf(game: Edition, gathered: Gathered, id: string | undefined): Imported {
  for (const what of ['monster', 'deck'] as const) {
    const { length } = gathered[`${what}s`];
    if (length > MOST_TYPES)
      refuse(
        [],
        `These files have ${count(length, what)}, and a bestiary holds ${MOST_TYPES}. Import fewer at a time.`,
      );
  }
  const labels = new Labels(gathered.labels);
  const { warnings } = gathered;
  const { monsters, decks, casts } = readRoster(gathered, labels, (text) => warnings.add(text));
  const classes = readClasses(gathered.characters, labels, (text) => warnings.add(text));
  const isBase = ['', 'gh', 'fh', 'jotl'].includes(id ?? '');
  const edition = labels.find('edition', id ?? '') ?? `${gameTitle(game)}${isBase ? '' : ` (${id})`}`;
  const name = plain(
    id === undefined
      ? someOf((monsters.length > 0 ? monsters : decks).map((each) => each.name))
      : `${edition} monsters`,
    LONGEST_NAME,
  );
  const data = {
    game,
    kind: 'bestiary',
    name,
    description: 'From the data of Gloomhaven Secretariat.',
    monsters,
    decks,
    ...(classes.length > 0 && { classes }),
  };
  const notes = [...[...warnings].map((text): Note => ({ level: 'warning', text })), ...notesOn(gathered, labels)];
  return { kind: 'bestiary', name, data, report: reportOn(parseBestiary(data), notes, casts) };
}

/**
 * The bestiaries in edition files and loose monster, deck and label files. Games repeat each other's names with
 * other stats, so each game gets its own, unless they all come in one file.
 */
export function importBestiaries(files: readonly File[]): Imported[] {
  const found = gather(files);
  const entries = [...found.monsters, ...found.decks];
  const [fault = 'Pick a built edition file, or monster and deck files along with any label file.'] = found.warnings;
  if (entries.length === 0) refuse([], `There is no monster or monster deck here to import. ${fault}`);
  const usual = entries.find(({ edition }) => edition !== '')?.edition ?? '';
  const placed = <Source>(entry: Entry<Source>): Entry<Source> => ({ ...entry, edition: entry.edition || usual });
  const gathered = { ...found, monsters: found.monsters.map(placed), decks: found.decks.map(placed) };
  const isLoose = files.every(({ data }) => !Array.isArray(data.monsters));
  const games = new Set((gathered.monsters.length > 0 ? gathered.monsters : gathered.decks).map(gameOf));
  if (files.length === 1 && games.size > 1) {
    const edition = plain(peekText(files[0]!.data, 'edition') ?? usual, 40);
    return [bestiaryOf(gameOf({ edition }), gathered, edition)];
  }
  const findDeck = deckFinder(gathered.decks);
  return [...games].map((game) => {
    const monsters = gathered.monsters.filter((entry) => gameOf(entry) === game);
    const drawn = new Set(monsters.map(findDeck));
    const decks = gathered.decks
      .filter((entry) => gameOf(entry) === game || !games.has(gameOf(entry)) || drawn.has(entry))
      .sort((one, other) => Number(gameOf(other) === game) - Number(gameOf(one) === game));
    const characters = gathered.characters.filter((entry) => gameOf(entry) === game);
    const casts = gathered.casts.filter((entry) => gameOf(entry) === game);
    const own = { ...gathered, monsters, decks, characters, casts, warnings: new Set(gathered.warnings) };
    return bestiaryOf(game, own, isLoose ? undefined : (monsters[0] ?? decks[0])!.edition);
  });
}
