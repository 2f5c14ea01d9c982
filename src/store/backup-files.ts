import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';

const DATED_NAME = /-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-([\da-f]{12})\.db$/;
const UPGRADE_ENDING = /\.schema-\d+\.backup$/;

/** A database, and the folder that its backups go in. Both are absolute. */
export interface Storage {
  readonly path: string;
  readonly folder: string;
}

export interface Backup {
  readonly file: string;
  readonly madeAt: number;
  /**
   * The id of the database that it is a copy of. Null for a copy made before an upgrade, while that
   * is still beside the database.
   */
  readonly id: string | null;
}

const usualFolder = (path: string): string => resolve(dirname(path), 'backups');

export function storageAt(path: string, folder?: string): Storage {
  return { path: resolve(path), folder: resolve(folder ?? usualFolder(path)) };
}

/** A time as part of a file's name, in which Windows allows no colon. */
export function stampOf(time: number): string {
  return new Date(time).toISOString().replace(/:|\.\d+/g, '');
}

export function dateOf(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

export function backupPath({ path, folder }: Storage, id: string, madeAt: number): string {
  return join(folder, `${parse(path).name}-${stampOf(madeAt)}-${id}.db`);
}

/**
 * Corrects a time that was taken from the machine's clock, given the true time `now`. It assumes
 * that the clock was either right then, or wrong by as much as it is now.
 */
export function trueTimeOf(machineTime: number, now: number): number {
  return now - Math.min(Math.abs(now - machineTime), Math.abs(Date.now() - machineTime));
}

/**
 * Lists a folder's files, or none if it cannot be read. That fault is reported when a backup is
 * written there.
 */
export function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** Dates a backup by its name if the bot named it, and otherwise by when the file was written. */
export function backupAt(file: string, now = Date.now()): Backup {
  const [, day, hour, minute, second, id] = DATED_NAME.exec(file) ?? [];
  const madeAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
  if (id && !Number.isNaN(madeAt)) return { file, id, madeAt };
  return { file, id: null, madeAt: trueTimeOf(statSync(file).mtimeMs, now) };
}

/**
 * Lists the backups, newest first. It also looks in the default folder, since BACKUP_DIR may have
 * changed since they were made.
 */
export function listBackups({ path, folder }: Storage, now = Date.now()): Backup[] {
  const dated = [...new Set([folder, usualFolder(path)])]
    .flatMap(filesIn)
    .filter((file) => DATED_NAME.test(file) && file !== path);
  const upgrades = filesIn(dirname(path)).filter(
    (file) => file !== path && file.replace(UPGRADE_ENDING, '') === path,
  );
  return [...dated, ...upgrades]
    .map((file) => backupAt(file, now))
    .sort((one, other) => other.madeAt - one.madeAt);
}

export function ownBackups(storage: Storage, id: string | null, now = Date.now()): Backup[] {
  return listBackups(storage, now).filter((backup) => backup.id === id || backup.id === null);
}

/**
 * The backups that a restore chooses from. If the database's id cannot be read, because it is
 * missing or damaged, any backup may be its own.
 */
export function restorableBackups(storage: Storage, id: string | null): Backup[] {
  return id ? ownBackups(storage, id) : listBackups(storage);
}

/** The databases that restores have replaced. */
export function filesSetAside(path: string): string[] {
  return filesIn(dirname(path)).filter((file) =>
    basename(file).startsWith(`${basename(path)}.set-aside-`),
  );
}

/**
 * Writes a fault to a file beside the database, for `doctor` and the next start to read. Null
 * deletes that file.
 */
export function noteFault(path: string, fault: string | null): void {
  try {
    if (fault === null) rmSync(`${path}.fault`, { force: true });
    else writeFileSync(`${path}.fault`, fault);
  } catch {
    // The log has the fault, and `doctor` finds a full or read-only disk by itself.
  }
}

export function notedFault(path: string): string | null {
  return existsSync(`${path}.fault`) ? readFileSync(`${path}.fault`, 'utf8') : null;
}
