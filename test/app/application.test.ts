import { afterEach, expect, test } from 'vitest';
import { checkSetUp } from '../../src/app/doctor.js';
import { loadSettings } from '../../src/app/settings.js';
import { fetchApplication } from '../../src/discord/application.js';
import { cleanUp, settingsFor } from '../support/process.js';
import { setUp } from './rig.js';

afterEach(cleanUp);

test.each([
  ['1234567890123456789', /looks like the Application ID, not the bot's token.*Reset Token/],
  ['aB3_dE6-'.repeat(4), /looks like the Client Secret, not the bot's token.*Reset Token/],
  ['0f1e2d3c'.repeat(8), /looks like the Public Key, not the bot's token.*Reset Token/],
  ['a.revoked.token', /^Discord refused DISCORD_TOKEN.*Reset Token/],
])('%s in place of the token is named for what it is', async (token, words) => {
  const { discord } = await setUp();
  const { message } = await fetchApplication({ ...discord, token }).catch((error) => error);
  expect(message).toMatch(words);
  expect(message).not.toContain(token);
});

test.each([
  [{}, 'no Privacy Policy URL and no Terms of Service URL.'],
  [{ privacyUrl: 'https://example.com/p' }, 'has no Terms of Service URL.'],
  [{ privacyUrl: 'https://example.com/p', termsUrl: 'https://example.com/t' }, 'has a privacy'],
])('doctor mentions the policies of %j, without failing', async (options, words) => {
  const { discord } = await setUp(options);
  const findings = [];
  for await (const finding of checkSetUp(loadSettings(settingsFor(discord), 'no.env'))) {
    findings.push(finding);
    if (finding.name === 'Policies') break;
  }
  expect(findings.at(-1)).toMatchObject({ verdict: 'ok', lines: [expect.stringContaining(words)] });
});

test("/about links the application's own privacy policy and terms", async () => {
  const [privacyUrl, termsUrl] = ['https://example.com/my_policy_', 'https://example.com/terms'];
  const { discord, player, start } = await setUp({ privacyUrl, termsUrl });
  await start();
  const about = (await player.command('about').message()).embeds[0].description;
  expect(about).toContain(`The full policy: <${privacyUrl}>\nTerms of service: <${termsUrl}>`);
  expect(discord.violations).toEqual([]);
});
