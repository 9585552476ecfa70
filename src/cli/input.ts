import { setTimeout } from 'node:timers/promises';
import { chunksOf, MOST_BYTES, readWhole } from './files.ts';

export interface BatchLine {
  /** Counted from 1, empty lines included. */
  readonly number: number;
  /** Nothing for a line that is too long to keep. */
  readonly bytes: Buffer | undefined;
}

/** One position, or a batch whose lines come in groups, as they arrive. */
export type Input = { readonly text: string } | { readonly groups: AsyncIterable<BatchLine[]> };

export function isBatchName(file: string): boolean {
  return /\.(jsonl|ndjson)$/i.test(file);
}

export function openBatch(file: string): AsyncIterable<BatchLine[]> {
  return linesOf(chunksOf(file));
}

/** The name of a file says whether it is a batch. For standard input and other names, its first lines do. */
export async function openInput(file: string, asBatch = false): Promise<Input> {
  if (asBatch || isBatchName(file)) return { groups: openBatch(file) };
  if (/\.(ya?ml|json)$/i.test(file)) return { text: await readWhole(file) };
  const { isBatch, whole } = await peekAt(chunksOf(file));
  return isBatch ? { groups: linesOf(whole) } : { text: await readWhole(file, MOST_BYTES, whole) };
}

type Chunks = AsyncGenerator<Buffer, void>;

/** A program that has sent one whole position and then waits this long is waiting for its answer. */
const PATIENCE_MS = 500;
const NEWLINE = 10;

function isWholeObject(line: string): boolean {
  return /^\{.*\}\s*$/s.test(line);
}

async function peekAt(chunks: Chunks): Promise<{ isBatch: boolean; whole: Chunks }> {
  let head = Buffer.alloc(0);
  let next = chunks.next();
  async function* whole(): Chunks {
    try {
      yield head;
      const { value } = await next;
      if (value) yield value;
      yield* chunks;
    } finally {
      void chunks.return();
    }
  }
  for (let ended = false; ; ) {
    const text = head.toString('utf8', 0, ended ? head.length : head.lastIndexOf(NEWLINE) + 1).trimStart();
    const [first = '', second] = text.split(/\n(?:\s*\n)?/, 2).filter((line) => line.trim() !== '');
    if (ended || second !== undefined || head.length > MOST_BYTES) {
      const isBatch = second !== undefined && !/^(#|---|\[\s*$)/.test(first) && [first, second].some(isWholeObject);
      return { isBatch, whole: whole() };
    }
    const waited = isWholeObject(first) ? [setTimeout(PATIENCE_MS, undefined, { ref: false })] : [];
    const arrived = await Promise.race([next, ...waited]);
    if (!arrived) return { isBatch: true, whole: whole() };
    if (arrived.value) head = Buffer.concat([head, arrived.value]);
    else ended = true;
    next = chunks.next();
  }
}

async function* linesOf(chunks: Chunks): AsyncGenerator<BatchLine[]> {
  let parts: Buffer[] = [];
  let [size, number] = [0, 1];
  function add(part: Buffer, lines: BatchLine[]): void {
    if (size > MOST_BYTES) return;
    size += part.length;
    parts.push(part);
    if (size > MOST_BYTES) lines.push({ number, bytes: undefined });
  }
  function finish(lines: BatchLine[]): BatchLine[] {
    if (size <= MOST_BYTES) lines.push({ number, bytes: parts.length === 1 ? parts[0] : Buffer.concat(parts) });
    [parts, size, number] = [[], 0, number + 1];
    return lines;
  }
  for await (const chunk of chunks) {
    const lines: BatchLine[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end), lines);
      finish(lines);
      start = end + 1;
    }
    add(chunk.subarray(start), lines);
    yield lines;
  }
  yield finish([]);
}
