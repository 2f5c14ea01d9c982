import { existsSync, realpathSync } from 'node:fs';
import { packagePath } from '../package.js';

/** How to start the bot, or its setup, from the working folder. A checkout has no command on PATH. */
export function commandToType(subcommand?: 'setup'): string {
  const inCheckout = existsSync('package.json') && realpathSync('.') === packagePath();
  if (inCheckout) return subcommand ? `npm run ${subcommand}` : 'npm start';
  return subcommand ? `mastermind-bot ${subcommand}` : 'mastermind-bot';
}
