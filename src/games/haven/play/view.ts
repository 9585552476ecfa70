import { isOpen } from '../../../grid/board.ts';
import { type Overlay, type Scene, type SceneFigure, sceneOf, type Token } from '../../../grid/scene.ts';
import { title } from '../../../input/words.ts';
import type { Panel } from '../../../play/rules.ts';
import { boardOf, cellOf, knownOf, mapOf } from '../../../scenario/board.ts';
import type { OwnView } from '../../../scenario/view.ts';
import { ELEMENTS } from '../schema/ability.ts';
import { describeTraits } from './describe.ts';
import { totalsPanel } from './earnings.ts';
import { backlashOf, hinders } from './lasting.ts';
import { countOf, modifiersOf, needsShuffle } from './modifiers.ts';
import { figureUp } from './order.ts';
import { shownOrder } from './order-view.ts';
import { characterFor } from './party.ts';
import { isSettingUp } from './starting-hexes.ts';
import type { Figure, HavenTable, ModifierPile } from './state.ts';
import { amountOf, flies } from './stats.ts';
import { isUnnumbered } from './titles.ts';
import { closedDoors } from './ways.ts';
import { faceOf } from './wording.ts';

function showFigure(table: HavenTable, figure: Figure): SceneFigure {
  const { id, name, side, at, number, health, maxHealth, shield, retaliates } = figure;
  const backlash = backlashOf(table, figure);
  const states = [
    flies(table, figure) && 'flying',
    shield && 'shield',
    retaliates && 'retaliate',
    hinders(table, figure) && 'attackers have disadvantage',
    backlash.damage + backlash.conditions.length > 0 && 'harms attackers',
  ].filter((state) => typeof state === 'string');
  const rank: SceneFigure['rank'] = figure.role === 'summon' ? 'summon' : figure.named ? 'boss' : figure.rank;
  const shown = {
    id,
    name,
    side,
    at,
    rank,
    colour: characterFor(table, figure)?.colour,
    number: isUnnumbered(table, figure) ? undefined : number,
    conditions: [...figure.conditions, ...states],
  };
  return table.state.tracksHealth ? { ...shown, health, maxHealth } : shown;
}

function tokensOf(table: HavenTable): Token[] {
  const { state, scenario } = table;
  const { board, links } = knownOf(table);
  const { grid } = board;
  const of = (kind: Token['kind'], cells: readonly string[]): Token[] =>
    [...new Set(cells)].map((at) => ({ kind, at }));
  const opened = closedDoors(mapOf(table).board).filter((cell) => isOpen(board, cell));
  const heaps = of('coin', state.coins).map((token) => {
    const coins = state.coins.filter((at) => at === token.at).length;
    return coins > 1 ? { ...token, label: String(coins) } : token;
  });
  return [
    ...of(
      'open-door',
      opened.map((cell) => grid.name(cell)),
    ),
    ...of('start', isSettingUp(table) ? scenario.starts : []),
    ...links.flatMap((link, index) =>
      link.map((cell): Token => ({ kind: 'link', at: grid.name(cell), label: String(index + 1) })),
    ),
    ...heaps,
  ].filter(({ at }) => isOpen(board, cellOf(table, at)));
}

function scene(table: HavenTable): Scene {
  return {
    ...sceneOf(boardOf(table)),
    figures: table.state.figures.map((figure) => showFigure(table, figure)),
    tokens: tokensOf(table),
  };
}

function deckPanel(table: HavenTable, pile: ModifierPile): Panel {
  // The ally deck is named by a figure that draws from it.
  const ally = pile.allies && table.state.figures.find((figure) => modifiersOf(table, figure) === pile);
  const added = (['bless', 'curse'] as const).map((card) => ({
    label: title(card),
    value: String(countOf(pile.draw, card)),
    ...((ally || !pile.allies) && {
      command: { do: 'modifiers', value: `add ${card}`, ...(ally && { figure: ally.id }) },
    }),
  }));
  const last = (pile.last ?? pile.discard.slice(-1)).toReversed();
  const items = [
    { label: 'Cards left', value: String(pile.draw.length) },
    { label: 'Last drawn', value: `${last.join(', ') || 'none'}${needsShuffle(pile) ? ' (reshuffle due)' : ''}` },
    ...added,
  ];
  const summary = [
    { words: `${pile.draw.length} cards left`, sign: 'deck' },
    ...last.map((card) =>
      card === 'bless' || card === 'curse' ? { words: card, sign: card } : { words: card, value: faceOf(card) },
    ),
  ];
  return pile.allies
    ? { id: 'ally-modifiers', title: 'Ally modifiers', items, summary }
    : { id: 'modifiers', title: 'Monster modifiers', items, summary };
}

function panelsOf(table: HavenTable): Panel[] {
  const { state } = table;
  const elements = ELEMENTS.map((element) => ({
    label: title(element),
    value: state.elements[element],
    command: { do: 'element', value: element },
  }));
  const defences = state.figures
    .filter(({ role }) => role === 'objective')
    .map((figure) => ({ label: figure.name, value: describeTraits(table, figure) }))
    .filter(({ value }) => value !== '');
  const numbers = Object.entries({ Level: 'L', 'Trap damage': 'TRAP', 'Hazard damage': 'HAZARD' });
  return [
    { id: 'elements', title: 'Elements', items: elements },
    ...(state.tracksHealth
      ? state.modifiers.filter(({ hero }) => hero === undefined).map((pile) => deckPanel(table, pile))
      : []),
    ...(defences.length > 0 ? [{ id: 'objectives', title: 'Objectives', items: defences }] : []),
    {
      id: 'scenario',
      title: 'Scenario',
      items: numbers.map(([label, letter]) => ({ label, value: String(amountOf(table, letter)) })),
      summary: ['trap', 'hazard'].map((sign) => {
        const value = String(amountOf(table, sign.toUpperCase()));
        return { words: `${title(sign)} damage ${value}`, sign, value };
      }),
    },
  ];
}

export function view(table: HavenTable): OwnView {
  const up = table.state.outcome ? undefined : figureUp(table);
  const overlays: Overlay[] = up ? [{ kind: 'cells', mark: 'selected', cells: [up.at] }] : [];
  return {
    scene: scene(table),
    overlays,
    order: shownOrder(table, up),
    panels: [...totalsPanel(table), ...panelsOf(table)],
  };
}
