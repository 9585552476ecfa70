import type { Run } from '../../../decide/chart-run.ts';
import type { Side } from '../../../grid/figures.ts';
import type { Cell } from '../../../grid/grid.ts';
import { oncePer } from '../../../input/cache.ts';
import type { KeptFile } from '../../../play/correct.ts';
import { goalCells, roomCells } from '../../../play/scenario.ts';
import type { State } from '../../../play/state.ts';
import type { Table as AnyTable } from '../../../play/table.ts';
import type { ActEvent } from '../acts.ts';
import { cavernOf, type DoorState, type Layout, readLayout } from '../cavern.ts';
import type { Model } from '../model.ts';
import type { Sheet, Weapon } from '../sheets.ts';
import type { World } from '../world.ts';
import type { Scenario } from './scenario.ts';

export const MODES = ['solo', 'two-player', 'solo-as-goblins'] as const;

export interface SilenceState extends State {
  figures: Model[];
  agenda: Task[];
  mode: (typeof MODES)[number];
  doors: DoorState[];
  keys: string[];
  roundsDone: number;
  /** The models of the side now playing that have not had their turn, and all that have had one this round. */
  waiting: string[];
  played: string[];
  /** `moved` holds from a Move to the next action: until then its facing is still free. */
  turn?: { figure: string; acted: boolean; moved: boolean };
  /** The last number given to a Goblin, and the miniatures not yet used where they are counted. */
  numbered: number;
  spare?: number;
  /** The indexes of the spawns that have come at least once. */
  spawned: number[];
  /** The Goblins that are about to return. */
  slain: Model[];
  /** The rooms that a Gnome has entered, and the squares where stand-ins have looked for their prey. */
  rooms: string[];
  searched: string[];
  reached: boolean;
  escaped: number;
  /** Character sheets as corrected during this game. */
  sheets: Sheet[];
}

/** A swing under way. With `auto`, the attacker's choices follow its chart. */
export interface Swing {
  readonly figure: string;
  readonly target: string;
  readonly auto: boolean;
}

type Dice = readonly number[];

export type Task =
  | { do: 'set-up' | 'round' | 'end-round' | 'reinforce' | 'pick' | 'by-hand' | 'end-turn' }
  | { do: 'side'; side: Side }
  | { do: 'spawn'; spawn: number }
  | { do: 'by-chart'; figure: string; run: Run }
  | { do: 'declare'; figure: string; target?: string; beyond?: string; stamina?: number }
  | { do: 'break'; figure: string; beyond: string; stamina: number; auto: boolean }
  | ({ do: 'attack'; stamina: number } & Swing)
  | ({ do: 'defend'; attack: Dice } & Swing)
  | ({ do: 'shield'; attack: Dice; defence: Dice } & Swing)
  | ({ do: 'cancel'; attack: Dice; defence: Dice } & Swing)
  | ({ do: 'apply'; dice: Dice } & Swing)
  | { do: 'result'; figure: string; target: string; face: number; weapons: readonly Weapon[] }
  | { do: 'sheet'; type: string };

export type Event =
  | Exclude<ActEvent, { type: 'move' }>
  | { type: 'move'; figure: string; from: string; path: readonly string[]; pushed: true }
  | { type: 'roll'; figure: string; purpose: 'attack' | 'defence' | 'reroll' | 'turning'; dice: Dice; stamina?: number }
  | { type: 'unseen'; figure: string; attacker: string }
  | { type: 'cancel'; figure: string; target: string; attack: Dice; defence: Dice; staff: boolean }
  | { type: 'result'; figure: string; target: string; face: number; weapons: readonly Weapon[] }
  | { type: 'break'; figure: string; between: readonly [string, string]; total: number; broken: boolean }
  | { type: 'prone' | 'blocked' | 'leave'; figure: string }
  | { type: 'stay'; figure: string; at: string; facing: Model['facing'] }
  | { type: 'arrive'; figure: string; at: string; returns: boolean }
  | { type: 'room'; figure: string; room: string }
  | { type: 'correction'; what: string }
  | { type: 'keep'; file: KeptFile };

export interface SilenceKit {
  scenario: Scenario;
  state: SilenceState;
  task: Task;
  event: Event;
}

export type Table = AnyTable<SilenceKit>;
export type TaskOf<Name extends Task['do']> = Extract<Task, { do: Name }>;

/** What follows from a scenario alone. */
export interface Places {
  readonly layout: Layout;
  readonly reach: readonly Cell[];
  readonly exits: readonly Cell[];
  readonly rooms: readonly { readonly name: string; readonly cells: ReadonlySet<Cell> }[];
}

export const placesOf = oncePer((scenario: Scenario): Places => {
  const layout = readLayout(scenario.board);
  // An archway ends a room, as any other door does.
  const { reach, escape: exits } = goalCells(layout.shut, scenario);
  const rooms = scenario.rooms.map((room) => ({ name: room.name, cells: new Set(roomCells(layout.shut, room)) }));
  return { layout, reach, exits, rooms };
});

export const worldOf = oncePer(({ scenario, state }: Table): World => {
  const { doors, keys, figures: models } = state;
  const cavern = cavernOf(placesOf(scenario).layout, doors);
  return { cavern, doors, keys, models, settings: scenario.rules, charts: scenario.charts };
});

/** Whether a person plays this model. In solo play that is each model of the player's side that has no role. */
export function isByHand({ state: { mode } }: Table, { side, role }: Model): boolean {
  if (mode === 'solo') return side === 'heroes' && role === undefined;
  return mode === 'two-player' || side === 'monsters';
}
