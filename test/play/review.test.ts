import { describe, expect, test } from 'vitest';
import { controlsOf, MINUTE, openTable, UPLOADED } from '../support/table.js';
import {
  begin,
  codeAfter,
  countKeys,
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

const openRow = (player, review, row) => player.pick(review, 'Open a row', String(row - 1));
const lessonOf = ({ text }) => ({ text: text.slice(text.indexOf('**Lesson')) });

async function played(guesses, code = KNUTH.code, options = {}) {
  const moody = { ...solver };
  const table = openTable({ solver: moody });
  const team = [table.player(1), table.player(2)];
  await begin(table, team[0], code, options);
  return { table, moody, team, player: team[0], ending: await play(team, guesses) };
}

describe('a review', () => {
  test('opens with the verdict, and gives each row its codes and a word', async () => {
    const { player } = await played(KNUTH.guesses);
    const review = await player.command('review');
    expect([review.private, revealed(review)]).toEqual([true, KNUTH.code]);
    expect(review.text).not.toMatch(/estimate/);
    const lines = review.text.split('\n').filter(Boolean);
    expect(lines.slice(1, 4)).toEqual([
      expect.stringMatching(/Player 1.*\d+%.*accuracy/),
      expect.stringMatching(/Player 2.*\d+%.*accuracy/),
      expect.stringMatching(/luck/i),
    ]);
    const grades = review.text.matchAll(
      /^`\d`.*\n-# └ ([\d,]+→\d+) \*\*(?:best|good|slip|mistake)/gm,
    );
    expect([...grades].map(([, codes]) => codes)).toEqual([
      '1,296→256',
      '256→44',
      '44→7',
      '7→1',
      '1→1',
    ]);
    expect(review.text).toContain('`1, 3, 5` Player 1\n-# `2, 4` Player 2');
  });

  // The optimal totals after each opening, against 5625 for the best, over 1296 codes.
  test.each([
    ['1111', 6318, 'mistake'],
    ['1112', 5791, 'slip'],
    ['1122', 5702, 'good'],
    ['1234', 5673, 'good'],
  ])(
    'measures the opening %s exactly, and names a better one only where that matters',
    async (guess, total, word) => {
      const { player } = await played([guess, KNUTH.code]);
      const first = await openRow(player, await player.command('review'), 1);
      expect(first.text).toContain(`Row 1 · ${word}`);
      expect(lineWith('Skill', first)).toContain(((total - 5625) / 1296).toFixed(2));
      expect(new Set(codeAfter('Better', first)).size).toBe(word === 'good' ? 0 : 3);
    },
  );

  test('keeps luck apart from skill', async () => {
    const { player } = await played(['1111'], '1111');
    const review = await player.command('review');
    expect(review.text).toMatch(/33%.*Very lucky/s);
    const fluke = await openRow(player, review, 1);
    expect(lineWith('Skill', fluke)).toMatch(/0\.53.*lost/);
    expect(lineWith('Luck', fluke)).toMatch(/3\.88.*saved/);

    const best = await (await played(['1123'], '1123')).player.command('review');
    expect(best.text).toMatch(/100%.*best.*No move lost enough/s);
    expect(best.buttons).not.toContain('Try again');
  });

  test('draws its lesson from the worst move: the row that ruled it out, and why', async () => {
    const { player } = await played([...KNUTH.guesses.slice(0, 4), '6666', KNUTH.code]);
    const review = await player.command('review');
    expect(lessonOf(review).text).toMatch(
      /row 5.*row 1 would have scored `0b 0w`, not `1b 0w`.*Better:/s,
    );
    expect(codeAfter('Better', review)).toBe(KNUTH.code);
    expect((await openRow(player, review, 4)).text).toMatch(/best move.*good probe.*row 1/s);
  });

  test('or what a better guess would have told apart', async () => {
    const { player } = await played(['1111'], '1111');
    const lesson = lessonOf(await player.command('review'));
    // Five colours in four slots earn 1111 no key.
    expect(lesson.text).toContain('the same against 625 possible codes');
    const [first, second] = [codeAfter('such as \n', lesson), codeAfter('` and \n', lesson)];
    const better = codeAfter('Better', lesson);
    expect(countKeys(first, '1111')).toEqual(countKeys(second, '1111'));
    expect(countKeys(first, better)).not.toEqual(countKeys(second, better));
  });

  test('calls a suggested probe one', async () => {
    // Four colours may stand in the last slot, and a probe tells them apart soonest.
    const { player } = await played(['1112', '1113', '2223', '1114', '1115'], '1115');
    const row = await openRow(player, await player.command('review'), 4);
    expect(['1111', '1114', '1115', '1116']).not.toContain(
      codeAfter('Better, as a probe.*\n', row) ?? '1111',
    );
  });

  test('opens a row to its explanation, in place, and goes back', async () => {
    const { player } = await played(KNUTH.guesses);
    const review = await player.command('review');
    const row = await openRow(player, review, 2);
    expect([row.updated, revealed(row)]).toEqual([true, KNUTH.code]);
    expect(row.text).toMatch(/Player 2.*256 before, 44 after.*0 black, 1 white/s);
    expect((await player.click(row, 'Back')).text).toBe(review.text);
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

describe('Try again', () => {
  const BLUNDER = [...KNUTH.guesses.slice(0, 4), '6666', KNUTH.code];

  test('replays the worst position, grades the new guess, and stores nothing', async () => {
    const { table, player } = await played(BLUNDER);
    const review = await player.command('review');
    const changes = () => table.db.prepare('SELECT total_changes()').pluck().get();
    const before = changes();
    const position = await player.click(review, 'Try again');
    expect([rowsOf(position), revealed(position)]).toEqual([rowsOf(review).slice(0, 4), undefined]);

    const worse = await player.submit(await player.click(position, 'Type'), 'red red red red');
    expect(worse.text).toMatch(/This time: \*\*mistake.*1\.00 guesses lost/s);
    expect(rowsOf(worse).at(-1)).toBe('1111 0,0');
    const best = await player.submit(await player.click(worse, 'Pick'), [...KNUTH.code]);
    expect(best.text).toMatch(/This time: \*\*best\*\*, with 100%/);
    expect((await player.click(best, 'Back')).text).toBe(review.text);
    expect(changes()).toBe(before);
  });

  test('refuses a bad guess in private, and leaves the position standing', async () => {
    const { player } = await played(BLUNDER);
    const position = await player.click(await player.command('review'), 'Try again');
    const refusal = await player.submit(await player.click(position, 'Type'), 'red yelow red red');
    expect([refusal.text, refusal.followUps]).toMatchObject([
      '',
      [{ private: true, text: expect.stringContaining('yelow') }],
    ]);
  });

  test('never scores a guess against the code of an open game', async () => {
    const { player, ending } = await played(['1122']);
    const answer = await player.act(ending, '1:retried:1:0', [KNUTH.code]);
    expect(answer.followUps).toMatchObject([
      { private: true, text: expect.stringContaining('still going') },
    ]);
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
    expect(controlsOf(await away.command('review'))).toContainEqual(
      expect.objectContaining({ label: 'Share', disabled: true }),
    );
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
