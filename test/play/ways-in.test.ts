import { expect, test } from 'vitest';
import { controlsOf, openTable } from '../support/table.js';
import { begin } from './stories.js';
import { configure, draftOf, refusal, rowsOf, tap } from './touch.js';

const typedIn = ({ modal }) => modal.components.at(-1).component.value;

test('Guess opens the way that was last used, in any game and after a restart', async () => {
  const table = openTable();
  const player = table.player();
  const board = await begin(table, player, '3632');
  expect(board.buttons).toEqual(['Guess', 'More']);
  await player.submit(await player.click(board, 'Type'), '1122');
  table.restart();
  expect((await player.click(board, 'Guess')).modal.custom_id).toMatch(/^1:typed/);
  const solo = await player.command('solo');
  expect(solo.buttons).toEqual(['Guess', 'More']);
  await player.submit(await player.click(solo, 'Pick'), [...'1111']);
  expect((await player.click(board, 'Guess')).modal.custom_id).toMatch(/^1:picked/);
  await player.click(solo, 'Keypad');
  expect((await player.click(board, 'Guess')).buttons).toContain('Submit');
  expect((await player.click(board, 'Other games')).buttons).toContain('Riddle');
});

test('a win by keypad shows in private only in another look, and mentions the forms once', async () => {
  const table = openTable();
  const player = table.player();
  const win = async () =>
    tap(player, await begin(table, player, '3632'), ['Guess', ...'GKGY', 'Submit']);
  const first = await win();
  expect(first.text).toMatch(/4 black, 0 white.*Pick.*Type/s);
  expect(first.text).not.toContain('The code was');
  expect(first.followUps[0].text).toContain('The code was');
  await configure(player, 'settings', { Board: 'large' });
  const second = await tap(player, await begin(table, player, '1111'), [
    'Guess',
    ...'RRRR',
    'Submit',
  ]);
  expect(second.text).toContain('The code was');
  expect(second.text).not.toContain('Pick');
});

/** Taps are made in the order of `made`, and arrive in that of `arrivals`. */
async function overtaking(made: string[], arrivals: number[]) {
  const table = openTable();
  const player = table.player();
  const keypad = await player.command('solo');
  table.hide('3632');
  const { incoming } = await player.click(keypad, 'Erase');
  let shown = keypad;
  for (const index of arrivals) {
    const customId = controlsOf(keypad).find(({ label }) => label === made[index]).custom_id;
    const id = String(BigInt(incoming.id) + BigInt(100 + index));
    const sentAt = incoming.sentAt + 100 * (index + 1);
    shown = await table.deliver({
      ...incoming,
      id,
      sentAt,
      input: { ...incoming.input, customId },
    });
  }
  return [...rowsOf(shown), draftOf(shown)];
}

test.each([
  ['R Y G B W', [1, 0, 2, 4, 3], ['RYGB']],
  ['R Y Erase G', [2, 3, 0, 1], ['RG__']],
  ['R R Y Y Submit', [0, 1, 4, 3, 2], ['RRYY 1b 0w', '____']],
  ['R R Y Y Submit G', [0, 1, 2, 3, 5, 4], ['RRYY 1b 0w', 'G___']],
  ['R R Y Submit Y', [0, 1, 2, 4, 3], ['RRYY']],
  ['R R Y Y W Submit', [0, 1, 2, 3, 5, 4], ['RRYY 1b 0w', '____']],
])('the taps %s, arriving as %j, count in their true order', async (made, arrivals, shown) => {
  expect(await overtaking(made.split(' '), arrivals)).toEqual(shown);
});

test('/solo with another level plays its guess in the new game, or offers to mend it', async () => {
  const player = openTable().player();
  await player.command('solo');
  const replace = async (level, code) =>
    (await player.click(await player.command('solo', { level, code }), 'Start a game')).followUps;
  expect(rowsOf((await replace('easy', '1234'))[0])).toEqual([expect.stringMatching(/^RYGB/)]);
  const [started, refused] = await replace('expert', '1234');
  expect(started.text).toContain('Expert');
  expect(typedIn(await player.click(refused, 'Try again'))).toBe('1234');
});

test('a mistyped secret, and a mistyped code in /solve, open again as they were', async () => {
  const player = openTable().player();
  const { message } = await player.command('solve');
  const gameId = /solve-keys:(\d+)/.exec(JSON.stringify(message))[1];
  const reveal = await player.act({ private: true }, `1:solve-reveal:${gameId}`);
  for (const form of [reveal, await player.command('challenge')]) {
    const refused = await player.submit(form, 'red gren');
    expect(refused).toMatchObject(refusal(/red gren/));
    expect(typedIn(await player.click(refused, 'Try again'))).toBe('red gren');
  }
});
