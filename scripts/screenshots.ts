import type { Browser, Page } from 'playwright-core';
import type { Row } from '../src/engine/score.js';
import { flip, openPage, pick, press, send } from '../test/browser/browser.js';
import { photographModes } from './mode-pictures.js';
import { lastScore, onStage, photograph, SHARP_PHONE, sensibleGuess } from './stage.js';

const THEMES = ['Classic', 'Symbols', 'High contrast', 'Text'];

async function sideBySide(
  browser: Browser,
  path: string,
  shots: readonly string[],
  captions: readonly string[] = [],
): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 1600, height: 900 },
    deviceScaleFactor: 1.25,
  });
  const figures = shots.map(
    (shot, index) =>
      `<figure><figcaption>${captions[index] ?? ''}</figcaption><img src="${shot}"></figure>`,
  );
  await page.setContent(`<style>
    main { display: inline-flex; gap: 14px; padding: 14px; background: #1e1f22; color: #fff; }
    figure { margin: 0; font: bold 16px/2 sans-serif; }
    img { display: block; zoom: 0.5; border-radius: 16px; }
  </style><main>${figures.join('')}</main>`);
  await page.locator('main').screenshot({ path });
}

async function play(page: Page, rows: Row[], guess: string): Promise<boolean> {
  await send(page, `/guess ${guess}`);
  const score = await lastScore(page);
  rows.push({ guess, score });
  return score.black === guess.length;
}

async function chooseLook(page: Page, select: string, option: string): Promise<void> {
  await send(page, '/settings');
  await pick(page, select, option);
  await press(page, 'Apply');
}

await onStage(async (browser, url) => {
  const dark = await openPage(browser, url, 'general', SHARP_PHONE);
  const rows: Row[] = [];
  await send(dark, '/start');
  const started = await photograph(dark);
  for (const guess of ['1123', '4456', '2365']) {
    if (await play(dark, rows, guess)) throw new Error('That was a lucky win. Run this again.');
  }

  const light = await openPage(browser, url, 'general', { ...SHARP_PHONE, colorScheme: 'light' });
  await flip(light, 'Player', 'Player 2');
  const playing = await photograph(light);

  const boards: string[] = [];
  for (const theme of THEMES) {
    await chooseLook(dark, 'Theme', theme);
    boards.push(await photograph(dark, (await send(dark, '/board')).locator('.embed')));
  }
  await sideBySide(browser, 'docs/images/theme-boards.png', boards, THEMES);

  while (!(await play(dark, rows, sensibleGuess(rows))));
  await send(dark, '/leaderboard');
  await sideBySide(browser, 'docs/images/game.png', [started, playing, await photograph(dark)]);
});

await onStage(photographModes);
