import { expect, test } from 'vitest';
import { GROUP } from '../../src/playground/discord/stand-in.js';
import { openLive, textOf, WITHOUT_BOT } from './rig.js';

/** A race on the code 1234 that two have joined. `channel` is what somebody else sees of it. */
async function raceOfTwo(place = undefined) {
  const rig = await openLive();
  const racers = [rig.player(1, place), rig.player(2, place)];
  const card = await racers[0].run('race');
  rig.table.db.exec("UPDATE races SET code = '1234'");
  for (const racer of racers) await racer.tap(card, 'Play');
  return {
    ...rig,
    rig,
    racers,
    card: () => textOf(rig.discord.message(card.id)),
    cardId: card.id,
    channel: rig.player(3, place).sees,
    async finish() {
      for (const racer of racers) await racer.guess('1234');
      for (const seconds of [60, 2, 4, 8, 16]) await rig.settle(seconds);
    },
  };
}

test('a card is edited only when it has changed, and at most once a second', async () => {
  const { racers, card, settle, routes } = await raceOfTwo();
  await settle(1);
  expect(card()).toContain('Player 2');
  await racers[0].guess('1122');
  await settle(0.9);
  expect(card()).not.toContain('1 guess');
  await settle(0.1);
  expect(card()).toContain('1 guess');
  const edits = routes('original').length;
  await settle(9);
  expect(routes('original')).toHaveLength(edits);
});

test.each([
  ['a server', undefined],
  ['a group', GROUP],
  ['a server that lacks the bot', WITHOUT_BOT],
])(
  'in %s, the ending is posted, the card shrinks and the last keypad shows the code',
  async (_, place) => {
    const { racers, channel, finish } = await raceOfTwo(place);
    await finish();
    expect(channel()).toEqual(['title', 'podium']);
    expect(racers[1].sees()).toEqual(['title', 'row 0', 'ending', 'podium']);
  },
);

test.each([
  [{ status: 503, times: 3 }, ['title', 'podium']],
  [{ status: 502, afterEffect: true }, ['title', 'podium']],
  [{ reset: true, afterEffect: true, times: 2 }, ['title', 'podium']],
  [{ code: 50013 }, ['title', 'podium']],
  [{ status: 503, times: Number.POSITIVE_INFINITY }, ['podium']],
])("where a server's ending meets %j, there is one podium", async (failure, shown) => {
  const { discord, channel, finish, settle } = await raceOfTwo();
  discord.fail({ on: 'channelPost', ...failure });
  await finish();
  await settle(100);
  expect(channel()).toEqual(shown);
});

test.each([
  [{ status: 503, times: 3 }, ['podium']],
  [{ status: 502, afterEffect: true }, ['podium', 'title']],
  [{ on: /^PATCH .*messages\/\d+$/, code: 10008 }, ['podium', 'title']],
])("where a group's ending meets %j, the card shows the one podium", async (failure, shown) => {
  const { discord, channel, finish } = await raceOfTwo(GROUP);
  discord.fail({ on: 'followUp', ...failure });
  await finish();
  expect(channel()).toEqual(shown);
});

test('a race that ends while the bot is down is announced once, though its token has run out', async () => {
  const { rig, channel, settle } = await raceOfTwo();
  for (let restarts = 0; restarts < 2; restarts++) {
    rig.restart();
    await settle(3600);
  }
  expect(channel()).toEqual(['title', 'podium']);
});

test('a name that AutoMod refuses freezes neither the card nor the ending', async () => {
  const { discord, racers, card, channel, finish, settle } = await raceOfTwo();
  discord.blockedWords.add('Player 2');
  await racers[0].guess('1122');
  await settle(1);
  expect(card()).toMatch(/\*\*\?\*\* · 1 guess/);
  await finish();
  expect(channel()).toEqual(['title', 'podium']);
  expect(discord.requests.filter(({ code }) => code === 200000)).toHaveLength(1);
});

test('an ending that arrives unconfirmed, before a long outage, makes no second podium', async () => {
  const { discord, channel, finish, settle } = await raceOfTwo();
  discord.fail({ on: 'channelPost', status: 502, afterEffect: true });
  discord.fail({ on: 'channelPost', status: 503, times: Number.POSITIVE_INFINITY });
  await finish();
  await settle(100);
  expect(channel()).toEqual(['podium', 'title']);
});

test.each([undefined, GROUP])(
  'a race whose card was deleted still has its podium',
  async (place) => {
    const { discord, cardId, channel, finish, settle } = await raceOfTwo(place);
    discord.deleteMessage(cardId);
    await settle(1);
    await finish();
    expect(channel()).toEqual(['podium']);
  },
);
