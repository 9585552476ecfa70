import { count, list, title } from '../../../input/words.ts';
import type { CommonEvent } from '../../../play/state.ts';
import { type ScenarioEvent, wordArrival } from '../../../scenario/events.ts';
import type { HavenEvent } from './events.ts';
import type { HavenState, HavenTable } from './state.ts';

const IDLE = {
  stun: 'is stunned, and does nothing',
  immobilize: 'is immobilized, and cannot move',
  disarm: 'is disarmed, and cannot attack',
  'no-target': 'has nobody to attack',
  'no-room': 'cannot be moved',
  'long-rest': 'takes a long rest',
} as const;

export function word(table: HavenTable, event: HavenEvent | ScenarioEvent | CommonEvent): string | undefined {
  const name = (id: string): string => table.name(id);
  const who = 'figure' in event && event.figure !== undefined ? name(event.figure) : '';
  switch (event.type) {
    case 'card':
      return `${event.monster} draws ${event.name ?? 'a card'}, initiative ${event.initiative}.`;
    case 'modifier': {
      const both = event.edge ? `, with ${event.edge} (${list(event.drawn)})` : '';
      return `Attack ${event.base} draws ${event.used}${both}: ${event.value}.`;
    }
    case 'blow':
      return `Work out ${event.words} on ${name(event.target)}.`;
    case 'unhurt':
      return event.why === 'cancelled' ? `${who} loses a card to cancel the damage.` : `${who} suffers no damage.`;
    case 'shielded':
      return `${who}'s shield stops ${event.amount}.`;
    case 'pierced':
      return `Pierce gets ${event.amount} past ${who}'s shield.`;
    case 'heal':
      return `${who} heals ${event.amount}.`;
    case 'condition':
      if (event.change !== 'gains' || (event.condition !== 'curse' && event.condition !== 'bless')) return undefined;
      return `${who} has a ${event.condition} shuffled into its modifier deck.`;
    case 'guard':
      return `${who} gains ${event.bonus} ${event.amount} for the round.`;
    case 'element':
      return event.consumedBy
        ? `${name(event.consumedBy)} consumes ${event.element}.`
        : `${title(event.element)} is ${event.strength}.`;
    case 'forced':
      return `${name(event.by)} ${event.way === 'push' ? 'pushes' : 'pulls'} ${who}.`;
    case 'arrive': {
      const { rank, named, role, team } = table.figure(event.figure)!;
      const side = role === 'monster' && team !== 'monsters' && (team === 'heroes' ? 'allied' : team);
      const marks = [named ? 'named' : rank === 'elite' && rank, side].filter(Boolean);
      return marks.length > 0 ? `${wordArrival(`${who} (${marks.join(', ')})`, event)}.` : undefined;
    }
    case 'absent':
      return `No ${event.monster} comes, as there is no ${event.lacking === 'hex' ? 'empty hex' : 'standee left'}.`;
    case 'loot':
      return `${who} loots ${event.coins > 0 ? count(event.coins, 'coin') : 'nothing'}.`;
    case 'shuffle':
      return `The ${event.deck} deck is reshuffled.`;
    case 'rank':
      return `${who} is now ${event.rank}.`;
    case 'idle':
      return `${who} ${IDLE[event.why]}.`;
    case 'by-hand':
      return `${who}, by hand: ${event.words}`;
    default:
      return undefined;
  }
}

/** A modifier as its card shows it. */
export function faceOf(modifier: string): string {
  return modifier === 'double' ? '×2' : modifier.replace('-', '−');
}

export function aside(event: HavenEvent, { entered }: HavenState): string | undefined {
  switch (event.type) {
    case 'modifier':
      return faceOf(event.used);
    case 'card':
    case 'shielded':
    case 'pierced':
      return '';
    case 'unhurt':
      return event.why === 'no-damage' ? '' : undefined;
    case 'idle':
      return event.why === 'no-target' ? '' : undefined;
    case 'element':
      return event.consumedBy || event.strength === 'strong' ? undefined : '';
    case 'shuffle':
      // Real cards have to be shuffled by hand.
      return entered.length > 0 ? undefined : '';
    default:
      return undefined;
  }
}
