import { afterEach, expect, test } from 'vitest';
import { commandDefinitions } from '../../commands/index.js';
import { checkSetUp } from '../../src/app/doctor.js';
import { loadSettings } from '../../src/app/settings.js';
import { fetchApplication } from '../../src/discord/application.js';
import { registerCommands } from '../../src/discord/registration.js';
import { setUp as setUpGateway } from '../discord/rig.js';
import { cleanUp, settingsFor } from '../support/process.js';
import { textOf } from './play.js';
import { setUp } from './rig.js';

afterEach(cleanUp);

const FOR_AN_HOUR = { status: 429, retryAfter: 3600 };

test('told to wait an hour before it registers, the bot says so and plays', async () => {
  const { discord, player, start } = await setUp();
  await registerCommands(await fetchApplication(discord), null, commandDefinitions());
  discord.fail({ on: 'commands', ...FOR_AN_HOUR });
  const bot = await start();
  expect(bot.output()).toMatch(/rate limit on GET \S+commands lasts 3600 s/);
  expect(textOf(await player.command('start').message())).toContain('started a game');
  expect((await bot.stop()).code).toBe(0);
});

test.each([1, 2])("a wait for request %i of the gateway's address is logged", async (nth) => {
  const { discord, lines, connect } = await setUpGateway();
  let asked = 0;
  discord.fail({ on: ({ path }) => path.includes('gateway') && ++asked === nth, ...FOR_AN_HOUR });
  void connect();
  await expect
    .poll(() => lines, { timeout: 30_000 })
    .toEqual([expect.stringContaining('/gateway/bot lasts 3600 s')]);
});

test.each([
  ['Token', /^GET .*applications\/@me/],
  ['Commands', /commands/],
])('doctor fails %s with the length of the wait, and does not sit it out', async (name, on) => {
  const { discord, cwd } = await setUp();
  discord.fail({ on, ...FOR_AN_HOUR });
  let finding: unknown;
  for await (const found of checkSetUp(loadSettings(settingsFor(discord), `${cwd}/.env`))) {
    finding = found;
    if (found.name === name) break;
  }
  expect(finding).toEqual({
    name,
    verdict: 'failed',
    lines: [expect.stringMatching(/lasts 3600 s.*Run doctor again/)],
  });
});
