import { expect, test } from 'vitest';
import { commandDefinitions } from '../../commands/index.js';
import { fetchApplication, userInstallNews } from '../../src/discord/application.js';
import { isRegistered, registerCommands } from '../../src/discord/registration.js';
import {
  GENERAL,
  GROUP,
  GUILD_ID,
  PLAYER_1,
  PLAYER_6,
} from '../../src/playground/discord/stand-in.js';
import { BUTTONS, connect, PLAY, post, setUpApplication } from '../discord/rig.js';

test('without user installs, a command that names them is refused, and the bot names none', async () => {
  const { discord, application } = await setUpApplication();
  const claiming = { ...application, allowsUserInstalls: true };
  await expect(registerCommands(claiming, null, commandDefinitions())).rejects.toThrow(
    'Invalid Form Body',
  );
  await registerCommands(application, null, commandDefinitions());
  for (const { integration_types, contexts } of discord.commands()) {
    expect(integration_types).toEqual([0]);
    expect(contexts).not.toContain(2);
  }
  expect(discord.member(PLAYER_1, GROUP).commands()).toEqual([]);
  expect(await isRegistered(application, null, commandDefinitions())).toBe(true);
  expect(await isRegistered(claiming, null, commandDefinitions())).toBe(false);
  expect(userInstallNews(application, null)).toContain('tick User Install');
  expect(userInstallNews(claiming, GUILD_ID)).toContain('remove DISCORD_GUILD_ID');
});

async function anywhere() {
  const rig = await connect({ userInstalls: true });
  const everywhere = { ...PLAY, contexts: [0, 1, 2], integration_types: [0, 1] };
  await registerCommands(await fetchApplication(rig.discord), null, [everywhere]);
  return rig;
}

test.each([
  ['a server', GENERAL, 6],
  ['a server without the bot', { ...GENERAL, lacksBot: true }, 5],
  ['a group', GROUP, 5],
])('of six follow-ups in %s, the right number arrive', async (_, channel, count) => {
  const { discord, reply, settled } = await anywhere();
  const followUps = Array(6).fill({ message: { content: 'More' }, private: false });
  reply(post({ content: 'First' }, { followUps }));
  const exchange = discord.member(PLAYER_1, channel).command('play');
  await settled(1);
  expect(exchange.followUps).toHaveLength(count);
  expect(discord.requests.filter(({ code }) => code === 40094)).toHaveLength(6 - count);
});

test("a friend's tap in a group comes under the install of whoever sent the command", async () => {
  const { discord, reply, seen } = await anywhere();
  reply(post({ content: 'Board', components: BUTTONS }));
  const board = await discord.member(PLAYER_1, GROUP).command('play').message();
  const answer = await discord.member(PLAYER_6, GROUP).click(board, 'Go').message();
  expect(answer.interaction_metadata.authorizing_integration_owners).toEqual({ 1: PLAYER_1.id });
  expect(seen[1]).toMatchObject({
    user: { id: PLAYER_6.id },
    serverId: null,
    isGroup: true,
    repliesHidden: false,
  });
});
