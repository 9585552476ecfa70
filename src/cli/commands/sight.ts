import type { Sight } from '../../games/solver.ts';
import { type Position, sight as sightIn, solverFor } from '../../games/solvers.ts';
import { list } from '../../input/words.ts';
import { openInput } from '../batch.ts';
import { screenWidth, wrap } from '../draw/layout.ts';
import { drawScene } from '../draw/scene.ts';
import { type Line, styled } from '../output.ts';
import { replyToAll } from '../positions.ts';

interface SightOptions {
  readonly json?: boolean;
  readonly batch?: boolean;
}

export async function sight(file: string, { json = false, batch }: SightOptions): Promise<void> {
  await replyToAll(await openInput(file, batch), file, json, (position) =>
    json ? { json: sightIn(position) } : { lines: sightLines(position, sightIn(position)) },
  );
}

function sightLines(position: Position, { sees }: Sight): Line[] {
  const scene = solverFor(position.game).scene(position);
  const names = new Map(scene.figures.map(({ id, name }) => [id, name]));
  const rows = scene.figures.flatMap(({ id, name }) => {
    const seen = sees[id]!.map((other) => names.get(other)!);
    return wrap(`  ${name} sees `, `${list(seen) || 'no enemy'}.`, screenWidth());
  });
  return [...drawScene(scene, []), '', styled('Who sees whom', 'bold'), ...rows];
}
