import type { Browser, Locator, Page } from 'playwright-core';
import { drawCandidate } from '../src/engine/candidates.js';
import type { Code } from '../src/engine/code.js';
import { LEVELS } from '../src/engine/rules.js';
import type { Row } from '../src/engine/score.js';
import { PHONE } from '../test/browser/browser.js';
import { cleanUp, scratchFolder, startPlaygroundProcess } from '../test/support/process.js';
import { launchChromium } from './chromium.js';

/** Time for a follow-up, a tidied board or a picture to arrive. */
const SETTLE_MS = 900;
/** Time for the bot to upload its emoji to the stand-in. */
const UPLOAD_MS = 4000;

export const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 2 };

/** Runs `work` beside a playground with an empty database. */
export async function onStage(
  work: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  const browser = await launchChromium();
  try {
    const { url } = await startPlaygroundProcess({ cwd: scratchFolder() });
    await new Promise((resolve) => setTimeout(resolve, UPLOAD_MS));
    await work(browser, url);
  } finally {
    await browser.close();
    await cleanUp();
  }
}

/** A screenshot as a data address, for a page that frames it. */
export async function photograph(page: Page, part?: Locator): Promise<string> {
  await page.waitForTimeout(SETTLE_MS);
  return pngAddress(await (part ?? page).screenshot());
}

export function pngAddress(png: Buffer): string {
  return `data:image/png;base64,${png.toString('base64')}`;
}

/** The score of the latest guess, read from the page as a player would. */
export async function lastScore(page: Page): Promise<Row['score']> {
  await page.waitForTimeout(SETTLE_MS);
  const scores = [...(await page.getByRole('log').innerText()).matchAll(/(\d) black, (\d) white/g)];
  const [, black, white] = scores.at(-1) ?? [];
  return { black: Number(black), white: Number(white) };
}

/** A guess on the normal level that fits the rows so far. */
export function sensibleGuess(rows: readonly Row[]): Code {
  return drawCandidate(LEVELS.normal, rows, (bound) => Math.floor(bound / 2));
}
