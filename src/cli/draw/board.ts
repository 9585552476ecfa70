import { type Cell, cellName, columnName, Grid, placeOf } from '../../grid/grid.ts';
import type { Edge, Overlay, Scene } from '../../grid/scene.ts';
import { type Line, type Span, styled } from '../output.ts';
import { Canvas } from './canvas.ts';
import { fill, gather } from './cells.ts';
import { FRAMES } from './frames.ts';
import { DOOR_SIGNS, type Sign, WALL } from './signs.ts';
import type { Tags } from './tags.ts';

export interface Picture {
  readonly lines: readonly Line[];
  /** The signs that it uses. */
  readonly key: readonly Sign[];
  /** Given when the board was too large to draw whole: "A1 to T40". */
  readonly part?: string;
}

type Range = readonly [first: number, last: number];

const MOST_COLUMNS = 60;
const MOST_ROWS = 50;
const MARGIN = 5;

/** The open part of the map along one axis or, where that is too long, as much as fits around the action. */
function fit(open: readonly number[], action: readonly number[], most: number): Range {
  const [first, last] = [open[0] ?? 0, open.at(-1) ?? 0];
  if (last - first < most) return [first, last];
  const [least, greatest] = [action.reduce((a, b) => Math.min(a, b), last), action.reduce((a, b) => Math.max(a, b), 0)];
  const middle = greatest - least < most ? (least + greatest) / 2 : action[0]!;
  const start = Math.max(first, Math.min(last - most + 1, Math.ceil(middle - most / 2)));
  return [start, start + most - 1];
}

function windowOf(
  scene: Scene,
  overlays: readonly Overlay[],
  width: number,
): { columns: Range; rows: Range; isCut: boolean } {
  const { map } = scene;
  const rows = map.flatMap((row, at) => (/[^#]/.test(row) ? at : []));
  const columns = [...(map[0] ?? '')].flatMap((_, at) => (map.some((row) => row[at] !== '#') ? at : []));
  const paths = overlays.flatMap((overlay) => (overlay.kind === 'path' ? overlay.cells : []));
  const marked = overlays.flatMap((overlay) => (overlay.kind === 'cells' ? overlay.cells : []));
  const named = paths.length + marked.length > 0 ? [...paths, ...marked] : scene.figures.map(({ at }) => at);
  const action = named.flatMap((cell) => placeOf(cell) ?? []);
  const fits = Math.max(3, Math.floor((width - MARGIN) / (FRAMES[scene.shape].width + 1)));
  const across = fit(
    columns,
    action.map(({ column }) => column),
    Math.min(MOST_COLUMNS, fits),
  );
  const down = fit(
    rows,
    action.map(({ row }) => row),
    MOST_ROWS,
  );
  const isCut = (open: number[], [first, last]: Range): boolean => open.some((at) => at < first || at > last);
  return { columns: across, rows: down, isCut: isCut(columns, across) || isCut(rows, down) };
}

/** Draws a scene in characters, at most that many wide. */
export function drawBoard(scene: Scene, overlays: readonly Overlay[], tags: Tags, width: number): Picture {
  const { columns, rows, isCut } = windowOf(scene, overlays, width);
  const drawing = new Drawing(scene, columns, rows);
  drawing.rulers();
  drawing.cells(overlays, tags);
  for (const edge of scene.thinWalls) drawing.edge(edge);
  for (const { between, state } of scene.doors) drawing.edge(between, DOOR_SIGNS[state]);
  const part = isCut ? `${cellName(columns[0], rows[0])} to ${cellName(columns[1], rows[1])}` : undefined;
  return { lines: drawing.canvas.lines(), key: [...drawing.key.values()], part };
}

class Drawing {
  readonly canvas = new Canvas();
  readonly key = new Map<string, Sign>();
  private readonly scene: Scene;
  private readonly grid: Grid;
  private readonly columns: Range;
  private readonly rows: Range;

  constructor(scene: Scene, columns: Range, rows: Range) {
    this.scene = scene;
    this.grid = new Grid(scene.shape, scene.map[0]?.length ?? 0, scene.map.length);
    this.columns = columns;
    this.rows = rows;
  }

  rulers(): void {
    for (let column = this.columns[0]; column <= this.columns[1]; column++) {
      this.canvas.write(this.origin(this.grid.cellAt(column, 0))[0] + 1, 0, styled(columnName(column), 'dim'));
    }
    for (let row = this.rows[0]; row <= this.rows[1]; row++) {
      const [, y] = this.origin(this.grid.cellAt(0, row));
      this.canvas.write(0, y, styled(String(row + 1).padStart(MARGIN - 2), 'dim'));
    }
  }

  cells(overlays: readonly Overlay[], tags: Tags): void {
    const { grid, scene } = this;
    const { width } = FRAMES[scene.shape];
    const contents = gather(scene, overlays);
    for (const cell of grid.cells().filter((each) => this.isShown(each))) {
      let [x, y] = this.origin(cell);
      if (this.symbol(cell) === '#') {
        // A hex of wall is left blank, unless so much of it is outlined that it would pass for floor.
        const outlined = grid.steps.filter((step) => this.symbol(cell + step) !== '#').length;
        if (scene.shape === 'square' || outlined >= 4) for (let at = 0; at < width; at++) this.write(x + at, y, WALL);
        continue;
      }
      this.outline(cell);
      const name = grid.name(cell);
      const place = {
        symbol: this.symbol(cell),
        isDark: !!scene.light && !scene.light[name],
        contents: contents.get(name),
      };
      for (const span of fill(place, width, tags)) {
        this.write(x, y, span);
        x += span.text.length;
      }
    }
  }

  /** A thin wall or, with its sign, a door. */
  edge(edge: Edge, door?: Sign): void {
    const [one, other] = edge.map((name) => this.grid.cell(name)) as [Cell, Cell];
    const [near, far] = this.isShown(one) ? [one, other] : [other, one];
    const side = FRAMES[this.scene.shape].sides[this.grid.direction(near, far)];
    if (!side || !this.isShown(near)) return;
    const [x, y] = this.origin(near);
    this.write(x + side.x, y + side.y, styled(side.wall, 'bold'));
    if (!door) this.key.set('thin wall', { ...styled(side.wall.slice(0, 1), 'bold'), meaning: 'thin wall' });
    else for (const at of side.wall.length > 1 ? [1, 2] : [0]) this.write(x + side.x + at, y + side.y, door);
  }

  private outline(cell: Cell): void {
    const [x, y] = this.origin(cell);
    const { sides, corners } = FRAMES[this.scene.shape];
    sides.forEach((side, direction) => {
      // Open squares have no lines between them, so a wall must be drawn to be seen.
      const isWall = side.open.trim() === '' && this.symbol(cell + this.grid.steps[direction]!) === '#';
      this.write(x + side.x, y + side.y, isWall ? styled(side.wall, 'bold') : styled(side.open, 'dim'));
    });
    for (const [right, down] of corners) this.write(x + right, y + down, styled('·', 'dim'));
  }

  private write(x: number, y: number, span: Span | Sign): void {
    if ('meaning' in span) this.key.set(span.meaning, span);
    this.canvas.write(x, y, span);
  }

  private origin(cell: Cell): [x: number, y: number] {
    const pitch = FRAMES[this.scene.shape].width + 1;
    return [MARGIN + (this.grid.column(cell) - this.columns[0]) * pitch, 2 + this.grid.y(cell) - 2 * this.rows[0]];
  }

  private symbol(cell: Cell): string {
    return this.scene.map[this.grid.row(cell)]?.[this.grid.column(cell)] ?? '#';
  }

  private isShown(cell: Cell): boolean {
    const [column, row] = [this.grid.column(cell), this.grid.row(cell)];
    return column >= this.columns[0] && column <= this.columns[1] && row >= this.rows[0] && row <= this.rows[1];
  }
}
