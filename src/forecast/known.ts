import { klona } from 'klona/json';
import { findFigure } from '../grid/figures.ts';
import { refuse } from '../input/error.ts';
import { quote } from '../input/words.ts';
import type { Game } from '../play/game.ts';
import { type Answer, asksInitiatives, checkAnswer, type NumbersPrompt, type Prompt } from '../play/prompt.ts';
import { Table } from '../play/table.ts';
import { isFriendly } from '../scenario/teams.ts';

/** What the players know and the game has not been told. */
export interface Given {
  /** In the hex games, the heroes' initiatives in the coming phase, by id. 0 is a long rest. */
  readonly initiatives?: Readonly<Record<string, number>>;
  /** What has been typed so far at the `numbers` or `dice` prompt that the game waits on: for each field, a number or null. */
  readonly typed?: readonly (number | null)[];
}

/** The answers that a forecast need not guess. */
export class Known {
  /** Whether a card or a die has been entered for the waiting task. The forecast draws and rolls it anew. */
  readonly dropsChance: boolean;
  /** Whether initiatives were given and no prompt has asked for them. */
  hasUnusedInitiatives: boolean;
  private readonly initiatives: ReadonlyMap<string, number>;
  private readonly typed: Given['typed'];
  private readonly waiting: Prompt | undefined;
  /** What the waiting task has asked and been told, by the words of each prompt. */
  private readonly told = new Map<string, Answer>();

  constructor({ rules, scenario, state }: Game, { initiatives = {}, typed }: Given) {
    const earlier = [...state.answers];
    let dropsChance = false;
    const answerer = (prompt: Prompt): Answer | undefined => {
      const answer = earlier.shift();
      if (answer !== undefined && prompt.chance !== undefined) dropsChance = true;
      else if (answer !== undefined) this.told.set(prompt.text, answer);
      return answer;
    };
    this.waiting = new Table(rules, scenario, { ...klona(state), answers: [] }, { silent: true, answerer }).run();
    const isRolling = this.waiting?.kind === 'dice';
    this.dropsChance = dropsChance || (isRolling && typed?.some((face) => face !== null) === true);
    // A tie's options change with the hero's cell, so only a choice that led to typing numbers still holds.
    if (this.waiting?.kind !== 'numbers') this.told.clear();
    if (typed && !(this.waiting && 'fields' in this.waiting && this.waiting.fields.length === typed.length)) {
      refuse(
        ['typed'],
        'This does not fit what the game waits on. Give a number or null for each field of a numbers or dice prompt.',
      );
    }
    this.typed = typed;
    const heroes = state.figures.filter(isFriendly);
    this.initiatives = new Map(
      Object.entries(initiatives).map(([hero, value]) => [findFigure(heroes, hero, ['initiatives']).id, value]),
    );
    this.hasUnusedInitiatives = this.initiatives.size > 0;
  }

  choice({ text }: Prompt): Answer | undefined {
    return this.told.get(text);
  }

  /** For each field, its number if that is known. */
  numbers(prompt: NumbersPrompt): (number | undefined)[] {
    const typed = prompt.text === this.waiting?.text ? this.typed : undefined;
    const initiatives = asksInitiatives(prompt) ? this.initiatives : undefined;
    if (initiatives && this.hasUnusedInitiatives) {
      const stray = [...initiatives.keys()].find((id) => !prompt.fields.some(({ figure }) => figure === id));
      if (stray) refuse(['initiatives'], `${quote(stray)} has no initiative of its own. Leave it out.`);
      this.hasUnusedInitiatives = false;
    }
    const known = prompt.fields.map(({ figure }, at) => initiatives?.get(figure!) ?? typed?.[at] ?? undefined);
    if (typed)
      checkAnswer(
        prompt,
        known.map((value, at) => value ?? prompt.default[at]!),
      );
    return known;
  }
}
