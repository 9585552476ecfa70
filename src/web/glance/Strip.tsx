import './strip.css';
import { memo, type ReactNode } from 'react';
import type { SceneFigure } from '../../grid/scene.ts';
import { isSameData } from '../../view/steady.ts';
import { numberOf } from '../../view/teams.ts';
import { describeFigure } from '../../view/words.ts';
import { isSamePlace, type OrderPlace, STATUS } from './places.ts';
import { Sign } from './Sign.tsx';
import { useCurrentInView } from './useCurrentInView.ts';
import { isLow, Portrait } from './Vitals.tsx';

/** Both must stay the same functions. */
interface Taps {
  onPick(figure: string): void;
  onOpen(): void;
}

interface MemberProps extends Pick<SceneFigure, 'rank' | 'number' | 'health' | 'conditions'> {
  readonly isLow: boolean;
}

const Member = memo(function Member({ rank, number, health, isLow, conditions }: MemberProps): ReactNode {
  return (
    <span className={`strip-figure ${rank}`} data-low={isLow || undefined}>
      <small>
        {number !== undefined && <i>{number}</i>}
        {conditions?.slice(0, 2).map((name) => (
          <Sign key={name} name={name} size={12} />
        ))}
        {conditions?.[2] && '+'}
      </small>
      {health !== undefined && <b>{health}</b>}
    </span>
  );
}, isSameData);

const Chip = memo(function Chip({ place, onPick, onOpen }: Taps & { readonly place: OrderPlace }): ReactNode {
  const { entry, lead, others } = place;
  const { label, status, initiative } = entry;
  const figures = lead ? [lead] : others;
  const heading = [label, initiative !== undefined && `initiative ${initiative}`, status && STATUS[status]];
  return (
    <li aria-current={status === 'now' ? 'step' : undefined}>
      <button
        type="button"
        className={`strip-chip ${figures[0]!.side}`}
        data-status={status}
        aria-label={heading.filter(Boolean).join(', ')}
        aria-description={figures.map(describeFigure).join('. ')}
        onClick={() => (lead ? onPick(lead.id) : onOpen())}
      >
        <span className="strip-face">
          <Portrait figure={figures[0]!} />
          {initiative !== undefined && <span className="initiative">{initiative}</span>}
        </span>
        {figures.map((figure) => (
          <Member
            key={figure.id}
            rank={figure.rank}
            number={numberOf(figure)}
            health={figure.health}
            isLow={isLow(figure)}
            conditions={figure.conditions?.slice(0, 3)}
          />
        ))}
      </button>
    </li>
  );
}, isSamePlace);

/** The roster in one line, for a phone. A figure's chip selects it, and a type's opens the roster. */
export function Strip({ places, ...taps }: Taps & { readonly places: readonly OrderPlace[] }): ReactNode {
  return (
    <ol ref={useCurrentInView(places)} className="strip plain-list" aria-label="Order of the round">
      {places.map((place) => (
        <Chip key={place.key} place={place} {...taps} />
      ))}
    </ol>
  );
}
