import type { ReactNode } from 'react';
import type { SceneFigure } from '../../grid/scene.ts';
import type { LegalCommand } from '../../play/offers.ts';
import { Sign } from '../glance/Sign.tsx';
import type { PlayContext } from '../play-state/context.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { commandsOf } from './shown.ts';

/** A figure's card, the story, the special rules and the ending have quicker controls of their own for these. */
const ELSEWHERE = ['damage', 'heal', 'lower', 'face', 'fire', 'skip', 'enable', 'disable', 'end'];

interface Props {
  readonly play: PlayContext;
  readonly figure?: string;
  readonly kind: 'actions' | 'corrections';
  only?(legal: LegalCommand): boolean;
  onBegin?(): void;
}

/** A button for each command on offer, which then asks for what it needs. */
export function CommandButtons({ play, figure, kind, only, onBegin }: Props): ReactNode {
  const begin = (name: string): void => {
    onBegin?.();
    play.begin(figure === undefined ? { do: name } : { do: name, figure });
  };
  return commandsOf(play.game, figure)
    .filter((legal) => !ELSEWHERE.includes(legal.do) && legal.correction === (kind === 'corrections'))
    .filter((legal) => only?.(legal) ?? true)
    .map(({ do: name, label }) => (
      <Button key={name} onClick={() => begin(name)}>
        <Sign name={name} />
        {label}
      </Button>
    ));
}

export function AllCommands(props: Omit<Props, 'kind'>): ReactNode {
  const isUp = props.figure !== undefined && props.figure === props.play.actor?.id;
  return (
    <>
      <div className="row">
        <CommandButtons {...props} kind="actions" />
        {isUp && (
          <CommandButtons {...props} figure={undefined} kind="actions" only={({ takes }) => takes.includes('cell')} />
        )}
      </div>
      <h3 className="eyebrow">Corrections, which play no rule</h3>
      <div className="row">
        <CommandButtons {...props} kind="corrections" />
      </div>
    </>
  );
}

export function MoreCommands(props: { play: PlayContext; figure: SceneFigure; onClose(): void }): ReactNode {
  const { play, figure, onClose } = props;
  return (
    <Sheet title={figure.name} onClose={onClose}>
      <AllCommands play={play} figure={figure.id} onBegin={onClose} />
    </Sheet>
  );
}
