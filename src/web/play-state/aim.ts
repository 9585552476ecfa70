import { type Game, lastEvents, tableOf } from '../../play/game.ts';
import { likely } from '../../play/offers.ts';
import type { Focus } from './context.ts';

/** After a plain move, the one enemy that is now the likely target is in hand, so that the next tap can be the number. */
export function aimAfter(next: Game, mover: string): Focus {
  const isPlain = lastEvents(next).every(({ type }) => type === 'move');
  const isOwnTurn = next.prompt?.kind === 'turn' && next.prompt.figure === mover;
  const targets = isPlain && isOwnTurn ? likely(tableOf(next), { do: 'attack', figure: mover }, 'target') : undefined;
  return targets?.length === 1 ? { selected: targets[0], aimed: true } : {};
}
