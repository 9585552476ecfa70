import type { ReactNode } from 'react';
import { count } from '../../input/words.ts';
import type { CellForecast, Forecast } from '../../play/forecast/forecast.ts';
import { ASSUMPTIONS, heatScale, percent, shiftedOthers } from '../../play/forecast/show.ts';

interface Props {
  readonly forecast: Forecast;
  readonly cell: CellForecast;
}

function Tile({ label, value, margin }: { label: string; value: string; margin?: string }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {value}
        {margin && <small> ±{margin}</small>}
      </dd>
    </div>
  );
}

function Tiles({ forecast, cell: { attacked, attacks, damage, worst, falls, margin } }: Props): ReactNode {
  return (
    <dl className="forecast-tiles">
      <Tile label="Attacked" value={percent(attacked)} margin={margin && percent(margin.attacked)} />
      {heatScale(forecast).measure === 'attacks' ? (
        <Tile label="Attacks" value={attacks.toFixed(1)} />
      ) : (
        <>
          <Tile label="Damage" value={damage.toFixed(1)} margin={margin?.damage.toFixed(1)} />
          <Tile label={margin ? 'Worst seen' : 'Worst'} value={String(worst)} />
          <Tile label="Falls" value={percent(falls)} margin={margin && percent(margin.falls)} />
        </>
      )}
    </dl>
  );
}

function Attackers({ cell: { by, exact } }: Props): ReactNode {
  if (by.length === 0) return <dd className="muted">Nobody{exact ? '' : ' in any sample'}</dd>;
  return (
    <dd>
      <ul className="forecast-attackers plain-list">
        {by.map(({ figure, name, chance }) => (
          <li key={figure}>
            {name} <strong>{percent(chance)}</strong>
          </li>
        ))}
      </ul>
    </dd>
  );
}

/** A change from the hero's staying where it is, unless it rounds to none. */
function Shift({ by, digits }: { by: number; digits: number }): ReactNode {
  const size = Math.abs(by).toFixed(digits);
  if (Number(size) === 0) return null;
  return <strong className={by > 0 ? 'worse' : 'better'}> {(by > 0 ? '+' : '−') + size}</strong>;
}

function Others({ forecast, cell }: Props): ReactNode {
  const stays = cell === forecast.cells[0];
  const shifted = shiftedOthers(cell);
  const shown = cell.others.filter((other) => (stays ? other.attacked > 0 : shifted.includes(other)));
  if (shown.length === 0)
    return <dd className="muted">{stays ? 'Not attacked' : `The same as if ${forecast.name} stays`}</dd>;
  return (
    <dd>
      <table className="forecast-others">
        <tbody>
          {shown.map(({ figure, name, attacked, damage, shift }) => (
            <tr key={figure}>
              <th scope="row">{name}</th>
              <td>
                {percent(attacked)}
                <Shift by={shift.attacked * 100} digits={0} />
              </td>
              <td>
                {damage.toFixed(1)}
                <Shift by={shift.damage} digits={1} /> <span className="muted">damage</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </dd>
  );
}

/** What the coming enemy phase holds, were the hero to end its turn on one cell. */
export function CellDetails(props: Props): ReactNode {
  const { samples, others } = props.cell;
  return (
    <>
      <Tiles {...props} />
      <dl className="forecast-rows">
        <dt>By</dt>
        <Attackers {...props} />
        {others.length > 0 && (
          <>
            <dt>Others</dt>
            <Others {...props} />
          </>
        )}
      </dl>
      <p className="forecast-small">
        {ASSUMPTIONS}
        {samples !== undefined && ` From ${count(samples, 'sample')}: each ± holds 19 times in 20.`}
      </p>
    </>
  );
}
