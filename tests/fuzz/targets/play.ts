import * as denizen from '../../../src/index.ts';
import { BUSY, MAPS } from '../../formats/import/box.ts';
import { UNDRAWN } from '../../scenario/cellars.ts';
import type { Target } from '../harness.ts';
import { luckOf } from '../luck.ts';
import { playAtRandom, startAtRandom } from '../random-play.ts';
import { examplesOf, FAMILIES, savesOfVersion1, withEveryRule, withRandomRules } from '../samples.ts';

const TAPS = 80;

/** Each input is a game of the next of so many, which `start` begins from its number and a seed. */
export function gamesTarget(name: string, inputs: number, count: number, start): Target {
  return {
    name,
    inputs,
    isSound: true,
    seconds: 20,
    make: (luck, index) => ({ at: index % count, seed: luck.below(1e9) }),
    run: ({ at, seed }) => playAtRandom(start(at, seed), seed, TAPS),
  };
}

export function begin(data, seed: number, content = []) {
  return startAtRandom(luckOf(seed, 1), denizen.parseScenario(data, content));
}

export function playTargets(): Target[] {
  const [ruled, ruledTypes] = withEveryRule();
  const earlier = savesOfVersion1();
  const [campaign, [bestiary]] = [denizen.readCampaign(BUSY), denizen.importFiles([{ text: JSON.stringify(BUSY) }])];
  const joined = [[MAPS], []].map((maps) => denizen.joinScenario(campaign, campaign.scenarios[0], maps).data);
  return [
    ...Object.entries(FAMILIES).flatMap(([family, game]) => {
      const examples = examplesOf('scenarios', family);
      return [
        gamesTarget(`games of ${family} examples`, 200, examples.length, (at, seed) => begin(examples[at], seed)),
        gamesTarget(`games with ${family} triggers`, 300, 1, (_, seed) => begin(withRandomRules(game, seed), seed)),
      ];
    }),
    gamesTarget('games with every rule', 200, 1, (_, seed) => begin(ruled, seed, [ruledTypes])),
    gamesTarget('games that are drawn', 200, 1, (_, seed) => begin(UNDRAWN, seed)),
    gamesTarget('games of an invented box', 200, 2, (at, seed) => begin(joined[at], seed, [bestiary.data])),
    gamesTarget('games from version 1', 200, earlier.length, (at) => denizen.readSave(earlier[at])),
  ];
}
