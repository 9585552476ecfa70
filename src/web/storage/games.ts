import type { Outcome } from '../../play/state.ts';
import { createStore, useStore } from '../shell/store.ts';
import { toast } from '../ui/toast.tsx';
import { newId, withDatabase } from './database.ts';
import { cover, release } from './rescue.ts';

/** What the list of games shows of one. */
export interface Summary {
  readonly name: string;
  /** The title of the board game. */
  readonly game: string;
  readonly round: number;
  readonly outcome?: Outcome;
}

export interface Listed extends Summary {
  readonly id: string;
  readonly version: 1;
  readonly updated: number;
  /** New at every save, so that a tab can tell when another has written. */
  readonly stamp: string;
}

/** Where one tab saves a game, and the stamp that it last read or wrote there. */
export interface Slot {
  id: string;
  stamp?: string;
}

const stored = createStore<readonly Listed[]>([]);
/** The saves that the browser has not taken yet. They outlive their screen, to be played on or exported. */
const held = new Map<string, { slot: Slot; listed: Listed; text: string }>();
const otherTabs = new BroadcastChannel('denizen-games');

/** Calls back with the id of each game that another tab saves or deletes. */
export function watchOtherTabs(changed: (id: string) => void): () => void {
  const listener = ({ data }: MessageEvent<string>): void => changed(data);
  otherTabs.addEventListener('message', listener);
  return () => otherTabs.removeEventListener('message', listener);
}

export async function loadGames(): Promise<void> {
  const saved: readonly Listed[] = (await withDatabase((db) => db.getAll('games'))) ?? [];
  const all = [...saved.filter(({ id }) => !held.has(id)), ...[...held.values()].map(({ listed }) => listed)];
  stored.set(all.sort((one, other) => other.updated - one.updated));
}

/** The last played comes first. */
export function useGames(): readonly Listed[] {
  return useStore(stored);
}

export async function loadSave(id: string): Promise<{ slot: Slot; listed: Listed; text: string } | undefined> {
  const found = await withDatabase((db) => {
    const reading = db.transaction(['games', 'saves']);
    return Promise.all([reading.objectStore('games').get(id), reading.objectStore('saves').get(id)]);
  });
  return held.get(id) ?? (found?.[1] && { slot: { id, stamp: found[0].stamp }, listed: found[0], text: found[1].text });
}

/** Saves a game. If another tab has saved over the slot meanwhile, its game stays and the slot moves to a new id. */
export async function keepSave(slot: Slot, summary: Summary, text: string): Promise<void> {
  const first = slot.id;
  const listed: Listed = { ...summary, id: first, version: 1, updated: Date.now(), stamp: newId() };
  held.set(first, { slot, listed, text });
  cover({ shelf: 'games', record: listed, text, over: [slot.stamp] });
  await withDatabase(async (db) => {
    const writing = db.transaction(['games', 'saves'], 'readwrite');
    const write = async (): Promise<string> => {
      const there: Listed | undefined = await writing.objectStore('games').get(slot.id);
      const id = there && there.stamp !== slot.stamp ? newId() : slot.id;
      await writing.objectStore('saves').put({ id, text });
      await writing.objectStore('games').put({ ...listed, id });
      return id;
    };
    const [id] = await Promise.all([write(), writing.done]);
    Object.assign(slot, { id, stamp: listed.stamp });
    if (held.get(first)?.listed === listed) held.delete(first);
    release(first, listed.stamp);
    otherTabs.postMessage(id);
  }, first);
}

/** Deletes a game, and offers to bring it back. */
export async function removeGame(listed: Listed): Promise<void> {
  const { id } = listed;
  const save = await loadSave(id);
  held.delete(id);
  release(id);
  await withDatabase((db) => {
    const writing = db.transaction(['games', 'saves'], 'readwrite');
    return Promise.all([
      writing.objectStore('games').delete(id),
      writing.objectStore('saves').delete(id),
      writing.done,
    ]);
  }, id);
  await loadGames();
  otherTabs.postMessage(id);
  if (save) toast('Deleted.', { label: 'Undo', run: () => keepSave({ id }, listed, save.text).then(loadGames) });
}
