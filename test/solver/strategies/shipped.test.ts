import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { PARS } from '../../../src/engine/par.js';
import { buildTree } from '../../../src/solver/strategies/build.js';
import { SHIPPED } from '../../../src/solver/strategies/shipped.js';
import { makeStrategyFile } from '../../../src/solver/strategies/strategy-file.js';
import { playAll } from '../plain.js';

const listingOf = (file) => SHIPPED.find(({ path }) => basename(path) === `${file}.json`);
const played = {};
function figuresOf({ path, shape }) {
  // A file writes the digit 0, which is the tenth peg.
  const text = readFileSync(path, 'utf8').replace(/"\d+"/g, (guess) => guess.replaceAll('0', 'a'));
  played[path] ??= playAll(shape, JSON.parse(text).tree);
  return played[path];
}

// For hard, expert and numbers, the bound is a published total.
test.each([
  ['easy-guaranteed', 1446, 6],
  ['normal-optimal', 5625, 6],
  ['normal-guaranteed', 5626, 5],
  ['normal-knuth', 5801, 5],
  ['hard-optimal', 20471, 7],
  ['hard-guaranteed', 20473, 6],
  ['expert-guaranteed', 179274, 7],
  ['numbers-guaranteed', 26274, 7],
])('%s solves every code for at most %i in all, and %i for one', (file, total, worst) => {
  const { path, name, shape } = listingOf(file);
  const strategy = JSON.parse(readFileSync(path, 'utf8'));
  expect(strategy).toMatchObject({ name, rules: { pegs: shape.pegs, colours: shape.colours } });
  expect(strategy.rules.repeats).toBe(shape.repeats);
  const figures = figuresOf({ path, shape });
  expect(figures.total).toBeLessThanOrEqual(total);
  expect(figures.worst).toBeLessThanOrEqual(worst);
});

test.each([
  ['easy-guaranteed', { method: 'optimal' }],
  ['normal-optimal', { method: 'optimal' }],
  ['normal-guaranteed', { method: 'optimal', maxGuesses: 5 }],
  ['normal-knuth', { method: 'knuth' }],
])('%s is what its method builds', (file, plan) => {
  const { path, name, shape } = listingOf(file);
  const built = makeStrategyFile({ name, rules: shape, tree: buildTree({ shape, ...plan }) });
  expect(readFileSync(path, 'utf8').trim()).toBe(built.trim());
});

test('every file in the folder is listed', () => {
  const listed = SHIPPED.map(({ path }) => basename(path));
  expect(readdirSync(dirname(SHIPPED[0].path)).sort()).toEqual(listed.sort());
});

test.each([
  ['easy', 'easy-guaranteed', 360],
  ['normal', 'normal-optimal', 1296],
  ['hard', 'hard-optimal', 4096],
  ['expert', 'expert-guaranteed', 32768],
  ['numbers', 'numbers-guaranteed', 5040],
])('the best average that /stats gives for %s is that of %s', (level, file, codes) => {
  const { total } = figuresOf(listingOf(file));
  expect(PARS[level].guesses).toBe(total / codes);
});
