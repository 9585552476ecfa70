import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const LICENCES = 'licences.txt';

/** Vite lists the packages whose code is bundled, the icons among them. The fonts come in through CSS, so it misses them. */
const UNLISTED = {
  Denizen: 'LICENSE',
  'Figtree (OFL-1.1)': 'node_modules/@fontsource-variable/figtree/LICENSE',
  'Young Serif (OFL-1.1)': 'node_modules/@fontsource/young-serif/LICENSE',
};

export const licences: Plugin = {
  name: 'licences',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const file = bundle[LICENCES];
      if (file?.type !== 'asset') return this.error(`${LICENCES} was not made.`);
      const more = Object.entries(UNLISTED).map(([name, path]) => `\n## ${name}\n\n${readFileSync(path, 'utf8')}`);
      file.source += more.join('');
    },
  },
};
