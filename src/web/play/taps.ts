import { placeOf } from '../../grid/grid.ts';
import type { Overlay, SceneFigure } from '../../grid/scene.ts';
import { type MissingPart, offered, offers } from '../../play/offers.ts';
import type { Choice } from '../../play/prompt.ts';
import { eventsOf, storyOf } from '../../play/story.ts';
import { type Inquiry, inquire } from '../../play/why.ts';
import { cellsOf, figureOn, isOfParty } from '../../view/teams.ts';
import { aimAfter } from '../play-state/aim.ts';
import type { Focus, PlayContext } from '../play-state/context.ts';
import { shieldTap } from '../ui/double-tap.ts';
import { attempt } from '../ui/Problems.tsx';

function choicesOf({ game: { prompt } }: PlayContext): readonly Choice[] {
  return prompt && 'choices' in prompt ? prompt.choices : [];
}

/** The choice that the large button would take. */
export function pickedChoice(play: PlayContext): Choice | undefined {
  return choicesOf(play).find(({ id }) => id === (play.focus.picked ?? play.game.prompt?.default));
}

/** Where the question is which figure comes next, the choice of that one. */
export function choiceOfFigure(play: PlayContext, figure: string | undefined): Choice | undefined {
  return choicesOf(play).find(({ id, cell }) => id === figure && cell !== undefined);
}

/** Tap, then tap, moves the figures that people play. A monster of the engine's is moved only on purpose. */
export function movesByTap(play: PlayContext, figure: SceneFigure): boolean {
  if (isOfParty(figure) || figure.id === play.actor?.id) return true;
  const isOfPlayer = figure.side === 'monsters' && play.actor?.side === 'monsters' && figure.role !== 'objective';
  return isOfPlayer && offered(play.table, 'move', figure.id) !== undefined;
}

/** Looks at a figure on the board as it stands. */
export function askWhy(play: PlayContext, figure: SceneFigure, cell = figure.at): void {
  play.setFocus({ why: { figure: figure.id, cell } });
}

/** Tapping a figure that has acted this round, or is up next, asks about that decision. */
function askWhyNot(play: PlayContext, figure: SceneFigure, cell: string): void {
  const { game } = play;
  const inquiry = attempt(() => inquire(game, figure.id)).value?.[0];
  const isFresh = inquiry?.moment.state.round === game.state.round || storyOf(game).figure === figure.id;
  play.setFocus({ why: { figure: figure.id, cell, inquiry: isFresh ? inquiry : undefined } });
}

function tapForPart(
  play: PlayContext,
  { command, part }: MissingPart,
  cell: string,
  there: SceneFigure | undefined,
): void {
  if (part === 'cell') play.begin({ ...command, cell });
  else if (there && (part === 'figure' || part === 'target')) play.begin({ ...command, [part]: there.id });
}

/** A cell with one choice answers the prompt. One with several shows each in turn. */
function tapChoice(play: PlayContext, choices: readonly Choice[]): void {
  const next = choices[(choices.indexOf(pickedChoice(play)!) + 1) % choices.length]!;
  if (choices.length === 1) play.answer(next.id);
  else play.setFocus({ picked: next.id });
}

/** An illegal move is tried too, so that the rules say why not. */
function move(play: PlayContext, { id }: SceneFigure, cell: string): void {
  play.run({ do: 'move', figure: id, cell }, (next) => aimAfter(next, id));
}

/** Before the first round, the cells on which a hero may start instead. */
function startsOf({ table }: PlayContext, figure: string | undefined): readonly string[] {
  return (offered(table, 'start', figure) && offers(table, { do: 'start', figure }, 'cell')) || [];
}

/** Rock, or a room not yet seen. Only the far side of a door is worth a try. */
function isBlank({ view: { scene } }: PlayContext, cell: string): boolean {
  const place = placeOf(cell);
  return (
    ((place && scene.map[place.row]?.[place.column]) ?? '#') === '#' &&
    !scene.doors.some(({ between }) => between.includes(cell))
  );
}

/** At a shared table, a stray tap must not move another player's hero. That one is picked first. */
export function ownActor({ actor, atTable }: PlayContext): SceneFigure | undefined {
  return !atTable || (!atTable.isBoard && atTable.device.isOpen(actor?.id)) ? actor : undefined;
}

/** What a tap on the board means just now. */
export function tapCell(play: PlayContext, cell: string): void {
  const { why, forecast, asking, aimed, preview } = play.focus;
  const selected = aimed ? undefined : play.figure(play.focus.selected);
  const there = figureOn(play.view.scene.figures, cell);
  const choices = choicesOf(play).filter((choice) => choice.cell === cell && choice.id !== there?.id);
  const mover = play.figure(preview?.command.cell && preview.command.figure) ?? selected ?? ownActor(play);
  if (!why && !forecast) shieldTap();
  if (why) play.setFocus({ why: { ...why, cell } });
  else if (forecast) play.setFocus({ forecast: { ...forecast, cell } });
  else if (asking) tapForPart(play, asking, cell, there);
  else if (!selected && choices.length > 0) tapChoice(play, choices);
  else if (selected && there !== selected && startsOf(play, selected.id).includes(cell))
    play.run({ do: 'start', figure: selected.id, cell });
  else if (there) play.setFocus({ selected: there.id });
  else if (mover && !movesByTap(play, mover)) askWhyNot(play, mover, cell);
  else if (mover && !isBlank(play, cell)) move(play, mover, cell);
  else play.setFocus({});
}

/** Where a figure may go. In a game that sets no limit that is nearly everywhere, which is not worth marking. */
function reachOf({ table, view }: PlayContext, figure: string): readonly string[] {
  const cells = offers(table, { do: 'move', figure }, 'cell') ?? [];
  const free = view.scene.map.join('').replace(/[#o]/g, '').length - view.scene.figures.length;
  return cells.length < free * 0.9 ? cells : [];
}

function marked(mark: 'choice' | 'reach' | 'selected', cells: readonly string[] = []): Overlay {
  return { kind: 'cells', mark, cells };
}

export function choiceMarks(play: PlayContext): Overlay {
  return marked('choice', [...new Set(choicesOf(play).flatMap(({ cell }) => cell ?? []))]);
}

/** Marks what can be tapped. Nothing when the player is in the middle of nothing. */
export function tapOverlays(play: PlayContext): Overlay[] | undefined {
  const { asking, preview } = play.focus;
  const selected = play.figure(asking ? asking.command.figure : play.focus.selected);
  const ring = marked('selected', selected && cellsOf(selected));
  if (preview) return [...preview.overlays, ring];
  if (asking?.part === 'cell') return [marked(asking.command.do === 'move' ? 'reach' : 'choice', asking.options), ring];
  if (asking) {
    const figures = asking.part === 'figure' || asking.part === 'target' ? asking.options : [];
    return [marked('choice', figures?.flatMap((id) => play.figure(id) ?? []).flatMap(cellsOf)), ring];
  }
  if (selected && startsOf(play, selected.id).length > 0) return [marked('choice', startsOf(play, selected.id)), ring];
  if (selected)
    return [
      marked('reach', movesByTap(play, selected) ? reachOf(play, selected.id) : []),
      ...(play.lens?.overlays ?? []),
      ring,
    ];

  const shown = pickedChoice(play)?.overlays ?? [];
  return shown.length > 0 ? [choiceMarks(play), ...shown] : undefined;
}

/** The first question about a decision: why the figure ended where it did. */
export function whyOf(inquiry: Inquiry, inquiries: readonly Inquiry[]): NonNullable<Focus['why']> {
  const { figure, from, when, events } = inquiry;
  const path = eventsOf(events, 'move').flatMap((move) => (move.figure === figure && when !== 'tie' ? move.path : []));
  return { figure, cell: path.at(-1) ?? from, inquiry, inquiries };
}
