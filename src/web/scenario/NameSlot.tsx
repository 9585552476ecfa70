import { ChevronDown, Crosshair } from 'lucide-react';
import { type ReactNode, use, useLayoutEffect, useRef, useState } from 'react';
import { isRecord } from '../../input/tidy.ts';
import { capital, fold, list } from '../../input/words.ts';
import { type Who, whoSchema } from '../../scenario/schema.ts';
import { wordWho } from '../../scenario/words.ts';
import { cellsIn } from '../editor/draft.ts';
import type { FieldProps } from '../form/field.ts';
import { SchemaForm } from '../form/SchemaForm.tsx';
import { formsIn, listOf, recordOf, shapeOf, withKey } from '../form/shape.ts';
import { Button } from '../ui/Button.tsx';
import { meantBy, Search } from '../ui/Search.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/toast.tsx';
import { type Choice, choicesFor, isOne, namerOf, wordName } from './choices.ts';
import { knownIn } from './naming.ts';
import { type Kind, NARROWED_WHO } from './references.ts';
import { WorkshopContext } from './workshop.ts';

export interface SlotProps extends Pick<FieldProps, 'schema' | 'value' | 'onChange' | 'label' | 'path'> {
  /** What it says while it is empty, where that has a meaning. */
  readonly usual?: string | undefined;
}

/** What each kind of slot asks for, and what to do where the scenario has none of it. */
const ASKS: Readonly<Record<Kind, readonly [wanted: string, remedy?: string]>> = {
  who: ['who'],
  figure: ['who', 'Place one on the board first.'],
  ward: ['who'],
  team: ['which team'],
  type: ['which monster'],
  cell: ['where'],
  place: ['where'],
  door: ['which door', 'Place a door with the Door tool first.'],
  treasure: ['which treasure', 'Place some with the Treasure tool first.'],
  revealed: ['which room', 'Name a room with the Name room tool first, or add a section.'],
  section: ['which section', 'Add one with the Section tool first.'],
  rule: ['which rule'],
};

/** A longer list of choices gets a search box. */
const MOST_UNSEARCHED = 24;

function isSame(one: unknown, other: unknown): boolean {
  return fold(JSON.stringify(one)) === fold(JSON.stringify(other));
}

/** A part of a sentence that names figures, places, doors or rules. They are picked from a sheet, or on the board. */
export function NameSlot(props: SlotProps & { readonly kind: Kind }): ReactNode {
  const { kind, schema, value, label, path, usual } = props;
  const workshop = use(WorkshopContext);
  const { draft, pick } = workshop;
  const [isOpen, setOpen] = useState(false);
  const [isSeveral, setSeveral] = useState(false);
  const [typed, setTyped] = useState('');

  const narrowed = kind === 'who' && isRecord(value) ? value : undefined;
  const names = listOf(narrowed ? narrowed.is : value).filter((name) => name !== '');
  const forms = formsIn(schema).map(shapeOf);
  const takesOne = forms.some((form) => form.kind === 'text' || form.kind === 'cell');
  const takesMany = forms.some((form) => form.kind === 'list');
  const groups = isOpen
    ? Object.entries(choicesFor(workshop, kind, schema, path)).filter(([, some]) => some.length > 0)
    : [];
  const choices = groups.flatMap(([, some]) => some);

  /** Gives the names that it then has. */
  const take = ({ value: name, alone }: Choice, among: readonly Choice[]): unknown[] => {
    const isListable = (one: unknown): boolean =>
      typeof one === 'string' && !among.some((choice) => choice.alone && choice.value === one);
    const others = names.filter((one) => isListable(one) && !isSame(one, name));
    const next = alone || !isSeveral ? [name] : names.some((one) => isSame(one, name)) ? others : [...others, name];
    const given = alone || (next.length === 1 && takesOne) ? next[0] : next.length > 0 ? next : undefined;
    props.onChange(narrowed ? withKey(narrowed, 'is', given) : given);
    return next;
  };
  // The board answers after later renders, and must change the draft as it is by then.
  const latest = useRef(take);
  useLayoutEffect(() => {
    latest.current = take;
  });
  const choose = (choice: Choice): void => {
    take(choice, choices);
    if (choice.alone || !isSeveral) setOpen(false);
  };
  const takesAnyCell = kind === 'cell' || kind === 'place';
  const toBoard = (chosen: readonly unknown[]): void => {
    const cells = chosen.flatMap(
      (name) => choices.find((one) => isSame(one.value, name))?.cells ?? cellsIn(draft, name),
    );
    const onPick = (cell: string): void => {
      const choice =
        choices.find((one) => one.cells?.includes(cell)) ??
        (takesAnyCell && cell ? { value: cell, label: cell } : undefined);
      if (!choice) return void toast(`Nothing to choose is on ${cell || 'that cell'}.`);
      const next = latest.current(choice, choices);
      if (isSeveral && !choice.alone) toBoard(next);
      else pick!(undefined);
    };
    setOpen(false);
    pick!({
      label: capital(ASKS[kind][0]),
      cells,
      exit: isSeveral ? 'Done' : 'Cancel',
      onPick,
    });
  };

  const isKnown = knownIn(draft);
  const isMissing = names.some((name) => typeof name === 'string' && !isKnown({ name, kind }));
  const words =
    narrowed && whoSchema.safeParse(narrowed).success
      ? wordWho(narrowed as Who, namerOf(draft), isOne(path) ? 'one' : 'all')
      : list(
          names.map((name) => wordName(draft, kind, name, path)),
          isOne(path) ? 'or' : 'and',
        );
  const text = words || usual || `${ASKS[kind][0]}?`;
  const isTyped = kind === 'team' || kind === 'type';
  const strays = names.filter((name) => !choices.some((choice) => isSame(choice.value, name)));
  const shown = [
    ['Chosen', strays.map((name): Choice => ({ value: name, label: wordName(draft, kind, name, path) }))] as const,
    ...groups,
  ]
    .map(([heading, some]) => [heading, some.filter((choice) => fold(choice.label).includes(fold(typed)))] as const)
    .filter(([, some]) => some.length > 0);
  const found = shown.flatMap(([, some]) => some);
  const wanted = typed.trim();
  const isNew = isTyped && wanted !== '' && !choices.some((choice) => isSame(choice.value, wanted));
  const fresh: Choice = { value: wanted, label: wanted };
  const enter = (): void => {
    const meant =
      choices.find((choice) => isSame(choice.value, wanted)) ??
      (isNew && found.length === 0 ? fresh : meantBy(wanted, found, (choice) => choice.label));
    if (!meant) return;
    choose(meant);
    setTyped('');
  };
  const hint = isTyped ? 'Search, or type a new name' : 'Search';
  return (
    <>
      <button
        type="button"
        className="slot"
        aria-haspopup="dialog"
        aria-label={`${label}: ${text}`}
        data-state={isMissing ? 'missing' : words || usual ? undefined : 'empty'}
        onClick={() => {
          setSeveral(takesMany && names.length > 1);
          setTyped('');
          setOpen(true);
        }}
      >
        {text} <ChevronDown size={16} aria-hidden />
      </button>
      {isOpen && (
        <Sheet title={`${capital(ASKS[kind][0])}?`} onClose={() => setOpen(false)}>
          <div className="row">
            {pick && (takesAnyCell || choices.some(({ cells }) => cells?.length)) && (
              <Button icon={Crosshair} className="grow" onClick={() => toBoard(names)}>
                Tap on the board
              </Button>
            )}
            {takesMany && (
              <Button aria-pressed={isSeveral} onClick={() => setSeveral(!isSeveral)}>
                Several
              </Button>
            )}
          </div>
          {(isTyped || choices.length > MOST_UNSEARCHED) && (
            <Search aria-label={hint} placeholder={hint} value={typed} onChange={setTyped} onEnter={enter} />
          )}
          {choices.length === 0 && ASKS[kind][1] && <p className="muted">There is none yet. {ASKS[kind][1]}</p>}
          {shown.map(([heading, some]) => (
            <fieldset key={heading} className="slot-choices">
              <legend className="eyebrow">{heading}</legend>
              {some.map((choice) => (
                <Button
                  key={JSON.stringify(choice.value)}
                  aria-pressed={names.some((name) => isSame(name, choice.value))}
                  onClick={() => choose(choice)}
                >
                  {capital(choice.label)}
                  {choice.cells?.[0] && !choice.label.includes(choice.cells[0]) && (
                    <span className="muted"> {choice.cells[0]}</span>
                  )}
                </Button>
              ))}
            </fieldset>
          ))}
          {isNew && <Button onClick={() => choose(fresh)}>Use “{wanted}”</Button>}
          {kind === 'who' && (
            <Narrowing {...props} who={narrowed ?? withKey({}, 'is', names.length > 0 ? value : undefined)} />
          )}
          {(isSeveral || narrowed) && (
            <Button tone="primary" onClick={() => setOpen(false)}>
              Done
            </Button>
          )}
        </Sheet>
      )}
    </>
  );
}

/** Exceptions, a rank, a team and a place. With none of them left, the names stand alone again. */
function Narrowing({ who, path, onChange }: SlotProps & { readonly who: Record<string, unknown> }): ReactNode {
  const workshop = use(WorkshopContext);
  return (
    <WorkshopContext value={{ ...workshop, pick: undefined }}>
      <h3 className="eyebrow">Only some of them</h3>
      <SchemaForm
        {...workshop.aids}
        label="Only some of them"
        schema={NARROWED_WHO}
        value={who}
        path={[...path, 'some']}
        hidden={() => ['is']}
        onChange={(next) => onChange(Object.keys(withKey(next, 'is', undefined)).length > 0 ? next : recordOf(next).is)}
      />
    </WorkshopContext>
  );
}
