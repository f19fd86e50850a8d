import { defineConfig } from 'vitest/config';

const IN_BROWSER = 'test/**/*.browser.test.ts';

export default defineConfig({
  test: {
    // Many tests start real processes and browsers, which a busy machine slows a great deal.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true,
        // Pure code keeps no state between files, so they can share what has been loaded.
        test: {
          name: 'quick',
          include: ['test/{shared,renderer}/**/*.test.ts'],
          exclude: [IN_BROWSER],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'slow',
          globalSetup: 'test/support/scratch.ts',
          include: ['test/{main,docs}/**/*.test.ts', IN_BROWSER],
        },
      },
    ],
  },
});
