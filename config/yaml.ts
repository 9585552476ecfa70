import type { Plugin } from 'vite';
import { parse } from 'yaml';

/** Built-in content is written as YAML and bundled as data. */
export const yaml: Plugin = {
  name: 'yaml',
  transform: {
    filter: { id: /\.yaml$/ },
    handler: (text) => ({ code: `export default ${JSON.stringify(parse(text))};`, map: null }),
  },
};
