import * as z from 'zod';
import { peek, validate } from '../input/validate.ts';

/**
 * A kind of file that scenarios draw on, such as a bestiary or a chart. Such a file has a `game`, a `name`
 * and a `kind`, and goes to `Rules.parse` as plain data.
 */
export interface ContentKind {
  readonly kind: string;
  readonly label: string;
  /** Editors and the JSON Schema are made from it. */
  readonly schema: z.ZodType;
  /** Throws an `InputError` for all that is wrong with such a file on its own. */
  check(data: unknown): void;
  /** The files of this kind that come with Denizen, as data. */
  readonly builtIn: readonly unknown[];
  /** How other files name its things: by the key of each list of them, or under `file` where the whole file is the thing. */
  readonly naming?: Readonly<Record<string, Naming>>;
  /** The keys that tell the rows of its lists apart, where they have no names. A correction stays with its row. */
  readonly rowKeys?: readonly string[];
  /** The keys of its lists whose order does not matter, such as a deck's cards. A correction stays with its card. */
  readonly piles?: readonly string[];
  /** Set where an entry is laid value by value over an earlier one of its name, and does not replace it. */
  readonly layered?: boolean;
  /** An entry with what a `keep` event has `changed`. Unless given, those are the entry's own fields. */
  withTyped?(entry: never, changed: never): object;
}

export interface Naming {
  /** The fields that hold such a name: a key, or the last keys of a path with dots between them. */
  readonly keys: readonly string[];
  /** Fields of another shelf's, which mean one of these where nothing on that shelf has the name. */
  readonly fallback?: { readonly keys: readonly string[]; readonly shelf: string };
  /** Set where each file has its own, which other content files cannot name. */
  readonly local?: boolean;
  /** The names that a name may stand for, the likeliest first. */
  spellings?(name: string): readonly string[];
  /** Those that a scenario may use without naming them. */
  implied?(scenario: unknown): readonly string[];
}

/** The fields that pick figures: by their type, or else by an id, a tag or a team. */
export const PICK_KEYS = [
  ...['defeat', 'protect', 'who', 'is', 'except', 'of', 'falls', 'dead', 'by'],
  ...['sleep', 'wake', 'remove', 'each', 'replaces'],
];

/** The fields by which a scenario of any game names a type of monster. */
export const TYPE_KEYS = ['type', ...PICK_KEYS];

/** Which of a game's kinds a content file is. */
export function kindIn<Kind extends string>(file: unknown, kinds: readonly Kind[]): Kind {
  return validate(z.object({ kind: z.enum(kinds) }), { kind: peek(file, 'kind') }).kind as Kind;
}
