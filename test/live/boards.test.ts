import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { dmOf, GAMES, GROUP, PLAYER_1 } from '../../src/playground/discord/stand-in.js';
import { pruneExpired } from '../../src/store/retention.js';
import { MINUTE } from '../support/table.js';
import { openLive, textOf, WITHOUT_BOT } from './rig.js';

const byKeypad = (player, keypad, code) => player.tap(keypad, ...code, 'Submit');

test('each board shrinks the one before, an ending stays, and channels are kept apart', async () => {
  const { player, routes } = await openLive();
  const [one, elsewhere] = [player(), player(1, GAMES)];
  await elsewhere.start();
  await one.start();
  for (const code of ['1122', '1234']) await one.guess(code);
  await one.start();
  await one.guess('3344');
  expect(one.sees()).toEqual(['row 0', 'row 1', 'ending', 'row 0', 'board 1']);
  expect(elsewhere.sees()).toEqual(['board 0']);
  expect(routes('original')).toHaveLength(3);
});

test('of two boards that land out of order, the lower shows the game and the upper its row', async () => {
  const { discord, player, taken, settle, routes } = await openLive();
  const one = player();
  await one.start();
  const land = discord.stall({ on: 'callback' });
  await taken(one.command('guess', { code: '1122' }));
  await discord.until(() => routes('callback').length === 2);
  await one.command('guess', { code: '3344' }).acknowledged();
  land();
  await settle();
  expect(one.sees()).toEqual(['row 0', 'row 2', 'board 2']);
});

test('a row played by touch edits the board and the keypads, and only an ending is posted', async () => {
  const { player } = await openLive();
  const [one, two] = [player(1), player(2)];
  const board = await one.start();
  await two.tap(board, 'Guess');
  const keypad = await byKeypad(one, await one.tap(board, 'Guess'), 'RRYY');
  expect([one.sees(), two.sees()]).toEqual(Array(2).fill(['board 1', 'keypad 1']));
  await byKeypad(one, keypad, 'RYGB');
  expect(two.sees()).toEqual(['row 0', 'ending', 'ending']);
});

test('a row typed on an old board goes to the lowest one', async () => {
  const { player } = await openLive();
  const one = player();
  const old = await one.start();
  await one.guess('1122');
  await one.type(old, '3344');
  expect(one.sees()).toEqual(['row 2', 'board 2']);
});

describe('a board whose token has run out', () => {
  test.each([
    ['a server', undefined],
    ["the bot's DM", dmOf(PLAYER_1)],
  ])('is edited through the channel in %s', async (_, channel) => {
    const { player, table, routes } = await openLive();
    const one = player(1, channel);
    await one.start();
    table.now += 15 * MINUTE;
    pruneExpired(table.store, table.now);
    expect(table.db.prepare('SELECT token FROM live_messages').pluck().all()).toEqual([null]);
    await one.guess('1122');
    expect(one.sees()).toEqual(['row 0', expect.stringMatching(/(board|keypad) 1/)]);
    expect([routes('original').length, routes('channelEdit').length]).toEqual([0, 1]);
  });

  test.each([GROUP, WITHOUT_BOT])(
    'is not tried in $id, where a new one is posted',
    async (channel) => {
      const { player, table, discord } = await openLive();
      const one = player(1, channel);
      const board = await one.start();
      table.now += 15 * MINUTE;
      await byKeypad(one, await one.tap(board, 'Guess'), 'RRYY');
      expect(one.sees()).toEqual(['board 0', 'keypad 1', 'board 1']);
      expect(discord.requests.filter(({ status }) => status >= 400)).toEqual([]);
    },
  );
});

test('where the board has been deleted, a row played by touch posts a new one', async () => {
  const { player, discord } = await openLive();
  const one = player();
  const board = await one.start();
  const keypad = await one.tap(board, 'Guess');
  discord.deleteMessage(board.id);
  await byKeypad(one, await byKeypad(one, keypad, 'RRYY'), 'GGBB');
  expect(one.sees()).toEqual(['keypad 2', 'board 2']);
});

test('after a restart, boards shrink and keypads follow as before', async () => {
  const { player, restart } = await openLive();
  const one = player();
  await one.tap(await one.start(), 'Guess');
  restart();
  await one.guess('1122');
  expect(one.sees()).toEqual(['row 0', 'keypad 1', 'board 1']);
});

test('a move that was stored just before a kill is shown after the start', async () => {
  const { player, table, restart, settle } = await openLive();
  const one = player();
  await one.tap(await one.start(), 'Guess');
  await table.player(2).guess('1122');
  restart();
  await settle();
  expect(one.sees()).toEqual(['board 1', 'keypad 1']);
});

test('an update that covers a later state just before a kill is put right after the start', async () => {
  const { player, discord, restart, settle } = await openLive();
  const one = player();
  const keypad = await one.tap(await one.start(), 'Guess');
  // The tap waits for an edit that the first row caused, and that is drawn after the second.
  discord.gateway.hold();
  player(2).command('guess', { code: '1122' });
  const peg = one.click(keypad, '1:peg:1:0:1');
  player(3).command('guess', { code: '1133' });
  const isUpdate = ({ path, body }) => path.includes(peg.token) && body.type !== 6;
  discord.stall({ on: isUpdate, afterEffect: true });
  discord.gateway.release();
  await peg.message();
  expect(one.sees()).toContain('keypad 1');
  restart();
  await settle();
  expect(one.sees()).toContain('keypad 2');
});

test('a keypad that lands after its player has deleted their data is not stored', async () => {
  const { player, discord, table, routes, settle } = await openLive();
  const one = player();
  const board = await player(2).start();
  const question = await one.tap(await one.run('privacy'), 'Delete my data');
  const sent = routes('callback').length;
  const release = discord.stall({ on: 'callback' });
  one.click(board, 'Guess');
  await discord.until(() => routes('callback').length > sent);
  table.now += 1000;
  await one.click(question, 'Delete my data').acknowledged();
  const rowsIn = (from) => table.db.prepare(`SELECT * FROM ${from} = ?`).all(PLAYER_1.id);
  await vi.waitUntil(() => rowsIn('players WHERE id').length === 0, { timeout: 30_000 });
  release();
  await settle();
  expect(rowsIn('live_messages WHERE player_id')).toEqual([]);
});

test('a deletion that voids a game leaves its ending on the board', async () => {
  const { player } = await openLive();
  const one = player();
  await one.start({ players: 'me' });
  await one.tap(await one.run('privacy'), 'Delete my data', 'Delete my data');
  expect(player(2).sees()).toEqual(['ending']);
});

test.each([
  { on: 'callback', code: 10062 },
  { on: 'callback', status: 503, times: 3 },
])('a move whose reply meets %j shows on the board and the keypads', async (failure) => {
  const { player, discord } = await openLive();
  const one = player();
  await one.tap(await one.start(), 'Guess');
  discord.fail(failure);
  await one.guess('1122');
  expect(one.sees()).toEqual(['board 1', 'keypad 1']);
});

test('a peg whose update is refused still shows on the keypad', async () => {
  const { player, discord } = await openLive();
  const one = player();
  const keypad = await one.run('solo');
  discord.fail({ on: 'callback', code: 10062 });
  await one.tap(keypad, 'G');
  expect(textOf(discord.message(keypad.id))).toContain('G___');
});

test('an ending whose post is refused takes the place of the board', async () => {
  const { player, discord } = await openLive();
  const one = player();
  const board = await one.start();
  discord.fail({ on: 'followUp', code: 50013 });
  await one.type(board, '1234');
  expect(one.sees()).toEqual(['ending']);
});

test("a board is known though Discord's answer to it is lost", async () => {
  const { player, discord } = await openLive();
  const one = player();
  discord.fail({ on: 'callback', status: 502, afterEffect: true });
  await one.start();
  await one.guess('1122');
  expect(one.sees()).toEqual(['row 0', 'board 1']);
});

test.each([
  ['before', ['first', 'tap']],
  ['after', ['tap', 'first']],
])(
  "a first answer that is sent again and covers a tap's update is put right, if heard of %s it",
  async (_, order) => {
    const { player, discord, settle, routes } = await openLive();
    const one = player();
    discord.fail({ on: 'callback', status: 502, afterEffect: true });
    const first = discord.stall({ on: 'original' });
    const keypad = await one.command('solo').message();
    await discord.until(() => routes('original').length === 1);
    const tap = discord.stall({ on: 'callback', afterEffect: true });
    await one.click(keypad, 'G').acknowledged();
    for (const name of order) {
      ({ first, tap })[name]();
      const request = routes(name === 'first' ? 'original' : 'callback').at(-1);
      await discord.until(() => request.status === 200);
      // Time for the bot to hear the answer. The outcome must be the same if it has not.
      await sleep(50);
    }
    await settle();
    expect(textOf(discord.message(keypad.id))).toContain('G___');
  },
);

test('an edit that fails is made again once Discord is back, and one that is refused is not', async () => {
  const { player, discord, settle, routes } = await openLive();
  const one = player();
  await one.start();
  const lift = discord.fail({ on: 'original', status: 503, times: Number.POSITIVE_INFINITY });
  await one.guess('1122');
  lift();
  await settle(2);
  expect(one.sees()).toEqual(['row 0', 'board 1']);
  discord.fail({ on: 'original', code: 50013 });
  await one.guess('3344');
  const tried = routes('original').length;
  await settle(60);
  expect(routes('original')).toHaveLength(tried);
});

test('shrinking waits while the bot is busy, a subject at a time', async () => {
  const { player, live, settle, taken } = await openLive();
  const players = [player(1), player(1, GAMES)];
  for (const each of players) await each.start();
  for (const each of players) {
    await taken(each.command('guess', { code: '1122' }));
    await live.drain();
  }
  live.tick(true);
  await live.drain();
  expect(players.map((each) => each.sees()[0])).toEqual(['row 0', 'board 0']);
  await settle();
  expect(players[1].sees()).toEqual(['row 0', 'board 1']);
});

test("a player's last two keypads are followed, an older one shrinks, and a question is left alone", async () => {
  const { player } = await openLive();
  const one = player();
  await one.run('solo');
  await one.tap(await one.run('solo'), 'More', 'Give up');
  await one.run('solo');
  await one.run('solo', { code: '1111' });
  expect(one.sees()).toEqual(['row 0', 'other', 'keypad 1', 'keypad 1']);
});

test('the ending of a private game is shown once, and the keypad above it shrinks', async () => {
  const { player, table } = await openLive();
  const one = player();
  await one.run('solo');
  table.hide('1234');
  for (const code of ['1111', '1234']) await one.run('solo', { code });
  expect(one.sees()).toEqual(['row 0', 'row 1', 'ending']);
});

test('a reply whose picture is slow to draw is deferred, and then shows it', async () => {
  const paint = vi.fn(async () => Buffer.from('png'));
  const { player, table, settle } = await openLive({ painter: { paint } });
  const one = player();
  table.db.exec("UPDATE players SET size = 'small'");
  let resolve = (_) => {};
  paint.mockReturnValueOnce(
    new Promise((settled) => {
      resolve = settled;
    }),
  );
  const asked = one.command('solo');
  expect((await asked.acknowledged()).kind).toBe('deferred');
  resolve(Buffer.from('png'));
  await settle();
  expect(one.messages()).toMatchObject([{ attachments: [{ filename: 'board.png' }] }]);
});

test('nothing is kept of messages that can no longer change', async () => {
  const { player, table } = await openLive();
  const one = player();
  await one.tap(await one.start(), 'Guess');
  await one.guess('1234');
  table.now += 15 * MINUTE;
  pruneExpired(table.store, table.now);
  expect(table.db.prepare('SELECT * FROM live_messages').all()).toEqual([]);
});

test('while the database fails nothing is edited twice, and afterwards no board is left behind', async () => {
  const { player, table, discord, taken, settle, routes } = await openLive();
  const one = player();
  await one.start();
  const answer = discord.stall({ on: 'callback', afterEffect: true });
  await taken(one.command('guess', { code: '1122' }));
  await discord.until(() => one.sees().length === 2);
  table.db.pragma('query_only = ON');
  answer();
  for (let tries = 0; tries < 5; tries++) await settle(10);
  expect(routes('original')).toEqual([]);
  table.db.pragma('query_only = OFF');
  await settle(10);
  await one.guess('1234');
  expect(one.sees()).toEqual(['row 0', 'row 1', 'ending']);
});

test('in an outage an edit is tried less and less often, down to once a minute', async () => {
  const { player, discord, settle, failures } = await openLive();
  const one = player();
  await one.start();
  discord.fail({ on: 'original', status: 503, times: Number.POSITIVE_INFINITY });
  await one.guess('1122');
  for (let seconds = 0; seconds < 182; seconds += 2) await settle(2);
  // At 0, 2, 6, 14, 30, 62, 122 and 182 seconds.
  expect(failures).toHaveLength(8);
});
