import { describe, expect, test } from 'vitest';
import type { Action } from '../../../src/formats/import/secretariat/source.ts';
import { describeAbility } from '../../../src/games/haven/play/describe.ts';
import type { Bestiary } from '../../../src/games/haven/schema/bestiary.ts';
import { importOne, warningsOf } from './helpers.ts';
import { aim, attack, consume, deckOf, move, newt, node, summon, text, typed } from './nodes.ts';

const others = ['reed-eel', 'mud-crab', 'mud-crab-scenario-4'].map((name) => ({ ...newt, name }));
const ranged = { ...newt, stats: [{ ...newt.stats[0], range: 3 }] };
const imported = (monster: object, deck: object = deckOf(), label = {}) =>
  importOne<Bestiary>({ edition: 'gh', monsters: [monster, ...others], decks: [deck], label: { en: label } });
const cardOf = (...actions: Action[]) => imported(ranged, deckOf(...actions)).data.decks[0]!.cards[0]!;
const said = (...actions: Action[]) =>
  cardOf(...actions)
    .abilities.map(describeAbility)
    .join('; ');
const exact = (type: string, value: number | string, ...children: Action[]) => node(type, value, ...children);

test.each([
  ['Every enemy suffers 1 damage', 'Damage 1, Target all, at any range, enemies'],
  ['All allies within 2 hexes suffer [L+1] damage and gain Ward.', 'Damage L+1, Range 2, Target all, Ward, allies'],
  ['The nearest enemy within range 4 suffers trap damage', 'Damage TRAP, Range 4, Target 1, enemies, the nearest'],
  [
    'The two closest enemies in line of sight suffer 2 damage',
    'Damage 2, Target 2, at any range, in sight, enemies, the nearest',
  ],
  [
    'The enemy with the fewest hit points within range 3 suffers 1 damage',
    'Damage 1, Range 3, Target 1, enemies, the one with fewest hit points',
  ],
  ['This round, attacks against the Bog Newt have disadvantage', 'Attackers have disadvantage this round'],
  ['Attackers gain Muddle and Wound for the rest of the round', 'Attackers gain Muddle and gain Wound this round'],
  ['Whenever an enemy attacks it this round, the attacker suffers 4 damage', 'Attackers suffer 4 damage this round'],
  ['Adjacent allies gain Advantage on their attacks this round', 'Allies within 1 attack with Advantage this round'],
  [
    'Reed Eels and Mud Crabs within range 2 add +2 Attack and Poison to their attacks until the end of the round',
    'Allied Reed Eel or Mud Crab within 2 attack with +2 and Poison this round',
  ],
  [
    'When the Bog Newt is killed this round, each adjacent enemy suffers 3 damage',
    'If it dies this round [Damage 3, Range 1, Target all, enemies]',
  ],
  ['Each Mud Crab within range 3 takes an extra turn', 'Extra turn, Range 3, Target all, allies, Mud Crab only'],
  ['All adjacent allies perform "Attack +1"', 'Grant [Attack +1], Range 1, Target all, allies'],
  ['On even rounds: Heal 4, self', 'if even round: Heal 4, self'],
  ['Spawn two elite Reed Eels at marker C', 'Spawn 2 elite Reed Eel, at marker c'],
  ['Summon a Mud Crab, normal for 2 or 3 characters and elite for 4', 'Summon normal/normal/elite Mud Crab'],
  ['Teleport to marker D', "Go to the scenario's hex, at marker d"],
  ['Jump into the next doorway and open it', 'Go to the next door and open it'],
  ['Place a Stun trap in every empty adjacent hex', 'Lay a tile: trap (0 damage), Stun, on each empty hex beside'],
  ['It suffers X damage, where X is the number of Reed Eels on the board', 'Damage N, self, where N counts Reed Eel'],
])('%s', (words, ours) => expect(said(text(words))).toBe(ours));

test.each([
  // It would last for good, or for a time that is not written.
  'Attackers gain Muddle',
  'All allies add +1 Attack to their attacks next round',
  // These are about another figure, or name it too loosely.
  'Attacks against Reed Eels have disadvantage this round',
  'If a Reed Eel dies this round, it suffers 1 damage',
  'One Mud Crab performs "Attack +1"',
  'The enemy suffers 2 damage',
  'All characters suffer 2 damage',
  'All figures within range 2 suffer 1 damage',
  // The curse would go to the target, and an enemy that acts by itself keeps its side.
  'Attacks against it gain Curse this round',
  'All adjacent enemies perform "Attack 2"',
  'All enemies act again',
  'First remove all negative conditions and perform: Heal 2, self',
  'Spawn a Mud Crab, normal for 2 characters and elite for 4',
  'All enemies suffer Q damage',
  'If it moved, it suffers 1 damage. All enemies suffer 1 damage',
])('left to the players: %s', (words) =>
  expect(cardOf(move(0), text(words)).abilities.at(-1)).toEqual({ text: words }),
);

test.each<[string, Action[], string]>([
  [
    'the range of its stat card',
    [node('condition', 'wound', aim('enemiesRange:-1'))],
    'Wound, Range -1, Target all, within its range, enemies',
  ],
  ['a group with no range', [exact('heal', 1, aim('allies'))], 'Heal 1, Target all, at any range, allies'],
  [
    'an element that widens a heal',
    [exact('heal', 1, node('range', 2), consume('air', aim('alliesRange:2')))],
    'Heal 1, Range 2 (with air: Range 2, Target all, allies)',
  ],
  ['an element that makes a jump', [move(1, consume('ice', node('jump')))], 'Move +1 (with ice: Jump)'],
  ['a summon under an attack', [attack(0, summon({ name: 'reed-eel' }))], 'Attack +0; Summon Reed Eel'],
  [
    'a heal for each target',
    [attack(0, text('Perform "Heal 1, self" once for each enemy damaged.'))],
    'Attack +0; Heal 1, self, for each target damaged',
  ],
  [
    'the target of a push',
    [exact('push', 1, aim('enemyAdjacent'), text('The target suffers 1 damage'))],
    'Push 1, Range 1, Target 1, enemies; Damage 1, Target all, the same figures',
  ],
  [
    'control',
    [attack(0), text('Force each target to perform:', exact('attack', 2))],
    'Attack +0; Control [Attack 2], Target all, the targets of its attack',
  ],
  [
    'a bonus when alone',
    [attack(0, text('If no allies are within range 2, add +2 Attack and Wound'))],
    'Attack +0 (if no ally is within 2: +2, Wound)',
  ],
  ['a repeat', [text('Repeat the following two times:', attack(-1))], 'Attack -1, 2 times'],
  [
    'a focus by health',
    [text('Focus on the enemy with the most hit points'), move(0), attack(0)],
    'Move +0, focus on the enemy with most hit points; Attack +0',
  ],
  [
    'a focus for one rank',
    [node('monsterType', 'elite', text('Focus on the highest initiative enemy')), move(0), attack(0)],
    'Move +0 (elite: focus on the enemy with the highest initiative); Attack +0',
  ],
  [
    'a call to the granter',
    [text('Grant every Reed Eel:', move(0), text('With the Bog Newt as its focus'))],
    'Grant [Move +0, toward the granter], Target all, at any range, allies, Reed Eel only',
  ],
  ['damage after a summon', [summon({ name: 'reed-eel' }), exact('damage', 2)], 'Summon Reed Eel; Damage 2, self'],
  ['no damage of unknown aim', [move(0), exact('damage', 2)], 'Move +0; By hand: Damage 2'],
  ['no heal of several with no range', [exact('heal', 2, node('target', 2))], 'By hand: Heal 2, Target 2'],
  [
    'no controlled move',
    [text('Control all adjacent enemies:', exact('move', 2))],
    'By hand: Control all adjacent enemies: Move 2',
  ],
])('nodes give %s', (_, nodes, ours) => expect(said(...nodes)).toBe(ours));

describe('a hint', () => {
  const hint = (words: string) => node('hint', words);

  test('that only tells what the card says is a note', () => {
    expect(cardOf(attack(0), hint('It does not move this turn.'))).toMatchObject({
      note: 'It does not move this turn.',
      abilities: [{ attack: 0 }],
    });
  });

  test.each(['It does not move this turn.', 'Shuffle the deck at the end of this round.', 'It draws two modifiers.'])(
    'that would change play is a step: %s',
    (words) => expect(cardOf(move(0), hint(words)).abilities[1]).toHaveProperty('text'),
  );
});

describe("a text with another card's key", () => {
  const sentence = (deed: string) => `If the ${deed} ability is performed, it suffers 2 damage`;
  const withTexts = (texts: object) =>
    imported(newt, deckOf(attack(0), text('%data.custom.newt.1%')), { custom: { newt: texts } });

  test('is mended, with a warning, when its deck has the sentence that fits', () => {
    const result = withTexts({ 1: sentence('move'), 2: sentence('attack') });
    expect(result.data.decks[0]!.cards[0]!.abilities[1]).toEqual({ if: 'attacked', damage: 2, to: 'self' });
    expect(warningsOf(result)).toMatch(/read as about the attack/);
  });

  test('is otherwise left to the players', () => {
    expect(withTexts({ 1: sentence('move') }).data.decks[0]!.cards[0]!.abilities[1]).toEqual({
      text: sentence('move'),
    });
  });
});

describe('a stat card', () => {
  const monsterWith = (row: object) => imported({ ...newt, stats: [{ ...newt.stats[0], ...row }] }).data.monsters[0]!;

  test.each([
    ['When a figure attacks it, that figure gains Poison', { attackers: { conditions: ['poison'] } }],
    ['Mud Crabs within 2 hexes add Attack +1 to their attacks', { aura: { add: 1, range: 2, types: ['Mud Crab'] } }],
    ['Add Ward to all of its heal abilities', { healsGive: ['ward'] }],
  ])('has the trait: %s', (words, trait) => expect(monsterWith({ actions: [text(words)] })).toMatchObject(trait));

  test('counts the type that it summons by a short name', () => {
    const row = { attack: 'Q', note: 'Q = number of Eels on the map' };
    expect(monsterWith({ ...row, special: [[summon({ name: 'reed-eel' })]] })).toMatchObject({
      counts: 'Reed Eel',
      normal: [{ attack: 'N' }],
    });
    expect(monsterWith(row).normal![0]!.attack).toBe('X');
  });

  test("of a scenario's variant counts as the monster that it was made from", () => {
    expect(imported(newt).data.monsters.map(({ countsAs }) => countsAs)).toEqual([
      undefined,
      undefined,
      undefined,
      'Mud Crab',
    ]);
  });

  test.each([
    [{ name: 'mud-crab-scenario-118' }, 'Mud Crab'],
    [{ name: 'old-crab-section-149.3' }, 'Old Crab'],
    [{ name: 'mud-crab-tinker-solo', standeeShare: 'mud-crab' }, 'Mud Crab'],
    [{ name: 'deep-mud-gh' }, 'Deep Mud'],
    [{ name: 'crab-king', standeeShare: 'mud-crab' }, undefined],
  ])('of %j has the title %s', (variant, title) => {
    expect(imported({ ...newt, ...variant }).data.monsters[0]!.title).toBe(title);
  });
});

test.each([
  ['Whistle [C] times', 'Whistle C times'],
  ['Whistle [(L/4)+1{$math.ceil}] times', 'Whistle (L/4)+1 (rounded up) times'],
  ['Whistle [L/2{$math.maxFloor:3}] times', 'Whistle L/2 (rounded down, at most 3) times'],
  ['Whistle Math.floor((L+1)/2) times', 'Whistle (L+1)/2 (rounded down) times'],
  ['Whistle [see book]', 'Whistle [see book]'],
  [
    'It may consume %game.element.consume.fire% or %game.element.consume.air% twice',
    'It may consume Fire or Air twice',
  ],
])('"%s" is left to the players as a card would print it', (words, shown) => {
  expect(cardOf(text(words)).abilities).toEqual([{ text: shown }]);
});

test('a figure that a card summons and describes is told in words', () => {
  const actions = [exact('move', 2), exact('attack', '[C]')].map(({ type, value }) => ({ type, value }));
  const objective = { name: 'gust', health: 0, initiativeShare: 'bog-newt:-0.1', actions };
  expect(cardOf({ ...exact('summon', 'monsterStandee'), valueObject: [{ objective, count: 2 }] }).abilities).toEqual([
    { text: 'Summon Gust (on the initiative of Bog Newt, Move 2, Attack C, count 2)' },
  ]);
});

test('a card that asks for a hex is not counted as running, and one with a marker is', () => {
  const spawn = (marker?: string) => ({
    ...typed('fixed', 'spawn', 'monsterStandee'),
    valueObject: [{ monster: { name: 'reed-eel' }, marker }],
  });
  expect([undefined, 'A'].map((marker) => imported(newt, deckOf(spawn(marker))).report.cards!.running)).toEqual([0, 1]);
});

test('a teleport beside the focus is a move of any distance, for a melee monster alone', () => {
  const nodes = [text('Teleport to the nearest empty hex next to its focus'), attack(0)];
  const wordsFor = (monster: object) =>
    describeAbility(imported(monster, deckOf(...nodes)).data.decks[0]!.cards[0]!.abilities[0]!);
  expect(wordsFor(newt)).toBe('Move any distance, Teleport');
  expect(wordsFor(ranged)).toMatch(/^By hand/);
});

test.each([
  'On odd rounds: ',
  'if it moved, ',
  'perform: ',
  'summon a. normal for ',
  'it dies. ',
  'a for each enemy damaged ',
])('a text that repeats "%s" is given up on', (part) =>
  expect(said(text(`${part.repeat(Math.floor(290 / part.length))}hum`))).toMatch(/^By hand/),
);

test('the report counts a scenario only if all that it can bring in runs', () => {
  const decks = {
    plain: [move(0)],
    odd: [text('Hum')],
    caller: [summon({ name: 'odd' })],
    lonely: [summon({ name: 'absent' })],
  };
  const scenarios = [
    { monsters: ['plain:+1'] },
    { monsters: ['plain'], rooms: [{ monster: [{ name: 'odd' }] }] },
    { monsters: ['plain'], rules: [{ spawns: [{ monster: { name: 'odd' } }] }] },
    { monsters: ['plain'], rules: [{ statEffects: [{ statEffect: { deck: 'odd' } }] }] },
    { monsters: ['plain'] },
    { monsters: ['caller'] },
    { monsters: ['lonely'] },
    { monsters: ['absent'] },
    { monsters: ['odd'], group: 'solo' },
  ];
  const { report } = importOne({
    edition: 'gh',
    monsters: Object.keys(decks).map((name) => ({ ...newt, name })),
    decks: Object.entries(decks).map(([name, actions]) => ({ ...deckOf(...actions), name })),
    scenarios: scenarios.map((scenario, index) => ({ index: String(index), ...scenario })),
    sections: [{ parent: '4', monsters: ['odd'] }],
  });
  expect(report.summary).toContain('In 1 of 8 main scenarios (12%), every card');
});

test('a cost for an element "during the move" falls only on those that move', () => {
  const cost = text('If the element is consumed by the Bog Newt during the move ability, it suffers 3 damage.');
  expect(cardOf(move(0, consume('air', typed('add', 'move', 1))), cost).abilities[1]).toEqual({
    if: 'consumed',
    do: [{ if: 'moved', damage: 3, to: 'self' }],
  });
});

test('words on how to move leave the move after them to the players, so that it is not made twice', () => {
  const { abilities } = cardOf(text('Move toward the darkest corner'), move(0), attack(1));
  expect(abilities.map((each) => Object.keys(each)[0])).toEqual(['text', 'text', 'attack']);
});
