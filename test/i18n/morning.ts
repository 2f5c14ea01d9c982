import { expect } from 'vitest';
import { payloadOf } from '../../src/discord/payload.js';
import { createAnnouncer } from '../../src/live/announcer.js';
import { draw } from '../../src/live/draw.js';
import { queueMorningPosts } from '../../src/play/morning/queue.js';
import { checkMessage } from '../../src/playground/discord/stand-in.js';
import { findPost } from '../../src/store/morning-posts.js';
import { solve } from '../morning/rig.js';
import { DAY } from '../support/table.js';
import { crown } from './tour-champion.js';

/** In a server of its own: a Monday's post, an empty one, the pause and every refusal. */
export async function postMornings({ table, theme, player }) {
  const where = { serverId: '200000000000000070' };
  const admin = player(70, { ...where, mayManageServer: true, mayManageRoles: true });
  const daily = { id: admin.channelId, granted: [] };
  const post = async (result) => {
    table.now += DAY;
    const posted = [];
    const requests = {
      async post(_, message) {
        posted.push(checkMessage(payloadOf(message, 'public').body));
        return result;
      },
    };
    const sending = [];
    const parts = { ...table.parts, requests, observer: { failed() {} } };
    queueMorningPosts(parts.services);
    const announce = createAnnouncer(parts, { add: (work) => sending.push(work) });
    await announce(undefined, () => Promise.all(sending));
    expect(posted.length).toBeGreaterThan(0);
    expect(posted.flat()).toEqual([]);
  };
  /** The day's post as it is edited, once one player has solved the puzzle and one has given up. */
  const finishToday = async () => {
    await solve(table, admin, 2);
    await player(72, where).command('daily');
    const game = table.db.prepare('SELECT max(id) FROM games').pluck().get();
    await player(72, where).act({ private: true }, `1:give-up:${game}`);
    const id = table.db.prepare('SELECT max(id) FROM server_days').pluck().get();
    const live = { ...where, subject: { kind: 'day', id }, channelId: daily.id, playerId: null };
    const edited = draw(table.parts, live, { language: locale() });
    expect(checkMessage(payloadOf(edited, 'edit').body)).toEqual([]);
  };
  const locale = () => findPost(table.store, where.serverId).locale;
  // The races that came before have no channel to be announced in.
  table.db.exec('DELETE FROM announcements');

  // A Sunday that ends a month.
  while (!/^Mon, 01/.test(new Date(table.now + DAY).toUTCString())) table.now += DAY;
  const ping = { id: '500000000000000070', mentionable: false };
  await admin.command('server', { champion: true });
  await player(74, { ...where, mayManageServer: true }).command('server', { champion: true });
  const panel = await admin.command('server', { daily, hour: 0, ping });
  await admin.press(
    await admin.choose(await admin.press(panel, 'back'), 'settings.theme', theme),
    'apply',
  );
  await admin.command('server', { night: 'monday' });
  await solve(table, admin, 2);
  await solve(table, player(73, where), 3);
  await player(71, where).command('daily', { code: '1111' });
  await player(72, where).command('daily');
  const game = table.db.prepare('SELECT max(id) FROM games').pluck().get();
  await player(72, where).act({ private: true }, `1:give-up:${game}`);
  await post({ kind: 'sent' });
  await finishToday();
  await crown(table, admin);
  await admin.press(await admin.command('server', { night: 'monday' }), 'stopNight', 'stopNight');
  table.now += 8 * DAY;
  await admin.command('server');
  for (const why of ['gone', 'no-access', 'no-permission', 'wrong-kind', 'blocked']) {
    await admin.command('server', { daily });
    await post({ kind: 'refused', why });
    await admin.command('server');
  }
}
