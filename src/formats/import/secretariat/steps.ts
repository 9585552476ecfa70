import { type Ability, abilitiesSchema, ELEMENTS, MOST_ABILITIES } from '../../../games/haven/files/ability.ts';
import { checkAbilities } from '../../../games/haven/files/check.ts';
import { InputError } from '../../../input/error.ts';
import { fold } from '../../../input/words.ts';
import { complete, gated, readAbility } from './ability.ts';
import { arrange, isFarthestFocus, unframe } from './arrange.ts';
import { attempt, type Context, textOf, unread } from './context.ts';
import { damageAmount, farthestWithin, grantee, statement, turnTest } from './phrases.ts';
import { elementsOf, fieldsOf, rankOf } from './qualifiers.ts';
import { type Action, childrenOf, isConsumption, withChildren } from './source.ts';
import { wordStep } from './wording.ts';

export function isOnDeath(action: Action, context: Context): boolean {
  return (
    action.type === 'custom' &&
    childrenOf(action).length > 0 &&
    /^(?:on death|when (?:it|this monster) dies)[:,]?$/i.test(textOf(action, context))
  );
}

/** Turns the focus of the first move or attack. With a range, that must be the attack's own. */
function focusFarthest(abilities: readonly Ability[], within = 0): Ability[] {
  const [first = unread(), ...rest] = abilities;
  if (within > 0)
    return first.attack !== undefined && first.range === within
      ? [{ ...first, focus: 'farthest-in-range' }, ...rest]
      : unread();
  return (first.move ?? first.attack) === undefined ? unread() : [{ ...first, focus: 'farthest' }, ...rest];
}

function readGrant(heading: string, children: readonly Action[], context: Context): Ability[] {
  const [named] = heading === '' ? children.filter(({ type }) => type === 'specialTarget') : [];
  const aim = named ? fieldsOf(named, 'grant', context) : grantee(heading, context);
  if (named && (aim.range === undefined || !aim.to?.endsWith('allies'))) unread();
  const granted = children.filter((child) => child !== named);
  const self = new Set(aim.ofType === undefined ? [] : [fold(aim.ofType)]);
  return [{ grant: readSteps(granted, { ...context, self }), ...aim }];
}

/** Free text. Its children run only under a heading that is understood. */
function readText(action: Action, context: Context): Ability[] {
  const [text, children] = [textOf(action, context), childrenOf(action)];

  if (/^grant /i.test(text) || (action.type === 'grant' && text === '')) return readGrant(text, children, context);
  if (/^focus /i.test(text)) return focusFarthest(readSteps(children, context), farthestWithin(text, context));
  if (/^if /i.test(text)) {
    const [, test = '', rest] = /^([^,:]*)[,:]? ?(.*)$/.exec(text)!;
    return gated({ if: turnTest(test, context) }, [
      ...(rest ? statement(rest, context) : []),
      ...readSteps(children, context),
    ]);
  }
  if (children.length === 0) return statement(text, context);
  const damage = attempt(() => damageAmount(text, context));
  const [head = unread(), ...more] = damage === undefined ? statement(text, context) : [{ damage }];
  return more.length > 0 ? unread() : complete(head, unframe(children), context, readSteps);
}

function readAction(action: Action, context: Context): Ability[] {
  const inside = (): Ability[] => (childrenOf(action).length > 0 ? readSteps(childrenOf(action), context) : unread());
  if (isConsumption(action)) return gated({ consume: elementsOf(action) }, inside());
  if (action.type === 'monsterType') return gated({ rank: rankOf(action) }, inside());
  if (isFarthestFocus(action)) return focusFarthest(inside());
  if (action.type === 'custom' || action.type === 'grant') return readText(action, context);
  return readAbility(action, context, readSteps);
}

/** Leaves to the players what the engine would refuse, such as a key that means nothing beside its verb. */
function checked(abilities: Ability[]): Ability[] {
  if (!abilitiesSchema.safeParse(abilities).success) unread();
  try {
    checkAbilities(abilities, []);
  } catch (error) {
    throw error instanceof InputError ? unread() : error;
  }
  return abilities;
}

function changesFocus(action: Action, context: Context): boolean {
  return isFarthestFocus(action) || (action.type === 'custom' && /^focus /i.test(textOf(action, context)));
}

/** Whether a node with nothing under it may govern all that follows it, as "If ...:" does. */
function isHeading(action: Action, context: Context): boolean {
  if (childrenOf(action).length > 0) return false;
  if (
    isConsumption(action) ||
    ['grant', 'monsterType', 'elementHalf'].includes(action.type) ||
    changesFocus(action, context)
  )
    return true;
  return (
    action.type === 'custom' && /[:,]$|^(?:if|unless|when|while|on|after|at)\b[^,:]*$/i.test(textOf(action, context))
  );
}

/** A list of nodes as abilities. Whatever is not understood in full becomes a step by hand, with all under it. */
export function readSteps(actions: readonly Action[], context: Context): Ability[] {
  const heads = arrange(actions, context);
  const heading = heads.findIndex((action) => isHeading(action, context));
  if (heading >= 0) heads.push(withChildren(heads[heading]!, heads.splice(heading).slice(1)));
  // How far a heading reaches is not written, which does no harm only to a change of focus.
  const isOpen = (index: number): boolean => index === heading && !changesFocus(heads[index]!, context);
  const readings = heads.map((head, index) =>
    isOpen(index) ? undefined : attempt(() => checked(readAction(head, context))),
  );
  const lacksAttack = heads.some(
    (head, index) => !readings[index] && (head.type === 'attack' || changesFocus(head, context)),
  );
  const abilities: Ability[] = [];
  readings.forEach((read, index) => {
    const [first = {}] = read ?? [];
    // The engine can neither move for an attack that it does not know, nor tell what came of a step by hand.
    const isBlind =
      (lacksAttack && first.move !== undefined) || (looksBack(first) && abilities.some(({ text }) => text));
    for (const ability of read && !isBlind ? read : [{ text: wordStep([heads[index]!], context) }])
      append(abilities, ability);
  });
  return abilities.length > MOST_ABILITIES ? [{ text: wordStep(actions, context) }] : abilities;
}

/** Infusions in a row make one ability. */
function append(abilities: Ability[], ability: Ability): void {
  const [before, now] = [abilities.at(-1), ability].map((each) =>
    each && Object.keys(each).length === 1 ? each.infuse : undefined,
  );
  const joins = before && now && before.length + now.length <= ELEMENTS.length;
  if (joins) abilities.pop();
  abilities.push(joins ? { infuse: [...before, ...now] } : ability);
}

/** Whether an ability depends on an earlier one of its card. */
function looksBack(ability: Ability): boolean {
  const { if: test, around, to, heal, damage } = ability;
  return (test ?? around) !== undefined || to === 'targets' || to === 'passed' || /\b[TDS]\b/.test(`${heal} ${damage}`);
}
