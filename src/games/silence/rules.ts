import type { Rules } from '../../play/rules.ts';

// TODO: placeholder until this game's rules land.
export const rules = undefined as unknown as Rules;
