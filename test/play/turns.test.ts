import { expect, test } from 'vitest';
import { MINUTE, openTable } from '../support/table.js';
import { begin } from './stories.js';
import { draftOf, refusal, rowsOf, tap } from './touch.js';

test('nobody plays two rows running, unless a minute has passed', async () => {
  const table = openTable();
  const [one, two] = [table.player(1), table.player(2)];
  expect((await begin(table, one, '1234', { players: 'turns' })).text).toContain('Take turns');
  await one.guess('1111');
  const when = `<t:${(table.now + MINUTE) / 1000}:R>`;
  table.now += MINUTE - 1;
  expect(await one.guess('2222')).toMatchObject(refusal(RegExp(`someone else's turn.*${when}`)));
  await two.guess('2222');
  await one.guess('3333');
  table.now += MINUTE;
  expect(rowsOf(await one.guess('4444'))).toHaveLength(4);
});

test('a row that is refused on the keypad stays there, and Play again takes turns too', async () => {
  const table = openTable();
  const player = table.player();
  const board = await begin(table, player, '1234', { players: 'turns' });
  await player.guess('1111');
  expect(await tap(player, board, ['Guess', ...'RYGB', 'Submit'])).toMatchObject(refusal(/turn/));
  expect(draftOf(await player.click(board, 'Guess'))).toBe('RYGB');
  const again = await player.click(await player.command('giveup'), 'Play again');
  expect(again.text).toContain('Take turns');
});

test('a plain game, and one in a DM, take rows running', async () => {
  const table = openTable();
  for (const [player, options] of [
    [table.player(), {}],
    [table.player(1, { serverId: null }), { players: 'turns' }],
  ]) {
    expect((await begin(table, player, '1234', options)).text).not.toContain('Take turns');
    await player.guess('1111');
    expect(rowsOf(await player.guess('2222'))).toHaveLength(2);
  }
});
