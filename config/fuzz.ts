import { defineConfig } from 'vite';
import { yaml } from './yaml.ts';

export default defineConfig({
  plugins: [yaml],
  publicDir: false,
  build: { ssr: 'tests/fuzz/main.ts', outDir: '.fuzz', target: 'node20' },
});
