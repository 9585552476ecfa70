import * as z from 'zod';
import { MOST_FIGURES, nameSchema } from '../../../grid/figures.ts';
import { cellSchema } from '../../../grid/map.ts';
import { drawableRoomSchema, drawingSchema } from '../../../scenario/drawing/schema.ts';
import { amountSchema } from '../../../scenario/formula.ts';
import { scenarioFields, timingFields, traitFields } from '../../../scenario/schema.ts';
import { HAVEN_GAMES } from '../family.ts';
import { levelSchema, MOST_STANDEES, rosterSchema, statFields } from './bestiary.ts';
import { colourSchema, heroLevelSchema, lootDeckSchema, summonFields, WITHHELD } from './classes.ts';
import { hexBoardSchema } from './position.ts';
import { settingsSchema } from './settings.ts';
import { hexSpecialFields, kindField, monsterFields, trapFields } from './special.ts';

export const MOST_HEROES = 6;
const cellsSchema = z.array(cellSchema).max(MOST_FIGURES).default([]);

const companionSchema = z.strictObject({
  name: nameSchema,
  at: cellSchema.optional().describe('Where it starts; without this it waits to be summoned'),
  ...summonFields,
});
export type Companion = z.output<typeof companionSchema>;

const heroSchema = z.strictObject({
  id: nameSchema,
  name: nameSchema.optional().describe("Its class's, or made from the id, unless given"),
  at: cellSchema.optional().describe('The next free starting hex unless given'),
  class: nameSchema.optional().describe('A class in a bestiary, which gives its health, colour and summons'),
  level: heroLevelSchema.optional().describe('In its class; 1 unless given'),
  perks: z
    .array(z.int().min(1))
    .max(100)
    .optional()
    .describe("Its class's perks by their place in the list, once for each time that one is taken"),
  colour: colourSchema.optional(),
  ...statFields,
  health: statFields.health.optional().describe("Its class's, or 10, unless given"),
  move: amountSchema.optional().describe('For its stand-in turn; 3 unless given'),
  attack: amountSchema.optional().describe('For its stand-in turn; 3 unless given'),
  initiative: z.int().min(1).max(99).optional().describe('What its stand-in plays'),
  flying: z.boolean().optional(),
  summons: z.array(companionSchema).max(10).optional(),
});
export type Hero = z.output<typeof heroSchema>;

const placementSchema = z.strictObject({
  type: nameSchema.describe('Its name in a bestiary; a type that none has asks for its numbers in play'),
  at: cellSchema,
  ...monsterFields,
  id: nameSchema.optional().describe('For a goal to name; its type and number unless given'),
  number: z.int().min(1).max(MOST_STANDEES).optional().describe('Its standee; drawn unless given'),
  ...traitFields,
});
export type Placement = z.output<typeof placementSchema>;

const spawnSchema = z.strictObject({
  type: nameSchema,
  at: cellSchema,
  ...monsterFields,
  ...traitFields,
  ...timingFields,
});

const trapSchema = z.strictObject({ at: cellSchema, ...kindField, ...trapFields });
export type Trap = z.output<typeof trapSchema>;

const campaignSchema = z
  .strictObject({
    box: nameSchema.describe("Secretariat's name for the edition, such as gh"),
    group: nameSchema.optional().describe('Such as solo; none for a main scenario'),
    number: nameSchema,
    unlocks: z.array(nameSchema).max(50).optional().describe('The numbers of the scenarios that it may lead to'),
  })
  .describe('Where an imported scenario stands in its campaign');

export const scenarioSchema = z.strictObject({
  game: z.enum(HAVEN_GAMES),
  ...scenarioFields,
  campaign: campaignSchema.optional(),
  level: levelSchema.optional().describe("Offered in setup; from the heroes' levels, or 1, unless given"),
  board: hexBoardSchema.optional().describe('Without one, the players draw each room as it opens'),
  rooms: z.array(drawableRoomSchema).max(200).default([]),
  drawing: drawingSchema.optional(),
  starts: cellsSchema.describe('Starting hexes. With no heroes listed, the stand-in heroes take them'),
  heroes: z.array(heroSchema).max(MOST_HEROES).default([]).describe('A smaller party is the first so many'),
  solo: nameSchema.optional().describe('The class that plays it alone'),
  monsters: z.array(placementSchema).max(MOST_FIGURES).default([]),
  spawns: z.array(spawnSchema).max(200).default([]),
  types: z
    .array(nameSchema)
    .max(400)
    .default([])
    .describe('Further types that may be added in play, or that are spelt as meant'),
  coins: cellsSchema.describe('A hex is listed once for each coin on it'),
  lootDeck: lootDeckSchema.optional().describe('How many loot cards of each kind'),
  withholds: z
    .array(z.enum(WITHHELD))
    .max(WITHHELD.length)
    .optional()
    .describe('What it does not give at its end: the bonus experience, or gold for coins'),
  locked: cellsSchema.describe('Doors that only a rule or a correction opens'),
  ...hexSpecialFields,
  trapKinds: z.record(nameSchema, z.strictObject(trapFields)).optional().describe('Kinds of trap, by name'),
  traps: z.array(trapSchema).max(MOST_FIGURES).default([]).describe('Traps that do more, or less, than the usual'),
  bestiary: rosterSchema.optional().describe("The scenario's own monsters, which win over any bestiary's"),
  rules: settingsSchema.optional(),
});
export type ScenarioDraft = z.output<typeof scenarioSchema>;
