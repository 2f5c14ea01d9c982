import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  dateOf,
  filesSetAside,
  notedFault,
  restorableBackups,
  type Storage,
} from './backup-files.js';
import { nearestExisting, requireWritableFolder } from './database-care.js';
import { DatabaseOperatorError } from './database-faults.js';
import { idIn } from './restore.js';

/** Says how the backups stand, or throws a `DatabaseOperatorError`. It changes nothing. */
export function inspectBackups(storage: Storage): string {
  const { path, folder } = storage;
  const existing = nearestExisting(folder);
  try {
    requireWritableFolder(existing);
  } catch (error) {
    throw new DatabaseOperatorError(
      `Cannot write in ${folder} (${(error as NodeJS.ErrnoException).code}). Set BACKUP_DIR to a folder that this user may write.`,
    );
  }
  const fault = notedFault(path);
  if (fault !== null) {
    throw new DatabaseOperatorError(
      `The last try failed, and the bot tries again within an hour or at its next start. ${fault}`,
    );
  }
  const backups = restorableBackups(storage, idIn(path));
  const [newest] = backups;
  const isOnSameDisk = statSync(existing).dev === statSync(nearestExisting(dirname(path))).dev;
  const aside = filesSetAside(path);
  return [
    newest
      ? `${backups.length} kept, the newest of ${dateOf(newest.madeAt)}. They go in ${folder}.`
      : `None yet. The bot makes one in ${folder} soon after it starts.`,
    isOnSameDisk &&
      "That is the database's own disk: if you have another, set BACKUP_DIR to a folder on it.",
    aside.length > 0 && `A restore set aside ${aside.join(', ')}. Delete what you no longer need.`,
  ]
    .filter(Boolean)
    .join(' ');
}
