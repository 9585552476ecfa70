import type { ReactNode } from 'react';

const ROWS = ['#..o..#', '...o...', '......#'];
const HEX = 'M-20 0l10-17.3h20l10 17.3l-10 17.3h-20z';

function centre(column: number, row: number): string {
  return `${24 + column * 31.5} ${21 + (row + (column % 2) / 2) * 36.4}`;
}

const WAY = [centre(0, 1), centre(1, 1), centre(2, 2), centre(3, 2), centre(4, 2)];

/** A picture of what the app does, light enough for the first page. */
export function Vignette({ className }: { readonly className: string }): ReactNode {
  return (
    <svg className={`vignette ${className}`} viewBox="0 0 237 134" role="img" aria-label="A monster walks round a rock">
      {ROWS.flatMap((cells, row) =>
        [...cells].map((cell, column) => {
          const place = centre(column, row);
          return (
            cell !== '#' && (
              <g key={place} transform={`translate(${place})`}>
                <path d={HEX} className={place === WAY.at(-1) ? 'goal' : 'floor'} />
                {cell === 'o' && <path d="M-12 8l3-13 8-6 10 5 4 14z" className="rock" />}
              </g>
            )
          );
        }),
      )}
      <path d={`M${WAY.join('L')}`} className="way" />
      <g transform={`translate(${centre(5, 1)})`} className="hero">
        <circle r={13} />
        <path d="M0-8l7 2.5v5c0 4-3 7-7 8.5c-4-1.5-7-4.5-7-8.5v-5z" />
      </g>
      <g className="monster" style={{ offsetPath: `path('M${WAY.join('L')}')` }}>
        <circle r={13} />
        <path d="M-9-4l7.5 4c0 4-8 5-7.5-4zM9-4l-7.5 4c0 4 8 5 7.5-4z" />
      </g>
    </svg>
  );
}
