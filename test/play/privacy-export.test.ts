import { setImmediate } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { exportPlayer } from '../../src/store/export.js';
import { addHistory } from '../support/history.js';
import { openTable, SERVER } from '../support/table.js';

const GAMES = 1234;

function veteran(where = {}) {
  const table = openTable();
  const player = table.player(1, where);
  addHistory(table, player.user.id, GAMES, SERVER);
  return { table, player, ask: (who = player) => who.act({ private: true }, '1:export') };
}

const filesOf = (answer) => [answer, ...answer.followUps].flatMap(({ message }) => message.files);

function expectWhole(json) {
  const { games, moves, results, standings } = JSON.parse(json);
  const ids = Array.from({ length: GAMES }, (_, index) => index + 1);
  expect(games.map(({ id }) => id)).toEqual(ids);
  for (const rows of [moves, results]) expect(rows.map(({ game_id }) => game_id)).toEqual(ids);
  expect(new Set(standings.map(({ period }) => period)).size).toBe(GAMES);
}

test('an export that fits is deferred, and is one plain JSON file', async () => {
  const answer = await veteran().ask();
  expect(answer).toMatchObject({ kind: 'deferral', private: true, followUps: [] });
  expect(filesOf(answer)).toMatchObject([{ name: 'mastermind-data.json' }]);
  expectWhole(filesOf(answer)[0].data);
});

test('one that is too large is compressed', async () => {
  const answer = await veteran({ fileLimit: 100_000 }).ask();
  expect(answer.text).toContain('gzip');
  expect(filesOf(answer)).toMatchObject([{ name: 'mastermind-data.json.gz' }]);
  expectWhole(gunzipSync(filesOf(answer)[0].data));
});

test('one that is still too large comes in up to six private parts, and past that is refused', async () => {
  const { table, ask } = veteran({ fileLimit: 100_000 });
  const bytes = filesOf(await ask())[0].data.length;
  const fileLimit = Math.ceil(bytes / 6);
  const answer = await ask(table.player(1, { fileLimit }));
  const files = filesOf(answer);
  expect(answer.followUps.map((post) => post.private)).toEqual(Array(5).fill(true));
  expect(files.map(({ name }) => name)).toEqual(
    [...'123456'].map((n) => `mastermind-data.json.gz.00${n}`),
  );
  for (const { data } of files) expect(data.length).toBeLessThanOrEqual(fileLimit);
  expectWhole(gunzipSync(Buffer.concat(files.map(({ data }) => data))));

  const refused = await ask(table.player(1, { fileLimit: fileLimit - 1 }));
  expect([refused.text, refused.message.files]).toEqual([
    expect.stringContaining('too large'),
    undefined,
  ]);
});

test('it is read in small pieces, with a turn of the event loop between them', async () => {
  const { table, player, ask } = veteran();
  const pieces = [...exportPlayer(table.store, player.user.id)];
  expect(Math.max(...pieces.map((piece) => piece?.rows.length ?? 0))).toBeLessThanOrEqual(500);
  let [turns, done] = [0, false];
  const answer = ask().finally(() => {
    done = true;
  });
  for (; !done; turns++) await setImmediate();
  expect(turns).toBeGreaterThanOrEqual(pieces.length);
  await answer;
});

test('a player has one at a time, which holds up neither their next nor anyone else', async () => {
  const { table, ask } = veteran();
  const answers = await Promise.all([ask(), ask(), ask(), ask(table.player(2))]);
  expect(answers.map(({ message }) => message.files?.length)).toEqual([1, undefined, undefined, 1]);
  expect(answers[1].text).toContain('already exporting');
  expect(filesOf(await ask())).toHaveLength(1);
});

test('deleting during an export leaves the export whole', async () => {
  const { player, ask } = veteran();
  const [answer, erased] = await Promise.all([ask(), player.act({ private: true }, '1:erase')]);
  expectWhole(filesOf(answer)[0].data);
  expect(erased.text).toContain('has been deleted');
  expect(JSON.parse(filesOf(await ask())[0].data).games).toEqual([]);
});
