import { expect, onTestFinished, test, vi } from 'vitest';
import { BUSY_AT } from '../../src/discord/answerer.js';
import { createTidier, EDITS_A_SECOND, MAX_CHANNELS } from '../../src/discord/tidy.js';
import { GAMES, PLAYER_1 } from '../../src/playground/discord/stand-in.js';
import { BUTTONS, connect, post, setUpApplication } from './rig.js';

function board(gameId, turn) {
  const shrunk = () => ({ content: `row ${gameId}.${turn}` });
  return {
    content: `board ${gameId}.${turn}`,
    components: BUTTONS,
    live: { gameId, turn, shrunk },
  };
}

function ending(gameId, turn) {
  return { content: `ending ${gameId}`, live: { gameId, turn, shrunk: null } };
}

async function table(options = {}) {
  const rig = await connect(options);
  const shown = () => rig.player.messages().map(({ content }) => content);
  const act = async (answer, action = () => rig.player.command('play')) => {
    const count = rig.seen.length + 1;
    rig.reply(answer);
    action();
    await rig.settled(count);
  };
  return {
    ...rig,
    act,
    clickLast: () => rig.player.click(rig.player.messages().at(-1), 'Go'),
    /** An edit that should not have been sent would have been sent before those that should. */
    async expectShown(expected) {
      await expect.poll(shown, { timeout: 30_000 }).toEqual(expected);
    },
  };
}

test('each board shrinks the one before, and an ending stays', async () => {
  const { act, expectShown, player } = await table();
  for (const message of [board(1, 0), board(1, 1), ending(1, 2), board(2, 0), board(2, 1)]) {
    await act(post(message));
  }
  await expectShown(['row 1.0', 'row 1.1', 'ending 1', 'row 2.0', 'board 2.1']);
  expect(player.messages()[0].components).toEqual([]);
});

test('a board that arrives late shrinks itself', async () => {
  const { act, expectShown } = await table();
  for (const message of [board(1, 2), board(1, 1), ending(1, 3), board(1, 3)])
    await act(post(message));
  await expectShown(['row 1.2', 'row 1.1', 'ending 1', 'row 1.3']);
});

test('follow-ups are boards too, and private messages are not', async () => {
  const { act, expectShown } = await table();
  const followUps = [{ message: board(1, 0), private: false }];
  await act(post({ content: 'keypad' }, { private: true, followUps }));
  await act(post(board(1, 5), { private: true }));
  await act(post(board(1, 2)));
  await expectShown(['keypad', 'row 1.0', 'board 1.5', 'board 1.2']);
});

test('a board updated in place is not shrunk for that, and later shrinks to its new row', async () => {
  const { act, expectShown, clickLast, routes } = await table();
  await act(post(board(1, 0)));
  await act({ kind: 'update', message: board(1, 1) }, clickLast);
  await act({ kind: 'update', message: board(1, 2) }, clickLast);
  await act(post(board(1, 3)));
  await expectShown(['row 1.2', 'board 1.3']);
  expect(routes('original')).toHaveLength(1);
});

test('a board that became another message is left alone', async () => {
  const { act, expectShown, clickLast } = await table();
  await act(post(board(1, 0)));
  await act({ kind: 'update', message: { content: 'other' } }, clickLast);
  await act(post(board(1, 1)));
  await act(post(board(1, 2)));
  await expectShown(['other', 'row 1.1', 'board 1.2']);
});

test('channels are tidied apart', async () => {
  const { act, expectShown, discord } = await table();
  const elsewhere = discord.member(PLAYER_1, GAMES);
  await act(post(board(1, 0)), () => elsewhere.command('play'));
  await act(post(board(2, 0)));
  await act(post(board(2, 1)));
  await expectShown(['row 2.0', 'board 2.1']);
  expect(elsewhere.messages()[0].content).toBe('board 1.0');
});

test('a dead token is not tried', async () => {
  let time = Date.now();
  const { act, expectShown, routes } = await table({ now: () => time });
  await act(post(board(1, 0)));
  time += 15 * 60_000;
  await act(post(board(1, 1)));
  await act(post(board(1, 2)));
  await expectShown(['board 1.0', 'row 1.1', 'board 1.2']);
  expect(routes('original')).toHaveLength(1);
});

test('an edit that hangs or fails holds up no move, and is not tried again', async () => {
  const { act, expectShown, discord, routes } = await table();
  discord.stall({ on: 'original' });
  discord.fail({ on: 'original', status: 429 });
  discord.fail({ on: 'original', status: 500 });
  for (const turn of [0, 1, 2, 3, 4]) {
    await act(post(board(1, turn)));
    await expect.poll(() => routes('original').length, { timeout: 30_000 }).toBe(turn);
  }
  await expectShown(['board 1.0', 'board 1.1', 'board 1.2', 'row 1.3', 'board 1.4']);
});

test('tidying stops while many answers are under way', async () => {
  const { act, expectShown, discord, player, reply, settled } = await table();
  await act(post(board(1, 0)));
  let release = (_) => {};
  const pending = new Promise((resolve) => {
    release = resolve;
  });
  reply({ kind: 'deferral', becomes: 'private', pending });
  const crowd = Array.from({ length: BUSY_AT }, () =>
    discord.member(PLAYER_1, GAMES).command('play'),
  );
  await Promise.all(crowd.map((exchange) => exchange.acknowledged()));
  reply(post(board(1, 1), { followUps: [{ message: { content: 'after' }, private: true }] }));
  await player.command('play').followUp();
  release({ message: { content: 'Done' } });
  await settled(BUSY_AT + 2);
  await act(post(board(1, 2)));
  await expectShown(['board 1.0', 'row 1.1', 'after', 'board 1.2']);
});

async function bareTidier() {
  const { discord } = await setUpApplication();
  const failed = vi.fn();
  const options = { apiUrl: discord.apiUrl, isBusy: () => false, now: () => 0 };
  const tidier = createTidier({ ...options, observer: { failed } });
  const place = (channel, turn) => {
    const id = `${channel}-${turn}`;
    const interaction = { id, token: id, application_id: discord.applicationId };
    const { live } = board(1, turn);
    tidier.posted(`${channel}`, { live, interaction, receivedAt: 0, messageId: null });
  };
  /** The stand-in knows none of these tokens, so each edit that is sent is reported. */
  const tried = async (count) => {
    await vi.waitUntil(() => failed.mock.calls.length >= count, { timeout: 30_000 });
    return discord.requests.flatMap(({ path }) => /(\d+-\d+)\/messages/.exec(path)?.[1] ?? []);
  };
  return { place, tried };
}

test('the least recently played channel is forgotten at the bound', async () => {
  const { place, tried } = await bareTidier();
  for (let channel = 0; channel <= MAX_CHANNELS; channel++) place(channel, 0);
  place(0, 1);
  place(2, 1);
  expect(await tried(1)).toEqual(['2-0']);
});

test('edits past the budget for a second are dropped', async () => {
  const { place, tried } = await bareTidier();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  for (let turn = 0; turn < 100; turn++) place(1, turn);
  expect(await tried(EDITS_A_SECOND)).toHaveLength(EDITS_A_SECOND);
});
