import { expect, test } from 'vitest';
import { controlsOf, DAY, MINUTE, openTable, SERVER, UPLOADED } from '../support/table.js';
import { begin } from './stories.js';
import {
  configure,
  misses,
  OTHER_SERVER,
  ranking,
  refusal,
  rowsOf,
  solveDaily,
  tap,
} from './touch.js';

const DAILY = { board: 'daily' };
const numberOf = ({ text }) => Number(/puzzle #(\d+)/.exec(text)[1]);
const streakOf = ({ text }) => /Daily streak\D+(\d+)\D+(\d+)/.exec(text).slice(1).map(Number);
const nextOf = ({ text }) => new Date(/<t:(\d+):R>/.exec(text)[1] * 1000).toISOString();

async function inZone(timezone: string, now: string) {
  const table = openTable({ now });
  await table.moderator().command('server', { timezone });
  return { table, player: table.player() };
}

test('a date has one stored code for everybody, and each date draws its own', async () => {
  const table = openTable();
  const opened = await table.player(1).command('daily');
  expect(opened).toMatchObject({
    private: true,
    text: expect.stringMatching(/guess 1 of 10.*4 pegs/s),
  });
  const code = table.code();
  table.restart();
  const won = await table.player(2, { serverId: null }).command('daily', { code });
  expect([won.text, numberOf(won)]).toEqual([expect.stringContaining('4 black'), numberOf(opened)]);

  const codes = new Set();
  for (let day = 1; day <= 5; day++) {
    table.now += DAY;
    expect(numberOf(await table.player(3).command('daily'))).toBe(numberOf(opened) + day);
    codes.add(table.code());
  }
  expect(codes.size).toBeGreaterThan(1);
});

test('the code comes from chance, and not from the date', async () => {
  const [one, other] = [openTable(), openTable()];
  await other.player().command('start');
  for (const table of [one, other]) await table.player().command('daily');
  expect(one.code()).not.toBe(other.code());
});

test("the puzzle has no hints, and leaves the channel's game alone", async () => {
  const table = openTable();
  const player = table.player();
  const keypad = await player.command('daily');
  table.hide('3632');
  expect(keypad.buttons).not.toContain('Hint');
  const id = controlsOf(keypad).at(-1).custom_id.split(':').at(-1);
  expect(await player.act(keypad, `1:ask-hint:${id}`)).toMatchObject(refusal(/no hints/));
  expect(await player.command('hint')).toMatchObject(refusal(/no hints/));
  for (const command of ['guess', 'giveup']) {
    expect(await player.command(command, { code: '1122' })).toMatchObject(refusal(/\/daily/));
  }
  expect(await table.player(2).click(keypad, 'Submit')).toMatchObject(refusal(/not work/));

  await begin(table, player, '1234');
  expect(rowsOf(await player.guess('1111'))).toEqual(['RRRR 1b 0w']);
  expect(rowsOf(await player.command('daily', { code: '1122' }))).toEqual(['RRYY 1b 0w']);
  expect(rowsOf(await player.command('board'))).toEqual(['RRRR 1b 0w']);
});

test('a bad or repeated guess costs no turn, and autocomplete leads with what was typed', async () => {
  const table = openTable();
  const player = table.player();
  await player.command('daily');
  table.hide('3632');
  await player.command('daily', { code: '1122' });
  expect(await player.command('daily', { code: '112' })).toMatchObject(refusal(/3 pegs/));
  expect(await player.command('daily', { code: 'RRYY' })).toMatchObject(refusal(/already/));
  expect((await player.command('daily')).text).toContain('guess 2 of 10');
  expect((await player.suggest('daily', 'red blue')).choices[0]).toBe('red blue');
});

test('one try spans servers and DMs, and afterwards shows the code and the wait', async () => {
  const table = openTable({ now: '2026-03-04T12:00:00Z' });
  const members = [SERVER, OTHER_SERVER, null].map((serverId) => table.player(1, { serverId }));
  await members[0].command('daily');
  table.hide('3632');
  for (const [turn, code] of ['1122', '1344', '3632'].entries()) {
    await members[turn].command('daily', { code });
  }
  for (const member of members) {
    const shown = await member.command('daily', { code: '1111' });
    expect(rowsOf(shown)).toEqual(['RRYY 1b 0w', 'RGBB 0b 1w', 'GKGY 4b 0w']);
    expect(shown).toMatchObject({ private: true, text: expect.stringMatching(/code was.*GKGY/) });
    expect(nextOf(shown)).toBe('2026-03-05T00:00:00.000Z');
  }
});

test('giving up or running out spends the try, privately, and ends the streak', async () => {
  const table = openTable();
  const player = table.player();
  await solveDaily(table, player);
  table.now += DAY;
  const ended = await tap(player, await player.command('daily'), ['Give up', 'Give up']);
  expect(ended).toMatchObject({ private: true, followUps: [] });
  expect(streakOf(await player.command('daily', { code: table.code() }))).toEqual([0, 1]);

  table.now += DAY;
  const lost = await solveDaily(table, player, 11);
  expect([rowsOf(lost).length, streakOf(lost)]).toEqual([10, [0, 1]]);
  expect(await ranking(player, DAILY)).toEqual(['1 Player 1 10']);
});

test('in New York, 14 March 2022 starts at 04:00 UTC, while a DM keeps to UTC', async () => {
  const { table, player } = await inZone('America/New_York', '2022-03-14T03:59:59Z');
  const sunday = await solveDaily(table, player);
  expect(nextOf(sunday)).toBe('2022-03-14T04:00:00.000Z');
  const direct = await table.player(2, { serverId: null }).command('daily');
  expect(numberOf(direct)).toBe(numberOf(sunday) + 1);
  table.now += 1000;
  expect(numberOf(await player.command('daily'))).toBe(numberOf(sunday) + 1);
});

test('begun at 23:59 and solved at 00:01, it counts for the first day and spares the next', async () => {
  const table = openTable({ now: '2026-03-31T23:59:00Z' });
  const player = table.player();
  const begun = await player.command('daily');
  table.now += 2 * MINUTE;
  expect((await player.command('daily')).text).toContain('before midnight');
  const solved = await player.command('daily', { code: table.code() });
  expect([numberOf(solved), solved.text]).toEqual([
    numberOf(begun),
    expect.stringMatching(/waiting/),
  ]);
  expect(await ranking(player, DAILY)).toEqual(['1 Player 1 10']);
  expect(await ranking(player, { ...DAILY, period: 'month' })).toEqual([]);

  const next = await solveDaily(table, player);
  expect([numberOf(next), streakOf(next)]).toEqual([numberOf(begun) + 1, [2, 2]]);
});

test("a puzzle only glanced at yesterday does not stand in the way of today's", async () => {
  const table = openTable();
  const player = table.player();
  const glanced = await player.command('daily');
  const code = table.code();
  table.now += DAY;
  expect(numberOf(await solveDaily(table, player))).toBe(numberOf(glanced) + 1);
  const late = await player.submit(await player.click(glanced, 'Type'), code);
  expect(nextOf(late)).toBe('2026-03-06T00:00:00.000Z');
});

test('three days running make a streak of 3, and a missed day starts it again', async () => {
  const table = openTable();
  const streaks = [];
  for (const wait of [0, 1, 1, 2]) {
    table.now += wait * DAY;
    streaks.push(streakOf(await solveDaily(table, table.player())));
  }
  expect(streaks).toEqual([
    [1, 1],
    [2, 2],
    [3, 3],
    [1, 3],
  ]);
});

test.each([
  [
    'a day of 23 hours',
    ['2022-03-12T23:59-05:00', '2022-03-13T23:59-04:00', '2022-03-14T00:00-04:00'],
  ],
  [
    'a day of 25 hours',
    ['2022-11-05T00:00-04:00', '2022-11-06T23:59-05:00', '2022-11-07T23:59-05:00'],
  ],
])('a streak runs through %s', async (_, times) => {
  const { table, player } = await inZone('America/New_York', times[0]);
  for (const [index, time] of times.entries()) {
    table.now = Date.parse(time);
    expect(streakOf(await solveDaily(table, player))[0]).toBe(index + 1);
  }
});

test('a move east that jumps a date keeps the streak', async () => {
  const { table, player } = await inZone('America/Los_Angeles', '2026-03-04T20:00:00Z');
  const first = await solveDaily(table, player);
  await table.moderator().command('server', { timezone: 'Pacific/Auckland' });
  table.now += DAY;
  const second = await solveDaily(table, player);
  expect([numberOf(second) - numberOf(first), streakOf(second)]).toEqual([2, [2, 2]]);
});

test('a move west gives no second try, and waits for a date not yet played', async () => {
  const { table, player } = await inZone('Pacific/Auckland', '2026-03-03T20:00:00Z');
  await solveDaily(table, player, 2);
  table.now += DAY;
  await solveDaily(table, player);
  await table.moderator().command('server', { timezone: 'America/Los_Angeles' });
  const shown = await player.command('daily');
  expect([rowsOf(shown).length, streakOf(shown)]).toEqual([2, [2, 2]]);
  expect(nextOf(shown)).toBe('2026-03-06T08:00:00.000Z');
  table.now += 2 * DAY;
  expect(streakOf(await solveDaily(table, player))).toEqual([3, 3]);
});

test('a result counts once in each server where /daily was run that day, before or after', async () => {
  const table = openTable();
  const [before, during, after, late] = [1, 2, 3, 4].map((last) =>
    table.player(1, { serverId: `20000000000000000${last}` }),
  );
  await before.command('daily');
  await solveDaily(table, during, 3);
  for (const member of [after, after, during]) await member.command('daily');
  table.now += DAY;
  await late.command('daily');
  for (const member of [before, during, after]) {
    expect((await member.command('leaderboard', DAILY)).text).toContain('8 points, average 3.0');
    expect(await ranking(member, { board: 'overall' })).toEqual(['1 Player 1 280']);
  }
  expect(await ranking(late, DAILY)).toEqual([]);
});

test("finishing yesterday's puzzle in a server makes today's count there", async () => {
  const table = openTable({ now: '2026-03-04T23:59:00Z' });
  const [home, away] = [table.player(1), table.player(1, { serverId: OTHER_SERVER })];
  await home.command('daily');
  table.now += 2 * MINUTE;
  await away.command('daily', { code: table.code() });
  await solveDaily(table, home, 2);
  expect((await home.command('leaderboard', DAILY)).text).toContain('19 points, average 1.5');
  expect((await away.command('leaderboard', DAILY)).text).toContain('9 points, average 2.0');
});

test('Share posts the number and the keys, and invites others to their own puzzle', async () => {
  const table = openTable();
  const player = table.player();
  await player.command('daily');
  table.hide('3632');
  await player.command('daily', { code: '3526' });
  const won = await player.command('daily', { code: '3632' });
  const shared = await player.click(won, 'Share');
  expect([shared.private, numberOf(shared)]).toEqual([false, numberOf(won)]);
  expect(shared.text.match(/[◾◽➖]+/gu)).toEqual(['◾◽◽➖', '◾◾◾◾']);
  expect(shared.text).not.toMatch(/[🔴🟡🟢🔵⚪⚫]|GKGY|GWYK/u);
  const theirs = await table.player(2).click(shared, 'Daily puzzle');
  expect([theirs.private, theirs.updated, rowsOf(theirs)]).toEqual([true, false, []]);
});

// Two games that differ only in which colour is which earn the same keys. If what they share is
// the same too, it cannot tell a reader any colour of the code.
test.each(['classic', 'text'])(
  'nothing shared in the %s theme depends on a colour',
  async (theme) => {
    const table = openTable({ emoji: UPLOADED });
    await configure(table.moderator(), 'server', { Theme: theme });
    const posts = [];
    for (const [number, game] of ['1111 1122 3526 3632', '4444 4455 6253 6365'].entries()) {
      const player = table.player(number + 1, { name: 'Player' });
      await configure(player, 'settings', { Board: 'large' });
      await player.command('daily');
      table.hide(game.slice(-4));
      for (const code of game.split(' ')) await player.command('daily', { code });
      const review = await player.command('review');
      expect(review).toMatchObject({
        private: true,
        text: expect.stringContaining('The code was'),
      });
      const [shared] = (await player.click(review, 'Share')).followUps;
      expect(shared).toMatchObject({ private: false, text: expect.stringContaining('accuracy') });
      posts.push([
        shared.message,
        (await tap(player, await player.command('daily'), ['Share'])).message,
      ]);
    }
    expect(posts[0]).toEqual(posts[1]);
  },
);

test("an unfinished puzzle cannot be shared or reviewed, nor another's finished one", async () => {
  const table = openTable();
  const [player, other] = [table.player(1), table.player(2)];
  await player.command('daily');
  const keypad = await player.command('daily', { code: misses(1, table.code())[0] });
  const id = controlsOf(keypad).at(-1).custom_id.split(':').at(-1);
  const tryAll = async (member, words) => {
    for (const action of ['share-daily', 'review', 'share-review', 'explain']) {
      const answer = await member.act(keypad, `1:${action}:${id}`);
      expect(answer.followUps[0] ?? answer).toMatchObject({
        private: true,
        text: expect.stringMatching(words),
      });
    }
  };
  await tryAll(player, /still going/);
  await player.command('daily', { code: table.code() });
  await tryAll(other, /not work/);
});

test('a missed puzzle lapses, so its old keypad cannot mend a streak', async () => {
  const table = openTable();
  const player = table.player();
  const opened = await player.click(await player.command('daily'), 'Type');
  const code = table.code();
  table.now += 2 * DAY;
  const late = await player.submit(opened, code);
  expect(late.text).toMatch(/is over.*\/daily/);
  expect(await ranking(player, DAILY)).toEqual([]);
});

test.each(['export', 'erase'])(
  'a puzzle that has lapsed unnoticed is a loss by the time of an %s',
  async (action) => {
    const table = openTable();
    const player = table.player();
    await player.command('daily');
    table.hide('1234');
    await player.command('daily', { code: '1122' });
    table.now += 2 * DAY;
    await player.act({ private: true }, `1:${action}`);
    expect(table.db.prepare('SELECT score FROM entries').pluck().all()).toEqual([0]);
  },
);

test('a guess typed at a finished puzzle is not taken for the winning one', async () => {
  const table = openTable();
  const player = table.player();
  await player.command('daily');
  await player.command('daily', { code: table.code() });
  expect((await player.command('daily', { code: '5555' })).text).toContain('not played');
  expect((await player.command('daily')).text).not.toContain('not played');
});
