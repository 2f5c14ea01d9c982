import { describe, expect, test } from 'vitest';
import { controlsOf, openTable } from '../support/table.js';

const NUMBERS = { level: 'numbers' };
const OF_COLOURS = /colour|\bpegs?\b|\bkeys?\b|black|white/i;
/** Commands keep their options' names on any board. */
const prose = ({ text }) => text.replace(/`\/[^`]*`/g, '');

async function playing(options = NUMBERS, code = 'a123') {
  const table = openTable();
  const player = table.player();
  const board = await player.command('start', options);
  table.hide(code);
  return { table, player, board };
}

test('a win on a code that begins with 0 earns 30 a guess, on its own leaderboard', async () => {
  const { table, player } = await playing();
  expect((await player.guess('0 2 1 9')).text).toContain('1 bull, 2 cows');
  table.restart();
  expect((await player.guess('3) 0219 1b 2c')).text).toContain('already played, in row 1');
  expect((await player.suggest('guess', '〇一二三')).choices).toEqual(['0123']);
  expect((await player.guess('0123')).text).toMatch(/The code was.*`0123`.*270/s);
  const board = (name) => player.command('leaderboard', { board: name });
  expect((await board('numbers')).text).toMatch(/Numbers.*270 points/s);
  expect((await board('overall')).text).toContain('270 points');
  expect((await board('hard')).text).not.toContain('270');
  expect((await player.command('stats')).text).toContain('Numbers');
});

describe('the level can be chosen for', () => {
  test("a server's default", async () => {
    const table = openTable();
    const admin = table.moderator();
    const panel = await admin.command('server');
    await admin.click(
      await admin.pick(panel, controlsOf(panel)[0].placeholder, 'numbers'),
      'Apply',
    );
    expect((await table.player().command('help')).text).toMatch(/^Bulls and Cows/);
    expect((await table.player().suggest('guess', '')).choices).toEqual([]);
    expect((await table.player(2).command('daily')).text).toContain('🔴');
    expect((await table.player(2).command('help')).text).toContain('coloured pegs');
    expect((await table.player().command('start')).text).toContain('Numbers · guess 1 of 10');
    expect((await table.player().suggest('solo', '0 1 2 3')).choices).toEqual(['0123']);
  });

  test('a solo game, whose first guess keeps its 0 through the question', async () => {
    const player = openTable().player();
    await player.command('solo');
    const question = await player.command('solo', { ...NUMBERS, code: '0123' });
    const replace = controlsOf(question).find(({ custom_id }) => /solo-replace/.test(custom_id));
    const [started] = (await player.act(question, replace.custom_id)).followUps;
    expect(started.text).toMatch(/Numbers.*`0123`/s);
  });

  test('a race, where a lucky win pays as one in five guesses', async () => {
    const table = openTable();
    const player = table.player();
    await player.click(await player.command('race', NUMBERS), 'Play');
    await player.guess(table.code().replace('a', '0'));
    table.now += 600_000;
    await player.command('board');
    expect((await player.command('leaderboard', { board: 'numbers' })).text).toContain(
      '180 points',
    );
  });

  test('a challenge', async () => {
    const table = openTable();
    const [maker, breaker] = [table.player(1), table.player(2)];
    const form = await maker.command('challenge', NUMBERS);
    expect((await maker.submit(form, '0700')).text).toContain('each digit may be used only once');
    const set = await maker.submit(await maker.command('challenge', NUMBERS), '０７８９');
    expect(set.text).not.toContain('0789');
    expect(set.followUps).toMatchObject([{ private: true, text: expect.stringContaining('0789') }]);
    expect((await breaker.guess('0789')).text).toContain('The code was');
  });

  test('the devious codemaker, who keeps the 1,440 codes of one cow', async () => {
    const player = openTable().player();
    await player.command('start', { ...NUMBERS, codemaker: 'devious' });
    expect((await player.guess('0123')).text).toContain('0 bulls, 1 cow');
  });

  test('a riddle', async () => {
    const table = openTable();
    const player = table.player();
    await player.command('riddle', NUMBERS);
    const code = table.code().replace('a', '0');
    await player.command('riddle', { code });
    expect(table.db.prepare('SELECT ending FROM games').pluck().all()).toEqual(['won']);
  });

  test('/solve, which refuses a score that cannot be in bulls and cows', async () => {
    const player = openTable().player();
    const tap = (seen, ending) =>
      player.act(
        seen,
        controlsOf(seen).find(({ custom_id }) => custom_id.endsWith(ending)).custom_id,
      );
    const refusal = await tap(
      await tap(await player.command('solve', NUMBERS), 'white:1'),
      'black:3',
    );
    expect(refusal.text).toContain('3 bulls, 1 cow cannot happen');
    expect(refusal.text).not.toMatch(OF_COLOURS);
  });
});

test.each([
  ['red yellow green blue', /cannot read “red”.*digits 0 to 9/],
  ['1231', /used `1` more than once/],
  ['0120', /used `0` more than once/],
  ['123', /4 digits, but you typed 3/],
  ['1. 234', /row’s number/],
  [' ', /Type 4 digits/],
  ['1'.repeat(401), /over 400 characters/],
])('"%s" is refused in words about digits', async (typed, says) => {
  const refusal = await (await playing()).player.guess(typed);
  expect(refusal).toMatchObject({ private: true, text: expect.stringMatching(says) });
  expect(refusal.text).not.toMatch(OF_COLOURS);
});

test('number baseball has no 0', async () => {
  const { player } = await playing({ pegs: 3, colours: 9, repeats: false }, '789');
  expect((await player.guess('780')).text).toContain('no `0` in this game. Its digits are 1 to 9');
  expect((await player.guess('798')).text).toContain('1 bull, 2 cows');
});

test('0789 on a board of colours points to the level', async () => {
  const { player } = await playing({}, '1234');
  expect((await player.guess('0789')).text).toMatch(/no colour 0.*level \*\*Numbers/s);
});

test('a board of too many codes is refused with its size', async () => {
  const refusal = await openTable().player().command('start', { pegs: 6, colours: 10 });
  expect(refusal).toMatchObject({
    private: true,
    text: expect.stringMatching(/1,000,000 possible codes.*262,144/),
  });
});

test('a newcomer to a game of digits is told of bulls and cows, and so is /help there', async () => {
  const { table, player, board } = await playing();
  const help = await player.command('help');
  for (const seen of [board.followUps[0], help]) {
    expect(seen.text).toMatch(/bull.*cow/s);
    expect(prose(seen)).not.toMatch(OF_COLOURS);
  }
  expect(help.text).toContain('`4271`, the guess `1234` earns 1 bull, 2 cows');

  const elsewhere = table.player(2, { channelId: '2' });
  expect((await elsewhere.command('help')).text).toContain('coloured pegs');
  await elsewhere.click(help, 'Play solo');
  expect((await elsewhere.command('help')).text).toBe(help.text);
  expect((await elsewhere.click(help, 'Start a game')).text).toContain('Numbers · guess 1 of 10');
});

test.each([
  ['normal', 'numbers'],
  ['numbers', 'normal'],
])('three games of %s do not take the legend from a first one of %s', async (known, other) => {
  const table = openTable();
  const player = table.player();
  const hasLegend = async (level) => {
    const board = await player.command('start', { level });
    table.hide('1234');
    await player.guess('1234');
    return /right (colour|digit) and place/.test(board.text);
  };
  const legends = [];
  for (const level of [known, known, known, known, other]) legends.push(await hasLegend(level));
  expect(legends).toEqual([true, true, true, false, true]);
});

test('an export has digits as the player saw them, and tells a 0 from an empty slot', async () => {
  const { table, player, board } = await playing(NUMBERS, '9a12');
  await player.guess('0123');
  const keypad = await player.click(board, 'Guess');
  await player.click(await player.click(keypad, '0'), '9');
  const exported = async () =>
    JSON.parse((await player.act({ private: true }, '1:export')).message.files[0].data);
  const { games, moves, drafts } = await exported();
  expect([games[0].code, moves[0].guess]).toEqual([null, '0123']);
  expect(drafts).toMatchObject([{ codes: '09__', held: '____' }]);
  expect(JSON.parse(drafts[0].recent_taps).taps.map(({ key }) => key.peg)).toEqual(['0', '9']);

  await player.guess('9012');
  await player.command('riddle', NUMBERS);
  const clues = table.db.prepare('SELECT clues FROM riddles').pluck().get();
  expect(await exported()).toMatchObject({
    games: [{ code: '9012' }, { code: null }],
    riddles: [{ clues: clues.replaceAll('a', '0') }],
  });
});
