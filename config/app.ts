import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { yaml } from './yaml.ts';

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [yaml, react()],
  worker: { format: 'es', plugins: () => [yaml] },
  build: { outDir: '../../dist/app', emptyOutDir: true, license: { fileName: 'licenses.md' } },
});
