import { expect, test } from 'vitest';
import { spellOut } from '../support/own-pegs.js';
import { controlsOf, openTable, UPLOADED } from '../support/table.js';
import { begin, lineWith } from './stories.js';
import { configure, draftOf, rowsOf, tap, winIn } from './touch.js';

const named = (line: string) => line.replace(/<:(\w+):\d+>/g, '[$1]');

async function underWay(emoji = UPLOADED, where = {}) {
  const table = openTable({ emoji });
  const player = table.player(1, where);
  return { table, player, board: await begin(table, player, '3632') };
}

test("with the bot's own pegs, a row is its number, its pegs and a tray with a place for each", async () => {
  const { player } = await underWay();
  const board = await player.guess('3526');
  expect(named(lineWith('`1`', board))).toBe(
    '`1` [green][white][yellow][black] [black_key][white_key][white_key][no_key]',
  );
  expect(named(lineWith('may repeat', board))).toBe(
    '[red][yellow][green][blue][white][black] may repeat',
  );
  expect(board.text.match(/\d black, \d white/g)).toEqual(['1 black, 2 white']);

  const keypad = await tap(player, board, ['Guess', 'R']);
  expect(named(lineWith('Your guess', keypad))).toBe('**Your guess:** [red][empty][empty][empty]');
  expect(keypad.buttons).toEqual(['Erase', 'Submit', 'More']);
});

test('with Unicode pegs, a row keeps its letters and counts', async () => {
  const { player } = await underWay(new Map());
  expect(lineWith('`1`', await player.guess('3526'))).toBe('`1`🟢⚪🟡⚫`GWYK 1b 2w`◾◽◽');
});

test('rows say who played them once there is a team', async () => {
  const { table, player } = await underWay();
  expect(lineWith('`1`', await player.guess('1122'))).not.toContain('Player');
  const board = await table.player(2).guess('1344');
  expect(board.text).toContain('\n-# `1` Player 1\n-# `2` Player 2\n');
});

test('the live board has one row of buttons, and the rest are behind More', async () => {
  const { player, board } = await underWay();
  expect(board.message.components).toHaveLength(1);
  expect(board.buttons).toEqual(['Guess', 'More']);
  expect(await player.click(board, 'More')).toMatchObject({
    private: true,
    buttons: ['Pick', 'Type', 'Keypad', 'Notes', 'Hint', 'Give up', 'Restart', 'Other games'],
  });
});

test("the legend is for a player's first three games", async () => {
  const table = openTable({ emoji: UPLOADED });
  const player = table.player();
  for (let games = 0; games < 2; games++) await winIn(table, player, 1);
  expect((await begin(table, player, '1234')).text).toContain('Black key:');
  await player.guess('1234');
  expect((await begin(table, player, '1234')).text).not.toMatch(/Black key|Tap/);
  expect((await table.player(2).guess('1111')).text).toContain('Black key:');
});

test("a keypad ends on the result in the player's own look, and the channel's in its own", async () => {
  const { player, board } = await underWay();
  await configure(player, 'settings', { Theme: 'text' });
  const won = await tap(player, board, ['Guess', 'green', 'black', 'green', 'yellow', 'Submit']);
  expect(won).toMatchObject({ private: true, updated: true });
  expect(won.text).toContain('The code was green, black, green, yellow');
  expect(won.followUps.map((post) => [post.private, spellOut(post.text)])).toEqual([
    [false, expect.stringContaining('The code was `GKGY`')],
  ]);
});

test('in a DM, the board and the keypad are one message, questions included', async () => {
  const { player, board } = await underWay(UPLOADED, { serverId: null });
  const inPlace = { private: false, updated: true, followUps: [] };
  const played = await tap(player, board, [...'RRYY', 'Submit', 'G']);
  expect(played).toMatchObject(inPlace);
  const asked = await player.click(played, 'Give up');
  expect(asked).toMatchObject(inPlace);
  const back = await player.click(asked, 'Cancel');
  expect([rowsOf(back), draftOf(back)]).toEqual([['RRYY 1b 0w'], 'G___']);
  const ended = await tap(player, back, ['Give up', 'Give up']);
  expect(ended).toMatchObject({ ...inPlace, text: expect.stringContaining('The code was') });
  expect(controlsOf(ended).map(({ label }) => label)).toContain('Play again');
});
