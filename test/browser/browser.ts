import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AxeResults } from 'axe-core';
import type { Browser, Locator, Page } from 'playwright-core';
import { NEW_CONTROL_MS } from '../../src/bot/double-taps.js';
import { emojiOf } from '../support/own-pegs.js';

export const DESKTOP = { viewport: { width: 1100, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const READING_MS = NEW_CONTROL_MS + 50;
const lastTaps = new WeakMap<Page, { answeredAt: number; isPeg: boolean }>();

/** Opens a place (`general`, `games`, `side-game`, `dm`, `home`, `instructions`), dark by default. */
export async function openPage(browser: Browser, url: string, place = 'general', options = {}) {
  const page = await browser.newPage({ colorScheme: 'dark', ...DESKTOP, ...options });
  await page.goto(`${url}/?place=${place}`);
  await settled(page);
  return page;
}

/** Waits until the bot is connected and has answered. A follow-up may still be on its way. */
export async function settled(page: Page) {
  await page.locator('main').waitFor();
  await page.locator('[aria-busy=true], .thinking').first().waitFor({ state: 'detached' });
}

/**
 * Taps no sooner than a person could, since the bot takes a quicker tap on a new control for half of
 * a double tap. A keypad's pegs stay where they are, so one may follow another at once.
 */
async function tapAsPerson(page: Page, tap: () => Promise<void>, isPeg = false) {
  const last = lastTaps.get(page);
  if (last && !(last.isPeg && isPeg)) {
    await sleep(Math.max(0, last.answeredAt + READING_MS - Date.now()));
  }
  await tap();
  await settled(page);
  lastTaps.set(page, { answeredAt: Date.now(), isPeg });
}

export function lastMessage(page: Page): Locator {
  return page.getByRole('article').last();
}

/** Types a line such as `/guess red yellow green blue`, presses Enter and gives the last message. */
export async function send(page: Page, line: string) {
  const box = page.getByRole('combobox', { name: 'Command' });
  await box.fill(line);
  await box.press('Enter');
  await settled(page);
  return lastMessage(page);
}

/** Presses the newest button of this name, by touch where the page has it. */
export async function press(page: Page, label: string | RegExp) {
  const peg = typeof label === 'string' && emojiOf(label);
  // A keypad's letter is its button's label, or is drawn on the bot's own peg.
  const name = peg ? new RegExp(`^(${label}|:_?${peg}_?:)$`) : label;
  const named = page.getByRole('log').getByRole('button', { name, exact: true });
  // An emoji's alt text is part of a button's name, but not of its label.
  const button = named.or(page.locator('.message .button').getByText(name, { exact: true })).last();
  const hasTouch = await page.evaluate('navigator.maxTouchPoints');
  await tapAsPerson(page, () => (hasTouch ? button.tap() : button.click()), Boolean(peg));
}

/** Picks an option in the newest select with this placeholder. */
export async function pick(page: Page, placeholder: string | RegExp, option: string | RegExp) {
  await page.locator('select-menu').getByRole('button', { name: placeholder }).last().click();
  const choice = page.locator('select-menu').getByRole('option', { name: option }).first();
  await tapAsPerson(page, () => choice.click());
}

/** Submits the open modal as it stands. */
export function sendForm(page: Page) {
  const submit = page.getByRole('dialog').getByRole('button', { name: 'Submit' });
  return tapAsPerson(page, () => submit.click());
}

/** Fills the first field of the open modal and submits it. */
export async function submitModal(page: Page, text: string) {
  await page.getByRole('dialog').getByRole('textbox').first().fill(text);
  await sendForm(page);
}

async function inSidebar(page: Page, step: () => Promise<unknown>) {
  const drawer = page.getByRole('button', { name: 'Channels and switches' });
  const phone = await drawer.isVisible();
  if (phone) await drawer.click();
  await step();
  if (phone) await page.keyboard.press('Escape');
  await settled(page);
}

/** `flip(page, 'Player', 'Moderator')`. The others are Language, Server language and Theme. */
export function flip(page: Page, name: string, valueOrLabel: string) {
  return inSidebar(page, () => page.getByLabel(name, { exact: true }).selectOption(valueOrLabel));
}

/** Follows a link of the sidebar: Home, Instructions, a channel, or Mastermind for the DM. */
export function visit(page: Page, name: string) {
  return inSidebar(page, () => page.getByRole('navigation').getByRole('link', { name }).click());
}

/** The text of an element, with each emoji and picture as its alt text. */
export function textOf(locator: Locator): Promise<string> {
  return locator.evaluate((element) => {
    const copy = element.cloneNode(true) as typeof element;
    for (const image of copy.querySelectorAll('img')) image.replaceWith(image.alt);
    return (copy.textContent ?? '').replace(/\s+/g, ' ').trim();
  });
}

/** What axe finds of serious or critical impact. */
export async function seriousFaults(page: Page): Promise<string[]> {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate<AxeResults>('axe.run()');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Waits for a message that has this text, and gives the last such. */
export async function shown(page: Page, text: string | RegExp): Promise<Locator> {
  const message = page.getByRole('article').filter({ hasText: text }).last();
  await message.waitFor();
  return message;
}

export async function textShown(page: Page, text: string | RegExp): Promise<string> {
  return textOf(await shown(page, text));
}
