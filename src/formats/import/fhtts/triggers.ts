import * as z from 'zod';
import type { Axial } from '../../../grid/axial.ts';
import { groupBy } from '../../../input/lists.ts';
import { isRecord } from '../../../input/tidy.ts';
import { plain } from '../imported.ts';
import { ifKnown, listOf, numberIn, wordSchema } from '../plan/loose.ts';
import type { Rule } from '../plan/sketch.ts';

const triggerSchema = z.object({
  id: ifKnown(z.string()),
  type: ifKnown(z.string()),
  action: ifKnown(z.string()),
  what: z.unknown().optional(),
  locked: ifKnown(z.boolean()),
  when: ifKnown(z.object({ round: numberIn(1000, true) })),
  who: ifKnown(wordSchema),
  level: ifKnown(z.number().min(0).max(1)),
  current: ifKnown(z.number()),
  message: ifKnown(z.string()),
  trigger: z.unknown().optional(),
  also: ifKnown(listOf(z.unknown(), 20)),
  choices: ifKnown(listOf(z.object({ trigger: z.unknown() }), 20)),
});
type Trigger = z.output<typeof triggerSchema>;

export function readTrigger(data: unknown): Trigger {
  return triggerSchema.safeParse(data).data ?? {};
}

/** A trigger, with where it is listed. */
export interface Placed {
  readonly trigger: Trigger;
  readonly section: string | undefined;
  readonly hex?: Axial;
  /** What it sits on. */
  readonly on?: 'door' | 'other';
}

/** Overlays that a trigger lays, and the section that they come with. */
export interface Laid {
  readonly entries: unknown;
  readonly section: string | undefined;
}

/** Triggers can set each other off in a circle, so only so many actions are followed in a map. */
const MOST_ACTIONS = 2000;

const WHEN = new Map<string | undefined, Rule['when']>([
  ['round', 'round'],
  ['alldead', 'all-dead'],
  ['health', 'health'],
  ['pressure', 'plate'],
  ['on-death', 'destroyed'],
]);

const BY_HAND = new Map<string | undefined, (what: string) => string>([
  ['move', (tile) => `Move tile ${tile} as the book says.`],
  ['rotate', (tile) => `Turn tile ${tile} as the book says.`],
  ['flip', (tile) => `Flip tile ${tile} as the book says.`],
  ['deleteOn', (tile) => `Clear tile ${tile} as the book says.`],
  ['lock', () => 'Lock the door that the book names.'],
]);

function sectionOf({ action, what }: Trigger): string[] {
  const name = isRecord(what) ? what.name : action === 'reveal' ? what : undefined;
  return wordSchema.safeParse(name).success && !(isRecord(what) && what.type === 'tile')
    ? [wordSchema.parse(name)]
    : [];
}

export function rulesOf(all: readonly Placed[]): { rules: Rule[]; laid: Laid[]; movesTiles: boolean } {
  const byId = groupBy(all, ({ trigger }) => trigger.id);
  const hexesOf = (id: unknown): Axial[] =>
    typeof id === 'string' ? (byId.get(id) ?? []).flatMap(({ hex }) => (hex ? [hex] : [])) : [];
  const found = { rules: [] as Rule[], laid: [] as Laid[], movesTiles: false };
  let left = MOST_ACTIONS;

  /** A trigger's own action, and all that it sets off at once. */
  const actionsOf = (first: Trigger): Trigger[] => {
    const actions = [first];
    for (const { action, what, trigger, also = [], choices = [] } of actions) {
      if (left-- <= 0) break;
      const target = action === 'trigger' && typeof what === 'string' ? byId.get(what)?.[0]?.trigger : undefined;
      if (target && target.type !== 'countDown' && !actions.includes(target)) actions.push(target);
      const next = [...also, ...choices.map((choice) => choice.trigger), ...(action === 'timeout' ? [trigger] : [])];
      actions.push(...next.map(readTrigger));
    }
    return left > 0 ? actions : [];
  };

  const waiting = [
    ...groupBy(all, (placed) =>
      placed.trigger.id && placed.hex ? `${placed.trigger.id} ${JSON.stringify(sectionOf(placed.trigger))}` : placed,
    ).values(),
  ].map((same) => ({
    ...(same.find(({ trigger }) => trigger.action) ?? same[0]!),
    cells: same.flatMap(({ hex }) => (hex ? [hex] : [])),
  }));
  const pointedAt = groupBy(
    all.filter(({ trigger }) => trigger.action === 'trigger' || trigger.also),
    (placed) =>
      [placed.trigger, ...(placed.trigger.also ?? []).map(readTrigger)].find(({ action }) => action === 'trigger')
        ?.what,
  );
  for (const { trigger, section, on, cells } of waiting) {
    const callers = (trigger.id && pointedAt.get(trigger.id)) || [];
    // Its callers do its actions themselves.
    if (callers.length > 0 && trigger.type !== 'countDown' && cells.length === 0) continue;
    const actions = actionsOf(trigger);
    const doing = (...names: string[]): Trigger[] => actions.filter(({ action }) => names.includes(action!));
    const reveals = [...new Set(doing('reveal', 'on-death').flatMap(sectionOf))];
    for (const { what } of doing('layout')) {
      if (isRecord(what) && (trigger.type === 'onload' || reveals[0]))
        found.laid.push({ entries: what.entries, section: trigger.type === 'onload' ? section : reveals[0] });
    }
    for (const added of doing('addTrigger', 'attachTrigger')) {
      waiting.push({ trigger: readTrigger(added.trigger), section: reveals[0] ?? section, cells: hexesOf(added.what) });
    }
    found.movesTiles ||= doing('move', 'rotate', 'flip').length > 0;
    const allFall = callers.length === trigger.current && callers.every((caller) => caller.trigger.type === 'on-death');
    const isDeath = allFall || trigger.action === 'on-death';
    const when = isDeath ? 'destroyed' : (WHEN.get(trigger.type) ?? (on === 'door' ? 'door' : 'manual'));
    const health =
      when === 'health' && trigger.who && trigger.level !== undefined
        ? { who: trigger.who, share: trigger.level }
        : undefined;
    const round = when === 'round' && trigger.when && trigger.when.round > 0 ? trigger.when.round : undefined;
    const rule: Rule = {
      when: (when === 'health' && !health) || (when === 'round' && !round) ? 'manual' : when,
      section,
      cells: [...cells, ...callers.flatMap(({ hex }) => (hex ? [hex] : []))],
      round,
      health,
      reveals,
      choice: doing('choice').length > 0 || undefined,
      opens: doing('open').flatMap(({ what }) => hexesOf(what)),
      unlocks: doing('unlock').flatMap(({ what }) => hexesOf(what)),
      byHand: [
        ...new Set(
          actions.flatMap(({ action, what, message }) =>
            action === 'broadcast' && message
              ? plain(message, 200)
              : (BY_HAND.get(action)?.(wordSchema.safeParse(what).data ?? '') ?? []),
          ),
        ),
      ],
    };
    if ([rule.reveals, rule.opens, rule.unlocks, rule.byHand].some(({ length }) => length > 0)) found.rules.push(rule);
  }
  return found;
}
