import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { cleanUp, scratchFolder, startPlaygroundProcess } from '../support/process.js';
import { flip, lastMessage, openPage, press, send, settled, textOf } from './browser.js';

afterEach(cleanUp);

test('Next night brings the card and then the first round, and Next month its first post', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const cwd = scratchFolder();
  const page = await openPage(browser, (await startPlaygroundProcess({ cwd })).url);
  const skip = async (name) => {
    await page.getByRole('button', { name }).click();
    await settled(page);
    return textOf(lastMessage(page));
  };
  await page.getByRole('button', { name: 'Next night' }).click();
  await page.getByText('No game night is coming').waitFor();
  await flip(page, 'Player', 'Moderator');
  await send(page, '/server daily:#general');
  expect(await skip('Next month')).toContain('Daily puzzle');
  const clock = readdirSync(cwd, { recursive: true }).find((name) => name.endsWith('.clock'));
  const now = new Date(Date.now() + Number(readFileSync(join(cwd, clock), 'utf8')));
  expect([now.getUTCDate(), now.getUTCHours()]).toEqual([1, 8]);
  await send(page, '/server night:Friday night-hour:19');
  expect(await skip('Next night')).toMatch(/Game night.*in 10 minutes/);
  await skip('Next night');
  await expect.poll(() => textOf(lastMessage(page))).toMatch(/Tournament.*Play/);
});

test('under lag a double click skips once, and a night that waits can be skipped to its end', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const cwd = scratchFolder();
  const page = await openPage(browser, (await startPlaygroundProcess({ cwd })).url);
  const skip = async (name, shows) => {
    await page.getByRole('button', { name }).dblclick({ delay: 60 });
    await settled(page);
    await expect.poll(() => textOf(lastMessage(page)), { timeout: 10_000 }).toMatch(shows);
  };
  await flip(page, 'Player', 'Moderator');
  await send(page, '/server daily:#general');
  await page.getByRole('switch', { name: 'Lag' }).click();
  await skip('Next month', /Daily puzzle/);
  expect(await page.getByRole('article').filter({ hasText: 'Daily puzzle' }).count()).toBe(1);
  await send(page, '/server night:Friday');
  await send(page, '/start');
  await skip('Next night', /in 10 minutes/);
  await skip('Next night', /I will wait until/);
  await skip('Next night', /is off.*still open/);
  await send(page, '/giveup');
  await skip('Next night', /in 10 minutes/);
  await skip('Next night', /round 1 of 5.*Play/);
});

test('Next morning brings the post, and the clock stays there after a restart', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const cwd = scratchFolder();
  const playground = await startPlaygroundProcess({ cwd });
  const page = await openPage(browser, playground.url);
  await flip(page, 'Player', 'Moderator');
  await send(page, '/server daily:#general ping:@Puzzlers');
  await send(page, '/daily 1122');
  await page.getByRole('button', { name: 'Next morning' }).click();
  await settled(page);
  const post = await textOf(lastMessage(page));
  expect(post).toMatch(/@Puzzlers.*Yesterday, 1 player:.*Moderator/);
  await flip(page, 'Player', 'Player 1');
  await press(page, 'Play');
  const [title] = /Daily puzzle \S*\d{4}/.exec(post);
  expect(await textOf(page.locator('.message.private').first())).toContain(title);

  await playground.stop();
  const later = await openPage(browser, (await startPlaygroundProcess({ cwd })).url);
  await send(later, '/daily');
  expect(await textOf(later.getByRole('log'))).toContain(title);
});

test("Next month gives the winner the Champion role, and the post lists the day's finisher", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const cwd = scratchFolder();
  const page = await openPage(browser, (await startPlaygroundProcess({ cwd })).url);
  const solve = async () => {
    await send(page, '/daily');
    const db = new Database(join(cwd, 'data/playground.db'), { readonly: true });
    const code = db.prepare('SELECT code FROM puzzles ORDER BY day DESC').pluck().get();
    db.close();
    await send(page, `/daily ${code}`);
  };
  await flip(page, 'Player', 'Moderator');
  await send(page, '/server daily:#general champion:True');
  await solve();
  await page.getByRole('button', { name: 'Next month' }).click();
  await expect.poll(() => textOf(page.locator('.holder'))).toContain('Moderator');
  await flip(page, 'Player', 'Player 1');
  await solve();
  await expect
    .poll(() => textOf(page.getByRole('log')))
    .toMatch(/top players:.*Moderator.*Today so far, by guesses: Player 1 \(1\)/);
});
