import { useNote } from '../storage/notes.ts';

/** By lesson: whether the player has ever got it right. One that has not been tried is left out. */
export type Progress = Readonly<Record<string, boolean>>;

export function useProgress(): [Progress, (progress: Progress) => void] {
  return useNote<Progress>('lessons', {});
}
