import { newId, withDatabase } from './database.ts';

/** A game or a library item on its way to the database. */
interface Write {
  readonly shelf: 'games' | 'library';
  readonly record: { readonly id: string; readonly stamp: string };
  /** A game's save. */
  readonly text?: string;
  /** The stamps of the versions that it may replace. */
  readonly over: readonly (string | undefined)[];
}

const PREFIX = 'denizen-rescue-1:';
const KEY = PREFIX + newId();
const underWay = new Map<string, Write>();
let isNoted = false;

/** A closing tab drops its database work, but what it gives to `localStorage` is stored at once. */
function note(): void {
  try {
    isNoted = underWay.size > 0;
    if (isNoted) localStorage.setItem(KEY, JSON.stringify([...underWay.values()]));
    else localStorage.removeItem(KEY);
  } catch {
    // Full or refused. The database may yet take it, and says so if it cannot.
  }
}

export function watchForClosing(): void {
  addEventListener('pagehide', note);
  // A phone ends a hidden tab with no further warning.
  document.addEventListener('visibilitychange', () => document.hidden && note());
}

/** Covers a write against the tab closing, until `release`. */
export function cover(write: Write): void {
  const before = underWay.get(write.record.id);
  const over = new Set([...write.over, ...(before ? [...before.over, before.record.stamp] : [])]);
  underWay.set(write.record.id, { ...write, over: [...over] });
}

/** Call it once the version with that stamp is stored or, with no stamp, when the thing is deleted. */
export function release(id: string, stamp?: string): void {
  if (stamp === undefined || underWay.get(id)?.record.stamp === stamp) underWay.delete(id);
  if (isNoted) note();
}

/** Stores what closed tabs left unwritten. Where another tab has written since, both versions stay. */
export function rescue(): Promise<unknown> {
  return withDatabase(async (db) => {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      const writes: Write[] = JSON.parse(localStorage.getItem(key) ?? '[]');
      const writing = db.transaction(['games', 'saves', 'library'], 'readwrite');
      const store = async ({ shelf, record, text, over }: Write): Promise<void> => {
        const there: Write['record'] | undefined = await writing.objectStore(shelf).get(record.id);
        if (there?.stamp === record.stamp) return;
        const id = there && !over.includes(there.stamp) ? newId() : record.id;
        await writing.objectStore(shelf).put({ ...record, id });
        if (text !== undefined) await writing.objectStore('saves').put({ id, text });
      };
      await Promise.all([...writes.map(store), writing.done]);
      localStorage.removeItem(key);
    }
  });
}
