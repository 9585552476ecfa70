import { readFacing } from '../../../grid/facing.ts';
import { MOST_FIGURES } from '../../../grid/figures.ts';
import { FACINGS } from '../../../grid/grid.ts';
import { spellOpenCell } from '../../../grid/map.ts';
import { refuse } from '../../../input/error.ts';
import { readWord, title } from '../../../input/words.ts';
import { keptFile, setHealth } from '../../../play/correct.ts';
import type { Command } from '../../../play/rules.ts';
import { correcting, subject, USUAL, valueIn } from '../../../play/usual.ts';
import { USUAL_SHEET } from '../defaults.ts';
import { type Model, readModel } from '../model.ts';
import { findSheet, type Sheet, STAT_RANGES, STATS, WEAPONS } from '../sheets.ts';
import { allLook, modelAt, takeOff } from '../world.ts';
import type { Rule } from './actions.ts';
import { addModel, applyCorrections, fall, hurt } from './arrivals.ts';
import { checkOutcome, noteSquares } from './goal.ts';
import { type Table, type TaskOf, worldOf } from './kit.ts';

const CONDITIONS = ['prone', 'key'] as const;

function emptySquare(table: Table, cell: string, mover?: Model): string {
  const world = worldOf(table);
  const square = spellOpenCell(world.cavern.board, cell, []);
  const there = modelAt(world, square);
  return there && there !== mover ? refuse([], `${there.name} is on ${square}. Choose an empty square.`) : square;
}

/** Runs a change to one model, which gives what is now so, for the log, unless it has logged that itself. */
function onModel(change: (table: Table, model: Model, command: Command) => string | undefined): Rule['run'] {
  return (table, command) => {
    const model = subject(table, command);
    const what = change(table, model, command);
    if (what !== undefined) table.emit({ type: 'correction', what: `${model.name} ${what}` });
    checkOutcome(table);
  };
}

function setEndurance(table: Table, model: Model, health: number): string | undefined {
  setHealth(model, Math.min(health, STAT_RANGES.endurance.max));
  if (health > 0) return `has ${model.health} Endurance`;
  fall(table, model);
  return undefined;
}

function sheetNames({ scenario }: Table): string[] {
  return [...new Set(scenario.sheets.map(({ name }) => findSheet(scenario.sheets, name, []).name))];
}

function roleNames({ scenario }: Table): string[] {
  return [...scenario.charts.map(({ name }) => name), 'none'];
}

/** Asks for the numbers on a real character sheet, and has them kept for later games. */
export function correctSheet(table: Table, { type }: TaskOf<'sheet'>): void {
  const { scenario, state } = table;
  const model = state.figures.find((figure) => figure.type === type);
  const sheets = [...scenario.sheets, ...state.sheets];
  const old = { ...findSheet(sheets, USUAL_SHEET[model?.side ?? 'monsters'], []), ...findSheet(sheets, type, []) };
  const numbers = table.numbers({
    text: `The numbers on the ${type}'s character sheet.`,
    fields: STATS.map((stat) => ({ label: title(stat), ...STAT_RANGES[stat] })),
    default: STATS.map((stat) => old[stat]!),
  });
  const entered = STATS.map((stat, at) => [stat, numbers[at]!] as const);
  const earlier = state.sheets.find(({ name }) => name === type);
  const changed = Object.fromEntries(entered.filter(([stat, value]) => value !== old[stat]));
  state.sheets = [...state.sheets.filter((sheet) => sheet !== earlier), { ...earlier, ...changed, name: type }];
  for (const figure of state.figures) applyCorrections(table, figure);
  allLook(worldOf(table));
  const sheet: Sheet = { name: type, ...Object.fromEntries(entered) };
  table.emit({ type: 'keep', file: keptFile(scenario, sheet) });
}

export const corrections: Readonly<Record<string, Rule>> = {
  damage: {
    ...USUAL.damage,
    help: 'Takes Endurance off a model: damage bramble 1',
    run: onModel((table, model, { amount }) => void hurt(table, model, amount!)),
  },
  heal: {
    ...USUAL.heal,
    help: 'Gives Endurance back: heal bramble 1',
    run: onModel((table, model, { amount }) =>
      setEndurance(table, model, Math.min(model.maxHealth, model.health + amount!)),
    ),
  },
  place: {
    ...USUAL.place,
    help: 'Puts a model on any empty square, at no cost: place bramble C4 north',
    mayTake: ['value'],
    offers: valueIn(FACINGS),
    run: onModel((table, model, { cell, value }) => {
      model.at = emptySquare(table, cell!, model);
      if (value !== undefined) model.facing = readFacing(value);
      allLook(worldOf(table));
      noteSquares(table, model, [model.at]);
      return `is on ${model.at}, facing ${model.facing}`;
    }),
  },
  health: {
    ...USUAL.health,
    label: 'Set Endurance',
    help: 'Sets the Endurance left: health bramble 3',
    run: onModel((table, model, { amount }) => setEndurance(table, model, amount!)),
  },
  stamina: {
    ...correcting('amount'),
    label: 'Set Stamina',
    help: 'Sets the Stamina left: stamina bramble 2',
    run: onModel((_, model, { amount }) => {
      if (amount! > model.stamina) refuse([], `${model.name} has at most ${model.stamina} Stamina. Give that or less.`);
      model.left = amount!;
      return `has ${amount} Stamina`;
    }),
  },
  condition: {
    ...correcting('value'),
    label: 'Prone or key',
    help: 'Lays a model down or stands it up; gives or takes a key: condition bramble prone',
    offers: valueIn(CONDITIONS),
    run: onModel((_, model, { value }) => {
      const condition = readWord(value!, CONDITIONS, 'a condition');
      model[condition] = !model[condition];
      return condition === 'key' ? `has ${model.key ? 'a' : 'no'} key` : `is ${model.prone ? 'prone' : 'standing'}`;
    }),
  },
  weapon: {
    ...correcting('value'),
    label: 'Weapon',
    help: 'Gives or takes a weapon: weapon bramble axe',
    offers: valueIn(WEAPONS),
    run: onModel((_, model, { value }) => {
      const weapon = readWord(value!, WEAPONS, 'a weapon');
      const had = model.weapons.includes(weapon);
      model.weapons = had ? model.weapons.filter((other) => other !== weapon) : [...model.weapons, weapon];
      return `${had ? 'puts down' : 'takes up'} the ${weapon}`;
    }),
  },
  role: {
    ...correcting('value'),
    label: 'Role',
    help: 'Gives a model of either side a role, from its next turn: role bramble guard',
    offers: (table, part) => (part === 'value' ? roleNames(table) : undefined),
    run: onModel((table, model, { value }) => {
      const role = readWord(value!, roleNames(table), 'a role');
      if (table.scenario.charts.some(({ name }) => name === role)) model.role = role;
      else delete model.role;
      return model.role === undefined ? 'has no role' : `has the role ${title(role)}`;
    }),
  },
  stats: {
    ...correcting(),
    label: 'Correct its sheet',
    help: "Asks for the numbers on the model's real character sheet: stats bramble",
    run: onModel((table, { type }) => void table.next({ do: 'sheet', type })),
  },
  remove: {
    ...USUAL.remove,
    help: 'Takes a model off the board for good: remove grotto-bogey-1',
    run: onModel((table, model) => {
      takeOff(worldOf(table), model);
      return 'is off the board';
    }),
  },
  add: {
    ...USUAL.add,
    label: 'Add a model',
    help: 'Puts a new model on the board; it acts when its side next plays: add grotto-bogey C4',
    offers: (table, part) => (part === 'value' ? sheetNames(table) : undefined),
    run(table, { value, cell }) {
      const { sheets, charts, models } = table.scenario;
      if (table.state.figures.length >= MOST_FIGURES) refuse([], `${MOST_FIGURES} models are the most. Remove one.`);
      const type = readWord(value!, sheetNames(table), 'a character sheet');
      const at = emptySquare(table, cell!);
      const side =
        models.find((model) => model.type === type)?.side ?? (type === USUAL_SHEET.heroes ? 'heroes' : 'monsters');
      const context = { layout: worldOf(table).cavern.layout, sheets, charts, others: [] };
      addModel(table, readModel({ id: type, type, side, at }, context), at);
    },
  },
};
