import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { saveToken } from '../../src/app/save-token.js';
import { fetchApplication, setServerInstall } from '../../src/discord/application.js';
import { inviteLink } from '../../src/views/kit/invite.js';
import { expectRefusal, setUp } from '../app/rig.js';
import { cleanUp, launch, scratchFolder } from '../support/process.js';

afterEach(cleanUp);

const EXAMPLE = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');

const piped = ({ discord, cwd }, input, env = {}) =>
  launch(['setup'], { cwd, input, env: { DISCORD_API_URL: discord.apiUrl, ...env } }).ended;

function envFileWith(contents) {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, contents, { mode: 0o644 });
  return file;
}

test('a piped token is checked and saved, and the application is left as it was', async () => {
  const rig = await setUp();
  const { discord, cwd } = rig;
  const pasted = `\n\ufeffBot ${discord.token} \r\n`;
  const { code, stdout, stderr } = await piped(rig, pasted, { DISCORD_TOKEN: 'old' });
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).not.toContain(discord.token);
  expect(stdout).toContain('its own DISCORD_TOKEN, which outranks');
  expect(stdout.trimEnd().split('\n').at(-1)).toBe(inviteLink({ id: discord.applicationId }));
  const file = join(cwd, '.env');
  expect(readFileSync(file, 'utf8')).toBe(
    EXAMPLE.replace(/^DISCORD_TOKEN=/m, `$&${discord.token}`),
  );
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(discord.requests.map(({ method }) => method)).toEqual(['GET']);
});

test.each([
  ['', 'No token came'],
  ['1234567890123456789', 'That looks like the Application ID'],
  ['a.revoked.token', 'Discord refused that token'],
])('%j is refused, and nothing is written', async (input, words) => {
  const rig = await setUp();
  expectRefusal(await piped(rig, input), words);
  expect(readdirSync(rig.cwd)).toEqual([]);
});

test.each([
  ['A=1\nDISCORD_TOKEN=a.much.longer.one\n# café', 'A=1\nDISCORD_TOKEN=new\n# café'],
  ['A="1\r\n2"\r\nB=$2', 'DISCORD_TOKEN=new\r\nA="1\r\n2"\r\nB=$2'],
  [
    '# DISCORD_TOKEN=\nset DISCORD_TOKEN=x\nA=1\ndiscord_token=',
    '# DISCORD_TOKEN=\nDISCORD_TOKEN=new\nA=1\n',
  ],
  [Buffer.from('\ufeffA=é\r\nDISCORD_TOKEN=', 'utf16le'), 'A=é\r\nDISCORD_TOKEN=new\r\n'],
])('saving a token keeps the rest of the file, and makes it private (%#)', (before, after) => {
  const file = envFileWith(before);
  saveToken(file, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual([after, 0o600]);
});

test.each([
  [Buffer.from('A=café', 'latin1'), 'Save it as UTF-8'],
  [Buffer.from('A="open\nDISCORD_TOKEN=\nB=shut"'), 'close any quote'],
])('a file that saving would spoil is left alone (%#)', (before, words) => {
  const file = envFileWith(before);
  expect(() => saveToken(file, 'new')).toThrow(words);
  expect(readFileSync(file)).toEqual(before);
});

test.each([true, false])(
  'Add App is set to bring the bot, and user installs stay %s',
  async (userInstalls) => {
    const { discord } = await setUp({ userInstalls });
    const application = await fetchApplication(discord);
    await setServerInstall(application, inviteLink(application));
    const { integration_types_config: installs } = await application.rest.get('/applications/@me');
    // View Channel, Send Messages, Embed Links and Attach Files are bits 10, 11, 14 and 15.
    const permissions = String(2 ** 10 + 2 ** 11 + 2 ** 14 + 2 ** 15);
    expect(installs).toEqual({
      0: { oauth2_install_params: { scopes: ['bot', 'applications.commands'], permissions } },
      ...(userInstalls && { 1: {} }),
    });
    expect(discord.violations).toEqual([]);
  },
);

test("the stand-in refuses install settings that Discord's schema does not allow", async () => {
  const { discord } = await setUp();
  const { rest } = await fetchApplication(discord);
  const body = { integration_types_config: { 0: { oauth2_install_params: { scopes: 'bot' } } } };
  await expect(rest.patch('/applications/@me', { body })).rejects.toThrow('Invalid Form Body');
});
