import { InputError, refuse } from '../../input/error.ts';
import { quote } from '../../input/words.ts';
import type { Imported, Source } from './imported.ts';
import { isMoverToken, tokenOf } from './mover/decode.ts';
import { importLink } from './mover/index.ts';

export type { ByHand, Imported, Note, Report, Source } from './imported.ts';

/** Reads other tools' links and files as Denizen's own, or throws an `InputError`. */
export function importFiles(sources: readonly Source[]): Imported[] {
  return sources.map(({ name, text }) => {
    try {
      const token = tokenOf(text);
      if (token === undefined || !isMoverToken(token)) refuse([], `${quote(text)} is not a Monster Mover link.`);
      return importLink(token);
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.problems, name) : error;
    }
  });
}
