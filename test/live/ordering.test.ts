import { expect, test, vi } from 'vitest';
import { BUTTONS, connect, post } from '../discord/rig.js';

const state = (content, more = {}) => ({ content, components: BUTTONS, ...more });
const shown = (member) => member.messages().map(({ content }) => content);

/** A message whose button counts its taps. */
async function counter(options) {
  const rig = await connect({ deadlineMs: 60_000, ...options });
  rig.reply(post(state('0'), { private: true }));
  const message = await rig.player.command('play').message();
  let taps = 0;
  rig.reply(() => ({ kind: 'update', message: state(String(++taps)) }));
  return { ...rig, tap: () => rig.player.click(message, 'Go') };
}

test('an update that is overtaken does not cover the later ones, of which only the last is sent', async () => {
  const { discord, player, tap, settled, routes } = await counter();
  const release = discord.stall({ on: 'callback' });
  tap();
  await discord.until(() => routes('callback').length === 2);
  await Promise.all([tap().acknowledged(), tap().acknowledged()]);
  release();
  await settled(4);
  expect(shown(player)).toEqual(['3']);
  expect(routes('original')).toHaveLength(1);
});

test('an update that is tried again after a 502 does not cover a later one', async () => {
  const { discord, player, tap, settled, routes } = await counter();
  discord.fail({ on: 'callback', status: 502 });
  const release = discord.stall({ on: 'callback' });
  tap();
  await vi.waitUntil(() => routes('callback').length === 3, { timeout: 30_000 });
  await tap().acknowledged();
  release();
  await settled(3);
  expect(shown(player)).toEqual(['2']);
});

test('a state that was slow to draw does not cover a later one', async () => {
  let finish = (_) => {};
  const drawn = new Promise((resolve) => {
    finish = resolve;
  });
  const { player, tap, reply, settled } = await counter({ painter: { paint: () => drawn } });
  const picture = { name: 'board.png', alt: 'A board' };
  reply({ kind: 'update', message: state('earlier', { picture, fallback: state('earlier') }) });
  await tap().acknowledged();
  reply({ kind: 'update', message: state('later') });
  await tap().acknowledged();
  finish(Buffer.from('picture'));
  await settled(3);
  expect(shown(player)).toEqual(['later']);
});

test('an acknowledgement that stalls is tried again without waiting for it', async () => {
  const { discord, player, settled } = await connect({ retryAfterMs: 50, deadlineMs: 60_000 });
  discord.stall({ on: 'callback' });
  player.command('play');
  await settled(1);
  expect(shown(player)).toEqual(['Fine']);
});

test('an upload that stalls is deferred, and sent after the deadline', async () => {
  const { discord, player, reply, settled } = await connect({
    retryAfterMs: 50,
    deadlineMs: 60_000,
  });
  discord.stall({ on: ({ route, uploads }) => route === 'callback' && uploads.length > 0 });
  reply(post({ content: 'Drawn', files: [{ name: 'board.png', data: Buffer.from('picture') }] }));
  const exchange = player.command('play');
  await settled(1);
  expect(exchange.acknowledgement.kind).toBe('deferred');
  expect(player.messages()).toMatchObject([
    { content: 'Drawn', attachments: [{ filename: 'board.png' }] },
  ]);
});
