import * as z from 'zod';
import { isRecord } from '../../../input/tidy.ts';
import { checkNesting } from '../../../input/validate.ts';
import { plain } from '../imported.ts';
import { actionSchema } from '../secretariat/source.ts';

// Secretariat's scenarios and sections. They are typed by hand, so a part with the wrong shape costs only itself.

const MOST_ITEMS = 200;

/** Numbers come as numbers or as strings. */
function textOf(longest: number) {
  return z.union([z.string().max(longest), z.number(), z.boolean()]).transform(String);
}
export const wordSchema = textOf(200)
  .transform((word) => plain(word, 60))
  .pipe(z.string().min(1));
const word = wordSchema.optional();
const text = textOf(5000).optional();
const flag = z.union([z.boolean(), z.stringbool()]).optional();

function listOf<Item extends z.ZodType>(item: Item) {
  return z.array(item).max(MOST_ITEMS).default([]);
}

/** An item that cannot be read keeps its place, as others refer to it by that. */
function mendedList<Item extends z.ZodType>(item: Item) {
  return listOf(item.optional().catch(undefined));
}

export const wordsSchema = listOf(wordSchema).catch([]);
const rank = z.enum(['normal', 'elite', 'boss']).optional();

const standeeSchema = z.object({
  name: wordSchema,
  type: rank,
  player2: rank,
  player3: rank,
  player4: rank,
  marker: word,
  tags: wordsSchema,
  health: text,
  number: z.int().min(1).max(100).optional().catch(undefined),
});
export type Standee = z.output<typeof standeeSchema>;

const roomSchema = z.object({
  roomNumber: word,
  ref: word,
  initial: flag,
  marker: word,
  rooms: wordsSchema,
  monster: mendedList(standeeSchema),
  objectives: wordsSchema,
  treasures: wordsSchema,
});
export type SourceRoom = z.output<typeof roomSchema>;

const actions = z.array(actionSchema).max(60).optional();

const objectiveSchema = z.object({
  name: text,
  health: text,
  escort: flag,
  initiative: z.coerce.number().int().min(1).max(99).optional().catch(undefined),
  marker: word,
  tags: wordsSchema,
  actions,
  count: text,
  trackDamage: flag,
  initiativeShare: z.unknown().optional(),
});
export type SourceObjective = z.output<typeof objectiveSchema>;

const identifierSchema = z.looseObject({
  type: word,
  name: text,
  marker: word,
  tag: word,
  tags: wordsSchema,
  health: text,
  hp: text,
  number: text,
  conditions: wordsSchema,
});
/** With those that pick nobody out. */
export const IDENTIFIER_KEYS = [...Object.keys(identifierSchema.shape), 'edition', 'eventType'];
export type Identifier = z.output<typeof identifierSchema>;

const figureRuleSchema = z.object({
  identifier: identifierSchema.optional(),
  identifierRef: z.int().optional(),
  type: wordSchema,
  value: text,
  scenarioEffect: flag,
});
export type FigureRule = z.output<typeof figureRuleSchema>;

const spawnFields = { marker: word, count: text, summon: flag, manual: flag };
const spawnSchema = z.object({ monster: standeeSchema, ...spawnFields });
export type SourceSpawn = z.output<typeof spawnSchema>;

const statEffectSchema = z.looseObject({
  name: text,
  health: text,
  movement: text,
  move: text,
  attack: text,
  range: text,
  initiative: text,
  flying: flag,
  actions,
  special: z.array(z.unknown()).optional(),
  immunities: wordsSchema,
  deck: word,
  absolute: flag,
  count: z.unknown().optional(),
});
export const STAT_EFFECT_KEYS = Object.keys(statEffectSchema.shape);

const statRuleSchema = z.object({
  identifier: identifierSchema,
  statEffect: statEffectSchema.prefault({}),
  reference: figureRuleSchema.optional(),
  note: text,
});
export type StatRule = z.output<typeof statRuleSchema>;

const referenceSchema = z.object({ scenario: wordSchema, section: flag, index: z.coerce.number().int().default(0) });
export type RuleReference = z.output<typeof referenceSchema>;

const elementSchema = z.object({ type: wordSchema, state: word });

const ruleSchema = z.looseObject({
  round: text,
  start: flag,
  always: flag,
  once: flag,
  alwaysApply: flag,
  alwaysApplyTurn: word,
  requiredRooms: listOf(wordSchema),
  requiredRules: listOf(referenceSchema),
  requiredScenarios: listOf(z.object({ index: wordSchema })),
  treasures: z.union([z.array(wordSchema).max(MOST_ITEMS), textOf(200)]).optional(),
  figures: listOf(figureRuleSchema),
  spawns: listOf(spawnSchema),
  objectiveSpawns: listOf(
    z.object({
      objective: z.object({ id: word, index: word, name: text, marker: word, tags: wordsSchema }),
      ...spawnFields,
    }),
  ),
  rooms: listOf(wordSchema),
  sections: listOf(wordSchema),
  elements: listOf(elementSchema),
  elementTrigger: listOf(elementSchema),
  reverseInitiative: z.unknown().optional(),
  // It only keeps the rule on Secretariat's screen.
  active: z.unknown().optional(),
  disableRules: listOf(referenceSchema),
  disablingRules: listOf(referenceSchema),
  statEffects: listOf(statRuleSchema),
  finish: word,
  randomDungeon: z.unknown().optional(),
  note: text,
  noteTop: text,
});
export const RULE_KEYS = Object.keys(ruleSchema.shape);
export type SourceRule = z.output<typeof ruleSchema>;

const scenarioSchema = z.object({
  index: wordSchema,
  marker: word.catch(undefined),
  solo: word.catch(undefined),
  conclusion: flag.catch(undefined),
  monsters: wordsSchema,
  allies: wordsSchema,
  allied: wordsSchema,
  drawExtra: wordsSchema,
  parentSections: listOf(wordsSchema).catch([]),
  resetRound: word.catch(undefined),
  errata: text.catch(undefined),
  lootDeckConfig: z.record(z.string(), z.coerce.number()).optional().catch(undefined),
  rewards: z.object({ ignoredBonus: wordsSchema }).optional().catch(undefined),
  objectives: mendedList(objectiveSchema),
  rooms: mendedList(roomSchema),
  rules: mendedList(ruleSchema),
});
export type SourceScenario = z.output<typeof scenarioSchema>;

/** A build may write out fields that say nothing. An empty list of a stat card's actions or specials takes them away. */
function withoutBlanks(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(withoutBlanks);
  if (!isRecord(data)) return data;
  const isBlank = (key: string, value: unknown): boolean =>
    Array.isArray(value)
      ? value.length === 0 && !(data.absolute && ['actions', 'special'].includes(key))
      : value === null || value === '' || value === false;
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) => (isBlank(key, value) ? [] : [[key, withoutBlanks(value)]])),
  );
}

/** A scenario or a section. Nothing, if a list of it is too long or is no list. */
export function readSource(data: unknown): SourceScenario | undefined {
  checkNesting(data);
  return scenarioSchema.safeParse(withoutBlanks(data)).data;
}
