import type { Axial } from '../../../grid/axial.ts';
import type { Terrain } from '../../../grid/board.ts';
import { MOST_FIGURES } from '../../../grid/figures.ts';
import { refuse } from '../../../input/error.ts';
import { groupBy } from '../../../input/lists.ts';
import type { Note } from '../imported.ts';
import type { Plan, PlanMonster, PlanTrap, PlanTrigger } from './plan.ts';

/** Whatever a section lists. With no section, it is set up at the start. */
export interface Listed {
  readonly section?: string;
  readonly hexes: readonly Axial[];
}

export interface Tile extends Listed {
  /** As printed on it: `L1a`. */
  readonly name: string;
  /** No page names it, so it comes with the tiles that it is joined to. */
  readonly isUnlisted?: boolean;
}

export interface Piece extends Listed {
  /** Doors and corridors open the walls around them. All but markers and escorts add floor where there is none. */
  readonly kind: 'door' | 'corridor' | 'overlay' | 'plate' | 'treasure' | 'coin' | 'start' | 'marker' | 'escort';
  readonly name: string;
  readonly terrain?: Terrain;
  readonly sizes?: readonly number[];
  /** The letters and numbers on it, in lower case. A chest's is its number. */
  readonly labels?: readonly string[];
  readonly locked?: boolean;
  readonly trap?: Omit<PlanTrap, 'at'>;
  readonly isObjective?: boolean;
  readonly health?: string;
}

export type Standee = Listed & Omit<PlanMonster, 'at'>;

export type Rule = Omit<PlanTrigger, 'cells' | 'opens' | 'unlocks'> &
  Readonly<Record<'cells' | 'opens' | 'unlocks', readonly Axial[]>>;

/** A map as a source gives it, on one set of axes. `planOf` works out the rest. */
export interface Sketch extends Pick<Plan, 'source' | 'id' | 'name' | 'campaign' | 'types' | 'parked'> {
  /** Degrees clockwise by which its axes are turned from the book's page, where that is known. */
  readonly tilt?: number;
  readonly tiles: readonly Tile[];
  readonly pieces: readonly Piece[];
  readonly monsters: readonly Standee[];
  /** In the order in which they can come. */
  readonly sections: readonly { readonly name: string; readonly alternative: boolean }[];
  readonly rules: readonly Rule[];
  readonly faults: readonly string[];
  readonly notes: readonly Note[];
}

const LIMITS = { tiles: 400, pieces: 2000, monsters: MOST_FIGURES, sections: 100, rules: 200 } as const;

export function checkSize(lists: Partial<Record<keyof typeof LIMITS, readonly unknown[]>>): void {
  for (const [kind, most] of Object.entries(LIMITS) as [keyof typeof LIMITS, number][]) {
    const length = lists[kind]?.length ?? 0;
    if (length > most) refuse([], `This map has ${length} ${kind}. Keep it to ${most}.`);
  }
}

/** The sections in the order in which rules can reveal them. Those that none reveals come last. */
export function inOrder(names: readonly string[], rules: readonly Rule[]): string[] {
  const reached = new Set<string | undefined>([undefined]);
  const bySection = groupBy(rules, ({ section }) => section);
  for (const section of reached)
    for (const rule of bySection.get(section) ?? []) for (const name of rule.reveals) reached.add(name);
  const known = new Set(names);
  return [...new Set([...reached, ...names])].filter((name): name is string => known.has(name!));
}
