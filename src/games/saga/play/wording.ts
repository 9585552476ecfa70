import { count, list } from '../../../input/words.ts';
import type { CommonEvent } from '../../../play/state.ts';
import { cite } from '../settings.ts';
import type { Event, SagaTable } from './state.ts';

function wordCombat({ attack, defence, armour, hits, notes }: Extract<Event, { type: 'combat' }>): string {
  const against = defence.length > 0 ? `Armour ${armour} and ${defence.join('-')}` : `Armour ${armour}`;
  return [
    `${attack.join('-') || 'No dice'} against ${against}: ${hits > 0 ? count(hits, 'hit') : 'no hits'}.`,
    ...notes,
  ].join(' ');
}

function wordReveal(table: SagaTable, { rooms, figures }: Extract<Event, { type: 'reveal' }>): string {
  const placed = figures.map((id) => `${table.name(id)} on ${table.figure(id)?.at}`);
  return [rooms.length > 0 && `Revealed: ${list(rooms)}.`, placed.length > 0 && `Set out ${list(placed)}.`]
    .filter(Boolean)
    .join(' ');
}

export function word(table: SagaTable, event: Event | CommonEvent): string | undefined {
  const { bossRoll, spawnsWait } = table.scenario.rules;
  switch (event.type) {
    case 'note':
      return event.sentence;
    case 'combat':
      return wordCombat(event);
    case 'reveal':
      return wordReveal(table, event);
    case 'damage':
      return `${table.name(event.figure)} loses ${event.amount} health.`;
    case 'heal':
      return `${table.name(event.figure)} regains ${event.amount} health.`;
    case 'door':
      return `The door between ${list(event.between)} ${event.open ? 'opens' : 'shuts'}.`;
    case 'escape':
      return `${table.name(event.figure)} escapes.`;
    case 'keep':
      return 'The app keeps these values for later games. The command takes them from a bestiary file.';
    case 'spawn-roll': {
      const result = event.monster
        ? `${event.monster} (${event.faction})`
        : 'a faction that is not in play, so roll again';
      return `The spawn dice show ${event.dice.join(', ')}: ${result}.`;
    }
    case 'spawn': {
      const wait = spawnsWait ? `, and acts from the next round (${cite('spawnsWait')})` : '';
      return `${table.name(event.figure)} appears on ${event.at}${wait}.`;
    }
    case 'boss-roll': {
      const when = `${event.total >= bossRoll ? 'before' : 'after'} the minions (${cite('bossRoll')})`;
      return `${table.name(event.figure)} rolls ${event.die}, for an initiative of ${event.total}: it acts ${when}.`;
    }
    default:
      return undefined;
  }
}
