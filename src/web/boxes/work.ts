import { proxy, wrap } from 'comlink';
import { useSyncExternalStore } from 'react';
import type { Progress } from '../../formats/boxes/download.ts';
import { InputError, type Problem } from '../../input/error.ts';
import { createStore } from '../shell/store.ts';
import { notes } from '../storage/notes.ts';
import type { Jobs, Runner, Trip } from './box.worker.ts';
import { BASE_NOTE, baseFrom } from './shelf.ts';

let started: { readonly run: Runner; readonly failed: Promise<never> } | undefined;

function start(): NonNullable<typeof started> {
  const worker = new Worker(new URL('./box.worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      started = undefined;
      worker.terminate();
      reject(new Error('part of Denizen could not be loaded'));
    }),
  );
  return { run: wrap<Runner>(worker) as Runner, failed };
}

/** Downloads and reading happen in a worker, so that the page never waits for them. */
export async function apart<Job extends keyof Jobs>(
  job: Job,
  ...given: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  started ??= start();
  const outcome = await Promise.race([started.run(job, ...given), started.failed]);
  if ('problems' in outcome) throw new InputError(outcome.problems, outcome.file);
  return outcome.value as Awaited<ReturnType<Jobs[Job]>>;
}

export function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof InputError)
    return error.problems.map((problem) => ({
      ...problem,
      path: [...(error.file ? [error.file] : []), ...problem.path],
    }));
  const cause = error instanceof Error ? ` (${error.message})` : '';
  return [{ path: [], message: `This did not work${cause}. Reload Denizen, and try again.` }];
}

/** Something slow that the players asked for. It goes on when they leave its screen. */
export interface Errand {
  /** While it downloads. */
  readonly progress?: Progress;
  /** Once it has failed. */
  readonly problems?: readonly Problem[];
  /** It failed on the files that had come, and not on the way. */
  readonly isUnreadable?: boolean;
}

const errands = createStore<Readonly<Record<string, Errand | undefined>>>({});

export function useErrand(name: string): Errand | undefined {
  return useSyncExternalStore(errands.subscribe, () => errands.get()[name]);
}

export function setErrand(name: string, errand: Errand | undefined): void {
  errands.set({ ...errands.get(), [name]: errand });
}

/** Runs a job of the worker that downloads, with the errand's progress on show. */
export type Fetching = <Result>(
  job: (trip: Trip, onProgress: (progress: Progress) => void) => Promise<Result>,
) => Promise<Result>;

/** Gives nothing if it fails, or is under way already. */
export async function runErrand<Result>(
  name: string,
  work: (fetching: Fetching) => Promise<Result>,
): Promise<Result | undefined> {
  const before = errands.get()[name];
  if (before && !before.problems) return undefined;
  let isFetching = false;
  const fetching: Fetching = async (job) => {
    let isOver = false;
    const show = (progress: Progress): void => {
      if (!isOver) setErrand(name, { progress });
    };
    isFetching = true;
    const base = baseFrom(notes.get().get(BASE_NOTE) as string | undefined);
    show({ files: 0, done: 0, share: 0 });
    // Progress comes by another channel than the result, so some may come after it.
    const result = await job({ name, base }, proxy(show)).finally(() => {
      isOver = true;
    });
    isFetching = false;
    setErrand(name, {});
    return result;
  };
  setErrand(name, {});
  try {
    const result = await work(fetching);
    setErrand(name, undefined);
    return result;
  } catch (error) {
    setErrand(name, { problems: problemsIn(error), isUnreadable: !isFetching });
    return undefined;
  }
}
