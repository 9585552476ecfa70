import { once } from 'node:events';
import { LONGEST_TEXT, readText } from '../formats/text.ts';
import { type Position, parsePosition } from '../games/solvers.ts';
import { InputError } from '../input/error.ts';
import type { BatchLine, Input } from './batch.ts';
import { decode, nameOf, readAs, refuseFile } from './files.ts';
import { jsonLine, type Line, renderLines, reportBadInput, styled } from './output.ts';

/** What a command says of one position: data for `--json`, or else lines to read. */
export type Reply = { readonly json: unknown } | { readonly lines: readonly Line[] };

/** Asks a question of the position in a text. What the question finds missing is placed in the file too. */
export function askText<Answer>(text: string, file: string, ask: (position: Position) => Answer): Promise<Answer> {
  return readAs('position', text, file, (data) => ask(parsePosition(data)));
}

function render(reply: Reply): string {
  return 'json' in reply ? jsonLine(reply.json) : renderLines(reply.lines, process.stdout);
}

export function printReply(reply: Reply): void {
  process.stdout.write(render(reply));
}

type Ask = (position: Position) => Reply;

export const EMPTY_BATCH = 'This is empty. Give one position a line, as JSON.';

/** Output is gathered up to this many characters, which saves a system call for each position. */
const FLUSH_AT = 65_536;

/** Replies to one position, or to each line of a batch. It reads no faster than its output is taken. */
export async function replyToAll(input: Input, file: string, json: boolean, ask: Ask): Promise<void> {
  if ('text' in input) return printReply(await askText(input.text, file, ask));
  let isEmpty = true;
  for await (const group of input.groups) {
    let output = '';
    for (const line of group) {
      output += replyToLine(line, file, json, ask);
      isEmpty &&= output === '';
      if (output.length < FLUSH_AT && line !== group.at(-1)) continue;
      if (!process.stdout.write(output)) await once(process.stdout, 'drain');
      if (process.stderr.writableNeedDrain) await once(process.stderr, 'drain');
      output = '';
    }
  }
  if (isEmpty) refuseFile(file, EMPTY_BATCH);
}

function replyToLine(line: BatchLine, file: string, json: boolean, ask: Ask): string {
  const reply = askLine(line, file, ask);
  if (!reply) return '';
  if (json) return render(reply instanceof InputError ? { json: { error: reply.message, line: line.number } } : reply);
  const heading = [...(line.number > 1 ? [''] : []), styled(`── Line ${line.number} ──`, 'dim')];
  return render({ lines: heading }) + render(reply instanceof InputError ? { lines: ['No answer.'] } : reply);
}

/** Asks a question of one line of a batch. An empty line gives nothing, and a bad one is reported. */
export function askLine<Answer>(
  { number, bytes }: BatchLine,
  file: string,
  ask: (position: Position) => Answer,
): Answer | InputError | undefined {
  try {
    if (!bytes) refuseFile(file, `This line has more than ${LONGEST_TEXT} characters. Give one position a line.`);
    const text = decode(bytes, file);
    if (/\}\r+\{/.test(text)) refuseFile(file, 'The lines end in CR alone. Save the file with LF or CRLF.');
    return text.trim() === '' ? undefined : readText(text, (data) => ask(parsePosition(data)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = error.problems.map((problem) => ({ ...problem, line: number }));
    const placed = new InputError(problems, nameOf(file));
    reportBadInput(placed);
    return placed;
  }
}
