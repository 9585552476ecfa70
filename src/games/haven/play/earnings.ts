import { distancesFrom } from '../../../grid/board.ts';
import { refuse } from '../../../input/error.ts';
import { count, list } from '../../../input/words.ts';
import type { Glyph, Panel } from '../../../play/rules.ts';
import { boardOf, cellOf, terrainAt } from '../../../scenario/board.ts';
import { heroNamed, note, openCellNamed, subject } from '../../../scenario/entry.ts';
import { correcting, forFigures } from '../../../scenario/offers.ts';
import { lootTreasure } from '../../../scenario/round.ts';
import type { TypesOf } from '../../../scenario/state.ts';
import { isHero } from '../../../scenario/teams.ts';
import { HERBS, LOOT, type Loot } from '../schema/classes.ts';
import type { Entry } from './entry.ts';
import { inSight } from './lasting.ts';
import { countOf } from './modifiers.ts';
import type { Earnings, Figure, Haven, HavenTable } from './state.ts';

/** The gold that a coin is worth, by scenario level. */
const GOLD = [2, 2, 3, 3, 4, 4, 5, 6];

function bonusExperience(level: number): number {
  return 4 + 2 * level;
}

function earningsOf({ state }: HavenTable, hero: string): Earnings {
  return state.earned?.find((each) => each.hero === hero) ?? { hero, experience: 0, coins: 0, cards: [] };
}

function earn(table: HavenTable, hero: string, changed: Partial<Earnings>): void {
  const others = table.state.earned?.filter((each) => each.hero !== hero) ?? [];
  table.state.earned = [...others, Object.assign({}, earningsOf(table, hero), changed)];
}

/** The cards of a scenario's loot deck, in no order. */
export function lootCardsIn(deck: Partial<Record<Loot, number>>): Loot[] {
  return LOOT.flatMap((kind) => Array<Loot>(deck[kind] ?? 0).fill(kind));
}

/** A herb's card gives one. Only the real card says how much money or material it gives. */
function wordLoot(cards: readonly Loot[]): string {
  const wordKind = (kind: Loot, amount: number): string => {
    if (kind === 'random-item') return count(amount, 'random item');
    return HERBS.some((herb) => herb === kind) ? `${amount} ${kind}` : count(amount, `${kind} card`);
  };
  return list(LOOT.filter((kind) => cards.includes(kind)).map((kind) => wordKind(kind, countOf(cards, kind))));
}

function coinWord({ scenario }: HavenTable): string {
  return scenario.settings.lootCards ? 'loot token' : 'coin';
}

/** Where the app holds the loot deck, each token draws a card from it, and a token taken back returns its card. */
function setCoins(table: HavenTable, { id, name }: Figure, coins: number): void {
  const { state } = table;
  const before = earningsOf(table, id);
  const kept = before.cards.slice(0, coins);
  const wanted = Math.max(0, coins - before.coins);
  const drawn = state.lootDeck?.slice(0, wanted) ?? [];
  state.lootDeck &&= [...before.cards.slice(coins), ...state.lootDeck.slice(wanted)];
  state.looted = (state.looted ?? 0) + coins - before.coins;
  earn(table, id, { coins, cards: [...kept, ...drawn] });
  if (drawn.length > 0) note(table, `${name} draws from the loot deck: ${wordLoot(drawn)}.`);
  if (state.lootDeck && drawn.length < wanted) note(table, 'The loot deck is empty.');
}

/** A hero takes the coins and the treasure on those hexes. */
export function lootHexes(table: HavenTable, hero: Figure, hexes: readonly string[]): boolean {
  const { state } = table;
  const left = state.coins.filter((at) => !hexes.includes(at));
  const coins = state.coins.length - left.length;
  if (coins > 0) {
    state.coins = left;
    table.emit({ type: 'loot', figure: hero.id, coins });
    setCoins(table, hero, earningsOf(table, hero.id).coins + coins);
  }
  return hexes.filter((at) => lootTreasure(table, hero, at)).length > 0 || coins > 0;
}

function tokenHexes(table: HavenTable): string[] {
  return [...new Set([...table.state.coins, ...table.state.treasure])].filter((at) => terrainAt(table, at) !== 'wall');
}

/** The hexes with coins or treasure that a loot ability reaches. */
export function tokensWithin(table: HavenTable, { at: from }: Figure, range: number): string[] {
  const hexes = tokenHexes(table);
  if (hexes.length === 0) return hexes;
  const distances = distancesFrom(boardOf(table), [cellOf(table, from)], range);
  const isSeen = (at: string): boolean =>
    at === from || !table.scenario.settings.rangeNeedsSight || inSight(table, from, at);
  return hexes.filter((at) => distances[cellOf(table, at)]! <= range && isSeen(at));
}

/** Of the ranges that loot abilities have, those that would take something. */
function rangesFor(table: HavenTable, hero: Figure): number[] {
  return [1, 2, 3].filter((range) => tokensWithin(table, hero, range).length > 0);
}

const forHeroes = forFigures<TypesOf<Haven>>(isHero);

function setExperience(table: HavenTable, { id, name }: Figure, experience: number): void {
  earn(table, id, { experience });
  note(table, `${name} has ${experience} experience.`);
}

export const EARNINGS: Readonly<Record<string, Entry>> = {
  xp: {
    label: '+1 XP',
    help: 'A hero gains one experience: xp warden',
    takes: ['figure'],
    offered: forHeroes,
    run(table, command) {
      const hero = heroNamed(table, command);
      setExperience(table, hero, earningsOf(table, hero.id).experience + 1);
    },
  },
  'loot-within': {
    label: 'Loot',
    help: 'A loot ability takes all the coins and treasure within its range: loot-within warden 1',
    takes: ['figure', 'amount'],
    asks: () => 'Within what range?',
    offered: forFigures((figure, table) => isHero(figure) && rangesFor(table, figure).length > 0),
    offers(table, part, { figure = '' }) {
      const hero = table.figure(figure);
      return part === 'amount' && hero ? rangesFor(table, hero).map(String) : undefined;
    },
    run(table, command) {
      const hero = heroNamed(table, command);
      if (!lootHexes(table, hero, tokensWithin(table, hero, command.amount!)))
        refuse([], `${hero.name} can loot nothing within range ${command.amount}. Move it first, or give more range.`);
    },
  },
  loot: {
    label: 'Loot one hex',
    help: 'A hero takes the coins and treasure on a hex: loot warden D4',
    takes: ['figure', 'cell'],
    seldom: true,
    offered: forFigures((figure, table) => isHero(figure) && tokenHexes(table).length > 0),
    offers: (table, part) => (part === 'cell' ? tokenHexes(table) : undefined),
    run(table, command) {
      const [at, figure] = [openCellNamed(table, command), subject(table, command)];
      // What a summon loots is its owner's.
      if (!lootHexes(table, table.figure(figure.owner ?? figure.id) ?? figure, [at]))
        refuse([], `Nothing lies on ${at}. Name a hex with a coin or treasure.`);
    },
  },
  experience: {
    ...correcting('amount'),
    label: 'Set experience',
    help: 'Sets the experience that a hero has gained in this scenario: experience warden 6',
    offered: forHeroes,
    run: (table, command) => setExperience(table, heroNamed(table, command), command.amount!),
  },
  coins: {
    ...correcting('amount'),
    label: 'Set coins',
    help: 'Sets how many coins, or loot tokens, a hero has taken in this scenario: coins warden 3',
    offered: forHeroes,
    run(table, command) {
      const hero = heroNamed(table, command);
      note(table, `${hero.name} has ${count(command.amount!, coinWord(table))}.`);
      setCoins(table, hero, command.amount!);
    },
  },
};

/** What a hero has gained so far, for its place in the order. */
export function earningsShown(table: HavenTable, hero: string): Glyph[] {
  const { experience, coins, cards } = earningsOf(table, hero);
  return [
    ...(experience > 0 ? [{ words: `${experience} experience`, sign: 'experience', value: String(experience) }] : []),
    ...(coins > 0 ? [{ words: count(coins, coinWord(table)), sign: 'coins', value: String(coins) }] : []),
    ...(cards.length > 0 ? [{ words: wordLoot(cards) }] : []),
  ];
}

function wordTotal(table: HavenTable, hero: string): string {
  const { level, outcome, lootDeck } = table.state;
  const { experience, coins, cards } = earningsOf(table, hero);
  const { withholds = [] } = table.scenario;
  const bonus = outcome === 'won' && !withholds.includes('experience') ? bonusExperience(level) : 0;
  const gained = `${experience + bonus} experience${bonus > 0 ? ` (${experience} + ${bonus} bonus)` : ''}`;
  const gold = withholds.includes('gold') ? 0 : coins * GOLD[level]!;
  if (!table.scenario.settings.lootCards)
    return `${gained}, ${gold} gold${coins > 0 ? ` (${count(coins, 'coin')})` : ''}`;
  return `${gained}, ${(lootDeck ? wordLoot(cards) : coins > 0 && count(coins, 'loot card')) || 'no loot'}`;
}

/** Once the game is over. An exhausted hero keeps what it gained, and has its share of the bonus. */
export function totalsPanel(table: HavenTable): Panel[] {
  const { outcome, party, level, lootDeck } = table.state;
  if (!outcome) return [];
  const items = party.map((hero) => ({ label: table.name(hero), value: wordTotal(table, hero) }));
  const drawing = lootDeck ? 'For each money or material card, draw a real one of its kind. ' : '';
  const rate = { label: 'Loot cards', value: `${drawing}Each coin on them is ${GOLD[level]} gold.` };
  const hasCards = table.scenario.settings.lootCards && party.some((hero) => earningsOf(table, hero).coins > 0);
  return [{ id: 'totals', title: 'Totals', items: hasCards ? [...items, rate] : items }];
}
