import { describe, expect, test } from 'vitest';
import { withdraw } from '../../src/play/hidden-replies.js';
import { watchRaces } from '../../src/play/modes/race/outages.js';
import { watchWaits } from '../../src/play/modes/race/tournament.js';
import { MINUTE, openTable } from '../support/table.js';
import { joinRace, nextRound, ratingsIn, startRace } from './racing.js';
import { OTHER_CHANNEL } from './stories.js';
import { columnsHolding, guessAll, misses, ranking, refusal } from './touch.js';

const GROUP = {
  serverId: null,
  channelId: '600000000000000001',
  isGroup: true,
  byUserInstall: true,
};

/** A tournament that Player 1 has started, whose first round is open. */
async function setUp(rounds = 3, where = {}) {
  const table = openTable();
  const players = [1, 2, 3, 4].map((number) => table.player(number, where));
  const { card } = await startRace(table, players[0], [], { rounds });
  const board = () => table.player(8, where).command('board');

  /** Each player solves the open round in this many guesses. With 0 they fail, and with null sit out. */
  async function play(...counts) {
    const open = await board();
    for (const [index, count] of counts.entries()) {
      if (count === null) continue;
      await joinRace(table, open, [players[index]]);
      table.now += 1000;
      await guessAll(players[index], count === 0 ? misses(1) : [...misses(count - 1), '1234']);
    }
    table.now += 5 * MINUTE;
    return board();
  }

  return { table, players, card, board, play, next: () => nextRound(table) };
}

/** Lets time pass with the bot up, which looks at its races and tournaments as the chore does. */
function stayUp(table, seconds) {
  for (let second = 0; second <= seconds; second += 2) {
    if (second > 0) table.now += 2000;
    watchRaces(table.parts.services);
    watchWaits(table.parts.services);
  }
}

const stop = async (player, seen) => player.click(await player.click(seen, 'Stop'), 'Stop');
const erase = (player) => player.act({ private: true }, '1:erase');
const rowsOf = ({ text }) => text.split('\n').filter((line) => / · \d+ points?/.test(line));

test.each([0, 11])('%i rounds are refused', async (rounds) => {
  const answer = await openTable().player().command('race', { rounds });
  expect(answer).toMatchObject(refusal(/`rounds` must be from 1 to 10/));
});

test('one round is a plain race', async () => {
  expect((await setUp(1)).card.text).toMatch(/^Race · Normal\n/);
});

test("a round's ending shows what each scored, the table so far and a countdown", async () => {
  const { table, play } = await setUp();
  const ending = await play(3, 2, 0);
  expect(ending.text.split('\n')).toEqual([
    'Tournament · round 1 of 3',
    '**Player 2** wins the round!',
    'The code was 🔴🟡🟢🔵 `RYGB`',
    '',
    '🥇 **Player 2** · 2 guesses, 0:01.0 · +3',
    '🥈 **Player 1** · 3 guesses, 0:01.0 · +2',
    '`3` **Player 3** · not solved',
    '',
    '**The table so far**',
    '`1` **Player 2** · 3 points',
    '`2` **Player 1** · 2 points',
    '`3` **Player 3** · 0 points',
    '',
    `Round 2 starts <t:${table.now / 1000 + 30}:R>.`,
  ]);
  expect(ending.buttons).toEqual(['Stop']);
});

test('the last ending is the final table, which tells the runner-up why they lost a tie', async () => {
  const { players, play, next } = await setUp(2);
  await play(2, 4, 0);
  next();
  const final = await play(4, 3, null, 5);
  expect(final.text.split('\n').slice(0, 12)).toEqual([
    'Tournament · Normal',
    '🏆 **Player 1** wins the tournament!',
    '',
    '🥇 **Player 1** · 5 points · 6 guesses',
    '🥈 **Player 2** · 5 points · 7 guesses',
    '🥉 **Player 4** · 1 point',
    '`4` **Player 3** · 0 points',
    '-# A tie goes to more rounds solved, then to fewer guesses and less time in those rounds.',
    '',
    '**Round 2 of 2**',
    'The code was 🔴🟡🟢🔵 `RYGB`',
    '`1` **Player 2** · 3 guesses, 0:01.0 · +3',
  ]);
  const own = await players[1].pick(
    final,
    "Open a racer's board",
    final.message.components[0].components[0].options[0].value,
  );
  expect(own.text).toContain('In the tournament after this round: 2nd of 4, with 5 points.');
  expect(own.buttons).toEqual(['Review']);
  expect((await players[2].click(final, 'Play again')).text).toContain('round 1 of 2');
});

test('those who are level on everything share the win', async () => {
  const { play, next } = await setUp(2);
  await play(2, 3);
  next();
  const final = await play(3, 2);
  expect(final.text).toContain('a tie for first place');
  expect(rowsOf(final)).toEqual([1, 2].map((n) => `🥇 **Player ${n}** · 3 points · 0:02.0`));
});

test('each round is rated and earns points as a race does, and the table earns nothing more', async () => {
  const { table, players, play, next } = await setUp(2);
  await play(4, 5);
  next();
  await play(4, 5);
  expect(ratingsIn(table).map(({ races }) => races)).toEqual([2, 2]);
  expect(await ranking(players[0])).toEqual(['1 Player 1 280', '2 Player 2 240']);
});

test('it holds its channel between rounds, and no other', async () => {
  const { table, players, play } = await setUp();
  await play(1, 2);
  for (const command of ['start', 'race', 'challenge', 'guess', 'giveup']) {
    const answer = await players[2].command(command, { code: '1234' });
    expect(answer, command).toMatchObject(refusal(/has a tournament.* Round 2 starts <t:/));
    expect(answer.buttons).toEqual([]);
  }
  const elsewhere = await table.player(3, { channelId: OTHER_CHANNEL }).command('start');
  expect(elsewhere.private).toBe(false);
  expect(() =>
    table.db.exec(`UPDATE games SET channel_id = NULL; INSERT INTO games (mode, server_id,
    channel_id, pegs, colours, repeats, guesses, started_at)
    SELECT 'fair', server_id, channel_id, 4, 6, 1, 10, 0 FROM tournaments`),
  ).toThrow(/open tournament/);
});

test('nobody can start a round before its countdown ends', async () => {
  const { players, play } = await setUp();
  const ending = await play(1, 2);
  expect(await players[0].act(ending, '1:round-next:1')).toMatchObject(
    refusal(/Round 2 starts <t:/),
  );
});

describe('a round that nobody joined', () => {
  test('ends it, and the table stands', async () => {
    const { players, play, next } = await setUp();
    await play(2, 1);
    next();
    const final = await play();
    expect(final.text).toContain(
      '**Player 2** wins the tournament!\nIt ended when nobody joined round 2.',
    );
    expect((await players[0].command('start')).private).toBe(false);
  });

  test('does not end it where the bot was down', async () => {
    const { table, play, next } = await setUp();
    await play(2, 1);
    next();
    watchRaces(table.parts.services);
    expect((await play()).text).toContain('Round 3 starts');
  });

  test.each([
    [28, 'It ended when nobody joined round 2'],
    [280, 'Round 3 starts'],
  ])('with the bot down for its first %i s, says "%s"', async (seconds, says) => {
    const { table, play, next, board } = await setUp();
    await play(2, 1);
    next();
    table.now += seconds * 1000;
    stayUp(table, 300 - seconds);
    expect((await board()).text).toContain(says);
  });
});

test('an outage before anybody has joined a round leaves it rated', async () => {
  const { table, players, card, board } = await setUp();
  table.now += MINUTE;
  stayUp(table, 0);
  await joinRace(table, card, players.slice(0, 2));
  for (const player of players.slice(0, 2)) await player.guess('1234');
  await board();
  expect(ratingsIn(table)).toHaveLength(2);
});

describe('the wait for a tap', () => {
  async function waiting() {
    const { table, players, play, board } = await setUp(3, GROUP);
    stayUp(table, 0);
    const ending = await play(1, 2);
    expect(ending.text).toContain('Round 2 starts when someone taps');
    return { table, players, ending, says: async () => (await board()).text };
  }

  test('ends after five minutes with the bot up', async () => {
    const { table, says } = await waiting();
    stayUp(table, 298);
    expect(await says()).not.toContain('wins the tournament');
    stayUp(table, 2);
    expect(await says()).toContain('It ended when nobody started round 2');
  });

  test('outlasts an outage, so the runner-up can still start the next round', async () => {
    const { table, players, ending } = await waiting();
    stayUp(table, 10);
    table.restart();
    table.now += 60 * MINUTE;
    expect((await players[1].click(ending, 'Next round')).text).toContain('round 2 of 3');
  });

  test('has all of its five minutes again after an outage', async () => {
    const { table, says } = await waiting();
    table.now += 290_000;
    stayUp(table, 298);
    expect(await says()).toContain('Round 2 starts when someone taps');
    stayUp(table, 2);
    expect(await says()).toContain('It ended when nobody started round 2');
  });
});

describe('stopping it', () => {
  test('is for its starter between rounds, and names no winner', async () => {
    const { players, play, next, board } = await setUp();
    expect(await players[1].click(await play(1, 2), 'Stop')).toMatchObject(refusal(/cannot stop/));
    next();
    expect(await players[0].click(await board(), 'Stop')).toMatchObject(refusal(/cannot stop/));
    await stop(players[0], await play(1, 2));
    const final = await board();
    expect(final.text).toContain('was stopped, so it has no winner');
    expect(final.text).not.toMatch(/🏆|🥇|wins/);
    expect(rowsOf(final)).toEqual(['`1` **Player 1** · 4 points', '`2` **Player 2** · 2 points']);
    expect(await players[0].act(final, '1:race-off:2')).toMatchObject(
      refusal(/tournament is over/),
    );
  });

  test('is for its starter while nobody else has joined the first round', async () => {
    const { players, card } = await setUp();
    await stop(players[0], card);
    expect((await players[0].command('start')).private).toBe(false);
  });

  test('is refused where the next round began while the question was open', async () => {
    const { players, play, next } = await setUp();
    const question = await players[0].click(await play(1, 2), 'Stop');
    next();
    expect(await players[0].click(question, 'Stop')).toMatchObject(refusal(/cannot stop/));
  });

  test('is for a moderator during a round too, which then counts for nobody', async () => {
    const { table, players, play, next, board } = await setUp();
    await play(1, 2);
    next();
    await joinRace(table, await board(), players);
    await players[1].guess('1234');
    await stop(table.moderator(), await board());
    const final = await board();
    expect(final.text).toContain('This round was cut short, and counts for nobody.');
    expect(rowsOf(final)).toEqual(['`1` **Player 1** · 2 points', '`2` **Player 2** · 1 point']);
  });

  test('is not for a moderator who has played, even once they have deleted their data', async () => {
    const { table, players, card, play, next, board } = await setUp();
    const moderator = table.moderator();
    await joinRace(table, card, [moderator]);
    expect(await moderator.click(await play(1, 2), 'Stop')).toMatchObject(refusal(/cannot stop/));
    await erase(moderator);
    next();
    expect(await moderator.click(await board(), 'Stop')).toMatchObject(refusal(/cannot stop/));
    await stop(players[0], await play(1, 2));
    expect(table.db.prepare('SELECT * FROM holds').all()).toEqual([]);
  });
});

describe('a player who deletes their data', () => {
  test('keeps their place in the final table, without their name', async () => {
    const { table, players, play, next, board } = await setUp(2);
    await play(1, 2, 3);
    next();
    const before = await play(2, 3, 1);
    await erase(players[0]);
    await erase(players[2]);
    expect((await board()).text).toBe(
      before.text.replace(/\*\*Player [13]\*\*/g, '*Former player*'),
    );
    expect(columnsHolding(table, players[0].user.id)).toEqual([]);
  });

  test('between rounds starts again from nothing, and the tournament goes on', async () => {
    const { players, play, next } = await setUp(2);
    await play(1, 2, 3);
    await erase(players[0]);
    next();
    expect(rowsOf(await play(2, 1))).toEqual([
      '🥇 **Player 2** · 4 points',
      '🥈 *Former player* · 3 points',
      '🥉 **Player 1** · 1 point · 2 guesses',
      '`4` **Player 3** · 1 point · 3 guesses',
    ]);
  });
});

describe('a card that Discord hides', () => {
  test('frees the channel where it is the first', async () => {
    const { table, players, card } = await setUp();
    expect(withdraw(table.parts.services, card.message.live.subject)).toBe(true);
    expect((await players[1].command('race')).private).toBe(false);
  });

  test('leaves its round to the next tap, under the same number', async () => {
    const { table, players, play } = await setUp(3, GROUP);
    const ending = await play(1, 2);
    const hidden = table.player(3, { ...GROUP, repliesHidden: true });
    expect((await hidden.click(ending, 'Next round')).private).toBe(true);
    const card = await players[2].click(ending, 'Next round');
    withdraw(table.parts.services, card.message.live.subject);
    expect((await players[1].click(ending, 'Next round')).text).toContain('round 2 of 3');
    expect((await players[0].click(ending, 'Next round')).buttons).toEqual(['Play']);
  });
});
