import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { type StandIn, startStandIn } from '../../src/playground/discord/stand-in.js';
import {
  BIN,
  type BotProcess,
  cleanUp,
  EMOJI_READY,
  launch,
  scratchFolder,
  settingsFor,
  startBot,
} from '../../test/support/process.js';

/** Node with the options that the launchers give it. The bare bot has them too, to compare fairly. */
const NODE = [process.execPath, ...(manifest.scripts.start.match(/--\S+/g) ?? [])];
const BARE_BOT = fileURLToPath(new URL('bare-bot.js', import.meta.url));

/** A bot's process, with a stand-in of its own that runs in this one. */
export interface Rig {
  readonly discord: StandIn;
  readonly bot: BotProcess;
}

const standIns: StandIn[] = [];

export function scratchDatabase(): string {
  return join(scratchFolder(), 'mastermind.db');
}

/** The tests check the payloads. Doing so here would only take time from the bots. */
export async function openDiscord(guildIds: readonly string[]): Promise<StandIn> {
  const discord = await startStandIn({ checks: false, history: false, guildIds });
  standIns.push(discord);
  return discord;
}

/** `npm start -- run`, with its default settings, as far as its `Ready.` line. */
export function startBin(discord: StandIn, database: string): Promise<BotProcess> {
  return startBot(discord, {
    command: [...NODE, BIN],
    cwd: scratchFolder(),
    env: { DATABASE_PATH: database },
  });
}

export async function startReal(discord: StandIn, database = scratchDatabase()): Promise<Rig> {
  const bot = await startBin(discord, database);
  await bot.says(EMOJI_READY);
  return { discord, bot };
}

/** Waits for the backup that follows a start, which takes minutes on a large database. */
export async function backedUp(bot: BotProcess): Promise<void> {
  while (!/newest backup is|backup failed/.test(bot.output())) await sleep(250);
}

export async function startBare(discord: StandIn, database?: string): Promise<Rig> {
  const command = [...NODE, BARE_BOT];
  const env = { ...settingsFor(discord), DATABASE_PATH: database };
  const bot = launch([], { command, cwd: scratchFolder(), env });
  await bot.says(/Ready\./);
  return { discord, bot };
}

/** Figures from a bot that logged a fault describe something else. */
export function assertFaultless({ bot }: Rig, expected?: RegExp): void {
  const faults = bot.output().match(/^.*"level":"(warn|error|fatal)".*$/gm);
  const fault = faults?.find((line) => !expected?.test(line));
  if (fault) throw new Error(`The bot logged a fault: ${fault}`);
}

/** Leaves no process or database behind, even after Ctrl-C. */
export async function benchmark(measure: () => Promise<void>): Promise<void> {
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void cleanUp().finally(() => process.exit(1)));
  }
  try {
    await measure();
  } finally {
    await cleanUp();
    await Promise.all(standIns.map((discord) => discord.close()));
  }
}
