import { createRoleKeeper } from '../../src/live/role-keeper.js';
import { setRanked } from '../../src/store/servers.js';

const ROLE = { id: '500000000000000071', name: '', hasPermissions: false, isManaged: false };
const sent = (value = undefined) => ({ kind: 'sent', value });
const refused = (why) => ({ kind: 'refused', why });

/** On the first of a month that has a winner: the Champion role's page in each of its states. */
export async function crown(table, admin) {
  async function ask({ all = [ROLE], created = sent(ROLE.id), given = sent() } = {}, isOn = true) {
    if (isOn !== null) await admin.command('server', { champion: isOn });
    const roles = {
      list: async () => sent(all),
      hasChannelPermissions: async () => sent(false),
      create: async () => created,
      give: async () => given,
      takeBack: async () => sent(),
    };
    const parts = { ...table.parts, requests: { roles }, observer: { failed() {} } };
    await createRoleKeeper(parts, { add() {} })(undefined, async () => {});
    await admin.press(await admin.command('server'), 'champion');
  }
  await ask({ all: [], created: refused('too-many-roles') });
  await ask({ all: [] });
  for (const why of ['no-access', 'no-permission', 'two-factor', 'not-member', undefined]) {
    await ask({ given: refused(why) });
  }
  await ask({ all: [{ ...ROLE, hasPermissions: true }] });
  await ask();
  // With its winners off the rankings, nobody holds it.
  const winners = table.db.prepare('SELECT server_id, player_id FROM champions').raw().all();
  for (const [serverId, id] of winners) setRanked(table.store, serverId, id, false);
  await ask({}, null);
  for (const [serverId, id] of winners) setRanked(table.store, serverId, id, true);
  await ask({ all: [] }, null);
  await ask({}, false);
}
