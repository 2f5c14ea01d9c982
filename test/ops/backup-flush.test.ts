import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from 'vitest';
import { flushWhile } from '../../src/ops/backup-flush.js';
import { cleanUp, scratchFolder } from '../support/process.js';

afterEach(cleanUp);

test("a copy's failure comes through, and a folder that is not there yet is none", async () => {
  const folder = join(scratchFolder(), 'backups');
  await expect(flushWhile(sleep(120), folder)).resolves.toBeUndefined();
  const failing = sleep(120).then(() => Promise.reject(new Error('The disk is full.')));
  await expect(flushWhile(failing, folder)).rejects.toThrow('The disk is full.');
});
