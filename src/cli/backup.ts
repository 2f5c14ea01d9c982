import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { OperatorError } from '../app/operator-error.js';
import type { Settings } from '../app/settings.js';
import { packagePath } from '../package.js';
import { removePartialCopies } from '../store/database-copy.js';

const COPIER = packagePath('dist', 'src', 'cli', 'backup-copier.js');

/**
 * SQLite blocks its process while it copies, signal handlers included. So a child process makes the
 * copy, and this one removes what is left if it is interrupted.
 */
export async function backupCommand(settings: Settings, target: string): Promise<number> {
  const path = settings('DATABASE_PATH');
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => copier.kill());
  const copier = spawn(process.execPath, [COPIER, path, target], { stdio: 'inherit' });
  const [status, signal] = await once(copier, 'exit');
  if (signal) {
    removePartialCopies(target);
    throw new OperatorError('The backup was interrupted, and its unfinished copy removed.');
  }
  if (status !== 0) return 1;
  console.log(`Backed up ${path} to ${target}, and checked the copy.`);
  return 0;
}
