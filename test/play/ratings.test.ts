import { expect, test } from 'vitest';
import { DAY } from '../support/table.js';
import { ratingsIn, runRace, setUp } from './racing.js';
import { columnsHolding, newSeason, OTHER_SERVER, tap } from './touch.js';

/** Such as `Player 1 1662?`, best first. */
async function board(player, options = {}) {
  const { text } = await player.command('leaderboard', { board: 'rating', ...options });
  return [...text.matchAll(/\*\*(.+)\*\* · (\d+\??)/g)].map(
    ([, name, rating]) => `${name} ${rating}`,
  );
}

// By Glickman's formulas, a first game between two new players moves each by 162.31.
const AFTER_ONE = ['Player 1 1662?', 'Player 2 1338?'];

test('a race rates its racers in that server, whatever the period or season', async () => {
  const { table, players } = setUp(2);
  const ending = await runRace(table, players);
  const opened = async (id) => (await players[0].pick(ending, "Open a racer's board", id)).text;
  expect(await opened('1')).toMatch(/1662\? \(\+162\)\n.*ahead of 100%.*was 1500, so 50%/);
  expect(await opened('2')).toMatch(/1338\? \(−162\)\n.*ahead of 0%.*bigger steps/);
  table.now += 40 * DAY;
  await newSeason(table.moderator());
  for (const period of ['all', 'week', 'month', 'today'])
    expect(await board(players[0], { period })).toEqual(AFTER_ONE);
  expect(await board(table.player(1, { serverId: OTHER_SERVER }))).toEqual([]);
});

test('an uncertain rating is listed after the others, and a long idle one turns uncertain', async () => {
  const { table, players } = setUp(6);
  const regulars = players.slice(0, 4);
  for (let race = 0; race < 8; race++)
    await runRace(table, race % 2 ? regulars : regulars.toReversed());
  await runRace(table, players.slice(4));
  const listed = await board(players[0]);
  expect(listed.slice(0, 4).join()).not.toContain('?');
  expect(listed.slice(4)).toEqual(['Player 5 1662?', 'Player 6 1338?']);
  table.now += 365 * DAY;
  expect((await board(players[0]))[0]).toBe('Player 5 1662?');
});

test('the board has pages, and is reached from the other boards', async () => {
  const { table, players } = setUp(12);
  await runRace(table, players);
  const overall = await players[11].command('leaderboard');
  const picker = overall.message.components
    .flatMap((row) => row.components)
    .find(({ options }) => options);
  const first = await players[11].act(overall, picker.custom_id, ['rating']);
  const second = await players[11].click(first, 'Next');
  const named = new Set((first.text + second.text).match(/Player \d+/g));
  expect([first.updated, second.updated, named.size]).toEqual([true, true, 12]);
});

test("/stats has a player's rating, its history, and their record against the asker", async () => {
  const { table, players } = setUp(3);
  const [one, two, other] = players;
  for (const order of [
    [one, two],
    [one, two],
    [two, one],
  ])
    await runRace(table, order);
  const { text } = await two.command('stats', { player: one.user });
  expect(text).toMatch(/Rating: \*\*\d+\?\*\*\nBefore: 1500 → 1662 → \d+\n/);
  expect(text).toContain('against **Player 2**: ahead in 2, tied in 0, behind in 1');
  for (const asker of [one, other])
    expect((await asker.command('stats', { player: one.user })).text).not.toContain(
      'Races against',
    );
});

test("someone off the rankings is hidden and moves nobody's rating, and can be put back", async () => {
  const { table, players } = setUp(2);
  await runRace(table, players);
  const admin = table.moderator();
  const rankings = await tap(admin, await admin.command('server'), ['Rankings']);
  const lists = rankings.message.components
    .flatMap((row) => row.components)
    .filter(({ options }) => options);
  expect(lists[0].options.map(({ label }) => label)).toEqual(['Player 1', 'Player 2']);
  const without = await admin.pick(rankings, 'Take a member off the rankings', players[0].user);
  await runRace(table, players);
  expect(await board(players[1])).toEqual(['Player 2 1338?']);
  expect((await players[1].command('stats', { player: players[0].user })).text).not.toContain(
    'Rating',
  );
  await admin.pick(without, 'Put a member back', players[0].user.id);
  expect(await board(players[1])).toHaveLength(2);
});

test("an export has the player's races and rating, and deleting them changes nobody else's", async () => {
  const { table, players } = setUp(3);
  const ending = await runRace(table, players);
  const exported = await players[0].act({ private: true }, '1:export');
  const data = JSON.parse(exported.message.files[0].data.toString());
  expect(data).toMatchObject({
    racers: [{ place: 1 }],
    ratings: [{ races: 1 }],
    races: [{ ending: 'settled' }],
  });

  const others = ratingsIn(table).slice(1);
  await players[0].act({ private: true }, '1:erase');
  expect(ratingsIn(table)).toEqual(others);
  expect(columnsHolding(table, players[0].user.id)).toEqual([]);
  const lines = ({ text }) => text.split('\n').filter((line) => /Player [23]/.test(line));
  expect(lines(await players[1].command('board'))).toEqual(lines(ending));
});
