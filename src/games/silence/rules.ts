import type { Rules, Tasks } from '../../play/rules.ts';
import { actions } from './play/actions.ts';
import { spawn } from './play/arrivals.ts';
import { apply, result } from './play/blows.ts';
import { corrections, correctSheet } from './play/corrections.ts';
import { doorCommands } from './play/doors.ts';
import { attack, breakDoor, cancelDice, declare, defend, shield } from './play/fight.ts';
import { MODES, type SilenceKit } from './play/kit.ts';
import { byChart, byHand, endRound, endTurn, pick, reinforce, round, setUp, side, start } from './play/round.ts';
import { parse, scenarioSchema } from './play/scenario.ts';
import { position, view } from './play/view.ts';
import { word } from './play/wording.ts';

const tasks: Tasks<SilenceKit> = {
  'set-up': setUp,
  round,
  'end-round': endRound,
  side,
  spawn,
  reinforce,
  pick,
  'by-hand': byHand,
  'by-chart': byChart,
  'end-turn': endTurn,
  declare,
  break: breakDoor,
  attack,
  defend,
  shield,
  cancel: cancelDice,
  apply,
  result,
  sheet: correctSheet,
};

export const rules: Rules<SilenceKit> = {
  schema: scenarioSchema,
  parse,
  chances: { dice: 'Dice' },
  choices: () => [
    { id: 'mode', label: 'Players', values: MODES, default: 'solo' },
    { id: 'easier', label: 'Easier: one Goblin fewer for each Gnome', values: [false, true], default: false },
  ],
  start,
  tasks,
  commands: { ...actions, ...doorCommands, ...corrections },
  word,
  view,
  position,
};
