import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Imported, type ImportedCampaign, importCampaign } from '../../formats/import/index.ts';
import { writeText } from '../../formats/text.ts';
import { count, list, quote, shortened } from '../../input/words.ts';
import { refuseFile } from '../files.ts';
import { gatherSources } from '../import-sources.ts';
import { tell } from '../output.ts';
import { holdsSomething, makeFolder, writeWhole } from '../write.ts';

export interface IntoOptions {
  readonly into: string;
  readonly force?: boolean;
  readonly unmapped?: boolean;
  readonly spoilers?: boolean;
}

const BESTIARY = 'bestiary.yaml';
const MOST_NAMED = 5;

function some(names: readonly string[]): string {
  return list(shortened(names, MOST_NAMED));
}

/** A stranger's index as the name of a file in the folder: no path, no device of Windows, and none twice in any case. */
function fileFor(index: string, taken: Set<string>): string {
  const stem = index.replace(/[^\w.-]|^[.-]/g, '_').replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '_$1');
  let name = `${stem}.yaml`;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}.yaml`;
  taken.add(name.toLowerCase());
  return name;
}

function linesOn({ index, name, joined, fault }: ImportedCampaign['scenarios'][number], spoilers: boolean): string[] {
  if (!joined) return [`Scenario ${index}: not imported.${spoilers ? ` ${fault}` : ' Add --spoilers to see why.'}`];
  const [summary, ...notes] = joined.report.lines;
  const more = [...notes, ...(spoilers ? joined.spoilers : [])].map((line) => `  ${line}`);
  return [spoilers ? `${summary} (${name})` : summary!, ...more];
}

/** Boxes number their scenarios alike, and each needs its own bestiary, so two cannot share a folder. */
function checkOneBox(into: string, { data }: Imported): void {
  const file = join(into, BESTIARY);
  const nameIn = (text: string): string | undefined => /^name: (.+?)\s*$/m.exec(text)?.[1];
  const there = holdsSomething(file) ? nameIn(readFileSync(file, 'utf8')) : undefined;
  if (there?.endsWith(' monsters') && there !== nameIn(writeText(data)))
    refuseFile(into, `This folder holds another box, with ${quote(there)}. Nothing was written. Name another folder.`);
}

export async function importInto(given: readonly string[], options: IntoOptions): Promise<void> {
  const { into, force = false, unmapped = false, spoilers = false } = options;
  const { sources, others } = await gatherSources(given);
  const { title, bestiary, scenarios, notes, passedOver } = importCampaign(sources);
  const taken = new Set([BESTIARY]);
  const files = new Map<string, Imported>([[BESTIARY, bestiary]]);
  for (const { index, joined } of scenarios)
    if (joined && (unmapped || joined.state !== 'unmapped')) files.set(fileFor(index, taken), joined);
  makeFolder(into);
  checkOneBox(into, bestiary);
  const kept: string[] = [];
  for (const [name, { data }] of files) {
    const [file, text] = [join(into, name), writeText(data)];
    const old = holdsSomething(file) ? readFileSync(file, 'utf8') : undefined;
    if (old === undefined || (force && old !== text)) await writeWhole(file, text);
    else if (old !== text) kept.push(name);
  }
  const unknown = [...passedOver, ...others];
  const undrawn = scenarios.filter(({ joined }) => joined?.state === 'unmapped').length;
  const lines = [
    ...(spoilers ? bestiary.report.lines : [bestiary.report.summary]),
    ...scenarios.flatMap((scenario) => linesOn(scenario, spoilers)),
    ...notes.map(({ level, text }) => (level === 'warning' ? `Warning: ${text}` : text)),
    unknown.length > 0 && `Passed over, as neither an edition nor a map: ${some(unknown)}.`,
    `${title}: ${BESTIARY} and ${files.size - 1} of ${count(scenarios.length, 'scenario')} are in ${into}.`,
    undrawn > 0 && !unmapped && `Add --unmapped for the ${undrawn} with no map, whose rooms you draw in play.`,
    kept.length > 0 &&
      `Warning: left as they were, as they differ from this import: ${list(kept)}. Add --force to replace them.`,
  ];
  tell(lines.filter((line) => line !== false));
}
