import { type Board, distancesFrom, FAR, isOpen } from '../../../grid/board.ts';
import { type Cell, NOWHERE } from '../../../grid/grid.ts';
import type { Area, Offset } from '../area.ts';
import type { Field, Figure } from '../field.ts';

/** All the placings of an area that lie over just these enemies. */
export interface Placing {
  readonly over: readonly Figure[];
  /** The open hexes of each. */
  readonly hexes: Cell[][];
  /** For a ranged area: the steps from each hex to the nearest of those, up to the range. */
  distances: Uint16Array | undefined;
}

/** The ways to lay an area on the board, worked out one enemy at a time as they are needed. */
export class Placings {
  private readonly field: Field;
  private readonly area: Area;
  private readonly range: number;
  private readonly isTarget: (figure: Figure) => boolean;
  private readonly byEnemy = new Map<Figure, Placing[]>();
  private readonly listed: Placing[] = [];

  constructor(field: Field, area: Area, range: number, isTarget: (figure: Figure) => boolean) {
    this.field = field;
    this.area = area;
    this.range = range;
    this.isTarget = isTarget;
  }

  /** Whether the area can be laid over that enemy from this hex. */
  reaches(cell: Cell, enemy: Figure): boolean {
    if (!this.area.melee) return this.over(enemy).some((placing) => this.isInRange(placing, cell));
    const { grid } = this.field.board;
    return this.area.shapes.some((shape) =>
      shape.some(([across, down]) => grid.shift(cell, across, down) === enemy.cell),
    );
  }

  /** The placings open to an attacker on this hex. Of a ranged area, only those over one of the enemies given. */
  from(cell: Cell, enemies: readonly Figure[]): Placing[] {
    const found: Placing[] = [];
    if (this.area.melee) {
      for (const shape of this.area.shapes) this.gather(found, lay(this.field.board, shape, cell, 0, 0));
      return found;
    }
    for (const enemy of enemies) {
      for (const placing of this.over(enemy)) {
        if (this.isInRange(placing, cell) && !found.includes(placing)) found.push(placing);
      }
    }
    return found;
  }

  /** The hexes of one placing of this kind that the attacker can use. */
  hexes(placing: Placing, cell: Cell): Cell[] {
    if (this.area.melee) return placing.hexes[0]!;
    const distances = distancesFrom(this.field.board, [cell], this.range);
    const usable = placing.hexes.filter((hexes) => hexes.some((hex) => distances[hex] !== FAR));
    return usable.reduce((fullest, hexes) => (hexes.length > fullest.length ? hexes : fullest));
  }

  private isInRange(placing: Placing, cell: Cell): boolean {
    placing.distances ??= distancesFrom(this.field.board, ([] as Cell[]).concat(...placing.hexes), this.range);
    return placing.distances[cell] !== FAR;
  }

  private over(enemy: Figure): Placing[] {
    let placings = this.byEnemy.get(enemy);
    if (placings) return placings;
    const fresh: Placing[] = [];
    for (const shape of this.area.shapes) {
      for (const [across, down] of shape) this.gather(fresh, lay(this.field.board, shape, enemy.cell, across, down));
    }
    placings = this.listed.filter(({ over }) => over.includes(enemy));
    placings.push(...fresh);
    this.listed.push(...fresh);
    this.byEnemy.set(enemy, placings);
    return placings;
  }

  /** Files one placing with those over the same enemies, unless it was found from one of them before. */
  private gather(found: Placing[], hexes: Cell[]): void {
    const { figures, occupants } = this.field;
    const over: Figure[] = [];
    for (const hex of hexes) {
      const figure = occupants[hex] === 0 ? undefined : figures[occupants[hex]! - 1];
      if (!figure || !this.isTarget(figure)) continue;
      if (this.byEnemy.has(figure)) return;
      over.push(figure);
    }
    // Shapes list their hexes in rising order, so the same enemies come in the same order.
    const same = found.find(
      (other) => other.over.length === over.length && other.over.every((one, at) => one === over[at]),
    );
    if (same) same.hexes.push(hexes);
    else found.push({ over, hexes: [hexes], distances: undefined });
  }
}

/** The open hexes under a shape whose hex at that offset lies on the anchor. */
function lay(board: Board, shape: readonly Offset[], anchor: Cell, across: number, down: number): Cell[] {
  const hexes: Cell[] = [];
  for (const offset of shape) {
    const hex = board.grid.shift(anchor, offset[0] - across, offset[1] - down);
    if (hex !== NOWHERE && isOpen(board, hex)) hexes.push(hex);
  }
  return hexes;
}
