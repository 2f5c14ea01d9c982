import { expect } from 'vitest';
import { wordPost } from '../../src/bot/morning-post.js';
import { payloadOf } from '../../src/discord/payload.js';
import { claimPost, settlePost } from '../../src/play/morning/claim.js';
import { checkMessage } from '../../src/playground/discord/stand-in.js';
import { solve } from '../morning/rig.js';
import { DAY } from '../support/table.js';

/** In a server of its own: a Monday's post, an empty one, the pause and every refusal. */
export async function postMornings({ table, theme, player }) {
  const where = { serverId: '200000000000000070' };
  const admin = player(70, { ...where, mayManageServer: true });
  const services = { store: table.store, clock: () => table.now };
  const daily = { id: admin.channelId, granted: [] };
  const post = (delivery) => {
    table.now += DAY;
    const claimed = claimPost(services);
    expect(checkMessage(payloadOf(wordPost(claimed).message, 'public').body)).toEqual([]);
    settlePost(services, claimed, delivery);
  };

  while (new Date(table.now).getUTCDay() !== 0) table.now += DAY;
  const ping = { id: '500000000000000070', mentionable: false };
  const panel = await admin.command('server', { daily, hour: 0, ping });
  await admin.press(await admin.choose(panel, 'settings.theme', theme), 'apply');
  await solve(table, admin, 2);
  await player(71, where).command('daily', { code: '1111' });
  await player(72, where).command('daily');
  const game = table.db.prepare('SELECT max(id) FROM games').pluck().get();
  await player(72, where).act({ private: true }, `1:give-up:${game}`);
  post({ kind: 'sent' });
  table.now += 8 * DAY;
  await admin.command('server');
  for (const why of ['gone', 'no-access', 'no-permission', 'wrong-kind', 'blocked']) {
    await admin.command('server', { daily });
    post({ kind: 'refused', why });
    await admin.command('server');
  }
}
