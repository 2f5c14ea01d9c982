import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createChores } from '../../src/app/chores.js';
import { addHistory, watchBatches } from '../support/history.js';
import { openTable, SERVER } from '../support/table.js';
import { columnsHolding, winIn } from './touch.js';

const erase = (player) => player.act({ private: true }, '1:erase');
const column = ({ db }, query) => db.prepare(query).pluck().all();

async function veteran() {
  const table = openTable();
  const player = table.player(1);
  await winIn(table, table.player(2), 1);
  addHistory(table, player.user.id, 600, SERVER);
  addHistory(table, player.user.id, 250, 'dm');
  return { table, player };
}

test('a short history goes at once, without a deferral', async () => {
  const table = openTable();
  await winIn(table, table.player(), 1);
  expect(await erase(table.player())).toMatchObject({ kind: 'update' });
});

test('a long history goes in batches, with what its player plays meanwhile', async () => {
  const { table, player } = await veteran();
  const sizes = watchBatches(table);
  const erasing = erase(player);
  await setImmediate();
  await winIn(table, player, 2);
  await player.command('start', { players: 'me' });
  expect(column(table, 'SELECT player_id FROM erasures')).toEqual([player.user.id]);

  expect((await erasing).text).toContain('has been deleted');
  expect(columnsHolding(table, player.user.id)).toEqual([]);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(600);
  expect(column(table, 'SELECT count(*) FROM games')).toEqual([1 + 600 + 2]);
  expect(column(table, 'SELECT id FROM games WHERE ending IS NULL')).toEqual([]);
  expect(column(table, 'SELECT points FROM results')).toEqual([200]);
});

test('a deletion that is cut short says so, and finishes by itself after a restart', async () => {
  const { table, player } = await veteran();
  const erasing = erase(player);
  await setImmediate();
  table.db.pragma('query_only = ON');
  expect((await erasing).text).toContain('will finish as soon as my database works');
  expect(columnsHolding(table, player.user.id)).toContain('results.player_id');

  table.restart();
  const choreFailed = vi.fn();
  const chores = createChores({ store: table.store, clock: () => table.now }, { choreFailed });
  chores.prune();
  await vi.waitFor(() => expect(column(table, 'SELECT 1 FROM erasures')).toEqual([]), 20_000);
  await setImmediate();
  chores.stop();
  expect(columnsHolding(table, player.user.id)).toEqual([]);
  expect(choreFailed).not.toHaveBeenCalled();
});

async function challenge(maker, rival, named) {
  const sent = await maker.submit(
    await maker.command('challenge', named ? { opponent: rival.user } : {}),
    '1234',
  );
  if (named)
    await rival.click(
      [sent, ...sent.followUps].find((seen) => seen.buttons.includes('Accept')),
      'Accept',
    );
  await rival.guess('1111');
}

const solo = (options) => async (leaver) => {
  await leaver.command('start', { players: 'me', ...options });
  await leaver.guess('1111');
};

test.each([
  ['their own game', solo({ level: 'normal', pegs: 4, guesses: 9, codemaker: 'devious' })],
  ['a challenge that they set for the channel', (leaver, other) => challenge(leaver, other, false)],
  ['a match that they set', (leaver, other) => challenge(leaver, other, true)],
  ['a match that was set for them', (leaver, other) => challenge(other, leaver, true)],
])('deleting during %s ends it as void', async (_, begin) => {
  const table = openTable();
  const [leaver, other] = [table.player(1), table.player(2)];
  await begin(leaver, other);
  await erase(leaver);
  expect(columnsHolding(table, leaver.user.id)).toEqual([]);
  expect(column(table, `SELECT 1 FROM results WHERE outcome != 'void' OR points > 0`)).toEqual([]);
  expect(column(table, 'SELECT 1 FROM rounds')).toEqual([]);
  const { text } = await other.command('board');
  expect(text).toContain('The code was');
  expect(text).not.toContain('gave up');
  for (const player of [leaver, other])
    expect((await player.guess('1234')).text).toMatch(/no game/i);
});

test('more reserved games than a batch holds are all ended', async () => {
  const table = openTable();
  for (let channel = 0; channel < 25; channel++) {
    await table.player(1, { channelId: `30${channel}` }).command('start', { players: 'me' });
  }
  expect(await erase(table.player(1))).toMatchObject({ kind: 'deferral' });
  expect(column(table, 'SELECT count(*) FROM games WHERE ending IS NOT NULL')).toEqual([25]);
});
