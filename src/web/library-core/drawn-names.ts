import { isRecord } from '../../input/tidy.ts';
import { fold } from '../../input/words.ts';
import { recordOf } from '../form/shape.ts';

/** How `withUnmapped` names a hex that is tapped in play: "Toll Thug #2 of Cellar". Any other is a marker's. */
const TAPPED = /^(.*?)((?: spawn)? #\d+)(?: of (.*))?$/;

/** A `room` may also be a section. */
export type Drawn = 'figure' | 'marker' | 'room' | 'rule';

/** A scenario whose drawing knows things by their new names, all at once. One with no new name loses its hexes. */
export function withDrawnNames<Data>(
  data: Data,
  what: Drawn,
  changes: readonly (readonly [from: string, to: string | undefined])[],
): Data {
  const { drawing } = recordOf(data);
  if (!isRecord(drawing)) return data;
  const names = new Map(changes.map(([from, to]) => [fold(from), to]));
  const follow = (name: string, ...as: Drawn[]): string | undefined =>
    as.includes(what) && names.has(fold(name)) ? names.get(fold(name)) : name;
  const place = (name: string): string | undefined => {
    const [, figure, number, owner] = TAPPED.exec(name) ?? [];
    if (figure === undefined) return follow(name, 'marker');
    const parts = [follow(figure, 'figure'), number, ...(owner ? [' of ', follow(owner, 'room', 'rule')] : [])];
    return parts.includes(undefined) ? undefined : parts.join('');
  };
  const room = (name: string): string | undefined => follow(name, 'room');
  const parts = Object.entries({ places: place, rooms: room, late: room }).flatMap(([key, rename]) => {
    const named = drawing[key];
    if (!isRecord(named)) return [];
    const renamed = Object.entries(named).map(([name, hexes]) => [rename(name), hexes]);
    return [[key, Object.fromEntries(renamed.filter(([name]) => name !== undefined))]];
  });
  return { ...data, drawing: { ...drawing, ...Object.fromEntries(parts) } };
}
