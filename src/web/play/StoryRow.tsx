import { CircleQuestionMark } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { firedBy } from '../../play/special-rules.ts';
import { isSameData } from '../../view/steady.ts';
import { Sign } from '../glance/Sign.tsx';
import type { Deed, Row } from '../glance/story-rows.ts';
import { figureIn } from '../glance/told.ts';
import { Portrait, Standee } from '../glance/Vitals.tsx';
import type { PlayContext } from '../play-state/context.ts';
import { Button } from '../ui/Button.tsx';
import { toldOf } from './shown.ts';

function Lower({ play, deed }: { readonly play: PlayContext; readonly deed: Deed }): ReactNode {
  const { hit, value } = deed;
  const lower = toldOf(play.game).lowerings.get(deed);
  if (!hit || !lower) return null;
  return [1, 2].map((amount) => (
    <Button
      key={amount}
      className="lower"
      aria-label={`Lower by ${amount}`}
      aria-description={figureIn(play, hit.figure).name}
      disabled={amount > Number(value)}
      onClick={() => play.step(() => lower(amount))}
    >
      −{amount}
    </Button>
  ));
}

const Done = memo(function Done({ deed }: { readonly deed: Deed }): ReactNode {
  const { type, sentence, sign, words, value, asides = [], standee } = deed;
  if (type === 'say') return <q>{words}</q>;
  const aside = asides.filter(Boolean).join(', ');
  const isWhole = words === sentence;
  return (
    <>
      <span className="deed" data-deed={type} aria-hidden={!isWhole || undefined}>
        {sign && <Sign name={sign} size={15} />}
        {words}
        {standee?.number !== undefined && <Standee figure={standee} />}
        {value !== undefined && <b data-none={value === '0' || undefined}>{value}</b>}
        {aside && <small>{aside}</small>}
      </span>
      {!isWhole && <span className="visually-hidden">{sentence}</span>}{' '}
    </>
  );
}, isSameData);

interface Props {
  readonly play: PlayContext;
  readonly row: Row;
  readonly isOpen: boolean;
  onToggle(): void;
}

/** What one figure or rule did. Each hit on the heroes' side has a line of its own, for the buttons that lower it. */
export function StoryRow({ play, row, isOpen, onToggle }: Props): ReactNode {
  const actor = row.figure === undefined ? undefined : figureIn(play, row.figure);
  const rule = row.rule && firedBy(row.rule);
  const { lowerings, skipped } = toldOf(play.game);
  const without = skipped.get(row);
  const isOurs = (deed: Deed): boolean => lowerings.has(deed);
  const lines: Deed[][] = [[]];
  for (const deed of row.deeds) {
    if (isOurs(deed) && (lines.at(-1)!.some(isOurs) || (rule !== undefined && lines.length === 1))) lines.push([]);
    lines.at(-1)!.push(deed);
  }
  const isWaiting = play.game.prompt?.figure === row.figure && !row.events.some(({ type }) => type === 'end-turn');
  return [...lines.entries()].map(([at, deeds]) => {
    const hit = deeds.find(isOurs);
    const text = (
      <span className="story-deeds">
        {actor && at === 0 && <strong aria-hidden={deeds.length > 0 || undefined}>{actor.name} </strong>}
        {[...deeds.entries()].map(([key, deed]) => (
          <Done key={key} deed={deed} />
        ))}
        {deeds.length === 0 && <span className="deed">{isWaiting ? 'is deciding' : 'does nothing'}</span>}
      </span>
    );
    return (
      <div key={at} className="story-line">
        {actor ? (
          <button type="button" className="story-result" aria-expanded={isOpen} onClick={onToggle}>
            <span className="story-face">
              {at === 0 && <Portrait figure={actor} />}
              {at === 0 && row.why.length > 0 && <CircleQuestionMark size={14} aria-hidden />}
            </span>
            {text}
          </button>
        ) : (
          <p className="story-result">{text}</p>
        )}
        {hit && <Lower play={play} deed={hit} />}
        {at === 0 && without && <Button onClick={() => play.step(() => without)}>Skip this rule</Button>}
      </div>
    );
  });
}
