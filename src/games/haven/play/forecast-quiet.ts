import type { Deal, Quiet } from '../../../forecast/rules.ts';
import { type Stir, stirIn } from '../../../forecast/stir.ts';
import { mentions } from '../../../forecast/watching.ts';
import { type Board, HAZARD, ICE, TRAP } from '../../../grid/board.ts';
import type { Cell } from '../../../grid/grid.ts';
import { oncePer } from '../../../input/cache.ts';
import { knownOf } from '../../../scenario/board.ts';
import { isOnExit } from '../../../scenario/goal.ts';
import { cellsOf, isHero } from '../../../scenario/teams.ts';
import { type Ability, type Bonus, flatten, type Verb, verbOf } from '../schema/ability.ts';
import { readArea } from '../schema/area.ts';
import type { AbilityCard, Row } from '../schema/bestiary.ts';
import { type Drawn, placeIn } from './forecast-deals.ts';
import { orderOf } from './order.ts';
import { type Figure, type HavenTable, has, isMonster } from './state.ts';
import { cardOf, cardsOf, initiativeOf, isOfSet, NO_INITIATIVE, onDeathOf, rowOf } from './stats.ts';
import { work } from './work.ts';

// The rest of a round need not be played if no monster that is left could get at the party, even as the crow flies.

/** The most that a card can do, with all its bonuses. */
interface Bounds {
  readonly move: number;
  /** How far from its starting hex it can affect an enemy. */
  readonly reach: number;
  /** It may harm itself or an ally. */
  readonly harms: boolean;
}

const BOUNDLESS: Bounds = { move: Number.POSITIVE_INFINITY, reach: Number.POSITIVE_INFINITY, harms: true };

const HOSTILE: readonly Verb[] = ['attack', 'damage', 'conditions', 'push', 'pull'];
const OTHERS: readonly Verb[] = ['move', 'heal', 'shield', 'retaliate', 'loot', 'infuse', 'attackers', 'aura', 'do'];

function isBounded(ability: Ability): boolean {
  const { everywhere, toward, times, to = 'enemies', attack, push, pull, bonuses = [] } = ability;
  const verb = verbOf(ability)!;
  if (!(HOSTILE.includes(verb) || OTHERS.includes(verb)) || everywhere || toward || times !== undefined) return false;
  // An attack may push, as its stat card says.
  const forces = (attack ?? push ?? pull) !== undefined || bonuses.some((bonus) => bonus.push ?? bonus.pull);
  if (forces && to !== 'enemies' && to !== 'passed' && to !== 'targets') return false;
  if (mentions(ability, (key) => key === 'move' || key === 'range' || key === 'extraRange')) return false;
  return bonuses.every((bonus) => !bonus.to && (verb !== 'move' || typeof bonus.add !== 'string'));
}

function boundsOf(table: HavenTable, figure: Figure, row: Row, card: AbilityCard): Bounds {
  const abilities = flatten(card.abilities);
  // X is asked for, which is a guess.
  const isOpen =
    typeof row.move === 'string' || typeof row.range === 'string' || JSON.stringify([row, card]).match(/"[^"]*\bX\b/);
  if (isOpen || !abilities.every(isBounded)) return BOUNDLESS;
  let [move, reach, harms] = [0, 0, row.healsGive !== undefined];
  for (const ability of abilities) {
    const { bonuses = [], to } = ability;
    const verb = verbOf(ability)!;
    const sum = (part: (bonus: Bonus) => unknown): number =>
      bonuses.reduce((total, bonus) => total + Math.max(0, Number(part(bonus) ?? 0)), 0);
    const plain = work(table, figure, { ...ability, bonuses: undefined }, {});
    if (verb === 'move') move += plain.amount + sum(({ add }) => add);
    harms ||=
      verb === 'damage' || (verb !== 'attack' && mentions(ability, (_, text) => text === 'wound' || text === 'bane'));
    const isForAllies = to === 'self' || to === 'allies' || to === 'self-and-allies';
    if (isForAllies || (to === undefined && !HOSTILE.includes(verb))) continue;
    const ranges = bonuses.map(
      ({ range = 0 }) => work(table, figure, { ...ability, range, bonuses: undefined }, {}).range,
    );
    const spans = [plain, ...bonuses].map(({ area }) => (area === undefined ? 0 : readArea(area, []).span));
    const range = Math.max(1, plain.range, ...ranges) + sum(({ extraRange }) => extraRange) + Math.max(...spans);
    // A range may count from a figure that it has attacked, but then it has got at the party already.
    reach = Math.max(reach, move + range);
  }
  return { move, reach, harms };
}

/** A figure's row is another object whenever a special rule has changed anything about it. */
const knownBounds = oncePer((_: Row) => new WeakMap<AbilityCard, Bounds>());

const dangersOf = oncePer(({ grid, terrain }: Board) => ({
  slides: terrain.includes(ICE),
  harmful: grid.cells().filter((cell) => terrain[cell] === TRAP || terrain[cell] === HAZARD),
}));

function isFading(figure: Figure): boolean {
  return has(figure, 'wound') || has(figure, 'bane');
}

/** Whether the turn of a hero that does nothing can come to anything. */
function isRestless(table: HavenTable, hero: Figure): boolean {
  return isFading(hero) || table.state.treasure.includes(hero.at) || isOnExit(table, hero);
}

/** Whether a figure's turn on a card can be of no account to the party, as the board stands. */
function harmlessOn(table: HavenTable, stir: Stir): (figure: Figure, card: AbilityCard | undefined) => boolean {
  const { figures } = table.state;
  const { board, links } = knownOf(table);
  const { slides, harmful } = dangersOf(board);
  const { grid } = board;
  const enemies: Cell[] = [];
  for (const figure of figures)
    if (figure.team !== 'monsters') for (const at of cellsOf(figure)) enemies.push(grid.cell(at));
  const isWithin = (from: Cell, cells: readonly Cell[], range: number): boolean =>
    cells.some((cell) => grid.distance(from, cell) <= range);
  // A deck whose cards act on a death is never in a deal.
  const harmMatters = (): boolean => stir === 'harm' || figures.some((figure) => onDeathOf(table, figure).length > 0);
  return (figure, card) => {
    if (isHero(figure)) return !isRestless(table, figure);
    if (!card || figure.team !== 'monsters' || slides || links.length > 0) return false;
    const row = rowOf(table, figure);
    const known = knownBounds(row);
    if (!known.has(card)) known.set(card, boundsOf(table, figure, row, card));
    const { move, reach, harms } = known.get(card)!;
    const from = grid.cell(figure.at);
    if (isWithin(from, enemies, reach)) return false;
    return !(harms || isFading(figure) || isWithin(from, harmful, move)) || !harmMatters();
  };
}

/** A figure that is still to act, with the place of its card in a deal, or -1. */
interface Waiting {
  readonly figure: Figure;
  readonly place: number;
}

/** More than any figure's place in the order of its type. */
const PLACES = 1000;

export function quiet(table: HavenTable, laid: Deal<Drawn>): Quiet<Drawn> | undefined {
  const { agenda, figures, piles } = table.state;
  if (agenda.at(-1)!.do !== 'next' || agenda.at(-2)?.do !== 'end-round') return undefined;
  const stir = stirIn(table);
  if (stir === 'anything') return undefined;
  const waiting = figures
    .filter(({ acted }) => !acted)
    .map((figure) => ({ figure, place: placeIn(table, laid, figure) }));
  // A card that is still to be drawn may do anything.
  if (waiting.some(({ figure }) => initiativeOf(table, figure) === undefined)) return undefined;
  const isHarmless = harmlessOn(table, stir);
  const verdicts = waiting.map((): boolean[] => []);
  return {
    awaits(deal) {
      let [last, latest]: [string | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
      for (let at = waiting.length - 1; at >= 0; at--) {
        const { figure, place } = waiting[at]!;
        const drawn = place < 0 ? undefined : deal[place]!;
        const time = (drawn?.initiative ?? initiativeOf(table, figure)!) * PLACES + (orderOf(table, figure) ?? 0);
        if (time <= latest) continue;
        verdicts[at]![drawn?.card ?? 0] ??= isHarmless(
          figure,
          drawn
            ? cardsOf(table, piles[drawn.pile]!)[drawn.card]
            : isMonster(figure)
              ? cardOf(table, figure.type)
              : undefined,
        );
        if (!verdicts[at]![drawn?.card ?? 0]) [last, latest] = [figure.id, time];
      }
      return last;
    },
    turns: (deals) => turnsOf(table, waiting, deals),
  };
}

function turnsOf(table: HavenTable, waiting: readonly Waiting[], deals: readonly Deal<Drawn>[]): string[] {
  const turns = waiting.flatMap(({ figure, place }) => {
    const { id, longRest } = figure;
    if (isHero(figure)) return longRest ? [] : { id, time: initiativeOf(table, figure)! };
    const initiatives = place < 0 ? [initiativeOf(table, figure)!] : deals.map((deal) => deal[place]!.initiative);
    // A set that has begun goes on, and on one initiative heroes go first.
    const times = isOfSet(table, figure) ? [-NO_INITIATIVE] : [Math.min(...initiatives), Math.max(...initiatives)];
    return times.map((time) => ({ id, time: time + 0.5 }));
  });
  return turns.sort((one, other) => one.time - other.time).map(({ id }) => id);
}
