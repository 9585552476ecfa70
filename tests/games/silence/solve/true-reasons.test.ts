import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../../../src/games/silence/play/rules.ts';
import { solver } from '../../../../src/games/silence/solve/solver.ts';
import { explanationOf } from '../../../../src/games/square-reasons.ts';
import { FACINGS } from '../../../../src/grid/grid.ts';
import { autoAnswer } from '../../../../src/play/prompt.ts';
import { Table } from '../../../../src/play/table.ts';
import { firstState } from '../../../first-state.ts';
import { hold, names, opening, SCALE, twoRooms } from '../../square-claims.ts';

const { rooms, cells: CELLS } = twoRooms(8, 6, {
  marks: '..........o######',
  states: ['closed', 'locked', 'open'],
  door: { kind: 'reinforced' },
  narrowest: 2,
});

const drawnGames = fc
  .record({
    room: rooms,
    figures: fc.array(
      fc.record({
        facing: fc.constantFrom(...FACINGS),
        role: fc.constantFrom('marauder', 'marauder', 'guard', 'sentry', 'assassin', 'runner'),
        weapons: fc.constantFrom([], [], ['spear']),
        agility: fc.integer({ min: 1, max: 3 }),
        perception: fc.nat(4),
      }),
      { minLength: 2, maxLength: 5 },
    ),
  })
  .map(({ room: { board, at }, figures }) => ({
    game: 'mount-silence',
    board: { ...board, sconces: [at[9]] },
    figures: figures.map(({ role, ...stats }, index) => ({
      id: `m${index}`,
      name: `M${index}x`,
      at: at[index],
      ...stats,
      ...(index % 2
        ? { side: 'heroes', endurance: 30 }
        : { side: 'monsters', role, route: [at[5], at[6]], ward: at[7], goal: [at[8]] }),
    })),
    turn: { figure: 'm0' },
  }));

const idOf = (called) => called.toLowerCase().slice(0, 2);
const solved = (data) => solver.solve(solver.parse(data), {}).options;
const RUNS = { unbiased: true };

/** What a sentence may say of a turn with those actions. */
function turnClaims({ actions, path, to, facing }, start) {
  const did = (verb, beyond) => actions.some((act) => act.do === verb && act.beyond === beyond);
  const swung = actions.filter((act) => act.do === 'swing').map(({ target }) => target);
  return [
    [/it can swing, so it does/, () => swung.length > 0],
    [/^It swings at (.+?)(?:, by|\.)/, (listed) => swung.some((id) => names(listed, `M${id[1]}x`))],
    [/the door to (\w+) is locked, so it swings to break it\./, (beyond) => did('break', beyond)],
    [/the door to (\w+) is shut, so it opens it\./, (beyond) => did('open', beyond)],
    [
      /^Toward .* the best square in reach is (.+?)(?:, by|\.)/,
      (listed) => [start, ...path].some((square) => names(listed, square)),
    ],
    [/(?:In this one|On \d.*) it moves to (\w+), facing \w+\./, (square) => path.includes(square)],
    [/^It can end on (\w+), facing (\w+),/, (square, way) => square === to && way === facing],
  ];
}

/** Its sentences, but for the best squares of the plans that it dropped on finding something new. */
function carriedOut({ decisions }) {
  const lastStop = decisions.findLastIndex(({ stage }) => stage === 'stop');
  return decisions.filter(({ stage }, at) => at > lastStop || stage !== 'step').flatMap(({ sentences }) => sentences);
}

test("each option's reasons and rows are its own, and the rolls of a tie share out the die", () => {
  const met = new Set();
  fc.assert(
    fc.property(drawnGames, (data) => {
      const position = solver.parse(data);
      const result = solver.solve(position, { explain: true });
      const { options } = result;
      expect(options).toEqual(solved(data));
      options.forEach((option, at) => {
        const own = explanationOf(result, at);
        hold(carriedOut(own), turnClaims(option, data.figures[0].at), met);
        expect(own.chart.rows).toEqual(expect.arrayContaining(result.explanation.chart.rows));
        expect(own.chart.rows.includes('marauder#1')).toBe(
          /Marauder \(our chart\): it sees an enemy/.test(own.sentences.join()),
        );
        expect(/if the die shows \w/.test(solver.show(position, option).text)).toBe(option.byDie === true);
        for (const { kept, dropped, best, rule } of own.decisions.flatMap(({ comparisons }) => comparisons)) {
          for (const { candidate, value } of dropped) {
            expect(kept).not.toContain(candidate);
            expect(value ?? Infinity, rule).toBeGreaterThan(best.value);
          }
        }
      });
      const chanceOf = (run) => run.reduce((chance, faces) => (chance * faces.length) / 6, 1);
      const total = options.flatMap(({ rolls = [[]] }) => rolls).reduce((sum, run) => sum + chanceOf(run), 0);
      expect(total).toBeGreaterThan(0.999);
      if (options.length === 1) expect(options[0].byDie).toBeUndefined();
    }),
    { ...RUNS, numRuns: 250 * SCALE },
  );
  expect(met.size).toBeGreaterThanOrEqual(6);
});

function verdictClaims(data, options, subject) {
  const start = data.figures[0].at;
  const endsOn = (listed, square) => listed.some(({ to }) => to === square);
  const seesIn = (other, viewer, whom) => solver.sight(solver.parse(other)).sees[idOf(viewer)].includes(idOf(whom));
  const allOpen = opening(data, data.board.doors.map(({ between }) => ` door between ${between.join(' and ')}`).join());
  const isBlocked = (other, viewer, whom) =>
    solver
      .why(solver.parse({ ...other, turn: undefined }), { figure: idOf(whom) })
      .sentences.some((text) => new RegExp(`^${viewer} does not see ${whom}: (a wall|the line)`).test(text));
  return [
    [/^M0x (?:stays|ends its turn) on (\w+)\./, (square) => options.every(({ to }) => to === square)],
    [
      /^M0x (?:stays|may stay) on (\w+)\./,
      (square) => options.some(({ to, path }) => to === square && path.length === 0),
    ],
    [/^M0x may .* on (\w+)\./, (square) => endsOn(options, square) && options.some(({ to }) => to !== square)],
    [
      /does not stay on (\w+): its chart takes it to (.*)\./,
      (square, ends) => square === start && options.every(({ to }) => to !== start && names(ends, to)),
    ],
    [/takes M0x to (.*), not (\w+)\./, (ends, square) => options.every(({ to }) => to !== square && names(ends, to))],
    [
      /^([A-Z]\d) loses on [^:]*: (.*), against (.*)\./,
      (square, value, best) => !endsOn(options, square) && value !== best,
    ],
    [/^(M\dx) loses on/, (whom) => options.every(({ targets }) => !targets.includes(idOf(whom)))],
    [/covers at most (\d+)/, (most) => options.every(({ path }) => path.length <= +most)],
    [/it could end on (\w+)/, (square, text) => square === subject && endsOn(solved(opening(data, text)), square)],
    [/^(M\dx) sees (M\dx):/, (viewer, whom) => seesIn(data, viewer, whom)],
    [/(M\dx) does not see (M\dx):/, (viewer, whom) => !seesIn(data, viewer, whom)],
    [/(M\dx) does not see (M\dx): .*because of/, (viewer, whom, text) => seesIn(opening(data, text), viewer, whom)],
    [/(M\dx) does not see (M\dx): the line/, (viewer, whom, text) => !isBlocked(opening(data, text), viewer, whom)],
    [/(M\dx) does not see (M\dx): a wall/, (viewer, whom) => isBlocked(allOpen, viewer, whom)],
  ];
}

test('every verdict is true of the options, and a door that it blames is the cause', () => {
  const met = new Set();
  fc.assert(
    fc.property(drawnGames, fc.subarray(CELLS, { minLength: 3, maxLength: 3 }), (data, asked) => {
      const position = solver.parse(data);
      const { options, explanations, explanation } = solver.solve(position, { explain: true });
      for (const cell of [data.figures[0].at, options.at(-1).to, ...asked]) {
        const { chosen, sentences } = solver.why(position, { cell });
        expect(chosen).toBe(options.some(({ to }) => to === cell));
        hold(sentences, verdictClaims(data, options, cell), met);
      }
      for (const { id, name: called, side } of data.figures) {
        const { chosen, sentences } = solver.why(position, { figure: id });
        hold(sentences, verdictClaims(data, options, id), met);
        if (side === 'monsters') continue;
        expect(chosen).toBe(options.some(({ focus, targets }) => [...focus, ...targets].includes(id)));
        // It is never flatly said not to see one that its reasons say that it sees.
        const told = (explanations ?? [explanation]).flatMap((one) => one.sentences);
        if (told.some((text) => text.startsWith('M0x sees') && text.includes(called)))
          expect(sentences[0]).not.toContain('does not see');
      }
    }),
    { ...RUNS, numRuns: 100 * SCALE },
  );
  expect(met.size).toBeGreaterThanOrEqual(12);
});

/** A logged event as the action that `solve` would list. */
function actionOf(event) {
  if (event.type === 'attack') return { do: 'swing', target: event.target };
  if (event.type === 'door') return { do: event.change, beyond: event.beyond };
  if (event.type === 'break') return { do: 'break', beyond: event.between[1] };
  return [];
}

test('in play the dice lead to the option that names them, and the log is true of what is done', () => {
  const met = new Set();
  let rolled = 0;
  fc.assert(
    fc.property(drawnGames, fc.nat(1000), ({ figures, turn: _, ...data }, seed) => {
      const of = (wanted) => figures.filter(({ side }) => side === wanted).map(({ side: _, ...figure }) => figure);
      const scenario = rules.parse(
        { ...data, heroes: of('heroes'), monsters: of('monsters'), goal: { survive: 2 } },
        [],
      );
      let picks = seed;
      const answerer = (prompt) =>
        prompt.kind === 'tie' ? prompt.choices[picks++ % prompt.choices.length].id : autoAnswer(prompt);
      const table = new Table(rules, scenario, firstState(rules, scenario, { seed, choices: { mode: 'solo' } }), {
        answerer,
      });
      while (!table.state.outcome) {
        table.runTask();
        const id = table.state.turn;
        const figure = id && table.figure(id);
        if (figure?.side !== 'monsters') continue;
        const [start, from] = [figure.at, table.events.length];
        const result = solver.solve(solver.parse(rules.position(table, id)), { explain: true });
        while (table.state.turn === id && !table.state.outcome) table.runTask();
        const own = table.events.slice(from).filter(({ figure }) => figure === id);
        const reasons = own.filter(({ type }) => type === 'reasons');
        const path = own.flatMap((event) => (event.type === 'move' ? event.path : []));
        const done = { actions: own.flatMap(actionOf), path, to: figure.at, facing: figure.facing };
        const lastLook = reasons.findLastIndex(({ sentences }) => sentences[0].startsWith(`${figure.name} sees`));
        // Until the players have picked among tied targets, the squares for each of them are told.
        const last = reasons.slice(Math.max(0, lastLook)).flatMap(({ sentences }) => sentences);
        const isTied =
          last.filter((text) => text.startsWith('Toward')).length > 1 ||
          last.some((text) => /^It goes for \w+(,| or) M/.test(text));
        hold(
          last.filter((text) => !isTied || !text.startsWith('Toward')),
          turnClaims(done, start),
          met,
        );
        // What follows a swing depends on its dice, which `solve` does not roll.
        if (done.actions.some((act) => act.do === 'swing' || act.do === 'break')) continue;
        const dice = own.filter(({ purpose }) => purpose === 'turning').map((event) => event.dice[0]);
        const at = result.options.findIndex(
          ({ to, facing, targets }) => to === figure.at && facing === figure.facing && targets.length === 0,
        );
        const { rolls = [[]], path: listed } = result.options[at];
        expect(rolls.some((run) => run.every((faces, index) => faces.includes(dice[index])))).toBe(true);
        if (rolls[0].length > 0) rolled++;
        if (String(listed) === String(path) && rolls.length === 1 && rolls[0].length === dice.length) {
          expect(reasons.at(-1)?.chart.rows ?? []).toEqual(explanationOf(result, at).chart.rows);
        }
      }
    }),
    { ...RUNS, numRuns: 80 * SCALE },
  );
  expect(rolled).toBeGreaterThan(10);
  expect(met.size).toBeGreaterThanOrEqual(4);
});
