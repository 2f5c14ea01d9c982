import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { everythingIn, openTable } from '../support/table.js';
import { begin, MISSES, play, revealed, rowsOf } from './stories.js';

const count = (table, rows) => table.db.prepare(`SELECT count(*) FROM ${rows}`).pluck().get();
const inPublic = (replies) => replies.filter((reply) => !reply.private);

async function underWay() {
  const table = openTable();
  const player = table.player();
  const opening = await begin(table, player, '1234');
  return { table, player, opening, board: await player.guess('1122') };
}

describe('a restart', () => {
  test('keeps the rows and the code, and the buttons from before it', async () => {
    const { table, player, opening } = await underWay();
    await player.guess('1111');
    table.restart();
    const board = await player.guess('4321');
    expect(rowsOf(board)).toEqual(['1122 1,1', '1111 1,0', '4321 0,4']);
    const question = await player.click(opening, 'Give up');
    table.restart();
    expect(revealed((await player.click(question, 'Give up')).followUps[0])).toBe('1234');
  });
});

describe('a repeated event', () => {
  test('gets no second answer, even while the first is on its way', async () => {
    const { table, player, board } = await underWay();
    expect(await table.deliver(board.incoming)).toBeNull();
    const input = { kind: 'command', name: 'guess', options: { code: '1111' } };
    const event = { ...board.incoming, id: '1', input };
    const replies = await Promise.all([table.deliver(event), table.deliver(event)]);
    expect(replies.filter(Boolean)).toHaveLength(1);
    expect(rowsOf(await player.command('board'))).toHaveLength(2);
  });

  test('after a restart has no second effect, not even on a later game', async () => {
    const { table, player, opening, board } = await underWay();
    const win = await player.guess('1234');
    const again = await player.click(win, 'Play again');
    const giveUp = await player.command('giveup');
    table.restart();
    for (const { incoming } of [opening, again]) {
      expect((await table.deliver(incoming)).private).toBe(true);
    }
    await begin(table, player, '1234');
    for (const { incoming } of [board, win, giveUp]) {
      expect((await table.deliver(incoming)).text).toContain('already been done');
    }
    expect([count(table, 'games'), count(table, 'moves')]).toEqual([3, 2]);
    expect((await player.command('board')).text).toContain('guess 1 of 10');
    expect((await player.command('leaderboard')).text).toContain('180 points, 1 win');
  });
});

describe('racing', () => {
  const crowd = (table) => [1, 2, 3, 4, 5].map((number) => table.player(number));

  test('starts make one game', async () => {
    const table = openTable();
    const replies = await Promise.all(crowd(table).map((player) => player.command('start')));
    expect([inPublic(replies).length, count(table, 'games')]).toEqual([1, 1]);
  });

  test('guesses each take a turn, and the same guess takes one', async () => {
    const { table, player } = await underWay();
    await Promise.all(crowd(table).map((each, index) => each.guess(MISSES[index])));
    const same = await Promise.all(crowd(table).map((each) => each.guess('6666')));
    expect(inPublic(same)).toHaveLength(1);
    expect(rowsOf(await player.command('board'))).toHaveLength(7);
  });

  test('for the last row, or against a give-up, ends the game once', async () => {
    const { table, player } = await underWay();
    await play(player, MISSES.slice(0, 8));
    const replies = await Promise.all([
      table.player(2).guess('1234'),
      table.player(3).guess('6666'),
      player.command('giveup'),
    ]);
    expect(inPublic(replies).map(revealed)).toEqual(['1234']);
    expect(count(table, 'moves')).toBe(10);
  });

  test('a second bot on the same file sees the same one game', async () => {
    const { table } = await underWay();
    const other = openTable({ path: table.path }).player(2);
    expect((await other.command('start')).text).toContain('already has a game');
    await other.guess('1111');
    expect(rowsOf(await table.player().guess('2222'))).toHaveLength(3);
  });
});

describe('the error boundary', () => {
  test('a fault halfway through an ending undoes the move, and shows no inner detail', async () => {
    const { table, player } = await underWay();
    table.db.exec(`CREATE TEMP TRIGGER broken BEFORE UPDATE OF ending ON games
      BEGIN SELECT RAISE(ABORT, 'inner detail'); END`);
    const apology = await player.guess('1234');
    expect(apology).toMatchObject({ private: true, text: expect.stringContaining('went wrong') });
    expect(apology.text).not.toContain('inner detail');
    expect(table.faults.splice(0)).toMatchObject([{ message: 'inner detail' }]);
    expect(['moves', 'results', 'standings'].map((rows) => count(table, rows))).toEqual([1, 0, 0]);

    table.db.exec('DROP TRIGGER broken');
    expect((await player.guess('1234')).text).toContain('180 points');
  });

  test('a locked database says that the move was not saved, and can still be read', async () => {
    const { table, player } = await underWay();
    const rival = new Database(table.path).exec('BEGIN IMMEDIATE');
    const apology = await player.guess('1111');
    expect(apology).toMatchObject({ private: true, text: expect.stringContaining('not saved') });
    expect(rowsOf(await player.command('board'))).toHaveLength(1);
    expect(table.faults.splice(0)).toHaveLength(1);
    rival.close();
    expect(rowsOf(await player.guess('1111'))).toHaveLength(2);
  });

  test('with no database at all, commands apologise and autocomplete offers nothing', async () => {
    const { table, player } = await underWay();
    table.db.close();
    expect((await player.command('board')).text).toContain('went wrong');
    expect(await player.suggest('guess', 'red')).toMatchObject({
      kind: 'suggestions',
      choices: [],
    });
    expect(table.faults.splice(0)).toHaveLength(2);
  });

  test('a command from another version is pointed to /help', async () => {
    const reply = await openTable().player().command('constructor');
    expect(reply).toMatchObject({ private: true, text: expect.stringContaining('/help') });
  });

  test.each([
    '',
    'give-up',
    '0:give-up:1',
    '1:give-up',
    '1:give-up:1:1',
    '1:give-up:-1',
    '1:give-up:999',
    '1:constructor',
    '1:hint:1:4',
    '1:restart:1:9,9,1,99.0.0',
    '1:solve-keys:1:0:black:4',
  ])('the button %j is refused, and changes nothing', async (customId) => {
    const { player, board } = await underWay();
    const before = await player.command('board');
    const refusal = await player.act(board, customId);
    expect([refusal.private, refusal.updated, refusal.followUps]).toEqual([true, false, []]);
    expect(everythingIn((await player.command('board')).message)).toBe(
      everythingIn(before.message),
    );
  });
});
