import type { Edition } from '../../../games/haven/schema/edition.ts';
import { fold, title } from '../../../input/words.ts';
import { plain } from '../imported.ts';
import { cardName } from '../secretariat/card.ts';
import { gameOf } from '../secretariat/editions.ts';
import { readAmount, STAT_LETTERS } from '../secretariat/formula.ts';
import { nameAll } from '../secretariat/index.ts';
import type { Labels } from '../secretariat/labels.ts';
import type { Campaign, Known } from './campaign.ts';

/** A monster as a scenario names it: `hound`, `hound:+1` or `hound::fh`. */
export interface Kind {
  readonly id: string;
  /** Its name in the bestiary. */
  readonly type: string;
  /** Added to the scenario's level. */
  readonly level?: number;
  readonly boss: boolean;
  /** Whether the box has its stats. */
  readonly isKnown: boolean;
  /** What else a map may call it, folded. */
  readonly aliases: readonly string[];
}

/** Secretariat's ids as the names that the import of its monsters gives them. */
export class Names {
  private readonly monsters: readonly (Known & { readonly name: string })[];
  private readonly decks: readonly (Known & { readonly name: string })[];
  private readonly labels: Labels;
  private readonly box: string;

  constructor({ monsters, decks, labels }: Campaign, game: Edition, box: string) {
    const named = (all: readonly Known[]) =>
      nameAll(
        all.filter((each) => gameOf(each) === game),
        labels,
        () => {},
      );
    this.monsters = named(monsters);
    this.decks = named(decks);
    this.labels = labels;
    this.box = box;
  }

  private find(all: Names['monsters'], id: string, edition = this.box): Names['monsters'][number] | undefined {
    const alike = all.filter(({ source }) => source.name === id);
    return alike.find((each) => each.edition === edition) ?? alike[0];
  }

  kind(spelt: string): Kind {
    const [id = '', shift, edition] = spelt.split(':');
    const found = this.find(this.monsters, id, edition);
    const others = [this.labels.find('monster', id), id.replace(/-(scenario|section|solo)-.*|-(\d|ally|boss)$/, '')];
    return {
      id,
      type: found?.name ?? (title(id).trim() || 'Unnamed'),
      ...(/^[-+][1-7]$/.test(shift ?? '') && { level: Number(shift) }),
      isKnown: found !== undefined,
      boss: found?.source.boss === true,
      aliases: [...others, found?.source.standeeShare].flatMap((name) => (name ? stemOf(name) : [])),
    };
  }

  /** Whether a monster's stat card has rows, and a Move in none of them. */
  standsStill(id: string): boolean {
    const { baseStat, stats = [] } = this.find(this.monsters, id)?.source ?? {};
    return stats.length > 0 && [baseStat, ...stats].every((row) => readAmount(row?.movement, STAT_LETTERS) === 0);
  }

  deck(id: string): string | undefined {
    return this.find(this.decks, id)?.name;
  }

  /** The deck that a monster draws from. */
  deckOf(id: string): string | undefined {
    return this.deck(id) ?? this.deck(this.find(this.monsters, id)?.source.deck ?? '');
  }

  /** What our deck calls a monster's card that has this number, if no other card there is called the same. */
  cardOf(id: string, number: string): string | undefined {
    const cards = this.decks.find(({ name }) => name === this.deckOf(id))?.source.abilities ?? [];
    const names = cards.map(({ name, cardId }) => cardName(this.labels, name, cardId));
    const name = names[cards.findIndex(({ cardId }) => cardId === number)];
    return names.filter((other) => other === name).length === 1 ? name : undefined;
  }

  /** For the reading of an escort's turn. */
  types(): Map<string, string> {
    return new Map(this.monsters.map(({ source, name }) => [fold(source.name), name]));
  }
}

/** A name without what tools spell in different ways. */
export function stemOf(name: string): string {
  return fold(name.replace(/^the[ -]/i, '').replace(/['’.,]/g, '')).replace(/s$/, '');
}

/** The same for `7-B` and `07-b`. */
export function tileKey(tile: string): string {
  return fold(tile).replace(/^0/, '');
}

const LONGEST_NOTE = 2000;

/** A rule's text in plain words. The letters on the map are put in brackets, as the book puts them in circles. */
export function wordNote(labels: Labels, text: string): string {
  const spell = (words: string): string =>
    words
      .replace(/%game\.mapMarker[.:]([^%\s]{1,20})%/g, (_, marker: string) => `(${marker.toLowerCase()})`)
      .replace(/(?<=\p{L})%game\./gu, ' $&')
      .replace(/%game\.damage:(\[[^%]{1,80}\])%/g, '$1 damage')
      .replace(/%data\.(section|scenario):([^%\s]{1,20})%/g, '$1 $2')
      .replace(/\[([^[\]{}]{1,60})\{\$?math\.(floor|ceil)\}\]/g, (_, sum: string, way: string) =>
        `${sum}, rounded ${way === 'ceil' ? 'up' : 'down'},`.replace(/ /g, '\u00a0'),
      )
      .replace(/&nbsp;/g, ' ');
  let room = LONGEST_NOTE;
  const expanded = text.replace(/%data\.(?!monster\.)([^%\s]{1,200})%/g, (token, path: string) => {
    const label = room < 0 ? '' : (labels.find(...path.split('.')) ?? token);
    room -= label.length;
    return label;
  });
  return plain(labels.text(spell(expanded)).replace(/<\/?[a-z]{1,6}>/g, ''), LONGEST_NOTE);
}
