import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { fitting, rowsFor } from '../solver/plain.js';
import { controlsOf, everythingIn, openTable } from '../support/table.js';
import { startRace } from './racing.js';
import { begin, KNUTH, OTHER_SERVER, play, rowsOf, solverForFile } from './stories.js';

const solver = solverForFile();

/** The well-known "crack the lock" picture, whose answer is 042. */
const LOCK = '682 1b0w; 614 0b1w; 206 0b2w; 738 0b0w; 780 0b1w';
/** Knuth's game, which leaves 44 codes after two rows and one after four. */
const KNUTH_ROWS = ['RRYY 1b0w', 'RGBB 0b1w', 'GWYK 1b2w', 'RBKY 1b1w'];
const [TWO, FOUR] = [2, 4].map((count) => KNUTH_ROWS.slice(0, count).join('; '));
const AS_HINT = 'counts as taking a hint';

function seated() {
  const table = openTable({ solver });
  const player = table.player();
  const enter = (rows, options = {}) => player.command('riddle', { rows, ...options });
  return { table, player, enter };
}

const filledIn = ({ modal }) => modal.components[0].component.value;
const hints = (table) => table.db.prepare('SELECT count(*) FROM hints').pluck().get();

describe('one code fits', () => {
  test('a row that is given twice is offered once as the start of a draft', async () => {
    const { player, enter } = seated();
    const riddle = await player.click(await enter(`${LOCK}; 682 1b0w`), 'Try it');
    const options = controlsOf(await player.click(riddle, 'More')).flatMap((c) => c.options ?? []);
    expect(options.filter(({ value }) => value === 'copy 682')).toHaveLength(1);
  });

  test('it is a riddle with hints, a solution and Share, outside the statistics', async () => {
    const { table, player, enter } = seated();
    const before = (await player.command('stats')).text;
    const read = await enter(LOCK);
    expect(read.private).toBe(true);
    expect(read.text).toMatch(/3 digits\. Digits may repeat.*Exactly one code fits/s);
    const riddle = await player.click(read, 'Try it');
    const hint = await player.click(await player.click(riddle, 'Hint'), 'Take the hint');
    expect(hint.text).toContain('Your own rows');
    for (const seen of [read, riddle]) expect(everythingIn(seen.message)).not.toMatch(/`042`|a42/);

    table.restart();
    const won = await player.command('riddle', { code: '042' });
    expect(won.text).toContain('🎉');
    expect((await player.click(won, 'Solution')).text).toContain('Solution');
    expect((await player.command('stats')).text).toBe(before);

    const shared = await player.click(won, 'Share');
    expect([shared.private, shared.text.includes('042')]).toEqual([false, false]);
    const friend = table.player(2);
    await friend.click(shared, 'Try it');
    expect((await friend.command('riddle', { code: '043' })).text).toContain('`042`');
    expect((await friend.click(shared, 'Try it')).buttons).toContain('Solution');
  });

  test('it takes the place of an open riddle after a question, and leaves the grade alone', async () => {
    const { player, enter } = seated();
    await player.command('riddle', { grade: 'tricky' });
    const asked = await player.click(await enter(LOCK), 'Try it');
    expect(asked.text).toContain('count as unsolved');
    const { followUps } = await player.click(asked, 'Give up');
    expect(followUps[0].text).toContain('Your own rows');
    expect((await player.command('riddle')).text).toContain('Your own rows');
    expect((await player.command('riddle', { grade: 'gentle' })).text).not.toContain('unsolved');
    await player.command('riddle', { code: '042' });
    expect((await player.command('riddle')).text).toContain('Tricky');
  });

  test('twelve rows of six pegs are stored and shared whole', async () => {
    const { table, player, enter } = seated();
    const guesses =
      '112233 445566 778811 123456 234567 345678 876543 135724 246813 818181 554433 627384';
    const rows = rowsFor('831752', guesses.split(' ')).map(
      ({ guess, score }) =>
        `${guess.replace(/\d/g, (peg) => 'RYGBWKOP'[peg - 1])} ${score.black}b${score.white}w`,
    );
    await player.click(await enter(rows.join(';')), 'Try it');
    const won = await player.command('riddle', { code: '831752' });
    expect((await player.click(won, 'Solution')).text).toContain('Solution');
    const copy = await table.player(2).click(await player.click(won, 'Share'), 'Try it');
    expect(rowsOf(copy)).toHaveLength(12);
  });
});

describe('several fit, or none', () => {
  test('it gives the count, a best guess and steps, and stores nothing', async () => {
    const { table, player, enter } = seated();
    const read = await enter(TWO);
    expect(read.text).toContain('**44** codes');
    expect((await player.click(read, 'Show a best guess')).text).toContain('A best guess:');
    const texts = [];
    let step = await player.click(await enter('RRYY 0b0w; GGBB 0b0w; WWWK 3b0w'), 'Step by step');
    for (; !controlsOf(step)[0].disabled; step = await player.click(step, 'Next deduction'))
      texts.push(step.text);
    expect(new Set([...texts, step.text]).size).toBe(texts.length + 1);
    expect(texts.length).toBeGreaterThan(0);
    expect(step.text).toMatch(/WWWW.*WWKK/s);
    expect(table.db.prepare('SELECT count(*) FROM games').pluck().get()).toBe(0);
  });

  test('the board is changed with a tap, and kept as rows are added', async () => {
    const { player, enter } = seated();
    const eight = await player.pick(await enter(TWO), 'Choose another board', '481');
    const left = (count) =>
      fitting(LEVELS.hard, rowsFor(KNUTH.code, KNUTH.guesses.slice(0, count)));
    expect(eight.text).toContain(`**${left(2).length}** codes`);
    const form = await player.click(eight, 'Edit the rows');
    expect(filledIn(form)).toBe('RRYY 1b 0w\nRGBB 0b 1w');
    const more = await player.submit(form, `${filledIn(form)}\n${KNUTH_ROWS[2]}`);
    expect(more.text).toContain(`**${left(3).length}** codes`);
    expect((await player.submit(form, LOCK)).text).toContain('Exactly one');
  });

  test('it names the rows that conflict', async () => {
    const { table, enter } = seated();
    const rows = '1111 0b0w; 3344 1b0w; 1112 2b0w';
    expect((await enter(rows)).text).toContain('Rows 1 and 3 conflict');
    // Hungarian ordinals end in a full stop, which would double the sentence's own.
    const { text } = await table.player(2, { locale: 'hu' }).command('riddle', { rows });
    expect(text).toMatch(/: 1 és 3\.$/m);
  });

  test('rows that give no step say so, and offer a best guess', async () => {
    const { player, enter } = seated();
    const told = await player.click(await enter('RRYG 2b0w'), 'Step by step');
    expect(told.text).toMatch(/Nothing is certain yet.*ask me for a best one/s);
    expect((await player.click(told, 'Show a best guess')).text).toContain('A best guess:');
  });
});

describe('a slip', () => {
  test.each([
    ['682 1b0w; 614 1b', {}, /row 2.*“1b” is only half/s],
    ['682 1b0w; *614* @everyone', {}, /row 2.*must end in its score/s],
    ['682 1b0w', { level: 'normal' }, /row 1.*not in this game/s],
    ['682 1b0w', { code: '042' }, /answer was not used/],
  ])('in %s is named, and the rows come back in the form', async (rows, options, cause) => {
    const { player, enter } = seated();
    const refused = await enter(rows, options);
    expect(refused.text).toMatch(cause);
    const form = await player.click(refused, 'Edit the rows');
    expect(filledIn(form)).toBe(rows.replace('; ', '\n'));
    expect((await player.submit(form, LOCK)).text).toContain('Exactly one');
  });

  test('the longest text that needs escaping is kept whole', async () => {
    const { player, enter } = seated();
    const rows = '*'.repeat(950);
    expect(filledIn(await player.click(await enter(rows), 'Edit the rows'))).toBe(rows);
  });
});

describe('fair play', () => {
  test('every way in waits for a daily puzzle, in any server', async () => {
    const { table, player, enter } = seated();
    const [several, one] = [await enter(TWO), await enter(FOUR)];
    await player.click(await enter(LOCK), 'Try it');
    const won = await player.command('riddle', { code: '042' });
    const shared = await player.click(won, 'Share');
    const riddle = await player.click(one, 'Try it');
    const more = await player.click(riddle, 'More');
    const form = await player.click(more, 'Own rows');

    const elsewhere = table.player(1, { serverId: OTHER_SERVER });
    await elsewhere.command('daily');
    await elsewhere.command('daily', { code: table.code() === '1111' ? '2222' : '1111' });
    const taps = [
      ...['Step by step', 'Show a best guess', 'Edit the rows'].map((label) => [several, label]),
      ...['Hint', 'Give up', 'Own rows'].map((label) => [more, label]),
      ...['Solution', 'Share'].map((label) => [won, label]),
      ...[one, shared].map((seen) => [seen, 'Try it']),
    ];
    const answers = [
      await enter(TWO),
      await player.submit(form, TWO),
      await player.pick(several, 'Choose another board', '481'),
      await player.command('riddle', { code: '1111' }),
    ];
    for (const [seen, label] of taps) answers.push(await player.click(seen, label));
    for (const answer of answers) {
      expect((answer.followUps[0] ?? answer).text).toContain('Finish your daily puzzle');
    }
    expect(answers[0].text).toContain(TWO);
  });

  test.each([{}, { level: 'hard' }])(
    'it is a hint in an open game, on the board %j too',
    async (options) => {
      const { table, player, enter } = seated();
      await player.command('solo');
      const asked = await enter(TWO, options);
      expect([asked.text.includes(AS_HINT), asked.text.includes('codes'), hints(table)]).toEqual([
        true,
        false,
        0,
      ]);
      expect((await player.click(asked, 'Take the hint')).text).toContain(
        'codes are still possible',
      );
      expect(hints(table)).toBe(1);
    },
  );

  test('it waits for a race board, even in a DM', async () => {
    const { table, player } = seated();
    await startRace(table, player, [player, table.player(2)]);
    const { text } = await table.player(1, { serverId: null }).command('riddle', { rows: TWO });
    expect(text).toContain('Finish your race');
    expect(text).not.toContain('codes');
  });

  test('it is a hint for whoever is breaking the code of a match, and not for its maker', async () => {
    const { table, player, enter } = seated();
    const friend = table.player(2);
    const form = await friend.command('challenge', { opponent: player.user });
    await player.click(await friend.submit(form, KNUTH.code), 'Accept');
    expect((await enter(TWO)).text).toContain('as if you had run out of guesses');
    expect((await friend.command('riddle', { rows: TWO })).text).toContain('**44** codes');
  });

  test('a game begun after the question is asked about again', async () => {
    const { table, player, enter } = seated();
    await player.command('solo');
    const asked = await enter(TWO);
    await player.command('start');
    expect((await player.click(asked, 'Take the hint')).followUps[0].text).toContain(AS_HINT);
    expect(hints(table)).toBe(1);
  });

  test('later hints, the solution and a shared copy ask too', async () => {
    const { table, player, enter } = seated();
    const riddle = await player.click(await enter(FOUR), 'Try it');
    await player.command('solo');
    expect((await player.click(riddle, 'Hint')).text).toContain(AS_HINT);
    const won = await player.command('riddle', { code: KNUTH.code });
    expect((await player.click(won, 'Solution')).text).toContain(AS_HINT);
    const friend = table.player(2);
    await friend.command('solo');
    expect((await friend.click(await player.click(won, 'Share'), 'Try it')).text).toContain(
      AS_HINT,
    );
  });

  test('an onlooker who copies a channel’s board is asked, even in a DM', async () => {
    const { table, player } = seated();
    await table.player(2).command('stats');
    await table.player(2).command('riddle');
    await begin(table, player, KNUTH.code);
    await play(player, KNUTH.guesses.slice(0, 4));
    for (const onlooker of [table.player(3), table.player(2, { serverId: null })]) {
      expect((await onlooker.command('riddle', { rows: FOUR })).text).toContain(AS_HINT);
      const others = await onlooker.command('riddle', { rows: 'RRYY 1b0w; WWKK 1b0w' });
      expect(others.text).toContain('codes are still possible');
    }
  });

  test('the rows of an open riddle are help with it, and other rows are not', async () => {
    const { player, enter } = seated();
    const rows = rowsOf(await player.command('riddle')).map((text) =>
      text.replace(/,(\d)/, 'b$1w'),
    );
    expect((await enter(rows.slice(1).join(';'))).text).toContain('solved with help');
    expect((await enter('RRRR 0b0w')).text).toContain('**625** codes');
  });
});
