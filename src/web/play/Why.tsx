import { type ReactNode, useMemo } from 'react';

import type { Overlay } from '../../grid/scene.ts';
import { Inspector } from '../ask/Inspector.tsx';
import { Button } from '../ui/Button.tsx';
import { Problems } from '../ui/Problems.tsx';
import type { Desk, Focus } from './desk.ts';
import { checkedPosition } from './lens.ts';
import { Scroller } from './Scroller.tsx';

interface Props {
  readonly desk: Desk;
  readonly why: NonNullable<Focus['why']>;
  onLens(overlays: readonly Overlay[]): void;
}

/** Puts questions to one moment of the game, from what the players can see. It changes nothing. */
export function Why({ desk, why: { game, figure, cell }, onLens }: Props): ReactNode {
  const position = useMemo(() => checkedPosition(game, figure), [game, figure]);
  const name = game.state.figures.find(({ id }) => id === figure)?.name;
  return (
    <>
      <Scroller className="dock-body stack">
        <p className="muted">{game === desk.game ? '' : `Just before ${name} played. `}Tap any place or figure.</p>
        <Problems problems={position.problems} />
        {position.value && <Inspector position={position.value} cell={cell} onOverlays={onLens} />}
      </Scroller>
      <Button className="main-button" onClick={() => desk.setFocus({})}>
        Back to the game
      </Button>
    </>
  );
}
