import * as z from 'zod';
import { actedAs, gatherCharts } from '../../../decide/chart-schema.ts';
import { MOST_FIGURES, nameSchema, placeFigures } from '../../../grid/figures.ts';
import { cellSchema, readOpenCell, spellOpenCell } from '../../../grid/map.ts';
import { refuse, within } from '../../../input/error.ts';
import { validate } from '../../../input/validate.ts';
import { fold, quote } from '../../../input/words.ts';
import { checkGoal, findRoom, scenarioFields, type Timing, timingFields } from '../../../play/scenario.ts';
import { type Layout, readKeys, readLayout } from '../cavern.ts';
import { builtInCharts, inlineChartsSchema, type Role, vocabulary } from '../charts.ts';
import { readContent } from '../content.ts';
import { numberedId, USUAL_SHEET } from '../defaults.ts';
import { type Context, defined, type Model, readModel } from '../model.ts';
import { checkResults, type Outcome, resultsSchema, tableOfResults } from '../results.ts';
import { cavernSchema, type ModelDraft, modelFields } from '../schema.ts';
import { settingsSchema } from '../settings.ts';
import { builtInSheets, findSheet, type Sheet, sheetsSchema } from '../sheets.ts';

const goblinSchema = z.strictObject({ at: cellSchema, ...modelFields });
const named = { id: nameSchema.describe('What goals, Wards and commands call it'), name: nameSchema.optional() };

export const scenarioSchema = z.strictObject({
  game: z.literal('mount-silence'),
  ...scenarioFields,
  board: cavernSchema,
  heroes: z
    .array(z.strictObject({ ...named, ...goblinSchema.omit({ goal: true }).shape }))
    .min(1)
    .max(50),
  monsters: z
    .array(z.strictObject({ ...z.object(named).partial().shape, ...goblinSchema.shape }))
    .max(MOST_FIGURES - 50)
    .default([]),
  spawns: z.array(goblinSchema.extend(timingFields)).max(100).default([]).describe('Reinforcements'),
  miniatures: z.int().min(0).max(MOST_FIGURES).optional().describe('Goblins in all; none arrives once all are used'),
  returning: z.boolean().default(false).describe("Slain Goblins come back as the Goblins' next turns begin"),
  returnAt: z.array(cellSchema).max(100).default([]).describe('Where they come back; where each began unless given'),
  bestiary: sheetsSchema.optional(),
  results: resultsSchema.optional(),
  charts: inlineChartsSchema,
  rules: settingsSchema.prefault({}),
});
type Draft = z.output<typeof scenarioSchema>;

export interface Scenario extends Omit<Draft, 'heroes' | 'monsters' | 'spawns' | 'bestiary' | 'results' | 'charts'> {
  readonly models: readonly Model[];
  readonly spawns: readonly (Timing & { readonly model: Model })[];
  readonly sheets: readonly Sheet[];
  readonly results: readonly Outcome[];
  readonly charts: readonly Role[];
}

function nameGoblins({ heroes, monsters }: Draft, sheets: readonly Sheet[]): ModelDraft[] {
  const ids = new Set([...heroes, ...monsters].map(({ id }) => id));
  let last = 0;
  return monsters.map((goblin, index) => {
    const { name: type } = findSheet(sheets, goblin.type ?? USUAL_SHEET.monsters, ['monsters', index, 'type']);
    let { id } = goblin;
    if (id === undefined) [id, last] = numberedId(type, last, (taken) => ids.has(taken));
    return { ...goblin, id, side: 'monsters' };
  });
}

function checkApart({ open }: Layout, gnomes: readonly ModelDraft[], goblins: readonly ModelDraft[]): void {
  const { occupants } = placeFigures(open, gnomes, 'heroes');
  placeFigures(open, goblins, 'monsters').cells.forEach((cell, index) => {
    const { id } = goblins[index]!;
    const under = gnomes[occupants[cell]! - 1];
    if (under) refuse(['monsters', index, 'at'], `${quote(under.id)} is on ${open.grid.name(cell)}. Move one of them.`);
    if (gnomes.some((gnome) => gnome.id === id)) {
      refuse(['monsters', index, 'id'], `A Gnome is also called ${quote(id)}. Give each its own id.`);
    }
  });
}

function foesOf({ models, spawns }: Scenario): string[] {
  const goblins = models.filter(({ side }) => side === 'monsters');
  const types = [...goblins, ...spawns.map(({ model }) => model)].map(({ type }) => type);
  return [...goblins.map(({ id }) => id), ...types];
}

function readCharts(files: readonly Role[], inline: Draft['charts']): readonly Role[] {
  const charts = gatherCharts(vocabulary, [...builtInCharts, ...files], inline);
  for (const chart of files) actedAs(chart, charts, []);
  // A chart that replaces an Agent's is an Agent's, unless it says otherwise.
  const agents = builtInCharts.filter(({ agent }) => agent).map(({ name }) => fold(name));
  return charts.map((chart) => (agents.includes(fold(chart.name)) ? { ...chart, agent: chart.agent ?? true } : chart));
}

export function parse(data: unknown, files: readonly unknown[]): Scenario {
  const draft = validate(scenarioSchema, data);
  const { heroes, monsters: _, bestiary = [], results = [], ...rest } = draft;
  const content = readContent(files);
  const layout = readLayout(draft.board);
  const sheets = [...builtInSheets.monsters, ...content.sheets, ...bestiary];
  const charts = readCharts(content.charts, draft.charts);
  const gnomes = heroes.map((hero) => ({ ...hero, side: 'heroes' as const }));
  const goblins = nameGoblins(draft, sheets);
  checkApart(layout, gnomes, goblins);
  const context: Context = { layout, sheets, charts, others: [...gnomes, ...goblins] };
  const read = (key: string, index: number, model: ModelDraft): Model =>
    within([key, index], () => readModel(model, context));
  const scenario: Scenario = {
    ...rest,
    board: { ...draft.board, keys: readKeys(layout, draft.board) },
    models: [
      ...gnomes.map((gnome, index) => read('heroes', index, gnome)),
      ...goblins.map((goblin, index) => read('monsters', index, goblin)),
    ],
    spawns: draft.spawns.map(({ rounds, from, every, until, room, ...goblin }, index) => ({
      ...defined({ rounds, from, every, until }),
      ...(room !== undefined && { room: findRoom(draft.rooms, room, ['spawns', index, 'room']).name }),
      model: read('spawns', index, { ...goblin, id: 'reinforcement', side: 'monsters' }),
    })),
    returnAt: draft.returnAt.map((name, index) => spellOpenCell(layout.open, name, ['returnAt', index])),
    sheets,
    results: tableOfResults([...content.results, ...checkResults(results, ['results'])]),
    charts,
  };
  for (const [index, room] of draft.rooms.entries()) readOpenCell(layout.shut, room.at, ['rooms', index, 'at']);
  checkGoal(layout.shut, scenario, foesOf(scenario), 'Goblin');
  return scenario;
}
