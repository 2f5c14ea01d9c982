import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { everyCode, shapeOf } from '../solver/plain.js';
import { DAY, openTable } from '../support/table.js';
import {
  begin,
  KNUTH,
  lineWith,
  MISSES,
  OTHER_SERVER,
  play,
  revealed,
  rowFor,
  rowsOf,
  winIn,
} from './stories.js';
import { withoutMedals } from './touch.js';

/** A leaderboard's lines, as `[rank, name, points, wins]`. */
async function ranking(player, options = {}) {
  return placingsOf(await player.command('leaderboard', options));
}

function placingsOf({ text }) {
  const lines = withoutMedals(text).matchAll(
    /^`(\d+)`.*?\*\*(.+?)\*\*\D*([\d,]+) points?, (\d+) win/gm,
  );
  return [...lines].map(([, rank, name, points, wins]) => [
    Number(rank),
    name,
    Number(points.replaceAll(',', '')),
    Number(wins),
  ]);
}

async function winMany(table, player, games, guesses, level = 'normal') {
  for (let game = 0; game < games; game++) await winIn(table, player, guesses, level);
}

describe('a win', () => {
  test.each([
    ['easy', 5, 40],
    ['easy', 12, 5],
    ['normal', 1, 200],
    ['hard', 5, 180],
    ['expert', 6, 280],
  ])('on %s in %i guesses is worth %i', async (level, guesses, points) => {
    const table = openTable();
    const player = table.player();
    expect((await winIn(table, player, guesses, level)).text).toContain(` ${points} points`);
    expect(await ranking(player)).toEqual([[1, 'Player 1', points, 1]]);
    expect(await ranking(player, { board: level })).toEqual([[1, 'Player 1', points, 1]]);
    expect(await ranking(player, { board: level === 'easy' ? 'hard' : 'easy' })).toEqual([]);
  });

  test('earns little for a passer-by who types the last code left, and none for watching', async () => {
    const table = openTable();
    const [worker, passer] = [table.player(1), table.player(2)];
    await begin(table, table.player(3), KNUTH.code);
    await play(worker, KNUTH.guesses.slice(0, 4));
    const ending = await passer.guess(KNUTH.code);
    // One bit against log2(1296).
    expect(lineWith('12 points', ending)).toContain('Player 2');
    expect(await ranking(worker)).toEqual([
      [1, 'Player 1', 120, 1],
      [2, 'Player 2', 12, 1],
    ]);
  });

  test('costs little when two take turns', async () => {
    const table = openTable();
    const team = [table.player(1), table.player(2)];
    await begin(table, team[0], KNUTH.code);
    await play(team, KNUTH.guesses);
    // log2(1296/256 × 44/7) + 1 = 5.992 bits, and log2(256/44 × 7) = 5.348.
    expect(await ranking(team[0])).toEqual([
      [1, 'Player 1', 120, 1],
      [2, 'Player 2', 107, 1],
    ]);
  });

  test('on a custom board or against the devious codemaker earns nothing', async () => {
    const table = openTable();
    const player = table.player();
    await begin(table, player, '1234', { guesses: 11 });
    expect((await player.guess('1234')).text).toMatch(/You win.*no points/s);
    await player.command('start', { codemaker: 'devious' });
    let reply = await player.command('board');
    for (let codes = everyCode(shapeOf(4, 6)); !revealed(reply); ) {
      const guess = codes[codes.length >> 1];
      reply = await player.guess(guess);
      codes = codes.filter((code) => rowFor(code, guess) === rowsOf(reply).at(-1));
    }
    expect(reply.text).toMatch(/You win.*no points/s);
    expect(await ranking(player)).toEqual([]);
  });
});

describe('the daily cap', () => {
  test('counts the five best, says when it held points back, and lifts the next day', async () => {
    const table = openTable();
    const player = table.player();
    await winMany(table, player, 4, 2);
    expect((await winIn(table, player, 1, 'easy')).text).not.toMatch(/not all of these points/);
    expect(await ranking(player)).toEqual([[1, 'Player 1', 4 * 180 + 60, 5]]);

    expect((await winIn(table, player, 2, 'easy')).text).toMatch(
      /\b0 of the 55 points.*not all of these points/s,
    );
    expect((await winIn(table, player, 1)).text).toMatch(
      /140 of the 200 points.*not all of these points/s,
    );
    expect(await ranking(player)).toEqual([[1, 'Player 1', 4 * 180 + 200, 5]]);
    expect(await ranking(player, { board: 'easy' })).toEqual([]);

    table.now += DAY;
    expect((await player.command('board')).text).toContain('140 of the 200 points');
    expect((await winIn(table, player, 2, 'easy')).text).not.toMatch(/not all of these points/);
    expect(await ranking(player)).toEqual([[1, 'Player 1', 4 * 180 + 255, 6]]);
  });

  test('ranks 5 hard wins above 50 easy ones', async () => {
    const table = openTable();
    await winMany(table, table.player(1), 50, 5, 'easy');
    await winMany(table, table.player(2), 5, 5, 'hard');
    expect(await ranking(table.player(1))).toEqual([
      [1, 'Player 2', 900, 5],
      [2, 'Player 1', 200, 5],
    ]);
  });

  test("is each server's own, and turns at that server's midnight", async () => {
    const table = openTable({ now: '2026-03-04T23:30:00Z' });
    const [here, there] = [table.player(), table.player(1, { serverId: OTHER_SERVER })];
    await table.moderator().command('server', { timezone: 'America/New_York' });
    await winMany(table, here, 10, 1);
    await winMany(table, there, 10, 1);
    table.now = Date.parse('2026-03-05T04:59:59Z');
    expect((await winIn(table, here, 1)).text).toContain(' 0 of the 200');
    expect((await winIn(table, there, 1)).text).toContain('earns 200');
    table.now += 1000;
    expect((await winIn(table, here, 1)).text).toContain('earns 200');
  });

  test('starts afresh in a new season, while the week still counts five for that day', async () => {
    const table = openTable();
    const [player, moderator] = [table.player(), table.moderator()];
    await winMany(table, player, 5, 2);
    const question = await moderator.click(
      await moderator.click(await moderator.command('server'), 'Rankings'),
      'New season',
    );
    await moderator.click(question, 'New season');
    await winIn(table, player, 1);
    await winIn(table, player, 3);
    expect(await ranking(player)).toEqual([[1, 'Player 1', 360, 2]]);
    expect(await ranking(player, { period: 'week' })).toEqual([[1, 'Player 1', 4 * 180 + 200, 5]]);
  });

  test('agrees with a recount, whatever is won and when', async () => {
    const table = openTable();
    const LEVELS = { easy: [5, 12], normal: [20, 10], hard: [30, 10], expert: [40, 12] };
    const game = fc.record({
      level: fc.constantFrom(...Object.keys(LEVELS)),
      guesses: fc.integer({ min: 1, max: 3 }),
      nextDay: fc.integer({ min: 0, max: 19 }).map((roll) => roll === 7),
    });
    let servers = 0n;
    const story = fc.asyncProperty(
      fc.array(game, { minLength: 25, maxLength: 35 }),
      async (games) => {
        const player = table.player(1, { serverId: String(BigInt(OTHER_SERVER) + servers++) });
        const days = [[]];
        for (const { level, guesses, nextDay } of games) {
          if (nextDay) {
            table.now += DAY;
            days.push([]);
          }
          await winIn(table, player, guesses, level);
          const [weight, allowed] = LEVELS[level];
          days.at(-1).push({ level, points: weight * (allowed - guesses + 1) });
        }
        const counted = days.flatMap((day) =>
          day.toSorted((a, b) => b.points - a.points).slice(0, 5),
        );
        for (const board of ['overall', ...Object.keys(LEVELS)]) {
          const wins = counted.filter(({ level }) => board === 'overall' || level === board);
          const total = wins.reduce((sum, { points }) => sum + points, 0);
          const expected = wins.length > 0 ? [[1, 'Player 1', total, wins.length]] : [];
          expect(await ranking(player, { board })).toEqual(expected);
        }
      },
    );
    await fc.assert(story, { seed: 1977, numRuns: 6 });
  });
});

describe('the leaderboard', () => {
  test('is empty until somebody wins', async () => {
    const table = openTable();
    const player = table.player();
    await begin(table, player, '1234');
    await play(player, MISSES.slice(0, 5));
    const board = await player.command('leaderboard');
    expect(board).toMatchObject({ private: false, text: expect.stringContaining('Nobody') });
  });

  test('files a game under the day on which it ends, and never moves it', async () => {
    const table = openTable({ now: '2026-03-01T23:59:00Z' });
    const player = table.player();
    await winIn(table, player, 1);
    await begin(table, player, '1234');
    await player.guess('1111');
    table.now = Date.parse('2026-03-02T00:01:00Z');
    await player.guess('1234');
    table.now += DAY;
    await table.moderator().command('server', { timezone: 'Asia/Tokyo' });
    expect(await ranking(player, { period: 'week' })).toEqual([[1, 'Player 1', 180, 1]]);
    expect(await ranking(player, { period: 'month' })).toEqual([[1, 'Player 1', 380, 2]]);
    table.now += 31 * DAY;
    expect(await ranking(player, { period: 'month' })).toEqual([]);
    expect(await ranking(player)).toEqual([[1, 'Player 1', 380, 2]]);
  });

  test("is paged, shares a rank between equals, and gives the asker's own", async () => {
    const table = openTable();
    for (let number = 1; number <= 11; number++) {
      await winIn(table, table.player(number), number < 10 ? 1 : 2);
    }
    const last = table.player(12);
    await winIn(table, last, 3);
    const first = await last.command('leaderboard');
    expect(placingsOf(first).map(([rank]) => rank)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 1, 10]);
    expect(lineWith('your rank', first)).toMatch(/\*\*12\*\*.*160 points/);
    expect(placingsOf(await last.click(first, 'Next'))).toEqual([
      [10, 'Player 11', 180, 1],
      [12, 'Player 12', 160, 1],
    ]);
  });

  test('keeps servers and DMs apart, under the name last used in each', async () => {
    const table = openTable();
    const away = table.player(1, { serverId: OTHER_SERVER, name: 'Away' });
    const [direct, stranger] = [1, 2].map((number) => table.player(number, { serverId: null }));
    await winIn(table, table.player(1), 1);
    await table.player(1, { name: 'Renamed' }).command('start');
    await winIn(table, away, 2);
    await winIn(table, direct, 3);
    await winIn(table, stranger, 4);
    expect(await ranking(table.player(2))).toEqual([[1, 'Renamed', 200, 1]]);
    expect(await ranking(away)).toEqual([[1, 'Away', 180, 1]]);
    const own = await direct.command('leaderboard');
    expect(own.text).toContain('160 points');
    expect(own.text).not.toMatch(/Player 2|140/);
  });
});
