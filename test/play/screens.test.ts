import { expect, test } from 'vitest';
import { openMornings } from '../morning/rig.js';
import { MINUTE, openTable, UPLOADED } from '../support/table.js';
import { begin } from './stories.js';
import { tap, winIn } from './touch.js';

test.each([
  ['the bot’s own', UPLOADED],
  ["Unicode's", new Map()],
])('in %s emoji, a team is named once, under all of its rows', async (_, emoji) => {
  const table = openTable({ emoji });
  const [ann, bob] = [table.player(1, { name: 'Ann' }), table.player(2, { name: 'Bob' })];
  await begin(table, ann, '12345', { level: 'expert' });
  await ann.guess('11111');
  await bob.guess('22222');
  const board = await ann.guess('33333');
  await bob.guess('12345');
  expect(board.text).toMatch(/^`1`.*\n`2`.*\n`3`.*\n-# `1, 3` Ann\n-# `2` Bob$/m);
  const review = await ann.command('review');
  expect(review.text).toMatch(/^(`\d`.*\n-# └ .*\n\n){4}-# `1, 3` Ann\n-# `2, 4` Bob$/m);
  for (const { text } of [board, review]) expect(text).not.toMatch(/^`\d`.*(Ann|Bob)/m);
});

test('/hint is for the game that its player last played, and names it', async () => {
  const table = openTable();
  const [starter, riddler] = [table.player(1), table.player(2)];
  await riddler.command('riddle');
  table.now += MINUTE;
  await begin(table, starter, '1234');
  await starter.guess('1111');

  const warning = await riddler.command('hint');
  expect(warning.text).toMatch(/^\*\*Riddle · /);
  expect((await riddler.click(warning, warning.buttons[0])).text).toMatch(/\nRiddle · .*$/);

  table.now += MINUTE;
  await riddler.guess('2222');
  expect((await riddler.command('hint')).text).toMatch(/^\*\*Normal\*\*\n.*points/);
  expect((await riddler.guess('1234')).text).not.toMatch(/hint/i);
});

test('a moderator who ends a game is not told that they gave up', async () => {
  const table = openTable();
  const starter = table.player();
  for (const [ender, told] of [
    [table.moderator(), '**Moderator** ended the game.'],
    [starter, 'You gave up.'],
  ] as const) {
    const board = await starter.command('start');
    expect((await tap(ender, board, ['Give up', 'Give up'])).text).toBe(told);
  }
});

test('/stats compares nobody with perfect play before their fifth game', async () => {
  const table = openTable();
  const player = table.player();
  const compared = [];
  for (let game = 0; game < 5; game++) {
    await winIn(table, player, 2);
    const { text } = await player.command('stats');
    expect(text).toContain('2.00 guesses');
    compared.push(text.includes('4.34'));
  }
  expect(compared).toEqual([false, false, false, false, true]);
});

test('once the morning post is off, /server gives neither its hour nor its ping', async () => {
  const ping = { id: '500000000000000001', mentionable: true };
  const { admin, panel } = await openMornings({ hour: 7, ping });
  expect(panel.text).toMatch(/07:00.*<@&/);
  await tap(admin, panel, ['Stop the post', 'Stop the post']);
  const { text, buttons } = await tap(admin, await admin.command('server'), ['Morning post']);
  expect(text).toContain('Off. Choose its channel');
  expect([text, ...buttons].join()).not.toMatch(/07:00|<@&|ping/);
});

const GROUP = {
  serverId: null,
  channelId: '600000000000000001',
  isGroup: true,
  byUserInstall: true,
};

test('a hint speaks of team-mates only where there can be some', async () => {
  const table = openTable();
  const [solo, direct, team] = [
    table.player(1),
    table.player(2, { serverId: null }),
    table.player(3),
  ];
  await solo.command('solo');
  await direct.command('start');
  await team.command('start');
  for (const player of [solo, direct, team]) {
    const { text } = await player.command('hint');
    expect(text).toContain('points');
    expect(/playing with you/.test(text)).toBe(player === team);
  }
});

test('a group is never told of Manage Messages, which nobody there has', async () => {
  const table = openTable();
  const [host, friend] = [table.player(1, GROUP), table.player(2, GROUP)];
  await host.command('start');
  const notEnded = await friend.command('giveup');
  await host.command('giveup');
  const notCalledOff = await friend.click(await host.command('race'), 'Call off');
  for (const { text } of [notEnded, notCalledOff]) {
    expect(text).toMatch(/^Only .*who started this/);
    expect(text).not.toContain('Manage');
  }
});

test('a friend who may have no commands is refused with buttons to go on by', async () => {
  const table = openTable();
  const [host, friend] = [table.player(1, GROUP), table.player(2, GROUP)];
  const board = await host.command('start', { players: 'me' });
  const notTheirs = await friend.click(board, 'Guess');
  await host.command('giveup');
  const over = await friend.click(board, 'Guess');
  for (const { text } of [notTheirs, over]) expect(text).toMatch(/^That [^/]+$/);
  expect((await friend.click(notTheirs, notTheirs.buttons[1])).text).toContain('Solo · ');
  expect((await friend.click(over, over.buttons[0])).private).toBe(false);
});

test.each([
  ['a group', GROUP, ['Play again', 'Privacy']],
  ['a server', {}, ['Play again']],
])("a race's ending in %s has the buttons that its players need", async (_, where, labels) => {
  const table = openTable();
  const host = table.player(1, where);
  const card = await host.command('race');
  table.now += 60 * MINUTE;
  await host.command('start');
  expect(
    table
      .redraw(card)
      .components.at(-1)
      .components.map(({ label }) => label),
  ).toEqual(labels);
});

test('/help tells of taking turns', async () => {
  const player = openTable().player();
  const page = await player.act(await player.command('help'), '1:help', ['channel']);
  expect(page.text).toContain('`/start players:turns`');
});
