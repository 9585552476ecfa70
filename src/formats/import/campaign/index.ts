import { LOOT, WITHHELD } from '../../../games/haven/schema/classes.ts';
import { refuse } from '../../../input/error.ts';
import { defined, isRecord } from '../../../input/tidy.ts';
import { count, list, match, quote } from '../../../input/words.ts';
import { ASK } from '../../../scenario/drawing/schema.ts';
import { type Imported, type Note, reportOf } from '../imported.ts';
import { isUsable, type Plan } from '../plan/plan.ts';
import { scenarioOf, sectionName } from '../plan/scenario.ts';
import { gameOf } from '../secretariat/editions.ts';
import { type Campaign, keyOf, type Listing, type ScenarioKey } from './campaign.ts';
import { treasureName } from './conditions.ts';
import { gapTriggers } from './gaps.ts';
import type { Data, Job } from './job.ts';
import { planFor } from './maps.ts';
import { markDoors } from './markers.ts';
import { mend } from './mend.ts';
import { monstersOf } from './monsters.ts';
import { type Kind, Names } from './names.ts';
import { objectivesOf } from './objectives.ts';
import { kindsOf, partsOf } from './parts.ts';
import { areasOf, placeRooms } from './places.ts';
import { type Rule, rulesOf, type Standing } from './rules.ts';
import {
  addRemarks,
  drawingTriggers,
  remarkTriggers,
  restartTriggers,
  revealedBy,
  sectionTriggers,
  withRelaid,
} from './sections.ts';

export { type Campaign, isCampaign, type Listing, readCampaign, type ScenarioKey } from './campaign.ts';
export { isMap } from './maps.ts';

export interface Joined extends Imported {
  /** `partly`: it has a map, but the players tap some figures' or markers' hexes. `unmapped`: they draw each room. */
  readonly state: 'mapped' | 'partly' | 'unmapped';
  /** How many of Secretariat's rules run, have words for the players to act on, or have a part that is left to them. */
  readonly rules: Readonly<Record<Standing, number>>;
  /** How many of those with a note are only about the players' cards or items, which Denizen does not hold. */
  readonly offBoard: number;
  /** More for the report, which gives away what is in the rooms. */
  readonly spoilers: readonly string[];
}

const MOST_LOOT = 50;

const CREDITS: Readonly<Record<Plan['source'], string>> = {
  fhtts: 'fhtts (CC BY-NC-SA 4.0)',
  datahaven: 'datahaven',
  'virtual-board': 'Virtual Gloomhaven Board (Purple Kingdom Games, CC BY 4.0)',
};

/** Where both sources say when a section is read, Secretariat's rule is the one that is kept. */
function baseOf({ plan }: Job, rules: readonly Rule[]): Data {
  if (!plan) return {};
  const ruled = new Set(
    revealedBy(rules.filter(({ standing }) => standing === 'run').flatMap(({ triggers }) => triggers)),
  );
  const isRuled = (section: string): boolean =>
    ruled.has(sectionName(section)) || plan.rooms.some((room) => room.section === section && ruled.has(room.name));
  const triggers = plan.triggers.filter(
    ({ when, reveals, byHand }) =>
      when === 'door' || byHand.length > 0 || reveals.length === 0 || !reveals.every(isRuled),
  );
  return {
    ...scenarioOf({
      ...plan,
      triggers,
      later: withRelaid(
        plan,
        rules.flatMap((rule) => rule.triggers),
      ),
    }),
  };
}

function treasureOf({ parts, markers }: Job): string[] {
  return parts.flatMap(({ rooms }) =>
    rooms.flatMap(({ source, unplaced }) =>
      source.treasures.map((label) => (markers.has(treasureName(label)) ? treasureName(label) : unplaced.at)),
    ),
  );
}

/** Plain data with no empty lists, and nothing shared between its parts. */
function tidied(data: Data): Data {
  const isBlank = (value: unknown): boolean =>
    (Array.isArray(value) || isRecord(value)) && Object.keys(value).length === 0;
  const kept = ['when', 'while', 'triggers', 'abilities'];
  return JSON.parse(JSON.stringify(data, (key, value) => (isBlank(value) && !kept.includes(key) ? undefined : value)));
}

function fileOf(job: Job, listing: Listing, kinds: readonly Kind[]): [Data, Rule[]] {
  const { box, group, index, name, unlocks } = listing;
  const { source } = job.parts[0]!;
  placeRooms(job);
  markDoors(job);
  const monsters = monstersOf(job);
  const fixtures = objectivesOf(job);
  // Rules may pick a type that only a card brings.
  for (const { id, type } of kinds)
    job.cast.push({
      role: 'monster',
      name: id,
      called: type,
      marker: undefined,
      sourceTags: [],
      tags: [],
      isSure: false,
    });
  const rules = rulesOf(job);
  for (const monster of monsters) {
    const own = job.renamed.get(monster.tags as string[]);
    if (own && !monster.name) Object.assign(monster, { name: own, named: false });
  }
  const gaps = gapTriggers(job, kinds);
  addRemarks(
    job,
    rules.flatMap(({ triggers }) => triggers),
  );
  const base = baseOf(job, rules);
  const had = (key: string): Data[] => (base[key] ?? []) as Data[];
  const ruling = [
    ...restartTriggers(job),
    ...drawingTriggers(job),
    ...job.triggers,
    ...remarkTriggers(job),
    ...rules.flatMap(({ triggers }) => triggers),
    ...had('triggers'),
    ...gaps,
  ];
  const loot = Object.entries(source.lootDeckConfig ?? {}).flatMap(([key, cards]) => {
    const kind = match(key, LOOT);
    return kind && Number.isInteger(cards) && cards > 0 && cards <= MOST_LOOT ? [[kind, cards]] : [];
  });
  const head = {
    game: gameOf({ edition: box }),
    name,
    description: `From Gloomhaven Secretariat${job.plan ? `, with the map of ${CREDITS[job.plan.source]}` : ''}.`,
    campaign: defined({ box, group, number: index, unlocks }),
    solo: source.solo,
    goal: 'table',
  };
  const data = {
    ...head,
    ...base,
    ...head,
    rooms: [...had('rooms'), ...job.rooms],
    sections: [...had('sections'), ...[...job.sections].map((section) => ({ name: section }))],
    markers: { ...Object.fromEntries(job.markers), ...(base.markers as Data) },
    ...(!job.plan && { treasure: treasureOf(job) }),
    lootDeck: Object.fromEntries(loot),
    withholds: WITHHELD.filter((bonus) => source.rewards?.ignoredBonus.includes(bonus)),
    monsters,
    ...fixtures,
    types: [...new Set([...job.cast.filter(({ role }) => role === 'monster').map(({ called }) => called)])],
    triggers: [...ruling, ...sectionTriggers(job, ruling)],
  };
  return [tidied(data), rules];
}

function tapsIn({ markers, areas }: Job, data: Data): string[] {
  const places = new Set([ASK, ...areas.map(({ name }) => name)]);
  const figures = ['monsters', 'objectives', 'escorts'].flatMap((key) => (data[key] ?? []) as Data[]);
  const amounts = {
    figure: figures.filter(({ at }) => places.has(at as string)).length,
    marker: [...markers.values()].filter((at) => at === ASK).length,
  };
  return Object.entries(amounts).flatMap(([what, amount]) => (amount > 0 ? count(amount, what) : []));
}

function wordRules({ run, notes, reminders }: Joined['rules']): string {
  const parts = [
    run > 0 && `${run} running`,
    notes > 0 && `${notes} with a note to act on`,
    reminders > 0 && `${reminders} left to you, with a reminder`,
  ];
  return run + notes + reminders === 0 ? '' : ` Special rules: ${parts.filter(Boolean).join('; ')}.`;
}

/**
 * One of a campaign's scenarios as a Denizen scenario file. `maps` is the parsed JSON of any map files, of which it takes
 * the best that is of this scenario. With none, the players draw each room as it opens.
 */
export function joinScenario(campaign: Campaign, key: ScenarioKey, maps: readonly unknown[] = []): Joined {
  const listing =
    campaign.scenarios.find((each) => keyOf(each) === keyOf(key)) ??
    refuse([], `${campaign.title} has no scenario ${quote(key.index)}.`);
  const notes: Note[] = [];
  const parts = partsOf(campaign.sources.get(keyOf(key))!, notes);
  const names = new Names(campaign, gameOf({ edition: listing.box }), listing.box);
  const kinds = kindsOf(parts, names);
  const found = planFor(campaign, listing, kinds, maps, notes);
  const plan = found && isUsable(found) ? found : undefined;
  if (found && !plan) notes.push({ level: 'warning', text: `Its map cannot be used. ${found.faults.join(' ')}` });
  const strangers = kinds.filter(({ isKnown }) => !isKnown).length;
  if (strangers > 0)
    notes.push({
      level: 'warning',
      text: `This box lacks ${count(strangers, 'type')} of monster that it uses, so you are asked for the numbers.`,
    });
  const job: Job = {
    box: listing.box,
    labels: campaign.labels,
    names,
    plan,
    areas: plan ? areasOf(plan) : [],
    parts,
    cast: [],
    renamed: new Map(),
    standIns: [],
    lacking: new Set(),
    rooms: [],
    sections: new Set(),
    markers: new Map(),
    triggers: [],
    remarks: new Map(),
    notes,
    spoilers: plan?.notes.map(({ text }) => text) ?? [],
  };
  const [data, all] = fileOf(job, listing, kinds);
  mend(job, data, all);
  const tally = (standing: Standing): number => all.filter((rule) => rule.standing === standing).length;
  const rules = { run: tally('run'), notes: tally('notes'), reminders: tally('reminders') };
  const taps = tapsIn(job, data);
  const state = !plan ? 'unmapped' : taps.length > 0 ? 'partly' : 'mapped';
  const board = {
    mapped: 'mapped.',
    partly: `mapped, but you tap the hexes of ${list(taps)}.`,
    unmapped: 'no map, so you draw each room as it opens.',
  };
  const summary = `Scenario ${[listing.group ?? [], listing.index].flat().join(' ')}: ${board[state]}${wordRules(rules)}`;
  const distinct = [...new Map(notes.map((note) => [note.text, note])).values()];
  return {
    kind: 'scenario',
    name: listing.name,
    data,
    report: reportOf({ summary, notes: distinct }),
    state,
    rules,
    offBoard: all.filter(({ standing, isOffBoard }) => isOffBoard && standing === 'notes').length,
    spoilers: job.spoilers,
  };
}
