import { LONGEST_SAVE, looksLikeSave, readSave } from '../../formats/save.ts';
import type { Problem } from '../../input/error.ts';
import { addGame } from '../play/session.ts';
import { go } from '../shell/route.ts';
import { attempt } from '../ui/Problems.tsx';

/** Saves become games, and all else goes to the library. Gives what is wrong with the saves. */
export async function openFiles(files: readonly File[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  const others: File[] = [];
  const added: string[] = [];
  for (const file of files) {
    const text = file.size > LONGEST_SAVE ? '' : await file.text();
    const opened = looksLikeSave(text) && attempt(() => added.push(addGame(readSave(text))));
    if (opened) problems.push(...(opened.problems ?? []).map((problem) => ({ ...problem, path: [file.name] })));
    else others.push(file);
  }
  if (problems.length > 0) return problems;
  if (others.length > 0) await (await import('../make/importing.ts')).openFiles(others);
  else if (added.length === 1) go('play', added[0]!);
  return [];
}
