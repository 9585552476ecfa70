import type { ReactNode } from 'react';
import { InputError, type Problem, wordPath } from '../../input/error.ts';

export type Attempt<Value> =
  | { readonly value: Value; readonly problems?: undefined }
  | { readonly value?: undefined; readonly problems: readonly Problem[] };

/** The result of some work on a player's input, or what is wrong with that input. */
export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}

export function Problems({ problems }: { readonly problems: readonly Problem[] | undefined }): ReactNode {
  if (!problems?.length) return null;
  return (
    <div className="problems" role="alert">
      {problems.map(({ path, line, message }) => {
        const place = [line && `Line ${line}`, wordPath(path)].filter(Boolean).join(', ');
        return (
          <p key={place + message}>
            {place && <strong>{place}: </strong>}
            {message}
          </p>
        );
      })}
    </div>
  );
}
