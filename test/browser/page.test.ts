import { readFileSync } from 'node:fs';
import type { Client } from 'discord.js';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { type Playground, startPlayground } from '../../src/playground/playground.js';
import { button, form, MENU, MODAL, row, startToyBot } from '../playground/toy-bot.js';
import {
  DESKTOP,
  flip,
  lastMessage,
  openPage,
  PHONE,
  pick,
  press,
  send,
  seriousFaults,
  settled,
  submitModal,
  textOf,
  visit,
} from './browser.js';

const PNG = readFileSync('assets/emoji/red.png');
const MARKDOWN = [
  '# Title',
  '**bold** *slanted* `**code**` \\*escaped\\* ||hidden|| [site](https://example.com)',
  '- one\n- two',
  '> quoted',
  '-# <@100000000000000002> <t:0:D> 🔴',
].join('\n');

let browser: Browser;
let playground: Playground;
let bot: Client;
let answer = answerAsToy;

async function answerAsToy(event) {
  if (event.isAutocomplete()) {
    const value = `${event.options.getFocused()}!`;
    return event.respond([{ name: value, value }]);
  }
  if (event.isModalSubmit()) return event.update(event.fields.getTextInputValue('text'));
  if (event.customId === 'Note') return event.showModal(MODAL);
  if (event.isMessageComponent()) return event.update(`Got ${event.values ?? event.customId}`);
  if (event.commandName === 'menu') return event.reply(MENU);
  if (event.commandName === 'echo') return event.reply(event.options.getString('text'));
  const options = event.options.data.map(({ name, value }) => `${name}=${value}`);
  return event.reply({ content: [event.locale, ...options].join(' '), flags: 64 });
}

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

beforeEach(async () => {
  answer = answerAsToy;
  playground = await startPlayground({ port: 0 });
  bot = await startToyBot(playground, (event) => answer(event));
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  await bot.destroy();
  await playground.close();
});

const open = (place = 'general', options = {}) => openPage(browser, playground.url, place, options);
const said = (page) => textOf(lastMessage(page).locator('.text').first());

async function showEverything(event) {
  const image = `data:image/png;base64,${PNG.toString('base64')}`;
  const emoji = await bot.application.emojis.create({ name: 'peg', attachment: image });
  await event.reply({
    content: MARKDOWN,
    flags: 64,
    embeds: [
      {
        title: `Card ${emoji}`,
        fields: [{ name: 'Field', value: 'Value', inline: true }],
        image: { url: 'attachment://peg.png', description: 'A red peg' },
        footer: { text: 'Footer' },
      },
    ],
    files: [
      { attachment: PNG, name: 'peg.png', description: 'Of the file' },
      { attachment: Buffer.from('{}'), name: 'data.json' },
    ],
    components: [
      row(
        ...[1, 2, 3, 4].map((style) =>
          button(`Style ${style}`, { style, emoji: { id: emoji.id, name: 'peg' } }),
        ),
      ),
      ...MENU.components,
    ],
  });
}

test('typed commands reach the bot with their options, and mistakes name their cause', async () => {
  const page = await open();
  await send(page, '/echo red yellow green blue');
  expect(await said(page)).toBe('red yellow green blue');
  await send(page, '/order Large cup for:@Player 2 sugars: 2 milk:true');
  expect(await said(page)).toBe('en-US size=large for=100000000000000002 sugars=2 milk=true');
  await send(page, '/order sugars:9');
  expect(await page.getByRole('alert').innerText()).toContain('"sugars" must be at most 3');
  await send(page, 'hello');
  expect(await page.getByRole('alert').innerText()).toContain('no command');
});

test('the keyboard completes commands, options, choices and the bot’s suggestions', async () => {
  const page = await open();
  const box = page.getByRole('combobox', { name: 'Command' });
  await box.pressSequentially('/or');
  for (const key of ['Tab', 'Tab', 'ArrowDown', 'ArrowDown', 'Enter']) await box.press(key);
  expect(await box.inputValue()).toBe('/order size:large ');

  await box.fill('/echo hi');
  await page.getByRole('option', { name: 'hi!' }).waitFor();
  await box.press('Enter');
  await settled(page);
  expect(await said(page)).toBe('hi');

  await send(page, '/menu');
  await page.getByRole('button', { name: 'Pick a cake' }).focus();
  await page.keyboard.press('Enter');
  await page.locator('[role=option]:focus').waitFor();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await settled(page);
  expect(await said(page)).toBe('Got plum (edited)');
});

test('buttons, selects and modals work by touch, and a disabled button is inert', async () => {
  const page = await open('general', PHONE);
  await send(page, '/menu');
  await press(page, 'Tea');
  expect(await said(page)).toBe('Got Tea (edited)');
  expect(await page.getByRole('button', { name: 'Closed' }).isDisabled()).toBe(true);
  await pick(page, 'Pick a guest', 'Player 3');
  expect(await said(page)).toContain('Got 100000000000000003');
  await press(page, 'Note');
  expect(await seriousFaults(page)).toEqual([]);
  await submitModal(page, 'no sugar');
  expect(await said(page)).toContain('no sugar');
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('the switches change who sees what, where and in which language', async () => {
  const page = await open('general', PHONE);
  const count = () => page.getByRole('article').count();
  await send(page, '/echo public');
  await flip(page, 'Language', 'de');
  await send(page, '/order');
  expect([await count(), await said(page)]).toEqual([2, 'de']);
  await flip(page, 'Player', 'Player 2');
  expect(await count()).toBe(1);
  await flip(page, 'Player', 'Player 1');
  await press(page, 'Dismiss message');
  expect(await count()).toBe(1);
  await visit(page, 'side-game');
  expect(await count()).toBe(0);

  await visit(page, 'Instructions');
  await page.getByText('Sagt es zurück').waitFor();
  expect(await page.getByText('/admin').count()).toBe(0);
  await flip(page, 'Player', 'Moderator');
  await page.getByText('/admin').waitFor();
});

test('a deferral shows as thinking until its edit', async () => {
  const page = await open();
  const deferred = new Promise((resolve) => {
    answer = (event) => event.deferReply().then(() => resolve(event));
  });
  const sent = send(page, '/menu');
  await page.getByText('Mastermind is thinking').waitFor();
  await (await deferred).editReply('Done');
  await sent;
  expect(await said(page)).toBe('Done');
});

test('typed text stays text', async () => {
  const page = await open();
  const markup = '<img src=x onerror=alert(1)><b>hi</b>';
  const message = await send(page, `/echo ${markup} [x](javascript:alert(1))`);
  expect(await said(page)).toContain(markup);
  expect(await message.locator('.text').locator('img, b, a').count()).toBe(0);
});

test('markdown, emoji, embeds and files are drawn, with nothing fetched from elsewhere', async () => {
  answer = showEverything;
  const page = await open('general', { timezoneId: 'UTC' });
  const fetched = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).origin));
  await page.reload();
  await settled(page);
  const message = await send(page, '/menu');
  const texts = (selector) => message.locator(selector).allInnerTexts();
  expect(await texts('.heading-1, strong, em, code, li, blockquote')).toEqual([
    'Title',
    'bold',
    'slanted',
    '**code**',
    'one',
    'two',
    'quoted',
  ]);
  expect(await said(page)).toContain('*escaped*');
  expect(await textOf(message.locator('.subtext'))).toBe('@Player 2 January 1, 1970 🔴');
  expect(await message.getByText('hidden').isVisible()).toBe(false);
  await message.getByRole('button', { name: 'Spoiler' }).click();
  expect(await message.getByText('hidden').isVisible()).toBe(true);
  for (const name of ['🔴', ':peg:', 'A red peg']) {
    const image = message.getByRole('img', { name }).first();
    expect(await image.evaluate((i) => i.decode().then(() => i.naturalWidth))).toBeGreaterThan(0);
  }
  const download = page.waitForEvent('download');
  await message.getByRole('link', { name: 'data.json' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('{}');
  expect([...new Set(fetched)]).toEqual([playground.url]);
});

test.each([
  ['dark', 'phone', PHONE],
  ['light', 'desktop', DESKTOP],
])('axe finds no serious fault in the %s theme on a %s', async (colorScheme, _, screen) => {
  answer = showEverything;
  const page = await open('home', { ...screen, colorScheme });
  expect(await seriousFaults(page)).toEqual([]);
  await visit(page, 'Instructions');
  expect(await seriousFaults(page)).toEqual([]);
  await visit(page, 'general');
  await send(page, '/menu');
  await page.getByRole('button', { name: 'Pick a cake' }).click();
  expect(await seriousFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Show the commands' }).click();
  expect(await seriousFaults(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(screen.viewport.width);
});

test('with lag on, a double tap and a tap ahead all reach the bot', async () => {
  const page = await open('general', PHONE);
  await send(page, '/menu');
  await page.getByRole('button', { name: 'Channels and switches' }).tap();
  await page.getByRole('switch', { name: 'Lag' }).tap();
  await page.getByRole('switch', { name: 'Lag', checked: true }).waitFor();
  await page.getByLabel('Player', { exact: true }).selectOption('Player 6');
  expect(await seriousFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');

  const taps = [];
  answer = async (event) => taps.push(`${event.user.displayName}: ${event.customId}`);
  for (const name of ['Tea', 'Tea', 'Note']) await page.getByRole('button', { name }).tap();
  await expect
    .poll(() => taps.toSorted(), { timeout: 30_000 })
    .toEqual(['Player 6: Note', 'Player 6: Tea', 'Player 6: Tea']);
});

test('lists are renumbered, and text past 199 emoji is lost', async () => {
  const page = await open();
  answer = (event) => event.reply(`3. a\n7. b\ntext\n4\\. c\n${'🔴'.repeat(200)} lost`);
  const message = await send(page, '/menu');
  expect(await message.locator('ol[start="3"] > li').allInnerTexts()).toEqual(['a', 'b']);
  expect(await said(page)).toMatch(/text 4\. c (🔴){199}$/u);
});

test('an empty line after a list is drawn', async () => {
  const page = await open();
  const heightOf = async (text) => {
    answer = (event) => event.reply(text);
    return (await (await send(page, '/menu')).locator('.text').last().boundingBox()).height;
  };
  expect(await heightOf('- a\n\nb')).toBeGreaterThan((await heightOf('- a\nb')) + 10);
});

test('a right-to-left name reorders its line unless it is isolated', async () => {
  const page = await open();
  const pointsComeFirst = async (name) => {
    const message = await send(page, `/echo **${name}** · *200* points`);
    const left = async (selector) => (await message.locator(selector).boundingBox()).x;
    return (await left('em')) < (await left('strong'));
  };
  expect(await pointsComeFirst('שרה')).toBe(true);
  expect(await pointsComeFirst('\u2068שרה\u2069')).toBe(false);
});

async function openForm(options) {
  const image = `data:image/png;base64,${PNG.toString('base64')}`;
  const peg = await bot.application.emojis.create({ name: 'peg', attachment: image });
  answer = (event) => {
    if (!event.isModalSubmit()) return event.showModal(form(`**So far**\n${peg}\n-# 9 left`));
    return event.reply(event.fields.fields.map((field) => field.value ?? field.values).join('/'));
  };
  const page = await open('general', options);
  await send(page, '/menu');
  await page.locator('dialog .field :focus').waitFor();
  return page;
}

test.each(['dark', 'light'])('a %s form is filled by touch', async (colorScheme) => {
  const page = await openForm({ ...PHONE, colorScheme });
  const dialog = page.getByRole('dialog');
  expect(await textOf(dialog.locator('.text'))).toBe('So far :peg: 9 left');
  await dialog.getByRole('button', { name: 'Submit' }).tap();
  expect(await dialog.getByRole('alert').innerText()).toBe('This field is required.');
  expect(await seriousFaults(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Slot 2' }).tap();
  expect(await seriousFaults(page)).toEqual([]);
  await dialog.getByRole('option', { name: 'Blue' }).tap();
  await dialog.getByRole('button', { name: 'Submit' }).tap();
  await settled(page);
  expect(await said(page)).toBe('green/blue/red/ready');
});

test('a form is filled by keyboard, where Escape closes a list and not the form', async () => {
  const page = await openForm(DESKTOP);
  const keys = 'Enter Escape Tab Enter ArrowDown Enter Tab Enter Enter Tab End ! Enter';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await settled(page);
  expect(await said(page)).toBe('green/yellow//ready!');
  expect(await page.evaluate('document.activeElement.id')).toBe('command');
});

test.each([
  ['removed', 'Tea', []],
  ['disabled', 'Tea', [row(button('Tea', { disabled: true }))]],
  ['removed by its form', 'Note', []],
  ['replaced after its form', 'Note', [row(button('Tea'), button('Give up'))]],
])('focus stays in a message whose button is %s', async (_, name, components) => {
  const page = await open();
  await send(page, '/menu');
  answer = (event) =>
    event.customId === 'Note'
      ? event.showModal(MODAL)
      : event.update({ content: 'Done', components });
  await press(page, name);
  if (name === 'Note') await submitModal(page, 'x');
  expect(await page.locator('article:focus').innerText()).toContain('Done');
});

test('a reply below the fold gives a cue that leads to it', async () => {
  const page = await open('general', PHONE);
  const cue = page.getByRole('button', { name: 'New messages' });
  await send(page, '/menu');
  answer = (event) => event.reply(event.isButton() ? 'The reply' : 'line\n'.repeat(60));
  await send(page, '/menu');
  expect(await cue.count()).toBe(0);
  await press(page, 'Tea');
  await cue.tap();
  await cue.waitFor({ state: 'detached' });
  const { y } = await page.locator('article:focus').getByText('The reply').boundingBox();
  expect(y).toBeLessThan(PHONE.viewport.height);
});

test('the notices that the playground has stopped go once it is back', async () => {
  const page = await open();
  const port = Number(new URL(playground.url).port);
  await bot.destroy();
  await playground.close();
  // Not `send`, which waits for a bot that the page may have seen leave.
  const box = page.getByRole('combobox', { name: 'Command' });
  await box.fill('/menu');
  await box.press('Enter');
  await page.getByRole('alert').getByText('has stopped').waitFor();
  playground = await startPlayground({ port });
  bot = await startToyBot(playground, answerAsToy);
  await page.getByText('has stopped').first().waitFor({ state: 'detached' });
  await settled(page);
  await send(page, '/echo back');
  expect(await said(page)).toBe('back');
});
