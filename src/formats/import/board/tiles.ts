import { type Axial, fromRows } from '../axial.ts';

const strip = (wide: string, narrow: string, times: number): string => `${`${wide} ${narrow} `.repeat(times)}${wide}`;
const J = '######.# #####... #####... ####...# .......# ......## .....###';

/** Rows from the top, with `.` for floor. One shape serves all the tiles of a letter. */
const BY_LETTER = new Map([
  ['a', '##### ....# ..... #####'],
  ['b', '.... ...# .... ...#'],
  ['c', '#..# ...# .... ...#'],
  ['d', '#...# ....# ..... ....# #...#'],
  ['e', strip('#....', '.....', 2)],
  ['f', strip('...', '..#', 4)],
  ['g', strip('........', '.......#', 1)],
  ['h', '#...... ....... ###..## ##...## ###..## ##...## ###..##'],
  ['i', strip('......', '.....#', 2)],
  ['j', J],
  ['k', '##....## #.....## #......# ...#...# ...##... ..###..#'],
  ['l', strip('.....', '....#', 3)],
  ['m', '#....# .....# ...... .....# ...... .....# #....#'],
  ['n', strip('........', '.......#', 3)],
]);

const J_REVERSED = J.split(' ').reverse().join(' ');
const BY_NAME = new Map([
  ['j1b', J_REVERSED],
  ['j2b', J_REVERSED],
  ['j1ba', '######## ####..## ####...# ####...# #####... #####.##'],
  ['j1bb', '.....### ....#### ....####'],
  ['empty', '.'],
]);

/** The floor of the tile with that name, in lower case, before it is turned. */
export function floorOf(ref: string): Axial[] | undefined {
  const rows = BY_NAME.get(ref) ?? (/^[a-z]\d[ab]$/.test(ref) ? BY_LETTER.get(ref[0]!) : undefined);
  return rows
    ?.split(' ')
    .flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === '.' ? [fromRows(x, y)] : [])));
}
