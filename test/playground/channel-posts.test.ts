import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, onTestFinished, test } from 'vitest';
import {
  GENERAL,
  PUZZLERS,
  STAFF,
  startStandIn,
  THREAD,
} from '../../src/playground/discord/stand-in.js';
import { setUp } from './rig.js';

async function bare() {
  const clock = { time: Date.UTC(2030, 0, 1) };
  const discord = await startStandIn({ now: () => clock.time });
  onTestFinished(() => discord.close());
  const post = async (body = {}, { id } = GENERAL) => {
    const response = await fetch(`${discord.apiUrl}/v10/channels/${id}/messages`, {
      method: 'POST',
      headers: { authorization: `Bot ${discord.token}` },
      body: JSON.stringify({ content: 'Hello', ...body }),
    });
    return response.json();
  };
  return { discord, clock, post };
}

test('an enforced nonce gives the first message back, for two minutes', async () => {
  const { clock, post } = await bare();
  const body = { nonce: 'a', enforce_nonce: true };
  const { id } = await post(body);
  clock.time += 119_000;
  expect((await post(body)).id).toBe(id);
  clock.time += 1000;
  const second = await post(body);
  expect(second.id).not.toBe(id);
  expect((await post({ nonce: 'a' })).id).not.toBe(second.id);
});

test.each([
  [{ nonce: 'n'.repeat(26) }, GENERAL, 50035],
  [{ flags: 64 }, GENERAL, 50035],
  [{}, { ...GENERAL, appPermissions: Can.SendMessages }, 50001],
  [{}, { ...GENERAL, appPermissions: Can.ViewChannel }, 50013],
  [{}, { ...THREAD, appPermissions: Can.ViewChannel | Can.SendMessages }, 50013],
])('refusal %#', async (body, channel, code) => {
  const { discord, post } = await bare();
  discord.channels.set(channel.id, channel);
  expect((await post(body, channel)).code).toBe(code);
});

test('a post pings by default, but only the roles that the bot may', async () => {
  const { post } = await bare();
  const content = `<@&${PUZZLERS.id}> <@&${STAFF.id}> @everyone`;
  expect((await post({ content })).pings).toEqual([`&${PUZZLERS.id}`]);
});

test('a channel takes 5 posts in 5 s, and all together 50 in 1 s', async () => {
  const { clock, post } = await bare();
  for (let sent = 0; sent < 5; sent++) await post();
  clock.time += 1000;
  expect(await post()).toMatchObject({ retry_after: 4, global: false });
  for (let id = 1; id < 50; id++) expect((await post({}, { id })).code).toBe(10003);
  expect(await post({}, THREAD)).toMatchObject({ retry_after: 1, global: true });
});

test('a public message is edited through its channel once its token is dead, and a private one never', async () => {
  const { discord, client, clock, post } = await setUp();
  const [open, hidden] = [await post('Old'), await post({ content: 'Old', flags: 64 })];
  const edit = ({ id }, channel = GENERAL) =>
    client.rest.patch(`/channels/${channel.id}/messages/${id}`, { body: { content: 'New' } });
  clock.time += 16 * 60_000;
  await edit(open);
  expect(discord.message(open.id).content).toBe('New');
  await expect(edit(hidden)).rejects.toMatchObject({ code: 10008 });
  await expect(edit(open, THREAD)).rejects.toMatchObject({ code: 10008 });
  discord.guildIds.clear();
  await expect(edit(open)).rejects.toMatchObject({ code: 50001 });
  discord.channels.clear();
  await expect(edit(open)).rejects.toMatchObject({ code: 10003 });
});
