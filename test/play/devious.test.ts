import { expect, onTestFinished, test } from 'vitest';
import { MODES } from '../../src/engine/modes.js';
import { openTable } from '../support/table.js';
import { guessAll, ranking, rowsOf, tap } from './touch.js';

const LETTERS = [...'RYGBWK'];
const CODES = [1, 2, 3].reduce(
  (heads) => heads.flatMap((head) => LETTERS.map((peg) => head + peg)),
  LETTERS,
);
const DEVIOUS = { codemaker: 'devious' };

/** Counted apart from the engine. */
function rowFor(code: string, guess: string) {
  const count = (pegs, peg) => pegs.split(peg).length - 1;
  const black = [...code].filter((peg, slot) => peg === guess[slot]).length;
  const shared = LETTERS.reduce(
    (sum, peg) => sum + Math.min(count(code, peg), count(guess, peg)),
    0,
  );
  return `${guess} ${black}b ${shared - black}w`;
}

function expectNoLie(ending) {
  const [, code] = /The code was.*`(\w+)`/.exec(ending.text);
  const rows = rowsOf(ending);
  expect(rows).not.toEqual([]);
  expect(rows.map((row) => rowFor(code, row.slice(0, 4)))).toEqual(rows);
  return code;
}

test('the board says that it is devious, and no code is picked', async () => {
  const table = openTable();
  const player = table.player();
  expect((await player.command('start', DEVIOUS)).text).toMatch(/devious/i);
  const board = await player.guess('1111');
  expect([board.text, rowsOf(board)]).toEqual([expect.stringMatching(/devious/i), ['RRRR 0b 0w']]);
  expect(table.code()).toBeNull();
});

test('each score keeps the most codes alive, so the win comes only when one is left', async () => {
  const table = openTable();
  const player = table.player();
  let board = await player.command('start', DEVIOUS);
  let alive = CODES;
  while (!board.text.includes('The code was')) {
    const guess = alive[Math.floor(alive.length / 3)];
    const kept = (row) => alive.filter((code) => rowFor(code, guess) === row);
    const rows = new Set(alive.map((code) => rowFor(code, guess)));
    board = await player.guess(guess);
    const row = rowsOf(board).at(-1);
    expect(kept(row)).toHaveLength(Math.max(...[...rows].map((each) => kept(each).length)));
    expect(row.includes('4b')).toBe(alive.length === 1);
    alive = kept(row);
    table.restart();
  }
  expect([expectNoLie(board)]).toEqual(alive);
  expect(board.text).toContain('no points');
  expect(await ranking(player)).toEqual([]);
  expect((await player.command('stats')).text).toMatch(/1 game, 1 won.*Devious/s);
  expect((await player.command('review')).text).toContain('accuracy');
  expect((await player.click(board, 'Play again')).text).toMatch(/devious/i);
});

test('the code revealed on giving up fits every score, and stays the same', async () => {
  const table = openTable();
  const player = table.player();
  await tap(player, await player.command('start', DEVIOUS), ['Guess', ...'RRYY', 'Submit']);
  await player.guess('1344');
  const code = expectNoLie(await player.command('giveup'));
  table.restart();
  expect(expectNoLie(await player.command('board'))).toBe(code);
});

test('the code revealed when guesses run out fits too, and obeys a rule of no repeats', async () => {
  const player = openTable().player();
  await player.command('start', { ...DEVIOUS, level: 'easy', guesses: 2 });
  const lost = await guessAll(player, ['1234', '2356']);
  expect(lost.text).toContain('Out of guesses');
  expect(new Set(expectNoLie(lost)).size).toBe(4);
});

test('the trait in the table of modes is all that it takes to make a mode dodge', async () => {
  MODES.solo.devious = true;
  onTestFinished(() => {
    MODES.solo.devious = false;
  });
  const table = openTable();
  const player = table.player();
  await player.command('solo');
  expect(table.code()).toBeNull();
  expect(rowsOf(await player.command('solo', { code: '1111' }))).toEqual(['RRRR 0b 0w']);
});
