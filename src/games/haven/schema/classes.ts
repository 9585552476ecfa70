import * as z from 'zod';
import { nameSchema } from '../../../grid/figures.ts';
import { abilitiesSchema, ELEMENTS, effectsSchema, textSchema } from './ability.ts';
import { IMMUNITIES, statFields } from './stats.ts';

export const HIGHEST_HERO_LEVEL = 9;
export const heroLevelSchema = z.int().min(1).max(HIGHEST_HERO_LEVEL);
export const colourSchema = z
  .string()
  .regex(/^#[\da-f]{6}$/i, 'This is not a colour. Write six hex digits in quotes, as in "#3a7bd5".')
  .describe('As "#rrggbb"');

/** What a hero's summon has, in a class or in a scenario. */
export const summonFields = {
  ...statFields,
  flying: z.boolean().optional(),
  abilities: abilitiesSchema.optional().describe('Its turn; Move +0 and Attack +0 unless given'),
  onDeath: abilitiesSchema.optional().describe('Performed from where it falls'),
  notes: z.array(textSchema).max(10).optional().describe('What the players do for it by hand'),
};

const classSummonSchema = z.strictObject({
  name: nameSchema,
  level: heroLevelSchema.optional().describe('The level from which a hero has it; 1 unless given'),
  ...summonFields,
  health: statFields.health.describe("A number, or a formula in L, which is its hero's level"),
});
export type ClassSummon = z.output<typeof classSummonSchema>;

const smallSchema = z.int().min(1).max(20);
const elementsSchema = z.array(z.enum(ELEMENTS)).max(6);

const modifierCardSchema = z.strictObject({
  value: z
    .union([z.int().min(-9).max(9), z.enum(['double', 'miss'])])
    .optional()
    .describe('+0 unless given'),
  count: smallSchema.optional().describe('1 unless given'),
  rolling: z.boolean().optional().describe('Another card is drawn after it'),
  shuffle: z.boolean().optional().describe('Its deck is reshuffled. Unless given, only after a double or a miss'),
  conditions: effectsSchema.optional().describe('Given to the target'),
  pierce: smallSchema.optional(),
  push: smallSchema.optional(),
  pull: smallSchema.optional(),
  heal: smallSchema.optional().describe('Of the attacker'),
  shield: smallSchema.optional().describe('For the attacker, for the round'),
  retaliate: smallSchema.optional().describe('For the attacker, for the round'),
  gains: effectsSchema.optional().describe('Given to the attacker'),
  infuse: elementsSchema.optional(),
  infuseOne: elementsSchema.optional().describe('The player picks one of these'),
  text: textSchema.optional().describe('To do by hand'),
  adds: z.boolean().optional().describe('Its text may add to this attack, so the player is asked how much'),
});
export type ModifierCard = z.output<typeof modifierCardSchema>;
const cardsSchema = z.array(modifierCardSchema).max(10);

export const perkSchema = z.strictObject({
  times: z.int().min(1).max(9).optional().describe('How often it can be taken; 1 unless given'),
  remove: cardsSchema.optional().describe('Modifier cards that it takes out'),
  add: cardsSchema.optional().describe('Modifier cards that it adds'),
  ignoresScenarioEffects: z.boolean().optional(),
  immunities: z.array(z.enum(IMMUNITIES)).max(30).optional(),
  text: textSchema.optional().describe('What the player minds by hand'),
  when: z.enum(['set-up', 'long-rest']).optional().describe('When its text is told, besides being in the roster'),
});
export type Perk = z.output<typeof perkSchema>;

const { move, attack, range, targets, pierce } = statFields;

export const classSchema = z.strictObject({
  name: nameSchema.describe('For a locked class, a name that gives nothing away, such as that of its symbol'),
  locked: z.boolean().optional().describe('It is kept out of sight until a party takes it'),
  title: nameSchema.optional().describe('What it is called in play; its name unless given'),
  colour: colourSchema.optional(),
  health: z.array(z.int().min(1).max(999)).min(1).max(HIGHEST_HERO_LEVEL).describe('At each level, from the first'),
  summons: z.array(classSummonSchema).max(40).optional(),
  perks: z.array(perkSchema).max(40).optional(),
  standIn: z
    .strictObject({ move, attack, range, targets, pierce, initiative: z.int().min(1).max(99).optional() })
    .optional()
    .describe('What its stand-in plays'),
});
export type HeroClass = z.output<typeof classSchema>;

const MATERIALS = ['lumber', 'metal', 'hide'] as const;
export const HERBS = ['arrowvine', 'axenut', 'corpsecap', 'flamefruit', 'rockroot', 'snowthistle'] as const;
export const LOOT = ['money', ...MATERIALS, ...HERBS, 'random-item'] as const;
export type Loot = (typeof LOOT)[number];
export const WITHHELD = ['experience', 'gold'] as const;

export const lootDeckSchema = z.partialRecord(z.enum(LOOT), z.int().min(0).max(50));
