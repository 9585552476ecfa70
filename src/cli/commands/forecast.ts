import { forecast as forecastFor } from '../../games/forecasts.ts';
import { placeOf } from '../../grid/grid.ts';
import { refuse } from '../../input/error.ts';
import { list, quote } from '../../input/words.ts';
import type { CellForecast, Forecast, ForecastSettings } from '../../play/forecast/forecast.ts';
import { ASSUMPTIONS, heatMap, percent, wordCell, wordDamage } from '../../play/forecast/show.ts';
import { type Game, view } from '../../play/game.ts';
import { screenWidth, wrap } from '../draw/layout.ts';
import { drawScene } from '../draw/scene.ts';
import { openGame } from '../game.ts';
import type { SetupOptions } from '../options.ts';
import { type Line, print, printJson, styled } from '../output.ts';

interface ForecastOptions extends SetupOptions, ForecastSettings {
  readonly hero?: string;
  readonly cell?: string;
  readonly svg?: string;
  readonly json?: boolean;
}

export async function forecast(file: string, options: ForecastOptions): Promise<void> {
  const { move, effort, svg } = options;
  const { game } = await openGame(file, options, 0);
  const result = forecastFor(game, options.hero ?? heroUp(game), { move, effort });
  const asked = options.cell === undefined ? undefined : findCell(result, options.cell);
  const picture = [view(game).scene, [heatMap(result)]] as const;
  if (svg !== undefined) await (await import('../picture.ts')).writePicture(svg, ...picture);
  if (svg === '-') return;
  if (options.json) return printJson({ ...result, cells: asked ? [asked] : result.cells, assumes: ASSUMPTIONS });
  const width = screenWidth();
  print([
    ...drawScene(...picture),
    '',
    ...(asked ? [] : [...tableOf(result), '']),
    ...wordCell(result, asked ?? result.cells[0]!).flatMap((sentence) => wrap('', sentence, width)),
    ...wrap('', ASSUMPTIONS, width, 'dim'),
  ]);
}

/** The hero whose turn it is, or else the first. */
function heroUp({ state, prompt }: Game): string {
  const heroes = state.figures.filter(({ side }) => side === 'heroes');
  return (heroes.find(({ id }) => id === prompt?.figure) ?? heroes[0])?.id ?? '';
}

function findCell({ name, cells }: Forecast, typed: string): CellForecast {
  const found = cells.find(({ cell }) => JSON.stringify(placeOf(cell)) === JSON.stringify(placeOf(typed)));
  return (
    found ??
    refuse(
      [],
      `${name} cannot end its turn on ${quote(typed)}. Name one of ${list(
        cells.map(({ cell }) => cell),
        'or',
      )}.`,
    )
  );
}

const SIGNED = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

function tableOf({ name, cells }: Forecast): Line[] {
  const lay = ([cell, ...figures]: readonly string[]): string =>
    `  ${cell!.padEnd(5)}${figures
      .slice(0, -1)
      .map((figure, at) => figure.padStart(at === 1 ? 12 : 10))
      .join('')}   ${figures.at(-1)}`;
  const rows = cells
    .toSorted((one, other) => one.damage - other.damage || one.attacked - other.attacked)
    .map((one) => {
      const shift = one.others.reduce((sum, other) => sum + other.shift.damage, 0);
      return lay([
        one.cell,
        percent(one.attacked),
        wordDamage(one),
        one.exact || one.worst === 0 ? String(one.worst) : `${one.worst}+`,
        percent(one.falls),
        SIGNED.format(shift),
        one.by.map((monster) => `${monster.name} ${percent(monster.chance)}`).join(', '),
      ]);
    });
  return [
    styled(`Where ${name} could end its turn, the safest first. The map shows the damage to expect.`, 'bold'),
    styled(lay(['Cell', 'Attacked', 'Damage', 'Worst', 'Falls', 'To others', 'By']), 'dim'),
    ...rows,
  ];
}
