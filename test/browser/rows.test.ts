import type { Client } from 'discord.js';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { payloadOf } from '../../src/discord/payload.js';
import { type Playground, startPlayground } from '../../src/playground/playground.js';
import type { Message } from '../../src/views/kit/message.js';
import { startToyBot } from '../playground/toy-bot.js';
import { openTable, UPLOADED } from '../support/table.js';
import { openPage, PHONE, send } from './browser.js';

const NAMES = ['Wolfgang Amadeus Mozart-Williams', 'MAXIMILIAN WOMBAT OF WOLLONGONG'];
const EMOJI = [
  ['the bot’s own', UPLOADED],
  ["Unicode's", new Map()],
] as const;

let browser: Browser;
let playground: Playground;
let bot: Client;
let page: Page;
let waiting: Message[] = [];

beforeAll(async () => {
  browser = await launchChromium();
  playground = await startPlayground({ port: 0 });
  // The toy bot only carries the real bot's messages to the page, which spares playing them there.
  bot = await startToyBot(playground, async (event) => {
    await event.reply('…');
    for (const { content, embeds } of waiting) {
      await event.followUp(payloadOf({ content, embeds }, 'public').body);
    }
  });
  page = await openPage(browser, playground.url, 'general', PHONE);
  const names = new Map([...UPLOADED].map(([name, id]) => [id, name]));
  await page.route('**/emojis/*', (route) =>
    route.fulfill({
      path: `assets/emoji/${names.get(route.request().url().split('/').at(-1))}.png`,
    }),
  );
});
afterAll(async () => {
  await browser.close();
  await bot.destroy();
  await playground.close();
});

/** Runs in the page. Gives each row, and each run of pegs in a sentence, with the lines it takes. */
function measure(messages: Element[], first: number) {
  const heightOf = (nodes: Node[]) => {
    const range = document.createRange();
    range.setStartBefore(nodes[0]);
    range.setEndAfter(nodes.at(-1));
    const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
    const first = Math.min(...boxes.map(({ bottom }) => bottom));
    return boxes.every(({ top }) => top < first - 4) ? 1 : 2;
  };
  const isEmoji = (node: Node) => node instanceof Element && node.matches('.emoji, .glyph');
  const spell = (nodes: Node[]) =>
    nodes.map((node) => (node as HTMLImageElement).alt ?? node.textContent).join('');
  return messages
    .slice(first)
    .flatMap((message) => [...message.querySelectorAll('.text')])
    .flatMap((text) => {
      const lines: Node[][] = [[]];
      for (const node of [...text.childNodes]) {
        if (node instanceof Comment || (node instanceof Text && node.data === '')) continue;
        if (!(node instanceof Text || node.matches('div'))) lines.at(-1).push(node);
        else if (node instanceof Element) lines.push([]);
        else {
          let rest = node;
          for (let at = rest.data.indexOf('\n'); at >= 0; at = rest.data.indexOf('\n')) {
            const after = rest.splitText(at);
            lines.at(-1).push(rest);
            lines.push([]);
            rest = after.splitText(1);
          }
          lines.at(-1).push(rest);
        }
      }
      return lines.flatMap((nodes) => {
        const line = nodes.filter((node) => !(node instanceof Text && node.data === ''));
        const isRow = line.some(isEmoji) || /^\d+\)$/.test(line[0]?.textContent ?? '');
        if (line[0]?.nodeName === 'CODE' && isRow) return [line];
        const runs: Node[][] = [[]];
        for (const node of line) isEmoji(node) ? runs.at(-1).push(node) : runs.push([]);
        return runs.filter((run) => run.length > 2);
      });
    })
    .map((nodes) => ({ text: spell(nodes), lines: heightOf(nodes) }));
}

async function expectWhole(messages: Message[], least: number) {
  waiting = [...messages, { content: `End ${expect.getState().currentTestName}` }];
  const before = await page.getByRole('article').count();
  await send(page, '/menu');
  await page.getByText(waiting.at(-1).content).waitFor();
  const rows = await page.getByRole('article').evaluateAll(measure, before);
  expect(rows.length).toBeGreaterThanOrEqual(least);
  expect(rows.filter(({ lines }) => lines > 1).map(({ text }) => text)).toEqual([]);
}

/** Twelve rows, each with a key for every peg, of which the last wins. */
function fullestGame(pegs: number, symbols = '123456') {
  const orders = (rest: string): string[] =>
    rest ? [...rest].flatMap((peg) => orders(rest.replace(peg, '')).map((end) => peg + end)) : [''];
  return orders(symbols.slice(0, pegs)).slice(0, 12).reverse();
}

// The widest of each form of row.
test.each([
  [5, ...EMOJI[0]],
  [6, ...EMOJI[0]],
  [4, ...EMOJI[1]],
  [6, ...EMOJI[1]],
])('a team’s rows of %i pegs keep to one line in %s emoji', async (pegs, _, emoji) => {
  const table = openTable({ emoji });
  const team = NAMES.map((name, index) => table.player(index + 1, { name }));
  const guesses = fullestGame(pegs);
  await team[0].command('start', { pegs, colours: 8, guesses: 12 });
  table.hide(guesses[11]);
  const boards = [];
  for (const [turn, guess] of guesses.entries()) boards.push(await team[turn % 2].guess(guess));
  const review = await team[0].command('review');
  const screens = [...boards.slice(-2), review, await team[0].pick(review, 'Explain a row', '10')];
  const shrunk = table.redraw(boards[10], true);
  await expectWhole([...screens.map(({ message }) => message), shrunk], 11 + 12 + 12 + 11 + 1);
});

test.each([4, 6])('a team’s rows of %i digits keep to one line', async (pegs) => {
  const table = openTable({ emoji: UPLOADED });
  const team = NAMES.map((name, index) => table.player(index + 1, { name }));
  const guesses = fullestGame(pegs, '098765');
  await team[0].command('start', { pegs, colours: 10, repeats: false, guesses: 12 });
  table.hide(guesses[11].replace('0', 'a'));
  const boards = [];
  for (const [turn, guess] of guesses.entries()) boards.push(await team[turn % 2].guess(guess));
  const screens = [...boards.slice(-2), await team[0].click(boards[11], 'Review')];
  const shrunk = table.redraw(boards[10], true);
  await expectWhole([...screens.map(({ message }) => message), shrunk], 11 + 12 + 12 + 1);
});

test.each(EMOJI)('a challenge’s own code keeps to one line in %s emoji', async (_, emoji) => {
  const table = openTable({ emoji });
  const maker = table.player();
  const set = await maker.submit(await maker.command('challenge', { level: 'expert' }), '12345');
  const secret = [set, ...set.followUps].filter(({ text }) => text.includes('Your code is'));
  await expectWhole(
    secret.map(({ message }) => message),
    1,
  );
});
