import { FolderOpen, LoaderCircle } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Box, providersOf, USUAL_BASE } from '../../formats/boxes/catalogue.ts';
import type { Problem } from '../../input/error.ts';
import { useNote } from '../storage/notes.ts';
import { Button } from '../ui/Button.tsx';
import { attempt, Problems } from '../ui/Problems.tsx';
import { PICKING, takeBoxFiles } from './pick.ts';
import { BASE_NOTE, baseFrom } from './shelf.ts';
import { storedNames } from './stored.ts';
import { apart, type Errand, problemsIn, useErrand } from './work.ts';

/** The names of the kept files, read again whenever one of the errands starts or ends. Nothing while that is unknown. */
export function useStoredNames(...errands: readonly (Errand | undefined)[]): ReadonlySet<string> | undefined {
  const [read, setRead] = useState<{ names: ReadonlySet<string>; turn: string }>();
  const turn = [useErrand(PICKING), ...errands].map((errand) => Boolean(errand && !errand.problems)).join();
  useEffect(() => {
    let isWanted = true;
    // Where the browser refuses storage, the download says so.
    const names = storedNames().catch(() => new Set<string>());
    void names.then((names) => isWanted && setRead({ names, turn }));
    return () => {
      isWanted = false;
    };
  }, [turn]);
  return read?.turn === turn ? read.names : undefined;
}

export function megabytes(files: readonly { readonly size: number }[]): string {
  return `${Math.max(1, Math.round(files.reduce((sum, { size }) => sum + size, 0) / 1e6))} MB`;
}

export function Underway({ name, errand, doing }: { name: string; errand: Errand; doing: string }): ReactNode {
  const { progress } = errand;
  const counted = progress && progress.files > 1 ? ` ${progress.done} of ${progress.files} files` : '';
  return (
    <div className="card box-underway">
      <LoaderCircle size={22} aria-hidden />
      <span role="status" className="grow">
        {progress ? 'Downloading…' : doing}
        <span className="muted" aria-hidden>
          {counted}
        </span>
      </span>
      <Button tone="quiet" disabled={!progress} onClick={() => apart('stop', name)}>
        Stop
      </Button>
      <progress aria-label="Downloaded" value={progress ? progress.share : 1} />
    </div>
  );
}

/** Whose data it is, and who will be asked for it. It stands beside each button that first goes to the network. */
export function Sources({ box }: { readonly box: Box }): ReactNode {
  const [typed] = useNote(BASE_NOTE, '');
  const { value: base } = attempt(() => baseFrom(typed));
  return (
    <section className="stack box-sources" aria-label="Sources">
      <ul className="plain-list card">
        {providersOf(box).map(({ name, gives, licence }) => (
          <li key={name}>
            <strong>{name}</strong>
            <span className="box-licence">{licence}</span>
            <span className="muted">{gives}</span>
          </li>
        ))}
      </ul>
      <p className="muted">
        These are fans’ projects, and the game’s content is its publisher’s. The files come from{' '}
        <b>{base ? new URL(base).host : 'the address that you give'}</b>, which sees your network address.
      </p>
    </section>
  );
}

/** What is in the field holds at once, so that no download goes to another address than the one on show. */
export function BaseField(): ReactNode {
  const [typed, setTyped] = useNote(BASE_NOTE, '');
  const [isTyping, setTyping] = useState(false);
  const { problems } = attempt(() => baseFrom(typed));
  return (
    <details className="box-folded">
      <summary>Download from another address</summary>
      <div className="stack">
        <p className="muted">For a mirror with the same paths. Leave it empty for the usual one.</p>
        <input
          inputMode="url"
          autoCapitalize="none"
          aria-label="Address"
          placeholder={USUAL_BASE}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onFocus={() => setTyping(true)}
          onBlur={() => setTyping(false)}
        />
        <Problems problems={isTyping ? undefined : problems} />
      </div>
    </details>
  );
}

export function PickFiles({ label }: { readonly label: string }): ReactNode {
  const [problems, setProblems] = useState<readonly Problem[]>();
  const isBusy = useErrand(PICKING) !== undefined;
  const take = async (files: readonly File[]): Promise<void> => {
    setProblems(undefined);
    const others = await takeBoxFiles(files);
    if (others.length > 0) await (await import('../library/importing.ts')).openFiles(others);
  };
  return (
    <>
      <label className="button plain box-pick">
        <FolderOpen size={20} aria-hidden />
        {isBusy ? 'Reading…' : label}
        <input
          type="file"
          multiple
          className="visually-hidden"
          disabled={isBusy}
          onChange={({ target }) => {
            take([...target.files!]).catch((error) => setProblems(problemsIn(error)));
            target.value = '';
          }}
        />
      </label>
      <Problems problems={problems} />
    </>
  );
}
