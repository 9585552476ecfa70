import { BOXES, type Box, USUAL_BASE } from '../../formats/boxes/catalogue.ts';
import { campaignKey, type Entry, keyOf, type Played } from '../../formats/boxes/entries.ts';
import { readBase } from '../../formats/boxes/files.ts';
import type { Joined } from '../../formats/import/campaign/index.ts';
import { href } from '../shell/route.ts';
import { useStore } from '../shell/store.ts';
import { changeNote, notes, useNote } from '../storage/notes.ts';

/** A box that the players have. */
export interface Owned {
  /** It is here for an edition that the catalogue lacks. */
  readonly box?: Box;
  /** Missing until its files have been read. */
  readonly entries?: readonly Entry[];
  /** The id of its monsters' file in the library. */
  readonly bestiary?: string;
  /** The players have seen its sources, and asked for it to be downloaded. */
  readonly mayDownload?: boolean;
  /** The build of Denizen that read its files as they are now. */
  readonly readBy?: string;
}

/** The address to download from, as it was typed. */
export const BASE_NOTE = 'boxes:base';

/** One that is mistyped is refused, and the usual one does not take its place. */
export function baseFrom(typed = ''): string {
  return readBase(typed.trim() || USUAL_BASE);
}
export const PLAYED_NOTE = 'boxes:played';
const OWNED = 'box:';

export function owned(id: string): Owned | undefined {
  return notes.get().get(OWNED + id) as Owned | undefined;
}

export function changeOwned(id: string, changes: Owned | undefined): void {
  changeNote<Owned | undefined>(OWNED + id, (before) => changes && { ...before, ...changes });
}

export function allBoxes(): Box[] {
  const more = [...notes.get().keys()].flatMap(
    (id) => (id.startsWith(OWNED) && owned(id.slice(OWNED.length))?.box) || [],
  );
  return [...BOXES, ...more.filter(({ id }) => !BOXES.some((box) => box.id === id))];
}

/** Whether that file of the library has a box's monsters. */
export function isOfBox(source: string): boolean {
  return allBoxes().some(({ id }) => owned(id)?.bestiary === source);
}

/** Draws a screen again when any box changes. */
export function useBoxes(): Box[] {
  useStore(notes);
  return allBoxes();
}

/** The box and the entry that a scenario came from, if the players have that box. */
export function placeOf(scenario: unknown): { box: Box; entry: Entry; entries: readonly Entry[] } | undefined {
  const key = campaignKey(scenario);
  return allBoxes().flatMap((box) => {
    const { entries = [] } = owned(box.id) ?? {};
    return entries.flatMap((entry) => (keyOf(entry) === key ? { box, entry, entries } : []));
  })[0];
}

export function pageOf(box: Box, entry: Entry): string {
  return href('box', box.id, keyOf(entry));
}

export function titleOf({ group, index, name }: Entry): string {
  return group ? name : `${index} ${name}`;
}

export function usePlayed(): Played {
  return useNote<Played>(PLAYED_NOTE, {})[0];
}

/** A scenario that was won stays won, however a later game of it ends. It gives a way to take a win back. */
export function notePlayed(scenario: unknown, isWon: boolean): () => void {
  const key = campaignKey(scenario);
  const note = (won: boolean): void => {
    if (key) changeNote<Played>(PLAYED_NOTE, (played) => ({ ...played, [key]: won }));
  };
  const wasWon = (notes.get().get(PLAYED_NOTE) as Played | undefined)?.[key ?? ''] === true;
  note(isWon || wasWon);
  return () => note(wasWon);
}

/** What the importer had to say of a scenario. */
export type Remarks = Pick<Joined, 'state' | 'spoilers'> & Pick<Joined['report'], 'notes'>;

/** By the id of the scenario's source. */
export function remarksNote(id: string): string {
  return `remarks:${id}`;
}
