import { expect, test } from 'vitest';
import { withoutPath } from '../../src/web/form/words.ts';

test.each([
  [['figures', 1, 'at'], 'Figure 2: Wrong.'],
  [['heroes', 0, 'secondInitiative'], 'Hero 1, second initiative: Wrong.'],
  [[], 'Wrong.'],
])('on a screen, the place of a problem at %j is said in words', (path, message) => {
  expect(withoutPath({ path, message: 'Wrong.' })).toEqual({ path: [], message });
});
