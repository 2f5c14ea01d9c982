import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { settleDueContest } from '../../src/play/contests.js';
import { queueMorningPosts } from '../../src/play/morning/queue.js';
import { runNights } from '../../src/play/night/run.js';
import { finishErasures } from '../../src/play/privacy.js';
import { backupPath, filesSetAside } from '../../src/store/backup-files.js';
import { backUpDatabase } from '../../src/store/database-care.js';
import { openStorage } from '../../src/store/database-start.js';
import { idIn, restoreDatabase } from '../../src/store/restore.js';
import { skipPostsBeforeRestore } from '../../src/store/restored-data.js';
import { joinRace, nextRound, runRace } from '../play/racing.js';
import { columnsHolding, ranking, winIn } from '../play/touch.js';
import { DAY, MINUTE, SERVER } from '../support/table.js';
import { damage, openBackedTable } from './backup-rig.js';

const column = (table, query) => table.db.prepare(query).pluck().all();

/** Each stops the bot, puts the copy back, and gives what the operator is told. */
const WAYS = {
  'by the command'({ table, storage }) {
    table.db.close();
    return restoreDatabase(storage);
  },
  'by the command, with the database gone'({ table, storage }) {
    table.db.close();
    rmSync(storage.path);
    return restoreDatabase(storage);
  },
  "by hand, beside a killed bot's log"({ table, storage }, copy) {
    const log = readFileSync(`${storage.path}-wal`);
    table.db.close();
    copyFileSync(copy, storage.path);
    writeFileSync(`${storage.path}-wal`, log);
    const { news, close } = openStorage(storage);
    close();
    return news;
  },
};

function restore(rig, way = 'by the command', copy = undefined) {
  const news = WAYS[way](rig, copy).join('\n');
  rig.table.restart();
  skipPostsBeforeRestore(rig.table.store, rig.table.now);
  expect(column(rig.table, 'PRAGMA integrity_check')).toEqual(['ok']);
  return news;
}

describe.each(Object.keys(WAYS))('after a restore %s', (way) => {
  test('a revealed code earns nothing, a new game does, and no id is used again', async () => {
    const rig = openBackedTable();
    const { table } = rig;
    const player = table.player();
    await winIn(table, player, 1);
    await player.command('start');
    const code = table.code();
    const copy = rig.backUp();
    await player.guess(code);
    const lostBoard = await player.command('start');
    await player.command('giveup');
    await player.command('race');

    restore(rig, way, copy);
    expect((await player.guess(code)).text).toContain('4 black, 0 white');
    expect(await ranking(player)).toEqual(['1 Player 1 200']);
    await player.command('start');
    expect((await player.click(lostBoard, 'Guess')).buttons).not.toContain('Submit');
    await player.guess(table.code());
    expect(await ranking(player)).toEqual(['1 Player 1 400']);
    expect(column(table, 'SELECT name FROM sqlite_sequence WHERE seq >= 1000000').sort()).toEqual([
      'announcements',
      'games',
      'invitations',
      'nights',
      'races',
      'server_days',
      'tournaments',
    ]);
  });

  test("the copy's daily earns nothing, and a later day has a new code that counts", async () => {
    const rig = openBackedTable();
    const { table } = rig;
    const [one, two] = [table.player(1), table.player(2)];
    await one.command('daily');
    const code = table.code();
    const copy = rig.backUp();
    table.now += DAY;
    await two.command('daily');
    const revealed = table.code();
    table.now -= DAY;

    restore(rig, way, copy);
    for (const player of [one, two]) {
      expect((await player.command('daily', { code })).text).toContain('4 black, 0 white');
    }
    expect(await ranking(one, { board: 'daily' })).toEqual([]);
    table.now += DAY;
    await two.command('daily');
    expect(table.code()).not.toBe(revealed);
    await two.command('daily', { code: table.code() });
    expect(await ranking(one, { board: 'daily' })).toEqual([expect.stringContaining('Player 2')]);
  });

  test.each(['12:00', '19:55'])('a night is not held again, from a copy of %s', async (time) => {
    const rig = openBackedTable({ now: `2026-03-06T${time}:00Z` });
    const { table } = rig;
    const nightsAt = (moment) => {
      table.now = Date.parse(moment);
      while (runNights(table.parts.services));
      const cards = column(table, "SELECT key FROM announcements WHERE kind = 'night'");
      table.db.exec('DELETE FROM announcements');
      return [cards.length, column(table, 'SELECT id FROM tournaments').length];
    };
    const daily = { id: table.player().channelId, granted: null };
    await table.moderator().command('server', { daily, night: 'friday' });
    nightsAt(`2026-03-06T${time}:00Z`);
    const copy = rig.backUp();
    nightsAt('2026-03-06T19:56:00Z');
    expect(nightsAt('2026-03-06T20:00:00Z')).toEqual([0, 1]);

    restore(rig, way, copy);
    expect(nightsAt('2026-03-06T20:01:00Z')).toEqual([0, 0]);
    await table.moderator().command('server', { 'night-hour': 21 });
    expect(nightsAt('2026-03-06T20:50:00Z')).toEqual([0, 0]);
    expect(nightsAt('2026-03-13T20:50:00Z')).toEqual([1, 0]);
  });

  test('nothing is posted, edited or accepted again, and tomorrow has its post', async () => {
    const rig = openBackedTable({ now: '2026-03-04T07:00:00Z' });
    const { table } = rig;
    const { services } = table.parts;
    const daily = { id: table.player().channelId, granted: null };
    await table.moderator().command('server', { daily, hour: 8 });
    table.register(await table.player().command('race'));
    for (const racer of [table.player(1), table.player(2)]) {
      await racer.act({ private: false }, '1:race-join:1');
      await racer.guess(table.code());
    }
    const elsewhere = table.player(1, { channelId: '300000000000000009' });
    await elsewhere.command('race');
    await elsewhere.act({ private: false }, '1:race-join:2');
    await elsewhere.guess('1122');
    table.db.exec(
      `INSERT INTO invitations VALUES (1, '${SERVER}', '3', '1', '2', 'normal', '1234', 0)`,
    );
    const copy = rig.backUp();
    table.now += 120 * MINUTE;
    queueMorningPosts(services);

    restore(rig, way, copy);
    const chores = () => {
      while (settleDueContest(table.parts.services));
      queueMorningPosts(table.parts.services);
      return column(table, 'SELECT key FROM announcements');
    };
    expect(chores()).toEqual([]);
    expect(column(table, 'SELECT ending FROM races')).toEqual(['settled', 'settled']);
    expect(column(table, 'SELECT id FROM live_messages UNION SELECT id FROM invitations')).toEqual(
      [],
    );
    table.now += DAY;
    await table.player().command('race');
    table.now += 60 * MINUTE;
    expect(chores()).toEqual([...column(table, "SELECT max(id) || '' FROM races"), '2026-03-05']);
  });
});

test('a tournament from the copy is stopped, and its open round is left out of the table', async () => {
  const rig = openBackedTable();
  const { table } = rig;
  const players = [table.player(1), table.player(2)];
  await runRace(table, players, { rounds: 3 });
  nextRound(table);
  await joinRace(table, await players[0].command('board'), players);
  rig.backUp();
  restore(rig);
  await players[1].guess('1234');
  table.now += 60 * MINUTE;
  const { text } = await players[0].command('board');
  expect(text).toMatch(/no winner.*Player 1\*\* · 2 points\n.*Player 2\*\* · 1 point\n/s);
  expect(column(table, 'SELECT key FROM announcements')).toEqual([]);
  expect((await players[0].command('start')).private).toBe(false);
});

test('a post whose hour had not come at the restore still goes out', async () => {
  const rig = openBackedTable({ now: '2026-03-04T07:00:00Z' });
  const { table } = rig;
  const daily = { id: table.player().channelId, granted: null };
  await table.moderator().command('server', { daily, hour: 8 });
  rig.backUp();
  restore(rig);
  table.now += 60 * MINUTE;
  queueMorningPosts(table.parts.services);
  expect(column(table, 'SELECT key FROM announcements')).toEqual(['2026-03-04']);
});

test('two restores of one copy give different ids, and the next start changes nothing', async () => {
  const rig = openBackedTable();
  const { table, storage } = rig;
  rig.backUp();
  const nextId = async () => {
    restore(rig, 'by the command, with the database gone');
    await table.player().command('start');
    return column(table, 'SELECT id FROM games')[0];
  };
  const first = await nextId();
  // Ids may be used at ten a second.
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(await nextId()).toBeGreaterThan(first);
  table.db.close();
  const { news, db, close } = openStorage(storage);
  expect([news, column({ db }, 'SELECT unranked FROM games')]).toEqual([[], [0]]);
  close();
});

describe('a deletion since the copy', () => {
  async function deleted() {
    const rig = openBackedTable();
    const { table } = rig;
    const [gone, early] = [table.player(1), table.player(2)];
    await early.act({ private: true }, '1:erase');
    for (const player of [gone, early]) await winIn(table, player, 1);
    const copy = rig.backUp(Date.now() - 2 * DAY);
    await gone.act({ private: true }, '1:erase');
    const isKept = async (player) => {
      await finishErasures(table.parts.services);
      return columnsHolding(table, player.user.id).length > 0;
    };
    return { ...rig, copy, kept: async () => [await isKept(gone), await isKept(early)] };
  }

  test('is repeated from a damaged database, and one before it is not', async () => {
    const rig = await deleted();
    rig.table.db.close();
    damage(rig.storage.path);
    const news = restore(rig);
    expect(news).toContain('1 player has deleted');
    expect(news).not.toContain('undone');
    expect(await rig.kept()).toEqual([false, true]);
  });

  test('is said to be undone where the database is gone', async () => {
    const rig = await deleted();
    expect(restore(rig, 'by the command, with the database gone')).toContain('were undone');
    expect(await rig.kept()).toEqual([true, true]);
  });

  test('is repeated from a later backup, after a restore by hand', async () => {
    const rig = await deleted();
    rig.backUp();
    restore(rig, "by hand, beside a killed bot's log", rig.copy);
    expect(await rig.kept()).toEqual([false, true]);
  });
});

test('a damaged copy is passed over, and what was set aside can be restored in its turn', async () => {
  const rig = openBackedTable();
  const { table, storage } = rig;
  const player = table.player();
  rig.backUp(Date.now() - 2 * DAY);
  await winIn(table, player, 1);
  damage(rig.backUp());
  expect(restore(rig)).toMatch(/^Passed over .*damaged/);
  expect(await ranking(player)).toEqual([]);

  table.db.close();
  restoreDatabase(storage, filesSetAside(storage.path)[0]);
  table.restart();
  expect(await ranking(player)).toEqual(['1 Player 1 200']);
  expect(filesSetAside(storage.path)).toHaveLength(2);
});

test("a copy from before an upgrade is migrated, and keeps the database's id", () => {
  const { table, storage, id } = openBackedTable();
  const dump = readFileSync(new URL('../fixtures/schema-12.sql', import.meta.url), 'utf8');
  new Database(`${storage.path}.schema-12.backup`).exec(`BEGIN; ${dump} COMMIT;`).close();
  restore({ table, storage });
  expect(column(table, 'SELECT DISTINCT unranked FROM games WHERE ending IS NULL')).toEqual([1]);
  expect(idIn(storage.path)).toBe(id);
});

test('a restore that cannot be done changes nothing, and says why', () => {
  const { table, storage } = openBackedTable();
  const file = (name, contents) => {
    writeFileSync(storage.path + name, contents);
    return storage.path + name;
  };
  table.db.close();
  const before = readFileSync(storage.path);
  expect(() => restoreDatabase(storage)).toThrow('There is no good backup');
  for (const bad of [file('.a', ''), file('.b', 'notes'.repeat(500))]) {
    expect(() => restoreDatabase(storage, bad)).toThrow('damaged, empty or no backup');
  }
  expect(() => restoreDatabase(storage, 'nowhere.db')).toThrow('does not exist');
  const foreign = backupPath(storage, 'abcdef012345', 0);
  backUpDatabase(storage.path, foreign);
  expect(() => restoreDatabase(storage)).toThrow("another database's");

  const bot = openStorage(storage);
  expect(() => restoreDatabase(storage, foreign)).toThrow('The bot is running');
  bot.close();
  expect(readFileSync(storage.path).equals(before)).toBe(true);
  expect([filesSetAside(storage.path), existsSync(`${storage.path}.restoring`)]).toEqual([
    [],
    false,
  ]);
});

test("a restore names another database's backup that may have been meant", () => {
  const rig = openBackedTable();
  rig.backUp();
  expect(restore(rig)).not.toContain('another database');
  const earlier = backupPath(rig.storage, 'abcdef012345', 0);
  backUpDatabase(rig.storage.path, earlier);
  expect(restore(rig)).toContain(`add its name to this command: "${earlier}"`);
});
