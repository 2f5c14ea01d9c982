import { describe, expect, test } from 'vitest';
import { openTable } from '../support/table.js';
import { begin, MISSES, OTHER_CHANNEL, play, revealed, rowsOf } from './stories.js';

const LEGEND = ['🔴R', '🟡Y', '🟢G', '🔵B', '⚪W', '⚫K', '🟠O', '🟣P'];
const coloursOn = ({ text }) => LEGEND.filter((colour) => text.includes(colour));

describe('levels', () => {
  test.each([
    [undefined, 'Normal', 4, 6, /may repeat/, 10],
    ['easy', 'Easy', 4, 6, /No colour repeats/, 12],
    ['normal', 'Normal', 4, 6, /may repeat/, 10],
    ['hard', 'Hard', 4, 8, /may repeat/, 10],
    ['expert', 'Expert', 5, 8, /may repeat/, 12],
  ])('level %s opens a board of %s', async (level, name, pegs, colours, repeats, guesses) => {
    const table = openTable();
    const board = await table.player().command('start', level ? { level } : {});
    expect(board.private).toBe(false);
    for (const words of [name, `${pegs} pegs`, `guess 1 of ${guesses}`, 'Player 1']) {
      expect(board.text).toContain(words);
    }
    expect(board.text).toMatch(repeats);
    expect(coloursOn(board)).toEqual(LEGEND.slice(0, colours));
    expect(table.code()).toMatch(new RegExp(`^[1-${colours}]{${pegs}}$`));
  });

  test('each game draws a new code, and an easy one never repeats a colour', async () => {
    const player = openTable().player();
    const codes = new Set<string>();
    for (let game = 0; game < 20; game++) {
      await player.command('start', { level: 'easy' });
      codes.add(revealed(await player.command('giveup')));
    }
    expect(codes.size).toBeGreaterThan(15);
    for (const code of codes) expect(new Set(code).size).toBe(4);
  });
});

describe('custom boards', () => {
  test('the smallest is over after its one guess', async () => {
    const table = openTable();
    const player = table.player();
    const board = await begin(table, player, '121', { pegs: 3, colours: 2, guesses: 1 });
    expect(board.text).toContain('Custom');
    expect(coloursOn(board)).toEqual(LEGEND.slice(0, 2));
    const ending = await player.guess('112');
    expect(rowsOf(ending)).toEqual(['112 1,2']);
    expect(revealed(ending)).toBe('121');
  });

  test('the largest shows all twelve rows', async () => {
    const table = openTable();
    const player = table.player();
    await begin(table, player, '123478', { pegs: 6, colours: 8, guesses: 12 });
    const guesses = MISSES.map((miss) => `${miss}87`);
    const ending = await play(player, guesses);
    expect(rowsOf(ending).map((row) => row.slice(0, 6))).toEqual(guesses);
    expect(revealed(ending)).toBe('123478');
  });

  test('options lie over the chosen level', async () => {
    const board = await openTable().player().command('start', { level: 'expert', repeats: false });
    expect(board.text).toMatch(/Custom · guess 1 of 12.*5 pegs.*No colour repeats/s);
  });

  test.each([
    [{ pegs: 2 }, /pegs.*3 to 6/],
    [{ pegs: 7 }, /pegs.*3 to 6/],
    [{ colours: 1 }, /colours.*2 to 10/],
    [{ colours: 11 }, /colours.*2 to 10/],
    [{ guesses: 0 }, /guesses.*1 to 12/],
    [{ guesses: 13 }, /guesses.*1 to 12/],
    [{ pegs: 5, colours: 4, repeats: false }, /5 pegs need at least 5 colours/],
    [{ level: 'easy', colours: 3 }, /4 pegs need at least 4 colours/],
  ])('%o is refused, and leaves the channel free', async (options, cause) => {
    const player = openTable().player();
    const refusal = await player.command('start', options);
    expect(refusal).toMatchObject({ private: true, text: expect.stringMatching(cause) });
    expect((await player.command('start')).private).toBe(false);
  });
});

describe('where and who', () => {
  test('a channel, its thread and two DMs each have their own game', async () => {
    const table = openTable();
    const places = [
      table.player(1),
      table.player(1, { channelId: OTHER_CHANNEL }),
      table.player(1, { serverId: null }),
      table.player(2, { serverId: null }),
    ];
    const codes = ['1222', '1122', '1112', '2222'];
    for (const [index, place] of places.entries()) await begin(table, place, codes[index]);
    const rows = [];
    for (const place of places) rows.push(rowsOf(await place.guess('1111')));
    expect(rows).toEqual([['1111 1,0'], ['1111 2,0'], ['1111 3,0'], ['1111 0,0']]);

    expect(revealed(await places[2].command('giveup'))).toBe('1112');
    expect(rowsOf(await places[0].guess('3333'))).toHaveLength(2);
  });

  test('players:me keeps others from guessing, by any means, but lets them watch', async () => {
    const table = openTable();
    const [owner, other] = [table.player(1), table.moderator()];
    const board = await begin(table, owner, '1234', { players: 'me' });
    for (const refusal of [
      await other.guess('1234'),
      await other.click(board, 'Guess'),
      await other.click(board, 'Type'),
      await other.command('hint'),
    ]) {
      expect(refusal.private).toBe(true);
      expect(refusal.text).toMatch(/Only \*\*Player 1\*\*/);
    }
    await owner.guess('1122');
    expect(rowsOf(await other.command('board'))).toEqual(['1122 1,1']);
  });

  test('a newcomer is welcomed once, in private', async () => {
    const table = openTable();
    const [starter, joiner] = [table.player(1), table.player(2)];
    const welcome = [{ private: true, text: expect.stringMatching(/tutorial/i) }];
    expect((await begin(table, starter, '1234')).followUps).toMatchObject(welcome);
    expect((await joiner.guess('1111')).followUps).toMatchObject(welcome);
    expect((await joiner.guess('2222')).followUps).toEqual([]);
    expect((await starter.guess('3333')).followUps).toEqual([]);
  });
});

describe('/start during a game', () => {
  test('shows it privately, and offers Restart only to those who may end it', async () => {
    const table = openTable();
    await begin(table, table.player(1), '1234');
    await table.player(1).guess('1122');
    const shown = await table.player(2).command('start');
    expect(shown.private).toBe(true);
    expect(shown.text).toMatch(/Join in, or play solo/);
    expect(rowsOf(shown)).toEqual(['1122 1,1']);
    expect(shown.buttons).not.toContain('Restart');
    expect((await table.player(1).command('start')).buttons).toContain('Restart');
    expect((await table.moderator().command('start')).buttons).toContain('Restart');
  });

  test('Restart gives the game up and starts the one that was asked for, once', async () => {
    const table = openTable();
    const player = table.player();
    await begin(table, player, '1234');
    await player.guess('1122');
    const offer = await player.command('start', { level: 'expert' });
    const [ended, started] = (await player.click(offer, 'Restart')).followUps;
    expect([ended.private, revealed(ended), rowsOf(ended)]).toEqual([false, '1234', ['1122 1,1']]);
    expect(started).toMatchObject({ private: false, text: expect.stringContaining('Expert') });

    await player.guess('11223');
    const twice = await player.click(offer, 'Restart');
    expect([twice.private, twice.followUps]).toEqual([true, []]);
    expect(rowsOf(await player.command('board'))).toHaveLength(1);
  });
});

test('Play again repeats the set-up, for whoever clicks it', async () => {
  const table = openTable();
  const [first, second] = [table.player(1), table.player(2)];
  await first.command('start', { pegs: 3, guesses: 7, players: 'me', codemaker: 'devious' });
  const ending = await first.command('giveup');
  const again = await second.click(ending, 'Play again');
  expect([again.private, again.updated]).toEqual([false, false]);
  expect(again.text).toMatch(/Devious.*guess 1 of 7.*3 pegs.*Only \*\*Player 2\*\*/s);
  expect((await first.click(ending, 'Play again')).text).toContain('already has a game');
});

test('the devious codemaker dodges, and reveals a code that fits every score', async () => {
  const player = openTable().player();
  await player.command('start', { codemaker: 'devious' });
  // 625 codes have no red, 256 no yellow either, and so on down to one.
  const dodged = await play(player, ['1111', '2222', '3333']);
  expect(rowsOf(dodged)).toEqual(['1111 0,0', '2222 0,0', '3333 1,0']);
  const code = revealed(await player.command('giveup'));
  expect(code).toMatch(/^[4-6]*3[4-6]*$/);
  expect(revealed(await player.command('board'))).toBe(code);
});
