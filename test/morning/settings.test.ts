import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { GAMES, GENERAL, GUILD_ID, PUZZLERS } from '../../src/playground/discord/stand-in.js';
import { refusal, tap } from '../play/touch.js';
import { openTable } from '../support/table.js';
import { channelOf, openMornings } from './rig.js';

const MORNING = '2026-03-05T08:00:00Z';
const ping = { id: PUZZLERS.id, mentionable: true };

test('the panel shows the post, and turns off its ping and then the post', async () => {
  const { admin, panel, at, posts } = await openMornings({ timezone: 'Asia/Tokyo', hour: 7, ping });
  const next = Date.parse('2026-03-04T22:00:00Z') / 1000;
  expect(panel.text).toContain(`On, in <#${GENERAL.id}>. The next post comes <t:${next}:R>.`);
  expect(panel.text).toContain(`07:00, and it pings <@&${ping.id}>`);
  expect(panel.text).not.toContain('⚠️');

  const quiet = await tap(admin, panel, ['Stop the ping', 'Stop the ping']);
  await at('2026-03-04T22:00:00Z');
  expect(posts()).toMatchObject([{ content: '', pings: [] }]);
  const off = await tap(admin, quiet, ['Stop the post', 'Stop the post']);
  expect(off).toMatchObject({ updated: true, buttons: ['Back'] });
  expect(off.text).toMatch(/Off\. Choose its channel.*I post yesterday's results/s);
  expect(await at(86_400)).toBe(1);
});

test.each(['Stop the post', 'Stop the ping'])(
  '%s asks first, and Cancel changes nothing',
  async (label) => {
    const { admin, panel, status } = await openMornings({ ping });
    const before = await status();
    const question = await admin.click(panel, label);
    expect(question).toMatchObject({ updated: true, buttons: [label, 'Cancel'] });
    expect(await admin.click(question, 'Cancel')).toMatchObject({ updated: true, text: before });
  },
);

test('a member changes nothing, and nor does an admin who gives an unknown zone', async () => {
  const { table, admin, panel, status } = await openMornings();
  const before = await status();
  const member = table.player(1);
  expect(await member.command('server', { hour: 3 })).toMatchObject(refusal(/Manage Server/));
  expect((await member.click(panel, 'Stop the post')).text).toMatch(/Manage Server/);
  const question = await admin.click(panel, 'Stop the post');
  expect((await member.click(question, 'Stop the post')).text).toMatch(/Manage Server/);
  await admin.command('server', { timezone: 'Nowhere', daily: channelOf(GAMES) });
  expect(await status()).toBe(before);
});

test('an hour and a role wait for a channel', async () => {
  const admin = openTable().moderator();
  expect((await admin.command('server', { hour: 0, ping })).text).toContain(
    'Off. Choose its channel',
  );
  const { text } = await admin.command('server', { daily: channelOf(GENERAL) });
  expect(text).toContain(`00:00, and it pings <@&${ping.id}>`);
});

test.each([
  [['view'], true, ['I need **Send Messages** and **Embed Links** in']],
  [null, true, ['No post can come']],
  [null, false, ['No post can come', 'I cannot ping that role']],
  [['view', 'send', 'embed'], false, ['I cannot ping that role']],
  [['view', 'send', 'embed', 'mention'], false, []],
])('with %j granted and a role open: %s, it warns %j', async (granted, mentionable, warnings) => {
  const options = { daily: channelOf(GENERAL, granted), ping: { ...ping, mentionable } };
  const { text } = await openTable().moderator().command('server', options);
  expect(text.match(/^⚠️.*/gm) ?? []).toEqual(warnings.map((each) => expect.stringContaining(each)));
});

const INVITED = Can.ViewChannel | Can.SendMessages | Can.EmbedLinks | Can.AttachFiles;
const INVITE = `(https://discord.com/oauth2/authorize?client_id=900000000000000001&scope=bot%20applications.commands&permissions=${INVITED})`;

test('the invite link is given where only the commands were added, and nowhere else', async () => {
  const admin = openTable().moderator();
  const set = async (granted) =>
    (await admin.command('server', { daily: channelOf(GENERAL, granted) })).text;
  expect(await set(null)).toContain(INVITE);
  expect(await set([])).not.toContain(INVITE);
  expect((await admin.command('server', { hour: 9 })).text).not.toContain(INVITE);
});

const allow = (appPermissions) => (discord) =>
  discord.channels.set(GENERAL.id, { ...GENERAL, appPermissions });
const answer = (code) => (discord) => discord.fail({ on: 'channelPost', code });

test.each([
  ['channel was deleted', (discord) => discord.channels.delete(GENERAL.id)],
  ['could not see', (discord) => discord.guildIds.delete(GUILD_ID)],
  ['could not see', allow(Can.SendMessages)],
  ['lacked Send Messages or Embed Links', allow(Can.ViewChannel | Can.SendMessages)],
  ['does not take', answer(50024)],
  ['does not take', answer(40058)],
  ['does not take', answer(160005)],
  ['AutoMod blocked', (discord) => discord.blockedWords.add('Daily')],
])('a lasting refusal turns it off, and /server says "%s"', async (why, spoil) => {
  const { discord, admin, at, attempts, status, posts } = await openMornings();
  spoil(discord);
  await at(MORNING);
  await admin.command('server', { hour: 9 });
  await at(2 * 86_400 + 3600);
  // What AutoMod refuses is tried once more, without names.
  expect(attempts()).toHaveLength(why === 'AutoMod blocked' ? 2 : 1);
  expect(await status()).toMatch(new RegExp(`Morning post: off.*${why}`));
  expect((await admin.command('server')).text).toMatch(new RegExp(`Morning post: off.*${why}`));
  expect((await status()).includes(INVITE)).toBe(why === 'could not see');

  discord.guildIds.add(GUILD_ID);
  discord.blockedWords.clear();
  await admin.command('server', { daily: channelOf(GAMES) });
  await at(86_400);
  expect(posts(GAMES)).toHaveLength(1);
});
