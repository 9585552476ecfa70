import { describe, expect, test } from 'vitest';
import { roundsOf } from '../../../src/formats/import/campaign/amounts.ts';
import * as denizen from '../../../src/index.ts';
import { BUSY, crawler, editionWith, MAPS, moth } from './box.ts';
import { always, join, monsters, play, ruled } from './box-table.ts';

describe('rules', () => {
  test.each([
    ['true', {}],
    ['R == 2 || R === 5', { rounds: [2, 5] }],
    ['R % 3 == 2 && R % 4 == 2', { every: 12, from: 2 }],
    ['R > 1 && R < 20', { from: 2, until: 19 }],
    ['R % 3 != 1', { test: 'R % 3 != 1' }],
    ['R % 2 == 0 || C > 2', { test: 'R % 2 == 0 || C > 2' }],
    ['process.exit()', undefined],
  ])('the round %s is %j', (round, timing) => expect(roundsOf(round)?.timing).toEqual(timing));

  test('fire at the end of their round unless they say its start, and spawn by party size, one to a hex of the letter', () => {
    const spawns = [{ monster: { name: 'cinder-moth', player3: 'elite' }, marker: 'B', count: 'C-1' }];
    const table = play(ruled({ round: 'R == 1', spawns }), 3);
    expect(table.all('Cinder Moth')).toEqual([]);
    const { markers } = table.joined.data;
    const came = denizen.log(table.round(2).game).filter(({ type, text }) => type === 'arrive' && /Moth/.test(text));
    expect(came.map(({ at }) => at)).toEqual([markers.b, markers['b (2)']]);
    expect(
      play(ruled({ round: 'R == 1', spawns }), 2)
        .round(2)
        .all('Cinder Moth'),
    ).toEqual([]);
  });

  test('ask where a spawn with no marker comes, each time, and how many of a manual one', () => {
    const table = play(
      ruled({ round: 'R > 1', start: true, spawns: [{ monster: moth() }, { monster: crawler(), manual: true }] }),
    ).round(3);
    expect(table.asked.filter((text) => /Where does the Cinder Moth come|How many of Slag/.test(text))).toHaveLength(4);
    expect([table.all('Cinder Moth').length, table.all('Slag Crawler').length]).toEqual([2, 1]);
  });

  test('do not take those that are yet to come for dead', () => {
    const table = play(
      ruled({
        ...always,
        once: true,
        figures: [{ identifier: monsters('cinder-moth'), type: 'dead' }],
        note: 'Quiet.',
      }),
    );
    expect(table.open().fired('Rule 1')).toBe(0);
    expect(table.do({ do: 'health', figure: table.all('Cinder Moth')[0].id, amount: 0 }).fired('Rule 1')).toBe(1);
  });

  test("of a section wait until all its monsters stand, and count from that section's round", () => {
    const rules = [
      {
        ...always,
        once: true,
        figures: [{ identifier: monsters('cinder.*'), type: 'gainCondition', value: 'poison' }],
      },
      { round: 'R == 2', start: true, note: 'Now.' },
    ];
    const table = play(editionWith({}, [{ resetRound: 'visible', rules }]), 4)
      .round(3)
      .open();
    expect(table.all('Cinder Moth').map(({ conditions }) => conditions)).toEqual([['poison'], ['poison']]);
    expect([table.fired('Section 8.2, rule 2'), table.round(4).fired('Section 8.2, rule 2')]).toEqual([0, 1]);
  });

  test('open a section by its door, which switches another rule off', () => {
    const table = play(BUSY);
    expect(table.joined.rules).toEqual({ run: 5, notes: 1, reminders: 0 });
    expect(table.round(3).all('Cinder Moth')).toHaveLength(2);
    for (const figure of ['bellows-1', 'bellows-2']) table.do({ do: 'health', figure, amount: 0 });
    expect(table.log()).toMatch(/door.*opens[\s\S]*Rule 2 is switched off/);
  });

  test('change stats, traits and decks for as long as they hold', () => {
    const statEffect = { health: 'Hx2', attack: 1, immunities: ['stun'], deck: 'cinder-moth' };
    const table = play(
      ruled({ ...always, alwaysApply: true, statEffects: [{ identifier: monsters('slag-crawler'), statEffect }] }),
    );
    const [{ id, maxHealth }] = table.all('Slag Crawler');
    const stunned = () => table.do({ do: 'condition', figure: id, value: 'stun' }).all('Slag Crawler')[0].conditions;
    expect([maxHealth, table.game.state.dealt, stunned()]).toEqual([10, [['Slag Crawler', 'Cinder Moth']], []]);
    expect(table.do({ do: 'disable', value: 'Rule 1' }).all('Slag Crawler')[0].maxHealth).toBe(5);
    expect(stunned()).toEqual(['stun']);
  });

  test('let an escort go on as another, with its damage, and count the damage on an objective that only takes it', () => {
    const objectives = [
      { name: 'Stoker', escort: true, health: 6, marker: 'a' },
      { name: 'Bellows', trackDamage: true },
    ];
    const hurt = { type: 'objective', name: 'Bellows', hp: 'HP > 1' };
    const rules = [
      { round: 'true', figures: [{ identifier: hurt, type: 'damage', value: -1 }] },
      { ...always, figures: [{ identifier: monsters(), type: 'toggleOff' }] },
    ];
    const transfer = {
      ...always,
      once: true,
      figures: [{ identifier: { type: 'objective', name: 'Stoker' }, type: 'transfer', value: 1 }],
    };
    const rooms = [{ initial: true, monster: [crawler()], objectives: [1, 2, 2] }];
    const table = play(
      editionWith({ objectives, rules, rooms }, [{ objectives: [{ ...objectives[0], health: 9 }], rules: [transfer] }]),
    );
    const damage = (name) =>
      table.game.state.figures
        .filter((each) => each.name === name)
        .map(({ health, maxHealth }) => [maxHealth, maxHealth - health]);
    table.do({ do: 'damage', figure: 'stoker', amount: 2 }).do({ do: 'damage', figure: 'bellows-1', amount: 2 });
    table.round(3).open();
    expect([damage('Stoker'), damage('Bellows 1')]).toEqual([[[9, 2]], [[999, 1]]]);
  });

  test('keep a permanent condition, and an element that is always strong', () => {
    const figures = [{ identifier: { type: 'character', name: '.*' }, type: 'permanentCondition', value: 'muddle' }];
    const { state } = play(ruled({ ...always, figures, elements: [{ type: 'ice', state: 'always' }] })).round(4).game;
    expect([state.figures[0].conditions, state.elements.ice]).toEqual([['muddle'], 'strong']);
  });

  test('ask first where they could not be skipped afterwards, or their note has a condition', () => {
    const spawns = [{ monster: moth(), marker: 'a' }];
    const rules = [
      { round: 'R == 1', start: true, spawns },
      { round: 'R == 2', spawns },
      { round: 'R == 2', spawns, note: 'Only if it rains' },
    ];
    expect(
      join(ruled(...rules))
        .data.triggers.slice(1)
        .map(({ ask }) => ask),
    ).toEqual([true, undefined, true]);
  });

  test.each([
    ['an unknown effect', { figures: [{ identifier: monsters(), type: 'turnUpsideDown' }] }, /turn upside down/],
    ['an unknown condition', { requiredMoons: 2, spawns: [{ monster: moth(), marker: 'a' }] }, /Rule 1/],
    [
      'a pattern that cannot be read',
      { figures: [{ identifier: monsters('(slag'), type: 'damage', value: 2 }] },
      /damage 2/,
    ],
    [
      'a test of elements',
      { elementTrigger: [{ type: 'ice', state: 'waning' }], note: 'Slip.' },
      /Only if ice is waning/,
    ],
    ['a reversed order', { reverseInitiative: true }, /initiative is reversed/],
    [
      'an unknown way to pick figures',
      { figures: [{ identifier: { ...monsters(), mood: 'glum' }, type: 'damage', value: 2 }] },
      /only those that the scenario book means/,
    ],
    ['the wrong shape', { spawns: 7 }, /could not be imported/],
  ])('with %s become a reminder, and cost no other rule', (_, rule, words) => {
    const table = play(
      ruled({ round: 'R == 1', ...rule }, { round: 'R == 1', note: '%data.scenario.rules.ash%' }),
    ).round(2);
    expect(table.joined.rules).toEqual({ run: 0, notes: 1, reminders: 1 });
    expect(table.asked.join('\n')).toMatch(words);
    expect(table.asked).toContain('Ash falls on (a).');
  });

  const changing = (statEffect, more = {}, note?: string) => ({
    ...always,
    alwaysApply: true,
    statEffects: [{ identifier: monsters('slag-crawler'), statEffect, note }],
    ...more,
  });
  const triggersOf = (edition, maps?) => join(edition, maps).data.triggers.filter(({ name }) => /rule/i.test(name));

  test('let a later stat effect take the place of an earlier one, and tell the players where that may pass', () => {
    const later = (more?) =>
      editionWith({ rules: [changing({ health: 2 })] }, [{ rules: [changing({ health: 3 }, more)] }]);
    const table = play(later());
    expect([table.all('Slag Crawler')[0].maxHealth, table.open().all('Slag Crawler')[0].maxHealth]).toEqual([7, 8]);
    expect(
      play(later({ round: 'R < 3' }))
        .open()
        .asked.join(),
    ).toMatch(/takes the place of "Rule 1"/);
  });

  test('change only those that their note means', () => {
    const whoOf = (note) => triggersOf(ruled(changing({ attack: 1 }, {}, note)))[0].do[0].change.who;
    expect(['All Crawlers glow.', 'The elite Crawler glows.', 'All Crawlers on tile 7-A glow.'].map(whoOf)).toEqual([
      'Slag Crawler',
      { is: 'Slag Crawler', rank: 'elite' },
      'set up on tile 7-A',
    ]);
  });

  test('add to the range of retaliate where that is marked as added', () => {
    const actions = [{ type: 'retaliate', value: 1, subActions: [{ type: 'range', value: 2, valueType: 'add' }] }];
    expect(triggersOf(ruled(changing({ actions })))[0].do[0].change.add).toEqual({ retaliate: 1, retaliateRange: 2 });
  });

  test("put others in place of a stat card's specials", () => {
    const { game } = play(ruled(changing({ special: [[{ type: 'custom', value: 'It sings.' }]] })));
    const [traits] = Object.values(game.state.figures.find(({ type }) => type === 'Slag Crawler').traits);
    expect(traits).toEqual({ specials: [[{ text: 'It sings.' }]] });
  });

  test.each([
    [{}, { disableRules: [{ scenario: '1', index: 0 }] }],
    [{ disablingRules: [{ scenario: '1', index: 1 }] }, {}],
  ])('switch another off only for their own rounds (%#)', (first, second) => {
    const rules = [
      { round: 'true', note: 'Drip.', ...first },
      { round: 'R == 2', note: 'Splash.', ...second },
    ];
    const { asked } = play(ruled(...rules)).round(4);
    expect(asked.filter((text) => /Drip|Splash/.test(text))).toEqual(['Drip.', 'Splash.', 'Drip.']);
  });

  test('that end only one of two spawns that take turns say so', () => {
    const rules = [0, 1].map((rest) => ({ round: `R % 2 == ${rest}`, spawns: [{ monster: moth(), marker: 'a' }] }));
    const ending = (...places) => ({ ...always, disableRules: places.map((index) => ({ scenario: '1', index })) });
    const all = [...rules, ending(3), { round: 'true', note: 'Drip.' }];
    expect(
      play(editionWith({ rules: all }, [{ rules: [ending(1, 2)] }]))
        .open()
        .asked.join(),
    ).toMatch(/leaves "Rule 1" on/);
  });

  test('of a section that is read as a round starts are in time for that start', () => {
    const rules = [{ round: 'R == 2', start: true, sections: ['8.2'] }];
    const own = [0, 1].map((rest) => ({ round: `R % 2 == ${rest}`, start: true, note: `Rest ${rest}.` }));
    const { asked } = play(editionWith({ rules }, [{ rules: own }])).round(4);
    expect(asked.filter((text) => /^Rest/.test(text))).toEqual(['Rest 0.', 'Rest 1.', 'Rest 0.']);
  });

  test('ask each time for a letter with no hex that belongs to the thing that sets them off', () => {
    const objectives = ['Left', 'Right'].map((name) => ({ name, marker: 'k', health: 3 }));
    const rules = objectives.map(({ name }) => ({
      ...always,
      once: true,
      figures: [{ identifier: { type: 'objective', name, marker: 'k' }, type: 'dead' }],
      spawns: [{ monster: moth(), marker: 'K' }],
    }));
    const edition = editionWith({ objectives, rules, rooms: [{ initial: true, objectives: [1, 2] }] });
    expect(triggersOf(edition, []).map((trigger) => trigger.do[0].spawn.at)).toEqual(['chosen', 'chosen']);
  });

  test('do not lose the healing of a monster that the map sets out later than Secretariat', () => {
    const rules = [{ round: 'true', figures: [{ identifier: monsters('cinder-moth'), type: 'heal', value: 2 }] }];
    const edition = editionWith({ rules, rooms: [{ ref: '07-A', initial: true, monster: [crawler(), moth()] }] });
    expect(play(edition).round(2).asked.join()).toMatch(/heal 2\. If it is not on the board, keep count/);
  });

  test("find the scenario's objectives for a section that lists them or brings them", () => {
    const [first, second] = MAPS[1].maps;
    const kiln = { name: 'Kiln', orientation: 0, positions: [{ x: -2, y: 1, type: 'Objective' }] };
    const maps = [
      { 1: { ...MAPS[1], maps: [first, { ...second, entries: [{ ...second.entries[0], overlays: [kiln] }] }] } },
    ];
    const joined = (section) => join(editionWith({ objectives: [{ name: 'Kiln', health: 4 }] }, [section]), maps).data;
    const listed = joined({ rooms: [{ ref: '07-B', initial: true, monster: [moth()], objectives: [1] }] });
    const brought = joined({
      rules: [{ ...always, once: true, objectiveSpawns: [{ objective: { id: 1, name: 'Kiln' } }] }],
    });
    expect(JSON.stringify(listed.triggers)).not.toMatch(/could not be read/);
    expect([listed.objectives.length, brought.objectives]).toEqual([1, undefined]);
    expect(brought.triggers.at(-1).do[0].objective.at).toBe(listed.objectives[0].at);
  });

  test('give a type that draws extra a card of its own', () => {
    const { game } = play(editionWith({ drawExtra: ['cinder-moth'] })).open();
    expect(game.state.dealt).toEqual([['Cinder Moth', 'Cinder Moth', true]]);
  });

  test('spell out a formula in an icon, and pass over what only bears on the screen', () => {
    const note = 'Each suffers%game.damage:[L/2{$math.floor}]%';
    expect(
      play(ruled({ round: 'R == 1', active: true, note }))
        .round(2)
        .asked.join(),
    ).toMatch(/,Each suffers L\/2,\srounded\sdown, damage\./);
  });

  test('read the same when a build writes out fields that say nothing', () => {
    const rule = { round: 'R == 2', spawns: [{ monster: moth(), marker: 'a' }] };
    const blank = { ...rule, start: false, note: '', rooms: [], finish: null, newField: [] };
    expect(join(ruled(blank)).data).toEqual(join(ruled(rule)).data);
  });
});
