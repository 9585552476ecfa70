import * as z from 'zod';
import { readTerm } from '../../decide/chart.ts';
import { checkChart, findChart, gatherCharts } from '../../decide/chart-schema.ts';
import type { Path } from '../../input/error.ts';
import { peek, validate } from '../../input/validate.ts';
import { type Behaviour, behaviourSchemas, builtInCharts, vocabulary } from './charts.ts';
import { bestiarySchema, builtInMonsters, type Monster, type MonsterDraft, overrideMonsters } from './stats.ts';

const kindSchema = z.object({ kind: z.enum(['bestiary', 'chart']) });

/** The monsters and charts that a file can name: its own, over those of the player's files, over the built-in ones. */
export function readKnown(
  own: { readonly bestiary?: readonly MonsterDraft[]; readonly charts?: readonly Behaviour[] },
  content: readonly unknown[],
): { bestiary: readonly Monster[]; charts: readonly Behaviour[] } {
  let monsters = builtInMonsters();
  const charts = [...builtInCharts];
  for (const file of content) {
    if (validate(kindSchema, { kind: peek(file, 'kind') }).kind === 'chart') {
      charts.push(validate(behaviourSchemas.file, file));
      checkChart(charts.at(-1)!, vocabulary);
    } else monsters = overrideMonsters(monsters, validate(bestiarySchema, file).monsters, 'monsters');
  }
  return {
    bestiary: own.bestiary ? overrideMonsters(monsters, own.bestiary, 'bestiary') : monsters,
    charts: gatherCharts(vocabulary, charts, own.charts),
  };
}

/** The name of a chart that can be run: it is there, and so is each that it acts as. */
export function usableChart(charts: readonly Behaviour[], name: string, path: Path): string {
  const used = new Set([findChart(charts, name, path)]);
  for (const { rows } of used) {
    for (const term of rows.flatMap((row) => row.do ?? [])) {
      const { word, value } = readTerm(term, {});
      if (word === 'act-as') used.add(findChart(charts, String(value), path));
    }
  }
  return [...used][0]!.name;
}
