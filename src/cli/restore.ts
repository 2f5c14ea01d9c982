import { OperatorError } from '../app/operator-error.js';
import type { Settings } from '../app/settings.js';

export async function restoreCommand(settings: Settings, file?: string): Promise<void> {
  throw new OperatorError(
    `Stop the bot, move ${settings('DATABASE_PATH')} and its -wal and -shm files away, and copy ${file ?? 'a backup'} to its place.`,
  );
}
