import { expect, test } from 'vitest';
import { MINUTE, openTable } from '../support/table.js';
import { begin, OTHER_CHANNEL, revealed, rowsOf } from './stories.js';

/** Player 1 starts a game, and Player 2 plays a row in it. */
async function underWay() {
  const table = openTable();
  const [starter, mate, bystander] = [1, 2, 3].map((number) => table.player(number));
  await begin(table, starter, '1234');
  return { table, starter, mate, bystander, board: await mate.guess('1122') };
}

const recordOf = async (player) => (await player.command('stats')).text;

test("the starter's give-up shows the board and the code, and is their loss alone", async () => {
  const { starter, mate } = await underWay();
  const ending = await starter.command('giveup');
  expect([ending.private, revealed(ending), rowsOf(ending)]).toEqual([false, '1234', ['1122 1,1']]);
  expect(ending.buttons).toContain('Play again');
  expect(await recordOf(starter)).toContain('1 game, 0 won');
  expect(await recordOf(mate)).toContain('no finished games');
  expect((await starter.command('giveup')).text).toContain('no game');
});

test('nobody else can end or restart it, even a team-mate', async () => {
  const { table, mate, bystander, board } = await underWay();
  const manager = table.player(4, { mayManageServer: true });
  for (const player of [mate, bystander, manager]) {
    for (const refusal of [
      await player.command('giveup'),
      await player.click(board, 'Give up'),
      await player.click(board, 'Restart'),
    ]) {
      expect([refusal.private, refusal.buttons, revealed(refusal)]).toEqual([true, [], undefined]);
      expect(refusal.text).toMatch(/Player 1.*Manage Messages/s);
      expect(refusal.text).toContain(`<t:${(table.now + 30 * MINUTE) / 1000}:R>`);
    }
  }
  expect(rowsOf(await mate.guess('1111'))).toHaveLength(2);
});

test("a moderator ends it, and it is nobody's loss", async () => {
  const { table, starter, mate } = await underWay();
  const ending = await table.moderator().command('giveup');
  expect([revealed(ending), ending.text]).toEqual(['1234', expect.stringContaining('Moderator')]);
  for (const player of [starter, mate, table.moderator()]) {
    expect(await recordOf(player)).toContain('no finished games');
  }
});

test('anyone may end it 30 minutes after the last accepted guess', async () => {
  const { table, starter, mate, bystander } = await underWay();
  table.now += 20 * MINUTE;
  await mate.guess('1111');
  table.now += 30 * MINUTE - 1;
  await mate.guess('1111');
  await mate.guess('no guess');
  expect((await bystander.command('giveup')).private).toBe(true);
  table.now += 1;
  expect(revealed(await bystander.command('giveup'))).toBe('1234');
  expect(await recordOf(starter)).toContain('no finished games');
});

test('a players:me game that was never played goes idle too', async () => {
  const table = openTable();
  await begin(table, table.player(1), '1234', { players: 'me' });
  table.now += 30 * MINUTE;
  expect(revealed(await table.player(2).command('giveup'))).toBe('1234');
});

test('the Give up button asks first, and Cancel changes nothing', async () => {
  const { starter, board } = await underWay();
  const question = await starter.click(board, 'Give up');
  expect(question.private).toBe(true);
  await starter.click(question, 'Cancel');
  expect(revealed(await starter.command('board'))).toBeUndefined();

  const [ending] = (await starter.click(await starter.click(board, 'Give up'), 'Give up'))
    .followUps;
  expect([ending.private, revealed(ending)]).toEqual([false, '1234']);
});

test('the Restart button asks first, and is a give-up and then a start', async () => {
  const { starter, board } = await underWay();
  const question = await starter.click(board, 'Restart');
  expect(rowsOf(await starter.command('board'))).toHaveLength(1);
  const [ended, started] = (await starter.click(question, 'Restart')).followUps;
  expect([revealed(ended), revealed(started), rowsOf(started)]).toEqual(['1234', undefined, []]);
  expect(await recordOf(starter)).toContain('1 game, 0 won');
});

test.each(['Give up', 'Restart'])('%s checks again when it is confirmed', async (label) => {
  const { table, mate, bystander, board } = await underWay();
  table.now += 30 * MINUTE;
  const question = await bystander.click(board, label);
  await mate.guess('1111');
  const refusal = await bystander.click(question, label);
  expect([refusal.text, refusal.followUps]).toEqual([expect.stringContaining('Only'), []]);
  expect(rowsOf(await mate.guess('2222'))).toHaveLength(3);
});

test("an old game's confirmation cannot end the next one", async () => {
  const { table, starter, mate, board } = await underWay();
  const question = await starter.click(board, 'Give up');
  await mate.guess('1234');
  await begin(table, starter, '5566');
  expect((await starter.click(question, 'Give up')).text).toContain('is over');
  expect(revealed(await starter.command('board'))).toBeUndefined();
});

test("a moderator of one channel cannot end another's game", async () => {
  const { table, starter, board } = await underWay();
  const question = await starter.click(board, 'Give up');
  const refusal = await table.moderator({ channelId: OTHER_CHANNEL }).click(question, 'Give up');
  expect([refusal.private, refusal.followUps]).toEqual([true, []]);
  expect(revealed(await starter.command('board'))).toBeUndefined();
});
