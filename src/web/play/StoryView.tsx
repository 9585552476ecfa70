import './story.css';
import { CircleQuestionMark, Flag, Pointer, Workflow, X } from 'lucide-react';
import { type ReactNode, use, useRef, useState } from 'react';
import { title } from '../../input/words.ts';
import { eventsOf, type Story } from '../../play/story.ts';
import { inquire, lastPlayed } from '../../play/why.ts';
import type { Row } from '../glance/story-rows.ts';
import { ToldContext } from '../glance/told.ts';
import type { PlayContext } from '../play-state/context.ts';
import { later } from '../shell/later.tsx';
import { Button } from '../ui/Button.tsx';
import { attempt } from '../ui/Problems.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/toast.tsx';
import { useScrolling } from '../ui/useScrolling.ts';
import { StoryRow } from './StoryRow.tsx';
import { ownActor, whyOf } from './taps.ts';

const TakenCharts = later(async () => (await import('../chart/TakenCharts.tsx')).TakenCharts);

/** The reasons for one row, or for the question in hand. */
function Reasons({ play, row }: { readonly play: PlayContext; readonly row?: Row }): ReactNode {
  const { opened, open } = use(ToldContext);
  const [isWhole, setWhole] = useState(false);
  const [chartOpen, setChartOpen] = useState(false);
  const { game } = play;
  const isAsked = !row || (game.prompt?.reasons !== undefined && game.prompt.figure === row.figure);
  const decisions = eventsOf(row?.events ?? [], 'reasons');
  const sentences = [...(row?.why ?? []), ...((isAsked && game.prompt?.reasons) || [])];
  const text = sentences.filter((one, at) => one !== sentences[at - 1]).join(' ');
  const chart = decisions.findLast((event) => event.chart)?.chart;
  const isTie = isAsked && game.prompt?.kind === 'tie';
  const lookBack = (): void => {
    const { value: inquiries, problems } = attempt(() =>
      isTie ? inquire(game) : lastPlayed(game, decisions[0]!.figure),
    );
    if (inquiries?.[0]) play.setFocus({ why: whyOf(inquiries[0], inquiries) });
    else toast(problems?.[0]?.message ?? 'There was nothing to decide.');
  };
  return (
    <div className="story-why">
      <div className="story-actions">
        {(isTie || decisions.length > 0) && (
          <Button tone="quiet" icon={CircleQuestionMark} onClick={lookBack}>
            Why not?
          </Button>
        )}
        {chart && (
          <Button tone="quiet" icon={Workflow} onClick={() => setChartOpen(true)}>
            Chart
          </Button>
        )}
        {opened && (
          <Button tone="quiet" icon={X} onClick={() => open(undefined)}>
            Show all
          </Button>
        )}
      </div>
      {opened ? (
        <p className="story-reasons">{text}</p>
      ) : (
        <button type="button" className="story-reasons" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          <span>{text}</span>
        </button>
      )}
      {chartOpen && chart && (
        <Sheet title={`The ${title(chart.name)} chart`} onClose={() => setChartOpen(false)}>
          <TakenCharts source={game.scenario} taken={chart} />
        </Sheet>
      )}
    </div>
  );
}

/** What the table must copy, a row for each turn. A tap on a row gives its reasons. */
export function StoryView({ play, story }: { readonly play: PlayContext; readonly story: Story }): ReactNode {
  const { rows, opened, open } = use(ToldContext);
  const { game } = play;
  const box = useRef<HTMLDivElement>(null);
  // Each story is read from its first row with any news. Lowering a hit moves nothing.
  const seen = new Set(story.events.slice(0, story.seen ?? 0));
  const fresh = rows.findIndex(({ events }) => events.some((event) => !seen.has(event)));
  const news = story.events[seen.size]?.text;
  useScrolling(() => {
    const row = box.current?.querySelectorAll('li')[fresh];
    box.current?.parentElement?.scrollTo(0, row && fresh > 0 && !opened ? row.offsetTop - 16 : 0);
  }, [fresh, news, opened]);
  const turns = rows.filter(({ figure }) => figure !== undefined);
  const asking = game.prompt?.reasons && turns.findLast(({ figure }) => figure === game.prompt!.figure);
  // A lone turn leaves room for its reasons, after all that is to be copied.
  const lone = turns.length === 1 && game.prompt?.kind === 'go' && turns[0]!.why.length > 0 ? turns[0] : undefined;
  return (
    <div ref={box} className="story">
      <ol className="plain-list" aria-live="polite">
        {[...rows.entries()].map(([at, row]) => (
          <li
            key={at}
            className="story-row"
            // A row that is opened has the dock to itself, as its traces have the board.
            hidden={opened !== undefined && row !== opened}
            data-ruled={row.rule && true}
            data-open={row === opened || undefined}
            data-seen={at < fresh || undefined}
          >
            <StoryRow
              play={play}
              row={row}
              isOpen={row === opened}
              onToggle={() => open(row === opened ? undefined : row)}
            />
            {row === opened && <Reasons play={play} row={row} />}
          </li>
        ))}
      </ol>
      {!opened && (lone || game.prompt?.reasons) && (
        <Reasons key={game.past?.length} play={play} row={asking ?? lone} />
      )}
      {(!game.past || (rows.length === 0 && game.state.round <= 1)) && game.prompt && !game.prompt.reasons && (
        <p className="story-goal">
          <Flag size={16} aria-hidden /> {play.view.goal}
        </p>
      )}
      {ownActor(play) && game.state.round <= 1 && turns.length === 0 && (
        <p className="story-goal">
          <Pointer size={16} aria-hidden /> Tap where to go, or an enemy to attack.
        </p>
      )}
    </div>
  );
}
