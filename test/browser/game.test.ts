import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { misses } from '../play/touch.js';
import { cleanUp, scratchFolder, startPlaygroundProcess } from '../support/process.js';
import {
  flip,
  openPage,
  PHONE,
  press,
  send,
  sendForm,
  seriousFaults,
  shown,
  submitModal,
  textOf,
} from './browser.js';

const LETTERS = ' RYGBWKOP';
let browser: Browser;
let playground: { url: string };
let folder: string;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());
beforeEach(async () => {
  folder = scratchFolder();
  playground = await startPlaygroundProcess({ cwd: folder });
  const probe = await openPage(browser, playground.url, 'games');
  // The bot uploads its own emoji after it has connected.
  await expect
    .poll(async () => textOf(await send(probe, '/settings')), { timeout: 30_000 })
    .toContain(':red:');
  await probe.close();
});
afterEach(cleanUp);

/** Sets the open game's code, which a test could otherwise only guess. */
function hide(code) {
  const db = new Database(join(folder, 'data', 'playground.db'));
  expect(db.prepare('UPDATE games SET code = ? WHERE ending IS NULL').run(code).changes).toBe(1);
  db.close();
}

test('a typed game is won, and its points reach the leaderboard', async () => {
  const page = await openPage(browser, playground.url);
  await send(page, '/start');
  hide('1265');
  expect(await textOf(await send(page, '/guess red yellow green blue'))).toContain(
    '2 black, 0 white',
  );
  expect(await textOf(await send(page, '/guess red grey blue'))).toContain('no colour “grey”');

  const ending = await textOf(await send(page, '/guess RYKW'));
  expect(ending).toMatch(/4 black, 0 white.*You win.*The code was :red::yellow::black::white:/);
  // Normal weighs 20, and 8 of 10 guesses were left.
  expect(ending).toContain('180 points');
  expect(await textOf(await send(page, '/leaderboard'))).toMatch(/Player 1 · 180 points/);
  expect(await seriousFaults(page)).toEqual([]);
});

test('an expert game is lost on a phone, where each row and the buttons keep to one line', async () => {
  const page = await openPage(browser, playground.url, 'general', {
    ...PHONE,
    colorScheme: 'light',
  });
  await send(page, '/start level:expert');
  const board = await shown(page, 'started a game');
  hide('12345');
  const tops = await board
    .locator('.button')
    .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().top));
  expect(tops).toEqual([tops[0], tops[0]]);
  const guesses = misses(12, '12345');
  for (const guess of guesses) await send(page, `/guess ${guess}`);

  const ending = await shown(page, 'Out of guesses');
  expect(await textOf(ending)).toMatch(/The code was :red::yellow::green::blue::white:/);
  const drops = await ending.locator('code', { hasText: /^\d\d$/ }).evaluateAll((numbers) =>
    numbers.map((number) => {
      const marks = [...number.closest('article').querySelectorAll('img')].filter(
        (image) => number.compareDocumentPosition(image) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
      return Math.abs(marks[9].getBoundingClientRect().top - marks[0].getBoundingClientRect().top);
    }),
  );
  expect(drops).toEqual(guesses.map(() => 0));
  expect(await seriousFaults(page)).toEqual([]);
});

test('no row of the buttons of /solve wraps on a phone', async () => {
  const page = await openPage(browser, playground.url, 'general', PHONE);
  const wrapped = async (text) =>
    (await shown(page, text)).locator('.button').evaluateAll((buttons) => {
      const topOf = (element) => element.getBoundingClientRect().top;
      return buttons
        .filter((button) => topOf(button) > topOf(button.parentElement.firstElementChild))
        .map((button) => button.textContent);
    });
  await send(page, '/solve level:numbers');
  expect(await wrapped('My guess 1')).toEqual([]);
  for (const label of ['0 bulls', '0 cows', '0 bulls', '0 cows']) await press(page, label);
  expect(await wrapped('No code fits')).toEqual([]);

  await flip(page, 'Player', 'Player 2');
  await send(page, '/solve level:expert');
  expect(await wrapped('I break your code · Expert')).toEqual([]);
});

test('a game is won by taps alone at phone width', async () => {
  const page = await openPage(browser, playground.url, 'general', PHONE);
  await page.getByRole('button', { name: '/help' }).tap();
  await page.getByRole('button', { name: 'Send' }).tap();
  await press(page, 'Start a game');
  await shown(page, 'started a game');
  hide('3632');
  await press(page, 'Guess');

  for (const [turn, guess] of ['1122', '1344', '3632'].entries()) {
    for (const peg of guess) await press(page, LETTERS[peg]);
    await press(page, 'Submit');
    if (guess === '3632') break;
    const keypad = await shown(page, new RegExp(`guess ${turn + 2} of 10.*Your guess`, 's'));
    const submit = keypad.getByRole('button', { name: 'Submit' });
    // The keypad is at hand without scrolling.
    await expect
      .poll(async () => {
        const { y, height } = await submit.boundingBox();
        return y > 0 && y + height < PHONE.viewport.height;
      })
      .toBe(true);
    expect(await seriousFaults(page)).toEqual([]);
  }
  expect(await textOf(await shown(page, 'Cracked in 3 guesses'))).toContain(
    'The code was :green::black::green::yellow:',
  );
});

test('notes set in their form shape the next row, and quick taps keep their order under lag', async () => {
  const page = await openPage(browser, playground.url, 'general', PHONE);
  await send(page, '/solo');
  hide('1234');
  await send(page, '/solo code:1566');
  await press(page, 'More');
  await press(page, 'Notes');
  const dialog = page.getByRole('dialog');
  for (const [menu, option] of [
    ['Colours to cross out', 'black'],
    ['Pegs to hold', 'Slot 1'],
  ]) {
    await dialog.getByRole('button', { name: menu }).tap();
    await dialog.getByRole('option', { name: option }).tap();
    await dialog.getByRole('heading').tap();
  }
  expect(await seriousFaults(page)).toEqual([]);
  await sendForm(page);
  const keypad = await shown(page, 'Crossed out');
  expect(await textOf(keypad)).toMatch(/Crossed out: :black:.*Your guess: :red:(:empty:){3}/);

  await page.getByRole('button', { name: 'Channels and switches' }).tap();
  await page.getByRole('switch', { name: 'Lag' }).tap();
  await page.getByRole('switch', { name: 'Lag', checked: true }).waitFor();
  await page.keyboard.press('Escape');
  await press(page, 'Y');
  await keypad.evaluate((message) => {
    for (const peg of ['green', 'blue'])
      message.querySelector(`button:has([alt=":${peg}:"])`).click();
  });
  await expect
    .poll(() => textOf(keypad), { timeout: 30_000 })
    .toContain('Your guess: :red::yellow::green::blue:');
  await press(page, 'Submit');
  await shown(page, 'Cracked in 2 guesses');
  await page.close();
});

test('in the group DM, a friend who has no commands wins by the buttons', async () => {
  const page = await openPage(browser, playground.url, 'group', PHONE);
  await send(page, '/start');
  hide('1234');
  await flip(page, 'Player', 'Player 6');
  await page.getByText('Player 6 has not installed the bot').waitFor();
  await press(page, 'More');
  await press(page, 'Type');
  await submitModal(page, 'red yellow green blue');
  expect(await textOf(await shown(page, 'The code was'))).toMatch(/Player 6.*200 points/);
  expect(await seriousFaults(page)).toEqual([]);
  await page.close();
});
