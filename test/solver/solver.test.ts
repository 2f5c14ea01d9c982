import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { drawCode, LEVELS } from '../../src/engine/rules.js';
import { createSolver } from '../../src/solver/solver.js';
import { buildTree } from '../../src/solver/strategies/build.js';
import { makeStrategyFile } from '../../src/solver/strategies/strategy-file.js';
import { row, rowsFor, seeded, shapeOf } from './plain.js';

const { normal } = LEVELS;
const dir = mkdtempSync(join(tmpdir(), 'strategies-'));
const file = join(dir, 'own.json');
const save = (shape, plan) =>
  writeFileSync(
    file,
    makeStrategyFile({ name: 'own', rules: shape, tree: buildTree({ shape, ...plan }) }),
  );
save(normal, { method: 'simple' });
const solver = createSolver({ strategiesDir: dir, warn: expect.unreachable });

afterAll(async () => {
  await solver.close();
  rmSync(dir, { recursive: true });
});

async function solve(shape, strategy, code, opening = []) {
  const guesses = [...opening];
  while (guesses.at(-1) !== code && guesses.length < 20) {
    const rows = rowsFor(code, guesses);
    guesses.push((await solver.nextGuess('1', { shape, rows }, strategy)).guess);
  }
  return guesses;
}

test('strategies are listed by shape, the default first', () => {
  expect(solver.strategiesFor(normal)).toEqual(['guaranteed', 'optimal', 'knuth', 'own']);
  expect(solver.strategiesFor(LEVELS.expert)).toEqual(['guaranteed']);
  expect(solver.strategiesFor(shapeOf(3, 3))).toEqual(['guaranteed']);
});

test.each([
  ['easy', 6],
  ['normal', 5],
  ['hard', 6],
  ['expert', 7],
  ['numbers', 7],
])('the default breaks %s codes within %i', async (level, bound) => {
  const random = seeded(17);
  for (let game = 0; game < 25; game++) {
    const guesses = await solve(LEVELS[level], 'guaranteed', drawCode(LEVELS[level], random));
    expect(guesses.length).toBeLessThanOrEqual(bound);
  }
});

test("an operator's file for ten digits is followed, zeros and all", async () => {
  const shape = LEVELS.numbers;
  const folder = mkdtempSync(join(dir, 'digits-'));
  const tree = buildTree({ shape, method: 'most-parts', first: 'a987' });
  writeFileSync(join(folder, 'own.json'), makeStrategyFile({ name: 'own', rules: shape, tree }));
  const own = createSolver({ strategiesDir: folder, warn: expect.unreachable });
  onTestFinished(() => own.close());
  const next = async (rows) => (await own.nextGuess('1', { shape, rows }, 'own')).guess;
  expect(await next([])).toBe('a987');
  expect(await next([row('a987', 2, 1)])).toBe(tree.next['2,1'].guess);
});

test('a probe is labelled, with the codes that remain', async () => {
  const rows = rowsFor('3632', ['1122', '1344', '3526']);
  const answer = await solver.nextGuess('1', { shape: normal, rows }, 'knuth');
  expect(answer).toEqual({ kind: 'suggestion', guess: '1462', remaining: 7, probe: true });
});

test('a game carries on from its scores when its strategy changes, breaks or goes', async () => {
  const opening = (await solve(normal, 'own', '6543')).slice(0, 2);
  expect(opening).toEqual(['1111', '2222']);
  for (const change of [
    () => save(normal, { method: 'knuth' }),
    () => save(shapeOf(4, 4), { method: 'simple' }),
    () => writeFileSync(file, '{'),
    () => rmSync(file),
  ]) {
    change();
    expect((await solve(normal, 'own', '6543', opening)).at(-1)).toBe('6543');
  }
  expect(await solve(normal, 'unknown', '6543')).toEqual(await solve(normal, 'guaranteed', '6543'));
});

test('a position that is no game is a fault, and costs only its own job', async () => {
  const review = (shape, rows) => solver.review('1', { shape, rows });
  await expect(review(shapeOf(9, 8), [])).rejects.toThrow(/pegs must be/);
  await expect(review(normal, [row('1119', 0, 0)])).rejects.toThrow(/Row 1/);
  await expect(review(normal, [row('1111', 0, 1)])).rejects.toThrow(/No code fits/);
  expect(await review(normal, [row('1111', 0, 0)])).toMatchObject({ exact: true });
});

test('a player is held to four jobs, so that three who send fifty leave room for others', async () => {
  const ask = (player) => solver.certainties(player, { shape: normal, rows: [] });
  const floods = [...'123'].flatMap((player) => Array.from({ length: 50 }, () => ask(player)));
  expect(solver.queued()).toBe(3 * 4);
  expect((await ask('4')).remaining).toBe(1296);
  const answers = await Promise.all(floods);
  expect(answers.filter(({ kind }) => kind === 'busy')).toHaveLength(3 * 46);
  expect(answers.filter(({ remaining }) => remaining === 1296)).toHaveLength(3 * 4);
  expect(solver.queued()).toBe(0);
});

test('a job keeps the process alive, and an idle worker does not', () => {
  const script = join(dir, 'unclosed.mjs');
  writeFileSync(
    script,
    `import { createSolver } from '${new URL('../../dist/src/solver/solver.js', import.meta.url)}';
    const solver = createSolver({ strategiesDir: 'none', warn() {} });
    const position = { shape: ${JSON.stringify(normal)}, rows: [] };
    console.log((await solver.bestGuess('1', position)).guess);`,
  );
  const options = { cwd: dir, encoding: 'utf8', timeout: 30_000 };
  expect(execFileSync(process.execPath, [script], options)).toBe('1123\n');
});
