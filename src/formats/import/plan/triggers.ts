import { LONGEST_NAME } from '../../../grid/figures.ts';
import { defined } from '../../../input/tidy.ts';
import { capital, list } from '../../../input/words.ts';
import { MOST_EFFECTS } from '../../../scenario/triggers/schema.ts';
import { plain } from '../imported.ts';
import { numbering, testOfSizes } from '../lists.ts';
import type { Pieces, Plan, PlanTrigger } from './plan.ts';

type Data = Record<string, unknown>;

/** What a scenario calls a later part. A bare number could be taken for a marker. */
export function sectionName(part: string): string {
  return /^\d/.test(part) ? `section ${part}` : part;
}

/** When a rule fires. Where the source does not say, or says what is loose, the players tap it. */
function momentsOf({ when, cells, round, choice }: PlanTrigger, doors: readonly string[]): Data[] {
  if (when === 'door' && !choice && cells.length > 0 && cells.every((cell) => doors.includes(cell)))
    return cells.map((cell) => ({ opens: [cell] }));
  return [round && !choice ? { rounds: [round] } : { time: 'tapped' }];
}

function rulesOf(plan: Plan, trigger: PlanTrigger): Data[] {
  const doors = plan.doors.map(({ at }) => at);
  const isLater = (name: string | undefined): boolean => plan.later.some((part) => part.name === name);
  const sections = trigger.reveals.filter(isLater).map(sectionName);
  const [opens, unlocks] = [trigger.opens, trigger.unlocks].map((cells) =>
    cells.filter((at) => doors.includes(at)),
  ) as [string[], string[]];
  const within = isLater(trigger.section)
    ? sectionName(trigger.section!)
    : trigger.section && plan.rooms.find(({ section }) => section === trigger.section)?.name;
  const ways = trigger.choice && sections.length > 0 ? sections.map((section) => [section]) : [sections];
  return ways.flatMap((reveal) => {
    const effects = [
      ...(reveal.length > 0 ? [{ reveal }] : []),
      ...(unlocks.length > 0 ? [{ unlock: unlocks }] : []),
      ...(opens.length > 0 ? [{ open: opens }] : []),
      ...trigger.byHand.slice(0, 20).map((byHand) => ({ byHand })),
    ];
    const deed =
      opens.length > 0 ? `open ${list(opens)}` : unlocks.length > 0 ? `unlock ${list(unlocks)}` : 'change the map';
    const name = capital(reveal.length > 0 ? `read ${list(reveal)}` : deed);
    return effects.length === 0
      ? []
      : momentsOf(trigger, doors).map((when) => defined({ name, when, in: within, do: effects }));
  });
}

/** The chests that every party gets. */
export function treasureOf({ treasure }: Pieces): string[] {
  return treasure.flatMap(({ at, sizes }) => (sizes ? [] : at));
}

/** Overlays and chests that only some party sizes have are laid as their hex comes into view. Objectives are not among them. */
function sizeRulesOf({ overlays, objectives, treasure }: Pieces, whenSeen: (at: string) => Data): Data[] {
  const pieces = [
    ...overlays
      .filter(({ cells, terrain }) => terrain !== 'floor' && !objectives.some((found) => found.cells[0] === cells[0]))
      .map(({ name, cells, terrain, sizes }) => ({
        name,
        at: cells[0]!,
        sizes,
        effect: { terrain: { at: cells, to: terrain } },
      })),
    ...treasure.map(({ at, sizes }) => ({ name: 'Treasure', at, sizes, effect: { tokens: { treasure: [at] } } })),
  ];
  return pieces.flatMap(({ name, at, sizes, effect }) =>
    sizes?.length ? { name: `${name} at ${at}`, when: { ...whenSeen(at), ...testOfSizes(sizes) }, do: [effect] } : [],
  );
}

/** The traps that are not the usual kind, as a scenario lists them. */
export function trapsOf({ traps }: Pieces): Data[] {
  return traps
    .filter(({ damage, conditions }) => !damage || conditions.length > 0)
    .map(({ at, damage, conditions }) => ({ at, ...(!damage && { damage: 0 }), conditions }));
}

/** What lies on a later part is laid as that is read. */
function layingsOf({ later }: Plan): Data[] {
  return later.flatMap((part) => {
    const lists = Object.entries({ treasure: treasureOf(part), coins: part.coins });
    const loot = lists.filter(([, cells]) => cells.length > 0);
    const effects = [
      ...(loot.length > 0 ? [{ tokens: Object.fromEntries(loot) }] : []),
      ...trapsOf(part).map((trap) => ({ trap })),
    ];
    const room = sectionName(part.name);
    return effects.length > 0 ? { name: `Tokens of ${room}`, when: { room }, do: effects.slice(0, MOST_EFFECTS) } : [];
  });
}

/** A map's own rules as a scenario's triggers. Every locked door has one that opens it. */
export function triggersOf(plan: Plan): Data[] {
  const worked = new Set(plan.triggers.flatMap(({ opens, unlocks }) => [...opens, ...unlocks]));
  const keys = plan.doors
    .filter(({ at, locked }) => locked && !worked.has(at))
    .map(({ at, rooms }) => {
      const beside = plan.rooms.find(({ name }) => rooms.includes(name));
      return defined({
        name: `Unlock ${at}`,
        when: { time: 'tapped' },
        in: beside?.initial ? undefined : beside?.name,
        do: [{ unlock: [at] }],
      });
    });
  const whenSeen = (at: string): Data => {
    const room = plan.rooms.find(({ cells }) => cells.includes(at));
    return room && !room.initial ? { room: room.name } : { time: 'set-up' };
  };
  const numbered = numbering();
  const all = [
    ...plan.triggers.flatMap((trigger) => rulesOf(plan, trigger)),
    ...keys,
    ...sizeRulesOf(plan, whenSeen),
    ...plan.later.flatMap((part) => sizeRulesOf(part, () => ({ room: sectionName(part.name) }))),
    ...layingsOf(plan),
  ];
  return all.map((trigger) => ({ ...trigger, name: numbered(plain(String(trigger.name), LONGEST_NAME - 10)) }));
}
