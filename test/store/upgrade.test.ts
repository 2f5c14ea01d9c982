// Release 1.1 played a week in two servers: wins on each level, daily puzzles, rated races, an ended
// season, an unranking and a deletion. It left a game of each mode open. The fixtures hold its
// database, and the figures and rows that its own screens then showed. Never edit them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { drawCandidate } from '../../src/engine/candidates.js';
import { LEVELS } from '../../src/engine/rules.js';
import { MIGRATIONS } from '../../src/store/migrations.js';
import { scratchFolder } from '../support/process.js';
import { DAY, MINUTE, openTable } from '../support/table.js';

const PUBLIC = { private: false };
const PRIVATE = { private: true };
const BOARDS = ['overall', 'easy', 'normal', 'hard', 'expert', 'daily'];
/** The player, server and channel of each open game that holds a channel. */
const OPEN = {
  fair: [1, 0, 1],
  devious: [2, 0, 2],
  challenge: [3, 0, 3],
  turns: [2, 1, 1],
  race: [4, 1, 4],
};

/** What a screen states, without the sentences around it. */
const FACT = new RegExp(
  [
    /^\S+ \*\*Player \d\*\* · .*/,
    /(Winner|\w+ streak|Rating|Before): .*/,
    /\d+ games?, \d+ won|[\d.]+ guesses a win|\d+ wins? in \d+|\d+ loss/,
    /guess \d+ of \d+|`[A-Z_]{4,5}( \db \dw)?`|\d+(?=\*\* codes)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

function upgrade() {
  const path = join(scratchFolder(), 'old.db');
  const schema = MIGRATIONS.slice(0, 11).join('');
  const old = new Database(path).exec(schema);
  old.pragma('foreign_keys = OFF');
  old.exec(`BEGIN; ${fixture('release-1.1.sql')} COMMIT;`).close();
  const table = openTable({ path, now: '2026-03-04T10:01:14Z' });
  const at = (player, server = 0, channel = 9) =>
    table.player(player, {
      serverId: `20000000000000000${server + 1}`,
      channelId: `3${server}000000000000000${channel}`,
    });
  const open = table.db.prepare(
    `SELECT id, code FROM games WHERE ending IS NULL AND mode = :mode
      AND iif(channel_id IS NULL, sole_id = :player, channel_id = :channel)`,
  );
  const gameOf = ({ user, channelId }, kind) =>
    open.get({ mode: kind === 'turns' ? 'fair' : kind, player: user.id, channel: channelId });
  return { table, at, gameOf };
}

test('every board, rating, streak and open game of release 1.1 reads as it did', async () => {
  const { table, at, gameOf } = upgrade();
  const shown = {};
  const read = async (name, answer) => {
    shown[name] = ((await answer).text.replaceAll('\u00a0', ' ').match(FACT) ?? []).join(' | ');
  };

  for (const server of [0, 1]) {
    const asker = at(1, server);
    const leaderboard = (name, options) =>
      read(`${server} leaderboard ${name}`, asker.command('leaderboard', options));
    for (const board of BOARDS) {
      for (const period of ['all', 'week', 'month'])
        await leaderboard(`${period} ${board}`, { period, board });
    }
    await leaderboard('today', { period: 'today' });
    await leaderboard('rating', { board: 'rating' });
    for (const player of [1, 2, 3, 4, 6])
      await read(`${server} stats ${player}`, at(player, server).command('stats'));
    await read(`${server} stats of 2`, asker.command('stats', { player: at(2).user }));
  }
  for (const board of BOARDS)
    await read(`0 season ${board}`, at(1).act(PUBLIC, `1:season:${board}`, ['1']));
  for (const [kind, where] of Object.entries(OPEN)) {
    const player = at(...where);
    await read(`board ${kind}`, player.command('board'));
    await read(`keypad ${kind}`, player.act(PUBLIC, `1:keypad:${gameOf(player, kind).id}`));
  }
  await read('solo', at(1).command('solo'));
  await read('daily', at(2).command('daily'));
  await read('daily done', at(1).command('daily'));
  await read('riddle', at(3).command('riddle'));
  await read('solve', at(6).command('solve'));
  await read('dm', table.player(3, { serverId: null }).command('board'));

  expect(shown).toEqual(JSON.parse(fixture('release-1.1.json')));
});

test('every game that release 1.1 left open can be finished', async () => {
  const { table, at, gameOf } = upgrade();
  // The draft is three pegs of the code, 6543.
  const challenged = at(...OPEN.challenge);
  const { id } = gameOf(challenged, 'challenge');
  await challenged.click(await challenged.act(PRIVATE, `1:peg:${id}:0:3`), 'Submit');

  for (const kind of ['race', 'fair']) {
    const player = at(...OPEN[kind]);
    await player.guess(gameOf(player, kind).code);
  }
  await at(1, 1, 1).guess(gameOf(at(...OPEN.turns), 'turns').code);
  const direct = table.player(3, { serverId: null });
  await direct.guess(gameOf(direct, 'fair').code);
  for (const [mode, player] of Object.entries({ solo: at(1), daily: at(2), riddle: at(3) }))
    await player.command(mode, { code: gameOf(player, mode).code });

  const chaser = at(...OPEN.devious);
  const moves = table.db.prepare('SELECT guess, black, white FROM moves WHERE game_id = ?');
  for (let game = gameOf(chaser, 'devious'); game; game = gameOf(chaser, 'devious')) {
    const rows = moves.all(game.id).map(({ guess, ...score }) => ({ guess, score }));
    const answer = await chaser.guess(drawCandidate(LEVELS.normal, rows, () => 0));
    expect(answer.private).toBe(false);
  }

  const solver = at(6);
  await solver.act(PRIVATE, `1:solve-keys:${gameOf(solver, 'solve').id}:1:black:4`);

  table.now += MINUTE;
  const podium = await at(...OPEN.race).command('board');
  expect([podium, ...podium.followUps].map(({ text }) => text).join()).toMatch(/Player 1.*wins/);
  const endings = `SELECT mode || ' ' || coalesce(ending, 'open') FROM games
    WHERE ending IS NULL OR ended_at >= ? ORDER BY 1`;
  const since = Date.parse('2026-03-04T10:01:14Z');
  expect(table.db.prepare(endings).pluck().all(since)).toEqual(
    'challenge daily devious fair fair fair race race riddle solo solve'
      .split(' ')
      .map((mode) => `${mode} won`),
  );
});

test('a day with more wins than now count keeps its points, and a streak goes on', async () => {
  const { table, at, gameOf } = upgrade();
  const player = at(1);
  const points = async () => {
    const { text } = await player.command('leaderboard');
    return Number(/Player 1\*\* · ([\d,]+)/.exec(text)[1].replace(',', ''));
  };
  expect(await points()).toBe(1490);
  await player.command('solo', { code: gameOf(player, 'solo').code });
  expect(await points()).toBeGreaterThanOrEqual(1490);

  table.now += DAY;
  await player.command('daily');
  expect((await player.command('daily', { code: table.code() })).text).toContain('**8** (best 8)');
});
