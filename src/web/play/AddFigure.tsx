import { type ReactNode, useState } from 'react';
import { capital, fold } from '../../input/words.ts';
import type { PlayContext } from '../play-state/context.ts';
import { Button } from '../ui/Button.tsx';
import { meantBy, Search } from '../ui/Search.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { libraryTypes } from './library-types.ts';

/** Each `value` is the word that the command takes before a type. */
const WAYS = [
  { value: '', label: 'As set up', help: 'As if the scenario had placed it.' },
  { value: 'summoned', label: 'Summoned', help: 'By a monster’s card.' },
  { value: 'spawned', label: 'Spawned', help: 'By a rule of the scenario.' },
  { value: 'back', label: 'Put back', help: 'As it was before it went, with no second turn in this round.' },
];

const MOST_LISTED = 24;

/** Asks which figure is added, and how it comes. The cell is asked for next. */
export function AddFigure({
  play,
  options,
}: {
  readonly play: PlayContext;
  readonly options: readonly string[];
}): ReactNode {
  const [library] = useState(() => libraryTypes(play.game));
  const [way, setWay] = useState('');
  const [marks, setMarks] = useState<readonly string[]>([]);
  const [search, setSearch] = useState('');
  const goneAs = (option: string) =>
    play.game.state.gone.findLast(({ id }) => option === id || option === `back ${id}`);
  const offered = options.filter((option) => !goneAs(option));
  // A game may offer a type a second time with a word before it, such as "elite".
  const prefixOf = (option: string): string | undefined => {
    const [first, ...rest] = option.split(' ');
    return first === first?.toLowerCase() && offered.includes(rest.join(' ')) ? first : undefined;
  };
  const toggles = ['ally', ...new Set(offered.flatMap((option) => prefixOf(option) ?? []))];
  const own = offered.filter((option) => !prefixOf(option));
  const others = library.names.filter((name) => !own.some((type) => fold(type) === fold(name)));
  const add = (type: string): void => {
    const value = [way, ...toggles.filter((mark) => marks.includes(mark)), type].filter(Boolean).join(' ');
    play.begin({ do: 'add', value, ...(!own.includes(type) && { content: library.content }) });
  };
  const groups = Object.entries({ 'In this scenario': own, 'In your library': others })
    .map(([heading, types]) => [heading, types.filter((type) => fold(type).includes(fold(search)))] as const)
    .filter(([, types]) => types.length > 0);
  const enter = (): void => {
    const meant = meantBy(
      search,
      groups.flatMap(([, types]) => types),
      String,
    );
    if (meant) add(meant);
  };
  return (
    <Sheet title="Add a figure" onClose={() => play.setFocus({})}>
      <div className="add-ways">
        <Segmented label="How it comes" options={WAYS} value={way} onChange={setWay} />
      </div>
      <p className="muted">{WAYS.find(({ value }) => value === way)!.help}</p>
      <div className="stack add-figure">
        {way === 'back' ? (
          <div className="row">
            {options.filter(goneAs).map((option) => (
              <Button key={option} onClick={() => play.begin({ do: 'add', value: `back ${goneAs(option)!.id}` })}>
                {goneAs(option)!.name}
              </Button>
            ))}
            {!options.some(goneAs) && <p>No figure has gone in this round or the last.</p>}
          </div>
        ) : (
          <>
            <div className="row">
              {toggles.map((mark) => (
                <Button
                  key={mark}
                  aria-pressed={marks.includes(mark)}
                  onClick={() =>
                    setMarks(marks.includes(mark) ? marks.filter((other) => other !== mark) : [...marks, mark])
                  }
                >
                  {capital(mark)}
                </Button>
              ))}
              <Search className="grow" aria-label="Search" value={search} onChange={setSearch} onEnter={enter} />
            </div>
            {groups.map(([heading, types]) => (
              <section key={heading} className="row" aria-label={heading}>
                <h3 className="eyebrow">{heading}</h3>
                {types.slice(0, MOST_LISTED).map((type) => (
                  <Button key={type} onClick={() => add(type)}>
                    {type}
                  </Button>
                ))}
                {types.length > MOST_LISTED && <p className="muted">Search for {types.length - MOST_LISTED} more.</p>}
              </section>
            ))}
            {groups.length === 0 && <p>No monster has that name.</p>}
          </>
        )}
      </div>
    </Sheet>
  );
}
