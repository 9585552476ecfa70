import { type Game, newGame } from '../play/game.ts';
import type { Kit, Rules, Setup } from '../play/rules.ts';
import type { ContentKind } from './content.ts';
import { contentKinds as havenContent } from './haven/content.ts';
import { rules as haven } from './haven/rules.ts';
import { type Family, GAMES, type GameName, gameOf } from './names.ts';
import { contentKinds as sagaContent } from './saga/content.ts';
import { rules as saga } from './saga/rules.ts';
import { contentKinds as silenceContent } from './silence/content.ts';
import { rules as silence } from './silence/rules.ts';

/** A checked scenario of any game, with all the content that it uses. */
export type Scenario = Kit['scenario'];

const FAMILIES: Readonly<Record<Family, { rules: unknown; content: readonly ContentKind[] }>> = {
  haven: { rules: haven, content: havenContent },
  saga: { rules: saga, content: sagaContent },
  silence: { rules: silence, content: silenceContent },
};

export function rulesFor(game: GameName): Rules {
  return FAMILIES[GAMES[game].family].rules as Rules;
}

export function contentKindsFor(game: GameName): readonly ContentKind[] {
  return FAMILIES[GAMES[game].family].content;
}

/**
 * Checks the data of a scenario file, or throws an `InputError`. `content` is the data of the bestiaries and
 * charts that it may draw on. A later one wins over an earlier, and all win over the built-in ones.
 */
export function parseScenario(data: unknown, content: readonly unknown[] = []): Scenario {
  const game = gameOf(data);
  return rulesFor(game).parse(
    data,
    content.filter((file) => GAMES[gameOf(file)].family === GAMES[game].family),
  );
}

export function startGame(scenario: Scenario, setup?: Setup): Game {
  return newGame(rulesFor(gameOf(scenario)), scenario, setup);
}
