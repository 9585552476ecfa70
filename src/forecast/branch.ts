import { groupBy } from '../input/lists.ts';
import type { Table } from '../play/table.ts';
import type { Ledger } from './ledger.ts';
import type { Deal, DealRules } from './rules.ts';
import type { Story } from './story.ts';

export const NONE: readonly never[] = [];

/** One of the ways in which the phase has come to a branch's state. */
export interface Strand {
  /** Its chance. Those of all strands of all branches add up to 1. */
  readonly weight: number;
  deal: Deal;
  /** A figure that must have had its turn before the phase can be over. */
  awaited: string | undefined;
  story: Story;
  ledger: Ledger;
}

/** A copy of the game, played so far. Its strands differ only in what the rules have had no need to know. */
export interface Branch {
  readonly table: Table;
  strands: Strand[];
  /** The deal whose cards are on the table. */
  laid: Deal;
  /** The figures whose health is in the ledgers. The table has the health of all others. */
  kept: readonly string[];
  /** The figures whose health the table must have for the rest of the turn. */
  exact: readonly string[];
  /** By deck, the most cards that any ledger has taken from it. */
  drawn: readonly number[];
  /** How many turns have begun in the phase. */
  turns: number;
  roundsEnded: number;
  monsterActed: boolean;
  /** The other heroes whose turns were passed over since a monster last began one. */
  idle: readonly string[];
  /** The type of the figure whose turn began last. */
  type: string | undefined;
  /** Whether it may have come to the same state as another. */
  mayMeet: boolean;
}

/** A branch like that one, on another table. */
export function branchFrom(branch: Branch, table: Table, strands: Strand[]): Branch {
  const { laid, kept, exact, drawn, turns, roundsEnded, monsterActed, idle, type, mayMeet } = branch;
  return { table, strands, laid, kept, exact, drawn, turns, roundsEnded, monsterActed, idle, type, mayMeet };
}

/** That share of a strand. */
export function strandFrom(strand: Strand, share: number, ledger = strand.ledger): Strand {
  return { weight: strand.weight * share, deal: strand.deal, awaited: strand.awaited, story: strand.story, ledger };
}

export function weightOf(strands: readonly Strand[]): number {
  let weight = 0;
  for (const strand of strands) weight += strand.weight;
  return weight;
}

export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  return [...groupBy(items, keyOf).values()];
}

export function lay(branch: Branch, deal: Deal, rules: DealRules | undefined): void {
  if (branch.laid !== deal) rules!.lay(branch.table, deal);
  branch.laid = deal;
}
