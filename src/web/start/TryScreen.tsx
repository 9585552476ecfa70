import { type ReactNode, useEffect } from 'react';
import { gameOf } from '../../games/names.ts';
import { parseScenario, startGame } from '../../games/scenarios.ts';
import { answer, type Game, lastEvents } from '../../play/game.ts';
import { autoAnswer } from '../../play/prompt.ts';
import { addGame } from '../play/session.ts';
import { eventsOf } from '../play/story.ts';
import { redirect } from '../shell/route.ts';
import { EXAMPLES } from './examples.ts';

/** Stand-ins play an example until a monster is about to make a move that is worth watching. */
function beforeFirstMove(): Game {
  const { data } = EXAMPLES.find((example) => gameOf(example.data) === 'gloomhaven')!;
  let game = startGame(parseScenario(data));
  while (game.prompt) {
    const next = answer(game, autoAnswer(game.prompt));
    if (game.prompt.kind === 'go' && eventsOf(lastEvents(next), 'move').some(({ path }) => path.length > 0)) break;
    game = next;
  }
  return game;
}

export function TryScreen(): ReactNode {
  useEffect(() => redirect('play', addGame(beforeFirstMove())), []);
  return null;
}
