import { InputError, type Path } from '../input/error.ts';
import { DEEPEST_NESTING } from '../input/validate.ts';
import { quote } from '../input/words.ts';

/** Text that has been read as data. */
export interface Source {
  readonly data: unknown;
  /** The line of the value at that path or, if it is missing, of the nearest thing that should hold it. */
  lineOf(path: Path): number;
}

export const TOO_DEEP = `This is nested more than ${DEEPEST_NESTING} levels deep. Flatten it.`;

export function wordRepeat(key: string): string {
  return `${quote(key)} is given twice here. Keep one of the two.`;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

export function refuseAt(text: string, offset: number, message: string): never {
  throw new InputError([{ path: [], message, line: lineAt(text, offset) }]);
}
