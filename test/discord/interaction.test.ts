import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { readInteraction } from '../../src/discord/interaction.js';
import {
  BOT,
  dmOf,
  GENERAL,
  GUILD_ID,
  MODERATOR,
  PLAYER_1,
  PLAYER_2,
  THREAD,
} from '../../src/playground/discord/stand-in.js';
import { BUTTONS, connect, post } from './rig.js';

const person = ({ id, name }) => ({ id, name });

test('a command arrives as plain data', async () => {
  const { discord, seen } = await connect();
  const options = { code: 'RYGB', pegs: 5, repeats: false, opponent: PLAYER_2 };
  const member = discord.member({ ...PLAYER_1, locale: 'de' }, { ...THREAD, guildLocale: 'fr' });
  const exchange = member.command('play', options);
  await exchange.message();
  expect(seen).toEqual([
    {
      id: exchange.id,
      sentAt: Number(BigInt(exchange.id) >> 22n) + Date.parse('2015-01-01T00:00Z'),
      user: person(PLAYER_1),
      serverId: GUILD_ID,
      channelId: THREAD.id,
      isGroup: false,
      byUserInstall: false,
      repliesHidden: false,
      locale: 'de',
      serverLocale: 'fr',
      mayManageMessages: false,
      mayManageServer: false,
      mayManageRoles: false,
      fileLimit: 10 * 2 ** 20,
      webhook: { applicationId: discord.applicationId, token: exchange.token },
      input: { kind: 'command', name: 'play', options: { ...options, opponent: person(PLAYER_2) } },
    },
  ]);
});

test('a DM has no server, and grants no moderating', async () => {
  const { discord, seen } = await connect();
  await discord.member(MODERATOR, dmOf(MODERATOR)).command('play').message();
  expect(seen[0]).toMatchObject({ serverId: null, serverLocale: null, mayManageServer: false });
});

test('each permission is read by itself, and Administrator has them all', async () => {
  const { discord, seen } = await connect();
  for (const permissions of [
    Can.ManageMessages,
    Can.ManageGuild,
    Can.ManageRoles,
    Can.Administrator,
  ]) {
    await discord
      .member({ ...PLAYER_1, permissions }, GENERAL)
      .command('play')
      .message();
  }
  expect(
    seen.map((one) => [one.mayManageMessages, one.mayManageServer, one.mayManageRoles]),
  ).toEqual([
    [true, false, false],
    [false, true, false],
    [false, false, true],
    [true, true, true],
  ]);
});

test.each([
  ['Nick', 'Global', 'Nick'],
  [null, 'Global', 'Global'],
  [null, null, 'username'],
])('with nick %s and global name %s, the name is %s', (nick, global_name, name) => {
  const member = { nick, permissions: '0', user: { id: '1', username: 'username', global_name } };
  const command = { type: 2, member, channel: { id: '2' }, data: { type: 1, name: 'play' } };
  expect(readInteraction(command)?.user.name).toBe(name);
});

test('autocomplete carries the focused text', async () => {
  const { player, reply, seen } = await connect();
  const choices = [{ name: 'red', value: 'red' }];
  reply({ kind: 'suggestions', choices });
  expect(await player.autocomplete('play', { pegs: 4, code: 're' }).choices()).toEqual(choices);
  expect(seen[0].input).toMatchObject({ kind: 'autocomplete', typed: 're', options: { pegs: 4 } });
});

test('buttons and selects say what was picked, and on what kind of message', async () => {
  const { player, reply, seen } = await connect();
  const options = ['a', 'b'].map((value) => ({ label: value, value }));
  const components = [
    ...BUTTONS,
    { type: 1, components: [{ type: 3, custom_id: 'pick', options }] },
    { type: 1, components: [{ type: 5, custom_id: 'who' }] },
  ];
  reply(post({ content: 'Choose', components }));
  const open = await player.command('play').message();
  reply(post({ content: 'Choose', components }, { private: true }));
  const hidden = await player.click(open, 'Go').message();
  await player.select(hidden, 'pick', ['b']).message();
  await player.select(hidden, 'who', [BOT]).message();
  const on = ({ id }, source) => ({
    kind: 'action',
    source,
    message: { id, content: 'Choose', controls: ['go', 'pick', 'who'] },
  });
  expect(seen.slice(1).map(({ input }) => input)).toEqual([
    { ...on(open, 'public'), customId: 'go', values: [], people: [] },
    { ...on(hidden, 'private'), customId: 'pick', values: ['b'], people: [] },
    {
      ...on(hidden, 'private'),
      customId: 'who',
      values: [BOT.id],
      people: [{ ...person(BOT), bot: true }],
    },
  ]);
});

test("a modal's texts arrive in order", async () => {
  const { player, reply, seen } = await connect();
  const components = ['first', 'second'].map((custom_id) => ({
    type: 18,
    label: custom_id,
    component: { type: 4, style: 1, custom_id },
  }));
  reply({ kind: 'modal', modal: { custom_id: 'form', title: 'Form', components } });
  const opener = player.command('play');
  await opener.modal();
  reply(post({ content: 'Thanks' }));
  await player.submit(opener, { second: 'two', first: 'one' }).message();
  expect(seen[1].input).toMatchObject({ customId: 'form', source: 'none', values: ['one', 'two'] });
});
