import { oncePer } from '../input/cache.ts';
import { capital, count, fold, list, shortened, title } from '../input/words.ts';
import type { State } from '../play/state.ts';
import { defeatOf } from './goal.ts';
import type { Scenario } from './scenario.ts';
import { stagesOf } from './scenario.ts';
import type { Goal, Who } from './schema.ts';
import { listed, REVEALED } from './schema.ts';
import type { ScenarioState } from './state.ts';
import { spellWho } from './who.ts';

/** What sentences call a figure or a place that a scenario names. */
export interface Namer {
  /** How many heroes play, once that is settled. */
  readonly party?: number;
  figure(name: string): string;
  place(name: string): string;
  /** Whether all of these are objectives, which are destroyed and do not fall. */
  isThing(who: Who): boolean;
  /** Where the escort with that id is going. */
  toward(name: string): string | readonly string[] | undefined;
}

const GROUP_WORDS: ReadonlyMap<string, readonly [one: string, all: string]> = new Map([
  ['heroes', ['a hero', 'the heroes']],
  ['summons', ['a summon', 'the summons']],
  ['party', ['a hero or a summon', 'the heroes and their summons']],
  ['allies', ['an ally', 'the allies']],
  ['monsters', ['a monster', 'the monsters']],
  ['enemies', ['an enemy', 'the enemies']],
  ['everyone', ['anyone', 'everyone']],
  ['it', ['it', 'it']],
] as const);

type Named = Pick<Partial<Scenario>, 'markers'> & {
  readonly [Key in 'heroes' | 'monsters' | 'objectives' | 'escorts']?: readonly {
    readonly id?: string;
    readonly name?: string;
    readonly tags?: readonly string[] | undefined;
    readonly toward?: string | readonly string[] | undefined;
  }[];
};

/** It also takes a draft that an editor holds. A marked cell is told by its marker too. */
export function namerFor({ markers = {}, heroes = [], monsters = [], objectives = [], escorts = [] }: Named): Namer {
  const names = new Map(
    [...heroes, ...monsters, ...objectives, ...escorts].map(({ id = '', name }) => [fold(id), name]),
  );
  const marked = new Map(
    Object.entries(markers).flatMap(([name, at]) => [name, at].map((key) => [fold(key), `${at} (${name})`])),
  );
  const things = new Set(objectives.flatMap(({ id = '', tags = [] }) => [id, ...tags]).map(fold));
  return {
    isThing: (who) => listed(spellWho(who).is ?? '').every((name) => things.has(fold(name))),
    figure: (name) => names.get(fold(name)) ?? title(name),
    place: (name) => marked.get(fold(name)) ?? name,
    toward: (name) => escorts.find(({ id = '' }) => fold(id) === fold(name))?.toward,
  };
}

const namers = oncePer((scenario: Scenario) => namerFor(scenario));

/** A monster with an id may go by its type and standee on the board. Once it has come, a sentence says which it is. */
export function namerOf({
  scenario,
  state,
}: {
  readonly scenario: Scenario;
  readonly state: State & Pick<ScenarioState, 'party'>;
}): Namer {
  const namer = namers(scenario);
  const figure = (name: string): string => {
    const called = namer.figure(name);
    const id = scenario.monsters.find((monster) => fold(monster.id ?? '') === fold(name))?.id;
    const shown = [...state.figures, ...state.gone].find((other) => other.id === id)?.name ?? called;
    return shown.split(' ').includes(called) || shown === called ? shown : `${called} (${shown})`;
  };
  return Object.assign({}, namer, { figure, party: state.party.length });
}

export function wordPlaces(places: string | readonly string[], namer: Namer, joiner: 'and' | 'or'): string {
  return list(listed(places).map(namer.place), joiner);
}

const MOST_NAMED = 6;
const FIRST_NAMED = 3;

/** As `wordPlaces`, for places that may be all the cells of a tile. Of many, it names the first few. */
export function wordArea(places: string | readonly string[], joiner: 'and' | 'or', namer?: Namer): string {
  const all = listed(places).map((place) => namer?.place(place) ?? place);
  return list(shortened(all, MOST_NAMED, FIRST_NAMED), joiner);
}

/** As any one of them, "a hero or Altar", or as all of them, "the heroes and Altar". */
export function wordWho(who: Who, namer: Namer, as: 'one' | 'all'): string {
  const { is = 'everyone', except, exceptClass, rank, standees, has, lacks, team, in: places, test } = spellWho(who);
  const joiner = as === 'one' ? 'or' : 'and';
  const names = (given: string | string[]): string => {
    // All that "enemies" adds to "everyone" is their objectives.
    const isWide = listed(given).some((name) => fold(name) === 'everyone');
    const wordsFor = (name: string): readonly string[] | undefined =>
      isWide && name === 'enemies' ? ['an enemy objective', 'the enemy objectives'] : GROUP_WORDS.get(name);
    return list(
      listed(given).map((name) => wordsFor(fold(name))?.[as === 'one' ? 0 : 1] ?? namer.figure(name)),
      joiner,
    );
  };
  return [
    names(is),
    rank && `(${rank})`,
    standees !== undefined && `with standee ${list(listed(standees).map(String), 'or')}`,
    has && `with ${list(listed(has))}`,
    lacks && `without ${list(listed(lacks), 'or')}`,
    team && `of the team ${team}`,
    places && `in ${wordArea(places, 'or', namer)}`,
    test !== undefined && `with ${test}`,
    except && `but not ${names(except)}`,
    exceptClass && `unless of the class ${list(listed(exceptClass), 'or')}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function wordLoot(loot: NonNullable<Goal['loot']>, namer: Namer): string {
  if (typeof loot === 'number') return count(loot, 'treasure');
  return loot === 'all' ? 'all the treasure' : `the treasure on ${wordPlaces(loot, namer, 'and')}`;
}

function wordEscape({ escape: exits, protect = [] }: Goal, namer: Namer): string {
  const places = wordPlaces(exits!, namer, 'or');
  return protect.some((name) => fold(name) === 'heroes')
    ? `get every hero out by ${places}`
    : `get out by ${places}, with all the heroes who still stand`;
}

function wordEscort(name: string, namer: Namer): string {
  const toward = namer.toward(name);
  return `see ${wordWho(name, namer, 'all')} safely ${toward ? `to ${wordPlaces(toward, namer, 'or')}` : 'there'}`;
}

function goalParts(goal: Goal, namer: Namer): string[] {
  const { destroy, kill, loot, plates, escort, protect, reach, survive } = goal;
  const defeat = defeatOf(goal);
  const all = (who: Who): string => wordWho(who, namer, 'all');
  const foes = (name: string): string => (name === REVEALED ? 'all the revealed monsters' : all(name));
  const kills = typeof kill === 'object' ? kill : { count: kill, who: undefined };
  const kept = goal.escape ? protect?.filter((name) => fold(name) !== 'heroes') : protect;
  return [
    defeat && `defeat ${defeat === 'all' ? 'all the monsters' : list(listed(defeat).map(foes))}`,
    destroy && `destroy ${destroy === 'all' ? "all the enemy's objectives" : all(destroy)}`,
    kill !== undefined && `kill ${kills.count} of ${all(kills.who ?? 'monsters')}`,
    loot && `loot ${wordLoot(loot, namer)}`,
    plates && `stand on ${wordPlaces(plates, namer, 'and')}${plates.length > 1 ? ' together' : ''}`,
    ...(escort ?? []).map((name) => wordEscort(name, namer)),
    reach && `reach ${wordPlaces(reach, namer, 'or')}`,
    survive && `survive ${count(survive, 'round')}`,
    kept?.length && `protect ${all(kept)}`,
    goal.escape && wordEscape(goal, namer),
  ].filter((part) => typeof part === 'string');
}

export function wordGoal(goal: Goal, namer: Namer): string {
  return `${capital(list(goalParts(goal, namer)))}.`;
}

/** The goals from that one on. */
export function wordGoals(scenario: Pick<Scenario, 'goal'>, namer: Namer, from = 0): string {
  const stages = stagesOf(scenario).slice(from);
  if (stages.length === 0) return 'The table says when the scenario is won or lost.';
  return `${capital(stages.map((goal) => list(goalParts(goal, namer))).join('; then '))}.`;
}
