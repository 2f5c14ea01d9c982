// The manual's picture of each way to play.

import type { Browser, Locator, Page } from 'playwright-core';
import type { Row } from '../src/engine/score.js';
import { flip, openPage, press, send, submitModal, visit } from '../test/browser/browser.js';
import { lastScore, SHARP_PHONE, sensibleGuess } from './stage.js';

const SETTLE_MS = 1200;
/** A race does not end in its first minute, and the next round follows half a minute later. */
const RACE_PATIENCE_MS = 120_000;

/** The last message that holds this text. */
async function waitFor(page: Page, text: string | RegExp): Promise<Locator> {
  const message = page.getByRole('article').filter({ hasText: text }).last();
  await message.waitFor({ timeout: RACE_PATIENCE_MS });
  return message;
}

async function save(page: Page, name: string, text: string | RegExp): Promise<void> {
  const message = await waitFor(page, text);
  await page.waitForTimeout(SETTLE_MS);
  await message.screenshot({ path: `docs/images/${name}.png` });
}

async function win(page: Page, command: string, opening: string): Promise<void> {
  const rows: Row[] = [];
  for (let guess = opening; rows.at(-1)?.score.black !== 4; guess = sensibleGuess(rows)) {
    await send(page, `${command}${guess}`);
    rows.push({ guess, score: await lastScore(page) });
  }
}

export async function photographModes(browser: Browser, url: string): Promise<void> {
  const tall = { ...SHARP_PHONE, viewport: { width: 360, height: 1000 } };
  const [one, two] = [
    await openPage(browser, url, 'general', tall),
    await openPage(browser, url, 'general', tall),
  ];
  await flip(two, 'Player', 'Player 2');

  await send(one, '/start');
  await send(one, '/guess 1123');
  await send(two, '/guess 4456');
  await send(one, '/guess 2365');
  await save(one, 'channel', 'guess 4 of 10');
  await send(one, '/hint');
  await press(one, 'Take the hint');
  await press(one, 'What follows?');
  await save(one, 'hint', 'Hint ·');
  await send(one, '/giveup');

  await send(one, '/race');
  for (const page of [one, two]) await press(page, 'Play');
  await win(one, '/guess ', '1123');
  await win(two, '/guess ', '1234');
  await save(one, 'race', 'wins the race');

  await send(one, '/challenge opponent:Player 2');
  await submitModal(one, 'green blue red red');
  await press(two, 'Accept');
  await win(two, '/guess ', '1123');
  await save(one, 'challenge', 'Swap roles');

  await win(one, '/daily code:', '1123');
  await press(one, 'Share');
  await save(two, 'daily', 'Daily puzzle #');

  await send(one, '/start codemaker:devious');
  for (const guess of ['1122', '3345']) await send(one, `/guess ${guess}`);
  await save(one, 'devious', 'guess 3 of 10');

  await send(one, '/solve');
  await save(one, 'solve', 'I break your code');

  for (const guess of ['1123', '4456']) await send(one, `/solo code:${guess}`);
  for (const letter of 'GB') await press(one, letter);
  await save(one, 'solo', 'Solo ·');

  await send(one, '/riddle');
  await save(one, 'riddle', 'Only one code fits');

  await visit(one, 'games');
  await visit(two, 'games');
  await send(one, '/start level:numbers');
  for (const guess of ['1234', '5678', '9025']) await send(one, `/guess ${guess}`);
  await save(one, 'numbers', 'guess 4 of');
  await send(one, '/giveup');

  await send(one, '/race rounds:2');
  for (const round of [1, 2]) {
    for (const page of [one, two]) {
      await waitFor(page, new RegExp(`round ${round} of 2.*round ends`, 's'));
      await press(page, 'Play');
    }
    await win(one, '/guess ', '1123');
    await win(two, '/guess ', '1234');
  }
  await save(one, 'tournament', /wins? the tournament/);
}
