import { defineConfig } from 'vitest/config';

// scripts/platforms.js fetches what these tests need.
export default defineConfig({
  test: {
    include: ['test/platforms/*.test.ts'],
    globalSetup: 'test/support/scratch.ts',
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000, interval: 250 } },
  },
});
