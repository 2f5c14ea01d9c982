import { constants, setPriority } from 'node:os';
import { storageAt } from '../store/backup-files.js';
import { renewBackups } from '../store/backup-rotation.js';
import { isDamage } from '../store/database-faults.js';
import { explainLoss } from '../store/database-start.js';

// The process that `keepBackups` starts. It prints what went wrong, if anything did.
const [path = '', folder = '', id = '', now = ''] = process.argv.slice(2);
const storage = storageAt(path, folder);
try {
  setPriority(constants.priority.PRIORITY_LOW);
} catch {
  // Some hosts forbid it, and the backup matters more.
}
try {
  renewBackups(storage, id, Number(now));
} catch (error) {
  console.log((isDamage(error) ? explainLoss(storage, error) : (error as Error)).message);
  process.exitCode = 1;
}
