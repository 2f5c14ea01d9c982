import { isOperatorError } from '../app/operator-error.js';
import { loadSettings, misnamedFileAdvice, type Settings } from '../app/settings.js';
import { faultOf, hideTokens } from '../ops/log.js';
import { VERSION } from '../package.js';

const HELP = `Usage: mastermind-bot [SUBCOMMAND]

  run                    Connect to Discord and play. Needs DISCORD_TOKEN.
  playground             Play in a browser on this machine, without Discord.
  doctor                 Check the set-up, and say how to fix what is wrong.
  backup FILE            Copy the database to a new file. The bot may be playing.
  strategy build ...     Print a strategy file. See "strategy --help".
  strategy verify FILE   Check a strategy file against every code.
  --help, --version

With no subcommand: run if DISCORD_TOKEN is set, and otherwise playground.
Settings come from the environment, then from .env in the working folder:

  DISCORD_TOKEN              The bot's token
  DISCORD_GUILD_ID           Register the commands in this one server
  DISCORD_API_URL            Discord's address, up to and including /api
  DATABASE_PATH              data/mastermind.db
  PLAYGROUND_DATABASE_PATH   data/playground.db
  STRATEGIES_DIR             data/strategies
  PORT                       The playground's port: 3000
  HEALTH_PORT, HEALTH_HOST   /healthz and /metrics: off, 127.0.0.1
  SUPPORT_URL                none; where /about sends reports of problems
  LOG_LEVEL                  info`;

interface Subcommand {
  readonly operands: readonly string[];
  run(settings: Settings, ...operands: string[]): Promise<number>;
}

/** Each is loaded only when chosen, so that the bot never holds the playground in memory. */
const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  run: {
    operands: [],
    async run(settings) {
      await (await import('../app/run.js')).runBot(settings);
      return 0;
    },
  },
  playground: {
    operands: [],
    async run(settings) {
      await (await import('../app/playground.js')).runPlayground(settings);
      return 0;
    },
  },
  doctor: {
    operands: [],
    run: async (settings) => (await import('./doctor.js')).doctorCommand(settings),
  },
  backup: {
    operands: ['FILE'],
    run: async (settings, file) => (await import('./backup.js')).backupCommand(settings, file),
  },
};

/** Resolves with the exit status: 0, 1 for a failure, or 2 for a mistake on the command line. */
export async function main(args: readonly string[]): Promise<number> {
  try {
    return await choose(args);
  } catch (error) {
    const { type, message, at } = faultOf(error);
    const report = isOperatorError(error)
      ? message
      : [`${type}: ${message}`, ...at].join('\n    at ');
    console.error(hideTokens(report, null));
    return 1;
  }
}

async function choose(args: readonly string[]): Promise<number> {
  const [given, ...operands] = args;
  if (given === 'strategy') return (await import('./strategy.js')).strategyCommand(operands);
  if (given === 'help' || args.includes('--help') || args.includes('-h')) return print(HELP);
  if (given === '--version' || given === '-v') return print(VERSION);
  const settings = loadSettings();
  const name = given ?? announceDefault(settings);
  const subcommand = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (!subcommand) {
    // Someone who passes the token as an argument should not find it in a service's log.
    const shown = /^[\w-]{1,20}$/.test(name) ? `"${name}"` : 'That';
    return misuse(`${shown} is not a subcommand. See "mastermind-bot --help".`);
  }
  if (
    operands.length !== subcommand.operands.length ||
    operands.some((word) => /^(-|$)/.test(word))
  ) {
    const usage = ['mastermind-bot', name, ...subcommand.operands].join(' ');
    return misuse(
      `Usage: ${usage}. Settings go in the environment or .env: see "mastermind-bot --help".`,
    );
  }
  return subcommand.run(settings, ...operands);
}

function announceDefault(settings: Settings): string {
  if (settings('DISCORD_TOKEN')) {
    console.log('DISCORD_TOKEN is set, so this is "mastermind-bot run".');
    return 'run';
  }
  console.log(
    `DISCORD_TOKEN is not set, so this is "mastermind-bot playground".${misnamedFileAdvice()}`,
  );
  return 'playground';
}

function print(text: string): number {
  console.log(text);
  return 0;
}

function misuse(line: string): number {
  console.error(line);
  return 2;
}
