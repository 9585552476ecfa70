import { type IDBPDatabase, openDB } from 'idb';
import { createStore } from '../shell/store.ts';

/** `games` lists the games and `saves` holds their text, so that the list is quick to read. */
const SHELVES = ['games', 'saves', 'library', 'notes'] as const;
const VERSION = 1;

let opened: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  const forget = (): void => {
    opened = undefined;
  };
  opened ??= openDB('denizen', VERSION, {
    upgrade(fresh) {
      for (const shelf of SHELVES) fresh.createObjectStore(shelf, { keyPath: 'id' });
    },
    // A newer Denizen in another tab needs this connection out of its way.
    blocking(_old, _new, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** Why the browser last failed to store something, and the ids of all that lives only in this tab. */
export const trouble = createStore<{ cause?: 'full' | 'refused'; unsaved: ReadonlySet<string> }>({
  unsaved: new Set(),
});

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs work on the database after all that was asked before it. A failure goes to `trouble` and gives nothing.
 * A write names the `id` that it stores.
 */
export function withDatabase<Result>(
  work: (db: IDBPDatabase) => Promise<Result>,
  id?: string,
): Promise<Result | undefined> {
  const done = queue.then(async () => {
    try {
      const result = await work(await database());
      const unsaved = new Set(trouble.get().unsaved);
      if (id !== undefined && unsaved.delete(id))
        trouble.set(unsaved.size ? { ...trouble.get(), unsaved } : { unsaved });
      return result;
    } catch (error) {
      const cause = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'refused';
      trouble.set({ cause, unsaved: new Set([...trouble.get().unsaved, ...(id === undefined ? [] : [id])]) });
      return undefined;
    }
  });
  queue = done;
  return done;
}

/** Unlike `crypto.randomUUID`, this works on a plain network address. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}
