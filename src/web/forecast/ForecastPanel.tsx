import { Crosshair, Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { type CellForecast, isSampled, MOST_MOVE } from '../../forecast/forecast.ts';
import { count } from '../../input/words.ts';
import { allows } from '../../play/offers.ts';
import { aimAfter } from '../play-state/aim.ts';
import type { PlayContext } from '../play-state/context.ts';
import { Button } from '../ui/Button.tsx';
import { Problems } from '../ui/Problems.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { CellDetails } from './CellDetails.tsx';
import type { Outlook } from './outlook.ts';

interface Props {
  readonly play: PlayContext;
  readonly outlook: Outlook;
}

function certaintyOf({ samples, guesses }: CellForecast): string {
  const parts = [guesses.length > 0 && count(guesses.length, 'guess', 'guesses'), samples && count(samples, 'sample')];
  return parts.filter(Boolean).join(' · ') || 'Exact';
}

/** How sure the cell's figures are, and what is going on. */
function standing({ report, failure }: Outlook, found: CellForecast | undefined): string {
  if (!report) return failure ? 'Stopped' : 'Starting';
  const { effort, done, of, resting, forecast } = report;
  const certainty = found && certaintyOf(found);
  const hint = found === forecast.cells[0] && 'Tap any number';
  const work = `${effort === 'quick' ? 'Mapping' : 'Refining'} ${done}/${of}`;
  return [certainty, resting ? hint : work].filter(Boolean).join(' · ') || 'Out of reach';
}

/** Why a cell has no figures. */
function Missing({ outlook: { report, failure, cell } }: Props): ReactNode {
  if (failure) {
    const message = `The forecast could not be worked out (${failure}). Reload Denizen, and try again.`;
    return <Problems problems={[{ path: [], message }]} />;
  }
  const isMapped = report && (report.effort !== 'quick' || report.done === report.of);
  return (
    <p className="forecast-missing muted">
      {isMapped
        ? `${report.forecast.name} cannot end its turn on ${cell}. Tap a place with a number.`
        : 'Playing out the enemy phase…'}
    </p>
  );
}

function Buttons({ play, outlook: { hero, cell, report, refine }, found }: Props & { found: boolean }): ReactNode {
  const move = { do: 'move', figure: hero, cell };
  const { at, facing } = play.figure(hero)!;
  const canRefine = report?.forecast.cells.some(isSampled);
  return (
    <div className="dock-foot forecast-foot">
      <Button large className="main-button" aria-label="Back to the game" onClick={() => play.setFocus({})}>
        Back
      </Button>
      {canRefine && (
        <Button
          large
          icon={Crosshair}
          aria-label="Finer figures"
          disabled={!report?.resting || report.effort === 'finest'}
          onClick={refine}
        >
          Finer
        </Button>
      )}
      <Button
        large
        tone="primary"
        className="grow"
        icon={Footprints}
        disabled={!found || cell === at || !allows(play.table, move, 'cell', cell)}
        // A figure with a facing stays in hand, to be turned.
        onClick={() => play.run(move, facing ? { selected: hero } : (next) => aimAfter(next, hero))}
      >
        Move here
      </Button>
    </div>
  );
}

/** The dock while a forecast is on show. */
export function ForecastPanel({ play, outlook }: Props): ReactNode {
  const { hero, cell, report, failure } = outlook;
  const { name } = play.figure(hero)!;
  const found = report?.forecast.cells.find((one) => one.cell === cell);
  const move = outlook.move ?? report?.forecast.move;
  return (
    <>
      <div className="forecast-head">
        {!failure && !report?.resting && <progress aria-label="Forecast" value={report?.done ?? 0} max={report?.of} />}
        <div className="grow">
          <h2 aria-live="polite" aria-atomic>
            <span className="forecast-name">{name}</span> on {cell}
          </h2>
          <p className="muted">{standing(outlook, found)}</p>
        </div>
        {move !== undefined && (
          <Stepper
            label="Move"
            value={move}
            max={MOST_MOVE}
            onChange={(points) => play.setFocus({ forecast: { hero, cell, move: points } })}
          />
        )}
      </div>
      <Scroller className="dock-body stack forecast-body">
        {found ? <CellDetails forecast={report!.forecast} cell={found} /> : <Missing play={play} outlook={outlook} />}
      </Scroller>
      <Buttons play={play} outlook={outlook} found={found !== undefined} />
    </>
  );
}
