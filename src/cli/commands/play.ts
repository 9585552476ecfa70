import { resolve } from 'node:path';
import { LONGEST_SAVE, looksLikeSave, readSave } from '../../formats/save.ts';
import { gameOf } from '../../games/names.ts';
import { rulesFor, startGame } from '../../games/scenarios.ts';
import { InputError } from '../../input/error.ts';
import { type Game, setEntered } from '../../play/game.ts';
import { nameOf, readWhole, refuseFile } from '../files.ts';
import { freshSeed, type SetupOptions } from '../options.ts';
import { styled, tell } from '../output.ts';
import { SaveFile, stampOf } from '../play/save-file.ts';
import { Sitting } from '../play/sitting.ts';
import { chancesIn } from '../play/verbs.ts';
import { choicesOf, readScenario } from '../setup.ts';

interface PlayOptions extends SetupOptions {
  readonly auto?: boolean;
  readonly json?: boolean;
  readonly rounds?: number;
  readonly enter?: readonly string[];
  /** A name, or true for the usual one, or false for none. */
  readonly save?: string | boolean;
}

export async function play(file: string, options: PlayOptions): Promise<void> {
  const { auto = false, json = false, rounds = Number.POSITIVE_INFINITY, seed = freshSeed() } = options;
  const stamp = file === '-' ? undefined : stampOf(file);
  const text = await readWhole(file, LONGEST_SAVE);
  // A save that is cut off within its first words is still known by its name.
  const isSave = looksLikeSave(text) || /\.save\.json$/i.test(file);
  const game = isSave ? carryOn(text, file, options) : await start(text, file, { ...options, seed });
  const save = chooseSave(file, options.save ?? !auto, isSave ? stamp : undefined);
  await save?.write(game);
  const notes = [
    ...(isSave || options.seed !== undefined ? [] : [`Seed ${seed}.`]),
    ...(save ? [`Saving after every step in ${save.path}.`] : []),
    ...(auto ? [] : ['Type "help" for the commands.']),
  ];
  if (notes.length > 0) tell([styled(notes.join(' '), 'dim')]);
  const sitting = new Sitting(game, { json, save, lastRound: Math.max(1, game.state.round) - 1 + rounds });
  await (auto ? sitting.playAlone() : sitting.playTyped());
  if (save) tell([`The game is saved in ${save.path}. Give that file to "denizen play" to carry on.`]);
}

async function start(text: string, file: string, options: PlayOptions): Promise<Game> {
  const scenario = await readScenario(text, file, options);
  const entered = chancesIn(options.enter ?? [], Object.keys(rulesFor(gameOf(scenario)).chances));
  const choices = choicesOf(options);
  try {
    return startGame(scenario, { seed: options.seed, choices, entered });
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems, nameOf(file)) : error;
  }
}

function carryOn(text: string, file: string, options: PlayOptions): Game {
  const game = readSave(text, nameOf(file));
  const fixed = (['seed', 'with', 'level', 'party', 'set'] as const).find((key) => options[key] !== undefined);
  if (fixed)
    refuseFile(
      file,
      `This game has begun, so --${fixed} cannot change it. Leave that out, or start from the scenario.`,
    );
  return options.enter ? setEntered(game, chancesIn(options.enter, Object.keys(game.rules.chances))) : game;
}

/** `stamp` is given when the file is itself a save, which is then the usual place. */
function chooseSave(file: string, wanted: string | boolean, stamp: string | undefined): SaveFile | undefined {
  if (wanted === false) return undefined;
  if (stamp !== undefined && (wanted === true || resolve(wanted) === resolve(file))) return new SaveFile(file, stamp);
  return wanted === true ? SaveFile.beside(file) : SaveFile.named(wanted);
}
