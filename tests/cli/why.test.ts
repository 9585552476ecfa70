import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Tags } from '../../src/cli/draw/tags.ts';
import { whyLines } from '../../src/cli/play/questions.ts';
import { readText } from '../../src/formats/text.ts';
import { parseScenario, startGame } from '../../src/games/scenarios.ts';
import { answer, lastEvents } from '../../src/play/game.ts';
import { autoAnswer } from '../../src/play/prompt.ts';
import { eventsOf } from '../../src/play/story.ts';
import { inRepository } from './run.ts';

test('"why" gives the reasons for the whole of a turn that a question broke in two', () => {
  const text = readFileSync(inRepository('examples/scenarios/toll-house.yaml'), 'utf8');
  let game = startGame(readText(text, parseScenario), { seed: 1 });
  // The reasons given at each step since the large button was last tapped.
  let steps: string[][] = [];
  while (game.prompt && !(steps.length > 1 && game.prompt.kind === 'go')) {
    const { kind } = game.prompt;
    if (kind === 'go' || kind === 'turn') steps = [];
    game = answer(game, autoAnswer(game.prompt));
    const sentences = eventsOf(lastEvents(game), 'reasons').flatMap((event) => event.sentences);
    if (sentences.length > 0 && (kind === 'go' || steps.length > 0)) steps.push(sentences);
  }
  expect(steps.length).toBeGreaterThan(1);
  const shown = JSON.stringify(whyLines(game, '', { tags: new Tags(), width: 1000 }));
  for (const sentence of steps.flat()) expect(shown).toContain(JSON.stringify(sentence).slice(1, -1));
});
