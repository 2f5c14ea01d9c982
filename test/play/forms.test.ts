import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';
import { begin } from './stories.js';
import { configure, guessAll, misses, refusal, rowsOf, tap } from './touch.js';

async function underWay(code = '3632', options = {}) {
  const table = openTable();
  const player = table.player();
  return { table, player, board: await begin(table, player, code, options) };
}

const labelsOf = ({ modal }) => modal.components.filter((part) => part.component);
const rowsIn = ({ modal }) => rowsOf({ text: modal.components[0].content ?? '' });
const pickedIn = (form) =>
  labelsOf(form)
    .map(({ component }) => component.options.find((option) => option.default)?.value ?? '_')
    .join('');
const typedIn = (form) => labelsOf(form)[0].component.value;

test('Pick has a menu a slot, with the colours in order, filled from the last guess', async () => {
  const { player, board } = await underWay();
  const first = await player.click(board, 'Pick');
  expect(labelsOf(first).map(({ component }) => component.options.map((o) => o.label))).toEqual(
    Array(4).fill(['red', 'yellow', 'green', 'blue', 'white', 'black']),
  );
  expect(pickedIn(first)).toBe('____');
  await player.submit(first, [...'1111']);
  const played = await player.submit(await player.click(board, 'Guess'), [...'3526']);
  expect(played).toMatchObject({ private: false, updated: true, followUps: [] });
  expect(rowsOf(played)).toEqual(['RRRR 0b 0w', 'GWYK 1b 2w']);
  expect(pickedIn(await player.click(played, 'Pick'))).toBe('3526');
});

test.each(['Pick', 'Type'])('%s shows the rows so far', async (label) => {
  const { player } = await underWay();
  const form = await player.click(await guessAll(player, ['1122', '1344']), label);
  expect([form.modal.title, rowsIn(form)]).toEqual(['Guess 3 of 10', ['RRYY 1b 0w', 'RGBB 0b 1w']]);
});

test('with five pegs, Pick shows every row under its labels', async () => {
  const { player } = await underWay('12345', { level: 'expert' });
  const board = await guessAll(player, misses(11, '12345'));
  const descriptions = labelsOf(await player.click(board, 'Pick')).map((part) =>
    part.description?.replaceAll('\u00a0', ' '),
  );
  expect(descriptions[0]).toMatch(/^1\) YRGBW 3b 2w · 2\) GRYBW 2b 3w · /);
  expect(rowsOf({ text: descriptions.join() })).toEqual(rowsOf(board));

  await configure(player, 'settings', { Theme: 'text' });
  const told = labelsOf(await player.click(board, 'Pick')).map((part) => part.description);
  expect(told.map((line) => /^Guess (\d+):/.exec(line)[1])).toEqual(['7', '8', '9', '10', '11']);
});

test('six pegs keep the keypad, and have no Pick', async () => {
  const { player, board } = await underWay('123456', { pegs: 6 });
  expect((await player.click(board, 'More')).buttons).not.toContain('Pick');
  expect((await player.act(board, '1:pick:1')).buttons).toContain('Submit');
});

test.each(['solo', 'daily'])("/%s's keypad has Pick, which plays in place", async (command) => {
  const table = openTable();
  const player = table.player();
  const keypad = await player.command(command);
  table.hide('3632');
  const played = await player.submit(await player.click(keypad, 'Pick'), [...'1122']);
  expect(played).toMatchObject({ private: true, updated: true, followUps: [] });
  expect(rowsOf(played)).toEqual(['RRYY 1b 0w']);
});

test('a refused pick opens again as it was', async () => {
  const { player, board } = await underWay('1234', { level: 'easy' });
  const refused = await player.submit(await player.click(board, 'Pick'), [...'1123']);
  expect(refused).toMatchObject(refusal(/more than once/));
  expect(pickedIn(await player.click(refused, 'Try again'))).toBe('1123');
});

test.each(['red gren blue blue', '**r** `x` <@1> \\ _y_', '1. red red blue'])(
  'after the typo %j, Type opens again with it, across a restart',
  async (typo) => {
    const { table, player, board } = await underWay();
    const refusals = [
      await player.guess(typo),
      await player.submit(await player.click(board, 'Type'), typo),
    ];
    table.restart();
    for (const refused of refusals) {
      expect(typedIn(await player.click(refused, 'Try again'))).toBe(typo);
    }
    const mended = await player.submit(await player.click(refusals[0], 'Try again'), '1122');
    expect(rowsOf(mended.followUps[0])).toEqual(['RRYY 1b 0w']);
  },
);

test('with five drafts, a guess that a team-mate overtook is not lost', async () => {
  const { table, player, board } = await underWay();
  let keypad = await tap(player, board, ['Guess', 'R']);
  for (const peg of 'YGBW') {
    keypad = await player.click(
      await player.pick(keypad, 'Drafts and earlier guesses', 'add'),
      peg,
    );
  }
  const form = await player.click(board, 'Type');
  await table.player(2).guess('1122');
  const refused = await player.submit(form, 'gkgy');
  expect(refused).toMatchObject(refusal(/another guess came in first/));
  const again = await player.click(refused, 'Try again');
  expect([typedIn(again), rowsIn(again)]).toEqual(['gkgy', ['RRYY 1b 0w']]);
});
