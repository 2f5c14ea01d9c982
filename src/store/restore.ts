import { chownSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  type Backup,
  backupAt,
  dateOf,
  listBackups,
  noteFault,
  ownBackups,
  restorableBackups,
  type Storage,
  stampOf,
} from './backup-files.js';
import { KNOWN_HOLDERS } from './champions.js';
import { openDatabase } from './database.js';
import { backUpDatabase, checkedVersion, isGoodBackup } from './database-care.js';
import { DatabaseOperatorError, explainDatabaseFault } from './database-faults.js';
import {
  COMPANIONS,
  isUnopenedBackup,
  openUntouched,
  readIfPossible,
} from './database-identity.js';
import { lockDatabase } from './database-lock.js';
import { DELETION_LIFE_MS, type Deletion } from './deletions.js';
import { MIGRATIONS } from './migrations.js';
import { type LaterRecords, secureRestoredData } from './restored-data.js';
import { createStore } from './store.js';

const DELETIONS = 'SELECT fingerprint, asked_at askedAt FROM deletions';
const POSTS = `SELECT server_id serverId, last_day lastDay, last_day_end lastDayEnd
  FROM morning_posts WHERE last_day NOT NULL`;
const NIGHTS = `SELECT server_id serverId, last_day lastDay FROM night_schedules
  WHERE last_day NOT NULL`;
const UNRANKED = 'Games and daily puzzles that were open in it can be played, but earn nothing.';

export function idIn(file: string): string | null {
  return readIfPossible<{ id: string }>(file, 'SELECT id FROM identity')?.[0]?.id ?? null;
}

/** Puts back `file`, or the newest good backup, and returns what to tell the operator. */
export function restoreDatabase(storage: Storage, file?: string): string[] {
  const { path } = storage;
  if (existsSync(path) && !statSync(path).isFile()) openUntouched(path);
  return whileLocked(path, () => {
    const news: string[] = [];
    const oldId = idIn(path);
    const backup = file ? namedBackup(resolve(file)) : newestGoodBackup(storage, oldId, news);
    const ownId = idIn(backup.file);
    const id = ownId ?? backup.id ?? oldId;
    const isOldReadable =
      ownId === oldId && !isUnopenedBackup(path) && readIfPossible(path, DELETIONS);
    const isRemembered = Date.now() - backup.madeAt < DELETION_LIFE_MS;
    const sources = [path, ...ownBackups(storage, id).map((each) => each.file)];
    const { staged, repeated } = stage(path, backup.file, id, laterRecordsIn(sources));
    const aside = setAside(path, ['', ...COMPANIONS]);
    renameSync(staged, path);
    return [
      ...news,
      `Restored the backup of ${dateOf(backup.madeAt)}, ${backup.file}.`,
      `It has nothing that was played after that time. ${UNRANKED}`,
      ...deletionNews(repeated, Boolean(isOldReadable) && isRemembered),
      ...(aside ? [`The old database is now ${aside}. Delete it once the bot works.`] : []),
    ];
  });
}

/** Makes a backup that was put in the database's place by hand as safe as a restored one. */
export function adoptBackup(storage: Storage): string[] {
  const { path } = storage;
  return whileLocked(path, () => {
    // The log of the database that was here would corrupt the copy.
    const aside = setAside(path, COMPANIONS);
    const version = checkedVersion(path, MIGRATIONS.length);
    const id = idIn(path);
    const sources = ownBackups(storage, id).map((each) => each.file);
    const upgradeCopy = `${path}.schema-${version}.backup`;
    if (version < MIGRATIONS.length && !existsSync(upgradeCopy)) backUpDatabase(path, upgradeCopy);
    const { staged, repeated } = stage(path, path, id, laterRecordsIn(sources));
    renameSync(staged, path);
    return [
      `${path} is a backup that was put in place, and is now in use. ${UNRANKED}`,
      ...deletionNews(repeated, false),
      ...(aside ? [`The old database's log is now ${aside}-wal, and can be deleted.`] : []),
    ];
  });
}

function whileLocked(path: string, work: () => string[]): string[] {
  const unlock = lockDatabase(path, 'restoring');
  try {
    const news = work();
    noteFault(path, null);
    // After "sudo", the files must still belong to the user that the bot runs as.
    const { uid, gid } = statSync(dirname(path));
    if (process.getuid?.() === 0 && uid !== 0) {
      for (const file of [path, `${path}.lock`]) chownSync(file, uid, gid);
    }
    return news;
  } catch (error) {
    throw explainDatabaseFault(path, error);
  } finally {
    removeStaged(path);
    unlock();
  }
}

function namedBackup(file: string): Backup {
  const fault = !existsSync(file) ? 'does not exist' : !statSync(file).isFile() && 'is not a file';
  if (!fault && isGoodBackup(file)) return backupAt(file);
  throw new DatabaseOperatorError(
    `${file} ${fault || 'is damaged, empty or no backup'}, so nothing was changed. Leave out the name to restore the newest good backup.`,
  );
}

/**
 * Finds the newest backup that can be restored. If the database's id can still be read, only its
 * own backups are considered.
 */
function newestGoodBackup(storage: Storage, id: string | null, news: string[]): Backup {
  const all = listBackups(storage);
  for (const backup of restorableBackups(storage, id)) {
    if (!isReadable(backup.file, news)) continue;
    // After a move to a new machine, the new, empty database soon has the newest backup, so the
    // operator is told of the other database's too.
    const taken = backup.id ?? id;
    const rival = taken && all.find((each) => each.id !== null && each.id !== taken);
    if (rival) {
      news.push(
        `There is also another database's backup, of ${dateOf(rival.madeAt)}. If you meant that one, add its name to this command: "${rival.file}"`,
      );
    }
    return backup;
  }
  const other = id && all.find((backup) => backup.id !== null && backup.id !== id);
  const advice = other
    ? `To restore another database's, add its name to this command: "${other.file}"`
    : "If you have one elsewhere, add its file's name to this command.";
  throw new DatabaseOperatorError(
    `There is no good backup of ${storage.path} in ${storage.folder}, so nothing was changed. ${advice}`,
  );
}

/**
 * Whether a backup can be restored. If not, `news` gets the reason. A backup that is too new is
 * skipped too, so that an older one is found after a downgrade.
 */
function isReadable(file: string, news: string[]): boolean {
  try {
    if (isGoodBackup(file)) return true;
    news.push(`Passed over ${file}, which is damaged.`);
  } catch (error) {
    news.push(`Passed over ${file}: ${(error as Error).message}`);
  }
  return false;
}

function laterRecordsIn(files: readonly string[]): LaterRecords {
  const rows = <Row>(query: string): Row[] =>
    files.flatMap((file) => readIfPossible<Row>(file, query) ?? []);
  return {
    deletions: rows<Deletion>(DELETIONS),
    posts: rows(POSTS),
    holders: rows(KNOWN_HOLDERS),
    nights: rows(NIGHTS),
  };
}

function removeStaged(path: string): void {
  for (const ending of ['', ...COMPANIONS]) rmSync(`${path}.restoring${ending}`, { force: true });
}

/**
 * Prepares the restored database in a file beside the real one, so that a restore that is cut short
 * loses nothing.
 */
function stage(
  path: string,
  source: string,
  id: string | null,
  later: LaterRecords,
): { staged: string; repeated: number } {
  const staged = `${path}.restoring`;
  removeStaged(path);
  backUpDatabase(source, staged);
  const db = openDatabase(staged, MIGRATIONS, { copiesFirst: false });
  try {
    return { staged, repeated: secureRestoredData(createStore(db), id, later) };
  } finally {
    db.close();
  }
}

/**
 * Renames the database's files out of the way, and returns the new name, or null if there were
 * none. Each keeps its ending, so that SQLite can still open them together.
 */
function setAside(path: string, endings: readonly string[]): string | null {
  const name = (time: number): string => `${path}.set-aside-${stampOf(time)}`;
  let time = Date.now();
  while (['', ...COMPANIONS].some((ending) => existsSync(name(time) + ending))) time += 1000;
  const present = endings.filter((ending) => existsSync(path + ending));
  for (const ending of present) renameSync(path + ending, name(time) + ending);
  return present.length > 0 ? name(time) : null;
}

function deletionNews(repeated: number, isComplete: boolean): string[] {
  const players = repeated === 1 ? '1 player has' : `${repeated} players have`;
  return [
    ...(repeated > 0
      ? [`${players} deleted their data since. The bot deletes it again as it starts.`]
      : []),
    ...(isComplete
      ? []
      : [
          `If any ${repeated > 0 ? 'other ' : ''}players deleted their data after the backup, those deletions were undone, because the record of them could not be read. Tell your players, who can delete again with /privacy.`,
        ]),
  ];
}
