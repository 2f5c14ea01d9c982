import { expect, onTestFinished, test, vi } from 'vitest';
import { BUSY_AT } from '../../src/discord/answerer.js';
import { createEditQueue } from '../../src/discord/edit-queue.js';
import { createLiveBoards, MAX_CHANNELS, SHRINKS_A_SECOND } from '../../src/discord/live-boards.js';
import { GAMES, PLAYER_1 } from '../../src/playground/discord/stand-in.js';
import { BUTTONS, connect, post, setUpApplication } from './rig.js';

function board(gameId, turn) {
  const shrunk = { content: `row ${gameId}.${turn}` };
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

test.each([
  [
    [board(1, 2), board(1, 1)],
    ['row 1.1', 'board 1.2'],
  ],
  [
    [ending(1, 3), board(1, 2)],
    ['row 1.2', 'ending 1'],
  ],
  [
    [board(2, 1), ending(1, 3), board(2, 0)],
    ['ending 1', 'row 2.0', 'board 2.1'],
  ],
])('boards that land in the wrong order change places: %#', async (messages, expected) => {
  const { act, expectShown } = await table();
  for (const message of messages) await act(post(message));
  await expectShown(expected);
});

const inPlace = (message) =>
  post(
    { content: 'keypad' },
    { private: true, followUps: [{ message, private: false, inPlace: true }] },
  );

test('a row played by touch edits the live board, which later shrinks to what it was posted for', async () => {
  const { act, expectShown } = await table();
  await act(post(board(1, 0)));
  await act(inPlace(board(1, 2)));
  await act(inPlace(board(1, 1)));
  await expectShown(['board 1.2', 'keypad', 'keypad']);
  await act(post(ending(1, 4)));
  await expectShown(['row 1.0', 'keypad', 'keypad', 'ending 1']);
});

test.each([
  ['unknown', async () => {}, []],
  [
    'deleted',
    async ({ act, discord, player }) => {
      await act(post(board(1, 0)));
      discord.deleteMessage(player.messages()[0].id);
    },
    [],
  ],
  [
    'too old',
    async ({ act }, clock) => {
      await act(post(board(1, 0)));
      clock.time += 15 * 60_000;
    },
    ['board 1.0'],
  ],
  ["another game's", ({ act }) => act(post(ending(0, 1))), ['ending 0']],
])('where the live board is %s, a new one is posted', async (_, prepare, above) => {
  const clock = { time: Date.now() };
  const rig = await table({ now: () => clock.time });
  await prepare(rig, clock);
  await rig.act(inPlace(board(1, 1)));
  await rig.act(inPlace(board(1, 2)));
  await rig.expectShown([...above, 'keypad', 'board 1.2', 'keypad']);
});

test('a row played on an old board goes to the lowest one', async () => {
  const { act, expectShown, player } = await table();
  await act(post(board(1, 0)));
  const [old] = player.messages();
  await act(post(board(1, 1)));
  await act({ kind: 'update', message: board(1, 2) }, () => player.click(old, 'Go'));
  await expectShown(['row 1.1', 'board 1.2']);
});

test('follow-ups are boards too, and private messages are not', async () => {
  const { act, expectShown } = await table();
  const followUps = [{ message: board(1, 0), private: false }];
  await act(post({ content: 'keypad' }, { private: true, followUps }));
  await act(post(board(1, 5), { private: true }));
  await act(post(board(1, 2)));
  await expectShown(['keypad', 'row 1.0', 'board 1.5', 'board 1.2']);
});

test('a board updated in place is not shrunk for that, but for a later one', async () => {
  const { act, expectShown, clickLast, routes } = await table();
  await act(post(board(1, 0)));
  await act({ kind: 'update', message: board(1, 1) }, clickLast);
  await act({ kind: 'update', message: board(1, 2) }, clickLast);
  await act(post(board(1, 3)));
  await expectShown(['row 1.0', 'board 1.3']);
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

test('channels are kept apart', async () => {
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

test('shrinking stops while many answers are under way', async () => {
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

async function bareBoards() {
  const { discord } = await setUpApplication();
  const failed = vi.fn();
  const options = { apiUrl: discord.apiUrl, isBusy: () => false, now: () => 0 };
  const boards = createLiveBoards({ ...options, edits: createEditQueue(), observer: { failed } });
  const place = (channel, turn) => {
    const webhook = {
      token: `${channel}-${turn}`,
      application_id: discord.applicationId,
      receivedAt: 0,
    };
    boards.shown(`${channel}`, {
      message: board(1, turn),
      target: { id: null, webhook },
      readAt: 0,
    });
  };
  /** The stand-in knows none of these tokens, so each edit that is sent is reported. */
  const tried = async (count) => {
    await vi.waitUntil(() => failed.mock.calls.length >= count, { timeout: 30_000 });
    return discord.requests.flatMap(({ path }) => /(\d+-\d+)\/messages/.exec(path)?.[1] ?? []);
  };
  return { place, tried };
}

test('the least recently played channel is forgotten at the bound', async () => {
  const { place, tried } = await bareBoards();
  for (let channel = 0; channel <= MAX_CHANNELS; channel++) place(channel, 0);
  place(0, 1);
  place(2, 1);
  expect(await tried(1)).toEqual(['2-0']);
});

test('edits past the budget for a second are dropped', async () => {
  const { place, tried } = await bareBoards();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  for (let turn = 0; turn < 100; turn++) place(1, turn);
  expect(await tried(SHRINKS_A_SECOND)).toHaveLength(SHRINKS_A_SECOND);
});
