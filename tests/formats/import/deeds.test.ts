import { describe, expect, test } from 'vitest';
import * as denizen from '../../../src/index.ts';
import { crawler, editionWith, MAPS, moth } from './box.ts';
import { always, BESTIARY, join, monsters, play, ruled } from './box-table.ts';

const once = { ...always, once: true };
const inRound = (round: number, note: string, more = {}) => ({ round: `R == ${round}`, start: true, note, ...more });
const heroes = (table) => table.game.state.figures.filter(({ role }) => role === 'hero');
const crawlers = (table) => table.all('Slag Crawler');
const firstRoom = (...monster) => [{ roomNumber: 1, ref: '07-A', initial: true, monster }];

function mapsWith(change) {
  const maps = structuredClone(MAPS);
  change(maps[1].maps[0].entries[0], maps[1]);
  return [maps];
}

function until(table, text: RegExp) {
  while (!text.test(table.game.prompt.text)) table.game = denizen.answer(table.game);
  return table.game.prompt;
}

function cardsOf({ game }, type: string) {
  const { name, cards } = game.scenario.decks.find(
    (deck) => deck.name === game.scenario.types.find((each) => each.name === type).deck,
  );
  const { draw, discard, current } = game.state.piles.find(({ deck }) => deck === name);
  const named = (places) => places.map((at) => cards[at].name);
  return { draw: named(draw), discard: named(discard), current: cards[current]?.name };
}

describe('a rule about cards', () => {
  test('takes one out by its number, if the players say that it applies', () => {
    const figures = [{ identifier: monsters('slag-crawler'), type: 'removeAbility', value: 702 }];
    const edition = structuredClone(ruled({ ...once, figures, requiredScenarios: [{ index: 9 }] }));
    for (const [at, card] of edition.decks[0].abilities.entries()) card.cardId = 700 + at;
    const table = play(edition);
    const { draw, discard } = cardsOf(table, 'Slag Crawler');
    expect([...draw, ...discard].sort()).toEqual(['Drip', 'Gang Up', 'Harden', 'Trudge', 'Undermine']);
    expect(table.asked[0]).toMatch(/Only if you have completed scenario 9/);
    expect(table.joined.rules.run).toBe(1);
  });

  test('has a further one performed and put under the deck, and keeps the card of the round', () => {
    const identifier = monsters('cinder-moth');
    const hurt = { identifier: { ...identifier, hp: 'HP < H' }, type: 'present' };
    const table = play(
      ruled(
        { ...once, note: 'Immediately resolve it!', figures: [hurt, { identifier, type: 'drawAbility' }] },
        { ...once, requiredRules: [{ scenario: 1 }], figures: [{ identifier, type: 'discardAbilityToBottom' }] },
      ),
    ).open();
    const before = cardsOf(table, 'Cinder Moth');
    table.do({ do: 'damage', figure: table.all('Cinder Moth')[0].id, amount: 1 });
    const top = before.draw.at(-1);
    expect(table.log()).toContain(`Cinder Moth draws a further card`);
    expect(cardsOf(table, 'Cinder Moth')).toEqual({ ...before, draw: [top, ...before.draw.slice(0, -1)] });
  });
});

describe('a rule that picks figures', () => {
  test('by their conditions does one thing to those with it, and another to those without', () => {
    const hero = (conditions) => ({ type: 'character', name: '.*', conditions });
    const figures = [
      { identifier: hero(['poison']), type: 'damage', value: 3 },
      { identifier: hero(['!poison']), type: 'gainCondition', value: 'poison' },
    ];
    const table = play(
      editionWith({ rooms: firstRoom(), rules: [{ round: 'true', start: true, figures }] }),
      2,
      mapsWith((first) => {
        first.monsters = [];
      }),
    );
    expect(heroes(table)[0]).toMatchObject({ health: 99, conditions: ['poison'] });
    expect(heroes(table.round(2))[0].health).toBe(96);
  });

  test('by their standees turns each as it comes, and it keeps its number', () => {
    const odd = { identifier: { ...monsters('slag-crawler'), number: 'N % 2 == 1' }, type: 'transferEntities' };
    const spawns = [{ monster: crawler(), marker: 'a', count: 4 }];
    const rules = [{ ...always, figures: [{ ...odd, value: 'cinder-moth' }] }, inRound(1, '', { spawns })];
    const table = play(
      editionWith({ rooms: firstRoom(), rules }),
      2,
      mapsWith((first) => {
        first.monsters = [];
      }),
    );
    const parities = (type) => [...new Set(table.all(type).map(({ number }) => number % 2))];
    expect([parities('Slag Crawler'), parities('Cinder Moth')]).toEqual([[0], [1]]);
    expect(crawlers(table).length + table.all('Cinder Moth').length).toBe(4);
  });

  test('as "any monster" means the allied ones too, and removes each as it comes to fit', () => {
    const healed = { ...always, figures: [{ identifier: { ...monsters(), hp: 'HP == H' }, type: 'removeEntity' }] };
    const scenario = { allies: ['slag-crawler'], rooms: firstRoom(crawler({ health: 2 })), rules: [healed] };
    const table = play(editionWith(scenario));
    const [{ id, maxHealth }] = crawlers(table);
    expect(crawlers(table.do({ do: 'health', figure: id, amount: maxHealth }))).toEqual([]);
  });

  test('by a tag waits until they have come', () => {
    const figures = [{ identifier: { ...monsters(), tags: ['weak'] }, type: 'setHp', value: 1 }];
    const rooms = [{ roomNumber: 1, ref: '07-B', initial: true, monster: [moth({ tags: ['weak'] })] }];
    expect(
      play(editionWith({ rules: [{ ...once, figures }] }, [{ rooms }]))
        .open()
        .all('Cinder Moth')[0].health,
    ).toBe(1);
  });

  test('that the map sets out later gives them all their damage as they come', () => {
    const figures = [{ identifier: monsters('cinder-moth'), type: 'damage', value: 1 }];
    const table = play(editionWith({ rooms: firstRoom(crawler(), moth()), rules: [{ round: 'true', figures }] }));
    table.do({ do: 'skip', value: 'Rule 1' }).round(3);
    const [{ health, maxHealth }] = table.open().all('Cinder Moth');
    expect(maxHealth - health).toBe(1);
  });
});

describe('a note', () => {
  test('gives one monster its name', () => {
    const statEffects = [
      {
        identifier: monsters('slag-crawler'),
        statEffect: { name: 'old-clinker' },
        note: 'The Slag Crawler is Old Clinker.',
      },
    ];
    expect(crawlers(play(ruled({ ...always, statEffects })))).toMatchObject([{ name: 'Old Clinker' }]);
  });

  test('makes a type the enemy of all', () => {
    const table = play(ruled(inRound(2, 'All Slag Crawlers are enemies to you and all other monster types')));
    expect([crawlers(table)[0].team, crawlers(table.round(2))[0].team]).toEqual(['monsters', 'slag crawlers']);
  });

  test('sends monsters toward a letter', () => {
    const table = play(ruled(inRound(1, 'All Slag Crawlers immediately perform Move 9 focusing on moving toward (a)')));
    const [{ path }] = denizen.log(table.game).filter(({ type }) => type === 'move');
    expect(path.at(-1)).toBe(table.joined.data.markers.a);
  });

  test('returns figures to a letter', () => {
    const table = play(ruled(inRound(2, 'Return all living Slag Crawlers to (b)')));
    until(table, /^Round 2/);
    const { markers } = table.joined.data;
    expect([markers.b, markers['b (2)']]).toContain(crawlers(table)[0].at);
  });

  test('asks which type and rank a token brings', () => {
    const table = play(ruled(inRound(2, 'Draw a token and spawn the monster on (a)')));
    until(table, /which monster/);
    table.game = denizen.answer(denizen.answer(table.game, 'Cinder Moth'), 'elite');
    expect(table.round(2).all('Cinder Moth')).toMatchObject([{ rank: 'elite' }]);
  });

  test('puts a monster in place of an obstacle that the players choose', () => {
    const urns = { name: 'Ash Urn', orientation: 0, positions: [-3, -5].map((x) => ({ x, y: 2, type: 'Obstacle' })) };
    const rule = { round: 'R == 1', noteTop: 'Replace any one ash urn', spawns: [{ monster: moth() }] };
    const table = play(
      ruled(rule),
      2,
      mapsWith((first) => first.overlays.push(urns)),
    );
    const [other, { id }] = until(table, /Where does/).choices;
    table.game = denizen.answer(table.game, id);
    const { tiles } = table.game.state;
    expect([table.all('Cinder Moth')[0].at, tiles[id], tiles[other.id]]).toEqual([id, 'floor', undefined]);
  });

  test('keeps a new objective within range of its maker', () => {
    const objectiveSpawns = [{ objective: { id: 1, name: 'Ember' } }];
    const note = 'Slag Crawler creates one ember in any empty hex within range 1 of it';
    const figures = [{ type: 'present', identifier: monsters('slag-crawler') }];
    const table = play(
      editionWith({
        objectives: [{ name: 'Ember', health: 2 }],
        rules: [{ round: 'R == 1', note, figures, objectiveSpawns }],
      }),
    );
    const { choices } = until(table, /Where does/);
    expect(choices.length).toBeLessThanOrEqual(6);
    expect(table.round(2).game.state.figures.filter(({ role }) => role === 'objective')).toHaveLength(1);
  });

  test('that goes on from a spawn with a further order has a step by hand', () => {
    const spawns = [{ monster: moth(), manual: true }];
    const table = play(ruled(inRound(1, 'one for each Slag Crawler in a fire, which then dies', { spawns })));
    expect([table.joined.rules.notes, table.asked.at(-2)]).toEqual([
      1,
      expect.stringMatching(/Do the rest.*then dies/),
    ]);
  });

  test('tells the heroes of a change to their moves', () => {
    const note = 'All characters add -1 Attack to all their attacks and -1 Move to all their move abilities';
    expect(JSON.stringify(denizen.view(play(ruled({ ...once, note })).game).order)).toContain(
      '-1 Attack on all attacks and -1 Move on all moves',
    );
  });
});

describe('a tile that a note removes', () => {
  /** The second tile lies across a gap, in view, and a later section sets it up anew. */
  const maps = mapsWith((first, map) => {
    first.overlays = [];
    map.layout[1].origin.x += 2;
    map.maps[0].entries.push(structuredClone(map.maps[1].entries[0]));
    map.maps[1].entries[0].overlays = [
      { name: 'Treasure Chest', orientation: 0, positions: [{ x: -1, y: 1, type: 'Treasure' }] },
    ];
    map.maps[0].triggers = [
      { type: 'round', when: { round: 3 }, action: 'reveal', what: { type: 'section', name: '8.2' } },
    ];
  });
  const note =
    'Remove tile 7-B. Any characters on it suffer trap damage and are placed in the closest empty hex on tile 7-A. All other figures are removed.';
  const rooms = [...firstRoom(crawler()), { roomNumber: 2, ref: '07-B', initial: true, monster: [moth()] }];
  const edition = editionWith({ rooms, rules: [inRound(2, note)] });

  test('goes once the heroes have left it, and comes back with a section that sets it up', () => {
    const table = play(edition, 2, maps);
    const [{ id, at }] = table.all('Cinder Moth');
    table.do({ do: 'health', figure: id, amount: 0 }).do({ do: 'place', figure: 'hero-a', cell: at });
    until(table, /^Round 2/);
    expect(table.log()).toMatch(/Hero A suffers 3 damage from Rule 1/);
    expect([table.game.state.tiles[at], table.game.state.tiles[heroes(table)[0].at]]).toEqual(['wall', undefined]);
    expect(table.game.state.treasure).toEqual([]);
    expect([table.round(3).all('Cinder Moth').length, table.game.state.treasure.length]).toEqual([1, 1]);
  });

  test('has the players told that no floor leads to it', () => {
    expect(play(edition, 2, maps).asked[0]).toMatch(/No floor leads to 07-B, and a gap counts as wall/);
  });

  test('is left to the players if nothing is said of the heroes on it', () => {
    expect(join(editionWith({ rooms, rules: [inRound(2, 'Remove tile 7-B')] }), maps).rules.run).toBe(0);
  });
});

describe('monsters beyond a gap', () => {
  const mapsApart = (hexes: number) =>
    mapsWith((first, map) => {
      Object.assign(first, { overlays: [], monsters: [] });
      first.tokens[0].positions = [0, -1].map((x) => ({ x, y: 0 }));
      map.layout[1].origin.x += hexes;
      map.maps[0].entries.push(map.maps.pop().entries[0]);
    });
  function editionOf(movement?: number) {
    const rooms = [...firstRoom(), { roomNumber: 2, ref: '07-B', initial: true, monster: [moth()] }];
    const edition = structuredClone(editionWith({ rooms }, []));
    const source = edition.monsters.find(({ name }) => name === 'cinder-moth');
    for (const row of [source.baseStat, ...source.stats]) Object.assign(row ?? {}, { movement, range: 20 });
    return edition;
  }
  /** Plays a few rounds, and gives that answer about the gap. */
  function logOf(edition, maps, given?: string) {
    const [{ data: bestiary }] = denizen.importFiles([{ text: JSON.stringify(edition) }]);
    const scenario = denizen.parseScenario(join(edition, maps).data, [bestiary]);
    let game = denizen.startGame(scenario, { choices: { party: 2 } });
    const asked: string[] = [];
    while (game.prompt && game.state.round < 4) {
      asked.push([game.prompt.text, ...(game.prompt.reasons ?? [])].join(' '));
      game = denizen.answer(game, /The gap to/.test(game.prompt.text) ? given : undefined);
    }
    return { asked: asked.join('\n'), attacks: denizen.log(game).filter(({ type }) => type === 'attack').length };
  }

  test('that cannot move shoot across it, if the players say that it is open', () => {
    const { asked, attacks } = logOf(editionOf(), mapsApart(1), 'apply');
    expect(asked).toMatch(/No floor leads to 07-B, and its monsters cannot move/);
    expect(asked).not.toMatch(/a gap counts as wall/);
    expect(attacks).toBeGreaterThan(0);
    expect(logOf(editionOf(), mapsApart(1), 'skip').attacks).toBe(0);
  });

  test('are asked about up to a gap of three hexes', () => {
    expect(logOf(editionOf(), mapsApart(2)).asked).toMatch(/The gap to 07-B/);
    expect(logOf(editionOf(), mapsApart(3)).asked).toMatch(/a gap counts as wall/);
  });

  test('that can move stay behind a wall, and the players are told', () => {
    const { asked, attacks } = logOf(editionOf(2), mapsApart(1));
    expect([/a gap counts as wall/.test(asked), /The gap to/.test(asked), attacks]).toEqual([true, false, 0]);
  });
});

describe('a chest that only some party sizes have', () => {
  const chest = (players: number[]) => ({
    name: 'Treasure Chest',
    orientation: 0,
    positions: [{ x: -5, y: 1, type: 'Treasure', condition: { players } }],
  });
  const chestsOf = (table) => denizen.view(table.game).scene.tokens.filter(({ kind }) => kind === 'treasure').length;
  const inRoom = (room: number) =>
    mapsWith((_, map) => {
      const [entry] = map.maps[room].entries;
      entry.overlays = [...(entry.overlays ?? []), chest([3, 4])];
    });

  test('is there for those sizes alone', () => {
    expect([2, 3, 4].map((party) => chestsOf(play(editionWith(), party, inRoom(0))))).toEqual([0, 1, 1]);
  });

  test('is not seen or spoken of until its room opens', () => {
    const table = play(editionWith(), 3, inRoom(1));
    expect([chestsOf(table), /Treasure/.test(table.log())]).toEqual([0, false]);
    expect([chestsOf(table.open()), chestsOf(play(editionWith(), 2, inRoom(1)).open())]).toEqual([1, 0]);
  });
});

test('a type that only a rule summons comes from the bestiary', () => {
  const summon = { who: 'Slag Crawler', abilities: [{ summon: [{ type: 'Cinder Moth' }] }] };
  const { data } = join(ruled());
  const lone = {
    ...data,
    types: [],
    monsters: data.monsters.slice(0, 1),
    triggers: [{ when: {}, do: [{ perform: summon }] }],
  };
  expect(denizen.parseScenario(lone, [BESTIARY]).types.map(({ name }) => name)).toContain('Cinder Moth');
});

test('a rule switches off the rules of its scenario, though it calls that a section', () => {
  const disableRules = [{ scenario: 1, section: true, index: 0 }];
  const table = play(editionWith({ rules: [inRound(2, 'Infuse Fire')] }, [{ rules: [{ ...always, disableRules }] }]));
  expect(table.open().round(2).fired('Rule 1')).toBe(0);
});
