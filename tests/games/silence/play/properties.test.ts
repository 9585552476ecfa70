import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import watch from '../../../../examples/scenarios/the-long-watch.yaml';
import lantern from '../../../../examples/scenarios/the-stolen-lantern.yaml';
import { rules } from '../../../../src/games/silence/play/rules.ts';
import { MODES, positionOf } from '../../../../src/games/silence/play/state.ts';
import { WEAPONS } from '../../../../src/games/silence/schema/sheets.ts';
import { readFixedBoard } from '../../../../src/games/silence/solve/board.ts';
import { isOpenFloor } from '../../../../src/games/silence/solve/open-floor.ts';
import { seesFigure } from '../../../../src/games/silence/solve/position.ts';
import { solver } from '../../../../src/games/silence/solve/solver.ts';
import { isOpen } from '../../../../src/grid/board.ts';
import { cellName, FACINGS } from '../../../../src/grid/grid.ts';
import { hasSight } from '../../../../src/grid/sight.ts';
import { answer, autoAnswer, command, InputError, log, parseScenario, startGame, view } from '../../../../src/index.ts';
import { lastEvents, tableOf } from '../../../../src/play/game.ts';
import { Table } from '../../../../src/play/table.ts';
import { firstState } from '../../../first-state.ts';

const SIDE = 8;
const name = (square) => cellName(square % SIDE, Math.floor(square / SIDE));
const ROLES = ['marauder', 'guard', 'sentry', 'assassin', 'runner'];

const goblin = fc.record({
  facing: fc.constantFrom(...FACINGS),
  role: fc.constantFrom(...ROLES),
  weapons: fc.subarray([...WEAPONS], { maxLength: 2 }),
  agility: fc.integer({ min: 1, max: 3 }),
  perception: fc.integer({ min: 0, max: 3 }),
});

/** A random board with three Goblins, a Gnome, and a second Gnome to be put on one of two squares. */
const drawnGames = fc
  .record({
    squares: fc.shuffledSubarray([...Array(SIDE * SIDE).keys()], { minLength: 28, maxLength: 28 }),
    goblins: fc.array(goblin, { minLength: 3, maxLength: 3 }),
    facing: fc.constantFrom(...FACINGS),
    states: fc.array(fc.constantFrom('open', 'closed', 'locked'), { minLength: 4, maxLength: 4 }),
    seed: fc.nat(1000),
  })
  .map(({ squares, goblins, facing, states, seed }) => {
    const at = squares.map(name);
    const walls = at.slice(16);
    const map = Array.from({ length: SIDE }, (_, row) =>
      Array.from({ length: SIDE }, (_, column) => (walls.includes(cellName(column, row)) ? '#' : '.')).join(''),
    );
    const hinges = squares.slice(12, 16).filter((square) => square >= SIDE);
    const doors = hinges.map((square, index) => ({
      between: [name(square), name(square - SIDE)],
      kind: 'reinforced',
      state: states[index],
    }));
    const monsters = goblins.map((rest, index) => ({
      id: `goblin-${index}`,
      at: at[index],
      route: [at[6], at[7]],
      ward: at[8],
      goal: [at[9]],
      ...rest,
    }));
    const adventure = (square) => ({
      game: 'mount-silence',
      board: { map, doors, sconces: [at[10]] },
      heroes: [
        { id: 'bait', at: at[3], facing, endurance: 50 },
        { id: 'sneak', at: square, facing, endurance: 50 },
      ],
      monsters,
      goal: { survive: 2 },
    });
    return { adventure, squares: [at[4], at[5]], seed };
  });

/** Two rounds in which the Gnomes stand still. `noticed` says whether any Goblin saw or met the second, or a push was blocked. */
function watchGoblins(data, seed) {
  const scenario = parseScenario(data);
  const prompts = [];
  const answerer = (prompt) => {
    prompts.push(prompt);
    return prompt.default;
  };
  const table = new Table(rules, scenario, firstState(rules, scenario, { seed }), { answerer });
  let noticed = false;
  while (!table.state.outcome && !noticed) {
    table.runTask();
    const sneak = table.figure('sneak');
    noticed =
      table.state.figures.some(
        (figure) => figure.side === 'monsters' && seesFigure(positionOf(table), figure, sneak),
      ) || table.events.some((event) => event.into === 'sneak' || event.type === 'blocked');
  }
  const events = table.events.map(({ text }) => text);
  return { noticed, decisions: { events, prompts } };
}

test('Goblins do not cheat: where an unseen Gnome stands changes none of their decisions', () => {
  fc.assert(
    fc.property(drawnGames, ({ adventure, squares, seed }) => {
      const one = watchGoblins(adventure(squares[0]), seed);
      fc.pre(!one.noticed);
      const other = watchGoblins(adventure(squares[1]), seed);
      fc.pre(!other.noticed);
      expect(other.decisions).toEqual(one.decisions);
    }),
    { numRuns: 50 },
  );
});

test("a Goblin's turn in play is one of the options that solve gives, and every option is legal", () => {
  fc.assert(
    fc.property(drawnGames, ({ adventure, squares, seed }) => {
      let game = answer(answer(startGame(parseScenario(adventure(squares[0])), { seed })));
      const position = solver.parse(game.rules.position(tableOf(game), 'goblin-0'));
      const { options } = solver.solve(position, {});
      const { grid, board } = position.litBoard;
      for (const { path, to, stamina } of options) {
        const cells = [position.figures[2].at, ...path].map((square) => grid.cell(square));
        expect(
          cells.slice(1).every((cell, at) => grid.distance(cell, cells[at]) === 1 && board.terrain[cell] > 0),
        ).toBe(true);
        expect(position.figures.filter(({ id, at }) => at === to && id !== 'goblin-0')).toEqual([]);
        expect(stamina).toBeGreaterThanOrEqual(0);
      }
      const events = [];
      do {
        game = answer(game);
        events.push(...lastEvents(game));
      } while (game.state.turn === 'goblin-0');
      // What follows a swing depends on its dice, so turns are compared up to there.
      const upTo = (items, isSwing) => items.slice(0, items.findIndex(isSwing) + 1 || undefined);
      const steps = (items) => items.flatMap(({ path, target }) => path ?? target ?? []);
      const own = events.filter(({ figure }) => figure === 'goblin-0');
      const played = steps(upTo(own, ({ type }) => type === 'attack'));
      const solved = options.map(({ actions }) => steps(upTo(actions, (act) => act.do === 'swing')));
      expect(solved).toContainEqual(played);
    }),
    { numRuns: 150 },
  );
});

describe.each([lantern, watch])('$name', (data) => {
  const scenario = parseScenario(data);

  test.each(['solo', 'two-player', 'solo-as-goblins'])('plays to its end as %s, and can always be shown', (mode) => {
    let game = startGame(scenario, { seed: 7, choices: { mode } });
    while (game.prompt) {
      // A position has each figure's numbers, and not the name of its sheet.
      const shown = view(game).scene.figures.map(({ type: _, ...figure }) => figure);
      expect(solver.scene(solver.parse(game.rules.position(tableOf(game)))).figures).toEqual(shown);
      game = answer(game, autoAnswer(game.prompt));
    }
    expect(['won', 'lost']).toContain(game.state.outcome);
    expect(JSON.parse(JSON.stringify(game.state))).toStrictEqual(game.state);
    expect(log(game).filter(({ text }) => !text || text.includes('undefined'))).toEqual([]);
  });

  test('is won by the stand-ins on some seeds and lost on others', () => {
    const outcomes = Array.from({ length: 30 }, (_, seed) => {
      const table = new Table(rules, scenario, firstState(rules, scenario, { seed }), {
        answerer: autoAnswer,
        silent: true,
      });
      table.run();
      return table.state.outcome;
    });
    expect(new Set(outcomes)).toEqual(new Set(['won', 'lost']));
  });
});

test('the short cut over open floor never passes a line that a wall or a door blocks', () => {
  fc.assert(
    fc.property(drawnGames, ({ adventure, squares }) => {
      const fixedBoard = readFixedBoard(adventure(squares[0]).board);
      const floor = fixedBoard.grid.cells().filter((cell) => isOpen(fixedBoard.shut, cell));
      const pairs = floor.flatMap((from) =>
        floor.filter((to) => isOpenFloor(fixedBoard, from, to)).map((to) => [from, to]),
      );
      expect(pairs.length).toBeGreaterThan(floor.length);
      expect(pairs.filter(([from, to]) => !hasSight(fixedBoard.shut, from, to))).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test('any command at any time is carried out or refused with a message, and the game can still be played out', () => {
  const typed = fc.record({
    do: fc.constantFrom(...Object.keys(rules.commands)),
    figure: fc.constantFrom('bait', 'sneak', 'goblin-0', 'goblin-1'),
    target: fc.constantFrom('bait', 'goblin-0', 'goblin-2'),
    cell: fc.nat(SIDE * SIDE).map(name),
    amount: fc.nat(5),
    value: fc.constantFrom(undefined, 'north', 'west', 'prone', 'key', 'axe', 'guard', 'grotto bogey', '__proto__'),
  });
  const steps = fc.array(fc.oneof(typed, fc.constant('answer')), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(drawnGames, steps, fc.constantFrom(...MODES), ({ adventure, squares, seed }, inputs, mode) => {
      let game = startGame(parseScenario(adventure(squares[0])), { seed, choices: { mode }, entered: ['dice'] });
      for (const input of inputs) {
        try {
          game = input === 'answer' ? answer(game, game.prompt && autoAnswer(game.prompt)) : command(game, input);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }
      expect(solver.parse(rules.position(tableOf(game))).figures).toHaveLength(view(game).scene.figures.length);
      const table = new Table(rules, game.scenario, tableOf(game).state, { answerer: autoAnswer, silent: true });
      table.run();
      expect(table.state.outcome).toBeDefined();
      expect(table.state.figures.filter(({ left }) => left < 0)).toEqual([]);
    }),
    { numRuns: 30 },
  );
});
