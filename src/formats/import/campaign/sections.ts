import { TERRAINS } from '../../../grid/board.ts';
import { LONGEST_NAME } from '../../../grid/figures.ts';
import { readBoard } from '../../../grid/map.ts';
import { capital, list } from '../../../input/words.ts';
import { listed } from '../../../scenario/schema.ts';
import type { Effect } from '../../../scenario/triggers/schema.ts';
import { plain } from '../imported.ts';
import type { LaterPart, Plan } from '../plan/plan.ts';
import { sentences } from './firing.ts';
import { type Data, type Job, type Part, remark, sectionName } from './job.ts';
import { rivalsIn } from './monsters.ts';
import { wordNote } from './names.ts';
import { isSection } from './places.ts';

/** The rooms and sections that these triggers reveal. */
export function revealedBy(triggers: readonly Data[]): string[] {
  return triggers.flatMap((trigger) =>
    (trigger.do as Data[]).flatMap(({ reveal }) => listed(reveal as string | undefined)),
  );
}

/** The one section that must be read before this one, if it is just one. */
function scopeBefore({ parts }: Job, { source }: Part): string | undefined {
  const lasts = new Set(source.parentSections.map((before) => before.at(-1)));
  return lasts.size === 1 ? parts.find((part) => !part.isMain && lasts.has(part.source.index))?.scope : undefined;
}

/** A section that no rule and no room brings in is read by its door, if the map knows which, and else by a tap. */
function readerOf(job: Job, name: string): Data[] {
  const part =
    job.parts.find(({ scope }) => scope === name) ??
    job.parts.find(({ rooms }) => rooms.some(({ scope }) => scope === name));
  const isWhole = part?.scope === name;
  // With no map, the players say what lies behind each door as they open it.
  if (!job.plan && part?.source.marker !== undefined && part.rooms.length > 0) return [];
  const [door, ...others] = job.plan?.doors.filter(({ reveals }) => isWhole && isSection(part, reveals)) ?? [];
  const isOnly = job.parts.filter((other) => isSection(other, door?.reveals)).length === 1;
  const before = part && (isWhole ? scopeBefore(job, part) : part.scope);
  const marker = isWhole && part.source.marker ? ` (${part.source.marker})` : '';
  const own = {
    name: plain(`${isWhole || !part ? 'Read' : 'Set out'} ${name}${marker}`, LONGEST_NAME),
    do: [{ reveal: name }],
  };
  if (door && isOnly)
    return [door, ...others].map(({ at }) => ({ ...own, name: `${capital(name)} at ${at}`, when: { opens: at } }));
  return [{ ...own, when: { time: 'tapped' }, ...(before && before !== name && { in: before }) }];
}

/** `triggers` are all the others. */
export function sectionTriggers(job: Job, triggers: readonly Data[]): Data[] {
  const revealed = new Set(revealedBy(triggers));
  const later = job.areas.filter(({ isLater }) => isLater).map(({ name }) => name);
  return [...later, ...job.sections].filter((name) => !revealed.has(name)).flatMap((name) => readerOf(job, name));
}

/** They come before the rules of their section, which count from the new round. */
export function restartTriggers({ parts }: Job): Data[] {
  return parts.flatMap(({ scope, source: { index, resetRound } }) =>
    scope && resetRound
      ? {
          name: `Section ${index}, rounds`,
          when: { room: scope },
          do: [{ restartRounds: resetRound.endsWith('Keep') ? 'odd-even' : 'now' }],
        }
      : [],
  );
}

/** Types that share a deck, but not the card drawn. */
export function drawingTriggers({ parts, names }: Job): Data[] {
  const ids = new Set(parts.flatMap(({ source }) => source.drawExtra));
  return [...ids].flatMap((id) => {
    const [{ type }, name] = [names.kind(id), names.deckOf(id)];
    // It waits for the first of them, so as not to give the type away.
    const own = { name: plain(`A card for ${type}`, LONGEST_NAME), when: { alive: { who: type } } };
    const { scope } =
      parts.find(({ rooms }) => rooms.some(({ source }) => source.monster.some((each) => each?.name === id))) ?? {};
    return name ? { ...own, ...(scope && { in: scope }), do: [{ deck: { type, name, apart: true } }] } : [];
  });
}

/** What Secretariat says of a scenario or a section outside its rules. */
export function addRemarks(job: Job, triggers: readonly Data[]): void {
  const ruled = revealedBy(triggers);
  const typesOf = (ids: readonly string[]): string => list([...new Set(ids.map((id) => job.names.kind(id).type))]);
  for (const { source, scope, isMain } of job.parts) {
    if (!isMain && !scope) continue;
    // The book has its story, and often rules that no source has. Whoever reads it by a tap knows its number already.
    if (scope && (!job.sections.has(scope) || ruled.includes(scope)))
      remark(job, scope, `Read ${sectionName(source.index)}.`);
    for (const key of source.errata?.split('|').slice(0, 10) ?? []) {
      const erratum = job.labels.find('custom', job.box, 'errata', key);
      if (erratum) remark(job, scope, `Errata: ${wordNote(job.labels, erratum)}`);
    }
    if (source.allied.length > 0 && rivalsIn(job).length > 0)
      remark(
        job,
        scope,
        `${typesOf(source.allied)} play as a side of their own, hostile to all others. Check that against the book.`,
      );
  }
}

export function remarkTriggers({ remarks, parts }: Job): Data[] {
  const nameOf = (scope: string): string => {
    const part = parts.find((each) => each.scope === scope);
    return part ? capital(sectionName(part.source.index)) : plain(`Notes on ${scope}`, LONGEST_NAME);
  };
  return [...remarks].map(([scope, words]) => ({
    name: scope ? nameOf(scope) : 'Notes',
    when: scope ? { room: scope } : { time: 'set-up' },
    do: [{ byHand: sentences(words) }],
  }));
}

/** The map's later parts. One with pieces on a tile that a rule removes lays that tile again. */
export function withRelaid({ board, later }: Plan, triggers: readonly Data[]): LaterPart[] {
  const changes = triggers.flatMap((trigger) => (trigger.do as Effect[]).flatMap(({ terrain }) => terrain ?? []));
  const removed = changes.filter(({ to }) => to === 'wall').map(({ at }) => listed(at));
  if (removed.length === 0) return [...later];
  const { grid, terrain } = readBoard({ map: [...board.map] }, 'hex');
  return later.map((part) => {
    const pieces = [...part.monsters, ...part.treasure].map(({ at }) => at);
    const cells = removed.filter((tile) => tile.some((at) => pieces.includes(at))).flat();
    const laid = cells
      .map((at) => [at, TERRAINS[terrain[grid.cell(at)]!]!] as const)
      .filter(([, was]) => was !== 'wall');
    return { ...part, terrain: { ...Object.fromEntries(laid), ...part.terrain } };
  });
}
