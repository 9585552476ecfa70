import './forecast.css';
import { Crosshair, Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../input/words.ts';
import type { CellForecast } from '../../play/forecast/forecast.ts';
import type { Desk } from '../play/desk.ts';
import { allows } from '../play/offers.ts';
import { Scroller } from '../play/Scroller.tsx';
import { Button } from '../ui/Button.tsx';
import { Problems } from '../ui/Problems.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { CellDetails } from './CellDetails.tsx';
import type { Outlook } from './outlook.ts';

interface Props {
  readonly desk: Desk;
  readonly outlook: Outlook;
}

const MOST_MOVE = 30;

function certainty(cell: CellForecast | undefined): string {
  if (!cell) return 'Forecast';
  return cell.samples === undefined ? 'Exact' : count(cell.samples, 'sample');
}

/** Why a cell has no figures. */
function Missing({ outlook: { report, failure, cell } }: Props): ReactNode {
  if (failure) {
    const message = `The forecast could not be worked out (${failure}). Reload Denizen, and try again.`;
    return <Problems problems={[{ path: [], message }]} />;
  }
  const isMapped = report && report.forecast.cells.length === report.forecast.total;
  return (
    <p className="forecast-missing muted">
      {isMapped
        ? `${report.forecast.name} cannot end its turn on ${cell}. Tap a place with a number.`
        : 'Playing out the enemy phase…'}
    </p>
  );
}

function Buttons({ desk, outlook: { hero, cell, report, refine }, found }: Props & { found: boolean }): ReactNode {
  const move = { do: 'move', figure: hero, cell };
  const { at, facing } = desk.figure(hero)!;
  const canRefine = report?.resting && report.effort !== 'finest' && report.forecast.cells.some(({ exact }) => !exact);
  return (
    <div className="dock-foot forecast-foot">
      <Button large className="main-button" onClick={() => desk.setFocus({})}>
        Back
      </Button>
      {canRefine && (
        <Button large icon={Crosshair} aria-label="Finer figures" onClick={refine}>
          Finer
        </Button>
      )}
      <Button
        large
        tone="primary"
        className="grow"
        icon={Footprints}
        disabled={!found || cell === at || !allows(desk.table, move, 'cell', cell)}
        // A figure with a facing stays in hand, to be turned.
        onClick={() => desk.run(move, facing && { selected: hero })}
      >
        Move here
      </Button>
    </div>
  );
}

/** The dock while a forecast is on show. */
export function ForecastPanel({ desk, outlook }: Props): ReactNode {
  const { hero, cell, report, failure } = outlook;
  const { name, at } = desk.figure(hero)!;
  const found = report?.forecast.cells.find((one) => one.cell === cell);
  const move = outlook.move ?? report?.forecast.move;
  const isWorking = !failure && !report?.resting;
  return (
    <>
      <div className="forecast-head">
        {isWorking && (
          <progress
            aria-label={report?.effort === 'quick' || !report ? 'Mapping' : 'Refining'}
            value={report?.done ?? 0}
            max={report?.of}
          />
        )}
        <div className="grow">
          <h2 aria-live="polite">
            {name} on {cell}
          </h2>
          <p className="muted">
            {certainty(found)}
            {isWorking && report
              ? ` · ${report.effort === 'quick' ? 'mapping' : 'refining'} ${report.done}/${report.of}`
              : cell === at && ' · tap any number'}
          </p>
        </div>
        {move !== undefined && (
          <Stepper
            label="Move"
            value={move}
            max={MOST_MOVE}
            onChange={(points) => desk.setFocus({ forecast: { hero, cell, move: points } })}
          />
        )}
      </div>
      <Scroller className="dock-body stack forecast-body">
        {found ? <CellDetails forecast={report!.forecast} cell={found} /> : <Missing desk={desk} outlook={outlook} />}
      </Scroller>
      <Buttons desk={desk} outlook={outlook} found={found !== undefined} />
    </>
  );
}
