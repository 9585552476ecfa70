import type { Edition } from '../../../games/haven/schema/edition.ts';
import { groupBy } from '../../../input/lists.ts';
import { fold } from '../../../input/words.ts';
import type { Entry } from './gather.ts';
import type { SourceDeck, SourceMonster } from './source.ts';

const GAME_OF_EDITION = new Map<string, Edition>([
  ['gh', 'gloomhaven'],
  ['fc', 'gloomhaven'],
  ['fh', 'frosthaven'],
  ['gh2e', 'gloomhaven-2e'],
  ['jotl', 'jaws-of-the-lion'],
]);

/** Any other edition is taken to build on the first Gloomhaven. */
export function gameOf({ edition }: { edition: string }): Edition {
  return GAME_OF_EDITION.get(edition) ?? 'gloomhaven';
}

/** Finds a monster's deck: its edition's first that is named like it or like its `deck`, or else another edition's. */
export function deckFinder<Found extends Entry<SourceDeck>>(
  decks: readonly Found[],
): (monster: Entry<SourceMonster>) => Found | undefined {
  const places = groupBy([...decks.keys()], (at) => fold(decks[at]!.source.name));
  return (monster) => {
    const { name, deck = '' } = monster.source;
    const alike = [name, deck]
      .flatMap((id) => places.get(fold(id)) ?? [])
      .sort((one, other) => one - other)
      .map((at) => decks[at]!);
    const shared = alike.filter(({ source }) => fold(source.name) === fold(deck || name));
    return (
      alike.find(({ edition }) => edition === monster.edition) ??
      shared.find((each) => gameOf(each) === gameOf(monster)) ??
      // The publisher's games repeat each other's names with other cards. A fan's edition may build on any of them.
      shared.find((each) => !GAME_OF_EDITION.has(each.edition) || !GAME_OF_EDITION.has(monster.edition))
    );
  };
}
