import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadSettings, SETTING_NAMES } from '../../src/app/settings.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const defaults = loadSettings({}, 'no-such-file');
const SETTINGS = SETTING_NAMES.map((name) => [name, String(defaults(name) ?? '')]);

test('.env.example lists every setting, with its default', () => {
  const listed = [...read('.env.example').matchAll(/(?:Default: (\S+))?\n(\w+)=$/gm)];
  expect(listed.map(([, usual = '', name]) => [name, usual])).toEqual(SETTINGS);
});

test('the manual lists every setting, with its default', () => {
  const listed = [...read('docs/running.md').matchAll(/^\| `([A-Z_]+)` \| (?:`(\S+)` )?\|/gm)];
  expect(listed.map(([, name, usual = '']) => [name, usual])).toEqual(SETTINGS);
});

test('--help lists every setting', () => {
  const listed = /Settings come from[^`]*/
    .exec(read('src/cli/program.ts'))[0]
    .match(/\b[A-Z_]{4,}\b/g);
  expect(listed).toEqual(SETTING_NAMES);
});
