import { describe, expect, test } from 'vitest';
import { closeLapsedPuzzles } from '../../src/play/modes/daily/lapse.js';
import { makeId, parseId } from '../../src/views/ids/custom-ids.js';
import { DAY, MINUTE, openTable } from '../support/table.js';
import {
  begin,
  codeAfter,
  lineWith,
  OTHER_CHANNEL,
  play,
  solverForFile,
  winIn,
} from './stories.js';

const solver = solverForFile();
const LOSS = 'counts as a loss';

function members(now?: string) {
  const table = openTable({ solver, now });
  return { table, one: table.player(1), two: table.player(2), three: table.player(3) };
}

const invite = async (maker, rival, code = '1234') =>
  maker.submit(await maker.command('challenge', { opponent: rival.user }), code);
const duel = async (maker, rival) =>
  (await rival.click(await invite(maker, rival), 'Accept')).followUps[0];
const takeHint = async (player) => player.click(await player.command('hint'), 'Take the hint');
const statsOf = async (viewer, player = viewer) =>
  (await viewer.command('stats', { player: player.user })).text;

async function missDaily(table, player) {
  await player.command('daily');
  return player.command('daily', { code: table.code() === '1111' ? '2222' : '1111' });
}

describe('an invitation', () => {
  const closed = { updated: true, buttons: [], text: expect.stringContaining('no longer open') };

  test.each(['Accept', 'Decline'])('replaced or lapsed, says so on %s', async (label) => {
    const { table, one, two } = members();
    const [replaced, lapsed] = [await invite(one, two), await invite(one, two)];
    expect(await two.click(replaced, label)).toMatchObject(closed);
    table.now += DAY;
    expect(await two.click(lapsed, label)).toMatchObject(closed);
  });

  test.each(['Accept', 'Decline'])('is not rewritten by a tap long after %s', async (label) => {
    const { table, one, two } = members();
    const invitation = await invite(one, two);
    await two.click(invitation, label);
    table.now += 2 * DAY;
    table.restart();
    for (const late of ['Accept', 'Decline']) {
      expect(await two.click(invitation, late)).toMatchObject({ updated: false, private: true });
    }
  });
});

test('a secret is asked for with its rules, can be typed again, and is shown to its maker', async () => {
  const { one, two } = members();
  const form = await one.command('challenge', { level: 'easy', opponent: two.user });
  expect(form.modal.title).toContain('Easy');
  expect(JSON.stringify(form.modal)).toContain('No colour repeats');
  const again = await one.click(await one.submit(form, 'red red green blue'), 'Try again');
  expect(again.modal).toMatchObject(form.modal);
  expect(again.modal.components[0].component.value).toBe('red red green blue');
  const { followUps, ...posted } = await one.submit(again, 'black white gre blu');
  expect(posted.private).toBe(false);
  expect(followUps.map((post) => [post.private, codeAfter('Your code is \n', post)])).toEqual([
    [true, '6534'],
  ]);
});

describe('a match', () => {
  test('counts a round that began later and ended first', async () => {
    const { table, one, two } = members();
    const [oneThere, twoThere] = [1, 2].map((n) => table.player(n, { channelId: OTHER_CHANNEL }));
    await duel(one, two);
    await duel(twoThere, oneThere);
    await play(oneThere, ['1111', '2222', '3333', '4444', '5555', '1234']);
    expect((await play(two, ['1111', '1234'])).text).toMatch(
      /Match: \W*Player 1\W+2, \W*Player 2\W+6/,
    );
  });

  test('scores a hinted round as an unbroken code, after a warning', async () => {
    const { one, two } = members();
    await duel(one, two);
    expect((await two.command('hint')).text).toContain('as if you had run out of guesses');
    await takeHint(two);
    const won = await two.guess('1234');
    expect(won.text).toContain('11 points in this match');
    expect(lineWith('Took a hint', won)).toContain('Player 2');
  });

  test('cannot be dodged by giving up before a guess', async () => {
    const { one, two } = members();
    const question = await two.click(await duel(one, two), 'Give up');
    expect(question.text).toContain(LOSS);
    expect((await two.command('giveup')).text).toContain('11 points in this match');
  });
});

test.each([
  ['a win', {}, (player) => player.guess('1234')],
  ['a loss', { guesses: 1 }, (player) => player.guess('1111')],
  ['giving up', {}, (player) => player.command('giveup')],
])('%s names someone who took a hint and never guessed', async (_, options, end) => {
  const { table, one, two } = members();
  const { message } = await begin(table, one, '1234', options);
  await two.act({ private: true }, makeId('hint', message.live.subject.id, 1));
  expect(lineWith('Took a hint', await end(one))).toContain('Player 2');
  expect(await statsOf(two)).toContain('no finished games');
});

describe('ending a game early', () => {
  test.each(['Give up', 'Restart'])('by %s is void before a guess', async (label) => {
    const { table, one } = members();
    await winIn(table, one, 2);
    const question = await one.click(await one.command('start'), label);
    expect(question.text).not.toContain(LOSS);
    await one.click(question, label);
    expect(await statsOf(one)).toMatch(/1 game, 1 won.*Winning streak: \*\*1/s);
  });

  test.each(['Give up', 'Restart'])('by %s after a guess warns only the loser', async (label) => {
    const { table, one } = members();
    await begin(table, one, '1234');
    const board = await one.guess('1111');
    expect((await table.moderator().click(board, label)).text).not.toContain(LOSS);
    expect((await one.command('start')).text).toContain(LOSS);
    const question = await one.click(board, label);
    expect(question.text).toContain(LOSS);
    await one.click(question, label);
    expect(await statsOf(one)).toContain('1 game, 0 won');
  });

  test('is not called giving up when a moderator does it', async () => {
    const { table, one, two } = members();
    await one.command('start');
    expect((await two.command('giveup')).text).toMatch(/anyone can end it <t:\d+:R>/);
    expect((await table.moderator().command('giveup')).text).toMatch(/Moderator\W+ ended the game/);
  });
});

describe('the daily puzzle', () => {
  test('lapses as a loss that anyone sees, before the next win', async () => {
    const { table, one, two } = members();
    await missDaily(table, one);
    table.now += 36 * 60 * MINUTE - 1;
    expect(await statsOf(two, one)).toContain('no finished games');
    table.now += 1;
    expect(await statsOf(two, one)).toContain('1 game, 0 won');
    await one.command('daily');
    await one.command('daily', { code: table.code() });
    expect(await statsOf(one)).toMatch(/2 games, 1 won.*Winning streak: \*\*1/s);
  });

  test('is closed by the chore if its player never returns, unless it is untouched', async () => {
    const { table, one, two } = members();
    await missDaily(table, one);
    await two.command('daily');
    const services = { store: table.store, clock: () => table.now + 9 * DAY };
    expect([closeLapsedPuzzles(services), closeLapsedPuzzles(services)]).toEqual([1, 0]);
    expect(
      table.db.prepare('SELECT player_id, outcome, ended_at FROM results').raw().all(),
    ).toEqual([[one.user.id, 'lost', Date.parse('2026-03-06T00:00:00Z')]]);
  });

  test('follows the zone of the latest try in a DM', async () => {
    const { table, one } = members('2026-03-04T16:45:00Z');
    await table.moderator().command('server', { timezone: 'Asia/Tokyo' });
    await missDaily(table, one);
    const won = await table.player(1, { serverId: null }).command('daily', { code: table.code() });
    expect(won.text).toContain('Cracked in 2 guesses');
    expect(won.text).toContain(`<t:${Date.parse('2026-03-05T15:00:00Z') / 1000}:R>`);
  });

  test('given up at once is a loss, and is shared as that', async () => {
    const { one } = members();
    const question = await one.click(await one.command('daily'), 'Give up');
    expect(question.text).toContain(LOSS);
    const shared = await one.click(await one.click(question, 'Give up'), 'Share');
    expect(shared.text).toContain('gave up without a guess');
    expect(await statsOf(one)).toContain('1 game, 0 won');
  });
});

describe('a review', () => {
  const OPENING = 'rrrr yyyy gggg bbbb wwww kkkk';
  async function lastRowOf(code, ending) {
    const { table, one } = members();
    await begin(table, one, code);
    await play(one, `${OPENING} ${ending}`.split(' '));
    return one.pick(await one.command('review'), 'Explain a row', '9');
  }

  test('offers only a guess that could win for the last row', async () => {
    const better = codeAfter(
      'A better guess was\\s+',
      await lastRowOf('2112', 'kwkk kwwk bwwk bwkk'),
    );
    expect([...better].sort().join('')).toBe('1122');
  });

  test('calls a last guess that could not win a poor choice', async () => {
    const { text } = await lastRowOf('4621', 'kkkr kkky kkkb kykb');
    expect(text).toMatch(/Poor choice.*That guess could not be the code/s);
  });

  test('never marks down a hint, however little time it had', async () => {
    const hurried = { kind: 'suggestion', guess: '1111', remaining: 1296, probe: false };
    const table = openTable({ solver: { ...solver, bestGuess: async () => hurried } });
    const one = table.player();
    const { message } = await begin(table, one, '1234');
    await one.act({ private: true }, makeId('hint', message.live.subject.id, 3));
    await play(one, ['1111', '1234']);
    const review = await one.command('review');
    expect((await one.pick(review, 'Explain a row', '0')).text).toContain('**Best choice.**');
    expect(review.text).toContain('estimate');
  });

  test('says when it is of an earlier game than the last', async () => {
    const { table, one } = members();
    await winIn(table, one, 1);
    expect((await one.command('review')).text).not.toContain('earlier');
    await one.command('start');
    await one.command('giveup');
    expect((await one.command('review')).text).toContain('last game had no guess');
  });
});

test('nobody is pointed to the tutorial after opening it', async () => {
  const { one, two } = members();
  await one.click(await one.command('help'), 'Tutorial');
  expect((await one.command('start')).followUps).toEqual([]);
  expect((await two.command('daily')).text).toContain('New to Mastermind?');
});

describe('/solve', () => {
  test('says what the keys mean, and keeps its strategy on Play again', async () => {
    const { one } = members();
    const game = await one.command('solve', { strategy: 'knuth' });
    expect(game.text).toMatch(/right colour in the right place.*wrong place/s);
    const again = await one.click(await one.click(game, "That's my code"), 'Play again');
    expect(again.text).toContain('Strategy: knuth');
  });

  test('can be ended', async () => {
    const { one } = members();
    const game = await one.command('solve');
    await one.click(await one.click(game, 'End'), 'End');
    expect((await one.click(game, "That's my code")).text).toContain('That game is over');
  });

  test.each([
    [{ level: 'easy' }, 'Easy'],
    [{ strategy: 'knuth' }, 'knuth'],
  ])('asks before %o discards the open game', async (options, shown) => {
    const { one } = members();
    const game = await one.command('solve');
    const question = await one.command('solve', options);
    expect((await one.command('solve')).text).toBe(game.text);
    const replaced = await one.click(question, 'Start a game');
    expect(replaced.text).toContain(shown);
    expect((await one.click(question, 'Start a game')).message).toEqual(replaced.message);
  });

  test('carries any strategy name in a button', () => {
    const values = [999_999_999_999_999, 'expert', 'a:'.repeat(25)];
    expect(parseId(makeId('solve-replace', ...values)).values).toEqual(values);
  });
});
