import { expect } from 'vitest';
import { payloadOf } from '../../src/discord/payload.js';
import { WEEKDAYS } from '../../src/engine/night.js';
import { draw } from '../../src/live/draw.js';
import { runNights } from '../../src/play/night/run.js';
import { checkMessage } from '../../src/playground/discord/stand-in.js';

/** In a server of its own: the night's page, its card in every state, and what it refuses. */
export async function holdNights({ table, t, player }) {
  const serverId = '200000000000000080';
  const admin = player(80, { serverId, channelId: '390000000000000080', mayManageServer: true });
  const { channelId } = admin;
  const { db } = table;
  const page = async () => admin.click(await admin.command('server'), t('night.title'));
  await page();
  for (const night of WEEKDAYS) await admin.command('server', { night });
  const ping = { id: '500000000000000080', mentionable: true };
  const post = await admin.command('server', { daily: { id: channelId, granted: null }, ping });
  await admin.press(post, 'stopPost', 'cancel', 'stopPing', 'cancel');
  await admin.command('server', { hour: 8, night: 'sunday', champion: false });

  table.now = db.prepare('SELECT max(next_at) - 1 FROM night_schedules').pluck().get();
  while (runNights(table.parts.services));
  const subject = { kind: 'night', id: db.prepare('SELECT id FROM nights').pluck().get() };
  for (const state of ['soon', 'waiting', 'called-off', 'offline', 'unposted', 'busy']) {
    db.prepare('UPDATE nights SET state = ?, due_at = NULL').run(state);
    const where = { subject, serverId, channelId, playerId: null };
    const card = draw(table.parts, where, { language: t.language });
    expect(checkMessage(payloadOf(card, 'public').body)).toEqual([]);
    if (state === 'soon' || state === 'waiting') await admin.command('start');
  }
  await page();
  db.exec('UPDATE night_schedules SET next_at = NULL, empty_nights = 3');
  await admin.press(await page(), 'stopNight', 'stopNight');
  await admin.press(post, 'stopPost', 'stopPost');
}
