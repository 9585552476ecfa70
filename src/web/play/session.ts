import { useEffect, useMemo } from 'react';
import { LONGEST_SAVE, nextSavePart, openSave } from '../../formats/save.ts';
import { gameOf } from '../../games/names.ts';
import { gameTitle, isGame, loadForAll, load as loadParts } from '../../games/registry.ts';
import type { Game } from '../../play/game.ts';
import { TO_PLAY } from '../games/load.ts';
import { afterFrame } from '../shell/after-frame.ts';
import { redirect } from '../shell/route.ts';
import { createStore, useStore } from '../shell/store.ts';
import { newId, withDatabase } from '../storage/database.ts';
import { keepSave, type Loaded, loadSave, type Slot, type Writer, watchOtherTabs } from '../storage/games.ts';
import { type Attempt, attempt } from '../ui/Problems.tsx';
import { toast } from '../ui/toast.tsx';
import { withRest } from './rest-later.tsx';
import { viewOf } from './shown.ts';

const MISSING = 'This game is not on this device. Export it where it was played, and open the file here.';
const NOT_FETCHED = 'The rules of this game could not be fetched. The game is safe: check the network, and reload.';

function save(slot: Slot, game: Game): Promise<void> {
  const { scenario, state } = game;
  const ending = state.outcome && viewOf(game).endings?.[state.outcome];
  const summary = {
    name: scenario.name,
    game: gameTitle(gameOf(scenario)),
    gameName: gameOf(scenario),
    round: Math.max(1, state.round),
    outcome: ending?.outcome ?? state.outcome,
    ending: ending?.words,
  };
  const write: Writer = (since) => nextSavePart(game, since);
  // Only a save that may have grown too long is worth writing once more, to find that out.
  const isShort = slot.mark !== undefined && slot.mark.size < LONGEST_SAVE / 4;
  const { problems } = isShort ? {} : attempt(() => write(slot.mark));
  return problems ? Promise.resolve(toast(problems[0]!.message)) : keepSave(slot, summary, write);
}

/** Stores a game beside all the others, and gives its id. */
export function addGame(game: Game): string {
  const slot = { id: newId() };
  void save(slot, game);
  // Asks the browser not to clear the saves when it runs short of room.
  void navigator.storage?.persist();
  return slot.id;
}

interface Open {
  readonly slot: Slot;
  readonly game: Game;
}

function open({ slot, text, isStored }: Loaded): Open {
  const { game, mark } = openSave(text);
  return { game, slot: isStored ? { ...slot, mark } : slot };
}

/** Given with a game that a host has confirmed. A table that was only joined changes nothing in this library. */
interface Shared {
  readonly isOpener: boolean;
}

/** The stored game of that id, saved at every change and kept in step with other tabs. Nothing while it loads. */
export function useSession(id: string): [Attempt<Open> | undefined, (game: Game, shared?: Shared) => void] {
  const session = useMemo(() => createStore<Attempt<Open> | undefined>(undefined), []);
  useEffect(() => {
    const load = async (): Promise<void> => {
      const before = session.get();
      const found = await loadSave(id);
      const name = found?.listed.gameName;
      if (found) await (isGame(name) ? loadParts(name, TO_PLAY) : loadForAll(TO_PLAY));
      // If a step was taken here while this loaded, it stays on the screen, and is saved as a copy.
      if (session.get() !== before || (before && !found)) return;
      if (found) session.set(attempt(() => open(found)));
      else session.set({ problems: [{ path: [], message: MISSING }] });
    };
    load().catch(() => session.set({ problems: [{ path: [], message: NOT_FETCHED }] }));
    return watchOtherTabs((changed) => changed === id && load());
  }, [id, session]);
  const change = async (game: Game, shared?: Shared): Promise<void> => {
    const { slot, game: before } = session.get()!.value!;
    if (!shared || shared.isOpener) void withRest(({ keepInLibrary }) => keepInLibrary(id, before, game));
    session.set({ value: { slot, game } });
    slot.isHosted = shared !== undefined;
    // The database waits its turn until the step is on the screen. A tab that closes sooner still hands the step on.
    void withDatabase(afterFrame);
    await save(slot, game);
    if (slot.id === id) return;
    toast('Another tab has played on in this game, so this one goes on as a copy. Both are on Home.');
    redirect('play', slot.id);
  };
  return [useStore(session), change];
}
