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
}

/** Which of a game's kinds a content file is. */
export function kindIn<Kind extends string>(file: unknown, kinds: readonly Kind[]): Kind {
  return validate(z.object({ kind: z.enum(kinds) }), { kind: peek(file, 'kind') }).kind as Kind;
}
