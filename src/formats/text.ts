import { Document, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument, Scalar, visit } from 'yaml';
import { InputError, type Path } from '../input/error.ts';
import { fold } from '../input/words.ts';

/** The most characters in one file. The largest map with the most figures takes about a twentieth of this. */
export const LONGEST_TEXT = 4_000_000;

/** Reads YAML or JSON and checks it. Problems come back with the file's name and their lines. */
export function readText<Checked>(text: string, check: (data: unknown) => Checked, file?: string): Checked {
  const fail = (message: string, line?: number): never => {
    throw new InputError([{ path: [], message, line }], file);
  };
  if (text.length > LONGEST_TEXT) fail(`This has ${text.length} characters. Keep a file to ${LONGEST_TEXT}.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [fault] = document.errors;
  if (fault)
    fail(
      `This is not valid YAML or JSON: ${fault.message}. Check the indents, brackets and quotes.`,
      lineAt(fault.pos[0]),
    );
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    fail(`${(error as Error).message}. Write the values out in place of the aliases.`);
  }
  if (data === null) fail('This is empty. Start it with "game: gloomhaven", or copy an example.');
  try {
    return check(data);
  } catch (error) {
    if (!(error instanceof InputError) || error.file !== undefined) throw error;
    const problems = error.problems.map((problem) => ({
      ...problem,
      line: lineAt(offsetOf(document.contents, problem.path)),
    }));
    throw new InputError(problems, file);
  }
}

/** Where the value at that path starts or, if it is missing, the nearest thing that should hold it. */
function offsetOf(top: Node | null, path: Path): number {
  let node: unknown = top;
  let offset = top?.range?.[0] ?? 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => fold(String(item.key)) === fold(String(key))) : undefined;
    const start = pair?.key ?? (isSeq(node) ? node.items[Number(key)] : undefined);
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}

const ONE_LINE = 100;

/** Data as YAML that a person can read and edit: a map row by row, and each small item on one line. */
export function writeText(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isSeq(value) || (key.value !== 'map' && key.value !== 'area')) return undefined;
      for (const row of value.items) if (isScalar(row)) row.type = Scalar.QUOTE_DOUBLE;
      return key.value === 'map' ? visit.SKIP : undefined;
    },
    Collection(_, node, ancestors) {
      const holdsMap = isMap(node) && node.has('map');
      if (ancestors.length > 1 && !holdsMap && JSON.stringify(node).length <= ONE_LINE) node.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}
