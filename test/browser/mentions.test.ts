import { afterEach, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { cleanUp, scratchFolder, startPlaygroundProcess } from '../support/process.js';
import { openPage, send, seriousFaults } from './browser.js';

afterEach(cleanUp);

test('a command that a message names is put in the box by a tap, and can be sent from there', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const playground = await startPlaygroundProcess({ cwd: scratchFolder() });
  const page = await openPage(browser, playground.url);
  const box = page.getByRole('combobox', { name: 'Command' });

  const help = await send(page, '/help');
  expect(await help.locator('code').allTextContents()).toContain('/guess red yellow green blue');
  expect(await seriousFaults(page)).toEqual([]);
  await help.getByRole('button', { name: '/start', exact: true }).click();
  expect(await box.inputValue()).toBe('/start ');

  await page.keyboard.press('Enter');
  const board = page.getByRole('article').filter({ hasText: 'type /guess and your colours' });
  await board.getByRole('button', { name: '/guess', exact: true }).click();
  expect(await box.inputValue()).toBe('/guess code:');
});
