import { type ComponentProps, type ComponentType, createElement, memo } from 'react';

type Strokes = readonly (readonly [tag: string, attributes: { d?: string; fill?: string }])[];
type Props = ComponentProps<'svg'> & { readonly size?: number };

const FRAME = { viewBox: '0 0 24 24', fill: 'none', strokeWidth: 2, strokeLinecap: 'round', strokeLinejoin: 'round' };

/** Plain lines become one path, as a browser's work goes by the element. A path's first step counts from the origin. */
function joined(strokes: Strokes): Strokes {
  const lines = strokes.filter(([, { d, fill }]) => d && !fill);
  const d = lines.map(([, line]) => `M0 0${line.d}`).join('');
  return lines.length > 1 ? [...strokes.filter((each) => !lines.includes(each)), ['path', { d }]] : strokes;
}

/** The app's build makes Lucide's icons with this. Its own way takes three components and a context for each. */
export default function createIcon({ node }: { readonly node: Strokes }): ComponentType<Props> {
  return memo(({ size = 24, color = 'currentColor', className = '', ...rest }: Props) => {
    const look = { width: size, height: size, stroke: color, className: `lucide ${className}` };
    const strokes = joined(node).map(([tag, attributes]) => createElement(tag, attributes));
    return createElement('svg', { ...FRAME, ...look, 'aria-hidden': !rest['aria-label'], ...rest }, strokes);
  });
}
