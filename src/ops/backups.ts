import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { packagePath } from '../package.js';
import { noteFault, ownBackups, type Storage } from '../store/backup-files.js';
import { needsRenewing } from '../store/backup-rotation.js';
import { databaseId } from '../store/identity.js';
import { flushWhile } from './backup-flush.js';
import type { Housekeeping } from './retention.js';
import { keepDoing } from './routine.js';

const BACKUP_PROCESS = packagePath('dist', 'src', 'ops', 'backup-process.js');
/** The first check waits this long, so that the work of starting up finishes first. */
const FIRST_LOOK_MS = 5_000;
const LOOK_EVERY_MS = 60_000;

export interface BackupObserver {
  /** Is told of the newest backup whenever that changes. */
  backedUp(file: string, madeAt: number): void;
  backupFailed(cause: string): void;
}

/**
 * Keeps the backups up to date until `signal` is aborted. A child process makes each copy, since
 * SQLite blocks its process while it copies.
 */
export async function keepBackups(
  { store, now, signal }: Housekeeping,
  storage: Storage,
  observer: BackupObserver,
  firstLookMs = FIRST_LOOK_MS,
): Promise<void> {
  let reported: string | undefined;

  function reportNewest(id: string): void {
    const [newest] = ownBackups(storage, id, now());
    if (newest && newest.file !== reported) observer.backedUp(newest.file, newest.madeAt);
    reported = newest?.file;
  }

  async function task(): Promise<void> {
    const id = databaseId(store);
    try {
      if (!needsRenewing(storage, id, now())) return;
      const args = [BACKUP_PROCESS, storage.path, storage.folder, id, String(now())];
      const copying = promisify(execFile)(process.execPath, args, { signal, windowsHide: true });
      await flushWhile(copying, storage.folder);
      noteFault(storage.path, null);
    } finally {
      reportNewest(id);
    }
  }

  function failed(error: unknown): void {
    const { stdout, message } = error as Error & { stdout?: string };
    const cause = stdout?.trim() || message.replace(/\s+/g, ' ');
    noteFault(storage.path, cause);
    observer.backupFailed(cause);
  }

  // Retries have a loop of their own, whose pause grows to an hour, since a failing try may copy
  // the whole file before it fails.
  const untilDone = (): Promise<void> => keepDoing({ task, failed }, signal);
  await sleep(firstLookMs, undefined, { signal }).catch(() => {});
  await keepDoing({ task: untilDone, failed, everyMs: LOOK_EVERY_MS }, signal);
}
