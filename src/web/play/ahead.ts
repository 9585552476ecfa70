import { useEffect } from 'react';
import { cached, oncePer } from '../../input/cache.ts';
import type { Game } from '../../play/game.ts';
import { answerAndPlayOn, type Pace, undoTap } from '../../play/pace.ts';
import type { Answer } from '../../play/prompt.ts';
import { prepare } from './shown.ts';

// Nothing changes a game, so what the likeliest taps will do is worked out while the players read, and kept for the tap.

const PAUSE_MS = 150;
/** Where a step takes longer than this, working ahead would hold up whatever else is tapped. */
const SLOWEST_MS = 120;
const MOST_OUTCOMES = 4;
let lastTook = 0;
let wasUndoing = false;

const outcomes = oncePer((_: Game) => new Map<string, Game>());
const undone = oncePer((game: Game) => undoTap(game));

function answered(game: Game, given: Answer | undefined, pace: Pace): Game {
  return cached(outcomes(game), `${pace} ${JSON.stringify(given)}`, MOST_OUTCOMES, () => {
    const start = performance.now();
    const next = answerAndPlayOn(game, given, pace);
    lastTook = performance.now() - start;
    return next;
  });
}

export function afterAnswer(game: Game, given: Answer | undefined, pace: Pace): Game {
  wasUndoing = false;
  return answered(game, given, pace);
}

export function afterUndo(game: Game): Game {
  wasUndoing = true;
  return undone(game);
}

/** Works out these answers, the likeliest first, and an undo. Each job is a task of its own, so a tap can come between. */
export function useAhead(game: Game | undefined, answers: readonly (Answer | undefined)[], pace: Pace): void {
  useEffect(() => {
    if (!game) return;
    const steps = answers.map((given) => (): Game => answered(game, given, pace));
    steps.splice(wasUndoing ? 0 : steps.length, 0, () => undone(game));
    const jobs = steps.flatMap((step) => [step, () => prepare(step(), pace)]);
    const work = (): void => {
      if (lastTook > SLOWEST_MS) return;
      try {
        jobs.shift()!();
      } catch {
        // The tap says what is wrong, if it comes.
      }
      if (jobs.length > 0) timer = setTimeout(work);
    };
    let timer = setTimeout(work, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [game, JSON.stringify(answers), pace]);
}
