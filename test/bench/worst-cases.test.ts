import { expect, test } from 'vitest';
import { WORST_CASES } from '../../bench/support/worst-cases.js';
import { COMMANDS } from '../../commands/index.js';

test('the benchmark of delays has cases for every command', () => {
  const names = COMMANDS.map(({ definition }) => definition.name);
  expect(Object.keys(WORST_CASES).sort()).toEqual(names.sort());
});
