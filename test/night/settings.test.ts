import { expect, test } from 'vitest';
import { GAMES, GENERAL } from '../../src/playground/discord/stand-in.js';
import { channelOf } from '../morning/rig.js';
import { tap } from '../play/touch.js';
import { openTable } from '../support/table.js';
import { friday, openNights, stamp } from './rig.js';

test('it is off until it has a day, and waits for the morning post’s channel', async () => {
  const admin = openTable({ now: '2026-03-04T12:00:00Z' }).moderator();
  expect((await admin.command('server', { 'night-hour': 0 })).text).toContain(
    'Off. Choose its day',
  );
  expect((await admin.command('server', { night: 'friday' })).text).toContain('No game night can');
  await admin.command('server', { daily: channelOf(GENERAL), timezone: 'Asia/Tokyo' });
  const { text } = await admin.click(await admin.command('server'), 'Game night');
  expect(text).toContain(
    `On, in <#${GENERAL.id}>. The next one starts ${stamp(Date.parse('2026-03-05T15:00Z'), 'R')}`,
  );
  expect(text).toContain('Day: Friday. Time: 00:00.');
});

test('after a change a page says its own name once, and names any other page that changed', async () => {
  const admin = openTable().moderator();
  const names = async (options) =>
    (await admin.command('server', options)).text.match(
      /(Morning post|Game night)( changed)?|Saved/g,
    );
  expect(await names({ daily: channelOf(GENERAL) })).toEqual(['Morning post', 'Saved']);
  expect(await names({ night: 'friday' })).toEqual(['Game night', 'Saved']);
  expect(await names({ night: 'monday', hour: 9 })).toEqual([
    'Game night',
    'Saved',
    'Morning post changed',
  ]);
});

test.each([{ night: 'friday' }, { 'night-hour': 20 }, { hour: 9 }, { timezone: 'Europe/London' }])(
  'with the card up, %j leaves the night as it is',
  async (options) => {
    const { admin, at, cards, tournaments } = await openNights();
    await at(friday('19:50'));
    await admin.command('server', options);
    await at(friday('19:55'));
    await at(friday('20:00'));
    expect([cards().length, tournaments()]).toEqual([1, 1]);
  },
);

test.each([
  [{ 'night-hour': 21 }, friday('21:00')],
  [{ night: 'saturday' }, Date.parse('2026-03-07T20:00Z')],
  [{ timezone: 'Europe/Paris' }, friday('19:00', 1)],
])('with the card up, %j calls it off and moves it', async (options, start) => {
  const { table, admin, at, lastCard, tournaments } = await openNights();
  await at(friday('19:50'));
  await admin.command('server', options);
  await at(friday('20:00'));
  expect(lastCard()).toContain('An admin changed');
  expect(tournaments()).toBe(0);
  expect((await table.player().command('start')).private).toBe(false);
  await table.player().guess(table.code());
  await at(start - 600_000);
  await at(start);
  expect(tournaments()).toBe(1);
});

test('with the card up, a new channel takes the night', async () => {
  const { admin, at, cards, lastCard, posts } = await openNights();
  await at(friday('19:50'));
  await admin.command('server', { daily: channelOf(GAMES) });
  await at(friday('19:51'));
  await at(friday('20:00'));
  expect(lastCard()).toContain('An admin changed');
  expect([posts().length, cards(GAMES).length, posts(GAMES).length]).toEqual([1, 1, 2]);
});

test('Stop the post warns that the night stops too, and no night is owed when it comes back', async () => {
  const { admin, at, cards, lastCard, tournaments, begin } = await openNights();
  await at(friday('19:50'));
  const question = await tap(admin, await admin.command('server'), [
    'Morning post',
    'Stop the post',
  ]);
  expect(question.text).toContain('so it stops too');
  await admin.click(question, 'Stop the post');
  await at(friday('20:00'));
  expect(lastCard()).toContain('is off');
  await at(friday('21:00', 1));
  await admin.command('server', { daily: channelOf(GENERAL) });
  await at(friday('21:01', 1));
  expect([cards().length, tournaments()]).toEqual([1, 0]);
  await begin(2);
  expect(tournaments()).toBe(1);
});

test.each([{ 'night-hour': 22 }, { timezone: 'America/New_York' }])(
  'after a night, %j brings no second one on its date',
  async (options) => {
    const { admin, begin, pass, at, cards } = await openNights();
    await begin();
    await pass(6);
    await admin.command('server', options);
    for (const time of ['2026-03-06T21:50Z', '2026-03-07T00:50Z']) await at(Date.parse(time));
    expect(cards()).toHaveLength(1);
  },
);
