import { type Ability, flatten, RANKS } from '../../../games/haven/schema/ability.ts';
import type { AbilityCard, Bestiary, Deck, Monster } from '../../../games/haven/schema/bestiary.ts';
import { AMOUNTS } from '../../../games/haven/schema/parse-bestiary.ts';
import { groupBy } from '../../../input/lists.ts';
import { count, list } from '../../../input/words.ts';
import { type Amount, usesLetter } from '../../../scenario/formula.ts';
import { type ByHand, type Note, plain, type Report, reportOf } from '../imported.ts';
import { someOf } from '../lists.ts';
import type { Cast } from './casts.ts';
import type { Entry, Gathered } from './gather.ts';
import { type Action, actionSchema, cardSchema, childrenOf, deckSchema, monsterSchema, rowSchema } from './source.ts';

function asksForNumber(ability: Ability): boolean {
  const parts: Partial<Record<string, unknown>>[] = [ability, ...(ability.bonuses ?? []), ...(ability.summon ?? [])];
  return parts.some((part) =>
    AMOUNTS.some((key) => part[key] !== 'all' && usesLetter(part[key] as Amount | undefined, 'X')),
  );
}

function asksForHex({ spawn, goTo, marker }: Ability): boolean {
  return (spawn === true || goTo === 'hex') && marker === undefined;
}

function stepsByHand(abilities: readonly Ability[] = []): string[] {
  return flatten(abilities).flatMap(
    (ability) =>
      ability.text ?? (asksForNumber(ability) ? 'X is asked for.' : asksForHex(ability) ? 'A hex is asked for.' : []),
  );
}

function holdersOf(monster: Monster): Pick<Monster, 'specials' | 'onDeath' | 'notes'>[] {
  return [monster, ...RANKS.flatMap((rank) => monster[rank] ?? [])];
}

/** A card that runs a special counts as by hand if that special is, for any monster that draws it. */
function specialsByHand(abilities: readonly Ability[], users: readonly Monster[]): string[] {
  return flatten(abilities).flatMap(({ special }) => {
    if (special === undefined) return [];
    const needy = users.filter((monster) => {
      const forms = holdersOf(monster).flatMap(({ specials }) =>
        specials?.[special - 1] ? [specials[special - 1]] : [],
      );
      return forms.length === 0 || forms.some((form) => stepsByHand(form).length > 0);
    });
    const whom = `${needy.length} of its ${count(users.length, 'monster')}`;
    return needy.length > 0
      ? [`Special ${special} has a step by hand for ${users.length > 1 ? whom : needy[0]!.name}.`]
      : [];
  });
}

function monsterByHand(monster: Monster): ByHand {
  const reasons = holdersOf(monster).flatMap(({ notes = [], specials = [], onDeath }) => [
    ...notes,
    ...specials.flatMap((special, index) => stepsByHand(special).map((text) => `Special ${index + 1}: ${text}`)),
    ...stepsByHand(onDeath).map((text) => `On death: ${text}`),
  ]);
  return { subject: monster.name, reasons: [...new Set(reasons)] };
}

/** The fields of the source that nothing reads, with how often each occurs. */
export function unusedFields({ monsters, decks }: Gathered): string[] {
  const counts = new Map<string, number>();
  const visit = (what: string, shape: object, item: object): void => {
    for (const key of Object.keys(item)) {
      if (!Object.hasOwn(shape, key)) counts.set(`${what}.${key}`, (counts.get(`${what}.${key}`) ?? 0) + 1);
    }
  };
  const visitAction = (action: Action): void => {
    visit('action', actionSchema.shape, action);
    childrenOf(action).forEach(visitAction);
  };
  for (const { source } of monsters) {
    visit('monster', monsterSchema.shape, source);
    for (const row of [source.baseStat ?? {}, ...source.stats]) {
      visit('stats', rowSchema.shape, row);
      [...(row.actions ?? []), ...(row.special ?? []).flat()].forEach(visitAction);
    }
  }
  for (const { source } of decks) {
    visit('deck', deckSchema.shape, source);
    for (const card of source.abilities) {
      visit('card', cardSchema.shape, card);
      card.actions.forEach(visitAction);
    }
  }
  return [...counts].map(([field, times]) => `${plain(field, 60)} (${times})`);
}

function noteStrangers(monsters: readonly Monster[], decks: readonly Deck[]): Note[] {
  const known = new Set(monsters.map(({ name }) => name));
  const lists = [
    ...decks.flatMap(({ cards }) => cards.flatMap(({ abilities, onDeath }) => [abilities, onDeath])),
    ...monsters.flatMap(holdersOf).flatMap(({ specials = [], onDeath }) => [...specials, onDeath]),
  ];
  const summoned = lists.flatMap((abilities = []) => flatten(abilities).flatMap(({ summon = [] }) => summon));
  const strangers = new Set(summoned.map(({ type }) => type).filter((type) => !known.has(type)));
  const text = `Cards summon ${someOf(strangers)}, which these files lack. Unless another bestiary has them, their numbers are asked for in play.`;
  return strangers.size > 0 ? [{ level: 'warning', text }] : [];
}

/** The types that leave something to the players, with those that summon such a type or one that is missing. */
function typesByHand({ monsters, decks }: Bestiary): Set<string> {
  const cardsOf = new Map(decks.map(({ name, cards }) => [name, cards]));
  const summoners = new Map<string, string[]>();
  const needy = new Set<string>();
  for (const monster of monsters) {
    const cards = cardsOf.get(monster.deck ?? '');
    const printed = (cards ?? []).flatMap(({ abilities, onDeath = [] }) => [...abilities, ...onDeath]);
    const called = new Set(flatten(printed).map(({ special }) => special));
    const own = holdersOf(monster).flatMap(({ specials = [], onDeath = [] }) => [
      ...specials.filter((_, at) => called.has(at + 1)).flat(),
      ...onDeath,
    ]);
    const rows = RANKS.flatMap((rank) => monster[rank] ?? []);
    const asksForStats = rows.length === 0 || rows.some(({ move, attack }) => asksForNumber({ move, attack }));
    const steps = [...stepsByHand([...printed, ...own]), ...specialsByHand(printed, [monster])];
    if (!cards || asksForStats || steps.length > 0) needy.add(monster.name);
    for (const { type } of flatten([...printed, ...own]).flatMap(({ summon = [] }) => summon))
      summoners.get(type)?.push(monster.name) ?? summoners.set(type, [monster.name]);
  }
  const known = new Set(monsters.map(({ name }) => name));
  for (const type of summoners.keys()) if (!known.has(type)) needy.add(type);
  for (const type of needy) for (const summoner of summoners.get(type) ?? []) needy.add(summoner);
  return needy;
}

function shareOf(part: number, all: number, noun: string): string {
  return `${part} of ${count(all, noun)} (${Math.floor((100 * part) / all)}%)`;
}

/** For each edition, how many of its main scenarios have all their monsters, and no card or special by hand. */
function wordScenarios(bestiary: Bestiary, casts: readonly Entry<Cast>[]): string {
  const needy = typesByHand(bestiary);
  const types = new Set(bestiary.monsters.flatMap(({ name }) => (needy.has(name) ? [] : name)));
  const runs = ({ abilities, onDeath = [] }: AbilityCard): boolean =>
    stepsByHand([...abilities, ...onDeath]).length === 0;
  const decks = new Set(bestiary.decks.flatMap(({ name, cards }) => (cards.every(runs) ? name : [])));
  const isWhole = ({ source }: Entry<Cast>): boolean =>
    !source.addsSpecials &&
    source.monsters.every((name) => types.has(name)) &&
    source.decks.every((name) => decks.has(name));
  const editions = [
    ...groupBy(
      casts.filter(({ source }) => source.monsters.length > 0),
      ({ edition }) => edition,
    ),
  ];
  const shares = editions.map(
    ([edition, all]) =>
      `${shareOf(all.filter(isWhole).length, all.length, 'main scenario')}${editions.length > 1 ? ` of ${plain(edition, 40)}` : ''}`,
  );
  return shares.length > 0 ? ` In ${list(shares)}, every card and special does.` : '';
}

export function reportOn(bestiary: Bestiary, notes: readonly Note[], casts: readonly Entry<Cast>[]): Report {
  const { name, monsters, decks } = bestiary;
  const cards = decks.flatMap((deck) => {
    const users = monsters.filter((monster) => monster.deck === deck.name);
    return deck.cards.map(({ name: card, initiative, abilities, onDeath }) => ({
      subject: `${deck.name}, ${card ?? 'card'} (${initiative})`,
      reasons: [...stepsByHand(abilities), ...stepsByHand(onDeath), ...specialsByHand(abilities, users)],
    }));
  });
  const needsHands = ({ reasons }: ByHand): boolean => reasons.length > 0;
  const byHand = cards.filter(needsHands);
  const running = cards.length - byHand.length;
  const share =
    cards.length > 0
      ? ` ${shareOf(running, cards.length, 'card')} run with no step by hand.${wordScenarios(bestiary, casts)}`
      : '';
  return reportOf({
    summary: `${name}: ${count(monsters.length, 'monster')} and ${count(decks.length, 'deck')}.${share}`,
    notes: [...notes, ...noteStrangers(monsters, decks)],
    cards: { total: cards.length, running, byHand },
    monsters: monsters.map(monsterByHand).filter(needsHands),
  });
}
