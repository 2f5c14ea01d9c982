import { expect, test } from 'vitest';
import { watchRaces } from '../../src/play/modes/race/outages.js';
import { GAMES, GENERAL } from '../../src/playground/discord/stand-in.js';
import { textOf } from '../live/rig.js';
import { configure, refusal, tap } from '../play/touch.js';
import { friday, openNights, PING, stamp } from './rig.js';

test('a card pings once ten minutes before, and five rounds are played at the server’s level', async () => {
  const { table, admin, at, cards, posts, tournaments, join, pass, rig } = await openNights();
  await at(friday('19:49:59'));
  expect(posts()).toEqual([]);
  await at(friday('19:50'));
  expect(textOf(cards()[0])).toContain(`5 races, from ${stamp(friday('20:00'))}`);
  await configure(admin, 'server', { 'Default level': 'hard' });
  rig.restart();
  await at(friday('19:59:59'));
  expect(tournaments()).toBe(0);

  await at(friday('20:00'));
  expect(posts().at(-1).embeds[0].footer.text).toContain('Hard');
  for (let round = 1; round <= 5; round++) {
    for (const player of [table.player(1), table.player(2)]) {
      table.now += 1000;
      await join(player);
      table.now += Number(player.user.id.at(-1)) * 1000;
      await player.guess(table.code());
    }
    await pass(1.5);
  }
  expect(textOf(posts().at(-1))).toMatch(/Player 1\W+10 points.*Player 2\W+5 points/s);
  expect(posts().flatMap(({ pings }) => pings)).toEqual([`&${PING.id}`]);
  expect([cards().length, tournaments()]).toEqual([1, 1]);
  expect((await table.player().command('start')).private).toBe(false);
});

test('the morning post mentions the night on its day alone, and follows a change', async () => {
  const { admin, at, lastText } = await openNights({}, '2026-03-04T12:00:00Z');
  await at(Date.parse('2026-03-05T08:00:00Z'));
  expect(lastText()).not.toContain('Game night');
  await at(friday('08:00'));
  expect(lastText()).toContain(`Game night is today, at ${stamp(friday('20:00'))}`);
  await admin.command('server', { 'night-hour': 21 });
  await at(friday('08:10'));
  await at(friday('08:20'));
  expect(lastText()).toContain(stamp(friday('21:00')));
});

test.each([
  ['an open game', ['19:50', '20:00', '20:30']],
  ['an outage', ['21:00']],
])('the morning post stops promising a night that is skipped for %s', async (_, times) => {
  const { table, at, posts, lastCard } = await openNights({}, '2026-03-05T12:00:00Z');
  await at(friday('08:00'));
  expect(textOf(posts()[0])).toContain('Game night is today');
  await table.player().command('start');
  for (const time of times) await at(friday(time));
  expect(lastCard()).toContain('is off');
  expect(textOf(posts()[0])).not.toContain('Game night');
});

test('from the card on no public game starts there, but private ones and other channels do', async () => {
  const { table, at } = await openNights();
  const player = table.player();
  await at(friday('19:50'));
  for (const name of ['start', 'race', 'challenge']) {
    expect(await player.command(name)).toMatchObject({
      ...refusal(/Game night starts here <t:/),
      buttons: ['Play solo'],
    });
  }
  expect((await player.command('solo')).text).toContain('guess 1 of');
  expect((await table.player(1, { channelId: GAMES.id }).command('start')).private).toBe(false);
});

test('an open game is waited for, cannot be restarted, and the night follows its end', async () => {
  const { table, begin, pass, lastCard, tournaments } = await openNights();
  const player = table.player();
  await player.command('start');
  const code = table.code();
  await begin();
  expect(lastCard()).toContain(`I will wait until ${stamp(friday('20:30'))}`);
  expect(await player.act({ private: true }, '1:restart:1:4,6,1,10.0.0')).toMatchObject(
    refusal(/as soon as the open game has ended/),
  );
  await pass(29);
  expect((await player.guess(code)).text).toContain('The code was');
  await pass(0.5);
  expect(tournaments()).toBe(1);
  expect(lastCard()).toContain('A tournament of 5');
});

test('after half an hour the night is skipped, and the game goes on', async () => {
  const { table, begin, pass, lastCard, tournaments, page } = await openNights();
  const player = table.player();
  await player.command('start');
  await begin();
  await pass(30);
  expect(lastCard()).toMatch(/is off.*still open/s);
  expect(await page()).toMatch(/was skipped.*still open/s);
  expect((await player.guess(table.code())).text).toContain('The code was');
  await pass(1);
  expect(tournaments()).toBe(0);
  await begin(1);
  expect(tournaments()).toBe(1);
});

test.each([
  ['19:50', '20:05:00', 1],
  ['19:50', '20:05:01', 0],
  ['19:00', '20:04:00', 1],
])('down from %s to %s, the bot holds %i', async (from, until, held) => {
  const { at, rig, cards, lastCard, tournaments, pass } = await openNights();
  await at(friday(from));
  rig.restart();
  await at(friday(until));
  await pass(0.5);
  expect(tournaments()).toBe(held);
  expect(cards()).toMatchObject([{ content: held ? `<@&${PING.id}>` : '' }]);
  expect(lastCard().includes('I was offline')).toBe(held === 0);
});

test('a night that was missed whole is explained without a ping, but not days later', async () => {
  const { at, cards, lastCard, begin, tournaments, page } = await openNights();
  await at(friday('21:00'));
  expect(cards()).toMatchObject([{ content: '', pings: [] }]);
  expect(lastCard()).toContain('I was offline');
  await at(friday('12:00', 5));
  expect(cards()).toHaveLength(1);
  expect(await page()).toContain('I was offline');
  await begin(5);
  expect([cards().length, tournaments()]).toEqual([2, 1]);
});

test('it goes on while the morning post is paused, and pauses after three in a row with nobody', async () => {
  const { table, admin, begin, pass, join, tournaments, page } = await openNights();
  for (let week = 0; week < 6; week++) {
    await begin(week);
    if (week === 2) await join(table.player());
    await pass(week === 2 ? 12 : 6);
    expect((await page()).includes('paused')).toBe(week === 5);
  }
  expect((await admin.command('server')).text).toMatch(/post:.*paused.*Game night: paused/s);
  await admin.command('server', { timezone: 'UTC' });
  await begin(6);
  expect(tournaments()).toBe(6);
  await admin.command('server', { night: 'friday' });
  await begin(7);
  expect(tournaments()).toBe(7);
});

test('a night whose first round fell in an outage is skipped, and is not one with nobody', async () => {
  const { table, begin, at, pass, lastCard } = await openNights();
  await begin();
  watchRaces(table.parts.services);
  await at(friday('21:00'));
  await pass(7);
  expect(lastCard()).toContain('I was offline');
  expect(table.db.prepare('SELECT empty_nights FROM night_schedules').pluck().get()).toBe(0);
});

test('a card whose answer is lost is posted once', async () => {
  const { discord, at, pass, cards, tournaments } = await openNights();
  discord.fail({ on: 'channelPost', status: 500, afterEffect: true, times: 1 });
  await at(friday('19:50'));
  await pass(10);
  expect([cards().length, tournaments()]).toEqual([1, 1]);
});

test('a card that is tried again after a long break does not ping again', async () => {
  const { discord, at, posts } = await openNights();
  discord.fail({ on: 'channelPost', status: 500, afterEffect: true, times: 1 });
  await at(friday('19:50'));
  await at(friday('19:59'));
  expect(posts().flatMap(({ pings }) => pings)).toHaveLength(1);
});

test('a refused card frees the channel, and /server says why', async () => {
  const { table, discord, admin, begin, tournaments, page } = await openNights();
  discord.channels.delete(GENERAL.id);
  await begin();
  expect(tournaments()).toBe(0);
  expect((await table.player().command('start')).private).toBe(false);
  expect((await admin.command('server')).text).toMatch(/was deleted.*No game night can come/s);
  expect(await page()).toContain('did not let me post');
});

test('Stop the night asks first, and leaves a night that has begun alone', async () => {
  const { table, admin, panel, begin, join, tournaments } = await openNights();
  await begin();
  expect((await tap(admin, panel, ['Stop the night', 'Cancel'])).text).toContain('Day: Friday');
  const question = await admin.click(panel, 'Stop the night');
  expect(await table.player(1).click(question, 'Stop the night')).toMatchObject(
    refusal(/Manage Server/),
  );
  expect((await admin.click(question, 'Stop the night')).text).toContain('Off. Choose its day');
  expect((await join(table.player())).text).toContain('guess 1 of');
  await begin(1);
  expect(tournaments()).toBe(1);
});
