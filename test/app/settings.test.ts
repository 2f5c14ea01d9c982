import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { loadSettings, SETTING_NAMES } from '../../src/app/settings.js';
import { cleanUp, scratchFolder } from '../support/process.js';

afterEach(cleanUp);

const TOKEN = `${'a'.repeat(26)}.b_c-de.${'f'.repeat(38)}`;
const TEXT = `DISCORD_TOKEN=${TOKEN}\nDATABASE_PATH=données/bot.db\n`;
const EXAMPLE = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');

const mixed = (before, latin1, after = '') =>
  Buffer.concat([Buffer.from(before), Buffer.from(latin1, 'latin1'), Buffer.from(after)]);

function settingsFrom(contents, env = {}) {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, contents);
  return loadSettings(env, file);
}

test('.env.example lists every setting, and as it stands gives the defaults', () => {
  expect(EXAMPLE.match(/^\w+(?==)/gm)).toEqual(SETTING_NAMES);
  const settings = settingsFrom(EXAMPLE);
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
  ['DATABASE_PATH', './~/bot.db', './~/bot.db'],
  ['BACKUP_DIR', '\\\\nas\\c$\\PROGRA~1\\100%', '\\\\nas\\c$\\PROGRA~1\\100%'],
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

test.each([
  'DATABASE_PATH="bot.db',
  'DATABASE_PATH=bot.db"',
  'BACKUP_DIR=\nDATABASE_PATH=`bot.db',
  'DATABASE_PATH="bot.db\nSTRATEGIES_DIR=mine"',
])('the open quote of %j is refused', (contents) => {
  expect(() => settingsFrom(contents)('DATABASE_PATH')).toThrow(/^DATABASE_PATH .* not closed/);
});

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

test.each([
  'set PORT=80',
  'set port=80',
  'SET "PORT=80"',
  '$env:PORT = 80',
  'PORT 80',
  'PORT:80',
  'PORT=80',
  'port=80',
  'OTHER="open\nPORT=80\nLAST=shut"',
  'PORT=\n80',
])('%j is read or refused, above or below a copy of .env.example', (line) => {
  for (const contents of [`${line}\n${EXAMPLE}`, `${EXAMPLE}${line}\n`]) {
    const settings = settingsFrom(contents);
    expect(outcomeOf(() => settings('PORT'))).toMatch(/^80$|^PORT in .*PORT=/);
    expect(settings('HEALTH_PORT')).toBe('off');
  }
});

test.each([
  ['DATABASE_PATH', '/srv/c#/bot.db'],
  ['BACKUP_DIR', 'My files/c#'],
  ['SUPPORT_URL', 'https://example.com/help#bot'],
])('%s=%s is refused rather than cut short, and is read whole in quotes', (name, value) => {
  expect(() => settingsFrom(`${name}=${value}`)(name)).toThrow(/ has a #, .* in quotes/);
  expect(settingsFrom(`${name}="${value}" # Mine#1`)(name)).toBe(value);
});

function outcomeOf(read) {
  try {
    return String(read());
  } catch (error) {
    return error.message;
  }
}

test.each([
  '~/bot.db',
  '"~\\bot.db"',
  '$HOME/bot.db',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: This is a shell's variable.
  '${HOME}/bot.db',
  '/home/$USER/bot.db',
  '%APPDATA%\\bot.db',
  '$env:APPDATA\\bot.db',
])('the path %s is refused, rather than made a folder of that name', (path) => {
  for (const name of ['DATABASE_PATH', 'BACKUP_DIR']) {
    const read = () => settingsFrom(`${name}=${path}`)(name);
    expect(read).toThrow(new RegExp(`^${name} in .* Write the path in full`));
    expect(read).toThrow(homedir());
  }
});

test.each([
  ['DATABASE_PTH', 'DATABASE_PATH'],
  ['DATABSAE_PATH', 'DATABASE_PATH'],
  ['DATABASEPATH', 'DATABASE_PATH'],
  ['BACKUPS_DIR', 'BACKUP_DIR'],
  ['DISCORD_TOKIN', 'DISCORD_TOKEN'],
  ['TOKEN', 'DISCORD_TOKEN'],
  ['BOT_TOKEN', 'DISCORD_TOKEN'],
  ['DISCORD_BOT_TOKEN', 'DISCORD_TOKEN'],
])('%s is named as a near miss of %s, unless that is set too', (miss, name) => {
  const advice = `is not a setting of this bot. Rename it to ${name}, or remove it.`;
  const inFile = (value) => () => settingsFrom(`${EXAMPLE}${miss}=${value}`)(name);
  expect(inFile(TOKEN)).toThrow(new RegExp(`^${miss} in \\S+\\.env ${advice}$`));
  expect(inFile('')).toThrow(advice);
  const inEnvironment = () => settingsFrom(EXAMPLE, { [miss]: TOKEN })(name);
  expect(inEnvironment).toThrow(`${miss} in the environment ${advice}`);
  expect(settingsFrom(`${miss}=x\n${name}=y`, { [miss]: TOKEN })(name)).toBe('y');
});

test("other programs' settings are no near misses", () => {
  const others = 'HOST=a\nDATABASE_URL=a\nDATABASE_PASS=a\nGITHUB_TOKEN=a\nMY-PORT=1\n; PORT=1';
  const settings = settingsFrom(others, { TOKEN: 'ghp_abc', LOGLEVEL: '3', SORT: 'x' });
  expect(SETTING_NAMES.map(settings)).toEqual(SETTING_NAMES.map(settingsFrom('')));
});
