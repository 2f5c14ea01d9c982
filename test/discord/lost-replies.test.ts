import { expect, test } from 'vitest';
import { BUTTONS, connect, post } from './rig.js';

function board(turn) {
  const live = { gameId: 1, turn, shrunk: { content: `row ${turn}` } };
  return { content: `board ${turn}`, components: BUTTONS, live };
}

const toChannel = (message, inPlace = false) => ({ message, private: false, inPlace });

/** A channel, and a game whose keypads show `game.turn` when they are redrawn. */
async function table() {
  const rig = await connect({ deadlineMs: 60_000 });
  const game = { turn: 0 };
  const keypad = (name) => {
    const draw = () => ({ content: `${name} ${game.turn}`, components: BUTTONS });
    const follows = { gameId: 1, playerId: '1', turn: game.turn, redraw: async () => draw() };
    return { ...draw(), follows };
  };
  const send = async (answer, action = () => rig.player.command('play')) => {
    const count = rig.seen.length + 1;
    rig.reply(answer);
    const exchange = action();
    await expect.poll(() => rig.seen.length, { timeout: 30_000, interval: 5 }).toBe(count);
    return exchange;
  };
  return {
    ...rig,
    game,
    keypad,
    send,
    async act(answer, action?) {
      await send(answer, action);
      await rig.settled(rig.seen.length);
    },
    /** Holds back Discord's answer to the next request, which has its effect at once. */
    slowAnswer: (on) => rig.discord.stall({ on, afterEffect: true }),
    async expectShown(expected) {
      const shown = () => rig.player.messages().map(({ content }) => content);
      await rig.settled(rig.seen.length);
      await expect.poll(shown, { timeout: 30_000 }).toEqual(expected);
    },
  };
}

const followedBy = (followUp) =>
  post({ content: 'Done' }, { private: true, followUps: [followUp] });

test.each([
  ['reply', { on: 'callback', code: 10062 }, post(board(1)), []],
  ['follow-up', { on: 'followUp', code: 50013 }, followedBy(toChannel(board(1))), ['Done']],
  ['token', { on: 'callback', code: 10062 }, followedBy(toChannel(board(1), true)), []],
])(
  'a move whose %s Discord refuses shows on the board and the keypads',
  async (_, failure, move, below) => {
    const { act, discord, expectShown, game, keypad } = await table();
    await act(post(board(0)));
    await act(post(keypad('keypad'), { private: true }));
    discord.fail(failure);
    game.turn = 1;
    await act(move);
    await expectShown(['board 1', 'keypad 1', ...below]);
  },
);

test('a move whose reply is refused shows on a board that was still on its way', async () => {
  const { discord, expectShown, failures, send, slowAnswer } = await table();
  const release = slowAnswer('callback');
  await (await send(post(board(0)))).acknowledged();
  discord.fail({ on: 'callback', code: 10062 });
  await send(post(board(1)));
  await expect.poll(() => failures.length, { timeout: 30_000 }).toBe(1);
  release();
  await expectShown(['board 1']);
});

test("a late board changes places though Discord's answer to it is lost", async () => {
  const { act, discord, expectShown } = await table();
  await act(post(board(2)));
  discord.fail({ on: 'callback', status: 502, afterEffect: true });
  await act(post(board(1)));
  await expectShown(['row 1', 'board 2']);
});

test('boards that change places do not cover a row that was played meanwhile', async () => {
  const { discord, expectShown, player, routes, send, slowAnswer } = await table();
  const land = discord.stall({ on: 'callback' });
  await send(post(board(0)));
  await expect.poll(() => routes('callback').length, { timeout: 30_000 }).toBe(1);
  await (await send(post(board(1)))).acknowledged();
  const release = slowAnswer('callback');
  await (await send(followedBy(toChannel(board(2), true)))).acknowledged();
  land();
  await discord.until(() => player.messages().at(-1).content === 'board 1');
  release();
  await expectShown(['row 0', 'Done', 'board 2']);
});

test('the keypad that was asked for last is followed, whichever answer comes last', async () => {
  const { act, expectShown, game, keypad, send, slowAnswer } = await table();
  const release = slowAnswer('callback');
  const second = slowAnswer('callback');
  for (const name of ['first', 'second', 'third']) {
    await (await send(post(keypad(name), { private: true }))).acknowledged();
  }
  release();
  second();
  await expectShown(['first 0', 'second 0', 'third 0']);
  game.turn = 1;
  await act(post(board(1)));
  await expectShown(['first 0', 'second 1', 'third 1', 'board 1']);
});
