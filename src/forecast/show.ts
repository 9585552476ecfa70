import type { Overlay } from '../grid/scene.ts';
import { count, list } from '../input/words.ts';
import type { CellForecast, Forecast } from './forecast.ts';

/** What holds of every forecast. Its guesses are with each cell. */
export const ASSUMPTIONS = 'The hero goes to the cell now, and does nothing else.';

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 && chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}

/** Rounded up, so that a small margin is not shown as none. */
export function damageMargin({ margin }: CellForecast): string | undefined {
  return margin ? (Math.ceil(margin.damage * 10) / 10).toFixed(1) : undefined;
}

export function wordDamage(cell: CellForecast): string {
  return [cell.damage.toFixed(1), damageMargin(cell) ?? []].flat().join(' ± ');
}

/** A heat map shows the expected damage or, where no damage is counted, the expected attacks. */
export function heatScale({ cells }: Forecast): { measure: 'damage' | 'attacks'; hottest: number } {
  const uncounted = cells.some(({ attacks }) => attacks > 0) && cells.every(({ damage }) => damage === 0);
  const measure = uncounted ? 'attacks' : 'damage';
  return { measure, hottest: Math.max(1, ...cells.map((cell) => cell[measure])) };
}

export function heatMap(forecast: Forecast): Overlay {
  const { measure, hottest } = heatScale(forecast);
  const labels = forecast.cells.map(({ cell, [measure]: value }) => ({
    cell,
    text: value === 0 || value >= 9.95 ? value.toFixed(0) : value.toFixed(1),
    heat: value / hottest,
  }));
  return { kind: 'labels', labels };
}

/** The other heroes to whom that cell makes a difference large enough to show. */
export function shiftedOthers({ others }: CellForecast): CellForecast['others'] {
  return others.filter(({ shift }) => Math.abs(shift.damage) >= 0.05 || Math.abs(shift.attacked) >= 0.005);
}

/** One cell's forecast in sentences. */
export function wordCell({ name }: Forecast, forecast: CellForecast): string[] {
  const { cell, attacked, worst, by, margin, samples } = forecast;
  const chance = (measure: 'attacked' | 'falls'): string =>
    percent(forecast[measure]) + (margin ? ` ± ${percent(margin[measure])}` : '');
  const attackers = list(by.map((one) => `${one.name} (${percent(one.chance)})`));
  const sentences = [
    attacked === 0
      ? `On ${cell}, nobody attacks ${name}${margin ? ' in any sample' : ''}.`
      : `On ${cell}, the chance that ${name} is attacked is ${chance('attacked')}: by ${attackers}.`,
  ];
  if (worst > 0) {
    sentences.push(
      `Expect ${wordDamage(forecast)} damage; the worst${margin ? ' seen' : ''} is ${worst}.`,
      `The chance of falling is ${chance('falls')}.`,
    );
  }
  for (const other of shiftedOthers(forecast)) {
    const change = `${Math.abs(other.shift.damage).toFixed(1)} ${other.shift.damage < 0 ? 'less' : 'more'}`;
    sentences.push(
      `${other.name} is then attacked ${percent(other.attacked)} of the time, for ${other.damage.toFixed(1)} damage: ${change} than if ${name} stays.`,
    );
  }
  sentences.push(
    samples === undefined
      ? forecast.exact
        ? 'This is exact: every case is counted.'
        : 'Every card and roll is counted.'
      : `From ${count(samples, 'sample')}; each margin holds 19 times in 20.`,
  );
  return sentences;
}
