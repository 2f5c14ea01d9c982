import { describe, expect, test } from 'vitest';
import cases from '../fixtures/guess-input.json';
import { MINUTE, openTable } from '../support/table.js';
import { begin, KNUTH, lineWith, MISSES, play, revealed, rowsOf } from './stories.js';

async function gameOf(code, options = {}) {
  const table = openTable();
  const player = table.player();
  return { table, player, board: await begin(table, player, code, options) };
}

describe('a guess', () => {
  test.each([
    ['1234', '1122', '1 black, 1 white', '◾◽'],
    ['1234', '1111', '1 black, 0 white', '◾'],
    ['1234', '5566', '0 black, 0 white', ''],
    ['1212', '2121', '0 black, 4 white', '◽◽◽◽'],
    ['1234', '2134', '2 black, 2 white', '◾◾◽◽'],
    ['1234', '1234', '4 black, 0 white', '◾◾◾◾'],
  ])('against %s, %s earns %s', async (code, guess, score, keys) => {
    const { player } = await gameOf(code);
    const reply = await player.guess(guess);
    expect(reply.private).toBe(false);
    expect(reply.text.match(/\d black, \d white/g)).toEqual([score]);
    expect(lineWith('`1`', reply).replace(/[^◾◽]/g, '')).toBe(keys);
  });

  test('posts the whole board, with who played each row and which guess is next', async () => {
    const { table, player } = await gameOf(KNUTH.code);
    const board = await play([player, table.player(2)], KNUTH.guesses.slice(0, 4));
    expect(rowsOf(board)).toEqual(['1122 1,0', '1344 0,1', '3526 1,2', '1462 1,1']);
    expect(lineWith('`3`', board)).toContain('🟢⚪🟡⚫');
    expect(board.text).toContain('`1, 3` Player 1\n-# `2, 4` Player 2');
    expect(board.text.match(/\d black, \d white/g)).toEqual(['1 black, 1 white']);
    expect(board.text).toContain('guess 5 of 10');

    const own = await table.player(3).command('board');
    expect([own.private, rowsOf(own)]).toEqual([true, rowsOf(board)]);
  });

  test('is stored with its player and time', async () => {
    const { table, player } = await gameOf('1234');
    const [other, start] = [table.player(2), table.now];
    await player.guess('1122');
    table.now += MINUTE;
    await other.guess('1111');
    const moves = table.db.prepare('SELECT player_id, guess, played_at FROM moves ORDER BY turn');
    expect(moves.raw().all()).toEqual([
      [player.user.id, '1122', start],
      [other.user.id, '1111', start + MINUTE],
    ]);
  });
});

describe('endings', () => {
  test('a win shows the board, the code, the points and Play again', async () => {
    const { table, player } = await gameOf(KNUTH.code);
    const ending = await play(player, KNUTH.guesses);
    expect(rowsOf(ending)).toHaveLength(5);
    expect(ending.text).toMatch(/5 guesses.*The code was 🟢⚫🟢🟡.*120 points/s);
    expect(ending.buttons).toEqual(expect.arrayContaining(['Play again', 'Review']));

    expect((await player.guess('1111')).text).toContain('no game');
    const later = await table.player(2).command('board');
    expect([revealed(later), rowsOf(later)]).toEqual([KNUTH.code, rowsOf(ending)]);
  });

  test('right on guess 10 of 10 is a win, and only a win', async () => {
    const { player } = await gameOf('1234');
    expect((await play(player, MISSES.slice(0, 9))).text).toMatch(/last guess/i);
    const ending = await player.guess('1234');
    expect(ending.text).toMatch(/You win.*20 points/s);
    expect(ending.text).not.toMatch(/out of guesses/i);
    expect((await player.command('stats')).text).toContain('1 game, 1 won');
  });

  test.each([
    ['easy', 12],
    ['normal', 10],
    ['hard', 10],
  ])('%s is lost after %i wrong guesses', async (level, guesses) => {
    const { player } = await gameOf('1234', { level });
    expect(revealed(await play(player, MISSES.slice(0, guesses - 1)))).toBeUndefined();
    const ending = await player.guess('1243');
    expect(rowsOf(ending)).toHaveLength(guesses);
    expect(ending.text).toMatch(/2 black, 2 white.*out of guesses.*no points/is);
    expect(revealed(ending)).toBe('1234');
    expect(ending.buttons).toContain('Play again');
    expect((await player.guess('1234')).private).toBe(true);
    expect((await player.command('stats')).text).toContain('1 game, 0 won');
  });
});

describe('typing', () => {
  test.each(cases.accepted)('$typed plays $code', async ({ typed, code }) => {
    const { player } = await gameOf(code);
    expect(rowsOf(await player.guess(typed))).toEqual([`${code} 4,0`]);
  });

  test('a peg is the same with or without U+FE0F, and is shown fully qualified', async () => {
    const { player } = await gameOf('1234');
    const board = await player.guess('⚪\ufe0f⚫\ufe0f⚪⚫');
    expect(rowsOf(board)).toEqual(['5656 0,0']);
    expect((await player.guess('⚪⚫⚪\ufe0f⚫\ufe0f')).text).toContain('already played');
    expect(board.text).not.toMatch(
      /(?!\p{Emoji_Presentation})\p{Extended_Pictographic}(?!\ufe0f)/u,
    );
  });

  const WORDING = {
    '3 pegs, and 4 are needed': /need 4 pegs, but you typed 3/,
    '5 pegs, and 4 are needed': /need 4 pegs, but you typed 5/,
    "no colour 'gren'; suggests green": /no colour .gren\W.*green/,
    "no colour 'grey'": /no colour .grey\W/,
    "'bl' may be blue or black": /\Wbl\W may be blue or black/,
    'orange is not in this game; lists the six that are':
      /orange is not in this game.*red.*yellow.*green.*blue.*white.*black(?!.*(orange|purple))/,
    'digits run from 1 to 6': /digits run from 1 to 6/,
    'shows an example': /`red yellow green blue`/,
    'unknown word, quoted as plain text, pinging nobody': /no colour .(@\u200b)?everyone/,
  };

  test.each(cases.refused)('$typed is refused: $says', async ({ typed, says }) => {
    const { player } = await gameOf('1234');
    const refusal = await player.guess(typed);
    expect(refusal.private).toBe(true);
    expect(refusal.text).toMatch(WORDING[says]);
    expect(refusal.text).not.toContain('@everyone');
    expect((await player.command('board')).text).toContain('guess 1 of 10');
  });

  test('a repeat on easy says why, and uses no turn', async () => {
    const { player } = await gameOf('1234', { level: 'easy' });
    const refusal = await player.guess('red red blue green');
    expect(refusal).toMatchObject({
      private: true,
      text: expect.stringMatching(/red more than once/),
    });
    expect((await player.guess('2345')).text).toContain('guess 2 of 12');
  });

  test('a row that anyone has played is refused by its number', async () => {
    const { table, player } = await gameOf('1234');
    await play(player, ['1111', '1122']);
    const refusal = await table.player(2).guess('red red yellow yellow');
    expect(refusal).toMatchObject({ private: true, text: expect.stringContaining('row 2') });
    expect(rowsOf(await player.command('board'))).toHaveLength(2);
  });

  test('the longest text that Discord allows gets a short refusal', async () => {
    const { player } = await gameOf('1234');
    const refusal = await player.guess('red '.repeat(1500));
    expect(refusal).toMatchObject({ private: true, text: expect.stringContaining('characters') });
  });
});

describe('without a game', () => {
  test.each(['guess', 'giveup', 'board', 'hint'])('/%s points the way', async (command) => {
    const player = openTable().player();
    const refusal = await player.command(command, { code: '1234' });
    expect(refusal).toMatchObject({ private: true, text: expect.stringContaining('/start') });
    expect((await player.click(refusal, 'Start a game')).text).toContain('guess 1 of 10');
  });

  test("/guess and /giveup point to the player's daily, and leave it alone", async () => {
    const player = openTable().player();
    await player.command('daily');
    expect((await player.guess('1234')).text).toContain('/daily');
    expect((await player.command('giveup')).text).toContain('/daily');
    const daily = await player.command('daily');
    expect([rowsOf(daily), revealed(daily)]).toEqual([[], undefined]);
  });
});

describe('autocomplete', () => {
  test('offers the typed text first, then the colours of this game, and plays nothing', async () => {
    const { table, player } = await gameOf('1234');
    const { choices } = await player.suggest('guess', ' red   yellow gr');
    expect(choices.slice(0, 2)).toEqual(['red yellow gr', 'red yellow green']);
    expect((await player.suggest('guess', 'red')).choices).not.toContain('red purple');
    expect(rowsOf(await player.command('board'))).toEqual([]);

    const elsewhere = table.player(1, { serverId: null });
    await elsewhere.command('start', { level: 'hard' });
    expect((await elsewhere.suggest('guess', 'red')).choices).toContain('red purple');
  });

  test("each suggestion's name is its value, with or without a game", async () => {
    const table = openTable();
    const { incoming, choices } = await table.player().suggest('guess', 'blue bl');
    const reply = await table.dispatch({ ...incoming, id: '1' });
    expect(choices).toEqual(expect.arrayContaining(['blue blue', 'blue black']));
    expect(reply.choices).toEqual(choices.map((name) => ({ name, value: name })));
  });

  test.each([...cases.accepted, ...cases.refused])(
    'Enter on $typed does what the typed text does',
    async ({ typed, code }) => {
      const { player } = await gameOf(code ?? '1234');
      const [first = typed] = (await player.suggest('guess', typed)).choices;
      expect(rowsOf(await player.guess(first))).toEqual(code ? [`${code} 4,0`] : []);
    },
  );
});

test.each([
  ['@everyone @here', /@(everyone|here)/],
  ['<@100000000000000002>', /<@\d/],
  ['<@&1> <#2> <t:3:R>', /(?<!\\)<(@|#|t:3)/],
  ['[prize](https://a.example)', /(?<!\\)\[prize|https:\/\//],
  ['**_~~||`x`||~~_**', /~~|\|\||`x`|\*\*_/],
  ['a\n# Heading', /^# Heading/m],
  ['a\u202egnirts', /\u202e/],
  ['back\\', /back\\\*/],
  [':skull:', /:skull:/],
])('the name %j stays text wherever it is shown', async (name, live) => {
  const table = openTable();
  const [player, other] = [table.player(1, { name }), table.player(2)];
  const replies = [
    await begin(table, player, '1234', { players: 'me' }),
    await player.guess('1122'),
    await other.guess('1111'),
    await other.command('giveup'),
    await player.guess('1234'),
    await player.command('leaderboard'),
    await player.command('start'),
    await player.command('giveup'),
  ];
  for (const reply of replies) {
    const { text, message } = reply;
    expect(text + (message.live ? table.redraw(reply, true).content : '')).not.toMatch(live);
    expect(text.replace(/[\\\u200b]/g, '')).toContain(
      name.replace(/[\n\u202e]/, ' ').replace('\\', ''),
    );
    expect(message.ping).toBeUndefined();
  }
});
