import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { loadSettings, SETTING_NAMES } from '../../src/app/settings.js';
import { cleanUp, scratchFolder } from '../support/process.js';

afterEach(cleanUp);

const TOKEN = `${'a'.repeat(26)}.b_c-de.${'f'.repeat(38)}`;
const TEXT = `DISCORD_TOKEN=${TOKEN}\nDATABASE_PATH=données/bot.db\n`;

const mixed = (before, latin1, after = '') =>
  Buffer.concat([Buffer.from(before), Buffer.from(latin1, 'latin1'), Buffer.from(after)]);

function settingsFrom(contents, env = {}) {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, contents);
  return loadSettings(env, file);
}

test('.env.example lists every setting, and as it stands gives the defaults', () => {
  const example = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');
  expect(example.match(/^\w+(?==)/gm)).toEqual(SETTING_NAMES);
  const settings = settingsFrom(example);
  expect(Object.fromEntries(SETTING_NAMES.map((name) => [name, settings(name)]))).toEqual({
    DISCORD_API_URL: 'https://discord.com/api',
    DATABASE_PATH: 'data/mastermind.db',
    PLAYGROUND_DATABASE_PATH: 'data/playground.db',
    STRATEGIES_DIR: 'data/strategies',
    PORT: 3000,
    HEALTH_PORT: 'off',
    HEALTH_HOST: '127.0.0.1',
    LOG_LEVEL: 'info',
  });
});

test.each([
  ['a byte-order mark', `\ufeff${TEXT}`],
  ['UTF-16 from PowerShell', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  [
    'Windows-1252 in comments',
    mixed(TEXT, `# café\n\u00a0# DATABASE_PATH=é\nDISCORD_TOKEN=${TOKEN} # é`),
  ],
  ["Windows-1252 in another program's setting", mixed(TEXT, 'OTHER=café')],
  ['Windows-1252 in a value that a later line replaces', mixed('', 'DATABASE_PATH=é\n', TEXT)],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['double quotes', TEXT.replace(/=(.*)/g, '="$1"')],
  ['curled quotes', TEXT.replace(/=(.*)/g, '=“$1”')],
  ['spaces', TEXT.replace(/(.*)=(.*)/g, " \t$1 =\u00a0' $2 ' ")],
  ['comments and export', TEXT.replace(/(.+)/g, '# $1x\nexport $1 # note')],
  ['names in lower case', TEXT.toLowerCase()],
  ['a pasted Bot prefix', TEXT.replace('=', '=Bot ')],
  ['an invisible character', TEXT.replace('=', '=\u200b')],
  ["another program's lines", `OTHER="open\nsome words\n${TEXT}`],
])('a .env with %s is read', (_, contents) => {
  const settings = settingsFrom(contents);
  expect([settings('DISCORD_TOKEN'), settings('DATABASE_PATH')]).toEqual([TOKEN, 'données/bot.db']);
});

test.each([
  ['DATABASE_PATH', '"C:\\new\\run\\bot.db"', 'C:\\new\\run\\bot.db'],
  ['STRATEGIES_DIR', 'بازی\u200cها', 'بازی\u200cها'],
  ['DISCORD_API_URL', 'http://127.0.0.1:5/api/v10/', 'http://127.0.0.1:5/api'],
  ['DISCORD_GUILD_ID', '200000000000000001', '200000000000000001'],
  ['SUPPORT_URL', 'https://example.com/help', 'https://example.com/help'],
  ['LOG_LEVEL', 'DEBUG', 'debug'],
  ['HEALTH_PORT', 'Off', 'off'],
  ['HEALTH_HOST', '::1', '::1'],
])('%s=%s is %s', (name, text, value) => {
  expect(settingsFrom(`${name}=${text}`)(name)).toBe(value);
});

test('in Windows-1252, only a value that is not ASCII is refused, and only if it is used', () => {
  const contents = Buffer.from(TEXT, 'latin1');
  const settings = settingsFrom(contents);
  expect(settings('DISCORD_TOKEN')).toBe(TOKEN);
  expect(() => settings('DATABASE_PATH')).toThrow(/^DATABASE_PATH in .* Save the file as UTF-8\.$/);
  expect(settingsFrom(contents, { DATABASE_PATH: 'other.db' })('DATABASE_PATH')).toBe('other.db');
});

test.each([
  ['without a mark', Buffer.from(TEXT, 'utf16le')],
  ['added to UTF-8', Buffer.concat([Buffer.from('PORT=1\n'), Buffer.from(TEXT, 'utf16le')])],
])('UTF-16 %s is refused, rather than taken for no settings', (_, contents) => {
  expect(() => settingsFrom(contents)('DATABASE_PATH')).toThrow(/\.env .* Save it as UTF-8\.$/);
});

test.each(['DATABASE_PATH="bot.db', 'DATABASE_PATH="bot.db\nSTRATEGIES_DIR=mine"'])(
  'the open quote of %j is refused',
  (contents) => {
    expect(() => settingsFrom(contents)('DATABASE_PATH')).toThrow(/^DATABASE_PATH .* not closed/);
  },
);

test('the file is read once', () => {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, 'PORT=1\nHEALTH_PORT=2');
  const settings = loadSettings({}, file);
  expect(settings('PORT')).toBe(1);
  writeFileSync(file, 'PORT=3\nHEALTH_PORT=4');
  expect([settings('PORT'), settings('HEALTH_PORT')]).toEqual([1, 2]);
});

test('the environment outranks the file, even where it is empty', () => {
  const settings = settingsFrom(TEXT, { DISCORD_TOKEN: '', DATABASE_PATH: '"other.db"' });
  expect([settings('DISCORD_TOKEN'), settings('DATABASE_PATH')]).toEqual([undefined, 'other.db']);
});

test.each([
  ['DISCORD_TOKEN', '<my token>'],
  ['DISCORD_GUILD_ID', TOKEN],
  ['DISCORD_API_URL', 'ftp://localhost/api'],
  ['PORT', '65536'],
  ['PORT', '0x50'],
  ['HEALTH_PORT', 'yes'],
  ['HEALTH_HOST', 'localhost:9000'],
  ['SUPPORT_URL', 'ask an admin'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, without its value', (name, text) => {
  const read = () => settingsFrom(`${name}=${text}`)(name);
  expect(read).toThrow(new RegExp(`^${name} in .*\\.env must be .*$`));
  expect(read).not.toThrow(text);
});

test.each([
  `DISCORD_TOKEN ${TOKEN}`,
  `OTHER="open\nDISCORD_TOKEN=${TOKEN}\nLAST=shut"`,
  `$env:DISCORD_TOKEN="${TOKEN}"`,
  `set DISCORD_TOKEN=${TOKEN}`,
])('%j is refused, rather than taken for no token', (line) => {
  const settings = settingsFrom(`# Mine\n${line}`);
  expect(() => settings('DISCORD_TOKEN')).toThrow(/^DISCORD_TOKEN .* its line with DISCORD_TOKEN=/);
  expect(settings('PORT')).toBe(3000);
});
