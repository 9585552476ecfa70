import { LocateFixed, type LucideIcon, Maximize, RotateCw, ZoomIn, ZoomOut } from 'lucide-react';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { ZOOM_STEP } from './useCursor.ts';

interface ButtonProps extends ComponentProps<'button'> {
  readonly label: string;
  readonly icon: LucideIcon;
}

function BoardButton({ label, icon: Icon, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className="board-button" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}

interface Props {
  readonly canZoom: boolean;
  readonly isOverview: boolean;
  zoom(factor: number): void;
  fit(): void;
  turn(): void;
}

/** The buttons along the bottom of the board. */
export const BoardButtons = memo(function BoardButtons({ canZoom, isOverview, zoom, fit, turn }: Props): ReactNode {
  return (
    <>
      <BoardButton label="Zoom out" icon={ZoomOut} hidden={!canZoom} onClick={() => zoom(1 / ZOOM_STEP)} />
      <BoardButton label="Zoom in" icon={ZoomIn} hidden={!canZoom} onClick={() => zoom(ZOOM_STEP)} />
      <BoardButton
        label={isOverview ? 'Follow the action' : 'Fit the board'}
        icon={isOverview ? LocateFixed : Maximize}
        onClick={fit}
      />
      <BoardButton label="Turn the board" icon={RotateCw} onClick={turn} />
    </>
  );
});
