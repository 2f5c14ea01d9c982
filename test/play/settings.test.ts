import { expect, test } from 'vitest';
import { catalogueOf } from '../../src/i18n/catalogues.js';
import { everythingIn, openTable, UPLOADED } from '../support/table.js';
import { begin } from './stories.js';
import { chosen, configure, OTHER_SERVER, optionsOf, rowsOf, tap } from './touch.js';

const SENTENCE = /red, red, yellow, yellow.*1 black, 0 white/;

async function afterOneGuess(options = {}) {
  const table = openTable(options);
  const player = table.player();
  await begin(table, player, '3632');
  return { table, player, board: await player.guess('1122') };
}

test('/settings is private, and offers every theme, size and language', async () => {
  const panel = await openTable().player().command('settings');
  const values = (select) => optionsOf(panel, select).map(({ value }) => value);
  expect(panel).toMatchObject({ private: true, buttons: ['Apply', 'Pegs', 'Reset'] });
  expect(values('Theme')).toEqual(['follow', 'classic', 'symbols', 'high-contrast', 'text']);
  expect(values('Board')).toEqual(['emoji', 'small', 'large']);
  expect(values('Language')).toEqual(expect.arrayContaining(['follow', 'en', 'de']));
});

test('a choice shows in the preview at once, and elsewhere only after Apply', async () => {
  const { table, player } = await afterOneGuess();
  const preview = await player.pick(await player.command('settings'), 'Theme', 'text');
  expect(preview).toMatchObject({
    updated: true,
    text: expect.stringMatching(/preview.*red, yellow/s),
  });
  expect(rowsOf(await player.command('board'))).toEqual(['RRYY 1b 0w']);

  table.restart();
  await player.click(preview, 'Apply');
  expect((await player.command('board')).text).toMatch(SENTENCE);
  const away = table.player(1, { serverId: OTHER_SERVER });
  expect(chosen(await away.command('settings'), 'Theme')).toBe('text');
  expect(chosen(await table.player(2).command('settings'), 'Theme')).toBe('follow');
});

test('Reset brings back every default', async () => {
  const { player } = await afterOneGuess();
  const untouched = [await player.command('settings'), await player.command('board')];
  const saved = await configure(player, 'settings', {
    Theme: 'symbols',
    Board: 'large',
    Language: 'en',
  });
  const painted = await player.pick(await player.click(saved, 'Pegs'), 'Colour', 'pink');
  await player.click(painted, 'Apply');
  await tap(player, await player.command('settings'), ['Reset', 'Apply']);
  const lessIds = ({ message }) => everythingIn(message).replace(/:\d{19}/g, '');
  expect(lessIds(await player.command('settings'))).toBe(lessIds(untouched[0]));
  expect(lessIds(await player.command('board'))).toBe(lessIds(untouched[1]));
});

test('private views follow the player, and public ones the server', async () => {
  const { table, player, board } = await afterOneGuess({ emoji: UPLOADED });
  const firstPeg = ({ text }) => /<:\w+:\d+>/.exec(text)?.[0];
  await configure(table.moderator(), 'server', { Theme: 'symbols' });
  await configure(player, 'settings', { Theme: 'text' });

  const shared = await player.guess('1344');
  expect(firstPeg(shared)).toBeDefined();
  expect(firstPeg(shared)).not.toBe(firstPeg(board));
  expect(firstPeg(await table.player(2).command('board'))).toBe(firstPeg(shared));
  const keypad = await player.click(shared, 'Guess');
  expect(keypad.text).toMatch(SENTENCE);
  expect(keypad.buttons.slice(0, 6)).toEqual(['red', 'yellow', 'green', 'blue', 'white', 'black']);
});

test("in a DM the game's own board follows the player", async () => {
  const table = openTable();
  const player = table.player(1, { serverId: null });
  await configure(player, 'settings', { Theme: 'text' });
  await begin(table, player, '3632');
  expect((await player.guess('1122')).text).toMatch(SENTENCE);
});

test("a player's language is previewed, and then words what they alone see", async () => {
  const { player } = await afterOneGuess();
  const german = catalogueOf('de');
  expect(german['button.apply']).not.toBe('Apply');
  const preview = await player.pick(await player.command('settings'), 'Language', 'de');
  await player.click(preview, german['button.apply']);
  expect((await player.command('board')).buttons).toContain(german['button.more']);
  const shared = await player.guess('rot grün blau blau');
  expect([shared.text, shared.buttons]).toEqual([
    expect.stringContaining('0 black, 1 white'),
    expect.arrayContaining(['More']),
  ]);
});
