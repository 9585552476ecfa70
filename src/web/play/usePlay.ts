import { useMemo, useState } from 'react';
import type { SceneFigure } from '../../grid/scene.ts';
import { InputError } from '../../input/error.ts';
import type { Game } from '../../play/game.ts';
import { nextPart } from '../../play/offers.ts';
import { commandKeepingAnswers, type Pace, redoTap } from '../../play/pace.ts';
import type { Command } from '../../play/rules.ts';
import type { After, AtTable, Focus, PlayContext } from '../play-state/context.ts';
import { useNote } from '../storage/notes.ts';
import { shieldTap } from '../ui/double-tap.ts';
import { toast } from '../ui/toast.tsx';
import { afterAnswer, afterUndo } from './ahead.ts';
import { keptFocus } from './kept-focus.ts';
import { firstLens } from './lens.ts';
import { withButtonNames } from './refusals.ts';
import { offersOf, viewOf } from './shown.ts';

/** Whether the job was done. If not, it says why. */
function tried({ rules }: Game, job: () => void): boolean {
  try {
    job();
    return true;
  } catch (error) {
    const isRefusal = error instanceof InputError;
    toast(
      isRefusal
        ? withButtonNames(rules, error.message)
        : `Denizen could not take that step, and the game is as it was. ${error}`,
    );
    if (!isRefusal) reportError(error);
    return false;
  }
}

export function usePlay(game: Game, onChange: (game: Game) => void, atTable?: AtTable): PlayContext {
  const [held, hold] = useState<{ game: Game; focus: Focus }>();
  const [pace, setPace] = useNote<Pace>('pace', 'type');
  const [shown, table] = [viewOf(game), offersOf(game)];
  const isShared = atTable !== undefined;
  const focus = useMemo(
    (): Focus => (held?.game === game ? held.focus : held && isShared ? keptFocus(held.focus, held.game, game) : {}),
    [held, game, isShared],
  );
  const figure = (id: string | undefined): SceneFigure | undefined => shown.scene.figures.find((one) => one.id === id);
  const inHand = shown.scene.light && figure(focus.selected);
  const lens = useMemo(() => inHand && firstLens(game, inHand.id), [game, inHand]);
  const setFocus = (next: Focus): void => hold({ game, focus: next });
  const take = (next: Game, after: After = {}): void => {
    shieldTap();
    hold({ game: next, focus: typeof after === 'function' ? after(next) : after });
    onChange(next);
  };
  const travel = (next: Game): void => {
    hold(undefined);
    onChange(next);
  };
  const step = (change: () => Game, after?: After): boolean => tried(game, () => take(change(), after));
  const run = (given: Command, after?: After): void => {
    tried(game, () => {
      const isConfirmed = JSON.stringify(focus.preview?.command) === JSON.stringify(given);
      const preview = isConfirmed ? undefined : game.rules.commands[given.do]?.preview?.(table, given);
      if (preview) setFocus({ selected: focus.selected, preview: { ...preview, command: given, after } });
      else take(commandKeepingAnswers(game, given), after && withoutPreview(after));
    });
  };
  return {
    game,
    view: shown,
    table,
    focus,
    atTable,
    lens,
    pace,
    actor: game.prompt?.kind === 'turn' ? figure(game.prompt.figure) : undefined,
    figure,
    setFocus,
    setPace,
    step,
    answer: (given) => step(() => afterAnswer(game, given, pace)),
    run,
    begin(given) {
      const asking = nextPart(table, given);
      if (asking) setFocus({ asking });
      else run(given);
    },
    undo: () => tried(game, () => travel(afterUndo(game))),
    redo: () => tried(game, () => travel(redoTap(game))),
  };
}

/** A preview is of the game as it was. */
function withoutPreview(after: After): After {
  return typeof after === 'function' ? after : { ...after, preview: undefined };
}
