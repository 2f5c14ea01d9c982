import { describe, expect, test } from 'vitest';
import { settleDueContest } from '../../src/play/contests.js';
import { setRanked } from '../../src/store/servers.js';
import { controlsOf, everythingIn, MINUTE, openTable, SERVER } from '../support/table.js';
import { ratingsIn, runRace, startRace } from './racing.js';
import { OTHER_CHANNEL } from './stories.js';
import { guessAll, misses, OTHER_SERVER, refusal, rowsOf, tap } from './touch.js';

function setUp(count = 3) {
  const table = openTable();
  return { table, players: Array.from({ length: count }, (_, index) => table.player(index + 1)) };
}

const resultsOf = ({ text }) =>
  text.split('\n').filter((line) => /\*\*Player \d+\*\* ·/.test(line));
const hasEnded = async (player) => (await player.command('board')).text.includes('The code was');

describe('during a race', () => {
  test('each racer has a private board on the one code, which the commands act on', async () => {
    const { table, players } = setUp();
    const [one, two] = players;
    const { card, keypads } = await startRace(table, one, [one, two]);
    expect(card).toMatchObject({ private: false, buttons: ['Play', 'Call off'], followUps: [] });
    expect(keypads[1]).toMatchObject({ private: true, updated: false });
    expect(keypads[1].buttons).not.toContain('Hint');

    const [first, second] = [await one.guess('1122'), await two.guess('4321')];
    expect([first.private, rowsOf(first), rowsOf(second)]).toEqual([
      true,
      ['RRYY 1b 1w'],
      ['BGYR 0b 4w'],
    ]);
    expect(rowsOf(await two.command('board'))).toEqual(['BGYR 0b 4w']);
    expect(rowsOf(await two.click(card, 'Play'))).toEqual(['BGYR 0b 4w']);
    expect(await one.command('hint')).toMatchObject(refusal(/no hints/));

    const gaveUp = await two.command('giveup');
    expect(gaveUp).toMatchObject({
      private: true,
      buttons: [],
      text: expect.stringMatching(/You gave up/),
    });
    expect(await two.guess('1234')).toMatchObject(refusal(/You are done/));
  });

  test('anyone else sees the card, with guesses used and no keys, and is offered Play', async () => {
    const { table, players } = setUp();
    const [one, two, other] = players;
    await startRace(table, one, [one, two], { minutes: 2 });
    await guessAll(one, ['1122', '1234']);
    await two.guess('4321');
    const card = await other.command('board');
    expect(card.text).toContain(`<t:${(table.now + 2 * MINUTE) / 1000}:R>`);
    expect(resultsOf(card)).toEqual([
      '🏁 **Player 1** · 2 guesses · done',
      '⏳ **Player 2** · 1 guess',
    ]);
    expect(card.text).not.toMatch(/◾|◽|black|\db/);
    for (const answer of [
      await other.guess('1234'),
      await other.command('start'),
      await other.command('race'),
      await other.command('giveup'),
    ]) {
      expect(answer).toMatchObject({ ...refusal(/This channel has a race/), buttons: ['Play'] });
    }
  });

  test('a channel has a race or a game, and the schema holds to that', async () => {
    const { table, players } = setUp();
    await players[0].command('start');
    expect(await players[1].command('race')).toMatchObject(refusal(/already has a game/));
    await players[0].command('giveup');
    await players[1].command('race');
    const reopen = `INSERT INTO games (mode, channel_id, pegs, colours, repeats, guesses, started_at)
      SELECT 'fair', channel_id, 4, 6, 1, 10, 0 FROM races`;
    expect(() => table.db.exec(reopen)).toThrow('open race');
  });

  test('fifty may join, and all fit its card and its ending', async () => {
    const { table, players } = setUp(51);
    const { card, keypads } = await startRace(table, players[0], players);
    expect(keypads[50]).toMatchObject(refusal(/full: 50/));
    for (const player of players.slice(0, 50)) await player.guess('1234');
    expect(resultsOf(await players[50].command('board'))).toHaveLength(50);
    table.now += MINUTE;
    const ending = await players[50].command('board');
    expect(resultsOf(ending)).toHaveLength(50);
    expect(controlsOf(ending).flatMap(({ options = [] }) => options)).toHaveLength(50);
    expect(await players[50].click(card, 'Play')).toMatchObject(refusal(/race is over/));
  });

  test.each([0, 11])('%i minutes are refused, as is a race in a DM', async (minutes) => {
    const { table, players } = setUp();
    expect(await players[0].command('race', { minutes })).toMatchObject(refusal(/from 1 to 10/));
    expect(await table.player(1, { serverId: null }).command('race')).toMatchObject(
      refusal(/server/),
    );
  });
});

describe('its end', () => {
  test('comes at the deadline, and a guess after it is not played', async () => {
    const { table, players } = setUp();
    const { keypads } = await startRace(table, players[0], [players[0]]);
    table.now += 5 * MINUTE - 1;
    await players[0].guess('1122');
    expect(await hasEnded(players[1])).toBe(false);
    table.now += 1;
    const elsewhere = table.player(1, { channelId: OTHER_CHANNEL });
    expect(await elsewhere.click(keypads[0], 'R')).toMatchObject(refusal(/race is over/));
    expect((await players[1].command('board')).text).toMatch(
      /Nobody cracked it.*\nThe code was.*RYGB/,
    );
    expect(ratingsIn(table)).toEqual([]);
  });

  test('comes sooner once two or more are all done, but not in the first minute', async () => {
    const { table, players } = setUp(4);
    const [one, two, late, watcher] = players;
    const { card } = await startRace(table, one, [one, two]);
    for (const racer of [one, two]) await racer.guess('1234');
    table.now += MINUTE - 1;
    await late.click(card, 'Play');
    table.now += MINUTE;
    expect(await hasEnded(watcher)).toBe(false);
    await late.command('giveup');
    expect(await hasEnded(watcher)).toBe(true);
  });

  test('places by guesses and then by each own clock, and leaves out who never guessed', async () => {
    const { table, players } = setUp(6);
    const [early, late, fewest, walker, quitter, idler] = players;
    const { card } = await startRace(table, early, [early, fewest, walker, quitter, idler]);
    table.now += 30_000;
    await guessAll(early, ['1122', '1234']);
    await late.click(card, 'Play');
    table.now += 29_900;
    await guessAll(late, ['1122', '1234']);
    await walker.guess('1122');
    await guessAll(quitter, misses(3));
    await quitter.command('giveup');
    table.now += 2 * MINUTE;
    await fewest.guess('1234');
    table.now += 5 * MINUTE;
    const ending = await idler.command('board');
    expect(ending.text).toContain('**Player 3** wins the race!');
    expect(resultsOf(ending)).toEqual([
      '🥇 **Player 3** · 1 guess, 2:59.9',
      '🥈 **Player 2** · 2 guesses, 0:29.9',
      '🥉 **Player 1** · 2 guesses, 0:30.0',
      '`4` **Player 4** · not solved',
      '`4` **Player 5** · not solved',
    ]);
    expect(ending.text).not.toContain('Rating');
    expect(ratingsIn(table)).toHaveLength(5);
    const outcomes = table.db
      .prepare('SELECT outcome, points FROM results ORDER BY player_id')
      .raw()
      .all();
    expect(outcomes).toEqual(
      ['won', 'won', 'won', 'lost', 'lost', 'void'].map((outcome) => [
        outcome,
        outcome === 'won' ? 140 : 0,
      ]),
    );
  });

  test("opens every racer's board and review to the server, and to no other", async () => {
    const { table, players } = setUp();
    const ending = await runRace(table, players.slice(0, 2));
    const board = await players[2].pick(ending, "Open a racer's board", '2');
    expect(board.private).toBe(true);
    expect(board.text).not.toContain('You win');
    expect(board.text).toMatch(/RYGB 4b 0w.*The code was.*Player 2\*\* is 2nd of 2/s);
    expect((await players[2].click(board, 'Review')).text).toMatch(/Review/);
    const stranger = table.player(3, { serverId: OTHER_SERVER });
    expect(await stranger.click(board, 'Review')).toMatchObject(refusal(/does not work here/));
    expect(await stranger.pick(ending, "Open a racer's board", '2')).toMatchObject(
      refusal(/does not work here/),
    );
  });

  test('stays true once its winner has deleted their data', async () => {
    const { table, players } = setUp(2);
    await startRace(table, players[0], players);
    await players[0].guess('1234');
    await players[1].guess('1122');
    table.now += 5 * MINUTE;
    await players[0].act({ private: true }, '1:erase');
    const ending = await players[1].command('board');
    expect(ending.text).toContain('*Former player* wins the race!');
    const board = await players[1].pick(ending, "Open a racer's board", '2');
    expect(board.text).toContain('is 2nd of 2');
  });

  test('shows no rating of someone who is off the rankings', async () => {
    const { table, players } = setUp(2);
    setRanked(table.store, SERVER, players[1].user.id, false);
    const ending = await runRace(table, players);
    expect(ratingsIn(table)).toHaveLength(1);
    expect([resultsOf(ending).length, ending.text.includes('Rating')]).toEqual([2, false]);
  });

  test('points to an open private game, as the end of any game does', async () => {
    const { table, players } = setUp(2);
    await players[0].command('solo');
    expect((await runRace(table, players)).text).toContain('`/solo`');
    expect((await players[1].command('board')).text).not.toContain('`/solo`');
  });

  test('Play again keeps the level and the minutes', async () => {
    const { table, players } = setUp(2);
    await startRace(table, players[0], players, { level: 'hard', minutes: 2 });
    table.now += 2 * MINUTE;
    const card = await players[1].click(await players[0].command('board'), 'Play again');
    expect(card.text).toMatch(/^Race · Hard\n\*\*Player 2\*\* started a race/);
    expect(card.text).toContain(`<t:${(table.now + 2 * MINUTE) / 1000}:R>`);
    table.now += 2 * MINUTE;
    await players[0].command('start');
    expect((await players[0].command('board')).text).toMatch(/^Normal · guess 1/);
  });

  test('is settled and announced once, though the bot was down at the deadline', async () => {
    const { table, players } = setUp();
    await startRace(table, players[0], players);
    await players[0].guess('1234');
    await players[1].guess('1122');
    const deadline = table.now + 5 * MINUTE;
    table.now += 60 * MINUTE;
    table.restart();
    const services = { store: table.store, clock: () => table.now };
    expect([settleDueContest(services), settleDueContest(services)]).toEqual([true, false]);
    expect(await hasEnded(players[2])).toBe(true);
    expect(ratingsIn(table).map(({ races, rated_at }) => [races, rated_at])).toEqual([
      [1, deadline],
      [1, deadline],
    ]);
    expect(table.db.prepare('SELECT key FROM announcements').pluck().all()).toEqual(['1']);
  });
});

describe('Call off', () => {
  test("is the starter's while nobody else has joined, after a question", async () => {
    const { table, players } = setUp();
    const { card } = await startRace(table, players[0], [players[0]]);
    await players[0].guess('1122');
    expect(await players[1].click(card, 'Call off')).toMatchObject(
      refusal(/cannot call off this race/),
    );
    const question = await players[0].click(card, 'Call off');
    expect(await hasEnded(players[1])).toBe(false);
    await players[0].click(question, 'Call off');
    expect((await players[1].command('board')).text).toMatch(/called off.*\nThe code was/);
    expect(table.db.prepare('SELECT outcome FROM results').pluck().all()).toEqual(['void']);
    const board = await players[0].click(card, 'Play');
    expect(board.text).toContain('called off');
    expect(board.text).not.toContain('gave up');
  });

  test("is then only a moderator's who is not racing, and rates nobody", async () => {
    const { table, players } = setUp();
    const { card } = await startRace(table, players[0], [players[0]]);
    const question = await players[0].click(card, 'Call off');
    const racing = table.player(8, { mayManageMessages: true });
    await racing.click(card, 'Play');
    for (const racer of [players[0], racing]) await racer.guess('1122');
    for (const refused of [
      await players[0].click(question, 'Call off'),
      await racing.click(card, 'Call off'),
    ]) {
      expect(refused).toMatchObject(refusal(/cannot call off this race/));
    }
    await tap(table.moderator(), card, ['Call off', 'Call off']);
    expect([await hasEnded(players[2]), ratingsIn(table)]).toEqual([true, []]);
  });
});

describe('secrecy', () => {
  // Both codes give each of these rows the same score.
  const ROWS = '1122 1221 1111 2222 1212 2121 2211 2112 1112 1121'.split(' ');

  async function allThatIsSeen(code, rivalsRow) {
    const { table, players } = setUp(5);
    const [loser, quitter, rival, winner, watcher] = players;
    const { card } = await startRace(table, loser, [loser, quitter, rival, winner], {}, code);
    table.register(card);
    await rival.guess(rivalsRow);
    await winner.guess(code);
    const seen = [
      await guessAll(loser, ROWS),
      await quitter.guess(ROWS[0]),
      await quitter.command('giveup'),
    ];
    const mine = { private: true };
    for (const player of [loser, quitter, watcher]) {
      for (const command of ['board', 'review', 'hint', 'stats'])
        seen.push(await player.command(command));
      seen.push(await player.act(mine, '1:export'));
      for (const game of [1, 2, 3, 4]) {
        for (const action of [
          'keypad',
          'pick',
          'review',
          'share-review',
          'explain',
          'share-daily',
          'share-solo',
          'swap',
        ]) {
          seen.push(await player.act(mine, `1:${action}:${game}`));
        }
        seen.push(await player.act(mine, '1:race-board:0', [String(game)]));
      }
    }
    const everything = everythingIn([
      table.redraw(card),
      seen.map((answer) => ({ ...answer, incoming: null })),
    ]);
    expect(everything).toMatch(/Out of guesses.*You gave up.*mastermind-data/s);
    expect(everything).not.toContain(card.incoming.webhook.token);
    return everything;
  }

  test("a loss, a give-up, a review, a share and an export show neither the code nor a rival's pegs", async () => {
    expect(await allThatIsSeen('3456', '3333')).toEqual(await allThatIsSeen('6633', '4512'));
  });

  test('a racer who has solved it is not told "The code was" until the race ends', async () => {
    const { table, players } = setUp();
    await startRace(table, players[0], players);
    const won = await players[0].guess('1234');
    expect(won.text).toContain('4 black, 0 white');
    expect(won.text).not.toContain('The code was');
    table.now += 5 * MINUTE;
    await players[1].command('board');
    expect(table.redraw(won).embeds[0].description).toContain('The code was');
  });

  test('deleting your data after a guess does not buy a second try', async () => {
    const { table, players } = setUp();
    const { card } = await startRace(table, players[0], players.slice(0, 2));
    await players[0].guess('1234');
    await players[0].act({ private: true }, '1:erase');
    expect(await players[0].click(card, 'Play')).toMatchObject(refusal(/deleted your data/));
    expect(rowsOf(await players[1].guess('1122'))).toEqual(['RRYY 1b 1w']);
  });
});
