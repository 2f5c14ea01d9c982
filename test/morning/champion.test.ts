import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { GENERAL, GUILD_ID } from '../../src/playground/discord/stand-in.js';
import { storageAt } from '../../src/store/backup-files.js';
import { renewBackups } from '../../src/store/backup-rotation.js';
import { databaseId } from '../../src/store/identity.js';
import { restoreDatabase } from '../../src/store/restore.js';
import { pruneExpired } from '../../src/store/retention.js';
import { columnsHolding } from '../play/touch.js';
import { Dice } from '../simulation/dice.js';
import { DAY, everythingIn } from '../support/table.js';
import { channelOf, erase, openMornings, solve, unrank } from './rig.js';

const HOUR = 3600;
const APRIL = '2026-04-01T08:00:00Z';
const ROLE_ROUTES = ['roles', 'newRole', 'memberRole'];

/** On the last day of March, Players 1 and 2 lead Player 3, and the admin has asked for the role. */
async function openMarch(options = { champion: true }) {
  const morning = await openMornings(options, '2026-03-31T12:00:00Z');
  const { table, discord, admin, at } = morning;
  for (const [number, guesses] of [5, 5, 6].entries()) {
    await solve(table, table.player(number + 1), guesses);
  }
  const role = () => discord.roles.in(GUILD_ID)[0];
  return {
    ...morning,
    role,
    holders: () => [...(role()?.holders ?? [])].map((id) => Number(id.slice(-2))).sort(),
    page: async () => (await admin.click(await admin.command('server'), 'Champion role')).text,
    asked: () => discord.requests.filter(({ route }) => ROLE_ROUTES.includes(route)),
    async ask(champion) {
      await admin.command('server', { champion });
      await at(0);
    },
    /** Player 3 wins April. */
    async toMay() {
      await solve(table, table.player(3), 5);
      await at('2026-05-01T08:00:00Z');
    },
  };
}

test("the month's winners hold a role without permissions until the next month's post", async () => {
  const { table, discord, at, role, holders, page } = await openMarch();
  await at('2026-04-01T07:59:00Z');
  expect(role()).toMatchObject({ name: 'Champion', permissions: 0n });
  expect(await page()).toContain(`Nobody holds <@&${role().id}> now.`);
  await at(APRIL);
  expect(holders()).toEqual([1, 2]);
  expect(await page()).toContain('is held by **Player 1** and **Player 2**.');

  role().name = 'Top dog';
  await solve(table, table.player(3), 5);
  await at('2026-05-01T07:59:00Z');
  expect(holders()).toEqual([1, 2]);
  // The post has paused by now, for want of players.
  await at('2026-05-01T08:00:00Z');
  expect([holders(), role().name, discord.roles.made.size]).toEqual([[3], 'Top dog', 1]);
  await at('2026-06-04T12:00:00Z');
  expect(holders()).toEqual([]);
});

test('nothing is asked of Discord until an admin asks, and then last month counts', async () => {
  const { at, asked, ask, holders, page } = await openMarch({});
  await at('2026-04-10T12:00:00Z');
  expect([asked(), await page()]).toEqual([[], expect.stringContaining('Off.')]);
  await ask(true);
  expect(holders()).toEqual([1, 2]);
});

test('setting it needs Manage Roles and the morning post, and a refusal saves nothing', async () => {
  const { table, admin, at, asked, status } = await openMarch({});
  const lesser = table.moderator({ mayManageRoles: false });
  for (const champion of [true, false]) {
    expect((await lesser.command('server', { champion, hour: 9 })).text).toContain('Manage Roles');
  }
  expect(await status()).toContain('08:00');
  await admin.act({ private: true }, '1:server-stop:1:post');
  expect((await admin.command('server', { champion: true })).text).toContain('morning post');
  await at(APRIL);
  expect(asked()).toEqual([]);
  const both = await admin.command('server', { champion: true, daily: channelOf(GENERAL, []) });
  expect(both.text).toMatch(/On\..*I need .*Send Messages/s);
});

test('without Manage Roles it says why, links an invite that asks for it, and mends itself', async () => {
  const { discord, admin, at, holders, page } = await openMarch();
  discord.roles.botMayManage = false;
  await at(APRIL);
  expect((await admin.command('server')).text).toContain('wrong with the Champion role');
  const text = await page();
  expect(text).toContain('I need Manage Roles');
  const usual = Can.ViewChannel | Can.SendMessages | Can.EmbedLinks | Can.AttachFiles;
  expect(text).toContain(`&permissions=${usual | Can.ManageRoles})`);
  discord.roles.botMayManage = true;
  await at(HOUR);
  expect([holders(), (await page()).includes('⚠️')]).toEqual([[1, 2], false]);
});

test.each([
  [{ on: 'memberRole', code: 60003 }, 'two-factor'],
  [{ on: 'newRole', code: 30005 }, 'as many roles as Discord allows'],
  [{ on: 'roles', code: 50001 }, 'not a member'],
  [{ on: 'memberRole', status: 503 }, 'did not go through'],
])('%j is explained, and is tried ever more rarely', async (failure, why) => {
  const { discord, at, page, asked } = await openMarch();
  discord.fail({ ...failure, times: Infinity });
  await at(APRIL);
  for (let minute = 0; minute < 30; minute++) await at(60);
  expect(await page()).toContain(why);
  expect(asked().filter(({ status }) => status >= 400).length).toBeLessThan(10);
});

test('a role above the bot is taken back once it has been moved down again', async () => {
  const { at, role, holders, page, toMay } = await openMarch();
  await at(APRIL);
  role().isAboveBot = true;
  await toMay();
  expect([holders(), await page()]).toEqual([[1, 2], expect.stringContaining('must be above it')]);
  role().isAboveBot = false;
  await at(HOUR);
  expect(holders()).toEqual([3]);
});

test('a winner who has left holds up nobody, and gets it on coming back', async () => {
  const { table, discord, at, holders, page } = await openMarch();
  discord.roles.departed.add(table.player(1).user.id);
  await at(APRIL);
  expect([holders(), await page()]).toEqual([[2], expect.stringContaining('has left')]);
  discord.roles.departed.clear();
  await at(DAY / 1000);
  expect(holders()).toEqual([1, 2]);
});

test.each(['permissions', 'channelPermissions'])(
  'a role that has been given %s is taken back, and is won by nobody',
  async (power) => {
    const { at, ask, role, holders, page, asked, toMay } = await openMarch();
    await at(APRIL);
    role()[power] = Can.ManageMessages;
    await at(DAY / 1000);
    expect([holders(), await page()]).toEqual([[], expect.stringContaining('given permissions')]);
    await toMay();
    await ask(true);
    expect(asked().filter(({ method }) => method === 'PUT')).toHaveLength(2);
    role()[power] = 0n;
    await ask(true);
    expect(holders()).toEqual([3]);
  },
);

test('a deleted role turns it off, and is made again only when asked for', async () => {
  const { discord, at, ask, role, holders, page } = await openMarch();
  await at(APRIL);
  discord.roles.made.clear();
  await at('2026-04-09T08:00:00Z');
  expect([role(), await page()]).toEqual([undefined, expect.stringMatching(/Off\..*was deleted/s)]);
  await ask(true);
  expect(holders()).toEqual([1, 2]);
});

test('turning it off, an unranking and a deletion each take it back, and nobody inherits it', async () => {
  const { table, discord, admin, at, ask, holders, asked } = await openMarch();
  await at(APRIL);
  await ask(false);
  const requests = asked().length;
  await at(DAY / 1000);
  expect([holders(), asked().length]).toEqual([[], requests]);
  await ask(true);
  expect([holders(), discord.roles.made.size]).toEqual([[1, 2], 1]);
  await unrank(admin, table.player(2));
  await at(0);
  expect(holders()).toEqual([1]);

  const winner = table.player(1);
  const exported = await winner.click(await winner.command('privacy'), 'Export my data');
  expect(everythingIn(exported)).toMatch(/champions[^\]]*confirmed/);
  await erase(winner);
  await at(0);
  expect([holders(), columnsHolding(table, winner.user.id)]).toEqual([[], []]);
});

test("a deleted player's id is kept for a week at most, where Discord refuses to take it back", async () => {
  const { table, discord, at } = await openMarch();
  await at(APRIL);
  discord.roles.botMayManage = false;
  const { id } = table.player(1).user;
  await erase(table.player(1));
  await at(0);
  pruneExpired(table.store, table.now + 6 * DAY);
  expect(columnsHolding(table, id)).toEqual(['champions.player_id']);
  pruneExpired(table.store, table.now + 7 * DAY);
  expect(columnsHolding(table, id)).toEqual([]);
});

test('a restore takes back a role that was made and given after the backup', async () => {
  const { table, discord, rig, at, ask, holders } = await openMarch({});
  const storage = storageAt(table.path);
  renewBackups(storage, databaseId(table.store), Date.now());
  await solve(table, table.player(4), 4);
  await ask(true);
  await at(APRIL);
  expect(holders()).toEqual([4]);
  table.db.close();
  restoreDatabase(storage);
  rig.restart();
  await at(0);
  expect(holders()).toEqual([]);
  await ask(true);
  expect([holders(), discord.roles.made.size]).toEqual([[1, 2], 1]);
});

test('a kill while the role is being made or given leaves one role, which can be taken back', async () => {
  const { table, discord, rig, at, ask, role, holders } = await openMarch();
  table.now = Date.parse(APRIL);
  for (const [on, hasArrived] of [
    ['newRole', role],
    ['memberRole', () => holders().length],
  ]) {
    discord.stall({ on, afterEffect: true });
    table.now += 60_000;
    rig.live.keepRoles().catch(() => {});
    await expect.poll(hasArrived).toBeTruthy();
    rig.restart();
  }
  await ask(false);
  await at(60);
  expect([holders(), discord.roles.made.size]).toEqual([[], 1]);
});

test.each([1, 2, 3, 4, 5, 6])(
  'whatever fails, it ends with one role, rightly held (seed %i)',
  async (seed) => {
    const { discord, rig, at, ask, holders, toMay } = await openMarch();
    const dice = new Dice(seed);
    const failures = [{ status: 502, afterEffect: true }, { status: 500 }, { code: 50013 }];
    for (const failure of failures) {
      const on = ({ route }) => ROLE_ROUTES.includes(route) && dice.below(8) === 0;
      discord.fail({ ...failure, on, times: Infinity });
    }
    let isOn = true;
    await at(APRIL);
    for (let step = 0; step < 16; step++) {
      if (step === 8) await toMay();
      if (dice.below(4) === 0) rig.restart();
      if (dice.below(3) === 0) {
        isOn = !isOn;
        await ask(isOn);
      }
      await at(60);
    }
    discord.clearFaults();
    await at(HOUR);
    expect(holders()).toEqual(isOn ? [3] : []);
    expect(discord.roles.made.size).toBeLessThanOrEqual(1);
  },
);
