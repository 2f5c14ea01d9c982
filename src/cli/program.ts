import { Command, InvalidArgumentError, Option } from 'commander';
import type { Settings } from '../app/settings.js';
import { VERSION } from '../package.js';
import { DEFAULT_WIDTH, METHODS } from '../solver/strategies/methods.js';
import type { BuildFlags } from './strategy-options.js';

const SETTINGS_HELP = `
With no subcommand: run if DISCORD_TOKEN is set, and otherwise playground.
Settings come from the environment, then from .env in the working folder:

  DISCORD_TOKEN              The bot's token
  DISCORD_GUILD_ID           Register the commands in this one server
  DISCORD_API_URL            Discord's address, up to and including /api
  DATABASE_PATH              data/mastermind.db
  BACKUP_DIR                 backups, beside the database
  PLAYGROUND_DATABASE_PATH   data/playground.db
  STRATEGIES_DIR             data/strategies
  PORT                       The playground's port: 3000
  HEALTH_PORT, HEALTH_HOST   /healthz and /metrics: off, 127.0.0.1
  SUPPORT_URL                none; where /about sends reports of problems
  LOG_LEVEL                  info`;

type SetStatus = (status: number) => void;

/** Each subcommand is loaded only when chosen, so that the bot never holds the playground in memory. */
export function createProgram(settings: Settings, setStatus: SetStatus): Command {
  const program = new Command('mastermind-bot')
    .exitOverride()
    .enablePositionalOptions()
    .configureHelp({ visibleCommands: leavesOf, subcommandTerm: usageOf })
    .version(VERSION, '-v, --version', 'Print the version.')
    .helpOption('-h, --help', 'Print this help.');
  program
    .command('setup')
    .description("Take the bot's token, save it in .env and give the invite link.")
    .action(async () => setStatus(await (await import('./setup.js')).setupCommand(settings)));
  program
    .command('run')
    .description('Connect to Discord and play. Needs DISCORD_TOKEN.')
    .action(async () => {
      await (await import('../app/run.js')).runBot(settings);
    });
  program
    .command('playground')
    .description('Play in a browser on this machine, without Discord.')
    .action(async () => {
      await (await import('../app/playground.js')).runPlayground(settings);
    });
  program
    .command('doctor')
    .description('Check the set-up, and say how to fix what is wrong.')
    .action(async () => setStatus(await (await import('./doctor.js')).doctorCommand(settings)));
  program
    .command('backup')
    .description('Copy the database to a new file. The bot may be playing.')
    .argument('<FILE>', 'The file to make.', parseFileName)
    .action(async (file: string) => {
      setStatus(await (await import('./backup.js')).backupCommand(settings, file));
    });
  program
    .command('restore')
    .description('Put back the newest good backup, or FILE. Stop the bot first.')
    .argument('[FILE]', 'The backup to put back.', parseFileName)
    .action(async (file?: string) => {
      await (await import('./restore.js')).restoreCommand(settings, file);
    });
  for (const command of [program, ...program.commands]) command.addHelpText('after', SETTINGS_HELP);
  addStrategyCommands(program, setStatus);
  reportMistakes(program);
  return program;
}

function addStrategyCommands(program: Command, setStatus: SetStatus): void {
  const strategy = program.command('strategy').description('Make and check strategy files.');
  const build: Command = strategy
    .command('build')
    .summary('Print a strategy file. See "strategy --help".')
    .description('Print a strategy file. Send it to a file with "> FILE".')
    .requiredOption('--pegs <N>', 'Pegs in a code. Required.', parseWholeNumber)
    .requiredOption('--colours <N>', 'Colours in play. Required.', parseWholeNumber)
    .option('--no-repeats', 'No colour stands twice.')
    .addOption(
      new Option('--method <METHOD>', 'How each guess is chosen. Required.')
        .choices(METHODS)
        .makeOptionMandatory(),
    )
    .option('--first <CODE>', 'The opening guess, in digits.')
    .option('--max-guesses <N>', 'The most guesses for any code.', parseWholeNumber)
    .option('--width <N>', `For beam: by default ${DEFAULT_WIDTH}.`, parseWholeNumber)
    .option('--name <TEXT>', "By default, the method's name.")
    .action(async (flags: BuildFlags) => {
      const options = (await import('./strategy-options.js')).readBuildOptions(flags);
      if ('fault' in options) build.error(`error: ${options.fault}`);
      setStatus(await (await import('./strategy.js')).buildCommand(options.name, options.plan));
    });
  strategy
    .command('verify')
    .description('Check a strategy file against every code.')
    .argument('<FILE>', 'The file to check.', parseFileName)
    .action(async (file: string) => {
      setStatus(await (await import('./strategy.js')).verifyCommand(file));
    });
  strategy.addHelpText('after', () => `\n${build.helpInformation().trimEnd()}`);
}

/**
 * Gives NaN for text that is not a whole number, so that the flag's range check refuses it and
 * names the range.
 */
function parseWholeNumber(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : Number.NaN;
}

function parseFileName(text: string): string {
  if (text === '' || text === '-') throw new InvalidArgumentError("Give a file's name.");
  return text;
}

function leavesOf(command: Command): Command[] {
  return command.commands.flatMap((each) => (each.commands.length > 0 ? leavesOf(each) : each));
}

/** What follows the program's name, such as `strategy verify FILE`. */
function usageOf(command: Command): string {
  const { parent, registeredArguments, options, commands } = command;
  return [
    ...(parent?.parent ? [parent.name()] : []),
    ...(parent ? [command.name()] : []),
    ...registeredArguments.map((each) => (each.required ? each.name() : `[${each.name()}]`)),
    ...(options.length + commands.length > 0 ? ['...'] : []),
  ].join(' ');
}

/** Makes each of commander's errors one line that ends with the usage. */
function reportMistakes(command: Command): void {
  const usage = `Usage: mastermind-bot ${usageOf(command)} (--help says more)`;
  command.configureOutput({
    outputError(message, write) {
      const line = hideLongWords(message).replace(/\p{Cc}+/gu, ' ');
      write(`${line.trimEnd().replace(/\.$/, '')}. ${usage}\n`);
    },
  });
  command.commands.forEach(reportMistakes);
}

/** Someone who passes the token as an argument should not find it in a service's log. */
function hideLongWords(message: string): string {
  return message.replace(/[\w.+/-]{21,}/g, '…');
}
