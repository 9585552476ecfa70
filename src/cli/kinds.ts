import { type Kind, kindOf } from '../formats/recognise.ts';
import { looksLikeSave } from '../formats/save.ts';
import { readText } from '../formats/text.ts';
import { peek } from '../input/validate.ts';
import { nameOf, refuseFile } from './files.ts';

const KINDS: Readonly<Record<Kind | 'save', { name: string; use: string }>> = {
  position: { name: 'a position', use: 'Ask about it with "denizen solve"' },
  scenario: { name: 'a scenario', use: 'Play it with "denizen play"' },
  content: { name: 'a bestiary or a chart', use: 'Give it to "denizen play" after --with' },
  save: { name: 'a saved game', use: 'Carry it on with "denizen play"' },
};

/** Says what a refused file is for, where it is plainly of another kind than the one wanted. */
export function refuseOtherKind(text: string, file: string, wanted: Kind): void {
  const kind = looksLikeSave(text) ? 'save' : plainKind(text, file);
  if (kind === undefined || kind === wanted) return;
  refuseFile(file, `This is ${KINDS[kind].name}, not ${KINDS[wanted].name}. ${KINDS[kind].use}.`);
}

function plainKind(text: string, file: string): Kind | undefined {
  const data = readText(text, (unchecked) => unchecked, nameOf(file));
  const has = (key: string): boolean => peek(data, key) !== undefined;
  const kind = kindOf(data);
  const isPlain = { position: has('figures'), scenario: has('board'), content: !has('board') };
  return has('game') && isPlain[kind] ? kind : undefined;
}
