import { describe, expect, test } from 'vitest';
import { rules } from '../../../../src/games/haven/play/rules.ts';
import { parsePosition, solve } from '../../../../src/games/solvers.ts';
import { redo, tableOf, undo, view } from '../../../../src/play/game.ts';
import { autoAnswer } from '../../../../src/play/prompt.ts';
import { MOVE_ATTACK, play, typeWith } from './table.ts';

describe('the order of the round', () => {
  test('elites act first, then normals, each by rising standee number', () => {
    expect(play({ map: '6 8 3 7 . A' }).round().turns).toEqual(['guard-7', 'guard-8', 'guard-3', 'guard-6', 'a']);
  });

  test('a hero goes before monsters on its initiative, and its summons just before it, oldest first', () => {
    const summons = [
      { name: 'wolf', at: 'B1', health: 3 },
      { name: 'bat', at: 'C1', health: 3 },
    ];
    expect(play({ map: 'A . . . . 1', hero: { summons } }).say([50]).round().turns).toEqual([
      'wolf',
      'bat',
      'a',
      'guard-1',
    ]);
  });

  test('heroes that are put back with no initiative are put in order by the players', () => {
    const game = play({ map: 'A B C . . . . . . 1' }).do('kill', 'a').do('kill', 'b').round().until('turn');
    game.do('add', 'a', 'A1').do('add', 'b', 'B1').say('done');
    expect(game.prompt.text).toBe('Who goes first, of the heroes with no initiative? The players choose.');
  });

  test('heroes on one initiative go by their second cards, which also settles focus', () => {
    const game = play({ map: 'A 1 B', card: [{ attack: 0 }] }).say([70, 70]);
    expect(game.prompt).toMatchObject({ kind: 'tie', default: 'a' });
    expect(game.say('b').round().turns).toEqual(['guard-1', 'b', 'a']);
    expect([game.lost('a'), game.lost('b')]).toEqual([0, 3]);
  });

  test("two types on one initiative are the players' choice, and the first finishes before the second starts", () => {
    const game = play({ map: '1 2 . A', types: [typeWith('imp', 50)], monsters: [{ type: 'imp', at: 'C1' }] }).say();
    expect(game.choices.toSorted()).toEqual(['Guard', 'Imp']);
    expect(game.say('guard').round().turns).toEqual(['guard-1', 'guard-2', 'imp', 'a']);
  });

  test('a long rest comes after a card of 99 and heals 2', () => {
    const game = play({ map: 'A B . 1' }).do('damage', 'a', 5).say([0, 99]).round();
    expect(game.turns).toEqual(['guard-1', 'b', 'a']);
    expect(game.lost('a')).toBe(3);
  });

  test('a round with no ties takes one tap a monster', () => {
    const game = play({ map: '1 A 2 / # # # / 3 B 4', card: MOVE_ATTACK }).say();
    const kinds = [];
    for (; game.state.round === 1; game.say()) kinds.push(game.prompt.kind);
    expect(kinds).toEqual(['go', 'go', 'go', 'go', 'turn', 'turn']);
  });

  test('each monster sees the board that the last one left', () => {
    const game = play({ map: '2 1 ^ . . A', card: [{ move: 1 }, { attack: 0, range: 2 }] }).round();
    expect([game.lost('guard-1'), game.lost('guard-2')]).toEqual([3, 0]);
    expect([game.figure('guard-1').at, game.figure('guard-2').at]).toEqual(['D1', 'C1']);
  });
});

describe('ability decks', () => {
  const cards = [10, 20, 30].map((initiative) => ({ initiative, shuffle: initiative === 30 }));

  test('a card with the shuffle mark reshuffles its deck at the end of the round, and no other does', () => {
    const game = play({ map: '1 . A', guard: { cards }, setup: { entered: ['cards'] } });
    const left = () => game.prompt.choices.map(({ weight }) => weight);
    game.say().say('1').round().say();
    expect(left()).toEqual([0, 1, 1]);
    game.say('3').round().say();
    expect(left()).toEqual([1, 1, 1]);
  });

  test('types that share a deck share its one card', () => {
    const types = ['imp', 'ogre'].map((name) => ({ name, normal: [{ health: 1 }], deck: 'both' }));
    const monsters = [
      { type: 'imp', at: 'A1' },
      { type: 'ogre', at: 'B1' },
    ];
    const game = play({
      map: '. . A',
      monsters,
      more: { bestiary: { monsters: types, decks: [{ name: 'both', cards }] } },
    }).say();
    expect(game.state.piles[0]!.discard).toHaveLength(1);
    expect(game.prompt.kind).toBe('tie');
  });

  test('undo and redo give the same cards, and looking changes nothing', () => {
    const game = play({ map: '1 A', guard: { cards: cards.map((card) => ({ ...card, abilities: MOVE_ATTACK })) } });
    const before = structuredClone(game.state);
    const after = structuredClone(game.say().say().state);
    view(game.game);
    rules.position(tableOf(game.game));
    expect(redo(undo(game.game)).state).toEqual(after);
    game.game = undo(undo(game.game));
    expect(game.state).toEqual(before);
    expect(game.say().say().state).toEqual(after);
  });
});

describe('rooms', () => {
  const rooms = { map: 'A . + . . / . 1 # . .', types: [typeWith('imp', 10)], monsters: [{ type: 'imp', at: 'E1' }] };

  test('the monsters of unopened rooms are hidden, and draw no card', () => {
    const game = play(rooms).say();
    const table = tableOf(game.game);
    const shown = [
      view(game.game),
      rules.position(table),
      rules.commands.add!.offers!(table, 'value', { do: 'add' }),
      game.events('card'),
    ];
    expect(JSON.stringify(shown)).not.toMatch(/\bimp\b/i);
    expect(view(game.game).scene.map).toEqual(['..+##', '..###']);
  });

  test('a revealed monster acts that round, straight after the turn if its initiative has passed', () => {
    const game = play(rooms).say([20]).do('move', 'a', 'C1');
    expect(game.figure('a').at).toBe('C1');
    expect(game.round().turns).toEqual(['a', 'imp', 'guard-1']);
  });

  test.each([
    ['gloomhaven', 'normal'],
    ['frosthaven', 'elite'],
  ])('in %s the last standee goes to the %s monster', (game, rank) => {
    const monsters = [
      { type: 'guard', at: 'E1', rank: 'elite' },
      { type: 'guard', at: 'C1' },
    ];
    const { state } = play({ game, map: 'A + . . .', guard: { standees: 1 }, monsters }).do('move', 'a', 'B1');
    expect(state.figures.map((figure) => figure.rank)).toEqual([undefined, rank]);
  });

  test('monsters are set up by party size', () => {
    const monsters = [{ type: 'guard', at: 'E1', ranks: ['none', 'normal', 'elite'] }];
    const ranks = [2, 3, 4].map(
      (party) =>
        play({ map: 'A B C D .', monsters, setup: { choices: { party } } }).state.figures.find(({ type }) => type)
          ?.rank,
    );
    expect(ranks).toEqual([undefined, 'normal', 'elite']);
  });

  test('a spawn acts in its round, and takes the nearest empty hex when its own is blocked', () => {
    const game = play({
      map: 'A . . 1',
      types: [typeWith('imp', 10)],
      more: { spawns: [{ type: 'imp', at: 'D1', rounds: [2] }] },
    });
    expect(game.round().round().turns).toEqual(['guard-1', 'a', 'imp', 'guard-1', 'a']);
    expect(game.figure('imp').at).toBe('C1');
  });

  test('a real standee is entered from those left in the box', () => {
    const game = play({
      map: '2 . A',
      guard: { standees: 3 },
      monsters: [{ type: 'guard', at: 'B1' }],
      setup: { entered: ['standees'] },
    });
    expect(game.say('3').state.figures.map(({ id }) => id)).toEqual(['a', 'guard-3', 'guard-2']);
  });
});

describe('the end', () => {
  const auto = (game: ReturnType<typeof play>) => {
    while (game.game.prompt) game.say(autoAnswer(game.prompt));
    return game.state.outcome;
  };

  test('monsters in unopened rooms are still to beat', () => {
    expect(play({ map: 'A 1 + 2' }).do('kill', 'guard-1').round().state.outcome).toBeUndefined();
    expect(play({ map: 'A 1' }).do('kill', 'guard-1').round().state.outcome).toBe('won');
  });

  test('stand-ins open doors and fight', () => {
    expect(auto(play({ map: 'A . + . . + . 1' }))).toBe('won');
  });

  test('stand-ins leave by one exit, one after another', () => {
    const game = play({ map: 'A B . + . . .', more: { goal: { escape: ['G1'] } } });
    expect([auto(game), game.events('leave').length]).toEqual(['won', 2]);
  });

  test("a hero's summons leave with it, and the last hero's fall loses the game", () => {
    const game = play({ map: 'A . . 1', hero: { summons: [{ name: 'wolf', at: 'B1', health: 3 }] } }).do('kill', 'a');
    expect([game.state.outcome, game.state.figures.length]).toEqual(['lost', 1]);
  });
});

test('the position of a game gives the turn that the game then plays', () => {
  const game = play({ map: '1 . . . A', card: [{ move: 0 }, { attack: 0, range: 2 }] }).say();
  const { options } = solve(parsePosition(rules.position(tableOf(game.game))));
  expect(options).toMatchObject([{ to: game.say().figure('guard-1').at, targets: ['a'] }]);
});
