import * as z from 'zod';
import { nameSchema } from '../../../grid/figures.ts';
import { HAVEN_GAMES } from '../family.ts';
import { abilitiesSchema, effectsSchema, lastingFields, textSchema } from './ability.ts';
import { classSchema } from './classes.ts';
import { IMMUNITIES, statFields } from './stats.ts';

export { IMMUNITIES, type Immunity, statFields } from './stats.ts';

export const HIGHEST_LEVEL = 7;
export const MOST_STANDEES = 100;
export const levelSchema = z.int().min(0).max(HIGHEST_LEVEL);

/** Given for the whole type, or in one row, which then wins. */
const sharedFields = {
  flying: z.boolean().optional(),
  waterOnly: z.boolean().optional().describe('Every hex but water is an obstacle to it'),
  immunities: z.array(z.enum(IMMUNITIES)).max(30).optional(),
  specials: z.array(abilitiesSchema).max(9).optional().describe("A boss's specials, from the first"),
  onDeath: abilitiesSchema.optional().describe('Performed from where it falls'),
  ...lastingFields,
  healsGive: effectsSchema.optional().describe('Given by all its heals'),
  counts: nameSchema.optional().describe('The type that N counts in its stats; its own unless given'),
  notes: z.array(textSchema).max(10).optional().describe('Standing rules for the players to mind, shown with its card'),
};

const rowSchema = z.strictObject({
  level: levelSchema.optional().describe('The row holds from this level up to the next row; 0 unless given'),
  only: z.boolean().optional().describe('The row holds for its own level alone'),
  ...statFields,
  ...sharedFields,
});
export type Row = z.output<typeof rowSchema>;
const rowsSchema = z.array(rowSchema).max(2 * (HIGHEST_LEVEL + 1));

export const cardSchema = z.strictObject({
  name: nameSchema.optional(),
  initiative: z.int().min(0).max(99),
  shuffle: z.boolean().optional().describe('Its deck is reshuffled at the end of the round'),
  note: textSchema.optional().describe('A remark that changes nothing, shown with the card'),
  abilities: abilitiesSchema.default([]).describe('Top to bottom'),
  onDeath: abilitiesSchema.optional().describe('Performed by one that falls while this is its card'),
});
export type AbilityCard = z.output<typeof cardSchema>;
const cardsSchema = z.array(cardSchema).max(50);

export const monsterSchema = z.strictObject({
  name: nameSchema,
  title: nameSchema.optional().describe('What it is called in play, wherever that tells it from the other types'),
  standees: z.int().min(1).max(MOST_STANDEES).optional().describe('How many are in the box; 10 unless given'),
  standeesFrom: nameSchema.optional().describe('The type whose standees it borrows'),
  countsAs: nameSchema.optional().describe('The type of which it is a variant, for abilities that name a type'),
  normal: rowsSchema.optional().describe('Stats by level'),
  elite: rowsSchema.optional().describe('Stats by level'),
  boss: rowsSchema.optional().describe('Stats by level'),
  ...sharedFields,
  deck: nameSchema.optional().describe('The name of a deck that it shares'),
  cards: cardsSchema.optional().describe("Its own deck. With no deck, each round's card is asked for"),
  typedCards: cardsSchema.optional().describe('With no deck: cards typed in before, which are offered again'),
});
export type Monster = z.output<typeof monsterSchema>;

const deckSchema = z.strictObject({ name: nameSchema, cards: cardsSchema });
export type Deck = z.output<typeof deckSchema>;

/** A bestiary's content, which a scenario may also hold itself. */
export const rosterSchema = z.strictObject({
  monsters: z.array(monsterSchema).max(2000).default([]),
  decks: z.array(deckSchema).max(2000).default([]).describe('Decks that several types share'),
  classes: z.array(classSchema).max(200).optional().describe('Classes of heroes'),
});
export type Roster = z.output<typeof rosterSchema>;

export const bestiarySchema = z.strictObject({
  $schema: z.string().optional(),
  game: z.enum(HAVEN_GAMES),
  kind: z.literal('bestiary'),
  name: nameSchema.default('Untitled bestiary'),
  description: z.string().max(5000).optional(),
  ...rosterSchema.shape,
});
export type Bestiary = z.output<typeof bestiarySchema>;
