import { isRecord } from '../../../input/tidy.ts';
import { capital, list, title } from '../../../input/words.ts';
import { plain } from '../imported.ts';
import { drawArea } from './area.ts';
import { unframe } from './arrange.ts';
import { type Context, textOf } from './context.ts';
import { wordFormulas } from './formula.ts';
import { LONGEST_STEP, wordsOf } from './labels.ts';
import { type Action, childrenOf, isConsumption, rawOf } from './source.ts';

const SIGNS = new Map([
  ['plus', '+'],
  ['add', '+'],
  ['minus', '-'],
  ['subtract', '-'],
]);

function wordValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(wordValue).join(', ');
  return isRecord(value) ? wordDetails(value).join(', ') : wordFormulas(String(value));
}

/** What the data says of a figure that is summoned, or of one of that figure's actions. */
function wordDetails({ type, value, ...details }: Record<string, unknown>): string[] {
  const action = [type, value].flatMap((part) => (part === undefined ? [] : wordValue(part))).join(' ');
  const said = Object.entries(details).flatMap(([key, each]) => {
    if (key.startsWith('player')) return `${wordValue(each)} for ${key.slice(-1)} heroes`;
    if (key === 'initiativeShare') return `on the initiative of ${title(wordValue(each).split(':')[0]!)}`;
    if (key === 'health' && each === 0) return [];
    return /^(sub)?actions$/i.test(key) ? wordValue(each) : `${key} ${wordValue(each)}`;
  });
  return action === '' ? said : [capital(action), ...said];
}

/** The icon for an element that is consumed has that word in it, which the sentence may have said already. */
function onceConsumed(text: string): string {
  return text.replace(/(?<=\bconsumes? )Consume \w+(?: (?:\/|or|and) Consume \w+)*/g, (icons) =>
    icons.replaceAll('Consume ', ''),
  );
}

function wordSummon(entry: unknown): string {
  const { monster, objective, ...rest } = isRecord(entry) ? entry : {};
  const { name, type, ...details } = [monster, objective].find(isRecord) ?? {};
  const said = wordDetails({ ...details, ...rest });
  return `${wordValue(type ?? '')} ${title(wordValue(name ?? 'figure'))}${said.length > 0 ? ` (${said.join(', ')})` : ''}`;
}

function wordHead(action: Action, context: Context): string {
  const { type, valueType = '', valueObject } = action;
  const [name, text] = [title(wordsOf(type)), onceConsumed(wordFormulas(textOf(action, context)))];
  if (type === 'custom' || type === 'nonCalc' || (type === 'grant' && text !== '')) return text;
  if (type === 'element') return `${isConsumption(action) ? 'If it consumes' : 'Infuse'} ${list(text.split(':'))}`;
  if (type === 'elementHalf')
    return `${valueType === 'minus' ? 'If it consumes' : 'Infuse'} ${list(text.split(':'), 'or')}`;
  if (type === 'card') return `Marked ${text}`;
  if (type === 'condition') return `${SIGNS.get(valueType) === '-' ? 'Without ' : ''}${title(text)}`;
  if (type === 'monsterType') return `If it is ${text}`;
  if (type === 'specialTarget') return wordsOf(text).replace(':', ' ');
  if (type === 'area') return `Area ${drawArea(rawOf(action))?.join(' / ') ?? 'as on the card'}`;
  if (Array.isArray(valueObject)) return `${name} ${list(valueObject.map(wordSummon))}`;
  if (text === 'monsterStandee') return `${name} as on the card`;
  const sign =
    SIGNS.get(valueType.toLowerCase()) ?? (['', 'fixed'].includes(valueType) ? '' : `(${wordsOf(valueType)}) `);
  return `${name} ${sign}${text}`.trim();
}

function wordAction(action: Action, context: Context): string {
  const head = wordHead(action, context);
  const parts = unframe(childrenOf(action)).map((child) => wordAction(child, context));
  if (parts.length === 0) return head;
  if (action.type === 'concatenation') return parts.join(' or ');
  const introduces = ['custom', 'grant', 'element', 'elementHalf', 'monsterType', 'specialTarget'].includes(
    action.type,
  );
  return `${introduces ? `${head.replace(/[:,.]$/, '')}:` : `${head},`} ${parts.join(', ')}`;
}

/** Nodes as a step for the players to read, with all that they hold. */
export function wordStep(actions: readonly Action[], context: Context): string {
  const [first = '', ...rest] = unframe(actions).map((action) => wordAction(action, context));
  const text = rest.reduce((all, next) => `${all}${/[.:,]$/.test(all) ? '' : '.'} ${next}`, first);
  return plain(text, LONGEST_STEP) || 'See the card.';
}
