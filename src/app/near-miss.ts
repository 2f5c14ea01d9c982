import { isWithinEdits } from '../engine/typing/misspelling.js';

/** What other bots' guides, and hosting panels, call the token. */
const TOKEN_NAMES = /^(DISCORD|MASTERMIND)?(BOT|CLIENT|APP|API)?TOKEN$/;

/** Whether `given` is probably meant as the setting `name`. Case and separators are ignored. */
export function isNearMiss(given: string, name: string): boolean {
  const letters = lettersOf(given);
  if (name === 'DISCORD_TOKEN' && TOKEN_NAMES.test(letters)) return true;
  return isWithinEdits(1, letters, lettersOf(name));
}

function lettersOf(name: string): string {
  return name.toUpperCase().replace(/[_.-]/g, '');
}
