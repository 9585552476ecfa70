import { addressOf } from '../../input/address.ts';
import { refuse } from '../../input/error.ts';
import { isRecord } from '../../input/tidy.ts';
import { quote } from '../../input/words.ts';
import { type Box, EDITIONS, type MapFiles, OTHER_WORDS, PROVIDERS, type ProviderId } from './catalogue.ts';

/** A file that a box needs. */
export interface Wanted {
  /** What it is kept as, whether it was downloaded or picked. */
  readonly name: string;
  readonly provider: ProviderId;
  /** Where it may be under the base address, the likeliest first. */
  readonly paths: readonly string[];
  /** Roughly, in bytes. */
  readonly size: number;
  /** The edition, or the id of the map, that it must say it is. */
  readonly id?: string;
}

/** What the address of a scenario's map is made from. */
export interface Titled {
  readonly box: string;
  readonly group?: string;
  readonly index: string;
  readonly name: string;
  /** The name of the class whose solo scenario it is. */
  readonly solo?: string;
}

const SIZES = { secretariat: 600_000, fhtts: 600_000, datahaven: 20_000, 'virtual-board': 25_000 };

/** A map's place among the kept files. No part of it can lead out of their folder. */
function mapName(...parts: readonly unknown[]): string {
  const safe = (part: unknown): string =>
    String(part)
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 80);
  return `maps/${parts.map(safe).join('/')}.json`;
}

export function editionName(edition: string): string {
  return `${edition}.json`;
}

function pathOf(provider: ProviderId, parts: readonly string[], commit: string = PROVIDERS[provider].commit): string {
  const { repository, folder } = PROVIDERS[provider];
  return [repository, commit, folder, ...parts.map((part) => encodeURIComponent(part))].join('/');
}

/** The folders that a mirror must have for a box. */
export function foldersOf(box: Box): string[] {
  const editions = [...box.bases, ...box.editions].map((id) => pathOf('secretariat', [], EDITIONS[id]?.commit));
  const maps = box.maps.map(({ provider, folder }) => pathOf(provider, folder ? [folder] : []));
  return [...new Set([...editions, ...maps])];
}

/** The files without which a box is not there: its editions, and a file that has all its maps. */
export function firstFiles({ bases, editions, maps }: Box): Wanted[] {
  const own = [...bases, ...editions].map((id): Wanted => {
    const { size = SIZES.secretariat, commit } = EDITIONS[id] ?? {};
    const name = editionName(id);
    return { name, id, size, provider: 'secretariat', paths: [pathOf('secretariat', [name], commit)] };
  });
  return [...own, ...maps.filter(({ file }) => !file).map(allMaps)];
}

function allMaps({ provider }: MapFiles): Wanted {
  const paths = [pathOf(provider, ['processedScenarios3.json'])];
  return { name: mapName(provider), provider, paths, size: SIZES[provider] };
}

/** datahaven's files have a scenario's title in their names, as its own authors typed it. */
function spellings(title: string): string[] {
  const changes = [
    (text: string) => text.replace(/['’]/g, ''),
    (text: string) => text.replace(/ (In|Of|The|And|To|A|At|For|On|From)(?= )/g, (word) => word.toLowerCase()),
    (text: string) => text.replace(/(^| )the /i, '$1'),
    (text: string) => text.replace(/\w+/g, (word) => (Object.hasOwn(OTHER_WORDS, word) ? OTHER_WORDS[word]! : word)),
  ];
  return [...new Set([title, ...changes.map((change) => change(title))])];
}

function mapFile(files: MapFiles, { index, name, solo = '' }: Titled): Wanted {
  const { provider, folder = '', file } = files;
  if (!file) return allMaps(files);
  const values: Record<string, string> = { n: index, nn: index.padStart(2, '0'), class: solo };
  const stem = file.replace(/\{(\w+)\}/g, (_, key) => values[key]!);
  const id = stem.split(' - ')[0]!;
  const common = { provider, id, size: SIZES[provider] };
  if (provider !== 'datahaven')
    return { ...common, name: mapName(provider, id), paths: [pathOf(provider, [`${stem}.json`])] };
  const paths = spellings(name).map((title) => pathOf(provider, [folder, `${stem} - ${title}.json`]));
  return { ...common, name: mapName(provider, folder, id), paths };
}

export function mapFiles(box: Box, scenario: Titled): Wanted[] {
  return box.maps
    .filter(({ edition, group, file }) => edition === scenario.box && (!file || group === scenario.group))
    .map((files) => mapFile(files, scenario));
}

export function allMapFiles(box: Box, scenarios: readonly Titled[]): Wanted[] {
  const all = scenarios.flatMap((scenario) => mapFiles(box, scenario));
  return [...new Map(all.map((file) => [file.name, file])).values()];
}

/** Which provider's file some parsed JSON is, and what it is kept as. */
export function identify(data: unknown): Pick<Wanted, 'name' | 'provider' | 'id'> | undefined {
  if (!isRecord(data)) return undefined;
  const { edition, scenarios, monsters, campaign } = data;
  const id = typeof data.id === 'object' ? '' : String(data.id);
  if (typeof edition === 'string' && /^[\w-]{1,40}$/.test(edition) && !('revision' in data)) {
    const isWhole = Array.isArray(monsters) && Array.isArray(scenarios) && scenarios.length > 0;
    return isWhole ? { provider: 'secretariat', name: editionName(edition), id: edition } : undefined;
  }
  if ('mapTileData' in data) return { provider: 'virtual-board', name: mapName('virtual-board', id), id };
  if (typeof campaign === 'string' && 'id' in data && ('rooms' in data || 'monsterList' in data))
    return { provider: 'datahaven', name: mapName('datahaven', campaign, id), id };
  const isLayout = (value: unknown): boolean => isRecord(value) && 'id' in value && 'maps' in value;
  return Object.values(data).some(isLayout) ? { provider: 'fhtts', name: mapName('fhtts') } : undefined;
}

/** Whether a file is the one that was asked for. Maps write their ids in many ways, so only the number is compared. */
export function isWanted(data: unknown, { provider, id }: Wanted): boolean {
  const found = identify(data);
  if (found?.provider !== provider) return false;
  const numberIn = (text = ''): number => Number(/\d+/.exec(text)?.[0] ?? 0);
  return provider === 'secretariat' ? found.id === id : numberIn(found.id) === numberIn(id);
}

/** An address to download from, as people type or paste it. */
export function readBase(typed: string): string {
  const text = typed.trim();
  const address = addressOf(text);
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.search || address.hash)
    refuse([], `${quote(text)} is not the address of a folder. It should look like https://example.org/mirror/.`);
  return address.href.replace(/\/?$/, '/');
}
