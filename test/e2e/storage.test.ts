import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/playground/discord/stand-in.js';
import { isStorageFault } from '../../src/store/database-faults.js';
import { cleanUp, scratchFolder, startBot } from '../support/process.js';
import { openTable } from '../support/table.js';

const NOT_SAVED = 'That was not saved';
const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

describe('a running bot', () => {
  afterEach(cleanUp);

  async function playThrough(fault) {
    const discord = await startStandIn({ deadlineMs: 60_000 });
    const cwd = scratchFolder();
    const bot = await startBot(discord, { cwd });
    const db = new Database(join(cwd, 'data', 'mastermind.db'));
    onTestFinished(() => discord.close());
    const player = discord.member();
    const guess = (code) => player.command('guess', { code }).message();
    await player.command('start').message();
    db.exec(`UPDATE games SET code = '1234'`);
    await guess('1111');

    const clear = fault(bot, db);
    for (const refused of [await guess('1234'), await player.command('giveup').message()]) {
      expect(refused.content).toContain(NOT_SAVED);
      expect(refused.privateTo).toBe(player.user.id);
    }
    const board = await player.command('board').message();
    expect(board.embeds[0].title).toContain('guess 2 of 10');
    await bot.says(/The database failed/);
    clear();

    expect((await guess('1234')).embeds[0].description).toContain('earns 180 points');
    expect((await bot.stop()).code).toBe(0);
    expect(db.prepare('SELECT guess FROM moves').pluck().all()).toEqual(['1111', '1234']);
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(discord.violations).toEqual([]);
    db.close();
  }

  // Anyone may lower a soft limit on their own process, and raise it again.
  test.skipIf(!hasPrlimit)('whose files cannot grow says so, and plays on once they can', () =>
    playThrough(({ pid }) => {
      const limit = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
      limit(1);
      return () => limit('unlimited');
    }),
  );

  test('whose database is locked says so, and plays on once it is free', () =>
    playThrough((_, db) => {
      db.exec('BEGIN IMMEDIATE');
      return () => db.exec('ROLLBACK');
    }));
});

function contentsOf(db) {
  const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
  return tables.map((name) => db.prepare(`SELECT * FROM ${name}`).all());
}

describe('on a read-only database nothing is half done, and a second try works:', () => {
  const started = (table, options = {}) => table.player().command('start', options);

  // Each prepares a step, and gives what takes it.
  const STEPS = {
    'a start': async (table) => () => started(table),
    async 'a winning guess'(table) {
      await started(table);
      return () => table.player().guess(table.code());
    },
    async 'a devious guess'(table) {
      await started(table, { codemaker: 'devious' });
      return () => table.player().guess('1122');
    },
    async 'a tap on the keypad'(table) {
      const keypad = await table.player().click(await started(table), 'Guess');
      return () => table.player().click(keypad, 'R');
    },
    async 'a restart'(table) {
      await started(table);
      const running = await started(table);
      return () => table.player().click(running, 'Restart');
    },
    async 'a hint'(table) {
      await started(table);
      const warning = await table.player().command('hint');
      return () => table.player().click(warning, 'Take the hint');
    },
    'a daily guess': async (table) => () => table.player().command('daily', { code: '1122' }),
    async 'a score in /solve'(table) {
      const asked = await table.player().command('solve');
      return () => table.player().click(asked, "That's my code");
    },
    async 'a challenge'(table) {
      const modal = await table.player().command('challenge');
      return () => table.player().submit(modal, '1234');
    },
    'a time zone': async (table) => () =>
      table.moderator().command('server', { timezone: 'Asia/Tokyo' }),
  };

  test.each(Object.entries(STEPS))('%s', async (_, prepare) => {
    const table = openTable();
    const step = await prepare(table);
    const before = contentsOf(table.db);

    table.db.pragma('query_only = ON');
    const answer = await step();
    const told = [answer, ...answer.followUps].filter(({ text }) => text.includes(NOT_SAVED));
    expect(told).toMatchObject([{ private: true }]);
    expect(table.faults.splice(0).map(isStorageFault)).toEqual([true]);
    expect(contentsOf(table.db)).toEqual(before);

    table.db.pragma('query_only = OFF');
    expect((await step()).text).not.toContain(NOT_SAVED);
    expect(contentsOf(table.db)).not.toEqual(before);
  });
});

test('a database that fills up in mid-move keeps none of that move, and takes it later', async () => {
  const table = openTable();
  const player = table.player();
  const step = () =>
    table.db.prepare('SELECT 1 FROM games WHERE ending IS NULL').get()
      ? player.guess(table.code())
      : player.command('start');
  table.db.pragma('max_page_count = 1');
  let before = contentsOf(table.db);
  for (let steps = 0; steps < 1000 && table.faults.length === 0; steps++) {
    before = contentsOf(table.db);
    const { text } = await step();
    expect(text.includes(NOT_SAVED)).toBe(table.faults.length > 0);
  }
  expect(table.faults.splice(0)).toMatchObject([{ code: 'SQLITE_FULL' }]);
  expect(contentsOf(table.db)).toEqual(before);

  table.db.pragma('max_page_count = 100000');
  expect((await step()).text).toMatch(/started a game|The code was/);
});
