import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { cleanUp, scratchFolder, startPlaygroundProcess } from '../support/process.js';
import { flip, openPage, PHONE, press, send, seriousFaults, textOf, textShown } from './browser.js';

afterEach(cleanUp);

test('two tabs race, and neither sees the other’s board until the end', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const cwd = scratchFolder();
  const { url } = await startPlaygroundProcess({ cwd });
  const [one, two] = [await openPage(browser, url, 'general', PHONE), await openPage(browser, url)];
  await flip(two, 'Player', 'Player 2');

  await send(one, '/race');
  // The code is set, and the first minute is put behind it.
  const db = new Database(join(cwd, 'data', 'playground.db'));
  db.exec("UPDATE races SET code = '1234', started_at = started_at - 60000");
  db.close();
  for (const page of [one, two]) await press(page, 'Play');

  await send(one, '/guess red red yellow yellow');
  await send(one, '/guess red yellow green blue');
  await textShown(two, 'Player 1 · 2 guesses · done');
  expect(await textOf(two.getByRole('log'))).not.toMatch(/\d black, \d white|The code was/);
  await send(two, '/guess red yellow green blue');

  for (const page of [one, two]) {
    expect(await textShown(page, 'wins the race')).toMatch(
      /Player 2 wins.*The code was.*Player 1 · 2 guesses/,
    );
    expect(await seriousFaults(page)).toEqual([]);
  }
  await press(one, 'Play again');
  await textShown(two, 'The race ends');
});
