import * as z from 'zod';
import { firstGames } from '../games/registry.ts';
import { contentKindsFor, rulesFor } from '../games/scenarios.ts';
import { solverFor } from '../games/solvers.ts';
import { addTo } from '../input/lists.ts';

/** A JSON Schema for each kind of file, made from the validators. */
export function jsonSchemas(): Record<string, object> {
  const forms = new Map<string, z.ZodType[]>();
  for (const game of firstGames()) {
    const kinds = [
      { kind: 'position', schema: solverFor(game)?.schema },
      { kind: 'scenario', schema: rulesFor(game)?.schema },
      ...contentKindsFor(game),
    ];
    for (const { kind, schema } of kinds) if (schema) addTo(forms, kind, schema);
  }
  const options = { io: 'input', target: 'draft-7', reused: 'ref' } as const;
  return Object.fromEntries(
    [...forms].map(([kind, schemas]) => [
      kind,
      { title: `Denizen ${kind}`, ...z.toJSONSchema(z.union(schemas), options) },
    ]),
  );
}
