import {
  ArrowRight,
  Check,
  Delete,
  Dice1,
  Dice2,
  Dice3,
  Dice4,
  Dice5,
  Dice6,
  Dices,
  Keyboard,
  Minus,
  X,
} from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Game } from '../../play/game.ts';
import { offered } from '../../play/offers.ts';
import type { Field, NumbersPrompt } from '../../play/prompt.ts';
import type { PlayContext } from '../play-state/context.ts';
import { keepDraft, useDraft } from '../play-state/typed-so-far.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { toast } from '../ui/toast.tsx';
import { useScrolling } from '../ui/useScrolling.ts';
import { useAhead } from './ahead.ts';
import { canWiden, filled, isTyped, type Keyed, keyedFrom, pressed, rereadings, widthOf } from './keypad.ts';

const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

interface Props {
  readonly play: PlayContext;
  readonly prompt: NumbersPrompt;
  /** What happened before the question. */
  readonly children: ReactNode;
  /** Leaves the question, where that takes no step back. */
  onCancel?(): void;
}

/** Whether the last tap did nothing but raise this question. */
function wasAskedFor({ past, prompt }: Game): boolean {
  if (!past || !prompt?.id.startsWith(`${past.length}-`)) return false;
  const { input, events } = past.step;
  return 'command' in input
    ? events.every(({ type }) => type === 'move')
    : events.length === 0 && prompt.kind === 'numbers' && 'answer' in input && typeof input.answer === 'string';
}

function hintFor(fields: readonly Field[]): string {
  if (fields.every(({ digits }) => digits === 2)) return 'Type 7 as 07.';
  return fields.some(({ max, digits }) => max > 9 && !digits) ? 'Above 9, tap 10+ first.' : '';
}

/** Initiatives, stats and real dice, on a pad of its own. The key that completes the last number submits them. */
export function NumberEntry({ play, prompt, children, onCancel }: Props): ReactNode {
  const { game } = play;
  const { fields } = prompt;
  const isDice = prompt.kind === 'dice';
  const isCard = !isDice && fields[0]!.needed && offered(play.table, 'card', prompt.figure);
  const row = useRef<HTMLDivElement>(null);
  const typed = useDraft(game) ?? fields.map(() => '');
  const [cursor, setCursor] = useState(() => {
    const half = typed.findIndex((text, at) => isTyped(text) && text.length < (fields[at]!.digits ?? 1));
    const isLast = half >= 0 && !typed.slice(half + 1).some(isTyped);
    return isLast ? { ...keyedFrom(typed, half), fresh: false } : keyedFrom(typed);
  });
  const keyed = { ...cursor, typed };
  const { at, fresh } = keyed;
  const field = fields[at]!;
  useScrolling(() => row.current?.children[at]?.scrollIntoView({ block: 'nearest', inline: 'center' }), [at]);
  // At a shared table the question may be only this player's part of one.
  useAhead(play.atTable ? undefined : game, [prompt.default], play.pace);
  const submit = (all: readonly string[]): void => {
    const numbers = all.map((text, index) => (isTyped(text) ? Number(text) : prompt.default[index]!));
    if (play.answer(numbers)) keepDraft(game, undefined);
  };
  const take = (next: Keyed): void => {
    setCursor(next);
    keepDraft(game, next.typed);
    if (next.fresh && next.typed.every(isTyped)) submit(next.typed);
  };
  const press = (key: string): void => {
    const next = pressed(fields, keyed, key);
    if (next) take(next);
    else toast(`${field.label} is from ${field.min} to ${field.max}.`);
  };
  const onKey = useEffectEvent(({ key, target, ctrlKey, metaKey }: KeyboardEvent): void => {
    const isOurs = /^(\d|-|\+|Backspace)$/.test(key) && !ctrlKey && !metaKey;
    if (isOurs && !(target as Element).closest(/^[-+]$/.test(key) ? 'dialog, .board' : 'dialog')) press(key);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const shown = ({ named, needed, digits = 1 }: Field, index: number): string => {
    const text = typed[index]!;
    if (index === at && !fresh) return text.padEnd(widthOf(fields, keyed) + Number(text.startsWith('-')), '_');
    if (!isTyped(text) && (needed || isDice)) return '_'.repeat(digits);
    const value = isTyped(text) ? Number(text) : prompt.default[index]!;
    return value === named?.value ? named.label : String(value).padStart(digits, '0');
  };
  const isLacking = fields.some(({ needed }, index) => needed && !isTyped(typed[index]!));
  const readings = [...rereadings(fields, keyed)];
  const reread = ([place, next]: [number, Keyed]): ReactNode => (
    <Button
      key={place}
      className={place === at && !fresh ? 'reading main-button' : 'reading'}
      data-prompt={prompt.kind}
      onClick={() => take(next)}
    >
      <span>{fields[place]!.label}</span> <strong>{next.typed[place]}</strong>
    </Button>
  );
  const digit = (key: string): ReactNode => (
    <Button key={key} quick onClick={() => press(key)}>
      {key}
    </Button>
  );
  const cancel = (): void => {
    keepDraft(game, undefined);
    (onCancel ?? play.undo)();
  };
  return (
    <>
      <Scroller className="dock-body">
        {children}
        {isCard && (
          <Button icon={Keyboard} onClick={() => play.begin({ do: 'card', figure: prompt.figure })}>
            More on the card? Type all of it
          </Button>
        )}
      </Scroller>
      <p className="asked-text" role="status">
        {prompt.text} <span className="muted">{hintFor(fields)}</span>
      </p>
      <div ref={row} className="chips numbers" data-repeats>
        {fields.map((each, index) => (
          <Button
            key={index}
            className={isTyped(typed[index]!) ? 'number' : 'number untyped'}
            aria-pressed={index === at}
            onClick={() => setCursor(keyedFrom(typed, index))}
          >
            <span>{each.label}</span>{' '}
            <strong className={shown(each, index) === each.named?.label ? 'worded' : ''}>{shown(each, index)}</strong>
          </Button>
        ))}
      </div>
      <div className={isDice ? 'pad dice' : 'pad'} data-repeats>
        {isDice
          ? FACES.map((icon, face) => (
              <IconButton
                key={face}
                tone="plain"
                icon={icon}
                quick
                label={`${face + 1}`}
                onClick={() => press(`${face + 1}`)}
              />
            ))
          : [...'12345'].map(digit)}
        <IconButton tone="plain" icon={Delete} label="Delete" onClick={() => press('Backspace')} />
        {!isDice && [...'67890'].map(digit)}
        {field.min < 0 && <IconButton tone="plain" icon={Minus} label="Minus" onClick={() => press('-')} />}
        {(keyed.extra > 0 || canWiden(fields, keyed)) && (
          <Button className="wider" onClick={() => press('+')}>
            {canWiden(fields, keyed) ? `${10 ** widthOf(fields, keyed)}+` : '0–9'}
          </Button>
        )}
      </div>
      {readings.length > 1 ? (
        <div className="dock-foot readings">
          <span className="muted">Left out a 0?</span>
          {readings.map(reread)}
        </div>
      ) : (
        <div className="dock-foot">
          {(onCancel || wasAskedFor(game)) && <IconButton tone="plain" icon={X} label="Cancel" onClick={cancel} />}
          {field.named && (
            <Button
              className="aside"
              onClick={() => take(filled(keyed, String(field.named!.value).padStart(field.digits ?? 1, '0')))}
            >
              {field.named.label}
            </Button>
          )}
          {prompt.forStandIns && !typed.some(isTyped) && (
            <Button className="aside" quick onClick={() => submit(typed)}>
              Pick for the stand-ins
            </Button>
          )}
          {fresh && readings.map(reread)}
          <Button
            large
            quick
            tone={isLacking ? 'plain' : 'primary'}
            className="main-button grow"
            data-prompt={prompt.kind}
            icon={isLacking ? ArrowRight : isDice ? Dices : Check}
            onClick={() => (isLacking ? take(filled(keyed, typed[at]!)) : submit(typed))}
          >
            {isLacking ? 'Next' : isDice ? `Roll ${typed.some(isTyped) ? 'the rest ' : ''}for me` : 'Done'}
          </Button>
        </div>
      )}
    </>
  );
}
