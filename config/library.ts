import { defineConfig } from 'vite';
import { yaml } from './yaml.ts';

export default defineConfig({
  plugins: [yaml],
  publicDir: false,
  build: { ssr: 'src/index.ts', outDir: 'dist/library', target: 'node20' },
});
