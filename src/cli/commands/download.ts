import { dirname, join } from 'node:path';
import { BOXES, type Box, providersOf, USUAL_BASE } from '../../formats/boxes/catalogue.ts';
import {
  DownloadError,
  download,
  faultIn,
  type Keeper,
  LARGEST_DOWNLOAD,
  type Progress,
} from '../../formats/boxes/download.ts';
import { allMapFiles, editionName, firstFiles, foldersOf, readBase, type Wanted } from '../../formats/boxes/files.ts';
import { campaignsOf, entriesOf } from '../../formats/boxes/read.ts';
import { refuse } from '../../input/error.ts';
import { count, fold, quote, suggest } from '../../input/words.ts';
import { readWhole, refuseFile } from '../files.ts';
import { clearProgress, print, showStatus, tell } from '../output.ts';
import { holdsSomething, makeFolder, writeWhole } from '../write.ts';

interface DownloadOptions {
  readonly into?: string;
  readonly base?: string;
  readonly force?: boolean;
}

function boxNamed(typed: string): Box {
  const box = BOXES.find(({ id, title }) => [id, title].some((name) => fold(name) === fold(typed)));
  const ids = BOXES.map(({ id }) => id);
  return box ?? refuse([], `${quote(typed)} is not a box. ${suggest(typed, ids)}`);
}

function sourcesOf(box: Box): string[] {
  return providersOf(box).map(({ name, repository, licence }) => `  ${name} (${repository}): ${licence}`);
}

function linesOf(box: Box): string[] {
  return [`${box.id}: ${box.title}`, ...sourcesOf(box), ...foldersOf(box).map((folder) => `    ${folder}/`)];
}

/** A file that is there stays. One that is not what its name says may be the user's own, so only --force replaces it. */
function folderKeeper(folder: string, force = false): Keeper {
  return {
    async has(file) {
      const path = join(folder, file.name);
      if (force || !holdsSomething(path)) return false;
      if (faultIn(await readWhole(path, LARGEST_DOWNLOAD), file))
        refuseFile(path, 'This is not the file that would be downloaded. Move it, or add --force to replace it.');
      return true;
    },
    async keep({ name }, text) {
      const path = join(folder, name);
      makeFolder(dirname(path));
      await writeWhole(path, text);
    },
  };
}

export async function downloadBox(name: string | undefined, { into, base, force }: DownloadOptions): Promise<void> {
  if (name === undefined) return print(BOXES.flatMap(linesOf));
  const box = boxNamed(name);
  if (!into) refuse([], `Say where its files go, such as --into ${box.id}.`);
  const how = { base: readBase(base ?? USUAL_BASE), keeper: folderKeeper(into, force), clock: globalThis };
  tell([`Downloading ${box.title} from ${how.base}. The game's content is its publisher's.`, ...sourcesOf(box)]);
  const fetchAll = (files: readonly Wanted[], what: string): Promise<Wanted[]> => {
    const onProgress = ({ done, files, share }: Progress): void =>
      showStatus(`${what}: ${done} of ${files}, ${Math.floor(share * 100)}% `);
    return download(files, { ...how, onProgress }).finally(clearProgress);
  };
  try {
    const first = firstFiles(box);
    const lacking = await fetchAll(first, 'Files');
    const editions = new Map<string, Record<string, unknown>>();
    for (const id of [...box.bases, ...box.editions])
      editions.set(id, JSON.parse(await readWhole(join(into, editionName(id)), LARGEST_DOWNLOAD)));
    const entries = entriesOf(campaignsOf(box, editions), editions);
    const maps = allMapFiles(box, entries).filter(({ name }) => !first.some((file) => file.name === name));
    lacking.push(...(await fetchAll(maps, 'Maps')));
    const files = count(first.length + maps.length - lacking.length, 'file');
    const own = [...box.editions.slice(0, 1), ...box.bases].map((id) => join(into, editionName(id)));
    const paths = [...own, ...(box.maps.length > 0 ? [join(into, 'maps')] : [])];
    const words = paths.map((path) => (/^[\w./-]+$/.test(path) ? path : JSON.stringify(path)));
    tell([
      `${into} has ${files}, for ${count(entries.length, 'scenario')}.`,
      ...(lacking.length > 0 ? [`The sources lack ${count(lacking.length, 'map file')}.`] : []),
      `Next: denizen import ${words.join(' ')} --into ${box.id}-scenarios`,
    ]);
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    tell([`denizen: ${error.message}`, 'The files that came whole are kept. Run this again to go on.']);
    process.exitCode = 1;
  }
}
