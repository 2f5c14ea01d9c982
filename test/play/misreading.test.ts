import { expect, test } from 'vitest';
import { openTable, UPLOADED } from '../support/table.js';

test.each([
  ['2 red 2 blue', '`red red blue blue`', '`yellow red yellow blue`'],
  ['4 red', 'cannot say how many', '`red red red red`'],
  ['1. red red blue', '“1', 'row’s number'],
  ['ok red blue', '“ok”', 'a word'],
  ['red green or blue', '“or”', 'may stand for orange'],
  ['R Y G В', 'another alphabet', 'looks like B'],
])('%j is refused in private with its cause, and costs no turn', async (typed, ...causes) => {
  const table = openTable();
  const player = table.player();
  await player.command('start', { level: 'hard' });
  const refusal = await player.guess(typed);
  expect(refusal.private).toBe(true);
  for (const cause of causes) expect(refusal.text).toContain(cause);
  expect(table.db.prepare('SELECT count(*) FROM moves').pluck().get()).toBe(0);
});

test.each([
  ["Unicode's", new Map()],
  ["the bot's own", UPLOADED],
])('a row copied from a board in %s emoji is called that', async (_, emoji) => {
  const table = openTable({ emoji });
  const player = table.player();
  await player.command('start');
  table.hide('1325');
  const row = (await player.guess('1234')).text.split('\n').find((line) => line.startsWith('`1`'));
  for (const pasted of [row, row.replaceAll('`', '').replace(/<(:\w+:)\d+>/g, '$1')]) {
    expect((await player.guess(pasted)).text).toMatch(
      /copied from a board.*`red yellow green blue`/,
    );
  }
});

test('a letter among Polish initials is refused with both of its colours', async () => {
  const table = openTable();
  const player = table.player(1, { serverLocale: 'pl' });
  await player.command('start');
  expect((await player.guess('b n n b')).text).toContain('“b” may be blue or white');
  expect(table.db.prepare('SELECT count(*) FROM moves').pluck().get()).toBe(0);
});

test('a member whose Discord is English may type the names of a German board', async () => {
  const table = openTable();
  const player = table.player(1, { serverLocale: 'de' });
  await player.command('start');
  table.hide('1234');
  expect((await player.guess('rot gelb grün blau')).text).toContain('Der Code war');
});
