import { fold } from '../../../input/words.ts';
import { random } from '../../../play/dice.ts';
import { isHero } from '../../../scenario/teams.ts';
import type { AbilityCard } from '../schema/bestiary.ts';
import { copySet } from './copy.ts';
import { describeCard } from './describe.ts';
import { wane } from './elements.ts';
import { deckName, needsShuffle, reshuffle } from './modifiers.ts';
import { isDue, isWaiting, LONG_REST, labelOf, nextSlots, type Slot, slotsOf } from './order.ts';
import type { AbilityPile, Figure, HavenTable, Task, TaskOf } from './state.ts';
import { cardOf, cardsOf, drawsApart, isOfSet, pileOf } from './stats.ts';
import { titleOf } from './titles.ts';
import { startTurn } from './turn.ts';
import { askCard, setCard } from './typed.ts';

/** 0 stands for a long rest. */
export function setInitiative(hero: Figure, given: number): void {
  hero.initiative = given || LONG_REST;
  hero.longRest = given === 0 || undefined;
}

/** A hero with a class, or with a name of its own, is somebody's. */
function isStandIn({ scenario }: HavenTable, { id, name }: Figure): boolean {
  return fold(name) === fold(id) && !scenario.heroes.some((hero) => hero.id === id && 'class' in hero);
}

export function initiatives(table: HavenTable): void {
  const heroes = table.state.figures.filter(isHero);
  if (heroes.length === 0) return;
  const usual = ({ id }: Figure): number => {
    const place = table.scenario.heroes.findIndex((hero) => hero.id === id);
    return table.scenario.heroes[place]!.initiative ?? 20 + 14 * place;
  };
  const given = table.numbers({
    text: `Round ${table.state.round}: what are the heroes' initiatives?`,
    fields: heroes.map(({ id, name }) => ({
      label: name,
      min: 0,
      max: 99,
      named: { value: 0, label: 'Long rest' },
      figure: id,
      digits: 2,
      needed: true,
    })),
    default: heroes.map(usual),
    ...(heroes.every((hero) => isStandIn(table, hero)) && { forStandIns: true }),
  });
  for (const [place, hero] of heroes.entries()) setInitiative(hero, given[place]!);
}

function wordTie(tied: readonly Figure[]): string {
  const { initiative } = tied[0]!;
  // Heroes that were put back in a later round have none.
  if (initiative === undefined) return 'Who goes first, of the heroes with no initiative? The players choose.';
  if (tied.every(({ longRest }) => longRest)) return 'Who takes their long rest first?';
  return tied.some(({ longRest }) => longRest)
    ? `Who goes first, on initiative ${LONG_REST}? The players choose.`
    : `Who has the lower second card, on initiative ${initiative}?`;
}

/** Puts one of several heroes on one initiative before the others. It is settled at once, as focus depends on it. */
export function settleHeroes(table: HavenTable): void {
  const tied = tiedHeroes(slotsOf(table));
  if (tied.length === 0) return;
  const choices = tied.map(({ id, name, at }) => ({ id, label: name, cell: at }));
  const first = table.choose({ kind: 'tie', text: wordTie(tied), choices });
  for (const hero of tied) hero.tiebreak = (hero.tiebreak ?? 0) + Number(hero.id !== first);
}

function tiedHeroes(slots: readonly Slot[]): Figure[] {
  const tie = slots.find((slot, place) => isHero(slot.figures.at(-1)!) && slots[place + 1]?.key === slot.key);
  return tie ? slots.filter(({ key }) => key === tie.key).map(({ figures }) => figures.at(-1)!) : [];
}

export function takeCard(table: HavenTable, pile: AbilityPile, type: string, card: number): void {
  pile.draw = pile.draw.filter((other) => other !== card);
  pile.discard = [...pile.discard.filter((other) => other !== card), card];
  if (drawsApart(table, type)) pile.apart = { ...pile.apart, [type]: card };
  else pile.current = card;
}

export function announce(table: HavenTable, type: string, { initiative, name }: AbilityCard): void {
  table.emit({ type: 'card', monster: titleOf(table, type), initiative, name });
}

/** The place in its deck of the card that a figure's type draws next. */
export function nextCard(table: HavenTable, pile: AbilityPile, { id, type }: Figure): number {
  const cards = cardsOf(table, pile);
  // Where types draw apart, a pile can run out within a round.
  const top = pile.draw.at(-1) ?? pile.discard[random(table.state, 0, pile.discard.length - 1)]!;
  const drawn = table.draw('cards', String(top + 1), () => ({
    text: `Which card did ${titleOf(table, type!)} draw?`,
    figure: id,
    // A discard can come up where the wrong card was entered before.
    choices: [...pile.draw, ...pile.discard]
      .sort((one, other) => cards[one]!.initiative - cards[other]!.initiative || one - other)
      .map((card) => ({
        id: String(card + 1),
        label: table.silent ? '' : describeCard(cards[card]!),
        weight: Number(pile.draw.length === 0 || pile.draw.includes(card)),
      })),
  }));
  return Number(drawn) - 1;
}

export function drawCard(table: HavenTable, { type }: TaskOf<'draw-card'>): void {
  const pile = pileOf(table, type);
  const figure = table.state.figures.find((each) => each.type === type && !each.asleep);
  if (!figure || cardOf(table, type)) return;
  const describe = (card: AbilityCard): string => (table.silent ? '' : describeCard(card));
  if (pile) takeCard(table, pile, type, nextCard(table, pile, figure));
  else setCard(table, type, askCard(table, type, describe));
  announce(table, type, cardOf(table, type)!);
}

/** What the set that is acting has left to do, before anyone can be called. */
function choreOfSet(table: HavenTable): Task | undefined {
  const { set, figures } = table.state;
  if (!set) return undefined;
  if (!figures.some((figure) => isDue(figure) && isOfSet(table, figure))) return { do: 'end-set' };
  return set.infusing.length > 0 && table.scenario.settings.elementTiming === 'first-of-type'
    ? { do: 'infuse' }
    : undefined;
}

/** What must be known before the order is. */
function choresOf(table: HavenTable, slots: readonly Slot[]): Task[] {
  if (tiedHeroes(slots).length > 0) return [{ do: 'settle-heroes' }];
  const draws = (slot: Slot, type: string): boolean =>
    isWaiting(slot) || (table.scenario.settings.summonedDrawCard && pileOf(table, type) !== undefined);
  return slots
    .filter((slot) => slot.type !== undefined && slot.initiative === undefined && draws(slot, slot.type))
    .map(({ type }) => ({ do: 'draw-card', type: type! }));
}

function askFirst(table: HavenTable, tied: readonly Slot[]): Slot {
  const labels = tied.map((slot) => labelOf(table, slot));
  const chosen = table.choose({
    kind: 'tie',
    text: `${tied.every((slot) => slot.type !== undefined) ? 'Which type' : 'Who'} goes first, on initiative ${tied[0]!.initiative}?`,
    choices: labels.map((label) => ({ id: label, label })),
  });
  return tied[labels.indexOf(chosen)]!;
}

/** Calls the next figure. It is worked out afresh after every turn and every correction. */
export function next(table: HavenTable): void {
  const chore = choreOfSet(table);
  if (chore) {
    table.next(chore, { do: 'next' });
    return;
  }
  const slots = slotsOf(table);
  const chores = choresOf(table, slots);
  if (chores.length > 0) {
    table.next(...chores, { do: 'next' });
    return;
  }
  const tied = nextSlots(table, slots);
  if (tied.length === 0) return;
  const { type, team, figures } = tied.length === 1 ? tied[0]! : askFirst(table, tied);
  const figure = figures.find(isDue)!;
  // After a tie the players have just picked this monster, so they are not asked to start it as well.
  if (!isHero(figure) && tied.length === 1) table.wait('go', `Play ${figure.name}`, figure.id);
  if (type !== undefined) {
    const set = table.state.set ?? copySet({ type, paid: [], infusing: [] });
    set.type = type;
    if (team !== 'monsters') set.team = team;
    set.shift = figure.changes?.initiative || set.shift;
    table.state.set = set;
  }
  table.next({ do: 'take-turn', figure: figure.id }, { do: 'end-turn' }, { do: 'next' });
  startTurn(table, figure);
}

export function clearUp(table: HavenTable): void {
  const { state } = table;
  wane(table);
  for (const pile of state.piles) {
    const cards = cardsOf(table, pile);
    if (pile.draw.length === 0 || pile.discard.some((card) => cards[card]!.shuffle)) {
      reshuffle(table, pile);
      table.emit({ type: 'shuffle', deck: pile.deck });
    }
    pile.current = undefined;
    pile.apart = undefined;
  }
  for (const pile of state.modifiers.filter(needsShuffle)) {
    pile.shuffleDue = undefined;
    reshuffle(table, pile);
    table.emit({
      type: 'shuffle',
      deck: deckName(table, pile),
    });
  }
  for (const typed of state.typed) delete typed.card;
  for (const figure of state.figures) clearRound(figure);
}

/** Takes away what a figure has only until the round ends. */
export function clearRound(figure: Figure): void {
  figure.shield = undefined;
  figure.retaliates = undefined;
  figure.lasting = undefined;
  figure.initiative = undefined;
  figure.tiebreak = undefined;
  figure.longRest = undefined;
}
