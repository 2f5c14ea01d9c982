import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';
import { begin, OTHER_CHANNEL, revealed } from './stories.js';
import { draftOf, OTHER_SERVER, ranking, refusal, rowsOf, tap, winIn } from './touch.js';

async function solo(table, player, code = '3632', options = {}) {
  const keypad = await player.command('solo', options);
  table.hide(code);
  return keypad;
}

async function underWay() {
  const table = openTable();
  const player = table.player();
  await solo(table, player);
  return { table, player, keypad: await player.command('solo', { code: '1122' }) };
}

test('any number play side by side in private, and leave the channel free', async () => {
  const { table, player, keypad } = await underWay();
  const other = table.player(2);
  const theirs = await tap(other, await solo(table, other, '1111'), [...'RRYY', 'Submit']);
  expect(theirs).toMatchObject({ private: true, updated: true, followUps: [] });
  expect([rowsOf(keypad), rowsOf(theirs)]).toEqual([['RRYY 1b 0w'], ['RRYY 2b 0w']]);
  expect(await other.click(keypad, 'R')).toMatchObject(refusal(/not work/));
  expect((await player.command('start')).private).toBe(false);
});

test('a player has one in each server, which /solo brings back in any channel', async () => {
  const { table, player, keypad } = await underWay();
  await player.click(keypad, 'G');
  table.restart();
  for (const options of [{}, { level: 'normal' }]) {
    const back = await table.player(1, { channelId: OTHER_CHANNEL }).command('solo', options);
    expect([rowsOf(back), draftOf(back)]).toEqual([['RRYY 1b 0w'], 'G___']);
  }
  for (const serverId of [OTHER_SERVER, null]) {
    expect(rowsOf(await table.player(1, { serverId }).command('solo'))).toEqual([]);
  }
});

test('another level asks first, and then reveals the old code', async () => {
  const { player } = await underWay();
  const asked = await player.command('solo', { level: 'expert' });
  expect(asked).toMatchObject(refusal(/Normal.*Expert.*loss/s));
  expect(rowsOf(await player.click(asked, 'Cancel'))).toEqual(['RRYY 1b 0w']);
  const ended = await player.click(asked, asked.buttons[0]);
  expect([revealed(ended), draftOf(ended.followUps[0])]).toEqual(['3632', '_____']);
  expect(await player.click(asked, asked.buttons[0])).toMatchObject(refusal(/over/));
});

test('it earns points in the server where it began', async () => {
  const { table, player, keypad } = await underWay();
  const away = table.player(1, { serverId: OTHER_SERVER });
  // Normal weighs 20, and 8 of 10 guesses were left.
  expect((await tap(away, keypad, [...'GKGY', 'Submit'])).text).toContain('180 points');
  expect([await ranking(player), await ranking(away)]).toEqual([['1 Player 1 180'], []]);
});

test("its points share the day's cap with the channel's games", async () => {
  const table = openTable();
  const player = table.player();
  for (let games = 0; games < 5; games++) await winIn(table, player, 2);
  await solo(table, player);
  await player.command('solo', { code: '3632' });
  expect(await ranking(player)).toEqual([`1 Player 1 ${4 * 180 + 200}`]);
});

test('its ending has a review, Share and Play again', async () => {
  const table = openTable();
  const player = table.player();
  await solo(table, player, '1234', { level: 'easy' });
  const won = await player.command('solo', { code: '1234' });
  expect(await player.click(won, 'Review')).toMatchObject({ private: true });
  const shared = await player.click(won, 'Share');
  expect([shared.private, rowsOf(shared), revealed(shared)]).toEqual([
    false,
    ['RYGB 4b 0w'],
    '1234',
  ]);
  for (const again of [
    await player.click(won, 'Play again'),
    await table.player(2).click(shared, shared.buttons[0]),
  ]) {
    expect(again).toMatchObject({ private: true, text: expect.stringMatching(/Easy.*1 of 12/) });
  }
});

test("/start during someone else's game offers it", async () => {
  const table = openTable();
  await begin(table, table.player(1), '1234');
  const other = table.player(2);
  const busy = await other.command('start', { level: 'hard' });
  const keypad = await other.click(busy, 'Play solo');
  expect([keypad.private, keypad.text]).toEqual([true, expect.stringMatching(/Solo · Hard/)]);
});

test.each(['guess', 'giveup', 'board'])('/%s points to it, and leaves it alone', async (name) => {
  const { table, player } = await underWay();
  const pointer = await player.command(name, { code: '3632' });
  expect(pointer).toMatchObject(refusal(/\/solo/));
  await begin(table, player, '1234');
  await player.command(name, { code: '3632' });
  const back = await player.click(pointer, 'Continue');
  expect([rowsOf(back), revealed(back)]).toEqual([['RRYY 1b 0w'], undefined]);
});

test("/guess, /giveup and /board point to it where the channel's last game is over", async () => {
  const { table, player } = await underWay();
  await winIn(table, player, 1);
  for (const name of ['guess', 'giveup', 'board']) {
    expect(await player.command(name, { code: '3632' })).toMatchObject(refusal(/\/solo/));
  }
});

test("/hint takes the channel's game, or else the private one last played", async () => {
  const { table, player } = await underWay();
  const hinted = async () => JSON.stringify((await player.command('hint')).message);
  expect(await hinted()).toContain('hint:1:');
  table.now += 1000;
  await player.command('daily');
  expect(await hinted()).toContain('no hints');
  table.now += 1000;
  await player.command('solo', { code: '1344' });
  expect(await hinted()).toContain('hint:1:');
  await player.command('start');
  await player.command('solo', { code: '3526' });
  expect(await hinted()).toContain('hint:3:');
});
