import { PermissionFlagsBits } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import {
  BOT,
  checkAltText,
  checkDirection,
  checkLists,
  checkMessage,
  GENERAL,
  PLAYER_1,
  startStandIn,
} from '../../src/playground/discord/stand-in.js';
import { setUp } from './rig.js';
import { TOY_COMMANDS } from './toy-bot.js';

const COMMANDS = `/applications/${BOT.id}/commands`;

/** A stand-in without a client, whose requests a test makes by hand. */
async function bare(options) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  const call = async (path, body?) => {
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method: body ? 'PUT' : 'GET',
      headers: { authorization: `Bot ${discord.token}` },
      body: JSON.stringify(body),
    });
    return response.json();
  };
  return { discord, call };
}

test.each([
  ['1. hely\n3. hely\n4. hely', 3],
  ['Tipp:\n 3. hely', 1],
  ['> 3. hely', 1],
  ['- 3. hely', 1],
  ['3\\. hely\n`3.` hely\n3.5 points\nA 3. hely\n- bullet\n-# 3. hely', 0],
  ['```\n3. hely\n```', 0],
])('%j has %i lines of a numbered list', (text, count) => {
  expect(checkLists({ content: text })).toHaveLength(count);
  const embeds = [{ title: text, description: text, fields: [{ name: text, value: text }] }];
  expect(checkLists({ embeds })).toHaveLength(2 * count);
  expect(checkLists({ components: [{ type: 10, content: text }] })).toHaveLength(count);
});

test('a list that is meant passes, and an extra check makes any other a violation', async () => {
  expect(checkLists({ content: '1. Step\n3. hely' }, /Step/)).toEqual([
    'text: "3. hely" is drawn as a numbered list',
  ]);
  const { discord, post } = await setUp({ extraChecks: [checkLists] });
  await post('3. hely');
  expect(discord.violations).toMatchObject([{ problems: [expect.stringContaining('3. hely')] }]);
});

test('a right-to-left name must be isolated', () => {
  expect(checkDirection({ content: 'שרה · 200 points' })).toHaveLength(1);
  expect(checkDirection({ embeds: [{ title: '\u2068שרה · 200 points' }] })).toHaveLength(1);
  expect(checkDirection({ content: '\u2068שרה \u2068x\u2069\u2069 · 200 points' })).toEqual([]);
});

test('an embed’s image keeps a description of its own, even without Attach Files', async () => {
  const { discord, arrival } = await setUp();
  const channel = { ...GENERAL, appPermissions: PermissionFlagsBits.ViewChannel };
  const exchange = discord.member(PLAYER_1, channel).command('menu');
  const event = await arrival(exchange);
  const url = 'attachment://a.png';
  await event.reply({
    embeds: [{ image: { url } }, { image: { url, description: 'Own' } }],
    files: [{ attachment: Buffer.from('a'), name: 'a.png', description: 'Of the file' }],
  });
  const message = await exchange.message();
  expect(message.attachments).toHaveLength(1);
  expect(message.embeds[1].image).toMatchObject({ description: 'Own' });
  expect(checkAltText(message)).toHaveLength(1);
  expect(discord.violations).toEqual([]);
});

test.each(['🔴', '🇭🇺', '1️⃣', '👩‍👩‍👧'])('%s is one emoji towards the cap of 199', (emoji) => {
  expect(checkMessage({ content: emoji.repeat(199) })).toEqual([]);
  expect(checkMessage({ content: emoji.repeat(200) })).toEqual([
    'text: 200 emoji in one block, over 199',
  ]);
});

test('a translation that equals its default is dropped', async () => {
  const { call } = await bare({ dropsEqualTranslations: true });
  const same = { name: 'level', name_localizations: { de: 'level' } };
  const option = { ...same, type: 3, description: 'd', choices: [{ ...same, value: 'v' }] };
  const description_localizations = { de: 'Start', fr: 'Jouer' };
  await call(COMMANDS, [
    { ...same, description: 'Start', description_localizations, options: [option] },
  ]);
  const [command] = await call(`${COMMANDS}?with_localizations=true`);
  expect(command.name_localizations).toBeNull();
  expect(command.description_localizations).toEqual({ fr: 'Jouer' });
  expect(command.options).toEqual([
    { name: 'level', type: 3, description: 'd', choices: [{ name: 'level', value: 'v' }] },
  ]);
});

test('a page of servers may be short with more to come', async () => {
  const { call } = await bare({ guildIds: ['1', '2', '3'], guildsAPage: 2 });
  const sizes = [0, 2, 3].map(async (id) => (await call(`/users/@me/guilds?after=${id}`)).length);
  expect(await Promise.all(sizes)).toEqual([2, 1, 0]);
});

test('a rate limit lasts its time, on its route alone', async () => {
  let time = Date.UTC(2030, 0, 1);
  const { discord, call } = await bare({ now: () => time });
  discord.rateLimit({ on: 'commands', seconds: 3600 });
  expect((await call(COMMANDS)).retry_after).toBe(3600);
  expect((await call('/applications/@me')).id).toBe(BOT.id);
  time += 3_599_000;
  expect((await call(COMMANDS)).retry_after).toBe(1);
  time += 1000;
  expect(await call(COMMANDS)).toEqual([]);
});

test('with Activities on, an overwrite must keep the Entry Point command', async () => {
  const { discord, call } = await bare({ activities: true });
  const [launch] = await call(`${COMMANDS}?with_localizations=true`);
  expect(launch).toMatchObject({ type: 4, handler: 2 });
  expect((await call(COMMANDS, TOY_COMMANDS)).code).toBe(50240);
  expect((await call(COMMANDS, [launch, ...TOY_COMMANDS]))[0]).toEqual(launch);
  expect(discord.member().commands()).toHaveLength(TOY_COMMANDS.length);
});

test('a resume after an outage replays an event that can no longer be answered', async () => {
  const { discord, player, arrival, clock } = await setUp();
  const restore = discord.gateway.outage();
  const exchange = player.command('menu');
  // The client's greeting is announced like any change, and is then left waiting.
  await new Promise((resolve) => discord.onChange(() => resolve(undefined)));
  clock.time += 40_000;
  restore();
  const event = await arrival(exchange);
  expect([clock.time - event.createdTimestamp, discord.gateway.resumes]).toEqual([40_000, 1]);
  await expect(event.reply('late')).rejects.toMatchObject({ code: 10062 });
});
