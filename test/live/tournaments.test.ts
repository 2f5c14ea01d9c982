import { describe, expect, test } from 'vitest';
import { hostTournament, tournamentOutcome } from '../../src/play/modes/race/tournament.js';
import { GROUP } from '../../src/playground/discord/stand-in.js';
import { pruneMessages } from '../../src/store/live-messages.js';
import { openLive, textOf, WITHOUT_BOT } from './rig.js';

const WITHOUT_POSTS = [
  ['a group', GROUP],
  ['a server that lacks the bot', WITHOUT_BOT],
];
const ROUND = ['title', 'ending'];

/** Two racers, and somebody who only watches the channel. */
async function gather(place = undefined) {
  const rig = await openLive();
  const { table, settle } = rig;
  const racers = [rig.player(1, place), rig.player(2, place)];
  const watcher = rig.player(3, place);
  const lowest = () => watcher.messages().at(-1);

  /** Player 1 wins the round whose card is lowest in the channel. */
  async function solve() {
    const card = watcher.messages().findLast((message) => textOf(message).includes('round ends'));
    table.db.exec("UPDATE races SET code = '1234' WHERE ending IS NULL");
    for (const racer of racers) await racer.tap(card, 'Play');
    for (const racer of racers) {
      table.now += 1000;
      await racer.guess('1234');
    }
  }

  /** Lets the time pass in steps, since a failed request is tried again only so often. */
  async function wait(seconds) {
    for (let left = seconds; left > 0; left -= 5) await settle(Math.min(left, 5));
  }

  return Object.assign(rig, {
    racers,
    watcher,
    lowest,
    solve,
    wait,
    says: () => textOf(lowest()),
    channel: watcher.sees,
    start: (options) => racers[0].run('race', options),
    races: () => table.db.prepare('SELECT count(*) FROM races').pluck().get(),
    async playRound() {
      await solve();
      await settle(58);
      await settle(1);
    },
  });
}

test('in a server every round starts by itself, long after the command’s token has run out', async () => {
  const { start, solve, settle, says, channel, watcher, table } = await gather();
  await start({ rounds: 4, minutes: 10 });
  for (const round of [1, 2, 3, 4]) {
    expect(says()).toContain(`round ${round} of 4`);
    table.now += 500_000;
    await solve();
    await settle(1);
    pruneMessages(table.store, table.now);
    if (round === 4) break;
    expect(says()).toContain(`Round ${round + 1} starts <t:${table.now / 1000 + 29}:R>`);
    await settle(28);
    expect(channel().at(-1)).toBe('ending');
    await settle(1);
  }
  await settle(1);
  expect(channel()).toEqual([...ROUND, ...ROUND, ...ROUND, 'title', 'podium']);
  expect(says()).toContain('**Player 1** · 8 points');
  expect(watcher.messages().map(textOf).join()).not.toContain('starts <t:');
});

describe('a kill', () => {
  test.each([5, 29, 3600])('for %i s between rounds costs no round', async (seconds) => {
    const { start, playRound, restart, settle, wait, channel, races, says } = await gather();
    await start({ rounds: 2 });
    await playRound();
    restart();
    await settle(seconds);
    await wait(25);
    await playRound();
    expect(channel()).toEqual([...ROUND, 'title', 'podium']);
    expect(races()).toBe(2);
    expect(says()).toContain('**Player 1** · 4 points');
  });

  test('that outlasts a round leaves its results, and then the whole break', async () => {
    const { start, solve, restart, settle, channel, says } = await gather();
    await start({ rounds: 2 });
    await solve();
    restart();
    await settle(600);
    await settle(29);
    expect(channel()).toEqual(ROUND);
    expect(says()).toContain('**Player 1** · 2 points');
    await settle(1);
    expect(channel()).toEqual([...ROUND, 'card']);
  });

  test('after Discord has taken a card, and before that is stored, makes one round', async () => {
    const rig = await gather();
    await rig.start({ rounds: 2 });
    await rig.playRound();
    rig.discord.fail({ on: 'channelPost', reset: true, afterEffect: true });
    await rig.settle(29);
    expect(rig.races()).toBe(1);
    rig.restart();
    await rig.wait(20);
    expect(rig.channel()).toEqual([...ROUND, 'card']);
    expect(rig.races()).toBe(2);
  });
});

describe("Discord's errors", () => {
  test.each([
    { status: 503, times: 4 },
    { status: 502, afterEffect: true },
    { reset: true, afterEffect: true, times: 2 },
  ])('on a card, %j, give one round that has all of its time', async (failure) => {
    const { start, playRound, discord, settle, channel, table, races } = await gather();
    await start({ rounds: 2 });
    await playRound();
    discord.fail({ on: 'channelPost', ...failure });
    await settle(29);
    while (races() === 1) await settle(2);
    expect(channel()).toEqual([...ROUND, 'card']);
    const deadline = table.db.prepare('SELECT max(deadline) FROM races').pluck().get();
    expect(deadline).toBe(table.now + 300_000);
  });

  test('that last leave the round to a tap, and the one after starts by itself', async () => {
    const { start, playRound, discord, wait, says, lowest, watcher, channel } = await gather();
    await start({ rounds: 3 });
    await playRound();
    discord.fail({ on: 'channelPost', status: 503, times: Number.POSITIVE_INFINITY });
    await wait(150);
    expect(says()).toContain('Round 2 starts when someone taps');
    discord.clearFaults();
    await watcher.tap(lowest(), 'Next round');
    await playRound();
    await wait(30);
    expect(channel()).toEqual([...ROUND, ...ROUND, 'card']);
  });

  test('on an ending hold back the next card, so that the two stay in order', async () => {
    const { start, playRound, discord, wait, channel } = await gather();
    await start({ rounds: 2 });
    discord.fail({ on: 'channelPost', status: 503, times: 5 });
    await playRound();
    await wait(90);
    expect(channel()).toEqual([...ROUND, 'card']);
  });

  test('where the bot may not post, its token serves, and then a tap', async () => {
    const { start, playRound, discord, wait, channel, says } = await gather();
    discord.fail({ on: 'channelPost', code: 50013, times: Number.POSITIVE_INFINITY });
    await start({ rounds: 3, minutes: 10 });
    for (const _ of [1, 2]) {
      await playRound();
      await wait(35);
    }
    await playRound();
    expect(channel()).toEqual([...ROUND, ...ROUND, 'title', 'podium']);
    await start({ rounds: 2, minutes: 10 });
    await wait(200);
    await playRound();
    await wait(35);
    expect(says()).toContain('Round 2 starts when someone taps');
  });
});

describe.each(WITHOUT_POSTS)('in %s', (_, place) => {
  test('rounds start by themselves while the token has follow-ups, and then by a tap', async () => {
    const { start, playRound, settle, says, lowest, watcher, channel, failures } =
      await gather(place);
    await start({ rounds: 5 });
    for (const round of [1, 2, 3, 4]) {
      await playRound();
      expect(says().includes('when someone taps')).toBe(round === 3);
      if (round === 3) await watcher.tap(lowest(), 'Next round');
      else await settle(29);
    }
    await playRound();
    expect(channel()).toEqual([...ROUND, ...ROUND, ...ROUND, ...ROUND, 'title', 'podium']);
    expect(says()).toContain('**Player 1** · 10 points');
    expect(failures).toEqual([]);
  });

  test('a round that would outlast the token waits, and five minutes end the tournament', async () => {
    const { start, playRound, settle, says, channel, table } = await gather(place);
    await start({ rounds: 3, minutes: 10 });
    table.now += 200_000;
    await playRound();
    expect(says()).toContain('Round 2 starts when someone taps');
    await settle(240);
    expect(channel()).toEqual(ROUND);
    await settle(1);
    expect(channel()).toEqual(['title', 'podium']);
    expect(says()).toMatch(
      /Player 1\*\* wins the tournament!\nIt ended when nobody started round 2/,
    );
  });

  test('a tap that comes after the end, and after the token, shows the final table', async () => {
    const { start, playRound, settle, channel, table, watcher, lowest, races } =
      await gather(place);
    await start({ rounds: 3, minutes: 10 });
    table.now += 590_000;
    await playRound();
    await settle(300);
    expect(channel()).toEqual(ROUND);
    await watcher.tap(lowest(), 'Next round');
    expect(channel()).toEqual(['title', 'podium']);
    expect(races()).toBe(1);
  });

  test('a stop is shown once, though the ending can no longer be edited', async () => {
    const { start, playRound, settle, table, racers, lowest, says, channel } = await gather(place);
    await start({ rounds: 3, minutes: 10 });
    table.now += 590_000;
    await playRound();
    await settle(200);
    const question = await racers[0].tap(lowest(), 'Stop');
    table.now += 2000;
    await racers[0].tap(question, 'Stop');
    expect(channel()).toEqual([...ROUND, 'podium']);
    expect(says()).toContain('was stopped');
  });

  test('a card whose answer is lost is not sent again, and its round waits for a tap', async () => {
    const { start, playRound, discord, wait, watcher, races } = await gather(place);
    await start({ rounds: 2 });
    await playRound();
    discord.fail({ on: 'followUp', status: 502, afterEffect: true });
    await wait(60);
    expect(watcher.sees()).toEqual([...ROUND, 'title']);
    await watcher.tap(watcher.messages()[1], 'Next round');
    await playRound();
    expect(watcher.sees()).toEqual([...ROUND, 'title', 'title', 'podium']);
    expect(races()).toBe(2);
  });
});

test('a stop between rounds edits the ending, and no card follows', async () => {
  const { start, playRound, racers, lowest, wait, channel, says, table } = await gather();
  await start({ rounds: 3 });
  await playRound();
  const question = await racers[0].tap(lowest(), 'Stop');
  table.now += 2000;
  await racers[0].tap(question, 'Stop');
  await wait(40);
  expect(channel()).toEqual(['title', 'podium']);
  expect(says()).toContain('was stopped');
});

describe('one that the bot starts', () => {
  async function hosted(locale = 'en-US') {
    const rig = await gather();
    const { services } = rig.table.parts;
    const place = { serverId: rig.guildId, channelId: rig.watcher.channel.id };
    const terms = { ...place, locale, level: 'easy', rounds: 2 };
    const id = services.store.transact(() => hostTournament(services, terms));
    return Object.assign(rig, { outcome: () => tournamentOutcome(rig.table.store, id) });
  }

  test('holds the channel at once, names no starter and is played to its end', async () => {
    const { racers, says, playRound, settle, channel, outcome, table, watcher } = await hosted();
    const here = table.player(1, {
      serverId: watcher.channel.guildId,
      channelId: watcher.channel.id,
    });
    expect((await here.command('start')).text).toContain('This channel has a tournament');
    await settle();
    expect(says()).toMatch(/^Tournament · round 1 of 2\nEach round is a race/);
    expect(watcher.messages().at(-1).embeds[0].footer.text).toBe('Easy');
    await playRound();
    await settle(29);
    expect(outcome()).toBe('open');
    await playRound();
    expect(channel()).toEqual([...ROUND, 'title', 'podium']);
    expect(outcome()).toBe('played');
    expect(textOf(await racers[0].run('start'))).toContain('started a game');
  });

  test("speaks the server's language throughout, and says that nobody joined", async () => {
    const { settle, says, outcome } = await hosted('de');
    await settle();
    await settle(300);
    expect(says()).toContain('Der Code war');
    expect(outcome()).toBe('nobody-joined');
  });

  test.each([{ code: 50013 }, { status: 503, times: Number.POSITIVE_INFINITY }])(
    'frees the channel where its first card meets %j',
    async (failure) => {
      const { discord, wait, outcome, races } = await hosted();
      discord.fail({ on: 'channelPost', ...failure });
      await wait(120);
      expect(outcome()).toBe('unposted');
      expect(races()).toBe(0);
    },
  );
});
