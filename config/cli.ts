import { defineConfig } from 'vite';
import { yaml } from './yaml.ts';

/** The command is bundled with its dependencies, which more than halves the time that it takes to start. */
export default defineConfig({
  plugins: [yaml],
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true, external: ['tinypool'] },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { denizen: 'src/cli/main.ts' },
      // One flat folder, so that every part finds the app beside it.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
