import { ChevronRight, Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Box } from '../../formats/boxes/catalogue.ts';
import { type Entry, FEWEST_LETTERS, findEntries, keyOf, openEntries } from '../../formats/boxes/entries.ts';
import { capital } from '../../input/words.ts';
import { Button } from '../ui/Button.tsx';
import { Search } from '../ui/Search.tsx';
import { pageOf, usePlayed } from './shelf.ts';

const FIRST_FEW = 4;

interface Props {
  readonly box: Box;
  readonly entries: readonly Entry[];
}

function isSolo({ group, solo }: Entry): boolean {
  return group !== undefined && solo !== undefined;
}

/** Shows a title only where the players have come to it, or have looked for it. */
export function Picker({ box, entries }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(FIRST_FEW);
  const played = usePlayed();
  const found = search.trim() === '' ? undefined : findEntries(entries, search);
  const open = openEntries(entries, played);
  const numbered = entries.filter((entry) => !isSolo(entry));
  const partOf = ({ part, group }: Entry): string =>
    [part !== entries[0]!.part && part, group && capital(group)].filter(Boolean).join(': ') || 'All scenarios';
  const solos = entries.filter(isSolo);
  const isKnown = (entry: Entry): boolean => !entry.isLocked || keyOf(entry) in played;
  return (
    <>
      <search>
        <Search
          className="box-search"
          aria-label="Find a scenario"
          placeholder="Number or name"
          value={search}
          onChange={setSearch}
          onEnter={() => found?.length === 1 && location.assign(pageOf(box, found[0]!))}
        />
      </search>
      {found && <Rows box={box} entries={found} />}
      {found?.length === 0 && (
        <p className="muted" role="status">
          {search.trim().length < FEWEST_LETTERS && !/\d/.test(search)
            ? 'Keep typing.'
            : `This box has no scenario “${search.trim()}”.`}
        </p>
      )}
      {!found && open.length > 0 && (
        <section className="stack" aria-label="Up next">
          <h2 className="eyebrow">Up next</h2>
          <Rows box={box} entries={open.slice(0, most)} />
          {open.length > most && (
            <Button tone="quiet" onClick={() => setMost(open.length)}>
              Show all {open.length} that are open
            </Button>
          )}
        </section>
      )}
      {!found &&
        [...new Set(numbered.map(partOf))].map((part) => (
          <section key={part} className="stack" aria-label={part}>
            <h2 className="eyebrow">{part}</h2>
            <div className="box-numbers">
              {numbered
                .filter((entry) => partOf(entry) === part)
                .map((entry) => {
                  const state = played[keyOf(entry)] ? 'won' : open.includes(entry) ? 'open' : undefined;
                  const label = `Scenario ${entry.index}${state === 'won' ? `, ${entry.name}, won` : ''}`;
                  return (
                    <a key={keyOf(entry)} href={pageOf(box, entry)} data-state={state} aria-label={label}>
                      {entry.index}
                    </a>
                  );
                })}
            </div>
          </section>
        ))}
      {!found && solos.length > 0 && (
        <details className="box-folded">
          <summary>Solo scenarios</summary>
          <div className="stack">
            <Rows box={box} entries={solos.filter(isKnown)} />
            {!solos.every(isKnown) && <p className="muted">For a class that you have unlocked, type its name above.</p>}
          </div>
        </details>
      )}
    </>
  );
}

function Rows({ box, entries }: Props): ReactNode {
  const played = usePlayed();
  return (
    <ul className="plain-list box-rows">
      {entries.map((entry) => {
        const isWon = played[keyOf(entry)];
        // A search for a title must not give away the name of a locked class.
        const solo = entry.isLocked ? 'Solo' : `Solo: ${entry.solo}`;
        const caption = [isSolo(entry) && solo, entry.box !== box.editions[0] && entry.part];
        return (
          <li key={keyOf(entry)}>
            <a className="card" href={pageOf(box, entry)}>
              <span className="box-number">{isSolo(entry) ? '★' : entry.index}</span>{' '}
              <span className="grow">
                <strong>{entry.name}</strong>{' '}
                <span className="muted">{[...caption, isWon === false && 'Begun'].filter(Boolean).join(' · ')}</span>
              </span>
              {isWon ? <Trophy size={20} role="img" aria-label="Won" /> : <ChevronRight size={20} aria-hidden />}
            </a>
          </li>
        );
      })}
    </ul>
  );
}
