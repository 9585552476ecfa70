import type { Game } from '../../play/game.ts';
import { createStore, useStore } from '../shell/store.ts';

/** The numbers typed at a prompt and not yet submitted. They outlast a look at a figure, a correction and a reload. */
interface Draft {
  readonly asked: string;
  readonly typed: readonly string[];
}

const draft = createStore<Draft | undefined>(history.state?.draft);

/** The game's address and the question, without the step at which that was asked. */
function askedIn({ prompt }: Game): string {
  return `${location.hash} ${prompt?.id.split('-')[1]}`;
}

/** After an undo, the numbers that were given are there to be put right. */
function undoneIn({ prompt, future }: Game): string[] | undefined {
  const input = future?.step.input;
  if (prompt?.kind !== 'numbers' || !input || !('answer' in input) || typeof input.answer === 'string')
    return undefined;
  return input.answer.map((value, at) => String(value).padStart(prompt.fields[at]?.digits ?? 1, '0'));
}

function draftOf(game: Game): readonly string[] | undefined {
  const kept = draft.get();
  return kept?.asked === askedIn(game) ? kept.typed : undoneIn(game);
}

export function useDraft(game: Game): readonly string[] | undefined {
  useStore(draft);
  return draftOf(game);
}

export function keepDraft(game: Game, typed: readonly string[] | undefined): void {
  if (!typed && !draft.get()) return;
  draft.set(typed && { asked: askedIn(game), typed });
  history.replaceState({ draft: draft.get() }, '');
}

/** For a forecast: each field's number, or null where none that fits has been typed. */
export function typedSoFar(game: Game): (number | null)[] | undefined {
  const { prompt } = game;
  if (!prompt || !('fields' in prompt)) return undefined;
  return draftOf(game)?.map((text, at) => {
    const { min, max } = prompt.fields[at]!;
    return /\d/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : null;
  });
}
