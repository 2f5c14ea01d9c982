import { describe, expect, test } from 'vitest';
import { controlsOf, MINUTE, openTable, UPLOADED } from '../support/table.js';
import {
  begin,
  codeAfter,
  KNUTH,
  lineWith,
  MISSES,
  OTHER_CHANNEL,
  OTHER_SERVER,
  play,
  revealed,
  rowsOf,
  solverForFile,
} from './stories.js';

const solver = solverForFile();

/** The paragraph of each move. */
const movesOf = ({ text }) =>
  text
    .split(/^(?=`\d+`)/m)
    .slice(1)
    .map((move) => ({ text: move.split('\n\n')[0] }));

async function played(guesses, code = KNUTH.code, options = {}) {
  const moody = { ...solver };
  const table = openTable({ solver: moody });
  const team = [table.player(1), table.player(2)];
  await begin(table, team[0], code, options);
  return { table, moody, team, player: team[0], ending: await play(team, guesses) };
}

describe('a review', () => {
  test('gives each move its player, codes, skill and luck, and each player an accuracy', async () => {
    const { player } = await played(KNUTH.guesses);
    const review = await player.command('review');
    expect([review.private, revealed(review)]).toEqual([true, KNUTH.code]);
    expect(review.text).toMatch(/exact/);
    expect(review.text).not.toMatch(/estimate/);
    const moves = movesOf(review);
    expect(moves.map((move) => lineWith('before', move).match(/\d[\d,]*/g))).toEqual([
      ['1', '1,296', '256'],
      ['2', '256', '44'],
      ['1', '44', '7'],
      ['2', '7', '1'],
      ['1', '1', '1'],
    ]);
    for (const { text } of moves) expect(text).toMatch(/skill.*luck/is);
    expect(review.text.split('\n').slice(-2)).toEqual([
      expect.stringMatching(/Player 1.*\d+%.*accuracy/),
      expect.stringMatching(/Player 2.*\d+%.*accuracy/),
    ]);
  });

  // The optimal totals after each opening, against 5625 for the best, over 1296 codes.
  test.each([
    ['1111', 6318],
    ['1122', 5702],
    ['1234', 5673],
  ])('measures the opening %s exactly, and names a better one', async (guess, total) => {
    const { player } = await played([guess, KNUTH.code]);
    const [first] = movesOf(await player.command('review'));
    expect(lineWith('Skill', first)).toContain(((total - 5625) / 1296).toFixed(2));
    expect(new Set(codeAfter('Better', first)).size).toBe(3);
  });

  test('keeps luck apart from skill', async () => {
    const { player } = await played(['1111'], '1111');
    const [fluke] = movesOf(await player.command('review'));
    expect(lineWith('Skill', fluke)).toMatch(/0\.53.*lost/);
    expect(lineWith('Luck', fluke)).toMatch(/3\.88.*saved/);

    const best = await (await played(['1123'], '1123')).player.command('review');
    expect(best.text).toMatch(/best move.*100%/s);
    expect(best.text).not.toContain('Better');
  });

  test('names the row that ruled a guess out, and does not mark down a good probe', async () => {
    const { player } = await played([...KNUTH.guesses.slice(0, 4), '6666', KNUTH.code]);
    const [, , , probe, blunder] = movesOf(await player.command('review'));
    expect(probe.text).toMatch(/best move.*good probe.*row 1/s);
    expect(blunder.text).toMatch(/1\.00 guesses lost.*Row 1/s);
    expect(blunder.text).not.toContain('probe');
    expect(codeAfter('Better', blunder)).toBe(KNUTH.code);
  });

  test('says that it is an estimate on a larger board, and fits the longest game', async () => {
    const table = openTable({ solver, emoji: UPLOADED });
    const crowd = MISSES.map((_, member) =>
      table.player(member + 1, { name: `${member}`.padEnd(32, '_') }),
    );
    await begin(table, crowd[0], '12348', { level: 'expert' });
    const ending = await play(crowd, [...MISSES.slice(1).map((miss) => `${miss}7`), '12348']);
    const review = await table.moderator().click(ending, 'Review');
    expect(review.text).toContain('estimate');
    expect([rowsOf(review), review.text.match(/accuracy/g).length]).toEqual([rowsOf(ending), 12]);
  });
});

describe('which game', () => {
  test('never an unfinished one', async () => {
    const { table, player } = await played(['1122']);
    expect((await player.command('review')).text).toContain('no finished game');
    const ending = await player.command('giveup');
    expect(rowsOf(await player.click(ending, 'Review'))).toEqual(['1122 1,0']);

    await begin(table, player, '1234');
    await player.guess('1111');
    expect(revealed(await player.command('review'))).toBe(KNUTH.code);
  });

  test("the player's own last one with a guess in it, while a button keeps to its game", async () => {
    const { table, team, ending } = await played(['1122', KNUTH.code]);
    table.now += MINUTE;
    await begin(table, team[0], '1234');
    await team[0].guess('1234');
    await team[0].command('start');
    const empty = await team[0].command('giveup');
    expect(controlsOf(empty).find(({ label }) => label === 'Review').disabled).toBe(true);

    table.restart();
    expect(revealed(await team[0].command('review'))).toBe('1234');
    expect(revealed(await team[1].command('review'))).toBe(KNUTH.code);
    expect(revealed(await team[0].click(ending, 'Review'))).toBe(KNUTH.code);
    expect((await table.player(3).command('review')).text).toContain('no finished game');
  });

  test("not another channel's, for someone who was not in it", async () => {
    const { table, ending } = await played([KNUTH.code]);
    const refusal = await table.player(3, { channelId: OTHER_CHANNEL }).click(ending, 'Review');
    expect([refusal.private, revealed(refusal)]).toEqual([true, undefined]);
  });
});

describe('sharing', () => {
  test('posts the review to the channel, with who shared it', async () => {
    const { team } = await played(KNUTH.guesses);
    const review = await team[1].command('review');
    const [shared] = (await team[1].click(review, 'Share')).followUps;
    expect([shared.private, lineWith('shared', shared)]).toEqual([
      false,
      expect.stringContaining('Player 2'),
    ]);
    expect(shared.message.embeds).toEqual(review.message.embeds);
  });

  test("never takes one server's game to another", async () => {
    const { table, player } = await played(KNUTH.guesses);
    const away = table.player(1, { serverId: OTHER_SERVER });
    expect(controlsOf(await away.command('review'))).toMatchObject([{ disabled: true }]);
    const { followUps } = await away.click(await player.command('review'), 'Share');
    expect(followUps.map((post) => [post.private, rowsOf(post)])).toEqual([[true, []]]);
  });
});

test('a busy or crashed solver costs one review, and says so in private', async () => {
  const { table, player, moody } = await played(KNUTH.guesses);
  const review = await player.command('review');
  for (const [outcome, words] of [
    [async () => ({ kind: 'busy' }), 'busy'],
    [() => Promise.reject(new Error('The worker died.')), 'went wrong'],
  ]) {
    moody.review = outcome;
    const apology = { private: true, text: expect.stringContaining(words) };
    expect(await player.command('review')).toMatchObject(apology);
    expect((await player.click(review, 'Share')).followUps).toMatchObject([apology]);
  }
  expect(table.faults.splice(0)).toHaveLength(2);
  moody.review = solver.review;
  expect((await player.command('review')).text).toBe(review.text);
});
