import { createContext, memo, type ReactNode, use } from 'react';
import type { SceneFigure } from '../../grid/scene.ts';
import { type Cast, costumeOf } from '../../view/cast.ts';
import { Face, type FaceProps } from '../../view/Figure.tsx';
import { PALETTES } from '../../view/look.ts';
import { useScheme } from '../frame/scheme.ts';

export const CastContext = createContext<Cast>({ heroes: [], types: new Map(), teams: [] });

const Disc = memo(function Disc({ className, ...face }: FaceProps & { readonly className: string }): ReactNode {
  return (
    <svg className={className} viewBox="-20 -20 40 40" textAnchor="middle" aria-hidden="true">
      <circle r={19.3} fill={face.colour} stroke="#8888" strokeWidth={1.4} />
      <Face {...face} />
    </svg>
  );
});

/** A figure's colour and emblem as on the board, for beside its name. */
export function Token({ figure, className }: { readonly figure: SceneFigure; readonly className: string }): ReactNode {
  const { colour, emblem } = costumeOf(figure, use(CastContext), PALETTES[useScheme()]);
  return <Disc className={className} colour={colour} emblem={emblem} name={emblem ? '' : figure.name} />;
}
