import { type ContentKind, TYPE_KEYS } from '../../content.ts';
import { bestiarySchema } from '../schema/bestiary.ts';
import { parseBestiary } from '../schema/parse-bestiary.ts';
import starter from './bestiary.yaml';
import { withTyped } from './typed.ts';

export const contentKinds: readonly ContentKind[] = [
  {
    kind: 'bestiary',
    label: 'Bestiary',
    schema: bestiarySchema,
    check: parseBestiary,
    builtIn: [starter],
    naming: {
      monsters: {
        keys: [...TYPE_KEYS, 'types', 'or', 'ofType', 'counts', 'countsAs', 'standeesFrom', 'bestiary.monsters.name'],
        fallback: { keys: ['deck.name'], shelf: 'decks' },
        spellings: (name) => [name, `${name}s`, name.replace(/s$/i, '')],
      },
      decks: { keys: ['deck', 'deck.name', 'bestiary.decks.name'], local: true },
      classes: { keys: ['class', 'solo', 'exceptClass', 'bestiary.classes.name'] },
    },
    rowKeys: ['level', 'only'],
    piles: ['cards'],
    withTyped,
  },
];
