import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { commandDefinitions } from '../../commands/index.js';
import { fetchApplication, fetchServerIds } from '../../src/discord/application.js';
import { uploadEmoji } from '../../src/discord/emoji.js';
import { isRegistered, registerCommands } from '../../src/discord/registration.js';
import { GUILD_ID } from '../../src/playground/discord/stand-in.js';
import { cleanUp, scratchFolder } from '../support/process.js';
import { PLAY, setUpApplication } from './rig.js';

afterEach(cleanUp);

test('a wrong token, and an address where nothing answers, each say what to fix', async () => {
  const { discord } = await setUpApplication();
  await expect(fetchApplication({ ...discord, token: 'wrong' })).rejects.toThrow('Reset Token');
  await discord.close();
  await expect(fetchApplication(discord)).rejects.toThrow(/Cannot reach Discord.*DISCORD_API_URL/);
});

describe('registration', () => {
  const level = {
    type: 3,
    name: 'level',
    description: 'Level',
    required: false,
    choices: [
      { name: 'easy', value: 'easy', name_localizations: { de: 'leicht' } },
      { name: 'hard', value: 'hard' },
    ],
  };
  const START = { name: 'start', description: 'Start', contexts: [0, 1], options: [level] };
  const HELP = { name: 'help', description: 'Help', options: [], name_localizations: {} };

  test.each([null, GUILD_ID])('is done once, for server %s', async (serverId) => {
    const { discord, application } = await setUpApplication();
    expect(await registerCommands(application, serverId, [START, HELP])).toMatchObject({
      changed: true,
    });
    expect(await registerCommands(application, serverId, [HELP, START])).toMatchObject({
      changed: false,
    });
    expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
    expect(discord.commands(serverId ?? undefined)).toHaveLength(2);
    expect(discord.commands(serverId ? undefined : GUILD_ID)).toEqual([]);
  });

  test.each([
    { description: 'Begin' },
    { description_localizations: { de: 'Los' } },
    { contexts: [0] },
    { integration_types: [0, 1] },
    { default_member_permissions: '0' },
    { options: [] },
    { options: [{ ...level, required: true }] },
    { options: [{ ...level, choices: level.choices.toReversed() }] },
    { options: [{ ...level, min_length: 0 }] },
    { name: 'begin' },
  ])('is done again for %j, and again to undo it', async (change) => {
    const { application } = await setUpApplication({ userInstalls: true });
    const first = { ...START, integration_types: [0] };
    await registerCommands(application, null, [first]);
    expect(await registerCommands(application, null, [{ ...first, ...change }])).toMatchObject({
      changed: true,
    });
    expect(await registerCommands(application, null, [first])).toMatchObject({ changed: true });
  });

  test.each([true, false])('is done once if equal translations are dropped: %s', async (drops) => {
    const { application } = await setUpApplication({ dropsEqualTranslations: drops });
    const same = { ...HELP, name: 'same', description_localizations: { de: 'Help', fr: 'Aide' } };
    const definitions = [...commandDefinitions(), same];
    expect(await registerCommands(application, null, definitions)).toMatchObject({ changed: true });
    expect(await isRegistered(application, null, definitions)).toBe(true);
    same.description_localizations.fr = 'Help';
    expect(await isRegistered(application, null, definitions)).toBe(false);
  });

  test('keeps the Entry Point command of an application with Activities', async () => {
    const { discord, application } = await setUpApplication({ activities: true });
    const [launch] = discord.commands();
    expect(await registerCommands(application, null, [START, HELP])).toMatchObject({
      changed: true,
    });
    expect(await registerCommands(application, null, [START, HELP])).toMatchObject({
      changed: false,
    });
    expect(discord.commands()).toMatchObject([{ name: 'start' }, { name: 'help' }, launch]);
    expect(discord.violations).toEqual([]);
  });

  test('removes a command that is gone', async () => {
    const { discord, application } = await setUpApplication();
    await registerCommands(application, null, [START, HELP]);
    await registerCommands(application, null, [HELP]);
    expect(discord.commands()).toMatchObject([{ name: 'help' }]);
  });

  test('in a server without the bot gives the invite link', async () => {
    const { application } = await setUpApplication();
    await expect(registerCommands(application, '200000000000000999', [PLAY])).rejects.toThrow(
      /DISCORD_GUILD_ID.*oauth2\/authorize\?client_id=\d+/,
    );
  });
});

test('an emoji upload that fails halfway later sends only the rest, and then nothing', async () => {
  const { discord, application } = await setUpApplication();
  const folder = scratchFolder();
  for (const file of ['c_r.png', 'c_y.png', 'notes.txt']) writeFileSync(join(folder, file), file);
  discord.fail({ on: ({ body }) => body?.name === 'c_y', code: 50013 });
  await expect(uploadEmoji(application, folder)).rejects.toThrow();
  const ids = await uploadEmoji(application, folder);
  expect(await uploadEmoji(application, folder)).toEqual(ids);
  expect(String(discord.emojis.get(ids.get('c_y')).data)).toBe('c_y.png');
  expect(discord.requests.flatMap(({ body }) => body?.name ?? [])).toEqual(['c_r', 'c_y', 'c_y']);
});

describe('the list of servers', () => {
  const servers = (count) =>
    Array.from({ length: count }, (_, index) => String(200000000000000000n + BigInt(index)));

  test.each([0, 200, 450])('has all %i', async (count) => {
    const { application } = await setUpApplication({ guildIds: servers(count) });
    expect(await fetchServerIds(application)).toEqual(servers(count));
  });

  test('goes on past a short page', async () => {
    const { application } = await setUpApplication({ guildIds: servers(450), guildsAPage: 199 });
    expect(await fetchServerIds(application)).toEqual(servers(450));
  });

  test('is never given in part', async () => {
    const { discord, application } = await setUpApplication({ guildIds: servers(450) });
    discord.fail({ on: ({ query }) => query.includes('after'), times: Number.POSITIVE_INFINITY });
    await expect(fetchServerIds(application)).rejects.toThrow();
  });
});
