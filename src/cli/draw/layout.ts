import { escapeControls } from '../../input/controls.ts';
import { type Line, type Span, type Style, styled } from '../output.ts';

/** Without a terminal nothing is wrapped, so that a search finds whole sentences. */
export function screenWidth(stream: NodeJS.WriteStream = process.stdout): number {
  return stream.isTTY && stream.columns > 0 ? stream.columns : Number.POSITIVE_INFINITY;
}

export function spansOf(line: Line): Span[] {
  return [line].flat().map((span) => (typeof span === 'string' ? styled(span) : span));
}

/** East Asian letters take two columns. Only the wrapping of text depends on this, never the board. */
const WIDE = /[\u2e80-\ud7a3\uff00-\uff60]/g;

export function widthOf(line: Line): number {
  return spansOf(line).reduce((sum, { text }) => sum + escapeControls(text).replace(WIDE, '  ').length, 0);
}

/** Breaks text between words. The lead starts the first line, and the others are indented to match. */
export function wrap(lead: Line, text: string, width: number, ...styles: Style[]): Line[] {
  const indent = widthOf(lead);
  const rows = [''];
  let used = indent;
  for (const word of text.trim().split(/[ \t\r\n]+/)) {
    const needs = Number.isFinite(width) ? widthOf(word) + 1 : 0;
    if (used + needs > width && used > indent) {
      rows.push('');
      used = indent;
    }
    rows[rows.length - 1] += `${word} `;
    used += needs;
  }
  return rows.map((row, at) => [...spansOf(at === 0 ? lead : ' '.repeat(indent)), styled(row.trimEnd(), ...styles)]);
}

const GUTTER = 3;
const NARROWEST_COLUMN = 38;

/** Puts a column to the right of a picture where there is room, and otherwise below it. */
export function beside(picture: readonly Line[], column: (width: number) => Line[], width: number): Line[] {
  const left = Math.max(0, ...picture.map(widthOf)) + GUTTER;
  if (!Number.isFinite(width) || width - left < NARROWEST_COLUMN) return [...picture, '', ...column(width)];
  const right = column(width - left);
  return Array.from({ length: Math.max(picture.length, right.length) }, (_, at) => {
    const row = picture[at] ?? '';
    return [...spansOf(row), ' '.repeat(left - widthOf(row)), ...spansOf(right[at] ?? '')];
  });
}
