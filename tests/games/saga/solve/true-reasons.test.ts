import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../../../src/games/saga/play/rules.ts';
import { solver } from '../../../../src/games/saga/solve/solver.ts';
import { explanationOf } from '../../../../src/games/square-reasons.ts';
import { FACINGS } from '../../../../src/grid/grid.ts';
import { autoAnswer } from '../../../../src/play/prompt.ts';
import { Table } from '../../../../src/play/table.ts';
import { firstState } from '../../../first-state.ts';
import { hold, names, opening, SCALE, twoRooms } from '../../square-claims.ts';

const { rooms, cells: CELLS } = twoRooms(10, 6, {
  marks: '......oooo######',
  states: ['closed', 'open'],
  narrowest: 3,
});

/** Its second and third rows are read after the move, so tied options can take different rows. */
const FICKLE = {
  name: 'fickle',
  rows: [
    { do: [{ move: ['some-progress', 'fewest-steps'] }], yes: 'there' },
    { name: 'there', if: ['can-fight'], do: ['fight'] },
    { name: 'else', do: ['shoot'] },
  ],
};

const boards = fc
  .record({
    room: rooms,
    figures: fc.array(
      fc.record({
        facing: fc.constantFrom(...FACINGS),
        behaviour: fc.constantFrom('mindless', 'vicious', 'cunning', 'swarm', 'fickle'),
        move: fc.nat(4),
        health: fc.integer({ min: 1, max: 2 }),
        shots: fc.constantFrom([], [], [{ name: 'sling', dice: 2, range: 3 }], [{ name: 'bow', dice: 2, range: 7 }]),
      }),
      { minLength: 2, maxLength: 6 },
    ),
  })
  .map(({ room, figures }) => ({
    game: 'dungeon-saga',
    board: room.board,
    figures: figures.map((stats, at) => ({
      id: `f${at}`,
      name: `f${at}`,
      side: at % 2 ? 'heroes' : 'monsters',
      at: room.at[at],
      ...stats,
    })),
    charts: [FICKLE],
    turn: { figure: 'f0' },
  }));

const solved = (data) => solver.solve(solver.parse(data), {}).options;
const withActor = (data, more) => ({ ...data, figures: [{ ...data.figures[0], ...more }, ...data.figures.slice(1)] });

function reachOf(data, move = data.figures[0].move) {
  return solver.lenses(solver.parse(withActor(data, { move })), 'f0').find(({ id }) => id === 'reach').overlays[0]
    .cells;
}

/** What a sentence may say of a turn that was played as `done`: where it ended, how it faces, and whom it attacked. */
function turnClaims({ to, facing, path, targets, kind }) {
  return [
    [/^Its target is ([^:;.]+)/, (listed) => targets.every((target) => names(listed, target))],
    [/^It moves to (.+?)(?: to \w+ f\d)?[:;.]/, (listed) => path.length > 0 && names(listed, to)],
    [/^It stays on (\w+)/, (square) => path.length === 0 && square === to],
    [/^It (?:moves to|stays on) .* to (fight|shoot) (f\d)/, (verb, whom) => targets[0] === whom && kind === verb],
    [/^It faces ([^(:;.]+?) ?[(:;.]/, (listed) => names(listed, facing)],
    [/^It shoots with/, () => kind === 'shoot'],
    [/^No square in reach lets it (\w+) (f\d)/, (verb, whom) => targets[0] !== whom || kind !== verb],
    [/stays as it is/, () => path.length === 0 && targets.length === 0],
  ];
}

function checkComparisons(data, option, { decisions }) {
  for (const { stage, comparisons } of decisions) {
    const taken = { target: option.focus[0], square: option.to, facing: option.facing }[stage];
    for (const { rule, best, kept, dropped } of comparisons) {
      if (stage === 'square' && best.value === 0 && /-target$|^watchful/.test(rule) && dropped.length === 0) continue;
      expect(kept).toContain(taken);
      for (const { candidate, text } of dropped) expect(kept.includes(candidate) || text === best.text).toBe(false);
      if (rule === 'fewest-steps') {
        expect(best.value).toBe(option.path.length);
        expect(dropped.every(({ value }) => value > best.value)).toBe(true);
      }
      if (rule === 'least-health') {
        const healthOf = (whom) => data.figures.find(({ id }) => id === whom).health;
        for (const { candidate, value } of dropped)
          expect([value, value > healthOf(taken)]).toEqual([healthOf(candidate), true]);
      }
    }
  }
}

test("each option's reasons and rows are true of it, and those of a tie are true of all its options", () => {
  const met = new Set();
  fc.assert(
    fc.property(boards, (data) => {
      const result = solver.solve(solver.parse(data), { explain: true });
      result.options.forEach((option, at) => {
        const own = explanationOf(result, at);
        const claims = turnClaims({ ...option, kind: option.attack?.kind });
        hold(own.sentences, claims, met);
        hold(result.explanation.sentences, claims, met);
        checkComparisons(data, option, own);
        expect(own.chart.rows).toEqual(expect.arrayContaining(result.explanation.chart.rows));
        if (own.chart.name !== 'fickle' || option.focus.length === 0) return;
        expect(own.chart.rows).toEqual(['fickle#1', option.attack?.kind === 'fight' ? 'fickle#2' : 'fickle#3']);
      });
    }),
    { numRuns: 300 * SCALE, unbiased: true },
  );
  expect(met.size).toBe(8);
});

function verdictClaims(data, options, subject) {
  const [actor] = data.figures;
  const endsOn = (listed, square) => listed.some(({ to }) => to === square);
  const isJoined = (other, whom) => solver.why(solver.parse(other), { figure: whom }).rule !== 'walled-off';
  const heroes = data.figures.filter(({ side }) => side === 'heroes').map(({ id }) => id);
  const allOpen = {
    ...data,
    board: { ...data.board, doors: data.board.doors.map((door) => ({ ...door, state: 'open' })) },
  };
  return [
    [/^f0 stays on (\w+)/, (square) => square === actor.at && options.every(({ to }) => to === square)],
    [/^(\w+) is where f0 (?:ends|stays)/, (square) => options.every(({ to }) => to === square)],
    [/^(\w+) is where f0 may/, (square) => endsOn(options, square) && options.some(({ to }) => to !== square)],
    [
      /does not stay on (\w+): it moves to (.*)\./,
      (square, ends) => !endsOn(options, square) && options.every(({ to }) => names(ends, to)),
    ],
    [/^([A-Z]\d) is ruled out .* against (\w+)/, (square, rival) => !endsOn(options, square) && endsOn(options, rival)],
    [
      /^(f\d) is ruled out .* against (\w+)/,
      (whom, rival) => options.some(({ focus }) => focus.includes(rival)) && whom === subject,
    ],
    [
      /is (\d+) steps? away, and/,
      (steps) => reachOf(data, +steps).includes(subject) && !reachOf(data, steps - 1).includes(subject),
    ],
    [/^No path leads to (\w+)/, (square) => !reachOf(data, 30).includes(square)],
    [/barred by the closed/, (text) => reachOf(opening(data, text), 30).includes(subject)],
    [/barred by walls/, () => !reachOf(allOpen, 30).includes(subject)],
    [/it could get there/, (text) => reachOf(opening(data, text)).includes(subject)],
    [/it could end on (\w+)/, (square, text) => endsOn(solved(opening(data, text)), square)],
    [
      /(f\d) could be the target/,
      (whom, text) => solved(opening(data, text)).some(({ focus }) => focus.includes(whom)),
    ],
    [/^(f\d) is parted from f0 by the closed/, (whom, text) => isJoined(opening(data, text), whom)],
    [/parted from every hero by the closed/, (text) => heroes.some((whom) => isJoined(opening(data, text), whom))],
    [/parted from every hero by walls/, () => !heroes.some((whom) => isJoined(allOpen, whom))],
    [/and not for (f\d)/, (whom) => options.every(({ focus }) => !focus.includes(whom))],
  ];
}

test('every verdict is true of the options, and a door that it blames is the cause', () => {
  const met = new Set();
  fc.assert(
    fc.property(boards, fc.subarray(CELLS, { minLength: 3, maxLength: 3 }), (data, asked) => {
      const position = solver.parse(data);
      const options = solved(data);
      const near = reachOf(data).slice(0, 3);
      for (const cell of [...near, options[0].to, ...asked]) {
        const { chosen, sentences } = solver.why(position, { cell });
        expect(chosen).toBe(options.some(({ to }) => to === cell));
        hold(sentences, verdictClaims(data, options, cell), met);
      }
      for (const { id } of data.figures) {
        const { chosen, sentences } = solver.why(position, { figure: id });
        expect(chosen).toBe(options.some(({ focus }) => focus.includes(id)));
        hold(sentences, verdictClaims(data, options, id), met);
      }
    }),
    { numRuns: 250 * SCALE, unbiased: true },
  );
  expect(met.size).toBeGreaterThanOrEqual(15);
});

test('the reasons in the log are true of what the monster then does', () => {
  const met = new Set();
  fc.assert(
    fc.property(boards, fc.nat(1000), ({ figures, turn: _, ...data }, seed) => {
      const of = (wanted) => figures.filter(({ side }) => side === wanted).map(({ side: _, ...figure }) => figure);
      const scenario = rules.parse(
        {
          ...data,
          heroes: of('heroes').map(({ behaviour: _, ...hero }) => ({ ...hero, combat: 2, armour: 2, health: 5 })),
          monsters: of('monsters').map((monster) => ({ ...monster, type: 'zombie' })),
          goal: { survive: 3 },
        },
        [],
      );
      let picks = seed;
      const answerer = (prompt) =>
        prompt.kind === 'tie' ? prompt.choices[picks++ % prompt.choices.length].id : autoAnswer(prompt);
      const table = new Table(rules, scenario, firstState(rules, scenario, { seed }), { answerer });
      const poses = new Map();
      while (!table.state.outcome) {
        const from = table.events.length;
        table.runTask();
        for (const event of table.events.slice(from))
          if (event.type === 'reasons') poses.set(event, { ...table.figure(event.figure) });
      }
      for (const [event, { at, facing }] of poses) {
        const later = table.events.slice(table.events.indexOf(event));
        const next = later.findIndex(({ type }) => type === 'turn');
        if (next < 0) continue;
        const own = later.slice(0, next).filter(({ figure }) => figure === event.figure);
        const move = own.find(({ type }) => type === 'move') ?? { path: [], facing };
        const targets = own.filter(({ type }) => type === 'attack').map(({ target }) => target);
        const done = { to: move.path.at(-1) ?? at, facing: move.facing, path: move.path, targets };
        // The log does not say whether an attack was a shot, so each kind is tried.
        const kinds = targets.length > 0 ? ['fight', 'shoot'] : [undefined];
        const claims = turnClaims(done).map(([pattern], index) => [
          pattern,
          (...parts) => kinds.some((kind) => turnClaims({ ...done, kind })[index][1](...parts)),
        ]);
        hold(event.sentences, claims, met);
      }
    }),
    { numRuns: 60 * SCALE, unbiased: true },
  );
  expect(met.size).toBeGreaterThanOrEqual(7);
});
