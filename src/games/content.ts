import type * as z from 'zod';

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
