import type { Line, Span } from '../output.ts';

/** A picture in characters, each one column wide. What is written later covers what was there. */
export class Canvas {
  private readonly rows: (Span | undefined)[][] = [];

  write(x: number, y: number, { text, styles }: Span): void {
    this.rows[y] ??= [];
    for (const [at, character] of [...text].entries()) this.rows[y][x + at] = { text: character, styles };
  }

  lines(): Line[] {
    return this.rows.filter(Boolean).map((row) => {
      const spans: Span[] = [];
      for (const { text, styles } of Array.from(row, (span) => span ?? { text: ' ', styles: [] })) {
        const last = spans.at(-1);
        if (last?.styles.join() === styles.join()) spans[spans.length - 1] = { text: last.text + text, styles };
        else spans.push({ text, styles });
      }
      return spans;
    });
  }
}
