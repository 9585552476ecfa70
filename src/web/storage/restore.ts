import * as z from 'zod';
import { refuse } from '../../input/error.ts';
import { isRecord } from '../../input/tidy.ts';
import { checkNesting } from '../../input/validate.ts';
import { count } from '../../input/words.ts';
import { withBackup } from '../library-core/backup.ts';
import { fileOf } from '../library-core/source.ts';
import { toast } from '../ui/toast.tsx';
import { BACKUP_VERSION, type Backup } from './backup.ts';
import { addDeletedGame, addWholeGame } from './games.ts';
import { act } from './library.ts';
import { soundNotes } from './note-shapes.ts';
import { changeNote } from './notes.ts';

const DAMAGED = 'This backup is damaged or was cut short, so nothing was restored. Copy the whole file again.';

const data = z.record(z.string(), z.unknown());
const correctionsSchema = z.array(
  z.looseObject({
    path: z.array(z.union([z.string(), data])),
    renaming: z.object({ keys: z.array(z.string()), from: z.array(z.string()), to: z.string() }).optional(),
    over: z.array(data).optional(),
    step: z.object({ game: z.string(), number: z.int() }).optional(),
  }),
);
const gameSchema = z.object({
  listed: z.looseObject({ id: z.string(), name: z.string(), game: z.string(), round: z.number(), stamp: z.string() }),
  text: z.string(),
});
/** As far as a `Date` reaches. */
const LATEST_TIME = 8.64e15;
const backupSchema = z.object({
  sources: z.array(
    z.looseObject({
      id: z.string(),
      version: z.literal(2),
      kind: z.enum(['position', 'scenario', 'content', 'party']),
      origin: z.enum(['own', 'built-in', 'imported', 'received', 'earlier']),
      corrections: correctionsSchema,
      rank: z.number(),
      removed: z
        .array(z.object({ id: z.string(), time: z.number(), label: z.string(), corrections: correctionsSchema }))
        .optional(),
    }),
  ),
  notes: data,
  games: z.array(gameSchema),
  deleted: z.array(gameSchema.extend({ id: z.string(), deleted: z.int().min(0).max(LATEST_TIME) })).optional(),
});

/** Checks a backup, or throws an `InputError`. The content of every game must be loaded. */
export function readBackup(text: string): Backup {
  let held: unknown;
  try {
    held = JSON.parse(text);
  } catch {
    return refuse([], DAMAGED);
  }
  if (isRecord(held) && typeof held.version === 'number' && held.version > BACKUP_VERSION)
    refuse([], 'This backup is from a newer Denizen. Update Denizen to open it.');
  checkNesting(held);
  if (!backupSchema.safeParse(held).success) refuse([], DAMAGED);
  const backup = held as Backup;
  try {
    backup.sources.forEach(fileOf);
  } catch {
    refuse([], DAMAGED);
  }
  return backup;
}

/** A preference is the backup's again. A note of things done, such as lessons, keeps those done since. */
function restoredNote(kept: unknown, now: unknown): unknown {
  if (!isRecord(kept) || !isRecord(now) || !Object.values(now).every((done) => typeof done === 'boolean')) return kept;
  return { ...now, ...kept, ...Object.fromEntries(Object.entries(now).filter(([, done]) => done)) };
}

export async function restoreBackup({ sources, notes, games, deleted = [] }: Backup): Promise<void> {
  act((library, moment) => withBackup(library, sources, moment));
  const { sound, damaged } = soundNotes(notes);
  for (const [id, value] of sound) changeNote(id, (now) => restoredNote(value, now));
  // Home lists the last stored first.
  for (const game of games.toReversed()) await addWholeGame(game);
  for (const game of deleted) await addDeletedGame(game);
  const files = sources.filter(({ deleted, kind }) => !deleted && kind !== 'party');
  const lost = damaged > 0 ? ` Left out ${count(damaged, 'damaged setting')}.` : '';
  toast(
    `Restored ${count(games.length, 'game')} and ${count(files.length, 'file')}.${lost} If this replaced any values, they are under Deleted, in Make.`,
  );
}
