import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// The limits only catch a hang. Speed is measured by `npm run bench`.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

/** A mocked module stays mocked for the rest of its process, so these files get one each. */
const mocking = readdirSync(new URL('test', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((path) =>
    /\bvi\.(mock|doMock)\(/.test(readFileSync(new URL(path, import.meta.url), 'utf8')),
  );

const SOURCE = /\/(src|commands)\/.*\.ts$/;

// One more than the cores, since many tests wait on a socket or on the library's timers.
const maxWorkers = availableParallelism() + 1;

// With more room for new objects, V8 spends far less time collecting them.
const execArgv = ['--max-semi-space-size=64'];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', ...mocking],
          // Files share processes, since loading the libraries takes longer than most files' tests.
          isolate: false,
          // Node loads the source itself, once a process. Vitest's own loader would evaluate it for
          // each file, and makes every call between modules slower.
          server: { deps: { external: [SOURCE] } },
          setupFiles: ['test/support/shared-process.ts'],
          maxWorkers,
          execArgv,
          ...patience,
        },
      },
      { test: { name: 'mocking', include: mocking, maxWorkers, execArgv, ...patience } },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          fileParallelism: false,
          ...patience,
        },
      },
    ],
  },
});
