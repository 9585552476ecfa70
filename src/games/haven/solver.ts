import type { Solver } from '../solver.ts';

// TODO: placeholder until this game's solver lands.
export type Position = { readonly game: 'gloomhaven' | 'jaws-of-the-lion' | 'frosthaven' };
export const solver = undefined as unknown as Solver<Position>;
