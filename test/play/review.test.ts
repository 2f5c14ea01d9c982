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

const openRow = (player, review, row) => player.pick(review, 'Explain a row', String(row - 1));
const betterIn = (seen) => codeAfter('A better guess was \n', seen);
const lessonOf = ({ text }) => ({ text: text.slice(text.indexOf('**Lesson')) });

async function played(guesses, code = KNUTH.code, options = {}) {
  const moody = { ...solver };
  const table = openTable({ solver: moody });
  const team = [table.player(1), table.player(2)];
  await begin(table, team[0], code, options);
  return { table, moody, team, player: team[0], ending: await play(team, guesses) };
}

describe('a review', () => {
  test('opens with the verdict, and gives each row a grade and its reason', async () => {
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
    // Each row is a paragraph with its own grade. Knuth's paper gives the largest parts.
    const graded = [...review.text.matchAll(/\n\n`\d`.*\n-# └ \*\*\w+ choice\.\*\* (.*)(?=\n\n)/g)];
    expect(graded.map(([, why]) => why)).toEqual([
      'It was sure to cut 1,296 codes down to 256 or fewer.',
      expect.stringMatching(/256 codes down to 44 or fewer|44 of 256 codes/),
      expect.stringMatching(/44 codes down to 7 or fewer|7 of 44 codes/),
      'Any score would have shown which code it was.',
      'It was the only code that still fitted.',
    ]);
    expect(review.text).toContain('`1, 3, 5` Player 1\n-# `2, 4` Player 2');
  });

  // The optimal totals after each opening, against 5625 for the best, over 1296 codes.
  test.each([
    ['1111', 6318, 'Poor'],
    ['1112', 5791, 'Weak'],
    ['1122', 5702, 'Good'],
    ['1234', 5673, 'Good'],
  ])(
    'measures the opening %s exactly, and names a better one only where that matters',
    async (guess, total, word) => {
      const { player } = await played([guess, KNUTH.code]);
      const first = await openRow(player, await player.command('review'), 1);
      expect(first.text).toContain(`**${word} choice.**`);
      expect(lineWith('On average', first)).toContain(((total - 5625) / 1296).toFixed(2));
      expect(new Set(betterIn(first)).size).toBe(word === 'Good' ? 0 : 3);
    },
  );

  test('keeps luck apart from skill', async () => {
    const { player } = await played(['1111'], '1111');
    const review = await player.command('review');
    expect(review.text).toMatch(/33%.*Very lucky/s);
    const fluke = await openRow(player, review, 1);
    expect(lineWith('On average', fluke)).toContain('costs 0.53 guesses');
    expect(lineWith('lucky', fluke)).toContain('saved about 3.9 guesses');

    const best = await (await played(['1123'], '1123')).player.command('review');
    expect(best.text).toMatch(/100%.*Best choice.*Every guess was a good choice/s);
    expect(best.buttons).not.toContain('Try again');
  });

  test('draws its lesson from the worst move: the row that ruled it out, and why', async () => {
    const { player } = await played([...KNUTH.guesses.slice(0, 4), '6666', KNUTH.code]);
    const review = await player.command('review');
    expect(lessonOf(review).text).toMatch(
      /row 5.*row 1 would have scored `0b 0w`, not `1b 0w`.*A better guess/s,
    );
    expect(betterIn(review)).toBe(KNUTH.code);
    expect((await openRow(player, review, 4)).text).toMatch(
      /Best choice.*Row 1 had ruled it out.*good test/s,
    );
  });

  test('or how many codes a better guess would have left', async () => {
    const { player } = await played(['1111', KNUTH.code]);
    const review = await player.command('review');
    // Five colours in four slots earn 1111 no key, and 276 is the largest part of 1123.
    expect(review.text).toContain('**Poor choice.** It risked leaving 625 of 1,296 codes.');
    expect(lessonOf(review).text).toContain('at most 276 codes, instead of 625');
  });

  test('says of a winning gamble that it won, and shows what it risked', async () => {
    // Black, black, red and white, after RBWR, KWYB and KRBK.
    const { player } = await played(['1451', '6524', '6146', '6615'], '6615');
    const review = await player.command('review');
    const verdict = '**Risky choice.** It won, though it was a gamble of 1 in 3.';
    expect(review.text).toContain(`└ ${verdict}`);
    const row = await openRow(player, review, 4);
    expect(row.text).toContain(verdict);
    expect(row.text).toMatch(/How it turned out\*\*\nIt was the code\.\nThat was lucky/);
    const [first, second] = [codeAfter('the code is \n', row), codeAfter('` or \n', row)];
    expect(countKeys(first, '6615')).toEqual(countKeys(second, '6615'));
    expect(countKeys(first, betterIn(row))).not.toEqual(countKeys(second, betterIn(row)));
  });

  test('judges the last row by its chance of winning', async () => {
    const { player } = await played(['1111', '1112'], '1113', { guesses: 2 });
    // One of four slots holds one of five other colours.
    expect((await player.command('review')).text).toContain(
      '**Best choice.** It had a chance of 1 in 20',
    );
  });

  test('says so where the better guess cannot be the code', async () => {
    // Four colours may stand in the last slot, and a guess that tries several tells them apart soonest.
    const { player } = await played(['1112', '1113', '2223', '1114', '1115'], '1115');
    const row = await openRow(player, await player.command('review'), 4);
    expect(['1111', '1114', '1115', '1116']).not.toContain(betterIn(row) ?? '1111');
    expect(row.text).toContain('It cannot be the code itself');
  });

  test('opens a row to its explanation, in place, and goes back', async () => {
    const { player } = await played(KNUTH.guesses);
    const review = await player.command('review');
    const row = await openRow(player, review, 2);
    expect([row.updated, revealed(row)]).toEqual([true, KNUTH.code]);
    expect(row.text).toMatch(/left 44 of 256.*0 black, 1 white/s);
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
    expect(worse.text).toMatch(/Poor choice.*costs 1\.00 guesses/s);
    expect(rowsOf(worse).at(-1)).toBe('1111 0,0');
    const best = await player.submit(await player.click(worse, 'Pick'), [...KNUTH.code]);
    expect(best.text).toContain('**Best choice.** It was the only code');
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

describe('past games', () => {
  const optionsOf = (list) => controlsOf(list)[0].options;

  test('are the last 25 of this place, newest first, and each opens its review', async () => {
    const { table, player } = await played([KNUTH.code]);
    expect((await player.command('review')).buttons).not.toContain('Past games');
    const codes = Array.from(
      { length: 25 },
      (_, at) => `12${1 + Math.floor(at / 5)}${1 + (at % 5)}`,
    );
    for (const code of codes) {
      await begin(table, player, code);
      await player.guess(code);
    }
    const away = table.player(1, { serverId: OTHER_SERVER, channelId: OTHER_CHANNEL });
    await begin(table, away, '6666');
    await away.guess('6666');

    const review = await player.command('review');
    const list = await player.click(review, 'Past games');
    const options = optionsOf(list);
    expect([list.updated, options.length]).toEqual([true, 25]);
    expect(options[0]).toMatchObject({ description: 'Solved in 1 guess' });
    const open = ({ value }) => player.pick(list, 'Review a past game', value);
    expect(revealed(await open(options[0]))).toBe(codes[24]);
    expect(revealed(await open(options[24]))).toBe(codes[0]);
    expect((await player.click(list, 'Back')).text).toBe(review.text);
  });

  test('never include one whose code is still secret', async () => {
    const { table, player } = await played([KNUTH.code]);
    await begin(table, player, '1234');
    await player.guess('1111');
    await player.command('giveup');
    await player.command('solo');
    table.hide('6543');
    await player.command('solo', { code: '1122' });
    await player.click(await player.command('race'), 'Play');
    table.hide('6543');
    await player.guess('6543');

    const list = await player.click(await player.command('review'), 'Past games');
    expect(optionsOf(list).map(({ value, description }) => [value, description])).toEqual([
      ['2', 'Not solved after 1 guess'],
      ['1', 'Solved in 1 guess'],
    ]);
    for (const open of ['3', '4']) {
      const answer = await player.act(list, '1:past-game', [open]);
      expect(answer.followUps).toMatchObject([{ text: expect.stringContaining('still going') }]);
    }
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
