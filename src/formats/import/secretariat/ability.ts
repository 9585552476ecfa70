import { type Ability, type Bonus, type Summon, type Verb, verbOf } from '../../../games/haven/files/ability.ts';
import { isHelpful } from '../../../games/haven/play/harm.ts';
import { fold, title } from '../../../input/words.ts';
import { continues, unframe } from './arrange.ts';
import { amountOf, attempt, type Context, isRelative, textOf, unread } from './context.ts';
import { DEFINITION, define, redefinition } from './phrases.ts';
import { conditionOf, elementsOf, fieldsOf, merge, rankOf } from './qualifiers.ts';
import { type Action, childrenOf, isConsumption, rawOf, summonsSchema } from './source.ts';

/** Reads a list of abilities. It comes from `steps.ts`, which calls this file in turn. */
export type ReadSteps = (actions: readonly Action[], context: Context) => Ability[];

function summonsOf(action: Action, context: Context): Summon[] {
  const typeOf = (name: string): string => context.types.get(fold(name)) ?? title(name);
  const amount = (value: string | number): Summon['count'] => amountOf({ type: 'count', value }, context);
  if (action.valueObject === undefined) {
    const [, name, rank] =
      /^(?!monsterStandee)([a-z][a-z\d-]*)(?::(normal|elite|boss))?$/.exec(rawOf(action)) ?? unread();
    return [{ type: typeOf(name!), ...(rank && { rank: rank as Summon['rank'] }) }];
  }
  return (summonsSchema.safeParse(action.valueObject).data ?? unread()).map(({ monster, count }) => {
    const { name, type, player2, player3, player4, health } = monster;
    const ranks: Summon['ranks'] = [player2 ?? type ?? 'none', player3 ?? type ?? 'none', player4 ?? type ?? 'none'];
    return {
      type: typeOf(name),
      ...((player2 ?? player3 ?? player4) ? { ranks } : type && { rank: type }),
      ...(count !== undefined && { count: amount(count) }),
      ...(health !== undefined && { health: amount(health) }),
    };
  });
}

/** An ability's own node, without its children. */
function headOf(action: Action, context: Context): Ability {
  const { type, valueType } = action;
  if (action.valueObject && type !== 'summon') unread();
  const adjusts = valueType === 'add' || valueType === 'subtract';
  switch (type) {
    case 'move':
    case 'attack':
      return adjusts ? unread() : { [type]: amountOf(action, context), ...(!isRelative(action) && { exact: true }) };
    case 'teleport':
      return rawOf(action) === '' ? unread() : { ...headOf({ ...action, type: 'move' }, context), style: 'teleport' };
    case 'shield':
    case 'retaliate':
      return { [type]: amountOf(action, context) };
    case 'heal':
    case 'push':
    case 'pull':
    case 'loot':
    case 'damage':
      return isRelative(action) ? unread() : { [type]: amountOf(action, context) };
    case 'sufferDamage':
      return { damage: amountOf(action, context), ...(childrenOf(action).every(isConsumption) && { to: 'self' }) };
    case 'condition':
      return { conditions: [conditionOf(action)] };
    case 'element':
      return { infuse: elementsOf(action) };
    case 'special':
      return { special: Number(rawOf(action)) };
    case 'summon':
      return { summon: summonsOf(action, context) };
    case 'switchType':
      return /^$|\belite\b.+ becomes? normal\b.+ normal\b.+ becomes? elite\.?$/i.test(textOf(action, context))
        ? { switchRank: true }
        : unread();
    default:
      return unread();
  }
}

/** Whether a child is an ability of its own, such as an infusion, or a heal of itself under an attack. */
function standsAlone(child: Action, verb: Verb, context: Context): boolean {
  if (child.type === 'custom') {
    const text = textOf(child, context);
    return !continues(child, context) && /\.$|suffers? /.test(text) && !/\b(if|unless|only|when|X)\b/i.test(text);
  }
  if (['condition', 'push', 'pull'].includes(child.type)) return childrenOf(child).length > 0;
  const isOwn = ['heal', 'shield', 'retaliate', 'sufferDamage', 'loot'].includes(child.type) && child.type !== verb;
  return isOwn || (child.type === 'element' && !isConsumption(child));
}

function upgradeOf(part: Action, ability: Ability, context: Context): Bonus {
  const verb = verbOf(ability)!;
  if (part.type === verb && childrenOf(part).length === 0)
    return isRelative(part) ? { add: amountOf(part, context) } : unread();
  const anew = part.type === 'custom' ? attempt(() => redefinition(textOf(part, context), context)) : undefined;
  if (anew !== undefined) return verb === 'damage' ? { add: `${anew}-(${ability.damage})` } : unread();
  const isForce = part.type === 'push' || part.type === 'pull' || part.type === 'pierce';
  // A second fixed push could replace the first or add to it.
  if (isForce && ability[part.type as 'push'] !== undefined && !isRelative(part)) unread();
  return fieldsOf(part, verb, context) as Bonus;
}

/** A consumption or a rank under an ability: an upgrade of it, and any abilities that follow on the same terms. */
function readBranch(
  branch: Action,
  ability: Ability,
  context: Context,
  readSteps: ReadSteps,
): [Bonus | undefined, Ability[]] {
  const gate: Ability = isConsumption(branch) ? { consume: elementsOf(branch) } : { rank: rankOf(branch) };
  const parts = unframe(childrenOf(branch));
  if (parts.length === 0) unread();
  const alone = parts.filter((part) => standsAlone(part, verbOf(ability)!, context));
  const upgrades = parts.filter((part) => !alone.includes(part));
  if (upgrades.length === 0) return [undefined, readSteps([branch], context)];
  const bonus = upgrades.reduce<Bonus>((all, part) => merge(all, upgradeOf(part, ability, context)), gate);
  return [bonus, gated(gate.consume ? { if: 'consumed' } : gate, readSteps(alone, context))];
}

/** Abilities under one gate, which is tested once for all of them. */
export function gated(gate: Ability, abilities: readonly Ability[]): Ability[] {
  const [only] = abilities;
  const isFree = abilities.length === 1 && Object.keys(gate).every((key) => !(key in only!));
  return abilities.length === 0 ? [] : [isFree ? { ...gate, ...only } : { ...gate, do: [...abilities] }];
}

/** Whether an ability other than an attack fails to say whom it reaches. */
function isVague(ability: Ability, children: readonly Action[]): boolean {
  const { to, targets, range, area, extraRange, damage, conditions = [] } = ability;
  if (extraRange !== undefined || (damage !== undefined && to === undefined)) return true;
  if (
    to !== 'self' &&
    to !== 'targets' &&
    (targets === 'all' || (to && to !== 'passed')) &&
    (range ?? area) === undefined
  )
    return true;
  // A harmful condition with no aim may as well belong to the ability before it.
  return (
    verbOf(ability) === 'conditions' &&
    children.every(({ type }) => type === 'condition') &&
    !conditions.every(isHelpful)
  );
}

/** Fills in what the source leaves unsaid, where our default would be another. */
function settle(ability: Ability, children: readonly Action[]): Ability {
  if (ability.attack === undefined) return isVague(ability, children) ? unread() : ability;
  if ((ability.range ?? ability.extraRange) !== undefined || ability.to === 'passed') return ability;
  const isAimed = children.some(({ type }) => type === 'specialTarget');
  if (isAimed && ability.targets === 'all' && !ability.area) unread();
  // With a grey hex or a special target, an attack does not take the stat card's range.
  return isAimed || ability.area?.toString().includes('@') ? { ...ability, range: 0 } : ability;
}

/** Adds an ability's children to it. The result is that ability, and then those that hang on it. */
export function complete(
  head: Ability,
  children: readonly Action[],
  context: Context,
  readSteps: ReadSteps,
): Ability[] {
  const verb = verbOf(head)!;
  const isBranch = (child: Action): boolean => isConsumption(child) || child.type === 'monsterType';
  const alone = children.filter((child) => standsAlone(child, verb, context));
  let ability = children
    .filter((child) => !isBranch(child) && !alone.includes(child))
    .reduce((all, child) => merge(all, fieldsOf(child, verb, context)), head);
  const after: Ability[] = [];
  for (const branch of children.filter(isBranch)) {
    // "If consumed" reads the latest consumption, so none may come between.
    if (after.some((follower) => follower.if === 'consumed')) unread();
    const [bonus, followers] = readBranch(branch, ability, context, readSteps);
    if (bonus) ability = merge(ability, { bonuses: [bonus] });
    if (bonus?.consume && after.some((follower) => follower.consume) && followers.length > 0) unread();
    after.push(...followers);
  }
  const performed: Ability = verb === 'attack' ? { if: 'attacked' } : verb === 'move' ? { if: 'moved' } : {};
  const hanging = readSteps(alone, context);
  return [settle(ability, children), ...after, ...(performed.if ? gated(performed, hanging) : hanging)];
}

/** The text that defines a letter. A summon's caption repeats its count around such a text. */
function definitionIn(child: Action, context: Context): string | undefined {
  const isCaption =
    child.type === 'nonCalc' && /^summon [A-Z] /i.test(textOf(child, context)) && childrenOf(child).length === 1;
  const node = isCaption ? childrenOf(child)[0]! : child;
  const text = textOf(node, context);
  return node.type === 'custom' && childrenOf(node).length === 0 && DEFINITION.test(text) ? text : undefined;
}

export function readAbility(action: Action, outer: Context, readSteps: ReadSteps): Ability[] {
  const all = unframe(childrenOf(action));
  const children = all.filter((child) => definitionIn(child, outer) === undefined);
  const [text, ...more] = all.flatMap((child) => definitionIn(child, outer) ?? []);
  if (text === undefined) return complete(headOf(action, outer), children, outer, readSteps);
  if (more.length > 0) unread();
  const [, letter] = DEFINITION.exec(text)!;
  const context = attempt(() => define(text, outer));
  const head = headOf(action, context ?? outer);
  // A text that names no letter gives a summon's health.
  if (letter === undefined)
    for (const summon of head.summon ?? unread()) summon.health = context?.letters.get('H') ?? unread();
  else if (
    head.summon?.[0]?.count === undefined &&
    !new RegExp(`(?<![A-Za-wyz])${letter}(?![A-Za-wyz])`).test(JSON.stringify({ ...action, subActions: children }))
  )
    unread();
  // With a meaning that is not understood, the players are shown it and then asked for X.
  const told = context ? [] : [{ text: letter === 'X' ? `Work out X for the next ability, ${text}` : unread() }];
  return [...told, ...complete(head, children, context ?? outer, readSteps)];
}
