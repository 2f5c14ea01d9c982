import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { serverCheck } from '../../src/ops/retention.js';
import { keepDoing } from '../../src/ops/routine.js';
import { openDatabase } from '../../src/store/database.js';
import { createStore } from '../../src/store/store.js';
import { cleanUp, scratchFolder } from '../support/process.js';

const pauses = vi.hoisted(() => []);
vi.mock('node:timers/promises', () => ({ setTimeout: async (ms) => void pauses.push(ms) }));

afterEach(() => {
  pauses.length = 0;
  return cleanUp();
});

const DAY = 86_400_000;

function setUp() {
  const db = openDatabase(join(scratchFolder(), 'game.db'));
  onTestFinished(() => db.close());
  const { signal } = new AbortController();
  return {
    db,
    check: (day, fetch, application = '9') =>
      serverCheck(
        { store: createStore(db), now: () => day * DAY, signal },
        application,
        fetch,
      ).task(),
    servers: () => db.prepare('SELECT id FROM servers ORDER BY id').pluck().all(),
  };
}

test('a server is forgotten 30 days after the first list that lacks it', async () => {
  const { check, servers } = setUp();
  await check(1, async () => ['1', '2', '3']);
  await check(2, async () => ['1']);
  await check(31, async () => ['1']);
  expect(servers()).toEqual(['1', '2', '3']);
  await check(32, async () => ['1']);
  expect(servers()).toEqual(['1']);
});

test('only the application that listed a server can miss it', async () => {
  const { check, servers } = setUp();
  await check(1, async () => ['1', '2']);
  await check(2, async () => ['1']);
  for (const day of [3, 34, 400]) await check(day, async () => ['3'], 'another');
  expect(servers()).toEqual(['1', '2', '3']);
  await check(401, async () => ['1']);
  expect(servers()).toEqual(['1', '3']);
});

test('a server that an earlier release listed is not missed by a stranger in 31 days', async () => {
  const { db, check, servers } = setUp();
  db.exec(`INSERT INTO servers (id, listed) VALUES ('1', 1)`);
  for (const day of [1, 32]) await check(day, async () => [], 'another');
  expect(servers()).toEqual(['1']);
});

test('every place that has been played in is found, however many there are', async () => {
  const { db, check, servers } = setUp();
  const name = db.prepare(`INSERT INTO names (player_id, server_id, name) VALUES ('1', ?, 'A')`);
  db.transaction(() => {
    for (const place of ['dm', ...Array(1200).keys()]) name.run(String(place));
  })();
  await check(1, async () => []);
  expect(servers()).toHaveLength(1200);
});

test('a failed check deletes nothing, and a server that came back is kept', async () => {
  const { check, servers } = setUp();
  await check(1, async () => ['1', '2']);
  await check(2, async () => ['1']);
  await expect(check(60, () => Promise.reject(new Error('outage')))).rejects.toThrow('outage');
  await check(61, async () => ['1', '2']);
  expect(servers()).toEqual(['1', '2']);
});

test('a routine backs off while it fails, and keeps its own pace once it works', async () => {
  const stopping = new AbortController();
  const outcomes = [false, false, false, true, false];
  const task = () => {
    if (outcomes.length === 1) stopping.abort();
    if (!outcomes.shift()) throw new Error('failed');
  };
  const failed = vi.fn();
  await keepDoing({ task, failed, everyMs: DAY }, stopping.signal);
  expect(pauses).toEqual([5_000, 10_000, 20_000, DAY, 5_000]);
  expect(failed).toHaveBeenCalledTimes(3);
});

test('a routine without a pace ends at its first success', async () => {
  const task = vi.fn().mockRejectedValueOnce(new Error('failed'));
  await keepDoing({ task, failed: () => {} }, new AbortController().signal);
  expect(task).toHaveBeenCalledTimes(2);
});
