import { cellName } from '../src/grid/grid.ts';
import { random, seedDice } from '../src/play/dice.ts';

export interface Crowd {
  readonly side: number;
  readonly heroes: number;
  readonly allies: number;
  /** Each symbol is as likely as any other. */
  readonly terrain: string;
  readonly attacks: readonly object[];
}

/** Seeded random positions of the hex games, as plain data. */
export function hexPositions(amount: number, { side, heroes, allies, terrain, attacks }: Crowd): unknown[] {
  const dice = { dice: seedDice(side) };
  const pick = <Item>(items: ArrayLike<Item>): Item => items[random(dice, 0, items.length - 1)]!;
  return Array.from({ length: amount }, () => {
    const rows = Array.from({ length: side }, () => Array.from({ length: side }, () => pick(terrain)));
    const places = new Set<string>();
    while (places.size < 1 + heroes + allies) {
      const [column, row] = [random(dice, 0, side - 1), random(dice, 0, side - 1)];
      rows[row]![column] = '.';
      places.add(cellName(column, row));
    }
    const figures = [...places].map((at, index) =>
      index <= allies
        ? { id: `monster-${index}`, side: 'monsters', at }
        : { id: `hero-${index}`, side: 'heroes', at, initiative: random(dice, 1, 99) },
    );
    return {
      game: pick(['gloomhaven', 'jaws-of-the-lion', 'frosthaven']),
      board: { map: rows.map((row) => row.join('')) },
      figures,
      turn: { figure: 'monster-0', actions: [{ move: random(dice, 1, 6) }, { attack: 2, ...pick(attacks) }] },
    };
  });
}
