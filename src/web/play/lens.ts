import type { Lens } from '../../games/solver.ts';
import { type Position, parsePosition, solverFor } from '../../games/solvers.ts';
import { type Game, tableOf } from '../../play/game.ts';
import { type Attempt, attempt } from '../ui/Problems.tsx';

/** What the players can see of a game, as a position in which that figure acts. */
export function positionOf(game: Game, figure: string): Attempt<Position> {
  return attempt(() => parsePosition(game.rules.position(tableOf(game), figure)));
}

/** In the dark, the first question about a hero is where it would be seen, and about a monster what it sees. */
export function lensInTheDark(game: Game, figure: string, isHero: boolean): Lens | undefined {
  const { value: position } = positionOf(game, figure);
  const lenses = position && solverFor(position.game).lenses(position, figure);
  return lenses?.find(({ id }) => id === (isHero ? 'seen' : 'sight'));
}
