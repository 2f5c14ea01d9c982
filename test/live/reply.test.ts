import { DiscordAPIError } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { causeOf } from '../../src/discord/faults.js';
import { FULL_AT } from '../../src/live/live.js';
import { PLAYER_1, PLAYER_2 } from '../../src/playground/discord/stand-in.js';
import { BUTTONS, connect, liveOf, post } from '../discord/rig.js';

const PICTURE = {
  embeds: [{ image: { url: 'attachment://board.png' } }],
  files: [{ name: 'board.png', data: Buffer.from('picture'), description: 'A board' }],
  fallback: { content: 'In words' },
};
const FOLLOW_UPS = [
  { message: { content: 'Second' }, private: false },
  { message: { content: 'Third' }, private: true },
];

const deferral = (becomes, settled) => ({
  kind: 'deferral',
  becomes,
  pending: Promise.resolve(settled),
});
const shown = (member) => member.messages().map(({ content }) => content);

test('follow-ups keep their order and their own privacy, though one is slow', async () => {
  const { discord, player, reply, settled } = await connect();
  discord.stall({ on: 'followUp', ms: 50 });
  reply(post({ content: 'First' }, { private: true, followUps: FOLLOW_UPS }));
  player.command('play');
  await settled(1);
  expect(shown(player)).toEqual(['First', 'Second', 'Third']);
  expect(shown(discord.member(PLAYER_2))).toEqual(['Second']);
  expect(discord.violations).toEqual([]);
});

test('only the user that a message names in `ping` is pinged', async () => {
  const { player, reply } = await connect();
  const content = `@everyone <@${PLAYER_1.id}> <@${PLAYER_2.id}> <@&5>`;
  reply(post({ content }));
  expect((await player.command('play').message()).pings).toEqual([]);
  reply(post({ content, ping: PLAYER_2.id }));
  expect((await player.command('play').message()).pings).toEqual([PLAYER_2.id]);
});

test.each([
  ['an update', { kind: 'update', message: { embeds: [{ title: 'New' }] } }],
  ['a deferred update', deferral('update', { message: { embeds: [{ title: 'New' }] } })],
])('%s replaces the whole message', async (_, update) => {
  const { discord, player, reply, settled } = await connect();
  reply(post({ ...PICTURE, content: 'Old', components: BUTTONS }));
  const old = await player.command('play').message();
  expect(old.attachments).toMatchObject([{ filename: 'board.png', description: 'A board' }]);
  reply(update);
  player.click(old, 'Go');
  await settled(2);
  expect(player.messages()).toMatchObject([
    { id: old.id, content: '', embeds: [{ title: 'New' }], components: [], attachments: [] },
  ]);
  expect(discord.violations).toEqual([]);
});

test('a deferral becomes a private message', async () => {
  const { player, reply } = await connect();
  reply(deferral('private', { message: { content: 'Done' } }));
  expect(await player.command('play').message()).toMatchObject({
    content: 'Done',
    privateTo: PLAYER_1.id,
  });
});

test('a deferred update may leave the clicked message as it is', async () => {
  const { player, reply, settled } = await connect();
  reply(post({ content: 'First', components: BUTTONS }));
  const first = await player.command('play').message();
  reply(deferral('update', { message: null, followUps: FOLLOW_UPS }));
  player.click(first, 'Go');
  await settled(2);
  expect(shown(player)).toEqual(['First', 'Second', 'Third']);
});

test('a null reply sends nothing', async () => {
  const { player, reply, settled, routes } = await connect();
  reply(null);
  player.command('play');
  await settled(1);
  expect(routes('callback')).toEqual([]);
});

test("follow-ups are not held to the library's 50 requests a second", async () => {
  const { player, reply, settled, routes, discord } = await connect({ deadlineMs: 60_000 });
  // A frozen clock never opens a second window, so any such limit would hold the 51st for ever.
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  reply(post({ content: 'First' }, { followUps: FOLLOW_UPS }));
  for (let move = 0; move < 40; move++) player.command('play');
  await settled(40);
  expect(routes('followUp').map(({ status }) => status)).toEqual(Array(80).fill(200));
  expect(discord.violations).toEqual([]);
});

describe('where the files are refused, the fallback is sent', () => {
  test.each([
    ['callback', post(PICTURE), ['In words']],
    ['original', deferral('private', { message: PICTURE }), ['In words']],
    [
      'followUp',
      post({ content: 'First' }, { followUps: [{ message: PICTURE, private: false }] }),
      ['First', 'In words'],
    ],
  ])('on the route %s', async (on, answer, expected) => {
    const { discord, player, reply, settled } = await connect();
    discord.fail({ on, code: 50013 });
    reply(answer);
    player.command('play');
    await settled(1);
    expect(shown(player)).toEqual(expected);
  });
});

describe('when Discord fails', () => {
  test.each([{ status: 429 }, { status: 503 }, { reset: true }])(
    'a reply is tried again after %o',
    async (failure) => {
      const { discord, player } = await connect();
      discord.fail({ on: 'callback', ...failure });
      expect((await player.command('play').message()).content).toBe('Fine');
    },
  );

  test.each([
    { reset: true, times: 1 },
    { status: 502, times: Number.POSITIVE_INFINITY },
  ])("follow-ups go out though the acknowledgement's answer is lost: %o", async (failure) => {
    const { discord, player, reply, settled } = await connect();
    discord.fail({ on: 'callback', afterEffect: true, ...failure });
    reply(post({ content: 'First' }, { followUps: FOLLOW_UPS }));
    player.command('play');
    await settled(1);
    expect(shown(player)).toEqual(['First', 'Second', 'Third']);
  });

  test.each([
    ['callback', 10062, 0],
    ['followUp', 50027, 1],
    ['followUp', 50013, 2],
  ])('after %s error %i, %i follow-ups are tried, and play goes on', async (on, code, tried) => {
    const { discord, player, reply, settled, routes, failures } = await connect();
    discord.fail({ on, code });
    reply(post(PICTURE, { followUps: FOLLOW_UPS }));
    player.command('play');
    await settled(1);
    expect(routes('callback')).toHaveLength(1);
    expect(routes('followUp')).toHaveLength(tried);
    expect(failures).toEqual([expect.stringContaining(`code ${code}`)]);
    reply(post({ content: 'Next' }));
    expect((await player.command('play').message()).content).toBe('Next');
  });

  test('what is reported holds no token and no part of the body', async () => {
    const { player, reply, settled, failures } = await connect();
    reply(post({ content: 'red yellow '.repeat(200) }));
    const { token } = player.command('play');
    await settled(1);
    expect(failures).toEqual([expect.stringContaining('code 50035')]);
    expect(failures[0]).not.toMatch(new RegExp(`${token}|yellow`));
  });

  test('a complaint about a field gives its name, and not its value', () => {
    const complaint = { code: 'BASE_TYPE_CHOICES', message: 'Value "red yellow" is not valid.' };
    const errors = { embeds: { 0: { title: { _errors: [complaint] } } } };
    const answer = { code: 50035, message: 'Invalid Form Body', errors };
    expect(causeOf(new DiscordAPIError(answer, 50035, 400, 'POST', '/', {}))).toBe(
      'HTTP 400, code 50035: Invalid Form Body; embeds[0].title[BASE_TYPE_CHOICES]',
    );
  });

  test('past the bound on answers under way, an interaction is not played', async () => {
    const failed = vi.fn();
    const dispatch = vi.fn(() => null);
    const live = liveOf({ apiUrl: 'http://127.0.0.1:1' }, dispatch, { failed });
    for (let sent = 0; sent <= FULL_AT; sent++)
      live.answer({ user: { id: `${sent}` }, channelId: '2' });
    await live.drain();
    expect(dispatch).toHaveBeenCalledTimes(FULL_AT);
    expect(failed).toHaveBeenCalledOnce();
  });
});
