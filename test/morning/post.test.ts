import { expect, test } from 'vitest';
import { EVERYONE, GENERAL, PUZZLERS } from '../../src/playground/discord/stand-in.js';
import { longestName } from '../i18n/stage.js';
import { configure, OTHER_SERVER } from '../play/touch.js';
import { DAY } from '../support/table.js';
import { openMornings, solve, unrank } from './rig.js';

test("it lists yesterday's ranked players here by guesses, and Play opens today's", async () => {
  const { table, admin, at, posts, lastText } = await openMornings();
  for (const [number, guesses] of [
    [1, 10],
    [2, 3],
    [3, 10],
    [4, 1],
  ]) {
    await solve(table, table.player(number), guesses);
  }
  await solve(table, table.player(5, { serverId: OTHER_SERVER }), 2);
  await table.player(6).command('daily');
  const game = table.db.prepare('SELECT max(id) FROM games').pluck().get();
  await table.player(6).act({ private: true }, `1:give-up:${game}`);
  await table.player(7).command('daily', { code: '1111' });
  await table.player(8).command('daily');
  await unrank(admin, table.player(4));

  expect(await at('2026-03-05T08:00:00Z')).toBe(1);
  // Being the whole text, this also shows that it holds no peg.
  expect(lastText().split('\n')).toEqual([
    'Yesterday, 5 players:',
    '👑 3 guesses: **Player 2**',
    '10 guesses: **Player 1** and **Player 3**',
    'Not solved: **Player 6**',
    'Still playing: **Player 7**',
    '',
    '🔥 Server streak: 1 day',
  ]);
  const [post] = posts();
  expect(post).toMatchObject({ content: '', pings: [], attachments: [] });
  const [play] = post.components[0].components;
  const puzzle = await table.player(1).act({ private: false }, play.custom_id);
  expect([play.label, puzzle.private, puzzle.updated]).toEqual(['Play', true, false]);
  expect(puzzle.text).toContain(post.embeds[0].title);
});

test('the streak counts days with a solver, and Monday names the best score of the week', async () => {
  const { table, at, lastText } = await openMornings();
  const [steady, sharp] = [table.player(1), table.player(2)];
  const texts = [];
  // Four days at 8 guesses score 12, and two at 3 score 16. Nobody plays on Thursday.
  for (const [day, players] of [
    [5, [[steady, 8]]],
    [6, []],
    [7, [[steady, 8]]],
    [
      8,
      [
        [steady, 8],
        [sharp, 3],
      ],
    ],
    [
      9,
      [
        [steady, 8],
        [sharp, 3],
      ],
    ],
    [10, []],
  ]) {
    for (const [player, guesses] of players) await solve(table, player, guesses);
    await at(`2026-03-${String(day).padStart(2, '0')}T08:00:00Z`);
    texts.push(lastText());
  }
  const found = (pattern) => texts.map((text) => pattern.exec(text)?.[1] ?? '-').join(' ');
  expect(found(/streak: (\d)/)).toBe('1 - 1 2 3 -');
  expect(found(/Last week's winner: \*\*Player (\d)/)).toBe('- - - - 2 -');
  expect(texts[1]).toContain('no results');
});

test('500 players with the longest names fit, and every one is counted', async () => {
  const { table, at, lastText } = await openMornings({}, '2026-03-08T12:00:00Z');
  for (let number = 0; number < 500; number++) {
    const name = number % 2 ? longestName(number) : `🔴_🔴_🔴_🔴${'_'.repeat(21)}`;
    await solve(table, table.player(100 + number, { name }), number < 50 ? 1 + (number % 10) : 1);
  }
  expect(await at('2026-03-09T08:00:00Z')).toBe(1);
  const lines = lastText().match(/^(👑 )?\d+ guess.*$/gm);
  const counted = (line) => line.match(/\*\*(,| and| \(|$)/g).length + +/\+(\d+)/.exec(line)[1];
  expect(lines.map(counted)).toEqual([455, ...Array(9).fill(5)]);
  // All who took up to four guesses are level on points.
  expect(lastText()).toMatch(/week's winners: .*\(\+460\)\n.*daily puzzles: .*\(\+445\)/);
});

test.each([
  [PUZZLERS, `&${PUZZLERS.id}`],
  [EVERYONE, 'everyone'],
])('it pings the role $name alone, whatever players are called', async (role, ping) => {
  const { id, mentionable } = role;
  const { table, discord, at, posts } = await openMornings({ ping: { id, mentionable } });
  discord.channels.set(GENERAL.id, { ...GENERAL, appPermissions: 8n });
  await solve(table, table.player(1, { name: '@here <@1> <@&2>' }), 2);
  await at('2026-03-05T08:00:00Z');
  expect(posts()[0].pings).toEqual([ping]);
});

test("it follows the server's Discord language, and then its own settings", async () => {
  const { table, admin, at, lastText } = await openMornings();
  await table.moderator({ serverLocale: 'de' }).command('server', { hour: 8 });
  await solve(table, table.player(1), 2);
  await at('2026-03-05T08:00:00Z');
  expect(lastText()).toContain('👑 2 Versuche');
  await configure(admin, 'server', { Theme: 'text', Language: 'en' });
  await solve(table, table.player(1), 2);
  await at(DAY / 1000);
  expect(lastText()).toContain('Best, with 2 guesses');
  expect(lastText()).not.toMatch(/\p{Extended_Pictographic}/u);
});
