import { existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { FILE_FAULTS, refuseFile } from './files.ts';

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  ...FILE_FAULTS,
  ENOENT: 'The folder for this file does not exist. Make it, or name another.',
  EACCES: 'You have no permission to write here. Name a file in another folder.',
  ENOSPC: 'The disk is full. Make some room, or name a file on another disk.',
};

/** Writes all of a file or none of it, whenever the command is stopped. */
export async function writeWhole(file: string, text: string): Promise<void> {
  try {
    // A pipe or a device is written to, never replaced.
    const isSpecial = statSync(file, { throwIfNoEntry: false })?.isFile() === false;
    await (isSpecial ? writeFile(file, text) : writeFileAtomic(file, text));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    refuseFile(file, WRITE_FAULTS[code] ?? `This could not be written (${code}). Name another file.`);
  }
}

/** Whether writing to that name would lose anything. */
export function holdsSomething(file: string): boolean {
  return existsSync(file) && statSync(file).isFile() && statSync(file).size > 0;
}
