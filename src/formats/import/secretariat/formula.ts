import { type Amount, amountSchema, CARD_LETTERS, checkAmount } from '../../../scenario/formula.ts';

/** What the letters of a formula stand for, as our formulas. Any other is asked of the players, as X. */
export type Letters = ReadonlyMap<string, string>;
export const STAT_LETTERS: Letters = new Map([
  ['C', 'C'],
  ['L', 'L'],
]);
export const CARD_MEANINGS: Letters = new Map([...STAT_LETTERS, ['R', 'R'], ['H', 'H'], ['HP', 'H']]);

/** Too long for one of ours, even without its spaces and each "Math.". */
const LONGEST_FORMULA = 300;
const BRACKETS = /\[([^[\]{}]*)(?:\{\$?math\.(max|min)?(floor|ceil|round)?(?::(\d+))?\})?\]/gi;
const CALL = /(?:math\.)?(max|min)?(floor|ceil|round)?\(/gi;
const INNERMOST = /(floor|ceil|round)?\(([^()]*)\)/;
const ARITHMETIC = /^(?:(?:floor|ceil|round|min|max)\(|[\d\s.,+\-*/()x<>=!?:%]|HP|[A-Z](?![A-Za-wyz]))+$/;
const PROSE = /^(?:[\p{L}\d\s%.,:'’+)/-]|(?<!\w)\(|<br>)*$/u;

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

/** The older form, `[expression{$math.maxFloor:n}]`, as calls. Its "max:n" is a ceiling of n, and its "min:n" a floor. */
function unbracket(text: string): string {
  return text.replace(BRACKETS, (_, inner: string, bound?: string, rounding?: string, limit?: string) => {
    const rounded = `${rounding?.toLowerCase() ?? ''}(${inner})`;
    return bound && limit ? `${bound.toLowerCase() === 'max' ? 'min' : 'max'}(${rounded},${limit})` : rounded;
  });
}

/** The newer form. `Math.maxFloor(x, n)` is the greater of floor(x) and n, and n is whole: so floor(max(x, n)). */
function uncall(text: string): string {
  const closers: string[] = [];
  return text.replace(new RegExp(`${CALL.source}|\\)`, 'gi'), (token, bound?: string, rounding?: string) => {
    if (token === ')') return closers.pop() ?? token;
    const names = [rounding, bound].flatMap((name) => name?.toLowerCase() ?? []);
    closers.push(names.length > 1 ? '))' : ')');
    return `${names.join('(')}(`;
  });
}

const WAYS: Readonly<Record<string, string>> = { floor: 'rounded down', ceil: 'rounded up', round: 'rounded' };
/** A rounding in the newer form, with brackets up to two deep inside it. */
const ROUNDING = /math\.(floor|ceil|round)\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/gi;

/** A text with its formulas as a card prints them: `[L/2{$math.ceil}]` is "L/2 (rounded up)". */
export function wordFormulas(text: string): string {
  return text
    .replace(ROUNDING, (_, rounding: string, inner: string) => `${inner} (${WAYS[rounding.toLowerCase()]})`)
    .replace(BRACKETS, (whole, inner: string, bound?: string, rounding?: string, limit?: string) => {
      const remarks = [
        rounding && WAYS[rounding.toLowerCase()],
        bound && limit && `at ${bound.toLowerCase() === 'max' ? 'most' : 'least'} ${limit}`,
      ].filter(Boolean);
      if (remarks.length > 0) return `${inner} (${remarks.join(', ')})`;
      return /\p{Ll}{2}/u.test(inner) ? whole : inner;
    });
}

function mayBeFraction(formula: string): boolean {
  const outer = formula.replace(INNERMOST, (_, rounding?: string, inner = '') => (rounding ? '0' : ` ${inner} `));
  return outer === formula ? /[/.]/.test(formula) : mayBeFraction(outer);
}

/**
 * One of Secretariat's numbers or formulas as one of ours. It is parsed and never run. The data is typed by hand,
 * so anything else, such as "^5" or "see book", gives nothing and is left to the players.
 */
export function readAmount(value: string | number | undefined, letters: Letters): Amount | undefined {
  const typed = String(value ?? '').trim();
  if (/^\d{0,3}$/.test(typed)) return Number(typed);
  if (typed.length > LONGEST_FORMULA) return undefined;
  const text = uncall(unbracket(respell(typed)));
  if (text === '' || text === '-') return 0;
  if (!ARITHMETIC.test(text) || /\d{7}/.test(text)) return undefined;
  const unknown = new Set<string>();
  const formula = text
    .replace(/max|HP|[A-Zx]/g, (token) => {
      if (token === 'max' || token === 'x') return token === 'x' ? '*' : token;
      if (!letters.has(token)) unknown.add(token);
      const meaning = letters.get(token) ?? 'X';
      return /^\w+$/.test(meaning) ? meaning : `(${meaning})`;
    })
    .replace(/^\(([^()]*)\)$/, '$1');
  // Secretariat rounds to the nearest, whatever an edition's rule for a formula that does not say.
  const whole = mayBeFraction(formula) ? `round(${formula})` : formula;
  const amount = /^[+-]?\d+(\.\d+)?$/.test(formula) ? Math.round(Number(formula)) : whole;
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

/** What must be added to one amount to make another. */
export function difference(from: Amount, to: Amount): Amount {
  return typeof from === 'number' && typeof to === 'number' ? to - from : `(${to})-(${from})`;
}
