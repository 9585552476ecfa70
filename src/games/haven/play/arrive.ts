import { FAR } from '../../../grid/board.ts';
import { random } from '../../../play/dice.ts';
import type { Role } from '../../../play/state.ts';
import { boardOf, cellOf, isKnown, terrainAt } from '../../../scenario/board.ts';
import type { Arrival } from '../../../scenario/events.ts';
import { bringIn, emptyCellNear, figureAt, freshId } from '../../../scenario/figures.ts';
import { evaluate } from '../../../scenario/formula.ts';
import { arrivals } from '../../../scenario/spawns.ts';
import { isFriendly, roleAndTeam, teamNamed } from '../../../scenario/teams.ts';
import type { Rank } from '../schema/ability.ts';
import type { Row } from '../schema/bestiary.ts';
import type { Placement } from '../schema/scenario.ts';
import { copyFigure } from './copy.ts';
import { welcome } from './modifiers.ts';
import { distancesTo, pickBeside, waterNear } from './nearest.ts';
import { type Figure, type Haven, type HavenTable, isMonster, type Newcomer, type Task, type TaskOf } from './state.ts';
import { amountOf, isOfSet, letterValue, rankFor, rowFor, spellType, typeOf, typesOf, withinLevels } from './stats.ts';
import { setTile } from './tiles.ts';
import { titleAmong, titleOf } from './titles.ts';

const USUAL_STANDEES = 10;

/** The type whose standees this one uses. */
export function boxOf(table: HavenTable, type: string): string {
  const { standeesFrom } = typeOf(table, type);
  return standeesFrom === undefined ? type : (spellType(table, standeesFrom) ?? type);
}

/** The most of a type that may be on the board. */
export function standeesOf(table: HavenTable, type: string): number {
  return typeOf(table, type).standees ?? typeOf(table, boxOf(table, type)).standees ?? USUAL_STANDEES;
}

/** Types that share their standees may share a title, as the numbers tell their monsters apart. */
export function standeeName(table: HavenTable, type: string, number: number): string {
  const rivals = (): string[] => typesOf(table).filter((other) => boxOf(table, other) !== boxOf(table, type));
  return `${titleAmong(table, type, rivals)} ${number}`;
}

/** The monsters that hold a standee of those that this type uses. */
export function holdersOf(table: HavenTable, type: string): Figure[] {
  const box = boxOf(table, type);
  return table.state.figures.filter((figure) => isMonster(figure) && boxOf(table, figure.type) === box);
}

/** What a placement, a spawn or a summon brings for this party: one monster or none. */
export function forParty(
  table: HavenTable,
  listed: Pick<Placement, 'type' | 'rank' | 'ranks' | 'named'>,
): { type: string; rank: Rank }[] {
  const wanted = listed.ranks?.[Math.max(0, Math.min(2, table.state.party.length - 2))] ?? listed.rank;
  const type = spellType(table, listed.type)!;
  const monster = typeOf(table, type);
  const usual = listed.named && (monster.elite?.length || !monster.normal?.length) ? 'elite' : undefined;
  return wanted === 'none' ? [] : [{ type, rank: rankFor(monster, wanted ?? usual) }];
}

export function newcomers(table: HavenTable, placement: Placement, arrival: Arrival): Newcomer[] {
  const { at, id, number, health, level, name, named = name !== undefined } = placement;
  const [kind] = forParty(table, { type: placement.type, rank: placement.rank, ranks: placement.ranks, named });
  if (!kind) return [];
  return [
    { type: kind.type, rank: kind.rank, id, number, health, level, name, named: named || undefined, at, arrival },
  ];
}

/**
 * Who is set out first, which matters when standees run short: the nearest to the door's opener or, in some editions,
 * elites and then the nearest.
 */
function inOrder(table: HavenTable, coming: readonly Newcomer[], by: string | undefined): readonly Newcomer[] {
  if (coming.length < 2) return coming;
  const elitesFirst = table.scenario.settings.shortStandees === 'elites';
  const opener = by === undefined || elitesFirst ? undefined : table.figure(by);
  const distances = distancesTo(table, opener ? [opener] : table.state.figures.filter(isFriendly));
  const keyOf = ({ at, id, rank }: Newcomer): number =>
    distances[cellOf(table, at)]! + (id === undefined ? FAR : 0) + (elitesFirst && rank === 'normal' ? FAR : 0);
  return coming.toSorted((one, other) => keyOf(one) - keyOf(other));
}

/** The new types draw their cards at once, so that a hero who opened the door sees them before finishing its turn. */
export function setOut(table: HavenTable, coming: readonly Newcomer[], opener: string | undefined): void {
  if (coming.length === 0) return;
  const revealed =
    table.state.turn === undefined ? [] : coming.filter(({ arrival, asleep }) => arrival === 'placed' && !asleep);
  const draws = [...new Set(revealed.map(({ type }) => type))].map((type): Task => ({ do: 'draw-card', type }));
  table.next(...arrivals<Haven>(inOrder(table, coming, opener)), ...draws);
}

export function freeStandees(table: HavenTable, type: string): number[] {
  const holders = holdersOf(table, type);
  if (holders.filter((figure) => figure.type === type).length >= standeesOf(table, type)) return [];
  const free: number[] = [];
  for (let number = standeesOf(table, boxOf(table, type)); number > 0; number--)
    if (!holders.some((holder) => holder.number === number)) free.push(number);
  return free.reverse();
}

/** The terrain that a type needs, in place of floor. */
export function homeOf(table: HavenTable, type: string): 'water' | undefined {
  return typeOf(table, type).waterOnly ? 'water' : undefined;
}

export function summon(table: HavenTable, { beside, onto, newcomer }: TaskOf<'summon'>): void {
  const { type } = newcomer;
  const hasStandee = freeStandees(table, type).length > 0;
  const title = titleOf(table, type);
  const at =
    hasStandee &&
    pickBeside(table, beside, `Where is the ${title} summoned?`, { onto: onto ?? homeOf(table, type) }, newcomer.team);
  if (at) table.next({ do: 'arrive', newcomer: Object.assign({}, newcomer, { at }) });
  else table.emit({ type: 'absent', monster: title, lacking: hasStandee ? 'hex' : 'standee' });
}

function pickStandee(table: HavenTable, { type, rank, number }: Newcomer, at: string, free: readonly number[]): number {
  if (number !== undefined && free.includes(number)) return number;
  // The numbers that the scenario gives to particular monsters are drawn last.
  const given = table.scenario.monsters.filter(
    (placed) => placed.number !== undefined && boxOf(table, spellType(table, placed.type)!) === boxOf(table, type),
  );
  const spare = free.filter((each) => !given.some((placed) => placed.number === each));
  const pool = spare.length > 0 ? spare : free;
  const top = String(pool[random(table.state, 0, pool.length - 1)]);
  return Number(
    table.draw('standees', top, () => ({
      text: `Which standee is the ${rank} ${titleOf(table, type)} at ${at}?`,
      choices: free.map((each) => ({ id: String(each), label: String(each), weight: 1 })),
    })),
  );
}

export function newFigure(
  table: HavenTable,
  role: Role,
  row: Row,
  figure: Pick<Figure, 'id' | 'name' | 'at'> & Partial<Figure>,
): Figure {
  const health = Math.max(1, amountOf(table, row.health));
  return copyFigure(Object.assign({ health, maxHealth: health, conditions: [] }, roleAndTeam(role), figure));
}

/** Where a newcomer stands: its listed hex if that is free (for a spawn, empty), or else the nearest empty one. */
function hexFor(table: HavenTable, { type, at, arrival }: Newcomer): string | undefined {
  if (!isKnown(table, at) && !(arrival === 'spawned' && terrainAt(table, at) === 'door')) return undefined;
  if (arrival !== 'spawned' && !figureAt(table, at)) return at;
  return homeOf(table, type) ? waterNear(table, at, `the ${type}`) : emptyCellNear(table, [at], `the ${type}`);
}

/** A level with a sign counts from the scenario's. */
function levelFor(table: HavenTable, { level }: Newcomer): number {
  if (level === undefined) return table.state.level;
  return withinLevels(amountOf(table, /^\s*[-+]/.test(String(level)) ? `L ${level}` : level));
}

export function arrive(table: HavenTable, newcomer: Newcomer): void {
  const { type, rank = 'normal', arrival, health, left } = newcomer;
  const free = freeStandees(table, type);
  const level = levelFor(table, newcomer);
  const row = rowFor(table, type, rank, level);
  if (free.length > 0 && !row) {
    table.next(
      { do: 'ask-stats', type, rank, ...(level !== table.state.level && { level }) },
      { do: 'arrive', newcomer },
    );
    return;
  }
  const at = free.length > 0 ? hexFor(table, newcomer) : undefined;
  if (!at || !row) {
    table.emit({ type: 'absent', monster: titleOf(table, type), lacking: free.length > 0 ? 'hex' : 'standee' });
    return;
  }
  // A boss with no count of standees is taken to be the only one, so no number is drawn or shown for it.
  const { standees, standeesFrom } = typeOf(table, type);
  const lone = rank === 'boss' && (standees ?? standeesFrom ?? newcomer.number) === undefined;
  const number = lone && free[0] === 1 ? 1 : pickStandee(table, newcomer, at, free);
  const isOnly = standeesOf(table, type) === 1 || (lone && number === 1);
  const name =
    newcomer.name ?? (isOnly ? titleAmong(table, type, () => typesOf(table)) : standeeName(table, type, number));
  const id = newcomer.id ?? freshId(table, name);
  // A summoned monster does not act in the round in which it comes.
  const details = { id, name, type, at, rank, number, arrival, acted: arrival === 'summoned' };
  const printed = amountOf(table, row.health, level);
  const most = evaluate(
    health ?? printed,
    (letter) => (letter === 'H' ? printed : letterValue(table, letter)),
    table.scenario.settings.rounding,
  );
  const figure = newFigure(table, 'monster', { health: most }, details);
  if (newcomer.named) figure.named = true;
  if (level !== table.state.level) figure.changes = { level: level - table.state.level };
  figure.health = Math.max(1, Math.min(figure.health, left ?? figure.health));
  const team = teamNamed(newcomer.team ?? 'monsters');
  if (isOfSet(table, { type, team }) && !figure.acted) figure.late = true;
  welcome(table, { team });
  bringIn(table, figure, newcomer);
}

/** Why a closed door cannot be opened as usual, if it cannot. */
export function whatShuts(table: HavenTable, at: string): string | undefined {
  const objective = figureAt(table, at);
  if (objective) return `The door at ${at} opens only when ${objective.name} is destroyed.`;
  return table.state.locked.includes(at)
    ? `The door at ${at} is locked. If it should not be, unlock it first.`
    : undefined;
}

/** Opens a door. A hero does so by stepping into it. */
export function open(table: HavenTable, { cell, by, way }: TaskOf<'open'>): void {
  const opener = by === undefined ? undefined : table.figure(by);
  if (terrainAt(table, cell) !== 'door' || whatShuts(table, cell)) return;
  if (
    by !== undefined &&
    !(opener && (way || boardOf(table).grid.distance(cellOf(table, opener.at), cellOf(table, cell)) === 1))
  )
    return;
  table.emit({ type: 'door', at: cell, change: 'open', ...(opener && { figure: opener.id }) });
  setTile(table, cell, 'floor');
  table.next({ do: 'reveal', ...(by !== undefined && { by }) });
  if (opener) table.next({ do: 'walk', figure: opener.id, standing: opener.at, path: [cell], style: 'walk', ...way });
}
