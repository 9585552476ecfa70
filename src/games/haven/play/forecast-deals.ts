import type { Bearing, Deal, DealRules } from '../../../forecast/rules.ts';
import { mentions } from '../../../forecast/watching.ts';
import { oncePer } from '../../../input/cache.ts';
import type { Answer } from '../../../play/prompt.ts';
import type { TypesOf } from '../../../scenario/state.ts';
import { areEnemies } from '../../../scenario/teams.ts';
import { verbOf } from '../../../scenario/triggers/schema.ts';
import { type Ability, flatten } from '../schema/ability.ts';
import type { AbilityCard, Row } from '../schema/bestiary.ts';
import { isDue } from './order.ts';
import { takeCard } from './round.ts';
import type { Figure, Haven, HavenTable, TaskOf } from './state.ts';
import { cardsOf, initiativeOf, NO_INITIATIVE, pileOf, rowOf, typedOf } from './stats.ts';

// Before its type acts, an ability card bears on play only by how its initiative compares with others.

export interface Drawn {
  readonly type: string;
  /** Places among the piles, and in that deck. */
  readonly pile: number;
  readonly card: number;
  readonly initiative: number;
  /** The first card of its deck with the same abilities. */
  readonly like: number;
}

const likesIn = oncePer((cards: readonly AbilityCard[]) => {
  const texts = cards.map(({ abilities }) => JSON.stringify(abilities));
  return texts.map((text) => texts.indexOf(text));
});

const shiftsInitiative = oncePer(({ triggers }: HavenTable['scenario']) =>
  triggers.some((trigger) =>
    trigger.do.some(({ change }) => change && 'initiative' in { ...change.add, ...change.set }),
  ),
);

function card(table: HavenTable, answer: Answer): Drawn | undefined {
  const { agenda, piles, dealt, figures } = table.state;
  const task = agenda.at(-1)!;
  if (task.do !== 'draw-card' || dealt?.some(([, , apart]) => apart)) return undefined;
  const pile = pileOf(table, task.type)!;
  const cards = cardsOf(table, pile);
  const isShifted = shiftsInitiative(table.scenario) || figures.some(({ changes }) => changes?.initiative);
  // What a card does on a death may be needed at any moment.
  if (isShifted || pile.draw.length === 0 || cards.some(({ onDeath }) => onDeath)) return undefined;
  const at = Number(answer) - 1;
  return {
    type: task.type,
    pile: piles.indexOf(pile),
    card: at,
    initiative: cards[at]!.initiative,
    like: likesIn(cards)[at]!,
  };
}

function lay(table: HavenTable, deal: Deal<Drawn>): void {
  for (const { type, pile: place, card } of deal) {
    const pile = table.state.piles[place]!;
    const drawn = pile.current!;
    if (drawn === card) continue;
    pile.draw = [...pile.draw, drawn].sort((one, other) => one - other);
    pile.discard = pile.discard.filter((other) => other !== drawn);
    takeCard(table, pile, type, card);
  }
}

/** The place in a deal of the card that a figure plays, or -1. */
export function placeIn(table: HavenTable, deal: Deal<Drawn>, { type }: Figure): number {
  const pile = type === undefined || typedOf(table, type)?.card ? undefined : pileOf(table, type);
  return pile ? deal.findIndex((drawn) => table.state.piles[drawn.pile] === pile) : -1;
}

/** Which cards, and whether any figure without one, have the lowest initiative of those still to act. */
function whoIsNext(table: HavenTable, laid: Deal<Drawn>): Bearing<Drawn> | undefined {
  const waiting: number[] = [];
  let fixed = Number.POSITIVE_INFINITY;
  for (const figure of table.state.figures) {
    if (!isDue(figure)) continue;
    const place = placeIn(table, laid, figure);
    if (place < 0) fixed = Math.min(fixed, initiativeOf(table, figure) ?? fixed);
    else if (!waiting.includes(place)) waiting.push(place);
  }
  if (waiting.length === 0) return undefined;
  return {
    of(deal) {
      let lowest = fixed;
      for (const place of waiting) lowest = Math.min(lowest, deal[place]!.initiative);
      let first = lowest === fixed ? 1 : 0;
      for (const place of waiting) first = 2 * first + (deal[place]!.initiative === lowest ? 1 : 0);
      return first;
    },
  };
}

/** Whether it could pick among its allies by their initiatives, or have others act. */
function ranksAllies(ability: Ability): boolean {
  const { move, attack, heal, grant, control, extraTurn, pick, to, range, everywhere, ownRange, area, around } =
    ability;
  if (grant || control || extraTurn) return true;
  if (mentions(ability, (key, text) => key === 'to' && (text.endsWith('allies') || text === 'others')))
    return heal === undefined || pick !== undefined;
  const reaches =
    (range ?? everywhere ?? ownRange ?? area ?? around ?? ability.extraRange ?? ability.bonuses) !== undefined;
  return to === undefined && reaches && (move ?? attack) === undefined && (heal === undefined || pick !== undefined);
}

const cardRanksAllies = oncePer((abilities: readonly Ability[]) => flatten(abilities).some(ranksAllies));
const rowRanksAllies = oncePer(({ specials = [] }: Row) => specials.some(cardRanksAllies));

/** The order of the figures among whom one that starts to act may pick. */
function whoComesFirst(table: HavenTable, laid: Deal<Drawn>, task: TaskOf<'act'>): Bearing<Drawn> | undefined {
  const figure = task.ghost ?? table.figure(task.figure);
  if (!figure) return undefined;
  const ranksAll = cardRanksAllies(task.abilities) || rowRanksAllies(rowOf(table, figure));
  const rivals = table.state.figures.filter((other) => ranksAll || areEnemies(other, figure));
  if (rivals.every(({ type }) => type === undefined)) return undefined;
  const fixed = rivals
    .filter((other) => placeIn(table, laid, other) < 0)
    .map((other) => initiativeOf(table, other) ?? NO_INITIATIVE);
  return {
    of(deal) {
      let order = '';
      for (const { initiative } of deal) {
        for (const other of deal) order += Math.sign(initiative - other.initiative) + 1;
        for (const other of fixed) order += Math.sign(initiative - other) + 1;
      }
      return order;
    },
  };
}

function bearing(table: HavenTable, laid: Deal<Drawn>): Bearing<Drawn> | undefined {
  const task = table.state.agenda.at(-1)!;
  // A set that has begun goes on, or ends, whatever the other cards are.
  if (task.do === 'next') return table.state.set ? undefined : whoIsNext(table, laid);
  if (task.do === 'act') return whoComesFirst(table, laid, task);
  const figure = task.do === 'take-turn' ? table.figure(task.figure) : undefined;
  if (figure?.owner !== undefined) return whoComesFirst(table, laid, { do: 'act', figure: figure.id, abilities: [] });
  const place = figure ? placeIn(table, laid, figure) : -1;
  return place < 0 ? undefined : { of: (deal) => deal[place]!.like };
}

/** The effects of special rules that neither touch a deck of abilities nor bring in a figure. */
const HARMLESS = new Set(
  'damage heal health give take change remove enable disable end say byHand lock unlock element modifiers traits trap'.split(
    ' ',
  ),
);

function changes({ scenario, state }: HavenTable): boolean {
  const task = state.agenda.at(-1)!;
  if (task.do === 'effect') return !HARMLESS.has(verbOf(scenario.triggers[task.trigger]!.do[task.effect]!));
  return task.do === 'end-round' || task.do === 'reveal';
}

export const deals: DealRules<TypesOf<Haven>, Drawn> = { card, deckOf: ({ pile }) => pile, lay, bearing, changes };
