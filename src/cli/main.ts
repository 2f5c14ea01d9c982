import { CommanderError } from 'commander';
import { commandToType } from '../app/command-to-type.js';
import { isOperatorError } from '../app/operator-error.js';
import { loadSettings, misnamedFileAdvice, type Settings } from '../app/settings.js';
import { faultOf, hideTokens } from '../ops/log.js';
import { createProgram } from './program.js';

/** Resolves with the exit status: 0, 1 for a failure, or 2 for a mistake on the command line. */
export async function main(args: readonly string[]): Promise<number> {
  const settings = loadSettings();
  let status = 0;
  const program = createProgram(settings, (result) => {
    status = result;
  });
  try {
    await program.parseAsync(args.length > 0 ? args : [announceDefault(settings)], {
      from: 'user',
    });
    return status;
  } catch (error) {
    // Commander has already printed the help, the version or the mistake.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const { type, message, at } = faultOf(error);
    const report = isOperatorError(error)
      ? message
      : [`${type}: ${message}`, ...at].join('\n    at ');
    console.error(hideTokens(report, null));
    return 1;
  }
}

function announceDefault(settings: Settings): string {
  if (settings('DISCORD_TOKEN')) {
    console.log('DISCORD_TOKEN is set, so this is "mastermind-bot run".');
    return 'run';
  }
  console.log(
    `DISCORD_TOKEN is not set, so this is "mastermind-bot playground".${misnamedFileAdvice()}`,
  );
  console.log(`To put the bot on Discord, type: ${commandToType('setup')}`);
  return 'playground';
}
