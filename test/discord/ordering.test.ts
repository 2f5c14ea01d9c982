import { expect, test, vi } from 'vitest';
import { BUTTONS, connect, post } from './rig.js';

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
  const { player, tap, reply, settled } = await counter();
  let finish = (_) => {};
  reply({
    kind: 'deferral',
    becomes: 'update',
    pending: new Promise((resolve) => {
      finish = resolve;
    }),
  });
  await tap().acknowledged();
  reply({ kind: 'update', message: state('later') });
  await tap().message();
  finish({ message: state('earlier') });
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

test("a player's keypad is redrawn when the game moves on, until it shows something else", async () => {
  const { player, reply, settled } = await connect();
  let turn = 0;
  const redraw = async () => state(`keypad ${turn}`);
  const move = async (count) => {
    reply(post(state(`board ${++turn}`, { live: { gameId: 1, turn, shrunk: null } })));
    player.command('play');
    await settled(count);
  };
  reply(
    post(state('keypad 0', { follows: { gameId: 1, playerId: '1', turn, redraw } }), {
      private: true,
    }),
  );
  await player.command('play').message();
  await move(2);
  expect(shown(player)[0]).toBe('keypad 1');
  reply({ kind: 'update', message: state('a question') });
  player.click(player.messages()[0], 'Go');
  await settled(3);
  await move(4);
  expect(shown(player)[0]).toBe('a question');
});
