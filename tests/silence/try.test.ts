import { test } from 'vitest';
import data from '../../examples/positions/torchlight.yaml';
import { solver as s } from '../../src/games/silence/solver.ts';

test('x', () => {
  const out = [];
  for (const figure of ['goblin-a', 'goblin-b', 'gnome']) {
    const p = s.parse({ ...data, turn: { figure } });
    const r = s.solve(p, { explain: true });
    out.push(
      JSON.stringify(s.sight(p)),
      r.explanation.sentences,
      r.options.map((o) => s.show(p, o).text),
      s.why(p, { figure: 'goblin-c' }).sentences,
      s.why(p, { cell: 'E6' }).sentences,
    );
  }
  console.log(out.flat().join('\n'));
});
