import { describe, expect, test } from 'vitest';
import { queueMorningPosts } from '../../src/play/morning/queue.js';
import { recapFor } from '../../src/play/morning/recap.js';
import { pruneExpired } from '../../src/store/retention.js';
import { DAY, MINUTE, openTable, SERVER } from '../support/table.js';
import { ratingsIn, runRace, startRace } from './racing.js';
import { begin } from './stories.js';
import {
  columnsHolding,
  newSeason,
  OTHER_SERVER,
  optionsOf,
  placingsOf,
  ranking,
  refusal,
  solveDaily,
  tap,
  winIn,
} from './touch.js';

const SUNDAY = '2026-03-08T12:00:00Z';
const erase = (player) => player.act({ private: true }, '1:erase');
const missOf = (table) => (table.code() === '1111' ? '2222' : '1111');

function setUp(now) {
  const table = openTable({ now });
  return { table, one: table.player(1), two: table.player(2), admin: table.moderator() };
}

const rankingsPanel = async (admin) => admin.click(await admin.command('server'), 'Rankings');
const takeOff = async (admin, { user }) =>
  admin.pick(await rankingsPanel(admin), 'Take a member off the rankings', user);
const gamesOf = async (admin, { user }) =>
  admin.pick(await rankingsPanel(admin), "Open a member's games, or void one", user);

/** A member's game, counting back from their latest. */
async function openGame(admin, member, back = 0) {
  const games = await gamesOf(admin, member);
  return admin.pick(games, 'Open a game', optionsOf(games, 'Open a game')[back].value);
}

const postHere = (admin) =>
  admin.command('server', { daily: { id: admin.channelId, granted: null } });

/** What the post of this date says, once its hour has come. */
function postOf(table, day) {
  table.now = Math.max(table.now, Date.parse(`${day}T08:00:00Z`));
  queueMorningPosts(table.parts.services);
  return recapFor(table.store, SERVER, day);
}

describe('one table', () => {
  test('counts five wins a day, races among them, and the daily double on top', async () => {
    const { table, one, two } = setUp();
    for (let game = 0; game < 4; game++) await winIn(table, one, 1);
    await winIn(table, one, 10);
    await runRace(table, [one, two]);
    const daily = await solveDaily(table, one, 2);
    const total = 4 * 200 + 140 + 2 * 140;
    expect(await ranking(one)).toEqual([`1 Player 1 ${total}`, '2 Player 2 140']);
    expect(daily.text).toMatch(
      /earns 280 points\. Points this week: 1,220, in 1st place\.\n.*win in 4 guesses/,
    );
    expect(await ranking(one, { board: 'daily' })).toEqual(['1 Player 1 9']);
    expect((await solveDaily(table, two, 6)).text).toContain(
      '200 points. Points this week: 340, in 2nd place.',
    );
  });

  test('a loss says where it leaves the player, and the DM gives no rank', async () => {
    const { table, one, two } = setUp();
    await winIn(table, one, 1);
    await winIn(table, two, 2);
    await begin(table, two, '1234');
    await two.guess('1122');
    expect((await two.command('giveup')).text).toContain(
      'no points. Points this week: 180, in 2nd place.',
    );
    const direct = await winIn(table, table.player(1, { serverId: null }), 3);
    expect(direct.text).toContain('earns 160 points. Points this week: 160.');
  });

  test("yesterday's puzzle, finished where it does not count, claims no place there", async () => {
    const { table, one } = setUp();
    const away = table.player(1, { serverId: OTHER_SERVER });
    await one.command('daily');
    const code = table.code();
    await one.command('daily', { code: missOf(table) });
    table.now += DAY;
    await winIn(table, away, 10);
    expect((await away.command('daily', { code })).text).toContain('earns 280 points.\n');
    expect([await ranking(one), await ranking(away)]).toEqual([
      ['1 Player 1 280'],
      ['1 Player 1 20'],
    ]);
  });

  test('wins from the time of ten a day all stay, through a later win and a void', async () => {
    const { table, one, admin } = setUp();
    // Seven wins of 180, as release 1.1 stored them.
    for (let game = 0; game < 7; game++) await winIn(table, one, 2);
    table.db.exec(`UPDATE results SET cap = 10, gain = points;
      UPDATE standings SET points = 7 * 180, wins = 7, guesses = 14`);
    await winIn(table, one, 1);
    expect(await ranking(one)).toEqual([`1 Player 1 ${6 * 180 + 200}`]);
    await admin.click(await openGame(admin, one), 'Void this result');
    expect(await ranking(one)).toEqual([`1 Player 1 ${7 * 180}`]);
  });

  test('Today and then Week is the board that was showing', async () => {
    const { table, one } = setUp();
    await winIn(table, one, 1, 'hard');
    await solveDaily(table, one, 10);
    for (const [board, points] of [
      ['overall', 340],
      ['hard', 300],
      ['daily', 1],
    ]) {
      const week = await tap(one, await one.command('leaderboard', { board }), ['Today', 'Week']);
      expect(placingsOf(week)).toEqual([`1 Player 1 ${points}`]);
    }
  });

  test("a group's Today shows both friends' puzzles by name, whoever asks", async () => {
    const table = openTable({ now: '2026-03-04T12:00:00Z' });
    await table.moderator().command('server', { timezone: 'Pacific/Auckland' });
    const group = { serverId: null, channelId: '500000000000000001', isGroup: true };
    const friends = [table.player(1, group), table.player(2, group)];
    await solveDaily(table, table.player(1), 3);
    await friends[0].command('daily');
    await solveDaily(table, friends[1], 5);
    for (const friend of friends) {
      expect((await friend.command('leaderboard', { period: 'today' })).text).toMatch(
        /#1525\n🥇 \*\*Player 1\*\* · 3 guesses\n\n.*#1524\n🥇 \*\*Player 2\*\* · 5 guesses/,
      );
    }
  });

  test('/stats with only lost dailies has no bare heading', async () => {
    const { one } = setUp();
    await tap(one, await one.command('daily'), ['Give up', 'Give up']);
    expect((await one.command('stats')).text).toContain('**Daily**: 1 game, 0 won');
  });

  test('ties share a rank across the pages of running and final boards', async () => {
    const { table, one, admin } = setUp();
    for (let number = 11; number < 24; number++)
      await winIn(table, table.player(number), number < 20 ? 1 : number < 23 ? 2 : 3);
    const ranks = async (board) =>
      placingsOf(await one.click(board, 'Next')).map((line) => Number.parseInt(line, 10));
    expect(await ranks(await one.command('leaderboard'))).toEqual([10, 10, 13]);
    await newSeason(admin);
    const ended = await one.pick(await one.command('leaderboard'), 'Choose a season', '1');
    expect(await ranks(ended)).toEqual([10, 10, 13]);
  });
});

describe('what is announced stays true', () => {
  test('a season of dailies alone ends on its podium, which its winner keeps after deleting', async () => {
    const { table, one, two, admin } = setUp();
    await solveDaily(table, one, 4);
    await solveDaily(table, two, 5);
    const [news] = (await newSeason(admin)).followUps;
    expect(placingsOf(news)).toEqual(['1 Player 1 280', '2 Player 2 240']);
    await erase(one);
    const { text } = await two.pick(await two.command('leaderboard'), 'Choose a season', '1');
    expect(text).toMatch(
      /Winner: \*Former player\*\n\n🥇 \*Former player\* · 280.*\n🥈 \*\*Player 2/,
    );
  });

  test.each(['last-week', 'last-month'])('%s stays as it was shown', async (period) => {
    const { table, one, two, admin } = setUp('2026-05-31T12:00:00Z');
    await winIn(table, one, 1);
    await winIn(table, two, 2);
    table.now += DAY;
    expect(await ranking(two, { period })).toEqual(['1 Player 1 200', '2 Player 2 180']);
    await admin.click(await openGame(admin, one), 'Void this result');
    await takeOff(admin, two);
    expect(await ranking(two, { period })).toEqual(['1 Player 1 200', '2 Player 2 180']);
  });

  test('a week that a change of time zone leads back into shows its new wins', async () => {
    const { table, one, two, admin } = setUp(SUNDAY);
    await winIn(table, one, 2);
    await admin.command('server', { timezone: 'Pacific/Auckland' });
    expect(await ranking(one, { period: 'last-week' })).toEqual(['1 Player 1 180']);
    await admin.command('server', { timezone: 'Europe/London' });
    await winIn(table, two, 1);
    expect(await ranking(one, { period: 'week' })).toEqual(['1 Player 2 200', '2 Player 1 180']);
  });

  test("last week's winner keeps the place by deleting before anyone has looked", async () => {
    const { table, one, two } = setUp(SUNDAY);
    await winIn(table, one, 1);
    await winIn(table, two, 2);
    table.now += DAY;
    await erase(one);
    expect(await ranking(two, { period: 'last-week' })).toEqual(['2 Player 2 180']);
  });

  test('so does the winner of a week of puzzles that earned no points', async () => {
    const { table, one, two } = setUp(SUNDAY);
    await solveDaily(table, one, 3);
    await solveDaily(table, two, 5);
    // As release 1.1 stored them.
    table.db.exec("DELETE FROM standings WHERE ranking = 'overall'; UPDATE results SET points = 0");
    table.now += DAY;
    await erase(one);
    expect(await ranking(two, { period: 'last-week' })).toEqual(['2 Player 2 6']);
  });

  test("looking at last week does not shut out a rival who is in the middle of Sunday's puzzle", async () => {
    const { table, one, two } = setUp(SUNDAY);
    await solveDaily(table, one, 6);
    await two.command('daily', { code: missOf(table) });
    table.now += DAY / 2;
    expect((await one.command('leaderboard', { period: 'last-week' })).text).toContain(
      'may still change',
    );
    await two.command('daily', { code: table.code() });
    expect(await ranking(one, { period: 'last-week' })).toEqual([
      '1 Player 2 280',
      '2 Player 1 200',
    ]);
  });

  test("Sunday's puzzle, finished after Monday's post, leaves the week to the winner announced", async () => {
    const { table, one, two, admin } = setUp(SUNDAY);
    await postHere(admin);
    await solveDaily(table, one, 6);
    await two.command('daily', { code: missOf(table) });
    const announced = postOf(table, '2026-03-09').weekWinners;
    await two.command('daily', { code: table.code() });
    expect(announced).toEqual({ count: 1, names: ['Player 1'] });
    expect(postOf(table, '2026-03-09').weekWinners).toEqual(announced);
    expect(await ranking(two, { period: 'last-week' })).toEqual(['1 Player 1 200']);
    expect(await ranking(two)).toEqual(['1 Player 2 280', '2 Player 1 200']);
  });

  test("a day's only solver keeps the day and the streak, deleted or taken off after the post", async () => {
    const { table, one, two, admin } = setUp();
    const three = table.player(3);
    await postHere(admin);
    for (const [index, solver] of [one, two, three, one].entries()) {
      await solveDaily(table, solver, 3);
      expect(postOf(table, `2026-03-0${5 + index}`).streak).toBe(index + 1);
    }
    await solveDaily(table, two, 3);
    await erase(two);
    await takeOff(admin, three);
    expect(postOf(table, '2026-03-09')).toMatchObject({
      streak: 5,
      groups: [{ result: 3, count: 1, names: [null] }],
    });
  });
});

describe('deleting your data', () => {
  test('gives no second try at the puzzle, and only a hash is kept until it closes', async () => {
    const { table, one, two } = setUp();
    await tap(one, await one.command('daily'), ['Give up', 'Give up']);
    const code = table.code();
    await erase(one);
    for (const player of [one, table.player(1, { serverId: OTHER_SERVER })])
      expect(await player.command('daily', { code })).toMatchObject(refusal(/had your try/));
    expect(columnsHolding(table, one.user.id)).toEqual([]);
    expect((await two.command('daily', { code })).text).toContain('1st of 2');

    // The date ends last at UTC−12.
    const heldAt = (time) => {
      pruneExpired(table.store, Date.parse(time));
      return table.db.prepare('SELECT count(*) FROM holds').pluck().get();
    };
    expect([heldAt('2026-03-05T11:59:59Z'), heldAt('2026-03-05T12:00:00Z')]).toEqual([1, 0]);
    table.now += DAY;
    expect((await solveDaily(table, one)).text).toContain('earns 280');
  });

  test('does not undo an unranking', async () => {
    const { table, one, admin } = setUp();
    await takeOff(admin, one);
    await erase(one);
    expect(columnsHolding(table, one.user.id)).toEqual([]);
    await winIn(table, one, 1);
    expect(await ranking(one)).toEqual([]);
    await admin.pick(await rankingsPanel(admin), 'Put a member back', one.user.id);
    expect(await ranking(one)).toEqual(['1 Player 1 200']);
    expect(table.db.prepare('SELECT * FROM holds').all()).toEqual([]);
  });

  test('leaves an unranking that a moderator can lift, which deletes the hash', async () => {
    const { table, one, admin } = setUp();
    await takeOff(admin, one);
    await erase(one);
    const panel = await rankingsPanel(admin);
    const [former] = optionsOf(panel, 'Put a member back');
    expect(former.label).toBe('Former player');
    await admin.pick(panel, 'Put a member back', former.value);
    expect(table.db.prepare('SELECT * FROM holds').all()).toEqual([]);
    await winIn(table, one, 1);
    expect(await ranking(one)).toEqual(['1 Player 1 200']);
  });

  test('lets anyone end the game that you started', async () => {
    const { one, two } = setUp();
    await one.command('start');
    await erase(one);
    expect((await two.command('giveup')).text).toContain('The code was');
  });
});

test("a named challenge's maker who gives up takes the guesses used so far", async () => {
  const { one, two } = setUp();
  const sent = await one.submit(await one.command('challenge', { opponent: two.user }), '1234');
  await two.click(
    [sent, ...sent.followUps].find((seen) => seen.buttons.includes('Accept')),
    'Accept',
  );
  for (const row of ['1122', '1243']) await two.guess(row);
  expect((await one.command('giveup')).text).toContain('**Player 1** gets 2 points in this match');
});

describe('/solve', () => {
  test('waits for a daily anywhere, in every command, tap and form, and leads back to it', async () => {
    const { table, one } = setUp();
    const solving = await one.command('solve');
    const id = table.db.prepare('SELECT game_id FROM solves').pluck().get();
    await table.player(1, { serverId: OTHER_SERVER }).command('daily');
    const waiting = await one.command('solve');
    const taps = solving.message.components.flatMap((row) => row.components);
    for (const customId of [
      ...taps.map((each) => each.custom_id),
      `1:solve-code:${id}`,
      '1:solve:',
    ])
      expect(await one.act(solving, customId, ['1234'])).toMatchObject(refusal(/daily puzzle/));
    const keypad = await one.click(waiting, 'Open that game');
    await tap(one, keypad, ['Give up', 'Give up']);
    expect((await one.command('solve')).text).toContain('My guess 1');
  });

  test('waits for a race board until the player is done with it', async () => {
    const { table, one, two } = setUp();
    await startRace(table, one, [one, two]);
    const direct = table.player(1, { serverId: null });
    expect((await direct.click(await direct.command('solve'), 'Open that game')).text).toContain(
      'Race',
    );
    await one.guess('1234');
    expect((await direct.command('solve')).text).toContain('My guess 1');
    table.now += 5 * MINUTE;
    expect((await table.player(2, { serverId: null }).command('solve')).text).toContain(
      'My guess 1',
    );
  });

  test.each([
    [
      'a solo game',
      (player) => player.command('solo'),
      (player, code) => player.command('solo', { code }),
    ],
    [
      'a game that they began',
      (player) => player.command('start'),
      (player, code) => player.guess(code),
    ],
  ])('asks first beside %s on the same board, and counts as a hint', async (_, start, guess) => {
    const { table, one } = setUp();
    const direct = table.player(1, { serverId: null });
    await start(one);
    let code = table.code();
    await direct.click(await direct.command('solve'), 'Cancel');
    expect((await guess(one, code)).text).toContain('earns 200');

    await start(one);
    code = table.code();
    const asked = await direct.command('solve');
    expect(asked.text).not.toContain('My guess');
    expect((await direct.click(asked, 'Take the hint')).text).toContain('My guess 1');
    expect((await guess(one, code)).text).toContain('took a hint: no points');
  });

  test.each(['easy', 'hard'])('on %s is a hint in a game on normal too', async (level) => {
    const { table, one } = setUp();
    await begin(table, one, '1234');
    const asked = await one.command('solve', { level });
    expect(asked.text).toContain('no points for that game');
    expect((await one.click(asked, 'Take the hint')).text).toContain('My guess 1');
    expect((await one.guess('1234')).text).toContain('took a hint: no points');
  });

  test('asks whoever is breaking the code of a match, and not its maker', async () => {
    const { one, two } = setUp();
    const modal = await one.command('challenge', { opponent: two.user });
    await two.click(await one.submit(modal, '1234'), 'Accept');
    expect((await one.command('solve')).text).toContain('My guess 1');
    const asked = await two.command('solve');
    expect(asked.text).toContain('scores as if you had run out of guesses');
    expect(asked.text).not.toContain('My guess 1');
    expect((await two.click(asked, 'Take the hint')).text).toContain('My guess 1');
  });

  test("asks at the next tap once the player has guessed in another's game of as many pegs", async () => {
    const { table, one, two } = setUp();
    const three = table.player(3);
    await begin(table, two, '1234');
    const solving = await one.command('solve');
    await one.guess('1122');
    await three.guess('1123');
    expect((await one.click(solving, '1b')).text).toContain('counts as taking a hint');
    expect((await three.command('solve', { level: 'expert' })).text).toContain('My guess 1');
  });
});

describe("a moderator's void", () => {
  test('reaches a win that thirty later games have pushed off the first page', async () => {
    const { table, one, admin } = setUp();
    await winIn(table, one, 1);
    for (let game = 0; game < 30; game++) await winIn(table, one, 10);
    const second = await admin.click(await gamesOf(admin, one), 'Next');
    const options = optionsOf(second, 'Open a game');
    expect(options).toHaveLength(31 - 25);
    const game = await admin.pick(second, 'Open a game', options.at(-1).value);
    const voided = await admin.click(game, 'Void this result');
    expect(await ranking(one)).toEqual([`1 Player 1 ${5 * 20}`]);
    expect(optionsOf(await admin.click(voided, 'Back'), 'Open a game')).toHaveLength(6);
  });

  test("lets the day's sixth win count, in that server, and can be undone", async () => {
    const { table, one, admin } = setUp();
    await winIn(table, one, 1, 'easy');
    for (let game = 0; game < 5; game++) await winIn(table, one, 1);
    const boards = async () =>
      Promise.all(
        [{}, { period: 'week' }, { board: 'easy' }].map((options) => ranking(one, options)),
      );
    const before = await boards();
    const game = await openGame(admin, one);
    const voided = await admin.click(game, 'Void this result');
    await admin.click(game, 'Void this result');
    expect(await boards()).toEqual([['1 Player 1 860'], ['1 Player 1 860'], ['1 Player 1 60']]);
    expect((await one.command('board')).text).toContain(
      'a moderator decided that this result does not count',
    );
    await admin.click(voided, 'Count it again');
    expect(await boards()).toEqual(before);
  });

  test("of a daily holds in one server, and its pegs wait for the moderator's own ending", async () => {
    const { table, one, admin } = setUp();
    const away = table.player(1, { serverId: OTHER_SERVER });
    await solveDaily(table, one, 2);
    await away.command('daily');
    await admin.command('daily', { code: missOf(table) });
    const hidden = await openGame(admin, one);
    expect(hidden.text).not.toMatch(/The code was|[RYGBWK]{4}|🔴|🟡/u);
    await admin.click(hidden, 'Void this result');
    await one.command('daily');
    for (const options of [{}, { board: 'daily' }, { period: 'today' }]) {
      expect([await ranking(one, options), (await ranking(away, options)).length]).toEqual([[], 1]);
    }
    await admin.command('daily', { code: table.code() });
    expect((await openGame(admin, one)).text).toContain('The code was');
  });

  test('of a race leaves its podium and ratings', async () => {
    const { table, one, two, admin } = setUp();
    const ending = await runRace(table, [one, two]);
    const ratings = ratingsIn(table);
    await admin.click(await openGame(admin, one), 'Void this result');
    expect([await ranking(one), ratingsIn(table)]).toEqual([['1 Player 2 140'], ratings]);
    expect((await one.command('board')).text).toBe(ending.text);
  });

  test('reaches only finished games of that server, and only for a moderator', async () => {
    const { table, one, two, admin } = setUp();
    await winIn(table, table.player(1, { serverId: OTHER_SERVER }), 1);
    await one.command('solo');
    expect((await gamesOf(admin, one)).text).toContain('no ranked game');
    for (const gameId of [1, 2]) {
      const forged = await admin.act(
        { private: true },
        `1:server-void:1:${one.user.id}:${gameId}:1`,
      );
      expect(forged).toMatchObject(refusal(/no longer among/));
    }
    await winIn(table, one, 1);
    const game = await openGame(admin, one);
    for (const label of game.buttons)
      expect(await two.click(game, label)).toMatchObject(refusal(/Manage Server/));
  });
});

test('a game, a puzzle and a race that a restore has marked can be played, and earn nothing', async () => {
  const { table, one, two } = setUp();
  await solveDaily(table, two, 5);
  await begin(table, one, '1234');
  table.db.exec('UPDATE games SET unranked = ending IS NULL; UPDATE puzzles SET unranked = 1');
  const endings = [await one.guess('1234'), await solveDaily(table, one)];
  const { card } = await startRace(table, one, [one, two]);
  table.db.exec('UPDATE races SET unranked = 1');
  for (const player of [one, two]) await player.guess('1234');
  table.now += MINUTE;
  endings.push(await one.command('board'), await one.click(card, 'Play'));
  for (const { text } of endings) expect(text.match(/restored from a backup/g)).toHaveLength(1);
  expect(await ranking(one)).toEqual(['1 Player 2 240']);
  expect(await ranking(one, { period: 'today' })).toEqual(['1 Player 2 5']);
  expect(ratingsIn(table)).toEqual([]);
});
