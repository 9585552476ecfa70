import { type Amount, amountSchema, CARD_LETTERS, checkAmount } from '../../../games/haven/files/formula.ts';
import { refuse } from '../../../input/error.ts';
import { quote } from '../../../input/words.ts';

/** What the letters of a formula stand for, as our formulas. Any other is asked of the players, as X. */
export type Letters = ReadonlyMap<string, string>;
export const STAT_LETTERS: Letters = new Map([
  ['C', 'C'],
  ['L', 'L'],
]);
export const CARD_MEANINGS: Letters = new Map([...STAT_LETTERS, ['R', 'R'], ['H', 'H'], ['HP', 'H']]);

const BRACKETS = /\[([^[\]{}]*)(?:\{\$math\.(max|min)?(floor|ceil)?(?::(\d+))?\})?\]/gi;
const ARITHMETIC = /^(?:[\d\s.+\-*/()x<>=!?:%]|HP|[A-Z](?![A-Za-wyz]))+$/;
const PROSE = /^(?:[\p{L}\d\s%.,:'’+)/-]|(?<!\w)\(|<br>)*$/u;
/** What a value may hold that only looks like code: labels, the name of a rounding, and a plural. */
const HARMLESS =
  /%(?:game|data)\.[\w.:-]+%|\{\$math\.\w+(?::[\d.]+)?\}|(?:math\.)?(?:floor|ceil|round|min|max)\(|\(s\)|<br>/gi;
/** A call, a member, a statement, markup, a power or sheer size: no slip of the pen puts these in a number. */
const CODE = /[a-z]{3}[([]|[a-z]{2}\.[a-z_$]|;\S|[`\\]|\$\{|\)\s*\{|=>|\*\*|__|<\/?[a-z]{3}|\d{7}|\de\+?\d|^.{300}/is;

/** Other ways to type the same sign or letter. */
function respell(text: string): string {
  return text
    .replace(/×|(?<=[\dCLcl)] ?)X(?= ?[\dCLcl(])/g, 'x')
    .replace(/[−–]/g, '-')
    .replace(/([=!]=)=/g, '$1')
    .replace(/(?<![a-wyz])[cl](?![a-wyz])/gi, (letter) => letter.toUpperCase());
}

/** Words where a number should be. They can be shown to the players, but not worked out. */
export function isProse(text: string): boolean {
  return PROSE.test(text) && /\p{L}{3}/u.test(text);
}

/**
 * One of Secretariat's numbers or formulas as one of ours. It is parsed and never run. The data is typed by hand,
 * so a slip, such as "^5" or "see book", gives nothing and is left to the players. Code is refused.
 */
export function readAmount(value: string | number | undefined, letters: Letters): Amount | undefined {
  const typed = String(value ?? '').trim();
  if (CODE.test(typed.replace(HARMLESS, ' '))) {
    refuse(
      [],
      `${quote(typed)} is not a formula. Use numbers, letters such as C and L, + - x / and brackets, as in "8xC".`,
    );
  }
  const text = respell(typed);
  if (text === '' || text === '-') return 0;
  if (!ARITHMETIC.test(text.replace(BRACKETS, '($1)'))) return undefined;
  const unknown = new Set<string>();
  const formula = text
    .replace(BRACKETS, (_, inner: string, bound?: string, rounding?: string, limit?: string) => {
      const rounded = `${rounding?.toLowerCase() ?? ''}(${inner})`;
      // Their "max:n" is a ceiling of n, and their "min:n" a floor.
      return bound && limit ? `${bound.toLowerCase() === 'max' ? 'min' : 'max'}(${rounded},${limit})` : rounded;
    })
    .replace(/max|HP|[A-Zx]/g, (token) => {
      if (token === 'max' || token === 'x') return token === 'x' ? '*' : token;
      if (!letters.has(token)) unknown.add(token);
      const meaning = letters.get(token) ?? 'X';
      return /^\w+$/.test(meaning) ? meaning : `(${meaning})`;
    })
    .replace(/^\(([^()]*)\)$/, '$1');
  const amount = /^[+-]?\d+(\.\d+)?$/.test(formula) ? Math.round(Number(formula)) : formula;
  try {
    checkAmount(amountSchema.parse(amount), CARD_LETTERS, []);
  } catch {
    return undefined;
  }
  // The players are asked for one number, so with two unknowns they work out the whole.
  return unknown.size > 1 ? 'X' : amount;
}

export function negate(amount: Amount): Amount {
  return typeof amount === 'number' ? 0 - amount : `-(${amount})`;
}
