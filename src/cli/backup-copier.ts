import { isOperatorError } from '../app/operator-error.js';
import { backUpDatabase } from '../store/database-care.js';

// The process that `backupCommand` starts.
const [path = '', target = ''] = process.argv.slice(2);
try {
  backUpDatabase(path, target);
} catch (error) {
  if (!isOperatorError(error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
