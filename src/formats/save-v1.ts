import crc32 from 'crc-32';
import * as z from 'zod';
import { pushStep, type Step } from '../play/game.ts';
import { type History, statesOf } from '../play/migrate.ts';
import { LAST_ROUND } from '../scenario/schema.ts';
import { eventsSchema, scenarioSchema, stateSchema, stepSchema } from './save-schema.ts';

/** Version 1 holds the latest state. Each list of steps ends with the one nearest to that. */
interface SaveV1 extends Pick<History, 'scenario' | 'state' | 'opening'> {
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  readonly check: number;
}

const saveSchema = z.object({
  scenario: scenarioSchema,
  state: stateSchema,
  opening: eventsSchema,
  past: z.array(stepSchema),
  future: z.array(stepSchema),
});

/** No game of version 1 went on past its limit. A migration goes through each round, so more could take for ever. */
const roundSchema = z
  .int()
  .min(0)
  .max(LAST_ROUND + 1);
/** `spawned` is the round of the last spawns or, in some games, a list of those that have come. */
const roundsSchema = z.object({ round: roundSchema, spawned: z.union([roundSchema, z.array(z.int())]).optional() });

function checkOf(steps: readonly Step[]): number {
  return steps.reduce((check, step) => crc32.str(JSON.stringify(step), check), 0);
}

/** The game in a save of version 1, not yet migrated. It throws if the save is damaged. */
export function readVersion1(data: unknown): History {
  saveSchema.parse(data);
  const { scenario, state, opening, past, future, check } = data as SaveV1;
  const head = JSON.stringify({ scenario, state, opening }).slice(1, -1);
  if (crc32.str(`${head} ${checkOf(past)} ${checkOf(future)}`) !== check) throw new Error('The checksum is wrong');
  const history = {
    scenario,
    state,
    opening,
    past: past.reduce(pushStep, undefined),
    future: future.reduce(pushStep, undefined),
  };
  for (const [each] of statesOf(history)) roundsSchema.parse(each);
  return history;
}
