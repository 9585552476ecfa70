import { InputError } from '../../input/error.ts';

/** A file's text, or a pasted link. */
export interface Source {
  /** The file's name, for messages. */
  readonly name?: string;
  readonly text: string;
  /** The folder or zip that it was found in, if it was not named by itself. */
  readonly folder?: string;
}

/** Something to know about an import. A `warning` needs a look before play. */
export interface Note {
  readonly level: 'info' | 'warning';
  readonly text: string;
}

/** A card or a monster that leaves something to the players. */
export interface ByHand {
  readonly subject: string;
  readonly reasons: readonly string[];
}

export interface Report {
  /** One sentence on what came in. */
  readonly summary: string;
  readonly notes: readonly Note[];
  /** For a bestiary: how many cards run with no step by hand, and the rest. */
  readonly cards?: { readonly total: number; readonly running: number; readonly byHand: readonly ByHand[] };
  /** For a bestiary: the monsters with a trait or a special to do by hand. */
  readonly monsters?: readonly ByHand[];
  /** All of the above, to print. It is plain text from a stranger's file, never markup. */
  readonly lines: readonly string[];
}

export interface Imported {
  readonly kind: 'position' | 'scenario' | 'bestiary';
  readonly name: string;
  /** A file in Denizen's format, as plain data. It has passed that format's checks. */
  readonly data: unknown;
  readonly report: Report;
}

export function reportOf(facts: Omit<Report, 'lines'>): Report {
  const section = (heading: string, items: readonly ByHand[] = []): string[] =>
    items.length === 0 ? [] : [heading, ...items.map(({ subject, reasons }) => `  ${subject}: ${reasons.join(' / ')}`)];
  const lines = [
    facts.summary,
    ...facts.notes.map(({ level, text }) => (level === 'warning' ? `Warning: ${text}` : text)),
    ...section('Cards with a step by hand:', facts.cards?.byHand),
    ...section('Monsters with a trait or a special by hand:', facts.monsters),
  ];
  return { ...facts, lines };
}

/** A stranger's text on one line, without the characters that a terminal would obey. */
export function plain(text: string, longest: number): string {
  const line = text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  return line.length > longest ? `${line.slice(0, longest - 1)}…` : line;
}

/** Runs a reading of one file, so that its problems name that file. */
export function inFile<Value>(name: string | undefined, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems, name) : error;
  }
}
