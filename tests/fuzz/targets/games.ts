import { recognise } from '../../../src/formats/recognise.ts';
import { contentKindsFor, rulesFor } from '../../../src/games/scenarios.ts';
import { solverFor } from '../../../src/games/solvers.ts';
import * as denizen from '../../../src/index.ts';
import { drawingSchema } from '../../../src/scenario/drawing/schema.ts';
import { resealed, resealedV1 } from '../../formats/resealed.ts';
import { UNDRAWN } from '../../scenario/cellars.ts';
import { inFirstRoom } from '../../scenario/undrawn.ts';
import { expectWhole, surely, type Target } from '../harness.ts';
import type { Luck } from '../luck.ts';
import { mutateData, mutateJson, mutateText, NAMES, oddValue } from '../mutate.ts';
import { examplesOf, FAMILIES, playOn, savesOfVersion1, underWay, withEveryRule, withRandomRules } from '../samples.ts';

// Denizen's own files, saves and inputs, for each family of games.

function ask(data) {
  const position = denizen.parsePosition(data);
  denizen.sight(position);
  const solver = solverFor(position.game);
  const { figures } = solver.scene(position);
  const { options } = denizen.solve(position, { explain: true });
  surely(() => options.slice(0, 1).map((option) => solver.show(position, option)));
  denizen.why(position, { cell: 'C3' });
  denizen.why(position, { figure: figures.at(-1).id });
}

function play(data, content = [], steps = 5) {
  const game = playOn(denizen.startGame(denizen.parseScenario(data, content)), steps);
  surely(() => expectWhole(game));
}

const STROKES = ['outline A1 C9', 'corner', 'tile L1a 2', 'wall', 'door', 'trap stun', 'thin-wall B2', 'place a'];

function commandFor(luck: Luck, game) {
  const [name, rule] = luck.pick(Object.entries(game.rules.commands));
  const figure = () => luck.pick(game.state.figures)?.id;
  const cell = () => `${luck.pick([...'ABCDEFGHIJ'])}${1 + luck.below(8)}`;
  const words = ['north', 'poison', 'fire', 'elite', luck.pick(game.state.figures)?.type, cell(), luck.pick(NAMES)];
  const parts = {
    figure,
    target: figure,
    cell,
    amount: () => luck.pick([0, 1, 3, 9999]),
    value: () => (name === 'draw' ? `${luck.pick(STROKES)} ${cell()}` : luck.pick(words)),
  };
  const given = [...rule.takes, ...(rule.mayTake ?? []).filter(() => luck.oneIn(2))];
  const command = { do: name, ...Object.fromEntries(given.map((part) => [part, parts[part]()])) };
  return luck.oneIn(2) ? mutateData(luck, command) : command;
}

function answerFor(luck: Luck, { prompt }) {
  if (!prompt || luck.oneIn(3)) return oddValue(luck);
  const given = prompt.choices
    ? luck.pick(prompt.choices).id
    : prompt.fields.map(({ min, max }) => luck.pick([min, max]));
  return luck.oneIn(2) ? mutateData(luck, given) : given;
}

/** A changed save whose checksum is right again, or one with its text changed. */
function saveFor(luck: Luck, game) {
  if (luck.oneIn(4)) return mutateText(luck, denizen.writeSave(game));
  const part = luck.pick(['scenario', 'state', 'state', 'step', 'step', 'opening', 'setup']);
  return resealed(denizen.writeSave(game), ([start, ...rest]) => {
    if (part !== 'step') return [{ ...start, [part]: mutateData(luck, start[part]) }, ...rest];
    const stray = {
      op: luck.pick(['add', 'replace', 'copy']),
      from: '',
      path: `/${luck.pick(NAMES)}/polluted`,
      value: 1,
    };
    const at = luck.below(rest.length);
    return [start, ...rest.with(at, luck.oneIn(5) ? { ...rest[at], patch: [stray] } : mutateData(luck, rest[at]))];
  });
}

function reopen(text: string) {
  const game = denizen.readSave(text);
  denizen.log(game).map((event) => event.text.length);
  denizen.view(denizen.undo(game));
  denizen.view(denizen.redo(game));
  denizen.writeSave(playOn(game, 2));
}

/** A short list of monsters stands for a long one. */
const shortened = (luck: Luck, file) => (file.monsters ? { ...file, monsters: [luck.pick(file.monsters)] } : file);

function targetsOf(family: string, game): Target[] {
  const [positions, scenarios] = [examplesOf('positions', family), examplesOf('scenarios', family)];
  if (family === 'haven') scenarios.push(UNDRAWN, { ...UNDRAWN, drawing: inFirstRoom().kept });
  const games = scenarios.flatMap((data) => [1, 4, 9, 14].map((steps) => underWay(denizen.parseScenario(data), steps)));
  return [
    {
      name: `${family} positions`,
      inputs: 16_000,
      make: (luck) => mutateJson(luck, luck.pick(positions), solverFor(game).schema),
      run: (text) => denizen.readText(text, ask),
    },
    {
      name: `${family} scenarios`,
      inputs: 2500,
      make: (luck) => mutateJson(luck, luck.pick(scenarios), rulesFor(game).schema),
      run: (text) => denizen.readText(text, play),
    },
    {
      name: `${family} triggers`,
      inputs: 4000,
      make(luck) {
        const data = withRandomRules(game, luck.below(1e9));
        const { triggers } = rulesFor(game).schema.shape;
        return { ...data, triggers: mutateData(luck, data.triggers, triggers) };
      },
      run: (data) => play(data, [], 25),
    },
    ...contentKindsFor(game).map(({ kind, schema, builtIn }) => ({
      name: `${family} ${kind} files`,
      inputs: 12_000,
      make: (luck) => mutateJson(luck, shortened(luck, luck.pick(builtIn)), schema),
      run: (text) => denizen.readText(text, recognise),
    })),
    {
      name: `${family} content in play`,
      inputs: 1000,
      make(luck) {
        const { builtIn, schema } = luck.pick(contentKindsFor(game));
        return [luck.below(scenarios.length), mutateData(luck, luck.pick(builtIn), schema)];
      },
      run: ([at, file]) => play(scenarios[at], [file]),
    },
    {
      name: `${family} saves`,
      inputs: 3000,
      make: (luck) => saveFor(luck, luck.pick(games)),
      run: reopen,
    },
    {
      name: `${family} commands and answers`,
      inputs: 10_000,
      make(luck) {
        const at = luck.below(games.length);
        return luck.oneIn(3)
          ? { at, answer: answerFor(luck, games[at]) }
          : { at, command: commandFor(luck, games[at]) };
      },
      run({ at, answer, command }) {
        const game = command === undefined ? denizen.answer(games[at], answer) : denizen.command(games[at], command);
        surely(() => expectWhole(playOn(game, 1)));
      },
    },
  ];
}

/** A changed save of version 1, whose checksum is right again. */
function earlierSaveFor(luck: Luck, text: string) {
  const part = luck.pick(['scenario', 'state', 'state', 'past', 'past', 'opening']);
  return resealedV1(text, (save) => ({ ...save, [part]: mutateData(luck, save[part]) }));
}

export function gameTargets(): Target[] {
  const earlier = savesOfVersion1();
  const [ruled, ruledTypes] = withEveryRule();
  const { kept } = inFirstRoom().draw('trap stun AH34', 'thin-wall AG34 AG35', 'coin AJ34', 'turn 30');
  return [
    ...Object.entries(FAMILIES).flatMap(([family, game]) => targetsOf(family, game)),
    {
      name: 'saves of version 1',
      inputs: 4000,
      make: (luck) => earlierSaveFor(luck, luck.pick(earlier)),
      run: reopen,
    },
    {
      name: 'triggers of every kind',
      inputs: 2000,
      make: (luck) => ({
        ...ruled,
        triggers: mutateData(luck, ruled.triggers, rulesFor(ruled.game).schema.shape.triggers),
      }),
      run: (data) => play(data, [ruledTypes], 40),
    },
    {
      name: 'drawings',
      inputs: 3000,
      make: (luck) => ({ ...UNDRAWN, drawing: mutateData(luck, kept, drawingSchema) }),
      run: play,
    },
  ];
}
