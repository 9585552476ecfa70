import { spend } from './effort.ts';

/** Up to this many items are sorted by insertion. */
const FEW = 16;

/** As `toSorted`, which takes longer to set up than a handful of items take to sort. One item is not even copied. */
export function sorted<Item>(items: readonly Item[], compare: (one: Item, other: Item) => number): readonly Item[] {
  if (items.length < 2) return items;
  spend(8 * items.length);
  if (items.length > FEW) return items.toSorted(compare);
  const list = items.slice();
  for (let next = 1; next < list.length; next++) {
    const item = list[next]!;
    let at = next;
    for (; at > 0 && compare(list[at - 1]!, item) > 0; at--) list[at] = list[at - 1]!;
    list[at] = item;
  }
  return list;
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function rising(one: number, other: number): number {
  return one - other;
}

/*
 * V8's own `map` and `filter` give lists of another hidden kind once their caller is compiled, and each function that
 * then meets one must be compiled again. These two always give the same kind, so the solver settles in far fewer turns.
 */

export function mapped<Item, Made>(items: readonly Item[], make: (item: Item) => Made): Made[] {
  spend(items.length);
  if (items.length === 0) return [];
  // Most lists have one item, and a first `push` would make room for seventeen.
  const list = [make(items[0]!)];
  for (let at = 1; at < items.length; at++) list.push(make(items[at]!));
  return list;
}

export function filtered<Item>(items: readonly Item[], passes: (item: Item) => boolean): Item[] {
  spend(items.length);
  const list: Item[] = [];
  for (let at = 0; at < items.length; at++) if (passes(items[at]!)) list.push(items[at]!);
  return list;
}
