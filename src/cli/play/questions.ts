import { gameOf } from '../../games/names.ts';
import { parsePosition, solverFor, why } from '../../games/solvers.ts';
import { placeOf } from '../../grid/grid.ts';
import { refuse } from '../../input/error.ts';
import { peek } from '../../input/validate.ts';
import { readWord } from '../../input/words.ts';
import { type Game, positionOf, tableOf, undo, view } from '../../play/game.ts';
import { eventsOf, stepsAgo, storyOf } from '../../play/story.ts';
import { wrap } from '../draw/layout.ts';
import { verdictLines } from '../draw/reasons.ts';
import { type Line, styled } from '../output.ts';
import { type Screen, tableLines } from './screen.ts';
import { figureNamed, refuseFigure } from './typed.ts';

interface Decided {
  /** The game as it stood before the figure's turn. */
  readonly game: Game;
  readonly figure: string;
  readonly sentences: readonly string[];
}

/** The tie that is being asked, or else the last turn that the engine played. */
function lastDecision(game: Game): Decided {
  const { prompt } = game;
  if (prompt?.kind === 'tie' && prompt.figure && prompt.reasons) {
    const { turn } = storyOf(game);
    const steps = turn?.figure === prompt.figure ? turn.steps : 0;
    return { game: stepsAgo(game, steps), figure: prompt.figure, sentences: prompt.reasons };
  }
  for (let then = game; then.past; then = undo(then)) {
    const { events, turn } = storyOf(then);
    if (!turn) continue;
    const sentences = eventsOf(events, 'reasons').flatMap((event) => event.sentences);
    return { game: stepsAgo(then, turn.steps), figure: turn.figure, sentences };
  }
  return refuse([], 'No monster has decided anything yet. Ask again after a monster has had its turn.');
}

/** `why` alone gives the last reasons again. With a cell or a figure it says what ruled that in or out. */
export function whyLines(now: Game, typed: string, { tags, width }: Screen): Line[] {
  const { game, figure, sentences } = lastDecision(now);
  const name = tableOf(game).name(figure);
  const heading = styled(`${name}'s turn in round ${game.state.round}`, 'bold');
  if (typed === '') return [heading, ...sentences.flatMap((sentence) => wrap('  ', sentence, width))];
  const data = positionOf(game, figure);
  if (peek(data, 'turn') === undefined) refuse([], `${name} had no turn to ask about. Type "why" alone.`);
  // A monster's tag may spell a cell too, and it is cells and enemies that a monster weighs.
  const id = figureNamed(game, tags, typed);
  const place = placeOf(typed);
  const isOnMap = place && /[^#]/.test(view(game).scene.map[place.row]?.[place.column] ?? '#');
  const isCell = id === undefined ? place : isOnMap && tags.owner(typed) === id;
  const subject = isCell ? { cell: typed } : { figure: id ?? refuseFigure(game, typed) };
  return [heading, ...verdictLines(why(parsePosition(data), subject), width)];
}

/** The board with one figure's sight or reach on it. */
export function lookLines(game: Game, words: readonly string[], screen: Screen): Line[] {
  const whole = figureNamed(game, screen.tags, words.join(' '));
  const typed = (whole !== undefined || words.length < 2 ? words : words.slice(0, -1)).join(' ');
  if (typed === '') refuse([], '"look" needs a figure. Type its name or its tag on the board.');
  const figure = figureNamed(game, screen.tags, typed) ?? refuseFigure(game, typed);
  const position = parsePosition(positionOf(game, figure));
  const lenses = solverFor(gameOf(game.scenario)).lenses(position, figure);
  const ids = lenses.map(({ id }) => id);
  const wanted = whole === undefined ? words.at(-1)! : (ids[0] ?? 'sight');
  const lens = lenses[ids.indexOf(readWord(wanted, ids, 'a way to look'))]!;
  return [
    ...tableLines(game, lens.overlays, screen),
    '',
    styled(`${tableOf(game).name(figure)}: ${lens.label}`, 'bold'),
    ...(lens.sentences ?? []).flatMap((sentence) => wrap('  ', sentence, screen.width)),
    ...ids.filter((id) => id !== lens.id).map((id) => styled(`  Also: look ${typed} ${id}`, 'dim')),
  ];
}
