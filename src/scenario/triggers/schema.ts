import * as z from 'zod';
import { TERRAINS } from '../../grid/board.ts';
import { MOST_FIGURES, nameSchema } from '../../grid/figures.ts';
import { cellSchema } from '../../grid/map.ts';
import { amountSchema } from '../formula.ts';
import { escortFields, objectiveFields, some, timingFields, traitFields, whoSchema } from '../schema.ts';

export const MOST_TRIGGERS = 200;
export const MOST_EFFECTS = 50;

const TIMES = ['set-up', 'round-start', 'round-end', 'turn-start', 'turn-end', 'tapped'] as const;
export type Time = (typeof TIMES)[number];

/** In place of a newcomer's cell, or of a spawn's count: the players say, each time. */
export const CHOSEN = 'chosen';

const textSchema = z.string().min(1).max(5000);
const doorsSchema = z
  .union([
    cellSchema,
    z.array(cellSchema).min(1).max(MOST_FIGURES),
    z.strictObject({ between: z.tuple([cellSchema, cellSchema]) }),
  ])
  .describe('Doors, each by its cell or by a square beside it; or one by the squares that it lies between');
export type Doors = z.output<typeof doorsSchema>;

const countSchema = z.strictObject({
  who: whoSchema,
  atLeast: amountSchema.optional(),
  atMost: amountSchema.optional(),
});

const whenSchema = z
  .strictObject({
    time: z.enum(TIMES).optional().describe("With rounds, a round's start unless given; with stands, a turn's end"),
    of: whoSchema.optional().describe('Whose turn it must be'),
    ...timingFields,
    room: nameSchema.optional().describe('This room is revealed, or this section read'),
    test: amountSchema.optional().describe('A formula in R, C and L, such as R % 2 == 1'),
    opens: doorsSchema.optional().describe('These doors are open'),
    falls: whoSchema.optional().describe('One of these falls, or is destroyed'),
    drops: z
      .strictObject({ who: whoSchema, to: amountSchema.describe('A number, a formula, or a share such as 50%') })
      .optional()
      .describe('One of these has this much health or less'),
    alive: countSchema.optional().describe('So many are on the board; at least 1 unless given'),
    dead: whoSchema.optional().describe('None of these is left, on the board or still to come'),
    killed: countSchema.omit({ atMost: true }).optional().describe('So many have fallen; 1 unless given'),
    stands: some(nameSchema).optional().describe('A hero is on one of these cells, or in one of these rooms'),
    together: z.boolean().optional().describe('With stands: all of them are stood on at once'),
    by: whoSchema.optional().describe('With stands: who counts, in place of the heroes'),
    looted: z
      .union([
        z.int().min(1).max(MOST_FIGURES),
        cellSchema,
        z.array(cellSchema).min(1).max(MOST_FIGURES),
        z.strictObject({ atLeast: amountSchema }),
      ])
      .optional()
      .describe('The treasure on these cells has been looted, or so many treasures'),
    after: some(nameSchema).optional().describe('These triggers have fired'),
    tally: nameSchema.optional().describe('N is how often this trigger has been applied'),
  })
  .describe('All that is given must hold');
export type When = z.output<typeof whenSchema>;

/** The stats that every game has. The last two are 1 for yes and 0 for no. */
const SHARED_STATS = ['health', 'asleep', 'untouchable'] as const;

const withAmount = z.strictObject({
  who: whoSchema,
  amount: amountSchema.describe('H is its health, and FULL its most'),
});

function changeSchema(stats: readonly string[]) {
  const values = z.partialRecord(z.enum([...SHARED_STATS, ...stats]), z.union([amountSchema, z.boolean()]));
  return z.strictObject({ who: whoSchema, add: values.optional(), set: values.optional() });
}

function conditionSchema(conditions: readonly string[]) {
  return z.strictObject({ who: whoSchema, condition: some(z.enum(conditions)) });
}

const spawnFields = {
  type: nameSchema.optional(),
  at: cellSchema.describe('A cell, here for where the figure that set this off is, or chosen by the players each time'),
  in: some(nameSchema).optional().describe('With chosen: the cells or rooms to choose from'),
  clear: z.boolean().optional().describe('With in: an obstacle there is chosen, and gives way to it'),
  each: whoSchema.optional().describe('It is done once for each of these, whose cell is then here'),
  id: nameSchema.optional(),
  count: amountSchema.optional().describe('1 unless given; or chosen, by the players'),
  summoned: z.boolean().optional().describe('It counts as summoned'),
  ...traitFields,
};

const replaces = whoSchema
  .optional()
  .describe('One comes in place of each of these, whose cell is here, with its damage');

const fixtureFields = {
  replaces,
  upTo: z.int().min(1).max(20).optional().describe('With chosen: the players say how many come, up to this'),
  in: some(nameSchema).optional().describe('With upTo: the cells or rooms to choose from'),
  near: z
    .strictObject({ who: whoSchema, range: z.int().min(1).max(99) })
    .optional()
    .describe('With chosen: only within this range of one of these'),
};

/** What a trigger brings comes as it fires. To wait for a section, the trigger is `in` it. */
const AT_ONCE = { section: true } as const;

const sharedEffects = {
  spawn: z.strictObject(spawnFields),
  objective: z.strictObject({ ...objectiveFields, ...fixtureFields }),
  escort: z.strictObject({ ...escortFields, ...fixtureFields }),
  open: doorsSchema,
  shut: doorsSchema,
  lock: doorsSchema,
  unlock: doorsSchema,
  reveal: some(nameSchema).describe('Rooms to reveal, or sections to read'),
  damage: withAmount,
  heal: withAmount,
  health: withAmount.describe('Sets the health that they have left'),
  give: conditionSchema(['condition']),
  take: conditionSchema(['condition']),
  change: changeSchema([]).describe('Changes their stats'),
  sleep: whoSchema,
  wake: whoSchema,
  become: z
    .strictObject({ who: whoSchema, type: nameSchema })
    .describe('They turn into another type, and keep their damage'),
  remove: whoSchema.describe('Taken off the board, with no fall'),
  terrain: z.strictObject({ at: some(cellSchema), to: z.enum(TERRAINS) }),
  restartRounds: z
    .union([z.literal(true), z.enum(['now', 'odd-even'])])
    .describe('The next round counts as round 1; with now, this one; with odd-even, this one as 1 if odd or 2 if even'),
  enable: some(nameSchema).describe('Switches triggers on'),
  disable: some(nameSchema).describe('Switches triggers off'),
  end: z.enum(['won', 'lost']),
  say: textSchema.describe('Words for the log'),
  byHand: textSchema.describe('A step for the players to carry out'),
};

export const SHARED_VERBS = Object.keys(sharedEffects);

/** The shared effects by their key, each with what it takes. */
export type Effects = Omit<z.output<z.ZodObject<typeof sharedEffects>>, 'change'> & {
  /** Only some games let a spawn name further types, or have ranks. */
  spawn: { or?: string | string[]; orElite?: boolean; rank?: string };
  change: { who: z.output<typeof whoSchema>; add?: StatValues; set?: StatValues };
};
export type StatValues = Readonly<Partial<Record<string, z.output<typeof amountSchema> | boolean>>>;

/** It has one key, which may also be one of the game's own. */
export type Effect = Partial<Effects>;

const triggerFields = {
  name: nameSchema.optional().describe('For the log, the players and other triggers'),
  note: textSchema.optional().describe('The rule in words, shown with it and as it fires'),
  when: whenSchema.optional(),
  while: whenSchema.optional().describe('In place of when: its changes hold for as long as this does'),
  repeat: z.boolean().optional().describe('It fires every time, and not only the first'),
  ask: z.boolean().optional().describe('The players are asked whether to apply it'),
  scenarioEffect: z.boolean().optional().describe('It spares the heroes who ignore scenario effects'),
  off: z.boolean().optional().describe('It is off until a trigger or the players switch it on'),
  in: nameSchema.optional().describe('The room or section with which it is revealed'),
};
export type Trigger = z.output<z.ZodObject<typeof triggerFields>> & { readonly do: readonly Effect[] };

/** What a game adds to the language. */
interface Own<Objective extends z.ZodRawShape, Escort extends z.ZodRawShape> {
  /** The keys of a spawn, an objective and an escort, beside the shared ones or in their place. */
  readonly spawn: z.ZodRawShape;
  readonly objective: Objective;
  readonly escort: Escort;
  /** The stats that `change` takes, besides the shared ones. */
  readonly stats: readonly string[];
  readonly conditions?: readonly string[];
  readonly effects?: Readonly<Record<string, z.ZodType>>;
}

/** The keys of a game's scenario file that hold its special rules. */
export function specialFields<Objective extends z.ZodRawShape, Escort extends z.ZodRawShape>(
  own: Own<Objective, Escort>,
) {
  const objective = z.strictObject({ ...objectiveFields, ...own.objective });
  const escort = z.strictObject({ ...escortFields, ...own.escort });
  const { give: _give, take: _take, ...always } = sharedEffects;
  const effect = z
    .strictObject({
      ...always,
      spawn: z
        .strictObject({ ...spawnFields, ...own.spawn, at: spawnFields.at, count: spawnFields.count })
        .omit(AT_ONCE),
      objective: objective.extend(fixtureFields).omit(AT_ONCE),
      escort: escort.extend(fixtureFields).omit(AT_ONCE),
      change: changeSchema(own.stats).describe(always.change.description!),
      ...(own.conditions && { give: conditionSchema(own.conditions), take: conditionSchema(own.conditions) }),
      ...own.effects,
    })
    .partial()
    .describe('One effect');
  const trigger = z.strictObject({ ...triggerFields, do: z.array(effect).min(1).max(MOST_EFFECTS) });
  return {
    objectives: z.array(objective).max(100).default([]).describe('Things to destroy or to protect'),
    escorts: z.array(escort).max(100).default([]).describe('Figures that make for a place'),
    triggers: z
      .array(trigger as unknown as z.ZodType<Trigger>)
      .max(MOST_TRIGGERS)
      .default([]),
    lose: z
      .union([whenSchema, z.array(whenSchema).max(50)])
      .optional()
      .describe('Ways to lose, besides the fall of the last hero'),
  };
}

export function verbOf(effect: Effect): keyof Effects {
  return Object.keys(effect)[0] as keyof Effects;
}

/** The moment at which it is tested. With none, it is tested after every change. */
export function timeOf({ time, of, stands, rounds, from, every, until }: When): Time | undefined {
  if (time) return time;
  if ((stands ?? of) !== undefined) return 'turn-end';
  return (rounds ?? from ?? every ?? until) === undefined ? undefined : 'round-start';
}

/** What the log and the commands call a trigger. */
export function triggerName({ name }: Pick<Trigger, 'name'>, index: number): string {
  return name ?? `Rule ${index + 1}`;
}
