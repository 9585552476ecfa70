import type { Lens } from '../../games/solver.ts';
import { type Position, parsePosition, solverFor } from '../../games/solvers.ts';
import { type Game, positionOf } from '../../play/game.ts';
import { type Attempt, attempt } from '../ui/Problems.tsx';

/** What the players can see of a game, as a position in which that figure acts. */
export function checkedPosition(game: Game, figure: string): Attempt<Position> {
  return attempt(() => parsePosition(positionOf(game, figure)));
}

/** A figure's first lens. In the dark that is where a hero would be seen, or what a monster sees. */
export function firstLens(game: Game, figure: string): Lens | undefined {
  const { value: position } = checkedPosition(game, figure);
  return position && solverFor(position.game).lenses(position, figure)[0];
}
