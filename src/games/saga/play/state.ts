import type { Facing } from '../../../grid/grid.ts';
import type { KeptFile } from '../../../play/correct.ts';
import type { Piece, State } from '../../../play/state.ts';
import type { Table } from '../../../play/table.ts';
import type { Monster, Shot, Stats } from '../stats.ts';
import type { Scenario } from './scenario.ts';

export interface Model extends Piece, Stats {
  facing: Facing;
  number?: number;
  /** The next round in which it takes a turn. */
  actsIn: number;
  /** A boss's total this round. */
  initiative?: number;
  /** The values that are its own and not its type's. A correction to the type leaves these as they are. */
  own?: (keyof Stats)[];
}

export type Task =
  | { do: 'reveal' }
  | { do: 'round' }
  | { do: 'next-hero' }
  | { do: 'hero-turn'; figure: string }
  | { do: 'errand-done'; figure: string }
  | { do: 'overlord' }
  | { do: 'spawn'; at?: string }
  | { do: 'arrive'; type: string; at?: string }
  | { do: 'boss-rolls' }
  | { do: 'boss-roll'; figure: string }
  | { do: 'next-monster' }
  | { do: 'activate'; figure: string }
  | { do: 'step'; figure: string; from: string; path: readonly string[]; facing: Facing }
  | { do: 'strike'; figure: string; target: string; shot?: Shot; free?: true }
  | { do: 'open'; figure: string; between: readonly string[] }
  | { do: 'stats'; figure: string };

export type Event =
  | { type: 'note'; sentence: string }
  | { type: 'spawn'; figure: string; at: string }
  | { type: 'spawn-roll'; dice: readonly number[]; faction?: string; monster?: string }
  | { type: 'boss-roll'; figure: string; die: number; total: number }
  | { type: 'door'; between: readonly string[]; open: boolean }
  | { type: 'reveal'; rooms: readonly string[]; figures: readonly string[] }
  | {
      type: 'combat';
      figure: string;
      target: string;
      attack: readonly number[];
      defence: readonly number[];
      armour: number;
      hits: number;
      notes: readonly string[];
    }
  | { type: 'heal'; figure: string; amount: number }
  | { type: 'escape'; figure: string }
  /** A bestiary with values corrected in play, for the player's library. */
  | { type: 'keep'; file: KeptFile };

export interface SagaState extends State {
  figures: Model[];
  /** Whether each of the scenario's doors stands open. */
  open: boolean[];
  /** Squares that the heroes have seen. All that joins them is known. */
  seen: string[];
  /** The names of the rooms revealed, and the indexes of the scenario's monsters still hidden. */
  rooms: string[];
  hidden: number[];
  factions: string[];
  corrected: Monster[];
  /** The figure whose turn it is, and how many monsters have acted this round. */
  acting?: string;
  activated: number;
  /** The last round whose spawns have been called for. */
  spawned: number;
  escaped: number;
}

export interface Saga {
  scenario: Scenario;
  state: SagaState;
  task: Task;
  event: Event;
}

export type SagaTable = Table<Saga>;
export type TaskOf<Name extends Task['do']> = Extract<Task, { do: Name }>;

export const CHANCES = { 'hero-dice': "The heroes' dice", 'monster-dice': "The Overlord's dice" } as const;

export function diceOf({ side }: Pick<Piece, 'side'>): keyof typeof CHANCES {
  return side === 'heroes' ? 'hero-dice' : 'monster-dice';
}

export function note(table: SagaTable, sentence: string): void {
  table.emit({ type: 'note', sentence });
}
