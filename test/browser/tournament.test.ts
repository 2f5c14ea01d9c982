import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { cleanUp, scratchFolder, startPlaygroundProcess } from '../support/process.js';
import { flip, openPage, PHONE, press, send, seriousFaults, textShown } from './browser.js';

afterEach(cleanUp);

test('two phones play a tournament under lag, and its second round starts by itself', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const cwd = scratchFolder();
  const { url } = await startPlaygroundProcess({ cwd });
  const one = await openPage(browser, url, 'general', PHONE);
  const two = await openPage(browser, url, 'general', { ...PHONE, colorScheme: 'light' });
  await flip(two, 'Player', 'Player 2');
  await one.getByRole('button', { name: 'Channels and switches' }).tap();
  await one.getByRole('switch', { name: 'Lag' }).tap();
  await one.getByRole('switch', { name: 'Lag', checked: true }).waitFor();
  await one.reload();
  const db = new Database(join(cwd, 'data', 'playground.db'));
  onTestFinished(() => void db.close());

  async function playRound(round, winner, other, misses) {
    for (const page of [one, two])
      await textShown(page, new RegExp(`round ${round} of 2.*round ends`, 's'));
    // The code is set, and the first minute is put behind it.
    db.exec("UPDATE races SET code = '1234', started_at = started_at - 60000 WHERE ending IS NULL");
    for (const page of [one, two]) await press(page, 'Play');
    for (const row of misses) await send(other, `/guess ${row}`);
    for (const page of [winner, other]) await send(page, '/guess 1234');
  }

  await send(one, '/race rounds:2');
  await playRound(1, one, two, ['1111', '2222']);
  expect(await textShown(two, 'The table so far')).toMatch(
    /Player 1 · 2 points.*Round 2 starts in/,
  );
  db.exec('UPDATE tournaments SET due_at = due_at - 30000');
  await playRound(2, two, one, ['1111']);
  for (const page of [one, two]) {
    expect(await textShown(page, 'wins the tournament')).toMatch(
      /Player 1 · 3 points · 3 guesses.*Player 2 · 3 points · 4 guesses/,
    );
    expect(await seriousFaults(page)).toEqual([]);
  }
});
