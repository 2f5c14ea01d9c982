import { REST } from 'discord.js';
import { expect, test } from 'vitest';
import { BOT, GUILD_ID } from '../../src/playground/discord/cast.js';
import { setUp } from './rig.js';
import { button, row, TOY_COMMANDS } from './toy-bot.js';

const COMMANDS = `/applications/${BOT.id}/commands`;

test('a bad token gets 401', async () => {
  const { discord } = await setUp();
  const rest = new REST({ api: discord.apiUrl }).setToken('wrong');
  await expect(rest.get('/gateway/bot')).rejects.toMatchObject({ status: 401 });
});

test('commands come back as Discord gives them', async () => {
  const { client } = await setUp();
  const [echo, order] = await client.rest.get(COMMANDS);
  expect(echo).toMatchObject({ type: 1, nsfw: false, default_member_permissions: null });
  expect(echo).not.toHaveProperty('description_localizations');
  expect(order.options[0]).not.toHaveProperty('required');
  const [whole] = await client.rest.get(`${COMMANDS}?with_localizations=true`);
  expect(whole.description_localizations).toEqual({ de: 'Sagt es zurück' });

  const body = [TOY_COMMANDS[0], { ...TOY_COMMANDS[1], description: 'New' }];
  const [same, changed] = await client.rest.put(COMMANDS, { body });
  expect([same.id, same.version, changed.id]).toEqual([echo.id, echo.version, order.id]);
  expect(changed.version).not.toBe(order.version);
});

test('a server’s commands are its own, and need the bot to be in it', async () => {
  const { discord, client } = await setUp();
  const body = [{ name: 'local', description: 'd', contexts: [0] }];
  const put = (id) => client.rest.put(`/applications/${BOT.id}/guilds/${id}/commands`, { body });
  await put(GUILD_ID);
  expect(discord.commands(GUILD_ID)).toMatchObject([{ name: 'local', guild_id: GUILD_ID }]);
  expect(discord.commands(GUILD_ID)[0]).not.toHaveProperty('contexts');
  await expect(put('5')).rejects.toMatchObject({ code: 50001 });
});

test('an uploaded emoji can be listed, used, fetched and deleted', async () => {
  const { discord, client, post } = await setUp();
  const { emojis } = client.application;
  const upload = () => emojis.create({ name: 'peg', attachment: 'data:image/png;base64,cGVn' });
  const { id } = await upload();
  await expect(upload()).rejects.toThrow('already taken');
  expect([...(await emojis.fetch()).keys()]).toEqual([id]);
  await post({ components: [row(button('a', { emoji: { id, name: 'peg' } }))] });
  expect(await (await fetch(`${discord.url}/emojis/${id}`)).text()).toBe('peg');
  await emojis.delete(id);
  await expect(emojis.delete(id)).rejects.toMatchObject({ code: 10014 });
});

test('the server list is paged in order of id', async () => {
  const { client } = await setUp({ guildIds: ['10', '9', '200'] });
  const page = async (query) =>
    (await client.rest.get(`/users/@me/guilds?${query}`)).map(({ id }) => id);
  expect(await page('limit=2')).toEqual(['9', '10']);
  expect(await page('limit=2&after=10')).toEqual(['200']);
});

test('the client rides out a 429 and a 5xx', async () => {
  const { discord, post } = await setUp();
  discord.fail({ on: 'callback', status: 429, retryAfter: 0.01 });
  discord.fail({ on: /^POST \/interactions/, status: 502 });
  await post('through');
  const callbacks = discord.requests.filter(({ route }) => route === 'callback');
  expect(callbacks.map(({ status }) => status)).toEqual([429, 502, 204]);
});

test('a request that failed after taking effect meets 40060 when it is retried', async () => {
  const { discord, player, arrival } = await setUp();
  discord.fail({ on: 'callback', status: 500, afterEffect: true });
  const event = await arrival(player.command('menu'));
  await expect(event.reply('once')).rejects.toMatchObject({ code: 40060 });
  expect(player.messages()).toHaveLength(1);
  expect(discord.violations).toEqual([]);
});

test('a fault gives Discord’s code until it is lifted, and a stall can miss the deadline', async () => {
  const { discord, player, arrival, clock } = await setUp();
  const event = await arrival(player.command('menu'));
  const lift = discord.fail({ code: 50013, times: Infinity });
  await expect(event.reply('a')).rejects.toMatchObject({ code: 50013, status: 403 });
  await expect(event.reply('b')).rejects.toMatchObject({ code: 50013 });
  lift();

  const release = discord.stall({ on: 'callback' });
  const stalled = event.reply('c');
  await discord.until(() => discord.requests.at(-1).status === undefined);
  clock.time += 4000;
  release();
  await expect(stalled).rejects.toMatchObject({ code: 10062 });
});
