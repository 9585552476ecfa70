import './start.css';
import { Flag, Pencil, Play, RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { GAMES, gameOf } from '../../games/names.ts';
import { parseScenario, startGame } from '../../games/scenarios.ts';
import { LONGEST_NAME } from '../../grid/figures.ts';
import type { SceneFigure } from '../../grid/scene.ts';
import { peek } from '../../input/validate.ts';
import { type Game, view } from '../../play/game.ts';
import type { SetupChoice } from '../../play/rules.ts';
import { labelOf } from '../form/words.ts';
import { BrokenContent } from '../make/BrokenContent.tsx';
import { nameOf } from '../make/entries.ts';
import { Thumbnail } from '../make/Thumbnail.tsx';
import { usableContent } from '../make/usable.ts';
import { Chances } from '../play/Chances.tsx';
import { addGame } from '../play/session.ts';
import { href, redirect } from '../shell/route.ts';
import { useLibrary } from '../storage/library.ts';
import { useNote } from '../storage/notes.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { attempt, Problems } from '../ui/Problems.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { type Member, withParty } from './party.ts';

type Value = SetupChoice['default'];

/** Choices with more letters than this do not fit side by side on a phone. */
const LONGEST_ROW = 30;
const NO_ONE: readonly Member[] = [];
const NOTHING: readonly never[] = [];

function ChoiceRow({
  choice,
  value,
  onChange,
}: {
  choice: SetupChoice;
  value: Value;
  onChange(value: Value): void;
}): ReactNode {
  const { label, values } = choice;
  const [first] = values;
  if (values.length > 4 && typeof first === 'number' && values.every((each, at) => each === first + at)) {
    return (
      <Stepper label={label} value={Number(value)} min={first} max={first + values.length - 1} onChange={onChange} />
    );
  }
  const word = (each: Value): string => (typeof each === 'boolean' ? (each ? 'Yes' : 'No') : labelOf(String(each)));
  if (values.map(word).join('').length > LONGEST_ROW) {
    return (
      <label className="row">
        <span className="setup-label">{label}</span>
        <select value={values.indexOf(value)} onChange={({ target }) => onChange(values[Number(target.value)]!)}>
          {values.map((each, at) => (
            <option key={String(each)} value={at}>
              {word(each)}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <div className="row">
      <span className="setup-label">{label}</span>
      <Segmented
        label={label}
        options={values.map((each) => ({ value: each, label: word(each) }))}
        value={value}
        onChange={onChange}
      />
    </div>
  );
}

function Party({
  heroes,
  party,
  onChange,
}: {
  heroes: readonly SceneFigure[];
  party: readonly Member[];
  onChange(party: readonly Member[]): void;
}): ReactNode {
  const change = (id: string, changes: Partial<Member>): void =>
    onChange([
      ...party.filter((other) => other.id !== id),
      { ...party.find((other) => other.id === id), id, ...changes },
    ]);
  return (
    <section className="card stack" aria-label="The party">
      <h2 className="eyebrow">The party, and their health</h2>
      {heroes.map(({ id, name, maxHealth }, at) => {
        const member = party.find((other) => other.id === id);
        return (
          <div key={id} className="row">
            <input
              className="grow"
              aria-label={`Name of hero ${at + 1}`}
              maxLength={LONGEST_NAME}
              placeholder={name}
              value={member?.name ?? name}
              onChange={({ target }) => change(id, { name: target.value })}
            />
            <Stepper
              hideLabel
              label={`health of hero ${at + 1}`}
              min={1}
              value={member?.health ?? maxHealth ?? 1}
              onChange={(health) => change(id, { health })}
            />
          </div>
        );
      })}
      {party.length > 0 && (
        <Button tone="quiet" icon={RotateCcw} onClick={() => onChange(NO_ONE)}>
          Back to the scenario’s heroes
        </Button>
      )}
    </section>
  );
}

interface Props {
  readonly data: unknown;
  /** Content that came with the scenario, which wins over the library's. */
  readonly content?: readonly unknown[];
  /** Where it can be mended. */
  readonly editAt?: string;
  readonly children?: ReactNode;
}

/** Made from what the game's rules offer. The party and whose dice are used are remembered for the next time. */
export function Setup({ data, content = NOTHING, editAt, children }: Props): ReactNode {
  const library = useLibrary();
  const name = attempt(() => gameOf(data)).value ?? 'gloomhaven';
  const [party, setParty] = useNote(`party:${GAMES[name].family}`, NO_ONE);
  const [entered, setEntered] = useNote<readonly string[]>(`entered:${GAMES[name].family}`, NOTHING);
  const [choices, setChoices] = useState<Record<string, Value>>({});
  const usable = useMemo(() => usableContent(library, name), [library, name]);
  const { value: preview, problems } = useMemo(() => {
    const all = [...usable.content, ...content];
    return attempt(() => startGame(parseScenario(withParty(data, parseScenario(data, all), party), all), { choices }));
  }, [data, usable, content, party, choices]);
  const shown = useMemo(() => preview && view(preview), [preview]);
  const begin = ({ scenario, rules }: Game): void => {
    const seed = crypto.getRandomValues(new Int32Array(1))[0]!;
    const setup = { seed, choices, entered: entered.filter((chance) => chance in rules.chances) };
    redirect('play', addGame(startGame(scenario, setup)));
  };
  const heroes = shown?.scene.figures.filter(({ side, rank }) => side === 'heroes' && rank !== 'summon') ?? [];
  return (
    <Screen title={nameOf(data)} subtitle={GAMES[name].title} back={href('start')}>
      <Problems problems={problems} />
      {problems && editAt && (
        <LinkButton icon={Pencil} href={editAt}>
          Edit the scenario
        </LinkButton>
      )}
      <BrokenContent items={usable.broken} />
      <div className="setup">
        {shown && (
          <div className="stack">
            <div className="offer-picture">
              <Thumbnail scene={shown.scene} />
            </div>
            <p>{String(peek(data, 'description') ?? '')}</p>
            <p className="setup-goal">
              <Flag size={18} aria-hidden /> {shown.goal}
            </p>
            {children}
          </div>
        )}
        <div className="stack">
          {preview && (
            <section className="card stack" aria-label="Setup">
              {preview.rules
                .choices(preview.scenario)
                .filter(({ values }) => values.length > 1)
                .map((choice) => (
                  <ChoiceRow
                    key={choice.id}
                    choice={choice}
                    value={choices[choice.id] ?? choice.default}
                    onChange={(value) => setChoices({ ...choices, [choice.id]: value })}
                  />
                ))}
              <Chances chances={preview.rules.chances} entered={entered} onChange={setEntered} />
            </section>
          )}
          {heroes.length + party.length > 0 && <Party heroes={heroes} party={party} onChange={setParty} />}
        </div>
      </div>
      {preview && (
        <Button className="setup-begin" tone="primary" large icon={Play} onClick={() => begin(preview)}>
          Begin
        </Button>
      )}
    </Screen>
  );
}
