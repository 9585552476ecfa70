import { ChevronUp, ListOrdered } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { placesIn } from '../glance/places.ts';
import { Roster } from '../glance/Roster.tsx';
import { Strip } from '../glance/Strip.tsx';
import type { PlayContext } from '../play-state/context.ts';
import { useSteadyCall } from '../shell/steady-call.ts';
import { Button } from '../ui/Button.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { Panels } from './Panels.tsx';
import { placesOf, viewOf } from './shown.ts';
import { tapCell } from './taps.ts';

/** The roster. On a phone it is a strip, which opens over the rest of the screen. */
export function Cards({ play, isRoomy }: { readonly play: PlayContext; readonly isRoomy: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [inWords, setInWords] = useState(false);
  const { game, focus } = play;
  const places = useMemo(() => (inWords ? placesIn(viewOf(game), true) : placesOf(game)), [game, inWords]);
  const pick = useSteadyCall((id: string): void => {
    setOpen(false);
    if (focus.why || focus.forecast || focus.asking) tapCell(play, play.figure(id)!.at);
    else play.setFocus({ selected: id });
  });
  return (
    <>
      {!isRoomy && (
        <div className="tabletop-strip">
          <Strip places={places} onPick={pick} onOpen={() => setOpen(true)} />
          <Button
            tone="quiet"
            className="roster-toggle"
            quick
            icon={isOpen ? ChevronUp : ListOrdered}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? 'Close' : 'Roster'}
          </Button>
        </div>
      )}
      {(isRoomy || isOpen) && (
        <div className="tabletop-roster" data-over={!isRoomy || undefined}>
          <Scroller className="roster-scroll">
            <Roster places={places} selected={focus.selected} onPick={pick} />
            <Button tone="quiet" className="roster-words" onClick={() => setInWords(!inWords)}>
              {inWords ? 'Show icons' : 'Show it in words'}
            </Button>
          </Scroller>
          {!isRoomy && <Panels play={play} onCommand={() => setOpen(false)} />}
        </div>
      )}
    </>
  );
}
