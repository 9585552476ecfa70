import { checkSetup, stateFor } from '../play/game.ts';
import { type Answerer, asksInitiatives, autoAnswer } from '../play/prompt.ts';
import type { GameTypes, Rules, Setup } from '../play/rules.ts';
import type { CommonEvent, Outcome } from '../play/state.ts';
import { Table } from '../play/table.ts';

/** Whole-number sums over games. They add up alike in any order, so the result cannot depend on who played which. */
export interface Tally {
  games: number;
  /** For each outcome, the games that had it, and the first of their seeds. */
  readonly outcomes: Map<Outcome, Count>;
  readonly rounds: Map<number, Count>;
  /** Damage to the heroes, by the type of monster that dealt it. */
  readonly damage: Map<string, Count>;
  /** Heroes fallen, by cell. */
  readonly falls: Map<string, Count>;
  /** Games lost, by what lost them. */
  readonly losses: Map<string, Count>;
  /** The questions for numbers, other than initiatives, that got their defaults. */
  readonly guessed: Map<string, Count>;
}

export interface Count {
  readonly total: number;
  readonly seed: number;
}

/** Traps, hazards, wounds and whatever else no monster deals. */
const NO_MONSTER = 'Terrain and conditions';

const NO_HERO = 'no hero is left';

export function newTally(): Tally {
  return {
    games: 0,
    outcomes: new Map(),
    rounds: new Map(),
    damage: new Map(),
    falls: new Map(),
    losses: new Map(),
    guessed: new Map(),
  };
}

function add<Key>(counts: Map<Key, Count>, key: Key, { total, seed }: Count): void {
  const before = counts.get(key);
  counts.set(key, { total: total + (before?.total ?? 0), seed: Math.min(seed, before?.seed ?? seed) });
}

export function addTally(tally: Tally, other: Tally): void {
  tally.games += other.games;
  for (const part of ['outcomes', 'rounds', 'damage', 'falls', 'losses', 'guessed'] as const) {
    for (const [key, count] of other[part]) add<typeof key>(tally[part], key, count);
  }
}

/** Plays the games with seeds from `first` up, as `--auto` would. */
export function playGames(
  rules: Rules,
  scenario: GameTypes['scenario'],
  choices: Setup['choices'],
  first: number,
  games: number,
): Tally {
  const tally = newTally();
  const setup = checkSetup(rules, scenario, { choices });
  for (let seed = first; seed < first + games; seed++) {
    const state = stateFor(rules, scenario, { ...setup, seed });
    const answerer: Answerer = (prompt) => {
      if (prompt.kind === 'numbers' && !asksInitiatives(prompt)) add(tally.guessed, prompt.text, { total: 1, seed });
      return autoAnswer(prompt);
    };
    const table = new Table(rules, scenario, state, { answerer, silent: true });
    table.run();
    addEvents(tally, table, seed);
    tally.games++;
    add(tally.outcomes, table.state.outcome!, { total: 1, seed });
    add(tally.rounds, table.state.round, { total: 1, seed });
  }
  return tally;
}

function addEvents(tally: Tally, { state, events }: Table, seed: number): void {
  const cast = new Map([...state.gone, ...state.figures].map((figure) => [figure.id, figure]));
  const isHero = (id: string): boolean => cast.get(id)?.role === 'hero';
  for (const event of events as CommonEvent[]) {
    switch (event.type) {
      case 'end':
        if (event.outcome === 'lost') add(tally.losses, event.cause ?? NO_HERO, { total: 1, seed });
        break;
      case 'fall':
        if (isHero(event.figure)) add(tally.falls, event.at, { total: 1, seed });
        break;
      case 'damage': {
        if (!isHero(event.figure)) break;
        const dealer = cast.get(event.by ?? '');
        const by = dealer?.role === 'monster' ? (dealer.type ?? dealer.name) : NO_MONSTER;
        add(tally.damage, by, { total: event.amount, seed });
      }
    }
  }
}
