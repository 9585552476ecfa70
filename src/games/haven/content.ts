import type { ContentKind } from '../content.ts';
import { bestiarySchema } from './files/bestiary.ts';
import { parseBestiary } from './files/check.ts';
import starter from './starter/bestiary.yaml';

export const contentKinds: readonly ContentKind[] = [
  { kind: 'bestiary', label: 'Bestiary', schema: bestiarySchema, check: parseBestiary, builtIn: [starter] },
];
