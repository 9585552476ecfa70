import type { Overlay } from '../grid/scene.ts';
import { refuse } from '../input/error.ts';
import { match, quote, suggest } from '../input/words.ts';

export interface Choice {
  readonly id: string;
  readonly label: string;
  /** Where to tap for it on the board. */
  readonly cell?: string;
  readonly overlays?: readonly Overlay[];
  /** In a `draw`: how many of the cards or standees left are this one. With none, an earlier entry was a slip. */
  readonly weight?: number;
}

export interface Field {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** A value in the range that stands for a word, such as 0 for a long rest. */
  readonly named?: { readonly value: number; readonly label: string };
  readonly figure?: string;
  /** Its default is only a stand-in's or a guess, so a screen takes it from nobody who has not asked for that. */
  readonly needed?: true;
  /** How many digits it is always written with, as in initiative 07. */
  readonly digits?: number;
}

interface PromptBase {
  readonly text: string;
  /** The figure whose turn or choice it is. */
  readonly figure?: string;
  readonly reasons?: readonly string[];
  /** In a `draw` or `dice`: which chance this is, one of the game's `chances`. */
  readonly chance?: string;
}

/**
 * - `go`: a pause before a monster's turn.
 * - `turn`: a person plays this figure, by commands, and then answers `done`; `stand-in` has the engine play it.
 * - `tie`: the rules leave it to the players.
 * - `decide`: any other choice, such as cancelling damage.
 * - `draw`: which real card or standee came up.
 * - `by-hand`: text that the engine cannot run.
 * - `map`: a room to draw with the `draw` command, or a hex that the scenario does not give.
 */
export interface ChoicePrompt extends PromptBase {
  readonly kind: 'go' | 'turn' | 'tie' | 'decide' | 'draw' | 'by-hand' | 'map';
  readonly choices: readonly Choice[];
  readonly default: string;
  /** What `--auto` answers, where that is not the default. */
  readonly auto?: string;
}

/** Real dice, or other numbers from the table, such as initiatives. */
export interface NumbersPrompt extends PromptBase {
  readonly kind: 'dice' | 'numbers';
  readonly fields: readonly Field[];
  readonly default: readonly number[];
  /** No real player's hero is asked about, so a screen may offer the defaults of `needed` fields. */
  readonly forStandIns?: true;
}

export type Prompt = ChoicePrompt | NumbersPrompt;

/** The prompt on which a game waits. An answer that names its `id` is taken for no other. */
export type OpenPrompt = Prompt & { readonly id: string };

/** A choice's id, or a number for each field. */
export type Answer = string | readonly number[];

/** Answers a prompt at once, or returns nothing to leave the game waiting on it. */
export type Answerer = (prompt: Prompt) => Answer | undefined;

export function autoAnswer(prompt: Prompt): Answer {
  return 'choices' in prompt ? (prompt.auto ?? prompt.default) : prompt.default;
}

/** The answer in its exact form, if it is one that the prompt takes. */
export function fitAnswer(prompt: Prompt, answer: Answer): Answer | undefined {
  if ('choices' in prompt) {
    return typeof answer === 'string'
      ? match(
          answer,
          prompt.choices.map(({ id }) => id),
        )
      : undefined;
  }
  if (!Array.isArray(answer) || answer.length !== prompt.fields.length) return undefined;
  const fits = prompt.fields.every(
    ({ min, max }, at) => Number.isInteger(answer[at]) && answer[at] >= min && answer[at] <= max,
  );
  return fits ? [...answer] : undefined;
}

export function checkAnswer(prompt: Prompt, answer: Answer): Answer {
  const fitted = fitAnswer(prompt, answer);
  if (fitted !== undefined) return fitted;
  // A caller without types may pass anything, and not every object can be turned into text.
  const parts: unknown[] = Array.isArray(answer) ? answer : [answer];
  const typed = parts.map((part) => (typeof part === 'string' ? part : quote(part))).join();
  const remedy =
    'choices' in prompt
      ? suggest(
          typed,
          prompt.choices.map(({ id }) => id),
        )
      : `Give a whole number for each: ${prompt.fields.map(({ label, min, max }) => `${label} (${min} to ${max})`).join(', ')}.`;
  return refuse([], `${quote(typed)} does not answer this. ${remedy}`);
}

/** Each field of the heroes' initiatives names its hero. */
export function asksInitiatives(prompt: Prompt): boolean {
  return prompt.kind === 'numbers' && prompt.fields.every(({ figure }) => figure !== undefined);
}
