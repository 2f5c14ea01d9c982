import { expect, test } from 'vitest';
import {
  notePlaces,
  PLACE_TABLES,
  pruneExpired,
  purgeRemovedServers,
  recordServerList,
} from '../../src/store/retention.js';
import { playEverything } from '../play/privacy-lives.js';
import { columnsHolding, OTHER_SERVER, ranking, rowsOf, winIn } from '../play/touch.js';
import { addHistory, watchBatches } from '../support/history.js';
import { DAY, MINUTE, openTable, SERVER } from '../support/table.js';

/** Waits this many days, and then checks the bot's server list. */
function check(table, days, serverIds) {
  table.now += days * DAY;
  for (const name of PLACE_TABLES) notePlaces(table.store, name, '');
  recordServerList(table.store, '9', serverIds, table.now);
  let batches = 0;
  while (purgeRemovedServers(table.store, '9', table.now) > 0) batches++;
  return batches;
}

async function withOneWin() {
  const table = openTable();
  await winIn(table, table.player(), 1);
  return { table, kept: () => columnsHolding(table, SERVER).includes('standings.server_id') };
}

test('30 days after removal nothing of a server is left, and all else is', async () => {
  const table = openTable();
  const player = table.player(1);
  const [away, direct] = [OTHER_SERVER, null].map((serverId) => table.player(1, { serverId }));
  for (const member of [away, direct]) await winIn(table, member, 2);
  await playEverything(table, player, table.player(2));
  await away.command('daily');
  check(table, 0, [SERVER, OTHER_SERVER]);
  check(table, 1, [OTHER_SERVER]);
  const held = columnsHolding(table, SERVER);

  table.now -= 1;
  check(table, 30, [OTHER_SERVER]);
  expect(columnsHolding(table, SERVER)).toEqual(held);
  table.now += 1;
  check(table, 0, [OTHER_SERVER]);
  for (const trace of [SERVER, player.channelId, 'Player 2'])
    expect(columnsHolding(table, trace)).toEqual([]);
  expect(table.db.pragma('foreign_key_check')).toEqual([]);

  expect(await ranking(away)).toEqual([`1 Player 1 ${180 + 280}`]);
  expect(await ranking(away, { board: 'daily' })).toEqual(['1 Player 1 9']);
  expect((await direct.command('leaderboard')).text).toContain('180 points');
  expect((await player.command('leaderboard')).text).toMatch(/Season 1.*Nobody/s);
});

test('being added again stops the count, and a second removal starts it afresh', async () => {
  const { table, kept } = await withOneWin();
  for (const [days, list] of [
    [0, [SERVER]],
    [1, []],
    [29, [SERVER]],
    [5, []],
    [29, []],
  ])
    check(table, days, list);
  expect(kept()).toBe(true);
  check(table, 1, []);
  expect(kept()).toBe(false);
});

test('a server missing from the list is kept until it has also been silent for 30 days', async () => {
  const { table, kept } = await withOneWin();
  for (const [days, list] of [
    [0, [SERVER]],
    [1, []],
    [20, []],
  ])
    check(table, days, list);
  await table.player(2).command('help');
  check(table, 29, []);
  expect(kept()).toBe(true);
  check(table, 1, []);
  expect(kept()).toBe(false);
});

test('a server that was never in the list goes after a year of silence, from the first check', async () => {
  const { table, kept } = await withOneWin();
  for (const days of [1000, 364]) check(table, days, [OTHER_SERVER]);
  expect(kept()).toBe(true);
  await table.player(2).command('help');
  check(table, 364, [OTHER_SERVER]);
  expect(kept()).toBe(true);
  check(table, 1, [OTHER_SERVER]);
  expect(columnsHolding(table, SERVER)).toEqual([]);
});

test('so does one that has nothing left but a race', async () => {
  const table = openTable();
  await table.player().command('race');
  await table.player().act({ private: true }, '1:erase');
  for (const days of [0, 365]) check(table, days, [OTHER_SERVER]);
  expect(columnsHolding(table, SERVER)).toEqual([]);
});

test('the record of a deletion goes after 35 days', async () => {
  const table = openTable();
  await table.player().act({ private: true }, '1:erase');
  const left = (after) => {
    pruneExpired(table.store, table.now + after);
    return table.db.prepare('SELECT count(*) FROM deletions').pluck().get();
  };
  expect([left(35 * DAY), left(35 * DAY + 1)]).toEqual([1, 0]);
});

test("the bot's DMs and games of no server are never purged", async () => {
  const table = openTable();
  await winIn(table, table.player(1, { serverId: null }), 1);
  await table.player().command('daily', { code: '1122' });
  for (const days of [0, 400, 400]) check(table, days, []);
  expect(columnsHolding(table, SERVER)).toEqual([]);
  expect(table.db.prepare('SELECT server_id FROM games ORDER BY id').pluck().all()).toEqual([
    'dm',
    null,
  ]);
});

test('every table goes in batches, and a purge that has begun is finished whatever comes', async () => {
  const table = openTable();
  addHistory(table, '1', 1200, SERVER);
  table.db.exec(`INSERT INTO names (player_id, server_id, name) SELECT id, server_id, 'A' FROM games;
    INSERT INTO entries (player_id, day, server_id) SELECT id, '1970-01-01', server_id FROM games`);
  check(table, 0, []);
  table.now += 365 * DAY;
  purgeRemovedServers(table.store, '9', table.now);
  table.restart();
  table.now += DAY;
  await winIn(table, table.player(), 1);
  const sizes = watchBatches(table);
  check(table, 0, [SERVER]);
  expect(Math.max(...sizes)).toBeLessThan(1000);
  expect(columnsHolding(table, SERVER)).toEqual([]);
});

test('time without a check does not count as time removed', async () => {
  const { table, kept } = await withOneWin();
  check(table, 0, [SERVER]);
  check(table, 90, []);
  expect(kept()).toBe(true);
  check(table, 90, [SERVER]);
  expect(await ranking(table.player())).toEqual(['1 Player 1 200']);
});

test('the list leaves settings alone, and a large server goes in several batches', async () => {
  const table = openTable();
  await table.moderator().command('server', { timezone: 'Asia/Tokyo' });
  await winIn(table, table.player(), 1);
  const copy = table.db.prepare(`INSERT INTO games
    (mode, server_id, pegs, colours, repeats, guesses, started_at) VALUES ('fair', ?, 4, 6, 1, 10, 0)`);
  for (let game = 0; game < 500; game++) copy.run(SERVER);
  check(table, 0, [SERVER]);
  expect((await table.moderator().command('server')).text).toContain('Asia/Tokyo');
  check(table, 1, []);
  expect(check(table, 30, [])).toBeGreaterThan(2);
  expect(columnsHolding(table, SERVER)).toEqual([]);
});

test('an interaction is remembered past its 15 minutes, and an invitation for a day', async () => {
  const table = openTable();
  const [player, rival] = [table.player(1), table.player(2)];
  await player.submit(await player.command('challenge', { opponent: rival.user }), '6543');
  const board = await player.command('start');
  const tapped = await player.click(await player.click(board, 'Guess'), 'R');
  table.now += 20 * MINUTE;
  expect(pruneExpired(table.store, table.now)).toBe(0);
  table.restart();
  expect((await table.deliver(tapped.incoming)).text).toContain('already been done');

  expect(pruneExpired(table.store, table.now + DAY / 2)).toBe(3);
  expect(columnsHolding(table, rival.user.id)).toEqual(['invitations.opponent_id']);
  pruneExpired(table.store, table.now + DAY);
  expect(columnsHolding(table, rival.user.id)).toEqual([]);
  expect(rowsOf(await player.guess('1122'))).toHaveLength(1);
});

test('pruning finds the expired messages without reading all the others', () => {
  const { db, store, now } = openTable();
  const queries = [];
  const sql = (text) => queries.push(text) && store.sql(text);
  pruneExpired({ ...store, sql }, now);
  const due = queries.find((text) => text.includes('FROM live_messages m'));
  expect(db.prepare(`EXPLAIN QUERY PLAN ${due}`).get(now).detail).toMatch(/^SEARCH m USING INDEX/);
});
