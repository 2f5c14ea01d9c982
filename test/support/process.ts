import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../bin/mastermind-bot.js', import.meta.url));

/** Nothing listens on port 1, so a process that is given no stand-in cannot reach Discord. */
const NOWHERE = 'http://127.0.0.1:1/api';
const PATIENCE_MS = 60_000;
const SETTING =
  /^(DISCORD_|HEALTH_|(BOT_)?TOKEN$|PORT$|LOG_LEVEL$|(STRATEGIES|BACKUP)_DIR$|(PLAYGROUND_)?DATABASE_PATH$)/;

export interface LaunchOptions {
  /** The working folder, where `.env` and `data/` are. Give the same one to restart a bot. */
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** The program and its first arguments. Default: this Node, and this checkout's bin. */
  readonly command?: readonly string[];
  /** All of standard input. Default: none. */
  readonly input?: string;
}

export interface Ending {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface BotProcess {
  readonly pid: number;
  readonly ended: Promise<Ending>;
  /** Standard output and then standard error, so far. */
  output(): string;
  /** Waits for this on standard output. Rejects, with all the output, if the process ends first. */
  says(pattern: RegExp): Promise<RegExpExecArray>;
  stop(signal?: NodeJS.Signals): Promise<Ending>;
  kill(): Promise<Ending>;
}

const running = new Set<BotProcess>();
const folders: string[] = [];

/** An empty folder, until `cleanUp`. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'mastermind-'));
  folders.push(folder);
  return folder;
}

/** Kills what `launch` started and removes the scratch folders. For `afterEach` or `afterAll`. */
export async function cleanUp(): Promise<void> {
  await Promise.all([...running].map((bot) => bot.kill()));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** Starts the built bin with these arguments, and with none of this process's settings. */
export function launch(args: readonly string[], options: LaunchOptions): BotProcess {
  const [program = process.execPath, ...first] = options.command ?? [process.execPath, BIN];
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING.test(name));
  const child = spawn(program, [...first, ...args], {
    cwd: options.cwd,
    env: { ...Object.fromEntries(inherited), DISCORD_API_URL: NOWHERE, ...options.env },
  });
  // A process may end without reading its input.
  child.stdin.on('error', () => {}).end(options.input);
  let [stdout, stderr] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text) => {
    stdout += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    stderr += text;
  });
  const ended = new Promise<Ending>((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => {
      running.delete(bot);
      resolve({ code, signal, stdout, stderr });
    });
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM'): Promise<Ending> => {
    child.kill(signal);
    return ended;
  };
  const says = (pattern: RegExp): Promise<RegExpExecArray> =>
    new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error(`Never said ${pattern}:\n${stdout}${stderr}`));
      const timer = setTimeout(fail, PATIENCE_MS).unref();
      const look = (): void => {
        const match = pattern.exec(stdout);
        if (!match) return;
        clearTimeout(timer);
        child.stdout.off('data', look);
        resolve(match);
      };
      child.stdout.on('data', look);
      look();
      ended.then(fail, reject);
    });
  const output = (): string => stdout + stderr;
  const bot = { pid: child.pid ?? 0, ended, output, says, stop, kill: () => stop('SIGKILL') };
  running.add(bot);
  return bot;
}

interface Discord {
  readonly apiUrl: string;
  readonly token: string;
}

/** The settings that point a process at a stand-in. */
export function settingsFor({ apiUrl, token }: Discord): Record<string, string> {
  return { DISCORD_API_URL: apiUrl, DISCORD_TOKEN: token };
}

/**
 * Starts `mastermind-bot run` against a stand-in, and waits until it logs that it is ready. Its
 * emoji may still be on their way: `await bot.says(EMOJI_READY)`.
 */
export async function startBot(discord: Discord, options: LaunchOptions): Promise<BotProcess> {
  const bot = launch(['run'], { ...options, env: { ...settingsFor(discord), ...options.env } });
  await bot.says(READY);
  return bot;
}

export const READY = /"msg":"Ready\."/;
export const EMOJI_READY = /emoji are in use/;

/** Starts `mastermind-bot playground` on a free port, and gives its page's address. */
export async function startPlaygroundProcess(
  options: LaunchOptions,
): Promise<BotProcess & { readonly url: string }> {
  const bot = launch(['playground'], { ...options, env: { PORT: '0', ...options.env } });
  const [url] = await bot.says(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);
  return { ...bot, url };
}
