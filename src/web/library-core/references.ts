import { PICK_KEYS } from '../../games/content.ts';
import { isRecord } from '../../input/tidy.ts';
import { fold } from '../../input/words.ts';
import { withDrawnNames } from './drawn-names.ts';

type Change = (name: string, key: string) => string | readonly string[];

/** A copy in which each name under one of those keys, as `Naming` gives them, is put through `change`. */
function withNames(data: unknown, keys: readonly string[], change: Change): unknown {
  const endings = keys.map((key) => `.${key}`);
  const walk = (value: unknown, trail: string): unknown => {
    if (typeof value === 'string') {
      const at = endings.findIndex((ending) => trail.endsWith(ending));
      return at < 0 ? value : change(value, keys[at]!);
    }
    if (Array.isArray(value))
      return value.flatMap((item) => (typeof item === 'string' ? walk(item, trail) : [walk(item, trail)]));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, walk(item, `${trail}.${key}`)]));
  };
  return keys.length === 0 ? data : walk(data, '');
}

/** A test of whether a name under a key picks figures by something other than their type. */
function pickingIn(data: unknown): (name: string, key: string) => boolean {
  let own: Set<string> | undefined;
  return (name, key) => {
    if (!PICK_KEYS.includes(key)) return false;
    own ??= new Set(['heroes', 'monsters', ...namesIn(data, ['id', 'tags', 'team'])].map(fold));
    return own.has(fold(name));
  };
}

export function namesIn(data: unknown, keys: readonly string[]): string[] {
  const names = new Set<string>();
  const picks = pickingIn(data);
  withNames(data, keys, (name, key) => {
    if (!picks(name, key)) names.add(name);
    return name;
  });
  return [...names];
}

/** What follows a thing that was renamed. */
export interface Renaming {
  readonly keys: readonly string[];
  readonly from: readonly string[];
  readonly to: string;
}

export function renamedIn(data: unknown, { keys, from, to }: Renaming): unknown {
  const old = new Set(from.map(fold));
  const picks = pickingIn(data);
  const renamed = withNames(data, keys, (name, key) => {
    if (!old.has(fold(name))) return name;
    if (!picks(name, key)) return to;
    // It goes on picking all that it did: by its id, and also by the type if the scenario has that.
    return namesIn(data, ['type', 'types']).some((type) => fold(type) === fold(name)) ? [name, to] : name;
  });
  return keys.includes('type')
    ? withDrawnNames(
        renamed,
        'figure',
        from.map((name) => [name, to]),
      )
    : renamed;
}
