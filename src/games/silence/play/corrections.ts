import { readFacing } from '../../../grid/facing.ts';
import { MOST_FIGURES } from '../../../grid/figures.ts';
import { FACINGS } from '../../../grid/grid.ts';
import { spellOpenCell } from '../../../grid/map.ts';
import { refuse } from '../../../input/error.ts';
import { readWord, title } from '../../../input/words.ts';
import type { Command, Part } from '../../../play/rules.ts';
import { type Model, readModel } from '../model.ts';
import { findSheet, type Sheet, STAT_RANGES, STATS, USUAL_SHEET, WEAPONS } from '../sheets.ts';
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

/** A command on one model. It gives what is now so, for the log, unless it has logged that itself. */
function onModel(
  [label, help]: [string, string],
  takes: readonly Part[],
  change: (table: Table, model: Model, command: Command) => string | undefined,
  values?: (table: Table) => readonly string[],
): Rule {
  return {
    label,
    help,
    takes: ['figure', ...takes],
    correction: true,
    offered: (_, figure) => figure !== undefined,
    offers: (table, part) => (part === 'value' ? values?.(table) : undefined),
    run(table, command) {
      const model = table.figure(command.figure!)!;
      const what = change(table, model, command);
      if (what !== undefined) table.emit({ type: 'correction', what: `${model.name} ${what}` });
      checkOutcome(table);
    },
  };
}

function setHealth(table: Table, model: Model, health: number): string | undefined {
  model.health = Math.min(health, STAT_RANGES.endurance.max);
  model.maxHealth = Math.max(model.maxHealth, model.health);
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
  const name = `${type.slice(0, 80)} (my numbers)`;
  table.emit({ type: 'keep', file: { game: scenario.game, kind: 'bestiary', name, monsters: [sheet] } });
}

export const corrections: Readonly<Record<string, Rule>> = {
  damage: {
    ...onModel(['Damage', 'Takes Endurance off a model: damage bramble 1'], ['amount'], (table, model, { amount }) => {
      hurt(table, model, amount!);
      return undefined;
    }),
    correction: false,
  },
  heal: {
    ...onModel(['Heal', 'Gives Endurance back: heal bramble 1'], ['amount'], (table, model, { amount }) =>
      setHealth(table, model, Math.min(model.maxHealth, model.health + amount!)),
    ),
    correction: false,
  },
  place: {
    ...onModel(
      ['Place', 'Puts a model on any empty square, at no cost: place bramble C4 north'],
      ['cell'],
      (table, model, { cell, value }) => {
        model.at = emptySquare(table, cell!, model);
        if (value !== undefined) model.facing = readFacing(value);
        allLook(worldOf(table));
        noteSquares(table, model, [model.at]);
        return `is on ${model.at}, facing ${model.facing}`;
      },
      () => FACINGS,
    ),
    mayTake: ['value'],
  },
  health: onModel(
    ['Set Endurance', 'Sets the Endurance left: health bramble 3'],
    ['amount'],
    (table, model, { amount }) => setHealth(table, model, amount!),
  ),
  stamina: onModel(['Set Stamina', 'Sets the Stamina left: stamina bramble 2'], ['amount'], (_, model, { amount }) => {
    if (amount! > model.stamina) refuse([], `${model.name} has at most ${model.stamina} Stamina. Give that or less.`);
    model.left = amount!;
    return `has ${amount} Stamina`;
  }),
  condition: onModel(
    ['Prone or key', 'Lays a model down or stands it up; gives or takes a key: condition bramble prone'],
    ['value'],
    (_, model, { value }) => {
      const condition = readWord(value!, CONDITIONS, 'a condition');
      model[condition] = !model[condition];
      return condition === 'key' ? `has ${model.key ? 'a' : 'no'} key` : `is ${model.prone ? 'prone' : 'standing'}`;
    },
    () => CONDITIONS,
  ),
  weapon: onModel(
    ['Weapon', 'Gives or takes a weapon: weapon bramble axe'],
    ['value'],
    (_, model, { value }) => {
      const weapon = readWord(value!, WEAPONS, 'a weapon');
      const had = model.weapons.includes(weapon);
      model.weapons = had ? model.weapons.filter((other) => other !== weapon) : [...model.weapons, weapon];
      return `${had ? 'puts down' : 'takes up'} the ${weapon}`;
    },
    () => WEAPONS,
  ),
  role: onModel(
    ['Role', 'Gives a model of either side a role, from its next turn: role bramble guard'],
    ['value'],
    (table, model, { value }) => {
      const role = readWord(value!, roleNames(table), 'a role');
      if (table.scenario.charts.some(({ name }) => name === role)) model.role = role;
      else delete model.role;
      return model.role === undefined ? 'has no role' : `has the role ${title(role)}`;
    },
    roleNames,
  ),
  stats: onModel(
    ['Correct its sheet', "Asks for the numbers on the model's real character sheet: stats bramble"],
    [],
    (table, { type }) => void table.next({ do: 'sheet', type }),
  ),
  remove: onModel(['Remove', 'Takes a model off the board for good: remove grotto-bogey-1'], [], (table, model) => {
    takeOff(worldOf(table), model);
    return 'is off the board';
  }),
  add: {
    label: 'Add a model',
    help: 'Puts a new model on the board; it acts when its side next plays: add grotto-bogey C4',
    takes: ['value', 'cell'],
    correction: true,
    offered: (_, figure) => figure === undefined,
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
