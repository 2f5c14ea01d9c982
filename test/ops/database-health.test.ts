import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, expect, test } from 'vitest';
import { watchDatabase } from '../../src/ops/database-health.js';
import { openDatabase } from '../../src/store/database.js';
import { cleanUp, scratchFolder } from '../support/process.js';

afterEach(cleanUp);

test('health follows whether a write would succeed, and corruption is not forgotten', () => {
  const db = openDatabase(join(scratchFolder(), 'game.db'));
  let time = 0;
  const health = watchDatabase(db, () => time);
  const later = () => {
    time += 1_000;
    return health.isHealthy();
  };
  expect(later()).toBe(true);
  db.pragma('query_only = ON');
  expect(later()).toBe(false);
  db.pragma('query_only = OFF');
  health.noteError(new Database.SqliteError('database is locked', 'SQLITE_BUSY'));
  expect(later()).toBe(true);
  health.noteError(new Database.SqliteError('malformed', 'SQLITE_CORRUPT'));
  expect(later()).toBe(false);
  db.close();
});
