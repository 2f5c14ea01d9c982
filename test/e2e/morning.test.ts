import Database from 'better-sqlite3';
import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { afterEach, expect, test } from 'vitest';
import {
  GAMES,
  GENERAL,
  MODERATOR,
  PUZZLERS,
  STAFF,
} from '../../src/playground/discord/stand-in.js';
import { textOf } from '../app/play.js';
import { setUp } from '../app/rig.js';
import { cleanUp } from '../support/process.js';

afterEach(cleanUp);

test('set up through Discord, the post is sent by a start and outlasts a kill undoubled', async () => {
  const { discord, cwd, player, start } = await setUp();
  const env = { DATABASE_PATH: `${cwd}/bot.db` };
  const first = await start(env);
  const invited = BigInt(/permissions=(\d+)/.exec(first.output())[1]);
  expect(invited).toBe(Can.ViewChannel | Can.SendMessages | Can.EmbedLinks | Can.AttachFiles);
  const set = async (options) =>
    textOf(await discord.member(MODERATOR).command('server', options).message());
  const closed = { ...GAMES, appPermissions: Can.ViewChannel | Can.EmbedLinks };
  expect(await set({ daily: closed, ping: STAFF })).toMatch(
    /I need \*\*Send Messages.*cannot ping/,
  );
  const commandsAlone = await set({ daily: { ...closed, hidesAppPermissions: true } });
  expect(commandsAlone).toMatch(/No post can come.*oauth2\/authorize\?client_id=\d+/s);
  const daily = { ...GENERAL, appPermissions: invited };
  discord.channels.set(daily.id, daily);
  expect(await set({ daily, hour: 0, ping: PUZZLERS })).not.toContain('⚠️');
  await first.stop();

  // As if it had been turned on yesterday.
  const db = new Database(env.DATABASE_PATH);
  db.exec('UPDATE morning_posts SET since = since - 86400000, due_at = 0');
  discord.stall({ on: 'channelPost', afterEffect: true });
  const second = await start(env);
  await expect.poll(() => player.messages(), { timeout: 30_000 }).toHaveLength(1);
  await second.kill();

  // As if the wait for its answer were over.
  db.exec('UPDATE announcements SET due_at = 0');
  await start(env);
  const sending = db.prepare('SELECT count(*) FROM announcements').pluck();
  await expect.poll(() => sending.get(), { timeout: 30_000 }).toBe(0);
  db.close();
  expect(discord.requests.filter(({ route }) => route === 'channelPost')).toHaveLength(2);
  const posts = player.messages();
  expect(posts).toMatchObject([{ pings: [`&${PUZZLERS.id}`] }]);
  expect((await player.click(posts[0], 'Play').message()).privateTo).toBe(player.user.id);
  expect(discord.violations).toEqual([]);
});
