import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { listEmoji, uploadEmoji } from '../../src/discord/emoji.js';
import { cleanUp, scratchFolder } from '../support/process.js';
import { UPLOADED } from '../support/table.js';
import { setUpApplication } from './rig.js';

afterEach(cleanUp);

const OTHERS = ['party', 'old_peg'];

test('an application with emoji of its own gains the whole set and loses none', async () => {
  const { discord, application } = await setUpApplication();
  const folder = scratchFolder();
  for (const name of OTHERS) writeFileSync(join(folder, `${name}.png`), name);
  const others = await uploadEmoji(application, folder);
  expect((await listEmoji(application)).missing).toHaveLength(36);

  const ids = await uploadEmoji(application);
  expect([...ids.keys()].sort()).toEqual([...OTHERS, ...UPLOADED.keys()].sort());
  expect((await listEmoji(application)).missing).toEqual([]);
  for (const name of OTHERS) {
    const kept = discord.emojis.get(others.get(name));
    expect([kept.name, String(kept.data)]).toEqual([name, name]);
  }
  expect(discord.violations).toEqual([]);
});
