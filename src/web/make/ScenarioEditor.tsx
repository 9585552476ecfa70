import { Lightbulb, Play, TriangleAlert, Undo2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { gameOf } from '../../games/names.ts';
import { parseScenario, rulesFor } from '../../games/scenarios.ts';
import type { Path } from '../../input/error.ts';
import { asPlayed } from '../../scenario/drawing/drawn.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { BoardEditor } from '../editor/BoardEditor.tsx';
import { type Draft, type Selection, thingsOf, valueAt } from '../editor/draft.ts';
import { sketchOf } from '../editor/sketch.ts';
import { usePicking } from '../editor/usePicking.ts';
import { useSettled } from '../editor/useSettled.ts';
import { type Aids, keyOf } from '../form/field.ts';
import { SchemaForm } from '../form/SchemaForm.tsx';
import { recordOf } from '../form/shape.ts';
import { labelOf, oneOf, onScreen } from '../form/words.ts';
import { BrokenContent } from '../library/BrokenContent.tsx';
import { captionOf, type Entry, nameOf } from '../library/entries.ts';
import { fileOf, sourceIn } from '../library-core/source.ts';
import { usableFor } from '../library-core/usable.ts';
import { addablesFor } from '../scenario/addable.ts';
import { scenarioAids } from '../scenario/controls.tsx';
import { Endings } from '../scenario/Endings.tsx';
import { carried, partAt } from '../scenario/naming.ts';
import { Pane } from '../scenario/Pane.tsx';
import { Piece } from '../scenario/Piece.tsx';
import { type OwnWords, Rules } from '../scenario/Rules.tsx';
import { withSectionLaid, withSectionLifted } from '../scenario/sections.ts';
import { WorkshopContext } from '../scenario/workshop.ts';
import { go, href } from '../shell/route.ts';
import { mediaStore, useStore } from '../shell/store.ts';
import { useWholeLibrary } from '../storage/library.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { attempt } from '../ui/Problems.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { toast } from '../ui/toast.tsx';
import { aidsFor, namesFor } from './aids.ts';
import { EntryMenu } from './EntryMenu.tsx';
import { useDraft } from './useDraft.ts';
import './scenario.css';
import '../scenario/sentences.css';

const VIEWS = ['Board', 'Rules', 'Details'].map((label) => ({ value: label.toLowerCase(), label }));
/** The board's tools edit these, so the form lists them only when one is wrong. */
const ON_THE_BOARD = ['board', 'drawing', 'starts', 'coins', 'treasure', 'locked', 'markers'];
const IN_SENTENCES = ['triggers', 'goal', 'lose'];
const ALWAYS_SHOWN = ['name', 'heroes', 'monsters'];
/** The screens that show one part at a time, as in scenario.css. */
const narrow = mediaStore('(max-width: 799px)');
const DRAWN_HINT = 'Drawn in play. To change it, use Mend the map in a game’s menu.';
const FIRST_TIP = 'Shape the room with the tools, which scroll sideways. Then place a hero and a monster.';
const NO_MAP_TIP = 'It has no map, so you draw each room in play, as it opens.';

/** With no board of its own, it has the rooms that were drawn in play. A map put under those would set them aside. */
function isDrawn(draft: Draft): boolean {
  return draft.board === undefined && valueAt(draft, ['drawing', 'terrain']) !== undefined;
}

function scrollTo(...selectors: string[]): void {
  requestAnimationFrame(() => {
    const all = selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
    const isShown = (one: Element): boolean =>
      one.getClientRects().length > 0 && getComputedStyle(one).visibility === 'visible';
    all.find(isShown)?.scrollIntoView({ block: 'center' });
  });
}

export function ScenarioEditor({ entry }: { readonly entry: Entry }): ReactNode {
  const game = gameOf(entry.data);
  const rules = rulesFor(game);
  const { schema } = rules;
  const history = useDraft(entry, schema);
  const draft = history.value;
  const library = useSettled(useWholeLibrary());
  const [view, setView] = useState('board');
  const [selected, setSelected] = useState<Selection>();
  const picker = usePicking(history);
  const { picking, pick, pickCell } = picker;
  const [openRule, setOpenRule] = useState<number>();
  const [drawing, setDrawing] = useState<number>();

  const { content, unfinished } = usableFor(library, game);
  const settled = recordOf(fileOf(sourceIn(library, entry.id)!));
  const { value: checked, problems = [] } = useMemo(
    () =>
      attempt(() => {
        const scenario = parseScenario(settled, content) as Scenario;
        const drawn = isDrawn(settled) ? sketchOf(schema, recordOf(asPlayed(scenario, {}))) : undefined;
        return { warnings: rules.warnings(scenario), drawn };
      }),
    [rules, schema, settled, content],
  );
  const { warnings = [], drawn } = checked ?? {};
  const names = useMemo(() => namesFor(game, library, settled), [game, library, settled]);

  const set = (edited: Draft): void => {
    const { draft: next, warning } = carried(schema, draft, edited);
    history.set(next);
    if (warning) toast(warning);
  };
  const addables = addablesFor(game);
  const aids = scenarioAids(schema, draft, content, { ...aidsFor(game, names), pickCell });
  const starters: Aids['starters'] = (path, list) => {
    const addable = path.length === 1 && addables.find((one) => one.list === path[0]);
    return addable ? { [labelOf(oneOf(addable.list))]: addable.create('', draft) } : aids.starters?.(path, list);
  };
  const thing = thingsOf(draft).find(({ list, index }) => list === selected?.list && index === selected.index);
  const section = drawing === undefined ? undefined : valueAt(draft, ['sections', drawing, 'name']);
  const onBoard =
    section === undefined
      ? { ...history, set }
      : {
          ...history,
          value: withSectionLaid(draft, drawing!),
          set: (next: Draft) => set(withSectionLifted(draft, drawing!, next)),
        };
  const hidden = [...IN_SENTENCES, ...ON_THE_BOARD.filter((key) => !problems.some(({ path }) => path[0] === key))];

  const turnTo = (next: string): void => {
    pick(undefined);
    if (next !== 'board') setSelected(undefined);
    setView(next);
  };
  const showRule = (index: number): void => {
    turnTo('rules');
    setOpenRule(index);
    scrollTo('.rule > .sentence');
  };
  const show = ([list, index]: Path, otherwise: string): void => {
    const piece = thingsOf(draft).find((one) => one.list === list && one.index === index);
    turnTo(piece ? 'board' : IN_SENTENCES.includes(String(list)) ? 'rules' : otherwise);
    setSelected(piece);
    if (list === 'triggers') setOpenRule(Number(index));
    scrollTo('.form-problem', '.slot[data-state]', '.form-unfilled', '.rule > .sentence');
  };
  const isNarrow = useStore(narrow);
  const hasBoard = view === 'board' || picking !== undefined;
  const workshop = { schema, draft, set, problems, aids, types: names.get('type') ?? [], pick };
  const isSideCovered = !picking && (isNarrow ? hasBoard : thing !== undefined);
  const side = (label: string, isChosen: boolean, contents: ReactNode): ReactNode => (
    <section className="scenario-details stack" aria-label={label} data-other={!isChosen || undefined}>
      <Pane workshop={workshop} isHidden={!isChosen || isSideCovered}>
        {warnings.map(({ path, message }) => (
          <Button
            key={`${path} ${message}`}
            className="doubt"
            icon={Lightbulb}
            onClick={() => (path[0] === 'locked' ? turnTo('rules') : show(path, 'details'))}
          >
            <span>
              <b>{partAt(draft, path)}.</b> {onScreen(message)}
            </span>
          </Button>
        ))}
        {contents}
      </Pane>
    </section>
  );
  return (
    <Screen
      full
      title={nameOf(draft)}
      subtitle={captionOf(entry)}
      back={href('make')}
      actions={
        <>
          {view !== 'board' && (
            <IconButton
              icon={Undo2}
              className="scenario-undo"
              label="Undo"
              disabled={!history.canUndo}
              onClick={history.undo}
              data-repeats
            />
          )}
          <EntryMenu entry={entry} />
        </>
      }
    >
      <div className="scenario" data-view={view} data-picking={picking && ''} data-selected={thing && ''}>
        <div className="scenario-bar">
          <Segmented
            label="View"
            options={VIEWS}
            value={!isNarrow && view === 'board' && !thing ? 'details' : view}
            onChange={turnTo}
          />
          {problems[0] ? (
            <Button className="danger" icon={TriangleAlert} onClick={() => show(problems[0]!.path, 'details')}>
              Not ready
            </Button>
          ) : (
            <Button tone="primary" icon={Play} onClick={() => go('start', entry.id)}>
              Play
            </Button>
          )}
        </div>
        <Pane workshop={workshop} isHidden={isNarrow && !hasBoard}>
          <div className="scenario-board">
            {section !== undefined && (
              <div className="notice">
                <span className="grow">What you draw and place now comes with {String(section)}.</span>
                <Button onClick={() => setDrawing(undefined)}>Finish</Button>
              </div>
            )}
            <BoardEditor
              {...{ schema, selected, picker, addables }}
              {...(isDrawn(draft) && { scene: drawn, isFixed: true, selectHint: DRAWN_HINT })}
              history={onBoard}
              onSelect={setSelected}
            />
          </div>
        </Pane>
        {thingsOf(draft).length === 0 && !isDrawn(draft) && (
          <p className="scenario-tip muted">{draft.board === undefined ? NO_MAP_TIP : FIRST_TIP}</p>
        )}
        {thing && (
          <WorkshopContext value={workshop}>
            <Piece
              thing={thing}
              onSelect={setSelected}
              onRule={showRule}
              onDraw={(index) => {
                setSelected(undefined);
                setDrawing(index);
              }}
            />
          </WorkshopContext>
        )}
        {side(
          'Rules',
          view === 'rules',
          <>
            <Rules
              words={(rules.hooks as { effects?: OwnWords }).effects}
              open={openRule}
              onOpen={(index) => {
                pick(undefined);
                setOpenRule(index);
              }}
            />
            <Endings />
          </>,
        )}
        {side(
          'Details',
          view !== 'rules',
          <>
            <BrokenContent items={unfinished} />
            <SchemaForm
              {...aids}
              label="Scenario"
              {...{ starters, schema }}
              problems={problems.filter(({ path }) => !IN_SENTENCES.includes(String(path[0])))}
              value={draft}
              onChange={set}
              shown={(path, value) => (path.length === 0 ? ALWAYS_SHOWN : aids.shown?.(path, value))}
              hidden={(path, value) =>
                path.length === 0
                  ? hidden
                  : keyOf(path) === 'board' || keyOf(path) === 'sections'
                    ? ['map']
                    : aids.hidden?.(path, value)
              }
            />
          </>,
        )}
      </div>
    </Screen>
  );
}
