import { groupBy } from '../../../input/lists.ts';
import { isRecord } from '../../../input/tidy.ts';
import { peekText } from '../../../input/validate.ts';

/** All that lies along a path of keys, through any lists on the way. Whatever has another shape gives nothing. */
function under(data: unknown, ...path: string[]): unknown[] {
  return path.reduce((found, key) => found.filter(isRecord).flatMap((item) => item[key] ?? []), [data].flat());
}

/** What a scenario and its sections use, by id. */
export interface Cast {
  /** Those of its list, its rooms and its spawns. */
  readonly monsters: readonly string[];
  /** The decks that its rules deal out. */
  readonly decks: readonly string[];
  /** Whether a rule gives a monster specials, which no stat card of the bestiary has. */
  readonly addsSpecials: boolean;
}

const idsIn = (values: readonly unknown[]): string[] => [
  ...new Set(values.flatMap((id) => (typeof id === 'string' ? id.split(':')[0]! : []))),
];

/** The cast of each main scenario. */
export function castsOf(scenarios: readonly unknown[], sections: unknown): Cast[] {
  const mainOf = (list: unknown): Record<string, unknown>[] =>
    under(list)
      .filter(isRecord)
      .filter(({ group }) => !group);
  const later = groupBy(mainOf(sections), (section) => peekText(section, 'parent') ?? '');
  return mainOf(scenarios).map((scenario) => {
    const index = peekText(scenario, 'index') ?? '';
    const parts = [scenario, ...(later.get(index) ?? [])];
    // A number that is given twice has its sections once.
    later.delete(index);
    const ids = [
      ...under(parts, 'monsters'),
      ...under(parts, 'rooms', 'monster', 'name'),
      ...under(parts, 'rules', 'spawns', 'monster', 'name'),
    ];
    const changes = under(parts, 'rules', 'statEffects', 'statEffect');
    return {
      monsters: idsIn(ids),
      decks: idsIn(under(changes, 'deck')),
      addsSpecials: under(changes, 'special').length > 0,
    };
  });
}
