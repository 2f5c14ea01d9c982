import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { MODE_NAMES } from '../../src/engine/modes.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { aboutMessage } from '../../src/views/screens/about.js';
import { controlsOf, openTable } from '../support/table.js';

test('the tutorial teaches the keys, asks three questions and starts an easy game', async () => {
  const player = openTable().player();
  let page = await player.click(await player.command('help'), 'Tutorial');
  expect(page.text).toMatch(/`RYGB` is the code.*`GYPP` is the guess.*1 black, 1 white/s);
  expect(page.text).toContain('order of the keys means nothing');
  expect(page.text).not.toMatch(/⚪|⚫/);

  page = await player.click(page, 'Next');
  expect(page.text).toMatch(/no peg counts twice.*`RRYY`.*1 black, 1 white/s);

  // GBWR against GBRY, then BBBB against RYGB, then YGGG against GGYY.
  page = await player.click(await player.click(page, 'Next'), '2 black, 1 white');
  expect(page.text).toContain('Right!');
  page = await player.click(await player.click(page, 'Next'), '1 black, 3 white');
  expect(page.text).toMatch(/Not quite.*only one.*counted for slot 4.*In all: 1 black, 0 white/s);
  page = await player.click(await player.click(page, 'Next'), '1 black, 2 white');
  expect(page.text).toContain('Right!');

  page = await player.click(page, 'Next');
  expect(page.text).toContain('Four black keys win');
  const game = await player.click(page, 'Play an easy game');
  expect(game).toMatchObject({ private: false, followUps: [] });
  expect(game.text).toMatch(/Easy · guess 1 of 12/s);
});

test.each(['start', 'race'])('after /%s, the tutorial ends in an easy solo game', async (name) => {
  const player = openTable().player();
  await player.command(name);
  const before = await player.command('board');
  const last = await player.act(await player.command('help'), '1:tutorial:5');
  const game = await player.click(last, 'Play an easy game');
  expect(game.private).toBe(true);
  expect(game.text).toMatch(/for you alone.*Easy · guess 1 of 12/s);
  expect((await player.command('board')).text).toBe(before.text);
});

test('the tutorial asks before it replaces a solo game', async () => {
  const player = openTable().player();
  await player.command('start');
  await player.command('solo', { level: 'hard' });
  const last = await player.act(await player.command('help'), '1:tutorial:5');
  const question = await player.click(last, 'Play an easy game');
  const { followUps } = await player.click(question, 'Start a game');
  expect(followUps[0].text).toContain('Easy · guess 1 of 12');
});

test('help has a page for each mode, and a button that starts it', async () => {
  const table = openTable();
  const help = await table.player().command('help');
  const pages = { daily: '/daily', challenge: '/challenge', devious: 'devious', solve: '/solve' };
  for (const [page, says] of Object.entries(pages)) {
    expect((await table.player().pick(help, 'Choose a page', page)).text).toContain(says);
  }
  expect(help.buttons).toEqual(['Start a game', 'Tutorial', 'More ways to play']);
  const modes = await table.player().click(help, 'More ways to play');
  expect(modes.text.split('\n').filter((line) => line.startsWith('`/'))).toHaveLength(
    MODE_NAMES.length,
  );
  const click = (channelId, label) => table.player(1, { channelId }).click(modes, label);
  expect((await table.player().click(help, 'Start a game')).text).toContain(
    'Normal · guess 1 of 10',
  );
  expect((await click('2', 'Devious game')).text).toContain('devious');
  expect((await click('3', 'Daily puzzle')).text).toContain('Daily puzzle #');
  expect((await table.player(2).click(modes, 'Break my code')).text).toContain('My guess 1');
  expect((await click('3', 'Set a code')).modal.title).toBe('Your secret code · Normal');
});

test("a player's first game points to the tutorial, once", async () => {
  const table = openTable();
  const [first, second] = [table.player(1), table.player(2)];
  const pointer = [{ private: true, buttons: ['Tutorial'] }];
  expect((await first.command('start')).followUps).toMatchObject(pointer);
  table.hide('6666');
  expect((await first.guess('1111')).followUps).toEqual([]);
  expect((await second.guess('2222')).followUps).toMatchObject(pointer);
  table.restart();
  expect((await second.command('daily')).followUps).toEqual([]);
});

test('any row of a finished game is explained, peg by peg', async () => {
  const table = openTable();
  const player = table.player();
  const board = await player.command('start');
  table.hide('1234');
  await player.guess('5555');
  await player.guess('1122');
  const early = await player.act(board, '1:explain:1');
  expect(early.text).toContain('still going');

  const ending = await player.command('giveup');
  expect(ending.buttons).not.toContain('Explain');
  // An ending that is still in a channel may have the button.
  const first = await player.act(ending, '1:explain:1');
  expect(first.text).toContain('Slot 1, ⚪\u00a0white: not in the code');
  expect(first.private).toBe(true);
  expect(controlsOf(first)[0].options).toHaveLength(2);
  const second = await player.pick(first, 'Explain a row', '1');
  expect(second.text.match(/^Slot \d.*$/gm)).toEqual([
    expect.stringMatching(/red.*A black key/),
    expect.stringMatching(/red.*only one.*counted for slot 1.*No key/),
    expect.stringMatching(/yellow.*A white key/),
    expect.stringMatching(/yellow.*only one.*counted for slot 3.*No key/),
  ]);
});

test('/about gives the version, its release, the privacy policy and where to report', async () => {
  const { version } = createRequire(import.meta.url)('../../package.json');
  const player = openTable().player();
  const about = await player.command('about');
  expect(about.private).toBe(true);
  expect(about.text).toContain(`mastermind-bot ${version}`);
  expect(about.text).toContain(`**${version.replace(/\.\d+$/, '')}**`);
  expect(about.text).toMatch(/Privacy policy.*Found a problem/s);
  expect((await player.click(about, 'Privacy')).text).toContain('What is stored');

  const supportUrl = 'https://example.com/help';
  const { embeds } = aboutMessage({ t: translatorFor('en') }, { version, supportUrl });
  expect(embeds[0].description).toContain(supportUrl);
});
