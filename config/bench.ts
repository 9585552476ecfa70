import { defineConfig } from 'vite';
import { yaml } from './yaml.ts';

export default defineConfig({
  plugins: [yaml],
  publicDir: false,
  build: { ssr: 'bench/main.ts', outDir: '.bench', target: 'node20' },
});
