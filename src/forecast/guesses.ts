import { list } from '../input/words.ts';
import type { Game } from '../play/game.ts';
import { asksInitiatives, type ChoicePrompt, type Field, type Prompt } from '../play/prompt.ts';
import type { Table } from '../play/table.ts';

/** An answer that the players have not given yet, and that the forecast had to assume. */
export interface Guess {
  readonly about: 'round' | 'initiative' | 'card' | 'numbers' | 'turn' | 'tie' | 'choice' | 'by-hand' | 'chance';
  readonly text: string;
}

/** A guess as it is made. Those with the same lead make one sentence, which ends in a list of any subjects. */
export interface Guessed {
  readonly about: Guess['about'];
  readonly lead: string;
  readonly subject?: string;
}

/** A game's own words for what the forecast guesses. */
export interface Guesser {
  /** For a prompt that gets its default answer. With no result, the common words are used. */
  answered(table: Table, prompt: Prompt): Guessed | undefined;
  /** What is guessed from the start. */
  standing?(game: Game): Guessed | undefined;
}

/** Those that change the result most come first. */
const ORDER: readonly Guess['about'][] = [
  'round',
  'initiative',
  'card',
  'numbers',
  'by-hand',
  'turn',
  'chance',
  'tie',
  'choice',
];

export class Guesses {
  private readonly made = new Map<string, { about: Guess['about']; subjects: Set<string> }>();

  add({ about, lead, subject }: Guessed): void {
    if (!this.made.has(lead)) this.made.set(lead, { about, subjects: new Set() });
    if (subject !== undefined) this.made.get(lead)!.subjects.add(subject);
  }

  worded(): Guess[] {
    return [...this.made]
      .map(([lead, { about, subjects }]) => ({
        about,
        text: `${lead} ${list([...subjects])}`.replace(/[ .!?]*$/, '.'),
      }))
      .sort((one, other) => ORDER.indexOf(one.about) - ORDER.indexOf(other.about));
  }
}

export function guessRound(round: number): Guessed {
  return { about: 'round', lead: `No monster’s turn is left this round, so this looks on to round ${round}` };
}

export function guessIdle(name: string): Guessed {
  return { about: 'turn', lead: 'No move or attack is counted for', subject: name };
}

export function guessEarly(name: string): Guessed {
  return { about: 'turn', lead: `Monsters may act before ${name}, who is taken to have moved already` };
}

export const GUESS_AFRESH: Guessed = { about: 'chance', lead: 'The draw or roll that is half entered is made anew' };

export function guessNumber(prompt: Prompt, { label, named }: Field, value: number, round: number): Guessed {
  const shown = value === named?.value ? named.label.toLowerCase() : value;
  return asksInitiatives(prompt)
    ? { about: 'initiative', lead: `Initiative in round ${round} is taken as`, subject: `${shown} for ${label}` }
    : { about: 'numbers', lead: `${prompt.text} Taken as`, subject: `${label} (${shown})` };
}

export function guessChoice({ kind, text, choices }: ChoicePrompt, chosen: string): Guessed | undefined {
  if (kind === 'by-hand') return { about: 'by-hand', lead: `Left out, as it is done by hand: ${text}` };
  // What the table says of the game's end changes nothing that befalls the party.
  const asksEnding = ['won', 'lost'].every((outcome) => choices.some(({ id }) => id === outcome));
  if (choices.length === 1 || asksEnding) return undefined;
  if (kind === 'tie' || kind === 'go') return { about: 'tie', lead: 'Each tie takes its first option' };
  return {
    about: 'choice',
    lead: `${text} Taken as`,
    subject: choices.find(({ id }) => id === chosen)!.label || chosen,
  };
}
