import type { Token } from '../../../grid/scene.ts';
import { list, title } from '../../../input/words.ts';
import type { OrderEntry, Panel, View } from '../../../play/rules.ts';
import { wordGoal } from '../../../play/scenario.ts';
import { isBuiltIn } from '../charts.ts';
import { routeOverlays } from '../defaults.ts';
import { called, defined, type Model } from '../model.ts';
import { wordOutcome } from '../results.ts';
import { scene } from '../scene.ts';
import { enemiesSeen, roleOf } from '../world.ts';
import { goalOf } from './goal.ts';
import { isByHand, placesOf, type Table, worldOf } from './kit.ts';

function entryOf(table: Table, model: Model): OrderEntry {
  const { turn, played } = table.state;
  const world = worldOf(table);
  const role = isByHand(table, model) ? [] : [title(roleOf(world, model).name)];
  const carried = [...model.weapons, ...(model.key ? ['key'] : [])].map(title);
  return {
    label: model.name,
    figures: [model.id],
    status: turn?.figure === model.id ? 'now' : played.includes(model.id) ? 'done' : 'waiting',
    lines: [
      [...role, `Stamina ${model.left} of ${model.stamina}`, ...carried].join(', '),
      `Perception ${model.perception}, Agility ${model.agility}, Strength ${model.strength}`,
      `Sees ${list(enemiesSeen(world, model).map(called)) || 'no enemy'}`,
    ],
  };
}

function panelsOf({ scenario, state }: Table): Panel[] {
  const { goal, returning } = scenario;
  const counts = [
    goal.reach && { label: `Reached ${list(goal.reach, 'or')}`, value: state.reached ? 'yes' : 'not yet' },
    goal.escape && { label: 'Escaped', value: String(state.escaped) },
    goal.survive && { label: 'Rounds survived', value: `${state.roundsDone} of ${goal.survive}` },
    state.spare !== undefined && { label: 'Miniatures left', value: String(state.spare) },
    returning && { label: 'About to return', value: String(state.slain.length) },
  ].filter((item) => typeof item === 'object');
  const results = scenario.results.map((outcome) => ({ label: String(outcome.face), value: wordOutcome(outcome) }));
  return [
    ...(counts.length > 0 ? [{ id: 'adventure', title: 'Adventure', items: counts }] : []),
    { id: 'results', title: 'Results', items: results },
  ];
}

function tokensOf({ scenario, state }: Table): Token[] {
  const { layout, reach, exits } = placesOf(scenario);
  // A whole room gets one marker, on the square that names it.
  const marks = new Set(scenario.rooms.map(({ at }) => layout.grid.cell(at)));
  const markers = (places: readonly string[] = [], cells: readonly number[], label: string): Token[] =>
    cells
      .filter((cell) => marks.has(cell) || places.some((place) => layout.grid.cell(place) === cell))
      .map((cell) => ({ kind: 'goal', at: layout.grid.name(cell), label }));
  const entries = new Set([...scenario.spawns.map(({ model }) => model.at), ...scenario.returnAt]);
  return [
    ...(state.reached ? [] : markers(scenario.goal.reach, reach, 'Goal')),
    ...markers(scenario.goal.escape, exits, 'Exit'),
    ...[...entries].map((at) => ({ kind: 'spawn', at }) as const),
  ];
}

export function view(table: Table): View {
  const { scenario, state } = table;
  const board = scene(worldOf(table));
  const isFirst = (model: Model): number => Number(model.side === scenario.rules.first);
  return {
    scene: { ...board, tokens: [...board.tokens, ...tokensOf(table)] },
    overlays: state.figures.filter((model) => !isByHand(table, model)).flatMap(routeOverlays),
    goal: wordGoal(scenario.goal),
    order: state.figures.toSorted((one, other) => isFirst(other) - isFirst(one)).map((model) => entryOf(table, model)),
    panels: panelsOf(table),
  };
}

function figureOf(table: Table, model: Model, acts: boolean): object {
  const { type: _type, start: _start, left: _left, swung: _swung, maxHealth, quarry, ...rest } = model;
  const goal = model.goal ?? (acts && model.side === 'heroes' ? goalOf(table, model) : undefined);
  const { grid, doors } = placesOf(table.scenario).layout;
  const doorsAsSeen = model.doorsAsSeen?.map(({ door, state }) => ({
    between: doors[door]!.between.map((cell) => grid.name(cell)),
    state,
  }));
  // Every model has a Ward by now, which would make a Guard of a Goblin that named no role.
  const role = model.side === 'monsters' ? roleOf(table.scenario, model).name : model.role;
  return defined({
    ...rest,
    role,
    endurance: maxHealth,
    goal,
    doorsAsSeen,
    quarry: quarry && table.figure(quarry)?.id,
  });
}

export function position(table: Table, figure?: string): unknown {
  const { scenario, state } = table;
  const actor = table.figure(figure ?? state.turn?.figure ?? state.waiting[0] ?? '');
  const isUnderWay = actor !== undefined && actor.id === state.turn?.figure;
  const charts = scenario.charts.filter((chart) => !isBuiltIn(chart));
  return defined({
    game: scenario.game,
    board: { ...scenario.board, doors: scene(worldOf(table)).doors, keys: [...state.keys] },
    figures: state.figures.map((model) => figureOf(table, model, model === actor)),
    turn: actor && { figure: actor.id, ...(isUnderWay && { spent: actor.stamina - actor.left, swung: actor.swung }) },
    charts: charts.length > 0 ? charts : undefined,
    rules: scenario.rules,
  });
}
