import { setImmediate } from 'node:timers/promises';
import { addHistory } from '../support/history.js';
import { SERVER } from '../support/table.js';

/** Exports of every size, and a deletion that the database cuts short. */
export async function leaveAfterYears({ table, player }) {
  const veteran = player(61);
  addHistory(table, veteran.user.id, 350, SERVER);
  const privacy = await veteran.command('privacy');
  const ask = (fileLimit) => player(61, { fileLimit }).press(privacy, 'export');
  const [compressed] = await Promise.all([ask(50_000), ask(50_000)]);
  await ask(Math.ceil(compressed.message.files[0].data.length / 2));
  await ask(10);
  await player(61, { isTooMany: true }).press(privacy, 'export');

  const erasing = veteran.press(await veteran.press(privacy, 'deleteData'), 'deleteData');
  await setImmediate();
  table.db.pragma('query_only = ON');
  await erasing;
  table.db.pragma('query_only = OFF');
}
