import { readdirSync, statSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { listBackups } from '../../src/store/backup-files.js';
import { freeBytes } from '../../src/store/database-room.js';
import { DAY } from '../support/table.js';
import { openBackedTable } from './backup-rig.js';

vi.mock(import('../../src/store/database-room.js'), { spy: true });

const SPARE = 32 * 1024 * 1024;

test('a backup leaves 32 MiB free, and gives up old copies for room, but never the newest', () => {
  const { table, storage, backUp } = openBackedTable();
  table.store.flushLog();
  for (const day of [1, 2, 3]) backUp(day * DAY);
  const days = () => listBackups(storage).map(({ madeAt }) => madeAt / DAY);
  const { size } = statSync(storage.path);

  vi.mocked(freeBytes).mockReturnValue(SPARE + size - 1);
  backUp(4 * DAY);
  expect(days()).toEqual([4, 3, 2]);

  vi.mocked(freeBytes).mockReturnValue(SPARE - 2 * size);
  expect(() => backUp(5 * DAY)).toThrow(/too full for a backup.*BACKUP_DIR/);
  expect([days(), readdirSync(storage.folder).length]).toEqual([[4, 3, 2], 3]);
});
