import { distancesFrom } from '../../../grid/board.ts';
import { list, title } from '../../../input/words.ts';
import { boardOf, cellOf } from '../../../scenario/board.ts';
import { cellsOf } from '../../../scenario/teams.ts';
import type { Modifier } from '../schema/special.ts';
import { drawForHero, hasOwnDeck } from './hero-draw.ts';
import { backlashOf, hinders } from './lasting.ts';
import { countOf, drawModifiers, modifiersOf, modify, supplyOf, worthOf } from './modifiers.ts';
import { isHampered, ruledBonus } from './rule-attacks.ts';
import { actorOf, type Blow, currentAct, type Figure, type HavenTable, has, type Task, type TaskOf } from './state.ts';
import { onDeathOf, shieldOf, statOf } from './stats.ts';
import type { Worked } from './work.ts';

export function blowOf(target: string, worked: Worked, ranged: boolean): Blow {
  const { amount: value, pierce, push, pull, conditions, advantage } = worked;
  return { target, value, ranged, pierce, push, pull, conditions, advantage };
}

/** What follows an ability on a figure that is still standing: conditions, then a push or pull. */
export function ridersOf(figure: Figure, target: string, riders: Pick<Blow, 'conditions' | 'push' | 'pull'>): Task[] {
  const tasks: Task[] =
    riders.conditions.length > 0 ? [{ do: 'give', figure: target, effects: riders.conditions }] : [];
  if (riders.push + riders.pull === 0) return tasks;
  for (const way of ['push', 'pull'] as const) {
    if (riders[way] > 0)
      tasks.push({ do: 'force', figure: target, by: figure.id, from: figure.at, way, amount: riders[way] });
  }
  return tasks;
}

export function isWithin(table: HavenTable, one: Figure, other: Figure, range: number): boolean {
  const board = boardOf(table);
  // An objective is as near as the nearest of its hexes. Steps count from it, as it may be a closed door.
  const [large, small] = other.role === 'objective' ? [other, one] : [one, other];
  const [from, to] = [cellsOf(large).map((at) => cellOf(table, at)), cellOf(table, small.at)];
  return from.some((cell) => board.grid.distance(cell, to) <= range) && distancesFrom(board, from, range)[to]! <= range;
}

/**
 * Whether one of these attacks could change the result of another. Hidden modifiers alone do not make the order matter.
 */
function orderMatters(table: HavenTable, attacker: Figure, blows: readonly Blow[]): boolean {
  if (blows.some(({ push, pull }) => push + pull > 0)) return true;
  const targets = blows.map(({ target }) => table.figure(target)!);
  const takesOthers = (target: Figure): boolean =>
    targets.some(({ owner }) => owner === target.id) || onDeathOf(table, target).length > 0;
  if (targets.some(takesOthers)) return true;
  const effects = blows.flatMap(({ conditions }) => conditions);
  const runsShort = (card: 'bless' | 'curse'): boolean =>
    effects.includes(card) && countOf(effects, card) > supplyOf(table, modifiersOf(table, targets[0]!), card);
  if (runsShort('bless') || runsShort('curse')) return true;
  const backlashes = targets.map((target) => backlashOf(table, target));
  if (backlashes.some(({ conditions }) => conditions.length > 0)) return true;
  const retaliation = targets.reduce(
    (total, target, at) => total + retaliationOf(table, target, attacker) + backlashes[at]!.damage,
    0,
  );
  if (!table.state.tracksHealth) return retaliation > 0;
  // Ward and brittle change only the first damage.
  if (retaliation > 0 && (retaliation >= attacker.health || has(attacker, 'ward') || has(attacker, 'brittle')))
    return true;
  // If the deck runs out during these attacks, players who count cards know which modifiers come first.
  const { length: left } = modifiersOf(table, attacker).draw;
  const draws = blows.reduce((total, blow, at) => total + (edgeOf(table, attacker, targets[at]!, blow) ? 2 : 1), 0);
  return left > 0 && left < draws;
}

/** Where it matters, the players order the attacks of one ability: all as listed in one tap, or one at a time. */
export function attacks(table: HavenTable, { figure, blows: all }: TaskOf<'attacks'>): void {
  const blows = all.filter(({ target }) => table.figure(target));
  const attacker = actorOf(table, figure);
  if (!attacker) return;
  let first = -1;
  const hasSeveral = blows.some(({ target }) => target !== blows[0]!.target);
  if (hasSeveral && !currentAct(table)?.standIn && orderMatters(table, attacker, blows)) {
    const targets = [...new Set(blows.map(({ target }) => target))];
    const choices = [
      { id: 'listed', label: targets.map((id) => table.name(id)).join(', then ') },
      ...blows.slice(1).map(({ target }, place) => ({
        id: `${place + 2}-first`,
        label: `${table.name(target)} first`,
        cell: table.figure(target)!.at,
      })),
    ];
    const chosen = table.choose({
      kind: 'tie',
      text: `In which order does ${table.name(figure)} attack?`,
      figure,
      choices,
    });
    if (chosen !== 'listed') first = Number.parseInt(chosen, 10) - 1;
  }
  if (first < 0) table.next(...blows.map((blow): Task => ({ do: 'strike', figure, blow })));
  else
    table.next(
      { do: 'strike', figure, blow: blows[first]! },
      { do: 'attacks', figure, blows: blows.toSpliced(first, 1) },
    );
}

/** Any advantage and any disadvantage cancel out. */
function edgeOf(table: HavenTable, attacker: Figure, target: Figure, blow: Blow): Roll['edge'] {
  const good = blow.advantage || has(attacker, 'strengthen');
  const bad =
    blow.disadvantage === true ||
    has(attacker, 'muddle') ||
    isHampered(attacker) ||
    hinders(table, target) ||
    (blow.ranged && isWithin(table, attacker, target, 1));
  return good === bad ? undefined : good ? 'advantage' : 'disadvantage';
}

/** An attack just before its modifier is drawn. */
export interface Roll {
  readonly base: number;
  /** The value by which two cards are compared. */
  readonly compared: number;
  readonly edge: 'advantage' | 'disadvantage' | undefined;
}

export function rollOf(table: HavenTable, attacker: Figure, target: Figure, blow: Blow): Roll {
  const value = attacker.traits ? Math.max(0, blow.value + ruledBonus(attacker, target)) : blow.value;
  const base = value + Number(has(target, 'poison'));
  const compared = table.scenario.settings.comparesPoison ? base : value;
  return { base, compared, edge: edgeOf(table, attacker, target, blow) };
}

/** The modifier that applies, of the one or two drawn. Their results are compared, and in a tie the first applies. */
function usedOf(table: HavenTable, { base, compared, edge }: Roll, [first, second]: readonly Modifier[]): Modifier {
  if (!edge || modify(table, base, first!) === modify(table, base, second!)) return first!;
  const lead = worthOf(table, compared, second!) - worthOf(table, compared, first!);
  return (edge === 'advantage' ? lead > 0 : lead < 0) ? second! : first!;
}

export function resultOf(table: HavenTable, roll: Roll, drawn: readonly Modifier[]): number {
  return modify(table, roll.base, usedOf(table, roll, drawn));
}

/** What the target's shield stops of that value. */
export function stoppedBy(table: HavenTable, target: Figure, blow: Blow, value: number): number {
  return Math.min(value, Math.max(0, shieldOf(table, target) - blow.pierce));
}

function modifiedValue(table: HavenTable, attacker: Figure, target: Figure, blow: Blow): number | undefined {
  const roll = rollOf(table, attacker, target, blow);
  const { base, edge } = roll;
  if (!table.state.tracksHealth) {
    const extras = [blow.pierce > 0 && `Pierce ${blow.pierce}`, edge && title(edge)].filter(
      (extra) => typeof extra === 'string',
    );
    const words = `Attack ${base}${extras.length > 0 ? ` with ${list(extras)}` : ''}`;
    table.emit({ type: 'blow', figure: attacker.id, target: target.id, words });
    return undefined;
  }
  const drawn = drawModifiers(
    table,
    attacker,
    edge ? 2 : 1,
    () => `${attacker.name} attacks ${target.name} for ${base}`,
  );
  const used = usedOf(table, roll, drawn);
  const value = modify(table, base, used);
  table.emit({ type: 'modifier', figure: attacker.id, base, drawn, used, value, edge });
  return value;
}

export function strike(table: HavenTable, { figure, blow: given }: TaskOf<'strike'>): void {
  const [attacker, target] = [actorOf(table, figure), table.figure(given.target)];
  if (!attacker || !target) return;
  table.emit({ type: 'attack', figure, target: target.id });
  const isOwn = !given.final && hasOwnDeck(table, attacker);
  const blow = isOwn ? drawForHero(table, attacker, target, given, rollOf(table, attacker, target, given)) : given;
  const value = blow.final ? blow.value : modifiedValue(table, attacker, target, blow);
  table.next(...ridersOf(attacker, target.id, blow), { do: 'retaliate', figure: target.id, attacker: figure });
  if (value === undefined) return;
  const stopped = stoppedBy(table, target, blow, value);
  const pierced = blow.pierce > 0 ? Math.min(value, shieldOf(table, target)) - stopped : 0;
  if (pierced > 0) table.emit({ type: 'pierced', figure: target.id, amount: pierced });
  if (stopped > 0) table.emit({ type: 'shielded', figure: target.id, amount: stopped });
  table.next({ do: 'suffer', figure: target.id, amount: value - stopped, by: figure, attack: true });
}

export function retaliatesOf(table: HavenTable, figure: Figure): readonly { amount: number; range: number }[] {
  const amount = statOf(table, figure, 'retaliate');
  const gained = figure.retaliates ?? [];
  return amount > 0 ? [{ amount, range: statOf(table, figure, 'retaliateRange') || 1 }, ...gained] : gained;
}

function retaliationOf(table: HavenTable, figure: Figure, attacker: Figure): number {
  const reaching = retaliatesOf(table, figure).filter(({ range }) => isWithin(table, figure, attacker, range));
  return reaching.reduce((total, each) => total + each.amount, 0);
}

/** Retaliate comes after any push or pull. It is not an attack, so a shield does not reduce it. */
export function retaliate(table: HavenTable, task: TaskOf<'retaliate'>): void {
  const [figure, attacker] = [table.figure(task.figure), table.figure(task.attacker)];
  if (!figure || !attacker) return;
  const amount = retaliationOf(table, figure, attacker);
  const { damage, conditions } = backlashOf(table, figure);
  const hurt = (dealt: number, cause: string): void =>
    table.next({ do: 'suffer', figure: attacker.id, amount: dealt, by: figure.id, cause });
  if (conditions.length > 0) table.next({ do: 'give', figure: attacker.id, effects: conditions });
  if (damage > 0) hurt(damage, `attacking ${figure.name}`);
  if (amount > 0) hurt(amount, 'retaliate');
}

export function guard(
  table: HavenTable,
  figure: Figure,
  bonus: 'Shield' | 'Retaliate',
  amount: number,
  range = 1,
): void {
  if (bonus === 'Shield') figure.shield = (figure.shield ?? 0) + amount;
  else figure.retaliates = [...(figure.retaliates ?? []), { amount, range }];
  table.emit({ type: 'guard', figure: figure.id, bonus, amount });
}
