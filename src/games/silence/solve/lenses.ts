import { OBSTACLE } from '../../../grid/board.ts';
import { findFigure } from '../../../grid/figures.ts';
import type { Cell } from '../../../grid/grid.ts';
import type { Overlay } from '../../../grid/scene.ts';
import { wordTable } from '../../../grid/tables.ts';
import { addTo } from '../../../input/lists.ts';
import { list } from '../../../input/words.ts';
import { areEnemies, isFriendly } from '../../../scenario/teams.ts';
import type { Lens } from '../../solver.ts';
import { beginQuestion } from '../../square-effort.ts';
import { isInert, wordInert } from '../../square-figures.ts';
import { routeOverlays } from '../schema/defaults.ts';
import { called, type Figure, sentence } from '../schema/figure.ts';
import type { ParsedPosition } from '../schema/parse-position.ts';
import { waysByHand } from './moves.ts';
import { lineOfSight, squaresSeen } from './perception.ts';
import { cellOf, darkOf, enemiesSeen, eyeOf, type Position, seesFigure, squaresUnder } from './position.ts';
import { squaresInReach } from './reach.ts';
import { wardSquare } from './scene.ts';
import { whySeesFigure } from './why.ts';

const MOST_MARKS = 3;

/** The squares where a figure would be seen. Each has the number of enemies that would see it there, and the first few. */
function watchersOf(position: Position, figure: Figure): { cell: Cell; count: number; first: Figure[] }[] {
  const dark = darkOf({ ...position, figures: position.figures.filter((other) => other !== figure) });
  const counts = wordTable(position.litBoard.grid.size);
  const firsts = new Map<Cell, Figure[]>();
  for (const enemy of position.figures.filter((other) => areEnemies(other, figure) && !isInert(other))) {
    const seen = squaresSeen(dark, eyeOf(dark, enemy));
    for (let cell = 0; cell < seen.length; cell++)
      if (seen[cell] === 1 && counts[cell]!++ < MOST_MARKS) addTo(firsts, cell, enemy);
  }
  return [...firsts].map(([cell, first]) => ({ cell, count: counts[cell]!, first }));
}

function names({ litBoard }: Position, cells: Iterable<Cell>): string[] {
  return [...cells].map((cell) => litBoard.grid.name(cell));
}

function sightLines(position: Position, viewer: Figure, targets: readonly Figure[]): Overlay[] {
  return targets.flatMap((target) => {
    const line = lineOfSight(darkOf(position), cellOf(position, viewer), cellOf(position, target));
    return line ? [{ kind: 'sight-line', ...line } as const] : [];
  });
}

function sightLens(position: Position, figure: Figure): Lens {
  const enemies = position.figures.filter((other) => areEnemies(other, figure));
  const seen = enemiesSeen(position, figure);
  const inSight = squaresSeen(darkOf(position), eyeOf(position, figure));
  return {
    id: 'sight',
    label: 'What it sees',
    overlays: [
      {
        kind: 'cells',
        mark: 'sight',
        cells: names(
          position,
          position.litBoard.grid.cells().filter((cell) => inSight[cell] === 1),
        ),
      },
      ...sightLines(position, figure, seen),
    ],
    sentences: [...seen, ...enemies.filter((enemy) => !seen.includes(enemy))].map((enemy) =>
      whySeesFigure(position, figure, enemy).sentences.join(' '),
    ),
  };
}

/** A mark for each figure that fits on a square: the number or letter that ends its name, or else its initials. */
function marksOf(figures: readonly Figure[]): Map<Figure, string> {
  const taken = new Set<string>();
  return new Map(
    figures.map((figure) => {
      const usual = / (\d+|\p{Lu})$/u.exec(figure.name)?.[1] ?? [...figure.name][0]!;
      let mark = usual;
      for (let twin = 2; taken.has(mark); twin++)
        mark = `${usual}${String.fromCharCode(96 + Math.min(twin, 26))}${twin > 26 ? twin : ''}`;
      taken.add(mark);
      return [figure, mark];
    }),
  );
}

function seenLens(position: Position, figure: Figure): Lens {
  const watchers = watchersOf(position, figure);
  const marks = marksOf(position.figures.filter((other) => areEnemies(other, figure)));
  const taken = new Set([...marks.keys()].flatMap((enemy) => squaresUnder(position, enemy)));
  // A mark on an enemy's own square would hide its number, and nobody can stand there or on an obstacle.
  const isFree = (cell: Cell): boolean => position.litBoard.board.terrain[cell] !== OBSTACLE && !taken.has(cell);
  const labels = watchers
    .filter(({ cell }) => isFree(cell))
    .map(({ cell, count, first }) => {
      const shown = count > MOST_MARKS ? first.slice(0, MOST_MARKS - 1) : first;
      const more = count > shown.length ? `+${count - shown.length}` : '';
      return { cell: position.litBoard.grid.name(cell), text: shown.map((enemy) => marks.get(enemy)).join(',') + more };
    });
  const now = [...marks.keys()].filter((enemy) => seesFigure(position, enemy, figure));
  const key = [...marks].flatMap(([enemy, mark]) =>
    enemy.name.endsWith(` ${mark}`) ? [] : `${mark} is ${called(enemy)}`,
  );
  return {
    id: 'seen',
    label: 'Where it would be seen',
    overlays: [
      { kind: 'cells', mark: 'danger', cells: labels.map(({ cell }) => cell) },
      { kind: 'labels', labels },
    ],
    sentences: [
      sentence(`on ${figure.at}, ${called(figure)} is seen by ${list(now.map(called)) || 'no enemy'}`),
      ...[...marks.keys()].flatMap((enemy) =>
        enemy.lastSeen && !now.includes(enemy)
          ? sentence(`${called(enemy)} last knew of an enemy at ${enemy.lastSeen}`)
          : [],
      ),
      sentence(`marks show who would see it on each square${key.length > 0 ? ` (${key.join(', ')})` : ''}`),
    ],
  };
}

function reachLens({ turn, ...position }: ParsedPosition, figure: Figure): Lens {
  const spent = turn?.figure === figure.id ? (turn.spent ?? 0) : 0;
  const { actionCost } = position.settings;
  const standing = figure.prone ? actionCost : 0;
  const ways = waysByHand(position, figure, figure.stamina - spent - standing);
  const { cell, direction } = eyeOf(position, figure);
  const labels = ways.reached.slice(1).map((square) => ({
    cell: position.litBoard.grid.name(square),
    text: String(standing + ways.actions(square) * actionCost),
  }));
  return {
    id: 'reach',
    label: 'Moves and swings',
    overlays: [
      { kind: 'cells', mark: 'reach', cells: labels.map((label) => label.cell) },
      {
        kind: 'cells',
        mark: 'front-arc',
        cells: names(position, squaresInReach(position.litBoard, cell, direction, figure)),
      },
      { kind: 'labels', labels },
    ],
    sentences: ['Each number is the Stamina that it takes to get there.'],
  };
}

function mindLens(position: Position, figure: Figure): Lens[] {
  const ward = wardSquare(position, figure);
  const { lastSeen, struckFrom, route, goal } = figure;
  const sentences = [
    ward && `Its Ward is at ${ward}.`,
    route && `It patrols ${list(route)}, ${figure.patrol === 'to-and-fro' ? 'to and fro' : 'in a loop'}.`,
    goal && 'Its goal is marked.',
    lastSeen && `It last knew of an enemy at ${lastSeen}.`,
    struckFrom && `It was struck from ${struckFrom}.`,
  ].filter((text) => typeof text === 'string');
  const overlays: Overlay[] = [
    ...routeOverlays(figure),
    { kind: 'cells', mark: 'focus', cells: [lastSeen, struckFrom].filter((square) => square !== undefined) },
    { kind: 'cells', mark: 'destination', cells: [...(goal ?? []), ...(ward ? [ward] : [])] },
  ];
  return sentences.length > 0 ? [{ id: 'mind', label: 'Orders and memory', overlays, sentences }] : [];
}

/** The first lens is the one that a tap shows: for a Gnome, where it would be seen. */
export function lenses(position: ParsedPosition, id: string): Lens[] {
  const figure = findFigure(position.figures, id, []);
  if (isInert(figure)) {
    const text = `${called(figure)} is ${wordInert(figure)}: it sees nothing and takes no turn (our rule)`;
    return [{ id: 'sight', label: 'What it sees', overlays: [], sentences: [sentence(text)] }];
  }
  beginQuestion();
  const sight = [sightLens(position, figure), seenLens(position, figure)];
  if (isFriendly(figure)) sight.reverse();
  return [...sight, reachLens(position, figure), ...mindLens(position, figure)];
}
