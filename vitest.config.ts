import { defineConfig } from 'vitest/config';
import { yaml } from './config/yaml.ts';

export default defineConfig({
  plugins: [yaml],
  test: { include: ['tests/**/*.test.{ts,tsx}'], setupFiles: ['tests/setup.ts'], isolate: false, testTimeout: 120_000 },
});
