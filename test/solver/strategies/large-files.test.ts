import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { countJsonValues } from '../../../src/solver/strategies/json-values.js';
import { cleanUp, scratchFolder } from '../../support/process.js';

afterEach(cleanUp);

const LIBRARY = new URL('../../../dist/src/solver/strategies/library.js', import.meta.url);

test('values are counted as parsing would make them', () => {
  const count = (value) =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).reduce(
          (sum, [key, part]) =>
            sum + count(part) + (!Array.isArray(value) && /^\d{1,10}$/.test(key) ? 7 : 0),
          1,
        )
      : 1;
  fc.assert(
    fc.property(fc.jsonValue(), fc.nat(2), (value, indent) => {
      expect(countJsonValues(JSON.stringify(value, null, indent))).toBe(count(value));
    }),
  );
});

test('files that would fill a 256 MB heap are skipped by name', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'a.json'), `[${'{},'.repeat(5_500_000)}{}]`);
  writeFileSync(join(folder, 'b.json'), `{${'"":'.repeat(3_000_000)}é`, 'latin1');
  writeFileSync(join(folder, 'c.json'), `[${'{"30":{}},'.repeat(800_000)}{}]`);
  const script = `(await import('${LIBRARY}')).listStrategies(process.argv[1], console.log)`;
  const flags = ['--max-old-space-size=256', '--input-type=module', '-e', script, folder];
  const { status, stdout } = spawnSync(process.execPath, flags, { encoding: 'utf8' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Skipped .*c\.json: .*too many values/);
  expect(stdout).toMatch(/Skipped .*a\.json: .*too many values.*\nSkipped .*b\.json: .*not UTF-8/);
});
