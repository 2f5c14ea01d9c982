import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { main } from '../../../src/cli/main.js';
import { cleanUp, launch, scratchFolder } from '../../support/process.js';
import { playAll, shapeOf } from '../plain.js';

const cwd = scratchFolder();
afterAll(cleanUp);
const strategy = (line) => launch(['strategy', ...line.split(' ')], { cwd }).ended;
const BOARD = '--pegs 4 --colours 6';

test('build prints a file and its progress apart, and verify gives its figures', async () => {
  const built = await strategy(`build ${BOARD} --method knuth --name Mine`);
  const file = JSON.parse(built.stdout);
  expect(file).toMatchObject({ name: 'Mine', rules: shapeOf(4, 6) });
  expect(playAll(file.rules, file.tree).total).toBe(5801);
  expect(built).toMatchObject({ code: 0, stderr: expect.stringMatching(/1296 of 1296/) });

  writeFileSync(join(cwd, 'mine.json'), built.stdout);
  const { code, stdout } = await strategy('verify mine.json');
  expect(code).toBe(0);
  expect(stdout).toMatch(/Total: 5801\n.*\nWorst case: 5\n.*: 1, 6, 62, 533, 694\n/);
});

test('on ten digits, the command line and the file have 0 for the digit 0', async () => {
  const built = await strategy(
    'build --pegs 3 --colours 10 --no-repeats --method knuth --first 012',
  );
  expect(JSON.parse(built.stdout).tree.guess).toBe('012');
  expect(built.stdout).not.toMatch(/\da|a\d/);
  writeFileSync(join(cwd, 'digits.json'), built.stdout);
  const { stdout } = await strategy('verify digits.json');
  expect(stdout).toMatch(/3 pegs, 10 digits, no repeats\nCodes: 720\n/);
});

test.each([
  ['build --pegs 3 --colours 10 --method optimal --first 012 --max-guesses 2', 1, /with 012 /],
  [`build ${BOARD} --method optimal --max-guesses 4`, 1, /No strategy solves every code within 4/],
  [`build ${BOARD} --method simple --max-guesses 5`, 1, /simple method did not solve/],
  ['verify gone.json', 1, /gone\.json: there is no such file/],
  ['verify', 2, /missing required argument 'FILE'/],
  ['bake', 2, /unknown command 'bake'/],
])('strategy %s fails and prints no file', async (line, code, message) => {
  expect(await strategy(line)).toMatchObject({
    code,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test.each([
  ['--colours 6 --method knuth', /required option '--pegs/],
  [BOARD, /required option '--method/],
  [`${BOARD} --method magic`, /'magic' is invalid.* knuth/],
  ['--pegs 4.0 --colours 6 --method knuth', /pegs must be a whole number from 3 to 6/],
  ['--pegs 4 --colours 11 --method knuth', /colours must be a whole number from 2 to 10/],
  ['--pegs 6 --colours 9 --method knuth', /531441 codes, and the limit is 262144/],
  ['--pegs 3 --colours 9 --method knuth --first 012', /--first must be 3 digits from 1 to 9/],
  ['--pegs 3 --colours 10 --method knuth --first a12', /--first must be 3 digits from 0 to 9/],
  ['--pegs 4 --colours 3 --no-repeats --method knuth', /need at least 4 colours/],
  [`${BOARD} --method knuth --first 1127`, /--first must be 4 digits from 1 to 6/],
  [`${BOARD} --method knuth --no-repeats --first 1122`, /4 different digits/],
  [`${BOARD} --method optimal --max-guesses 0`, /--max-guesses must be/],
  [`${BOARD} --method beam --width wide`, /--width must be/],
  [`${BOARD} --method knuth --width 3`, /--width needs --method beam/],
  [`${BOARD} --method knuth --name=`, /--name is refused/],
  [`${BOARD} --method knuth --name --no-repeats`, /--name needs a name/],
  [`${BOARD} --method knuth --fast`, /--fast/],
])('build %s is refused', async (line, fault) => {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  expect(await main(['strategy', 'build', ...line.split(' ')])).toBe(2);
  expect(stderr.mock.calls).toEqual([[expect.stringMatching(fault)]]);
});
