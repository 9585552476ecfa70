import type { Path } from '../input/error.ts';
import { DEEPEST_NESTING } from '../input/validate.ts';
import { fold } from '../input/words.ts';
import { lineAt, refuseAt, type Source, TOO_DEEP, wordRepeat } from './source.ts';

/** Reads strict JSON, a hundred times as fast as a YAML parser does. Other text gives nothing. */
export function readJson(text: string): Source | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  // JSON.parse keeps the last of two equal keys in silence. Only when the counts differ is the text searched.
  if (countKeys(data, 0) !== (text.match(/"\s*:/g)?.length ?? 0)) walk(text, () => {});
  return { data, lineOf: (path) => lineAt(text, offsetOf(text, path)) };
}

/** Not a number when the data is nested too deep. */
function countKeys(data: unknown, depth: number): number {
  if (typeof data !== 'object' || data === null) return 0;
  if (depth > DEEPEST_NESTING) return Number.NaN;
  const values = Array.isArray(data) ? data : Object.values(data);
  let keys = values === data ? 0 : values.length;
  for (const value of values) keys += countKeys(value, depth + 1);
  return keys;
}

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[[\]{}]|[^\s,[\]{}]+/g;

/** Meets each key and each list item of valid JSON, and refuses repeated keys and deep nesting. */
function walk(text: string, meet: (key: string | number, depth: number, offset: number) => void): void {
  const open: { keys?: Set<string>; items: number }[] = [];
  for (const { 0: token, 1: quoted, 2: colon, index } of text.matchAll(TOKEN)) {
    const holder = open.at(-1);
    if (token === '}' || token === ']') open.pop();
    else if (colon) {
      const key: string = JSON.parse(quoted!);
      if (holder!.keys!.has(key)) refuseAt(text, index, wordRepeat(key));
      holder!.keys!.add(key);
      meet(key, open.length - 1, index);
    } else if (holder && !holder.keys) meet(holder.items++, open.length - 1, index);
    if (token === '{' || token === '[') {
      if (open.length > DEEPEST_NESTING) refuseAt(text, index, TOO_DEEP);
      open.push({ keys: token === '{' ? new Set() : undefined, items: 0 });
    }
  }
}

function offsetOf(text: string, path: Path): number {
  let offset = text.search(/\S/);
  if (!text.trim().includes('\n')) return offset;
  let [matched, passed] = [0, false];
  walk(text, (key, depth, at) => {
    const wanted = path[matched];
    passed ||= depth < matched || wanted === undefined;
    if (passed || depth > matched) return;
    if (key === wanted || (typeof key === 'string' && fold(key) === fold(String(wanted)))) {
      offset = at;
      matched++;
    }
  });
  return offset;
}
