import { Check, Dices, Play, Skull, Trophy, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../play/game.ts';
import type { ChoicePrompt, Prompt } from '../../play/prompt.ts';
import { href } from '../shell/route.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import type { Desk } from './desk.ts';
import { CommandButtons } from './FigureCard.tsx';
import { pickedChoice } from './taps.ts';

const ENDINGS = { won: 'The heroes win', lost: 'The heroes lose', draw: 'A draw' };

function Turn({ desk, prompt }: { desk: Desk; prompt: ChoicePrompt }): ReactNode {
  const others = prompt.choices.filter(({ id }) => id !== prompt.default);
  return (
    <div className="asked heroes">
      <p className="asked-text">{prompt.text}</p>
      <div className="chips">
        {desk.actor && <CommandButtons desk={desk} figure={desk.actor.id} kind="actions" />}
        {others.map(({ id, label }) => (
          <Button key={id} icon={WandSparkles} onClick={() => desk.answer(id)}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** All of a prompt but its default. A choice that has something to show on the board is shown before it is taken. */
export function Choices({ desk, prompt }: { readonly desk: Desk; readonly prompt: ChoicePrompt }): ReactNode {
  if (prompt.kind === 'go' && prompt.choices.length === 1) return null;
  if (prompt.kind === 'turn') return <Turn desk={desk} prompt={prompt} />;
  const previews = prompt.choices.some(({ overlays, cell }) => overlays ?? cell);
  const listed = prompt.choices.filter(({ id }) => previews || prompt.kind === 'draw' || id !== prompt.default);
  const picked = pickedChoice(desk);
  return (
    <div className={`asked ${prompt.kind}`}>
      <p className="asked-text" role="status">
        {prompt.kind === 'by-hand' && <span className="eyebrow">By hand </span>}
        {prompt.text}
      </p>
      <div className="row">
        {listed.map((choice) => (
          <Button
            key={choice.id}
            aria-pressed={previews ? choice === picked : undefined}
            onClick={() => (previews ? desk.setFocus({ picked: choice.id }) : desk.answer(choice.id))}
          >
            {choice.label}
          </Button>
        ))}
      </div>
      {prompt.reasons && <p className="story-reasons">{prompt.reasons.join(' ')}</p>}
    </div>
  );
}

/** Takes the default. While a figure's card hides the question, it only leads back to that. */
export function MainButton({ desk, prompt }: { readonly desk: Desk; readonly prompt: Prompt }): ReactNode {
  const choice = pickedChoice(desk);
  const isHidden = desk.figure(desk.focus.selected) && prompt.kind !== 'go' && prompt.kind !== 'turn';
  if (!choice || isHidden) {
    return (
      <Button large className="main-button" onClick={() => desk.setFocus({})}>
        Back to the question
      </Button>
    );
  }
  const icon = prompt.kind === 'go' ? Play : prompt.kind === 'draw' ? Dices : Check;
  return (
    <Button
      large
      tone="primary"
      className="main-button"
      data-prompt={prompt.kind}
      icon={icon}
      onClick={() => desk.answer(choice.id)}
    >
      {prompt.kind === 'draw' ? 'Draw for me' : choice.label}
    </Button>
  );
}

export function Ending({ game }: { readonly game: Game }): ReactNode {
  const { outcome = 'draw' } = game.state;
  const Icon = outcome === 'won' ? Trophy : Skull;
  return (
    <>
      <h2 className={`ending ${outcome}`}>
        <Icon size={28} aria-hidden /> {ENDINGS[outcome]}
      </h2>
      <LinkButton large tone="primary" className="main-button" href={href('start')}>
        Start another scenario
      </LinkButton>
    </>
  );
}
