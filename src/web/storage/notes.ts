import { useCallback } from 'react';
import { createStore, useStore } from '../shell/store.ts';
import { withDatabase } from './database.ts';

const notes = createStore<ReadonlyMap<string, unknown>>(new Map());

export async function loadNotes(): Promise<void> {
  const stored = (await withDatabase((db) => db.getAll('notes'))) ?? [];
  notes.set(new Map(stored.map(({ id, value }) => [id, value])));
}

function keepNote(id: string, value: unknown): void {
  notes.set(new Map(notes.get()).set(id, value));
  void withDatabase((db) => db.put('notes', { id, version: 1, value }), id);
}

/** Like `useState`, but kept on this device: a preference, progress or a scratch board, as plain data. */
export function useNote<Value>(id: string, fallback: Value): [Value, (value: Value) => void] {
  const kept = useStore(notes).get(id) as Value | undefined;
  return [kept ?? fallback, useCallback((value) => keepNote(id, value), [id])];
}
