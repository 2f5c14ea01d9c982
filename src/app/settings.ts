import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import type { Access } from '../discord/application.js';
import { LOG_LEVELS } from '../ops/log.js';
import { commandToType } from './command-to-type.js';
import { type EnvFile, readEnvFile, withoutInvisible } from './env-file.js';
import { isNearMiss } from './near-miss.js';
import { OperatorError } from './operator-error.js';

export const ENV_FILE = '.env';

const DISCORD_API = 'https://discord.com/api';
/**
 * A bot's token has three parts. So does another service's JSON Web Token, but that starts with
 * eyJ.
 */
const BOT_TOKEN_SHAPE = /^(?!eyJ)[^.]+\.[^.]+\.[^.]+$/;

const port = z
  .string()
  .regex(/^\d{1,5}$/)
  .transform(Number)
  .pipe(z.number().max(65_535));
/** Decoding puts U+FFFD in place of a letter that was saved in another encoding. */
const readable = z
  .string()
  .regex(/^[^\ufffd]*$/, 'has a character that cannot be read. Save the file as UTF-8');
/**
 * Matches what only a shell expands: `~`, `$HOME`, `${HOME}` or `%APPDATA%`. A path that starts
 * with `./` is taken as written.
 */
const FOR_A_SHELL = /^(?!\.[\\/])([~$]|.*(\$\{|\$[A-Z_]{2,}\b|%[A-Za-z_]{2,}%))/;
const path = readable
  .regex(/^(?!["'`“”„‘’])[^\n]*(?<!["”])$/, 'has a quote that is not closed on its line')
  .refine((text) => !FOR_A_SHELL.test(text), {
    error: () =>
      `has a ~ or a variable, which only a shell fills in. Write the path in full: your home folder is ${homedir()}`,
  })
  .regex(/^\P{Cc}+$/u);
const webAddress = readable.pipe(z.url({ protocol: /^https?$/ }));
const lowerCase = z.string().toLowerCase();

/** Each setting's schema, and what to tell an operator whose value does not fit it. */
const SETTINGS = {
  DISCORD_TOKEN: {
    schema: z
      .string()
      .transform((token) => tidy(token.replace(/^Bot(\s+|$)/i, '')))
      .pipe(z.string().regex(/^[\w.=+/-]+$/))
      .optional(),
    expected: "the token alone, as the Developer Portal's Bot page gives it",
  },
  DISCORD_GUILD_ID: {
    schema: z
      .string()
      .regex(/^\d{1,20}$/)
      .optional(),
    expected: "a server's id, which is all digits (right-click the server, then Copy Server ID)",
  },
  DISCORD_API_URL: {
    schema: webAddress
      .pipe(z.string().regex(/^[^?#@]+$/))
      .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
      .default(DISCORD_API),
    expected: `an address up to and including /api, such as ${DISCORD_API}`,
  },
  DATABASE_PATH: { schema: path.default('data/mastermind.db'), expected: "a file's path" },
  BACKUP_DIR: { schema: path.optional(), expected: "a folder's path" },
  PLAYGROUND_DATABASE_PATH: {
    schema: path.default('data/playground.db'),
    expected: "a file's path",
  },
  STRATEGIES_DIR: { schema: path.default('data/strategies'), expected: "a folder's path" },
  PORT: { schema: port.default(3000), expected: 'a port number, up to 65535' },
  HEALTH_PORT: {
    schema: lowerCase.pipe(z.union([port, z.literal('off')])).default('off'),
    expected: 'a port number, up to 65535, or off',
  },
  HEALTH_HOST: {
    schema: z
      .string()
      .regex(/^([\w.-]+|[\da-f]*:[\da-f.]*:[\da-f:.]*)$/i)
      .default('127.0.0.1'),
    expected: 'an address of this machine without a port, such as 127.0.0.1 or 0.0.0.0',
  },
  SUPPORT_URL: {
    schema: webAddress.pipe(z.string().regex(/^[^\s<>]{1,200}$/)).optional(),
    expected: 'a web address of up to 200 characters, starting with https://',
  },
  LOG_LEVEL: {
    schema: lowerCase.pipe(z.enum(LOG_LEVELS)).default('info'),
    expected: `one of ${LOG_LEVELS.join(', ')}`,
  },
};

type SettingName = keyof typeof SETTINGS;
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/**
 * Reads one setting, or throws an `OperatorError`. Settings are read one at a time, so that a bad
 * value stops only the subcommands that use it.
 */
export type Settings = <Name extends SettingName>(
  name: Name,
) => z.output<(typeof SETTINGS)[Name]['schema']>;

/** A variable of the environment, even an empty one, outranks the file. Empty means the default. */
export function loadSettings(env: NodeJS.ProcessEnv = process.env, file = ENV_FILE): Settings {
  let envFile: EnvFile | undefined;
  // The file is read only when it is needed, so an unreadable one does not matter if the
  // environment has the settings.
  const fromFile = (name: SettingName): string => {
    envFile ??= readEnvFile(file);
    const text = envFile.get(name) ?? '';
    if (!tidy(text)) refuseNearMiss(name, envFile.names, file);
    return text;
  };
  return <Name extends SettingName>(name: Name) => {
    const text = tidy(env[name] ?? fromFile(name));
    if (!text) refuseNearMiss(name, suspectsIn(env, name), 'the environment');
    const { schema, expected } = SETTINGS[name];
    const result = schema.safeParse(text || undefined, { error: () => `must be ${expected}` });
    if (result.success) return result.data as z.output<(typeof SETTINGS)[Name]['schema']>;
    // The value is not repeated, since it may be a token pasted on the wrong line.
    const place = env[name] === undefined ? file : 'the environment';
    throw new OperatorError(`${name} in ${place} ${result.error.issues[0]?.message}.`);
  };
}

/** A setting under a wrong name would leave its default in force without a word. */
function refuseNearMiss(name: SettingName, names: readonly string[], place: string): void {
  const miss = names.find((given) => !(given in SETTINGS) && isNearMiss(given, name));
  if (!miss) return;
  throw new OperatorError(
    `${miss} in ${place} is not a setting of this bot. Rename it to ${name}, or remove it.`,
  );
}

/**
 * The variables that may be a misspelling of this setting. Other programs share the environment, so
 * a short or common name in it is no sign of a mistake.
 */
function suspectsIn(env: NodeJS.ProcessEnv, name: SettingName): string[] {
  if (name === 'PORT' || name === 'LOG_LEVEL') return [];
  return Object.entries(env).flatMap(([given, value]) => {
    const anyToken = /^(API_|APP_|CLIENT_)?TOKEN$/i.test(given);
    return value && (!anyToken || BOT_TOKEN_SHAPE.test(value)) ? given : [];
  });
}

/** Reads the token in a pasted line, by the same rules as DISCORD_TOKEN. */
export function readToken(pasted: string): string | undefined {
  const text = tidy(withoutInvisible(pasted).replace(/^\s*DISCORD_TOKEN\s*=/, ''));
  return SETTINGS.DISCORD_TOKEN.schema.safeParse(text).data;
}

/** Docker's --env-file and Windows's `set` keep quotes, and word processors curl them. */
function tidy(text: string): string {
  return text
    .trim()
    .replace(/^["'“”„‘’](.*)["'“”‘’]$/, '$1')
    .trim();
}

export function accessIn(settings: Settings): Access {
  const token = settings('DISCORD_TOKEN');
  if (token) return { token, apiUrl: settings('DISCORD_API_URL') };
  throw new OperatorError(
    `DISCORD_TOKEN is not set. Type "${commandToType('setup')}", or put the line DISCORD_TOKEN=<the bot's token> in ${resolve(ENV_FILE)}.${misnamedFileAdvice()}`,
  );
}

/** Notepad saves .env as .env.txt, and Windows then hides the .txt. */
export function misnamedFileAdvice(): string {
  return existsSync('.env.txt') ? ' There is a .env.txt here: rename it to .env.' : '';
}
