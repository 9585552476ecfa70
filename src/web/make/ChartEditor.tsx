import { Copy, Skull } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Chart } from '../../decide/chart.ts';
import { drawChart } from '../../decide/chart-draw.ts';
import { contentKindOf } from '../../formats/recognise.ts';
import { displayFor } from '../../games/screens.ts';
import { peek } from '../../input/validate.ts';
import { fold } from '../../input/words.ts';
import { ChartView } from '../chart/ChartView.tsx';
import { schemaAt } from '../form/shape.ts';
import { labelOf } from '../form/words.ts';
import { nameOf } from '../library/entries.ts';
import { edit } from '../library-core/changes.ts';
import { placeOf, slotsFor, type Thing, WHOLE } from '../library-core/things.ts';
import { problemsOf } from '../library-core/usable.ts';
import { act, useWholeLibrary } from '../storage/library.ts';
import { Button } from '../ui/Button.tsx';
import { Problems } from '../ui/Problems.tsx';
import { meantBy, Search } from '../ui/Search.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/toast.tsx';
import { openCopy } from './EntryMenu.tsx';
import type { Editing } from './useDraft.ts';

const VIEWS = [
  { value: 'chart', label: 'Chart' },
  { value: 'edit', label: 'Edit' },
];

/** A chart's drawing and its form: side by side, or on a phone one at a time. */
export function ChartEditor({
  editing,
  children,
}: {
  readonly editing: Editing;
  readonly children: ReactNode;
}): ReactNode {
  const { entry, source, game, history } = editing;
  const isBuiltIn = source.origin === 'built-in';
  const [view, setView] = useState(isBuiltIn ? 'chart' : 'edit');
  const [giving, setGiving] = useState(false);
  const problems = problemsOf(history.value);
  const chart = problems.length === 0 && (contentKindOf(entry.data).schema.parse(history.value) as Chart);
  return (
    <div className="make-chart" data-view={view}>
      <Segmented label="View" options={VIEWS} value={view} onChange={setView} />
      <div className="stack" data-part="edit">
        {isBuiltIn && <p className="muted">A change here holds for every monster with this chart, in new games.</p>}
        {children}
      </div>
      <div className="stack" data-part="chart">
        {chart && <ChartView chart={drawChart(chart, displayFor(game).vocabulary!)} />}
        <Problems problems={problems} />
        <div className="row">
          <Button className="grow" icon={Copy} onClick={() => openCopy(source)}>
            Copy
          </Button>
          <Button tone="primary" icon={Skull} disabled={!chart} onClick={() => setGiving(true)}>
            Give to a monster
          </Button>
        </div>
      </div>
      {giving && <GiveSheet editing={editing} onClose={() => setGiving(false)} />}
    </div>
  );
}

function GiveSheet({ editing, onClose }: { readonly editing: Editing; onClose(): void }): ReactNode {
  const { name } = editing.history.value;
  const [search, setSearch] = useState('');
  const keys = contentKindOf(editing.entry.data).naming?.[WHOLE]?.keys ?? [];
  const monsters = [...slotsFor(useWholeLibrary(), editing.game).values()]
    .flatMap((slot) => {
      const thing = slot.at(-1)!;
      const field = keys.find((key) => thing.shelf !== WHOLE && schemaAt(thing.kind.schema, thing.shelf, 0, key));
      return field && fold(thing.name).includes(fold(search)) ? { ...thing, field } : [];
    })
    .sort((one, other) => one.name.localeCompare(other.name));
  const give = (monster: Thing & { field: string }): void => {
    const { id, field, data } = monster;
    const set = (value: unknown): void =>
      act((library, moment) => edit(library, id, [{ path: [...placeOf(monster), field], value }], moment));
    set(name);
    onClose();
    toast(`${nameOf(data)} now acts as ${labelOf(name)}.`, { label: 'Undo', run: () => set(data[field]) });
  };
  const enter = (): void => {
    const meant = meantBy(search, monsters, (monster) => monster.name);
    if (meant) give(meant);
  };
  return (
    <Sheet title="Give to a monster" onClose={onClose}>
      <Search aria-label="Search monsters" value={search} onChange={setSearch} onEnter={enter} />
      <div className="make-menu">
        {monsters.map((monster) => (
          <Button key={nameOf(monster.data)} tone="quiet" onClick={() => give(monster)}>
            <span className="grow">{nameOf(monster.data)}</span>
            <span className="muted">{labelOf(peek(monster.data, monster.field) ?? '')}</span>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
