import { expect, test } from 'vitest';
import { controlsOf, everythingIn, openTable, UPLOADED } from '../support/table.js';
import { begin } from './stories.js';
import { configure, guessAll, misses, newSeason, rowsOf, solveDaily, tap } from './touch.js';

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3|<a?:\w+:\d+>|"emoji":/u;
const THEMES = ['classic', 'symbols', 'high-contrast', 'text'];

test('the text theme has no emoji and no picture, anywhere', async () => {
  const table = openTable({ emoji: UPLOADED });
  const [player, rival, admin] = [table.player(1), table.player(2), table.moderator()];
  await configure(admin, 'server', { Theme: 'text' });
  await configure(player, 'settings', { Board: 'large' });
  const answers = [];
  const { deliver } = table;
  table.deliver = async (incoming) => {
    answers.push(await deliver(incoming));
    return answers.at(-1);
  };

  const board = await begin(table, player, '1234', { level: 'easy' });
  for (const typed of ['1123', 'grey', 'red gren', '1237', 'bl r y g', '2134'])
    await player.guess(typed);
  const more = await tap(player, board, ['Guess', 'red', 'red', 'Submit', 'More']);
  await player.pick(more, 'Pick a slot to change or empty', '2');
  await player.command('start');
  await tap(rival, board, ['Hint', 'Take the hint', 'What is certain?', 'Show a best guess']);
  const won = await player.guess('1234');
  await tap(player, won, ['Review', 'Share']);
  await player.pick(await player.click(won, 'Review'), 'Explain a row', '0');
  await begin(table, player, '1234', { guesses: 1 });
  await player.guess('1111');
  await player.command('start', { codemaker: 'devious' });
  await player.command('giveup');
  await player.click(await solveDaily(table, player, 2), 'Share');
  await rival.click(
    await player.submit(await player.command('challenge', { opponent: rival.user }), '1234'),
    'Accept',
  );
  await rival.guess('1234');
  await tap(player, await player.command('solve'), ['1 black', '1 white', "That's my code"]);
  await player.click(await player.command('settings'), 'Pegs');
  await admin.click(await admin.command('server'), 'Rankings');
  await newSeason(admin);
  await player.pick(await player.command('leaderboard'), 'Choose a season', '1');
  for (const command of ['stats', 'board', 'privacy', 'about']) await player.command(command);
  const help = await player.command('help');
  const pages = controlsOf(help).at(-1);
  for (const { value } of pages.options) await player.pick(help, pages.placeholder, value);
  const question = await tap(player, help, ['Tutorial', 'Next']);
  for (const label of question.buttons) await player.click(question, label);

  expect(answers.length).toBeGreaterThan(60);
  for (const { message, followUps, modal } of answers) {
    expect(everythingIn([message, followUps, modal])).not.toMatch(EMOJI);
    expect(message.files).toBeUndefined();
  }
});

test('the text theme tells a row as a sentence', async () => {
  const table = openTable();
  await configure(table.moderator(), 'server', { Theme: 'text' });
  await begin(table, table.player(), '3632');
  const { text } = await guessAll(table.player(), ['3526', '3632']);
  expect(text).toMatch(/^Guess 1\W+green, white, yellow, black\..*1 black, 2 white\.$/m);
  expect(text).toContain('The code was green, black, green, yellow');
  expect(text).not.toMatch(/\db \dw|`/);
});

test('each drawn theme has pegs and keys of its own, and Unicode until they are uploaded', async () => {
  const emoji = new Map();
  const table = openTable({ emoji });
  const player = table.player();
  await begin(table, player, '1527', { level: 'hard' });
  expect((await guessAll(player, ['1234', '5678'])).text).toMatch(/🔴🟡🟢🔵.*RYGB 1b 1w.*◾◽/u);

  for (const [name, id] of UPLOADED) emoji.set(name, id);
  const marks = new Set();
  for (const Theme of THEMES.slice(0, 3)) {
    await configure(player, 'settings', { Theme });
    const board = await player.command('board');
    expect(rowsOf(board)).toEqual(['RYGB 1b 1w', 'WKOP 0b 2w']);
    for (const mark of board.text.match(/<:\w+:\d+>/g)) marks.add(mark);
  }
  expect(marks.size).toBe(3 * (8 + 3));
});

const BOARDS = [
  [{ level: 'easy' }, '1234', 12],
  [{ level: 'normal' }, '1234', 10],
  [{ level: 'hard' }, '1234', 10],
  [{ level: 'expert' }, '12345', 12],
  [{ pegs: 6, colours: 8, guesses: 12 }, '123456', 12],
] as const;

// Every miss earns a full set of keys, and the table checks each reply against Discord's limits.
test.each(THEMES)(
  'a full board in %s fits a message on every level, with five drafts',
  async (Theme) => {
    const table = openTable({ emoji: UPLOADED });
    const player = table.player(1, { name: '_'.repeat(32) });
    await configure(table.moderator(), 'server', { Theme });
    for (const [options, code, guesses] of BOARDS) {
      await begin(table, player, code, options);
      const rows = misses(guesses, code);
      let keypad = await tap(player, await guessAll(player, rows.slice(0, -1)), ['Guess', 'More']);
      for (const row of rows.slice(0, 6)) {
        keypad = await player.pick(keypad, 'Drafts and earlier guesses', `copy ${row}`);
      }
      const full = await player.guess(rows.at(-1));
      expect(full.text).toContain('The code was');
      expect(full.text.match(/^(`\d+`|Guess \d+)/gm)).toHaveLength(guesses);
    }
  },
);
