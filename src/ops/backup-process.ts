import { storageAt } from '../store/backup-files.js';
import { renewBackups } from '../store/backup-rotation.js';
import { isDamage } from '../store/database-faults.js';
import { explainLoss } from '../store/database-start.js';

// The process that `keepBackups` starts. It prints what went wrong, if anything did. It keeps the
// usual priority, since the database's log grows for as long as the copy takes.
const [path = '', folder = '', id = '', now = ''] = process.argv.slice(2);
const storage = storageAt(path, folder);
try {
  renewBackups(storage, id, Number(now));
} catch (error) {
  console.log((isDamage(error) ? explainLoss(storage, error) : (error as Error)).message);
  process.exitCode = 1;
}
