import * as z from 'zod';
import { type Box, PROVIDERS, type ProviderId } from '../../formats/boxes/catalogue.ts';
import type { Entry } from '../../formats/boxes/entries.ts';
import { gameNames } from '../../games/registry.ts';
import { own } from '../../input/tidy.ts';
import type { Pace } from '../../play/pace.ts';

// What the screens take each note to hold. They read them unchecked, some at every start, so a backup's must fit.

const text = z.string();
const texts = z.array(text);
const [maybeText, maybeFlag] = [text.optional(), z.boolean().optional()];
const done = z.record(text, z.boolean());
const game = text.refine((name) => gameNames().some((known) => known === name));

const provider = z.enum(Object.keys(PROVIDERS) as ProviderId[]).exclude(['secretariat']);
const box = z.object({
  ...{ id: text, title: text, caption: maybeText, byFans: maybeFlag, hue: z.number().optional(), mark: maybeText },
  ...{ editions: texts.min(1), bases: texts },
  maps: z.array(z.object({ provider, edition: text, group: maybeText, folder: maybeText, file: maybeText })),
}) satisfies z.ZodType<Box>;
const entry = z.object({
  ...{ box: text, group: maybeText, index: text, name: text, solo: maybeText, part: text },
  ...{ initial: z.boolean(), unlocks: texts, blocks: texts, isLocked: maybeFlag },
}) satisfies z.ZodType<Entry>;

/** By a note's id or, for one of many, by its id up to the colon. */
const SHAPES: Readonly<Record<string, z.ZodType>> = {
  theme: z.enum(['device', 'light', 'dark']),
  pace: z.enum(['monster', 'type', 'all']) satisfies z.ZodType<Pace>,
  host: text,
  'player-name': text,
  'make-game': game,
  lessons: done,
  'entered:': texts,
  'boxes:base': text,
  'boxes:played': done,
  'box:': z.object({
    ...{ box: box.optional(), entries: z.array(entry).optional() },
    ...{ bestiary: maybeText, mayDownload: maybeFlag, readBy: maybeText },
  }),
  'remarks:': z.object({
    state: z.enum(['mapped', 'partly', 'unmapped']),
    spoilers: texts,
    notes: z.array(z.object({ level: z.enum(['info', 'warning']), text })),
  }),
};

/** What was half typed on another day is not worth restoring. */
const SCRATCH = ['typed-monster', 'card-line:'];

/** A backup's notes that can be restored, and how many others were damaged. One that no screen reads can be anything. */
export function soundNotes(notes: Readonly<Record<string, unknown>>): { sound: [string, unknown][]; damaged: number } {
  const kindOf = (id: string): string => (own(SHAPES, id) ? id : id.slice(0, id.indexOf(':') + 1) || id);
  const wanted = Object.entries(notes).filter(([id]) => !SCRATCH.includes(kindOf(id)));
  const sound = wanted.filter(([id, note]) => own(SHAPES, kindOf(id))?.safeParse(note).success ?? true);
  return { sound, damaged: wanted.length - sound.length };
}
