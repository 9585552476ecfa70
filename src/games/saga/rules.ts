import { refuse } from '../../input/error.ts';
import { idFrom, list, title } from '../../input/words.ts';
import type { Rules, SetupChoice } from '../../play/rules.ts';
import { arrive, openDoor, reveal, rollForSpawn } from './play/arrivals.ts';
import { commands } from './play/commands.ts';
import { askStats } from './play/correct.ts';
import { step, strike } from './play/deeds.ts';
import { dungeonOf } from './play/dungeon.ts';
import {
  activateMonster,
  callBosses,
  callSpawns,
  heroTurn,
  nextHero,
  nextMonster,
  rollForBoss,
  startRound,
} from './play/round.ts';
import { parseScenario, type Scenario } from './play/scenario.ts';
import { scenarioSchema } from './play/schema.ts';
import { finishErrand } from './play/stand-in.ts';
import { CHANCES, type Model, type Saga } from './play/state.ts';
import { position, view } from './play/view.ts';
import { word } from './play/wording.ts';
import { USUAL_STATS } from './position.ts';
import { FACTIONS } from './spawn.ts';
import { withStats } from './stats.ts';

function choices({ heroes, factions = FACTIONS }: Scenario): SetupChoice[] {
  return [
    { id: 'party', label: 'Heroes', values: heroes.map((_, at) => at + 1), default: heroes.length },
    ...FACTIONS.map((faction) => ({
      id: idFrom(faction),
      label: `Spawn ${faction} monsters`,
      values: [true, false],
      default: factions.includes(faction),
    })),
  ];
}

function heroOf(given: Scenario['heroes'][number]): Model {
  const { id, name = title(id), at, facing = 'north' } = given;
  const stats = withStats(USUAL_STATS.heroes, given);
  const shots = stats.shots.map((shot) => ({ ...shot }));
  return { id, name, side: 'heroes', at, facing, ...stats, shots, maxHealth: stats.health, actsIn: 1 };
}

export const rules: Rules<Saga> = {
  schema: scenarioSchema,
  parse: parseScenario,
  chances: CHANCES,
  choices,

  start(scenario, base, chosen) {
    const factions = FACTIONS.filter((faction) => chosen[idFrom(faction)]);
    if (factions.length === 0) refuse([], `No faction can spawn. Turn on at least one of ${list(FACTIONS, 'or')}.`);
    return {
      ...base,
      figures: scenario.heroes.slice(0, Number(chosen.party)).map(heroOf),
      agenda: [{ do: 'round' }, { do: 'reveal' }],
      open: dungeonOf(scenario).doors.map(({ state }) => state === 'open'),
      seen: [...scenario.heroes, ...scenario.rooms.filter(({ revealed }) => revealed)].map(({ at }) => at),
      rooms: [],
      hidden: scenario.monsters.map((_, index) => index),
      factions,
      corrected: [],
      activated: 0,
      spawned: 0,
      escaped: 0,
    };
  },

  tasks: {
    reveal,
    round: startRound,
    'next-hero': nextHero,
    'hero-turn': heroTurn,
    'errand-done': finishErrand,
    overlord: callSpawns,
    spawn: rollForSpawn,
    arrive,
    'boss-rolls': callBosses,
    'boss-roll': rollForBoss,
    'next-monster': nextMonster,
    activate: activateMonster,
    step,
    strike,
    open: openDoor,
    stats: askStats,
  },
  commands,
  word,
  view,
  position,
};
