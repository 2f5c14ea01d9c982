import { describe, expect, test } from 'vitest';
import { watchRaces } from '../../src/play/modes/race/outages.js';
import { controlsOf, MINUTE } from '../support/table.js';
import { ratingsIn, runRace, setUp, startRace } from './racing.js';
import { columnsHolding, guessAll, misses, ranking, refusal } from './touch.js';

const erase = (player) => player.act({ private: true }, '1:erase');

/** Each player's rating, less the 1500 that they began with. */
const changes = (table) => ratingsIn(table).map(({ rating }) => Math.round(rating) - 1500 || 0);

async function endingAfter(table, player, milliseconds = 5 * MINUTE) {
  table.now += milliseconds;
  return player.command('board');
}

/** Lets time pass with the bot up, which looks at its races as the chore does. */
function stayUp(table, seconds) {
  for (let second = 0; second < seconds; second += 2) {
    watchRaces(table.parts.services);
    table.now += 2000;
  }
  watchRaces(table.parts.services);
}

describe('ratings', () => {
  test('among eight newcomers the change falls with the place, in whatever order they joined', async () => {
    const { table, players } = setUp(8);
    await startRace(
      table,
      players[0],
      [3, 0, 1, 2, 4, 5, 6, 7].map((index) => players[index]),
    );
    for (const player of players) {
      table.now += 1000;
      await player.guess('1234');
    }
    await endingAfter(table, players[0]);
    expect(changes(table)).toEqual([300, 214, 128, 43, -43, -128, -214, -300]);
  });

  test('five newcomers who share last place lose the same', async () => {
    const { table, players } = setUp(6);
    await startRace(table, players[0], players);
    for (const player of players) await player.guess(player === players[2] ? '1234' : '1122');
    await endingAfter(table, players[0]);
    expect(changes(table)).toEqual([-60, -60, 300, -60, -60, -60]);
  });

  test('a race that nobody solves has no places and moves no rating', async () => {
    const { table, players } = setUp(2);
    await runRace(table, players);
    const before = ratingsIn(table);
    const { card } = await startRace(table, players[0], players);
    for (const player of players) {
      await player.guess('1122');
      await player.command('giveup');
    }
    const { text } = await endingAfter(table, players[0]);
    expect(text).toMatch(/Nobody cracked it.*\n\*\*Player 1\*\* · not solved\n\*\*Player 2/s);
    const own = await players[0].click(card, 'Play');
    expect(own.text).toContain('no places and no rating changes');
    expect(own.text).not.toMatch(/of 2|Rating:/);
    expect(ratingsIn(table)).toEqual(before);
  });
});

describe('an outage', () => {
  test('past the deadline, with a racer still playing, keeps the results and is unrated', async () => {
    const { table, players } = setUp(2);
    const { card } = await startRace(table, players[0], players);
    await players[0].guess('1234');
    await players[1].guess('1122');
    stayUp(table, 10);
    table.restart();
    const ending = await endingAfter(table, players[0], 10 * MINUTE);
    expect(ending.text).toMatch(/Player 1\*\* wins.*does not change anyone’s rating.*offline/s);
    expect((await players[1].click(card, 'Play')).text).toMatch(
      /2nd of 2.*does not change anyone’s rating/s,
    );
    expect([ratingsIn(table), await ranking(players[0])]).toEqual([[], ['1 Player 1 140']]);
  });

  test.each([
    [[29], 2],
    [[30], 0],
    [[15, 15], 0],
  ])('of %j seconds leaves %i rated', async (outages, rated) => {
    const { table, players } = setUp(2);
    await startRace(table, players[0], players);
    for (const seconds of outages) {
      stayUp(table, 40);
      table.now += seconds * 1000;
    }
    stayUp(table, 2);
    for (const player of players) await player.guess('1234');
    await endingAfter(table, players[0], 0);
    expect(ratingsIn(table)).toHaveLength(rated);
  });

  test('while nobody is playing costs nothing', async () => {
    const { table, players } = setUp(2);
    await startRace(table, players[0], players);
    for (const player of players) await player.guess('1234');
    stayUp(table, 2);
    await endingAfter(table, players[0]);
    expect(ratingsIn(table)).toHaveLength(2);
  });
});

describe('a racer who deletes their data', () => {
  test('ends the race if they were the last, and is a nameless rival at their own rating', async () => {
    const [kept, deleted] = [setUp(2), setUp(2)];
    for (const { table, players } of [kept, deleted]) {
      await runRace(table, players);
      await startRace(table, players[0], players);
      await players[1].guess('1234');
      await players[0].guess('1122');
      table.now += MINUTE;
    }
    await kept.players[0].command('giveup');
    await kept.players[1].command('board');
    await erase(deleted.players[0]);
    const ending = await deleted.players[1].command('board');
    expect(ending.text).toMatch(/Player 2\*\* wins.*`2` \*Former player\* · not solved/s);
    expect(controlsOf(ending)[0].options).toHaveLength(1);
    expect(ratingsIn(deleted.table)).toEqual(ratingsIn(kept.table).slice(1));
    expect(columnsHolding(deleted.table, deleted.players[0].user.id)).toEqual([]);
    const left = 'SELECT 1 FROM holds UNION ALL SELECT 1 FROM former_racers WHERE rival NOT NULL';
    expect(deleted.table.db.prepare(left).all()).toEqual([]);
    expect((await deleted.players[1].command('start')).private).toBe(false);
  });

  test('may neither call the race off nor join again, while others still may', async () => {
    const { table, players } = setUp(2);
    const moderator = table.moderator();
    const { card } = await startRace(table, players[0], [players[0], moderator]);
    await moderator.guess('1122');
    await erase(moderator);
    expect(await moderator.click(card, 'Call off')).toMatchObject(refusal(/and is not racing/));
    expect(await moderator.click(card, 'Play')).toMatchObject(refusal(/cannot join it again/));
    expect((await players[1].click(card, 'Play')).buttons).toContain('Submit');
  });

  test('keeps their place in a race that has ended', async () => {
    const { table, players } = setUp(2);
    await startRace(table, players[0], players);
    await players[0].guess('1234');
    await guessAll(players[1], ['1122', '1234']);
    const before = await endingAfter(table, players[1]);
    await erase(players[0]);
    expect(before.text).toContain('**Player 1** wins the race');
    expect((await players[1].command('board')).text).toBe(
      before.text.replaceAll('**Player 1**', '*Former player*'),
    );
  });
});

describe('the ending is true as shown', () => {
  test('where nobody joined, or nobody guessed', async () => {
    const { table, players } = setUp(1);
    await startRace(table, players[0], []);
    expect((await endingAfter(table, players[0])).text).toContain('Nobody joined');
    await startRace(table, players[0], players);
    expect((await endingAfter(table, players[0])).text).toContain('Nobody made a guess');
  });

  test('where places differ by 60 ms, or by 1', async () => {
    const { table, players } = setUp(4);
    await startRace(table, players[0], players);
    for (const [index, later] of [7010, 60, 1, 2000].entries()) {
      table.now += later;
      await players[index].guess('1234');
    }
    const { text } = await endingAfter(table, players[0]);
    expect(text.match(/0:0[\d.]+/g)).toEqual(['0:07.01', '0:07.070', '0:07.071', '0:09.0']);
  });
});

test.each([
  ['easy', '1234', 1, 5 * 9],
  ['normal', '1234', 3, 20 * 7],
  ['normal', '1234', 5, 20 * 6],
  ['hard', '1234', 4, 30 * 6],
  ['expert', '12345', 1, 40 * 8],
  ['expert', '12345', 6, 40 * 7],
])(
  'a race on %s, with code %s solved in %i, is a win of %i',
  async (level, code, guesses, points) => {
    const { table, players } = setUp(1);
    const { card } = await startRace(table, players[0], players, { level }, code);
    await guessAll(players[0], [...misses(guesses - 1, code), code]);
    expect((await endingAfter(table, players[0])).text).toContain(`· ${guesses} guess`);
    expect((await players[0].click(card, 'Play')).text).toContain(
      `earns ${points} points. Points this week: ${points}, in 1st place.`,
    );
    for (const board of ['overall', level])
      expect(await ranking(players[0], { board })).toEqual([`1 Player 1 ${points}`]);
  },
);
