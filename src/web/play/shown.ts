import { cached, oncePer } from '../../input/cache.ts';
import { type Game, tableOf, view } from '../../play/game.ts';
import { lowering } from '../../play/lower.ts';
import { type LegalCommand, legalCommands } from '../../play/offers.ts';
import { groupAfterTurn, type Pace } from '../../play/pace.ts';
import { firedBy, skipFired } from '../../play/special-rules.ts';
import { storyOf } from '../../play/story.ts';
import { placesIn } from '../glance/places.ts';
import type { Deed, Row } from '../glance/story-rows.ts';
import { figureIn, rowsIn } from '../glance/told.ts';
import { attempt } from '../ui/Problems.tsx';

// What the screen reads off a game. Each part is worked out once, so that it can be ready before the game is on show.

const MOST_FIGURES = 8;

export const viewOf = oncePer((game: Game) => view(game));

export const offersOf = oncePer((game: Game) => tableOf(game));

export const placesOf = oncePer((game: Game) => placesIn(viewOf(game), false));

/** Those whom ending the turn in hand would play. */
export const groupAfter = oncePer((game: Game) => attempt(() => groupAfterTurn(game)).value ?? []);

const commands = oncePer((_: Game) => new Map<string | undefined, LegalCommand[]>());

/** The commands on offer for a figure or, given none, for the table. */
export function commandsOf(game: Game, figure: string | undefined): LegalCommand[] {
  return cached(commands(game), figure, MOST_FIGURES, () =>
    legalCommands(game, figure).filter((legal) => legal.figure === figure),
  );
}

export const toldOf = oncePer((game: Game) => {
  const seen = { game, view: viewOf(game) };
  const story = storyOf(game);
  const rows = rowsIn(seen, story);
  // A rule that fired as the game was set up has no step to take again, and so cannot be skipped.
  const skip = ({ rule }: Row): Game | undefined => {
    const name = rule && firedBy(rule);
    return name === undefined ? undefined : attempt(() => skipFired(game, name)).value;
  };
  const isOurs = ({ hit }: Deed): boolean => hit !== undefined && figureIn(seen, hit.figure).side === 'heroes';
  const hits = rows.flatMap(({ deeds }) => deeds.filter(isOurs));
  return {
    story,
    rows,
    /** The game without each row's rule. */
    skipped: new Map(rows.map((row) => [row, skip(row)])),
    /** Each hit on the heroes' side, with the way to lower it. */
    lowerings: new Map(hits.map((deed) => [deed, lowering(game, deed.hit!)])),
  };
});

/** Works out all that the screen will read first. */
export function prepare(game: Game, pace: Pace): void {
  for (const part of [offersOf, placesOf, toldOf]) part(game);
  if (game.prompt?.kind !== 'turn') return;
  for (const figure of [game.prompt.figure, undefined]) commandsOf(game, figure);
  if (pace !== 'monster') groupAfter(game);
}
