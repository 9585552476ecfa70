import { Device, room } from './device.ts';

export const SAGA = 'built-in:saga:bestiary:dungeonsagastartingvalues';
export const card = (initiative, more = {}) => ({ name: `Card ${initiative}`, initiative, abilities: [], ...more });

export function pack(change = () => {}) {
  const rows = (health) => [0, 1, 2].map((level) => ({ level, health: health + level, move: 2 }));
  const data = {
    game: 'frosthaven',
    kind: 'bestiary',
    name: 'Pack',
    monsters: [
      { name: 'Warg', deck: 'Wolves', normal: rows(4) },
      { name: 'Shaman', normal: rows(6), cards: [card(30, { abilities: [{ summon: [{ type: 'Warg' }] }] })] },
      { name: 'Adder', normal: rows(2) },
    ],
    decks: [{ name: 'Wolves', cards: [card(10), card(20)] }],
  };
  change(data);
  return data;
}

export function withPack() {
  const device = new Device();
  const { id } = device.import(pack()).results[0];
  const typeOf = (name, game = 'frosthaven') => device.parse(room(game, [name])).types[0];
  return { device, id, typeOf };
}
