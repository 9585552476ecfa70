import type { ContentKind } from '../content.ts';

// TODO: placeholder until this game's content lands.
export const contentKinds: readonly ContentKind[] = [];
