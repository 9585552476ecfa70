import { checkSetup, stateFor } from '../src/play/game.ts';

/** A state on which no task has run, for a table with its own answerer. */
export function firstState(rules, scenario, setup) {
  return stateFor(rules, scenario, checkSetup(rules, scenario, setup));
}
