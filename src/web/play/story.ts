import type { Overlay } from '../../grid/scene.ts';
import { type Game, lastEvents, listSteps, undo } from '../../play/game.ts';
import type { CommonEvent, Logged } from '../../play/state.ts';

/** A monster's turn seldom needs more answers than this: ties, dice and cancelled damage. */
const LONGEST_TURN = 24;

export function eventsOf<Type extends CommonEvent['type']>(
  events: readonly Logged[],
  type: Type,
): Logged<Extract<CommonEvent, { type: Type }>>[] {
  return events.filter((event) => event.type === type) as Logged<Extract<CommonEvent, { type: Type }>>[];
}

/** What has just happened. */
export interface Story {
  readonly events: readonly Logged[];
  /** Where the engine played a figure: which, and how many steps ago the large button was tapped. */
  readonly turn?: { readonly figure: string; readonly steps: number };
}

/** The last step or, where that belongs to a turn that the engine played, all of that turn so far. */
export function storyOf(game: Game): Story {
  const steps = listSteps(game.past, LONGEST_TURN);
  const start = steps.findIndex(
    ({ input }, at) =>
      !('answer' in input) ||
      input.answer === 'go' ||
      input.answer === 'stand-in' ||
      (at > 0 && eventsOf(steps[at]!.events, 'round').length > 0),
  );
  const input = steps[start]?.input;
  const isTurn = input && 'answer' in input && (input.answer === 'go' || input.answer === 'stand-in');
  const events = steps
    .slice(0, start + 1)
    .reverse()
    .flatMap((step) => step.events);
  const figure = (eventsOf(events, 'reasons')[0] ?? eventsOf(events, 'turn')[0])?.figure;
  const overtaken = steps.slice(1, start + 1).some(({ events: some }) => hasMovedOn(some, figure));
  if (!isTurn || !figure || overtaken) return { events: lastEvents(game) };
  return { events, turn: { figure, steps: start + 1 } };
}

function hasMovedOn(events: readonly Logged[], figure: string | undefined): boolean {
  return eventsOf(events, 'round').length > 0 || eventsOf(events, 'turn').some((turn) => turn.figure !== figure);
}

export function stepsAgo(game: Game, steps: number): Game {
  return steps === 0 ? game : stepsAgo(undo(game), steps - 1);
}

/** The ways walked and the figures struck, so that the table can copy them after the animation has gone. */
export function traces({ events }: Story, cellOf: (figure: string) => string | undefined): Overlay[] {
  const fallen = new Map(eventsOf(events, 'fall').map(({ figure, at }) => [figure, at]));
  const cells = eventsOf(events, 'attack').flatMap(({ target }) => cellOf(target) ?? fallen.get(target) ?? []);
  const paths = eventsOf(events, 'move')
    .filter(({ path }) => path.length > 0)
    .map(({ from, path }): Overlay => ({ kind: 'path', cells: [from, ...path] }));
  return [...paths, { kind: 'cells', mark: 'target', cells }];
}
