import { Check, Dices, Play, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { groupWith } from '../../play/pace.ts';
import type { Figure } from '../../play/state.ts';
import type { PlayContext } from '../play-state/context.ts';
import { Button } from '../ui/Button.tsx';
import { useAhead } from './ahead.ts';
import { groupAfter } from './shown.ts';
import { choiceOfFigure, pickedChoice } from './taps.ts';

function wordGroup({ pace }: PlayContext, group: readonly Figure[]): string {
  const { name, type = 'summons' } = group[0]!;
  return `${group.length > 1 ? `${type} ×${group.length}` : name}${pace === 'all' ? ' and those after' : ''}`;
}

/** A turn is likely to be ended as the last one was. */
let lastEnding = 'done';

function EndTurn({ play }: { readonly play: PlayContext }): ReactNode {
  const { game, pace } = play;
  const group = pace === 'monster' ? [] : groupAfter(game);
  useAhead(game, lastEnding === 'done' ? ['done', 'stand-in'] : ['stand-in', 'done'], pace);
  const end = (ending: string): void => {
    lastEnding = ending;
    play.answer(ending);
  };
  const then = group.length > 0 ? `and play ${wordGroup(play, group)}` : undefined;
  return (
    <div className="dock-foot">
      <Button icon={WandSparkles} className="aside" quick onClick={() => end('stand-in')}>
        Play it for me
      </Button>
      <Button
        large
        quick
        tone="primary"
        className="main-button grow"
        data-prompt="turn"
        aria-description={then}
        onClick={() => end('done')}
      >
        End turn {then && <small aria-hidden>{then}</small>}
      </Button>
    </div>
  );
}

/** Takes the choice on show. While a figure's card hides the question, it only leads back to that. */
export function MainButton({ play }: { readonly play: PlayContext }): ReactNode {
  const { game, focus, pace } = play;
  const { kind, figure } = game.prompt!;
  if (kind === 'turn') return <EndTurn play={play} />;
  const own = choiceOfFigure(play, focus.selected);
  const choice = own ?? pickedChoice(play);
  if (!choice || (play.figure(focus.selected) && kind !== 'go' && !own)) {
    return (
      <Button large className="main-button" onClick={() => play.setFocus({})}>
        Back to the question
      </Button>
    );
  }
  const group = kind === 'go' && !own && pace !== 'monster' ? groupWith(game, figure) : [];
  if (group.length > 0) return <Answering play={play} given={undefined} label={`Play ${wordGroup(play, group)}`} />;
  return <Answering play={play} given={choice.id} label={kind === 'draw' ? 'Draw for me' : choice.label} />;
}

function Answering({ play, given, label }: { play: PlayContext; given: string | undefined; label: string }): ReactNode {
  const { kind } = play.game.prompt!;
  useAhead(play.game, [given], play.pace);
  return (
    <Button
      large
      quick
      tone={kind === 'draw' ? 'plain' : 'primary'}
      className="main-button"
      data-prompt={kind}
      icon={kind === 'go' ? Play : kind === 'draw' ? Dices : Check}
      onClick={() => play.answer(given)}
    >
      {label}
    </Button>
  );
}
