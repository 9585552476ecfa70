import './play.css';
import './dock.css';
import { Download, EllipsisVertical, Flag, Redo2, Undo2, Users } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Game } from '../../play/game.ts';
import type { AtTable } from '../play-state/context.ts';
import { later } from '../shell/later.tsx';
import { useRoute } from '../shell/route.ts';
import { useSteadyCall } from '../shell/steady-call.ts';
import { exportGame } from '../storage/export.ts';
import { useGames } from '../storage/games.ts';
import { useIsShared } from '../together/membership.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Problems } from '../ui/Problems.tsx';
import { Screen } from '../ui/Screen.tsx';
import { fetchRest, Menu } from './rest-later.tsx';
import { SpecialRules } from './SpecialRules.tsx';
import { addGame, useSession } from './session.ts';
import { Tabletop } from './Tabletop.tsx';
import { usePlay } from './usePlay.ts';
import { useWakeLock } from './wake-lock.ts';

const SharedGame = later(async () => (await import('../together/SharedGame.tsx')).SharedGame);
const OpenTable = later(async () => (await import('../together/OpenTable.tsx')).OpenTable);

interface Props {
  readonly id: string;
  readonly game: Game;
  readonly atTable?: AtTable;
  onChange(game: Game): void;
}

const DrawingScreen = later(async () => (await import('../drawing/DrawingScreen.tsx')).DrawingScreen);

function Playing({ id, game, atTable, onChange }: Props): ReactNode {
  const play = usePlay(game, onChange, atTable);
  const [opening, setOpening] = useState(false);
  const [menu, setMenu] = useState(false);
  const [rules, setRules] = useState(false);
  // Mending outlasts each of its steps, which the focus does not.
  const [isMending, setMending] = useState(false);
  if (play.focus.mending) {
    setMending(true);
    play.setFocus({});
  }
  useWakeLock();
  // If this fails, the part that needs it says so.
  useEffect(() => void fetchRest().catch(() => {}), []);
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if ((event.target as Element).closest('dialog')) return;
    if (event.key === 'Escape') play.setFocus({});
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    if (!(event.target as Element).closest('input, textarea')) (event.shiftKey ? play.redo : play.undo)();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const together = (): void => {
    setMenu(false);
    if (atTable) atTable.open();
    else setOpening(true);
  };
  const isDrawing = isMending || game.prompt?.kind === 'map';
  const [undo, redo] = [useSteadyCall(play.undo), useSteadyCall(play.redo)];
  const [canUndo, canRedo] = [Boolean(game.past), Boolean(game.future)];
  const actions = useMemo(
    () => (
      <>
        <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} quick data-repeats />
        <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} quick data-repeats />
        <IconButton icon={Flag} label="Goal and rules" onClick={() => setRules(true)} />
        <IconButton icon={EllipsisVertical} label="Game menu" onClick={() => setMenu(true)} />
      </>
    ),
    [canUndo, canRedo, undo, redo],
  );
  return (
    <Screen
      full
      className={isDrawing ? '' : 'on-table'}
      title={game.state.round > 0 ? `Round ${game.state.round}` : 'Setting up'}
      subtitle={game.scenario.name}
      actions={atTable?.isBoard ? <IconButton icon={Users} label="Playing together" onClick={together} /> : actions}
    >
      {atTable?.bar}
      {isDrawing ? <DrawingScreen {...{ play, isMending, setMending }} /> : <Tabletop play={play} />}
      {opening && <OpenTable id={id} game={game} onClose={() => setOpening(false)} />}
      {rules && <SpecialRules play={play} onClose={() => setRules(false)} />}
      {menu && <Menu play={play} onTogether={together} onClose={() => setMenu(false)} />}
    </Screen>
  );
}

function Stored({ id }: { readonly id: string }): ReactNode {
  const [session, change] = useSession(id);
  const listed = useGames().find((game) => game.id === id);
  const isShared = useIsShared(id);
  if (!session) return null;
  if (session.value && isShared) {
    const keeper = { keep: (game: Game, isOpener: boolean) => change(game, { isOpener }), keepCopy: addGame };
    return (
      <SharedGame id={id} stored={session.value.game} keeper={keeper}>
        {(game, onChange, atTable) => <Playing {...{ id, game, onChange, atTable }} />}
      </SharedGame>
    );
  }
  if (session.value) return <Playing id={id} game={session.value.game} onChange={change} />;
  return (
    <Screen title="This game does not open">
      <Problems problems={session.problems} />
      {listed && (
        <Button icon={Download} onClick={() => exportGame(listed)}>
          Export it as it is
        </Button>
      )}
    </Screen>
  );
}

export function PlayScreen(): ReactNode {
  const [, id = ''] = useRoute();
  return <Stored key={id} id={id} />;
}
