/** Keys and indexes from the top of a file down to one value. */
export type Path = readonly (string | number)[];

export interface Problem {
  readonly path: Path;
  /** What is wrong, with the value, and then the remedy. */
  readonly message: string;
  /** Counted from 1; known when the data was read from text. */
  readonly line?: number;
}

/** Bad input of any kind. Every other error is a fault in Denizen. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];
  readonly file: string | undefined;

  constructor(problems: readonly Problem[], file?: string) {
    super(problems.map((problem) => wordProblem(problem, file)).join('\n'));
    this.problems = problems;
    this.file = file;
  }
}

export function refuse(path: Path, message: string): never {
  throw new InputError([{ path, message }]);
}

/** Runs a check of one part of a file, so that its problems are placed under that part. */
export function within<T>(path: Path, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const placed = error.problems.map((problem) => ({ ...problem, path: [...path, ...problem.path] }));
    throw new InputError(placed, error.file);
  }
}

export function wordPath(path: Path): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key)).join('');
}

function wordProblem({ path, message, line }: Problem, file: string | undefined): string {
  const source = [file, line === undefined ? undefined : `line ${line}`].filter(Boolean).join(', ');
  return [source, wordPath(path), message].filter(Boolean).join(': ');
}
