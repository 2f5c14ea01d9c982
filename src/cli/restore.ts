import type { Settings } from '../app/settings.js';
import { storageAt } from '../store/backup-files.js';
import { restoreDatabase } from '../store/restore.js';

export function restoreCommand(settings: Settings, file?: string): void {
  const storage = storageAt(settings('DATABASE_PATH'), settings('BACKUP_DIR'));
  console.log([...restoreDatabase(storage, file), 'Now start the bot.'].join('\n'));
}
