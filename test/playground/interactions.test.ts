import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import {
  dmOf,
  GAMES,
  MODERATOR,
  PLAYER_1,
  PLAYER_2,
  THREAD,
} from '../../src/playground/discord/cast.js';
import { setUp } from './rig.js';
import { button, MENU, MODAL, row } from './toy-bot.js';

test('a command arrives with its options, user, place and languages', async () => {
  const { discord, arrival } = await setUp();
  const member = discord.member({ ...MODERATOR, locale: 'de' }, { ...THREAD, guildLocale: 'fr' });
  const event = await arrival(member.command('order', { size: 'large', sugars: 2, for: PLAYER_2 }));
  expect(event).toMatchObject({ channelId: THREAD.id, locale: 'de', guildLocale: 'fr' });
  expect(event.memberPermissions.has(PermissionFlagsBits.ManageGuild)).toBe(true);
  expect(event.options.getInteger('sugars')).toBe(2);
  expect(event.options.getUser('for').displayName).toBe('Player 2');

  const direct = await arrival(discord.member(PLAYER_1, dmOf(PLAYER_1)).command('menu'));
  expect([direct.guildId, direct.user.id]).toEqual([null, PLAYER_1.id]);
});

test('a command must match its registered definition', async () => {
  const { discord, player } = await setUp();
  expect(() => player.command('nope')).toThrow('no command /nope');
  expect(() => player.command('echo')).toThrow('"text" is required');
  expect(() => player.command('order', { size: 'huge' })).toThrow('one of small, large');
  expect(() => player.command('order', { sugars: 4 })).toThrow('at most 3');
  expect(() => player.command('order', { ice: true })).toThrow('no option "ice"');
  expect(() => discord.member(PLAYER_1, dmOf(PLAYER_1)).command('admin')).toThrow('no command');
});

test('a deferred private reply stays private through edits, and follow-ups choose', async () => {
  const { discord, player, arrival } = await setUp();
  const exchange = player.command('menu');
  const event = await arrival(exchange);
  await event.deferReply({ flags: 64 });
  await event.editReply('secret');
  await event.followUp('public');
  expect(await exchange.message()).toMatchObject({ content: 'secret', privateTo: PLAYER_1.id });
  expect((await exchange.followUp()).content).toBe('public');
  const read = (member) => member.messages().map(({ content }) => content);
  expect(read(player)).toEqual(['secret', 'public']);
  expect(read(discord.member(PLAYER_2))).toEqual(['public']);
  expect(read(discord.member(PLAYER_1, GAMES))).toEqual([]);
  expect(discord.violations).toEqual([]);
});

test('buttons, selects, modals and autocomplete go round', async () => {
  const { discord, player, arrival, post } = await setUp();
  const menu = await post(MENU);
  expect(() => player.click(menu, 'Closed')).toThrow('disabled');
  expect(() => player.select(menu, 'cake', ['mud'])).toThrow('does not offer');
  expect((await arrival(player.select(menu, 'Pick a cake', ['plum']))).values).toEqual(['plum']);
  const guests = await arrival(player.select(menu, 'guest', [PLAYER_2]));
  expect(guests.users.first().displayName).toBe('Player 2');

  const opener = player.click(menu, 'Note');
  await (await arrival(opener)).showModal(MODAL);
  expect((await opener.modal()).title).toBe('Leave a note');
  const submitted = await arrival(player.submit(opener, 'hello'));
  await submitted.update(submitted.fields.getTextInputValue('text'));
  expect(discord.message(menu.id)).toMatchObject({ content: 'hello', components: { length: 3 } });

  const typing = player.autocomplete('echo', { text: 'he' });
  const asked = await arrival(typing);
  await asked.respond([{ name: 'hey', value: `${asked.options.getFocused()}y` }]);
  expect(await typing.choices()).toEqual([{ name: 'hey', value: 'hey' }]);
  expect(discord.violations).toEqual([]);
});

test('files keep their bytes and alt text, and an edit replaces them', async () => {
  const { discord, player, arrival } = await setUp();
  const exchange = player.command('menu');
  const event = await arrival(exchange);
  const picture = (name) => ({
    embeds: [{ image: { url: `attachment://${name}` } }],
    files: [{ attachment: Buffer.from(name), name, description: `Alt of ${name}` }],
  });
  await event.reply(picture('a.png'));
  await event.editReply(picture('b.png'));
  const { attachments, embeds } = await exchange.edit();
  expect(attachments).toMatchObject([{ filename: 'b.png', description: 'Alt of b.png' }]);
  expect(String(discord.file(attachments[0].id))).toBe('b.png');
  expect(await (await fetch(embeds[0].image.url)).text()).toBe('b.png');
  await expect(event.editReply({ files: [] })).rejects.toMatchObject({ code: 50035 });
});

test('the deadline, one acknowledgement and the life of a token are enforced', async () => {
  const { discord, player, arrival, clock, client } = await setUp();
  const late = player.command('menu');
  const lateEvent = await arrival(late);
  clock.time += 3001;
  await expect(lateEvent.reply('late')).rejects.toMatchObject({ code: 10062, status: 404 });
  await expect(late.message()).rejects.toThrow('did not respond');

  const exchange = player.command('menu');
  const event = await arrival(exchange);
  await expect(event.webhook.send('early')).rejects.toMatchObject({ code: 10015 });
  clock.time += 3000;
  await event.reply('in time');
  const again = client.rest.post(`/interactions/${event.id}/${event.token}/callback`, {
    body: { type: 5 },
  });
  await expect(again).rejects.toMatchObject({ code: 40060 });
  discord.deleteMessage((await exchange.message()).id);
  await expect(event.editReply('gone')).rejects.toMatchObject({ code: 10008 });
  clock.time += 15 * 60_000;
  await expect(event.followUp('expired')).rejects.toMatchObject({ code: 50027, status: 401 });
});

test('a refused payload is a violation, and leaves the interaction open', async () => {
  const { discord, player, arrival, client } = await setUp();
  const event = await arrival(player.command('menu'));
  const callback = (body) =>
    client.rest.post(`/interactions/${event.id}/${event.token}/callback`, { body });
  const unknown = { components: [row(button('a', { emoji: { id: '123', name: 'x' } }))] };
  await expect(event.reply(unknown)).rejects.toThrow('unknown emoji 123');
  await expect(callback({ type: 7, data: { content: 'x' } })).rejects.toThrow('does not suit');
  await expect(callback({ type: 4, data: {} })).rejects.toMatchObject({ code: 50006 });
  await event.reply('fine');
  expect(discord.violations).toHaveLength(3);
});

test('a message says whom it pinged', async () => {
  const { post } = await setUp();
  const content = '<@1> <@2> @everyone';
  expect((await post({ content })).pings).toEqual(['1', '2']);
  expect((await post({ content, allowedMentions: { parse: [] } })).pings).toEqual([]);
  expect((await post({ content, allowedMentions: { users: ['2'] } })).pings).toEqual(['2']);
});

test('only the latest messages and tokens are kept', async () => {
  const { discord, player, post } = await setUp({ capacity: 3, history: false });
  for (const content of 'abcde') await post(content);
  expect(player.messages().map(({ content }) => content)).toEqual(['c', 'd', 'e']);
  expect(discord.requests).toEqual([]);
});
