import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { createCardKeeper } from '../../src/discord/card-keeper.js';
import { createEditQueue } from '../../src/discord/edit-queue.js';

function setUp(count) {
  const kept = Array.from({ length: count }, (_, index) => ({
    raceId: index,
    applicationId: '1',
    token: `card${index}`,
    startedAt: 0,
    revision: 0,
    ended: 0,
  }));
  const rig = { kept, now: 0, busy: false, error: null, edited: [] };
  const underWay = [];
  const keep = createCardKeeper({
    cards: { list: () => kept.map((card) => ({ ...card })), draw: () => ({ content: 'Card' }) },
    rest: {
      async patch(route) {
        rig.edited.push(Number(/card(\d+)/.exec(route)[1]));
        if (rig.error) throw rig.error;
      },
    },
    edits: createEditQueue(),
    observer: { failed() {} },
    isBusy: () => rig.busy,
    now: () => rig.now,
    track: (work) => underWay.push(work),
  });
  /** Every card changes, and then the keeper has its turn. Gives the cards that it edited. */
  rig.tick = async (now, changes = 1) => {
    rig.now = now;
    for (const card of kept) card.revision += changes;
    keep();
    await Promise.all(underWay.splice(0));
    return rig.edited.splice(0);
  };
  return rig;
}

test('a card is edited only when it has changed, and at most once a second', async () => {
  const { tick } = setUp(1);
  expect([
    await tick(0, 0),
    await tick(250),
    await tick(1249),
    await tick(1250, 0),
    await tick(9000, 0),
  ]).toEqual([[], [0], [], [0], []]);
});

test('a card whose token ran out while the bot was down is not tried', async () => {
  expect(await setUp(1).tick(15 * 60_000)).toEqual([]);
});

test('under load the cards give way, and the one that has waited longest goes first', async () => {
  const rig = setUp(3);
  rig.busy = true;
  const turns = [];
  for (const second of [0, 2, 4, 6]) turns.push(await rig.tick(second * 1000));
  expect(turns).toEqual([[0], [1], [2], [0]]);
});

test('an edit that may have been lost is made again, and a deleted card is left alone', async () => {
  const rig = setUp(1);
  rig.error = new Error('socket hang up');
  expect(await rig.tick(0)).toEqual([0]);
  rig.error = new DiscordAPIError(
    { message: 'Unknown Message', code: 10008 },
    10008,
    404,
    'PATCH',
    '',
    {},
  );
  expect([await rig.tick(1000, 0), await rig.tick(9000)]).toEqual([[0], []]);
});
