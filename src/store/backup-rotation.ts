import { mkdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { DAY_MS } from '../engine/calendar.js';
import {
  type Backup,
  backupPath,
  filesIn,
  notedFault,
  ownBackups,
  type Storage,
} from './backup-files.js';
import { backUpDatabase, checkedVersion, isGoodBackup } from './database-care.js';
import { DatabaseOperatorError } from './database-faults.js';
import { freeBytes, MIB } from './database-room.js';
import { MIGRATIONS } from './migrations.js';

const COPIES_KEPT = 7;
const COPY_LIFE_MS = 30 * DAY_MS;
/** A backup leaves this much free on its disk, which the database may be on too. */
const SPARE_BYTES = 32 * MIB;

/** The backups that the bot may delete. One that the operator has renamed is not among them. */
function rotated(storage: Storage, id: string, now: number): Backup[] {
  return ownBackups(storage, id, now).filter(
    (backup) =>
      backup.id === null ||
      basename(backup.file) === basename(backupPath(storage, id, backup.madeAt)),
  );
}

function isExpired({ madeAt }: Backup, place: number, now: number): boolean {
  return place >= COPIES_KEPT || (place > 0 && now - madeAt > COPY_LIFE_MS);
}

function isCopyDue(storage: Storage, backups: readonly Backup[], now: number): boolean {
  const isRecent = ({ file, id, madeAt }: Backup): boolean =>
    id !== null && dirname(file) === storage.folder && Math.abs(now - madeAt) < DAY_MS;
  return !backups.some(isRecent);
}

/** Whether `renewBackups` has anything to do. */
export function needsRenewing(storage: Storage, id: string, now: number): boolean {
  const backups = rotated(storage, id, now);
  return (
    isCopyDue(storage, backups, now) ||
    notedFault(storage.path) !== null ||
    backups.some((backup, place) => backup.id === null || isExpired(backup, place, now))
  );
}

/** Makes the day's copy, gathers those made before upgrades, and removes the old. It blocks. */
export function renewBackups(storage: Storage, id: string, now: number): void {
  const backups = (): Backup[] => rotated(storage, id, now);
  const copy = (source: string, madeAt: number): void => {
    makeRoom(storage, statSync(source).size, backups());
    const taken = backups().map(({ file }) => file);
    let time = madeAt;
    while (taken.includes(backupPath(storage, id, time))) time -= 1000;
    backUpDatabase(source, backupPath(storage, id, time));
  };
  const removeExpired = (): void => {
    for (const [place, backup] of backups().entries()) {
      if (isExpired(backup, place, now)) rmSync(backup.file, { force: true });
    }
  };
  const unfinished = new RegExp(`-${id}\\.db\\.\\d+\\.partial(-\\w+)?$`);
  for (const file of filesIn(storage.folder)) if (unfinished.test(file)) rmSync(file);
  try {
    if (isCopyDue(storage, backups(), now)) copy(storage.path, now);
    // After a fault the database is only checked, since a new copy at each try would soon push out
    // every older one.
    else if (notedFault(storage.path) !== null) checkedVersion(storage.path, MIGRATIONS.length);
  } finally {
    removeExpired();
  }
  for (const { file, madeAt } of backups().filter((backup) => backup.id === null)) {
    if (isGoodBackup(file)) copy(file, madeAt);
    rmSync(file);
  }
}

/** Gives up the oldest copies where that makes room for a new one, but never the newest. */
function makeRoom({ folder }: Storage, bytes: number, backups: readonly Backup[]): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new DatabaseOperatorError(
      `Cannot make the folder ${folder} (${(error as Error).message}). Set BACKUP_DIR to a folder that this user may write.`,
    );
  }
  const older = backups.filter(({ file }) => dirname(file) === folder).slice(1);
  const toDelete: string[] = [];
  const lacking = bytes + SPARE_BYTES - freeBytes(folder);
  for (let freed = 0; freed < lacking; ) {
    const oldest = older.pop();
    if (!oldest) {
      throw new DatabaseOperatorError(
        `The disk that holds ${folder} is too full for a backup. Make ${Math.ceil(lacking / MIB)} MiB more free there, or set BACKUP_DIR to a folder on another disk.`,
      );
    }
    toDelete.push(oldest.file);
    freed += statSync(oldest.file).size;
  }
  for (const file of toDelete) rmSync(file);
}
