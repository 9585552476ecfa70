import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { readSave } from '../../src/formats/save.ts';
import { readText } from '../../src/formats/text.ts';
import { parseScenario, rulesFor } from '../../src/games/scenarios.ts';
import { autoAnswer } from '../../src/play/prompt.ts';
import { Table } from '../../src/play/table.ts';
import { firstState } from '../first-state.ts';
import { inRepository, jsonLines, test } from './run.ts';

const HALL = `game: dungeon-saga
name: The Hall
board:
  map: ["........", "........"]
heroes:
  - { id: dwarf, at: A1, facing: east, move: 4, combat: 3, armour: 4, health: 9 }
monsters:
  - { type: zombie, at: H2, facing: west }
`;

const stored = (cli, name) => readFileSync(cli.path(name), 'utf8');
const heroAt = (cli, name) => readSave(stored(cli, name)).state.figures.find(({ id }) => id === 'dwarf').at;

describe('--auto', () => {
  test.for(readdirSync(inRepository('examples/scenarios')))(
    '%s replays a seed as the simulator plays it, and writes no file',
    (name, { cli }) => {
      const file = inRepository(`examples/scenarios/${name}`);
      const scenario = readText(readFileSync(file, 'utf8'), parseScenario);
      const rules = rulesFor(scenario.game);
      const table = new Table(rules, scenario, firstState(rules, scenario, { seed: 7 }), { answerer: autoAnswer });
      table.run();
      expect(jsonLines(cli.run(['play', file, '--auto', '--seed', '7', '--json']).stdout)).toEqual(table.events);
      expect(cli.files()).toEqual([]);
    },
  );

  test('a game stopped by --rounds and carried on from its save is the same game', ({ cli }) => {
    const file = inRepository('examples/scenarios/the-bell-crypt.yaml');
    const play = (...args) => jsonLines(cli.run(['play', '--auto', '--json', ...args]).stdout);
    const rounds = (events) => events.flatMap((event) => (event.type === 'round' ? event.round : []));
    expect(rounds(play(file, '--seed', '3', '--rounds', '2', '--save', 'game.json'))).toEqual([1, 2]);
    const save = stored(cli, 'game.json');
    expect(play('game.json', '--rounds', '1')).toEqual(play(file, '--seed', '3', '--rounds', '3'));
    expect(stored(cli, 'game.json')).toBe(save);
  });
});

describe('typed play', () => {
  test('takes commands, answers and questions, and saves where it says', ({ cli }) => {
    cli.write('hall.yaml', HALL);
    const typed = [
      'move b1',
      'PLACE Dwarf C2',
      'undo',
      'redo',
      'undo',
      'End turn',
      '',
      'why',
      'why a2',
      'look dw',
      'help',
      'log',
    ];
    const { stdout, stderr, status } = cli.run(['play', 'hall.yaml', '--seed', '1'], typed.join('\r\n'));
    expect(stdout).toMatch(
      /Dwarf moves to B1[\s\S]*Took back 1 step[\s\S]*Zombie 1's turn in round 1[\s\S]*A2: ruled out/,
    );
    expect(stderr).toContain('saved in hall.save.json');
    expect(heroAt(cli, 'hall.save.json')).toBe('B1');
    expect(status).toBe(0);
  });

  test('a bad piped line is reported with its number, and the rest are played', ({ cli }) => {
    cli.write('hall.yaml', HALL);
    const { stderr, status } = cli.run(['play', 'hall.yaml'], 'mvoe b1\ndamage zombie 1 lots\nconstructor\nmove b2');
    expect(stderr).toMatch(
      /line 1: "mvoe" .*Did you mean "move"\?.*\n.*line 2: "lots" is not a whole number.*\n.*line 3/,
    );
    expect(heroAt(cli, 'hall.save.json')).toBe('B2');
    expect(status).toBe(2);
  });

  test('dice that the table rolls are asked for', ({ cli }) => {
    cli.write('hall.yaml', HALL.replace('H2', 'B1'));
    const { stdout } = cli.run(['play', 'hall.yaml', '--enter', 'all', '--no-save'], 'attack z1\n6, 6 5\n1 1');
    expect(stdout).toMatch(/6-6-5 against .* 1-1/);
    expect(cli.files()).toEqual(['hall.yaml']);
  });
});

describe('no save is lost', () => {
  test("a new game never takes an earlier game's file", ({ cli }) => {
    cli.write('hall.yaml', HALL);
    cli.run(['play', 'hall.yaml'], 'move b1');
    expect(cli.run(['play', 'hall.yaml'], 'move b2').stderr).toContain('hall-2.save.json');
    expect(cli.run(['play', 'hall.yaml', '--save', 'hall.save.json']).status).toBe(2);
    expect([heroAt(cli, 'hall.save.json'), heroAt(cli, 'hall-2.save.json')]).toEqual(['B1', 'B2']);
  });

  test('of two sittings on one save, the second to move takes a new file', async ({ cli }) => {
    cli.write('hall.yaml', HALL);
    const first = cli.start(['play', 'hall.yaml']);
    await first.until(/End turn/);
    cli.run(['play', 'hall.save.json'], 'move b1');
    first.child.stdin.end('move b2');
    await first.status;
    expect(first.output()).toContain('now saved in hall-2.save.json');
    expect([heroAt(cli, 'hall.save.json'), heroAt(cli, 'hall-2.save.json')]).toEqual(['B1', 'B2']);
  });

  test('a damaged or newer save is refused and left as it is', ({ cli }) => {
    cli.write('hall.yaml', HALL);
    cli.run(['play', 'hall.yaml']);
    const save = stored(cli, 'hall.save.json');
    for (const [text, message] of [
      [save.slice(0, 500), /damaged/],
      [save.replace('"version":2', '"version":99'), /newer Denizen/],
    ]) {
      cli.write('hall.save.json', text);
      expect(cli.run(['play', 'hall.save.json'], '\n')).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(message),
      });
      expect(stored(cli, 'hall.save.json')).toBe(text);
    }
  });
});
