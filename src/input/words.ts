import { closest, distance } from 'fastest-levenshtein';
import { cached } from './cache.ts';
import { refuse } from './error.ts';

const LONGEST_QUOTE = 60;
const MOST_LISTED = 40;

const CURLY = /[“”„‘’‚«»]/;
const IN_CURLY_QUOTES = /^(?:[“”„]([^“”„"]*)[“”"]|[‘’‚]([^‘]*)[‘’']|[«»]\s?([^«»]*?)\s?[«»])$/;

/** Text without the curly quotes that stand round the whole of it. */
export function unquote(text: string): string {
  const [, double, single, angled] = IN_CURLY_QUOTES.exec(text) ?? [];
  return double ?? single ?? angled ?? text;
}

/** Whether it has quotes or apostrophes of the kinds that a phone or a word processor puts in. */
export function hasCurlyQuotes(text: string): boolean {
  return CURLY.test(text);
}

const MOST_FOLDED = 5000;
/** Special rules compare the same few names after every change. */
const folded = new Map<string, string>();

/** A word without the letter case, spaces, hyphens, underscores and typography that people vary. */
export function fold(word: string): string {
  if (word.length > LONGEST_QUOTE) return foldAnew(word);
  return folded.get(word) ?? cached(folded, word, MOST_FOLDED, () => foldAnew(word));
}

function foldAnew(word: string): string {
  return (/[^ -~]/.test(word) ? plainly(word) : word).toLowerCase().replace(/[\s_-]+/g, '');
}

/** Undoes what keyboards and word processors do: curled quotes, split accents, long dashes and unseen marks. */
function plainly(word: string): string {
  return unquote(word.normalize('NFKC').trim())
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u00ad\u200b\u2010-\u2014]/g, '');
}

/** The known word that the typed one spells, if exactly one does. */
export function match<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  if (known.includes(typed as Word)) return typed as Word;
  const folded = fold(typed);
  const matches = known.filter((word) => fold(word) === folded);
  return matches.length === 1 ? matches[0] : undefined;
}

/** A user's value as a message shows it: short, and with control characters escaped. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value === null || value === undefined) return 'nothing';
  if (typeof value === 'object') return 'a set of keys';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/** "a", "a and b", "a, b and c". */
export function list(words: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`;
}

/** Past `most` words, only the first so many are kept, and the last item counts the rest: "a", "b", "5 more". */
export function shortened(words: readonly string[], most: number, first = most): readonly string[] {
  return words.length > most ? [...words.slice(0, first), `${words.length - first} more`] : words;
}

/** "1 hex", "2 hexes". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** With a capital first letter, to start a sentence or a label. */
export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Guard 3" as "guard-3". */
export function idFrom(name: string): string {
  return name.toLowerCase().replace(/\s+/g, '-');
}

/** "guard-3" as "Guard 3". */
export function title(id: string): string {
  return id.replace(/[-_]+/g, ' ').replace(/(^| )\p{Ll}/gu, (start) => start.toUpperCase());
}

/** The remedy for a word that is not known: the likely one, and those allowed. */
export function suggest(typed: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none to choose from.';
  const folded = fold(typed.slice(0, LONGEST_QUOTE));
  const spellings = known.map(fold);
  const near = closest(folded, spellings);
  const mostSlips = Math.min(Math.max(2, near.length / 3), folded.length - 1, near.length - 1);
  const likely = distance(folded, near) <= mostSlips ? known[spellings.indexOf(near)] : undefined;
  const shown = known.length > MOST_LISTED ? [...known.slice(0, MOST_LISTED), 'another like them'] : known;
  return `${likely === undefined ? '' : `Did you mean ${quote(likely)}? `}Use ${list(shown, 'or')}.`;
}

/** The known word that the typed one spells. Any other is refused as not being `what`, such as "a facing". */
export function readWord<Word extends string>(typed: string, known: readonly Word[], what: string): Word {
  return match(typed, known) ?? refuse([], `${quote(typed)} is not ${what}. ${suggest(typed, known)}`);
}
