import { describe, expect, test } from 'vitest';
import { makeClues, parseClues } from '../../src/engine/riddle.js';
import { LEVELS } from '../../src/engine/rules.js';
import { makeId, parseId } from '../../src/views/ids/custom-ids.js';
import { fitting, row } from '../solver/plain.js';
import { controlsOf, everythingIn, openTable } from '../support/table.js';
import {
  codeAfter,
  countKeys,
  lineWith,
  OTHER_SERVER,
  revealed,
  rowsOf,
  solverForFile,
  winIn,
} from './stories.js';

const solver = solverForFile();

const cluesIn = (seen) =>
  rowsOf(seen).map((text) =>
    row(...text.split(/[ ,]/).map((part, at) => (at ? Number(part) : part))),
  );

/** The answer is worked out from the message, as a player would. */
async function posed(options = {}) {
  const moody = { ...solver };
  const table = openTable({ solver: moody });
  const player = table.player();
  const riddle = await player.command('riddle', options);
  const answers = fitting(LEVELS[options.level ?? 'normal'], cluesIn(riddle));
  expect(answers).toHaveLength(1);
  return { table, moody, player, riddle, answer: answers[0] };
}

const wrongFor = (answer) => (answer === '1111' ? '2222' : '1111');

describe('answering', () => {
  test('it is private, gentle and normal at first, and comes back across a restart', async () => {
    const { table, player, riddle } = await posed();
    expect([riddle.private, revealed(riddle)]).toEqual([true, undefined]);
    expect(riddle.text).toContain('Riddle · Gentle · Normal');
    table.restart();
    expect(rowsOf(await player.command('riddle'))).toEqual(rowsOf(riddle));
  });

  test.each([
    ['code', ({ player, answer }) => player.command('riddle', { code: answer })],
    [
      'Pick',
      async ({ player, riddle, answer }) =>
        player.submit(await player.click(riddle, 'Pick'), [...answer]),
    ],
    [
      'Type',
      async ({ player, riddle, answer }) =>
        player.submit(await player.click(riddle, 'Type'), answer),
    ],
    [
      'keypad',
      async ({ player, riddle, answer }) => {
        for (const peg of answer) await player.click(riddle, 'RYGBWK'[peg - 1]);
        return player.click(riddle, 'Submit');
      },
    ],
  ])('a right answer by %s solves it', async (_, give) => {
    const game = await posed();
    const ending = await give(game);
    expect([ending.private, revealed(ending)]).toEqual([true, game.answer]);
    expect(ending.text).toMatch(/4 black, 0 white.*Solved/s);
    expect(ending.buttons).toEqual(['Another', 'A harder one', 'Solution', 'Share']);
  });

  test('a wrong answer is the only one, and is shown the row that it contradicts', async () => {
    const { player, riddle, answer } = await posed();
    const wrong = wrongFor(answer);
    const ending = await player.command('riddle', { code: wrong });
    expect(revealed(ending)).toBe(answer);
    const [, number, would, has] = /row (\d) would have scored `(.*?)`, not `(.*?)`/.exec(
      ending.text,
    );
    const { guess, score } = cluesIn(riddle)[number - 1];
    const short = ({ black, white }) => `${black}b ${white}w`;
    expect([would, has]).toEqual([short(countKeys(wrong, guess)), short(score)]);
    expect(would).not.toBe(has);
    expect((await player.click(riddle, 'Type')).text).toContain('That riddle is over');
  });

  test('a wrong answer is marked as the answer, and is not one more row', async () => {
    const { player, riddle, answer } = await posed();
    const wrong = wrongFor(answer);
    const ending = await player.command('riddle', { code: wrong });
    expect([rowsOf(ending), codeAfter('Your answer:', ending)]).toEqual([rowsOf(riddle), wrong]);
  });

  test('/review after it leads to its solution, and to the games before it', async () => {
    const { table, player, answer } = await posed();
    await winIn(table, player, 3);
    const review = await player.command('review');
    table.now += 1000;
    const ending = await player.command('riddle', { code: wrongFor(answer) });
    const pointer = await player.command('review');
    expect([pointer.private, pointer.text]).toEqual([true, expect.stringContaining('a riddle')]);
    expect((await player.click(pointer, 'Solution')).text).toBe(
      (await player.click(ending, 'Solution')).text,
    );
    const { options } = controlsOf(pointer).at(-1);
    expect(options).toHaveLength(1);
    const earlier = await player.pick(pointer, 'Review a past game', options[0].value);
    expect(earlier.text).toBe(review.text);
  });

  test('a mistyped answer spends nothing, nor does one for a riddle that is not open', async () => {
    const { table, player, answer } = await posed();
    expect((await player.command('riddle', { code: 'red yelow' })).buttons).toEqual(['Try again']);
    for (const [asker, options] of [
      [table.player(2), {}],
      [player, { grade: 'tricky' }],
    ]) {
      expect((await asker.command('riddle', { ...options, code: answer })).text).toContain(
        'do not have that riddle open',
      );
    }
    expect(table.db.prepare('SELECT count(*) FROM games').pluck().get()).toBe(1);
    expect((await player.command('riddle', { code: answer })).text).toContain('Solved');
  });

  test("nobody else's tap reaches it", async () => {
    const { table, player, riddle, answer } = await posed();
    const ending = await player.command('riddle', { code: answer });
    for (const [seen, label] of [
      [riddle, 'Submit'],
      [ending, 'Solution'],
      [ending, 'Share'],
    ]) {
      const refusal = await table.player(2).click(seen, label);
      expect([refusal.private, rowsOf(refusal)]).toEqual([true, []]);
    }
  });
});

describe('help', () => {
  test('hints lead to the code, offer no short cut, and mark the riddle as helped', async () => {
    const { player, answer } = await posed();
    const warning = await player.command('hint');
    expect(warning.text).toContain('solved with help');
    let hint = await player.click(warning, 'Take the hint');
    expect(hint.buttons).toEqual(['What follows?', 'Guess']);
    const said = [];
    while (hint.buttons[0] !== 'Guess') {
      hint = await player.click(hint, hint.buttons[0]);
      said.push(lineWith('**So', hint));
    }
    for (const slot of [1, 2, 3, 4])
      expect(said.join('\n')).toMatch(RegExp(`code has [^.]*in slots? [\\d, and]*${slot}`));
    expect((await player.command('riddle', { code: answer })).text).toContain('Took a hint');
    expect((await player.command('stats')).text).toContain('Gentle: 1 of 1 solved, 1 with help');
  });

  test('the solution is offered after giving up too, page by page, and ends at the code', async () => {
    const { player, riddle, answer } = await posed({ grade: 'fiendish' });
    expect((await player.act(riddle, '1:solution:1')).text).toContain('still going');
    const ending = await player.click(await player.click(riddle, 'Give up'), 'Give up');
    expect(ending.buttons).toEqual(['Another', 'Solution', 'Share']);
    const pages = [await player.click(ending, 'Solution')];
    while (!revealed(pages.at(-1))) pages.push(await player.click(pages.at(-1), 'Next'));
    expect(revealed(pages.at(-1))).toBe(answer);
    expect(pages.map(({ text }) => text).join()).toContain('Suppose');
    for (const page of pages) expect(rowsOf(page)).toEqual(rowsOf(riddle));
  });

  test('a long solution is shared between pages, each under what the pages before it showed', async () => {
    const { player } = await posed({ level: 'expert', grade: 'tricky' });
    const ending = await player.click(
      await player.click(await player.command('riddle'), 'Give up'),
      'Give up',
    );
    const first = await player.click(ending, 'Solution');
    const second = await player.click(first, 'Next');
    expect([first, second].map(({ text }) => text.includes('Known so far'))).toEqual([false, true]);
    expect((await player.click(second, 'Previous')).text).toBe(first.text);
  });
});

describe('the next one', () => {
  test("is made afresh, and its grade is by default the player's last", async () => {
    const { table, player, riddle, answer } = await posed({ level: 'hard' });
    const ending = await player.command('riddle', { code: answer });
    const another = await player.click(ending, 'Another');
    expect(another.text).toContain('Gentle · Hard');
    expect(rowsOf(another)).not.toEqual(rowsOf(riddle));
    await player.command('riddle', { code: table.code() });
    expect((await player.click(ending, 'A harder one')).text).toContain('Tricky · Hard');
    await player.command('riddle', { code: table.code() });
    expect((await player.command('riddle')).text).toContain('Tricky · Normal');
  });

  test('is one riddle, however fast it is asked for twice', async () => {
    const player = openTable({ solver }).player();
    const [first, second] = await Promise.all([player.command('riddle'), player.command('riddle')]);
    expect(rowsOf(second)).toEqual(rowsOf(first));
  });

  test('replaces an open one only after a question, and not while the solver is busy', async () => {
    const { moody, player, riddle, answer } = await posed();
    const question = await player.command('riddle', { grade: 'tricky' });
    expect(rowsOf(await player.click(question, 'Cancel'))).toEqual(rowsOf(riddle));
    moody.riddle = async () => ({ kind: 'busy' });
    expect((await player.click(question, 'Give up')).followUps[0].text).toContain('busy');
    moody.riddle = solver.riddle;
    const replaced = await player.click(question, 'Give up');
    expect(revealed(replaced)).toBe(answer);
    expect(replaced.followUps).toMatchObject([
      { private: true, text: expect.stringContaining('Tricky') },
    ]);
    expect((await player.click(question, 'Give up')).followUps[0].text).toContain('is over');
  });
});

describe('sharing', () => {
  test('posts the rows alone, for anyone to try once, even after the sharer has left', async () => {
    const { table, player, riddle, answer } = await posed();
    const shared = await player.click(await player.command('riddle', { code: answer }), 'Share');
    expect([shared.private, rowsOf(shared), revealed(shared)]).toEqual([
      false,
      rowsOf(riddle),
      undefined,
    ]);
    expect(everythingIn(shared.message)).not.toMatch(RegExp(`[:.]${answer}`));
    expect(revealed(await player.click(shared, 'Try it'))).toBe(answer);

    await player.act(riddle, '1:erase');
    expect(table.db.prepare('SELECT count(*) FROM riddles').pluck().get()).toBe(0);
    const friend = table.player(2);
    const copy = await friend.click(shared, 'Try it');
    expect([copy.private, copy.updated, rowsOf(copy)]).toEqual([true, false, rowsOf(riddle)]);
    await friend.command('riddle', { code: wrongFor(answer) });
    expect((await friend.click(shared, 'Try it')).buttons).not.toContain('Submit');
  });

  test('works only in the server where the riddle was played', async () => {
    const { table, player, answer } = await posed();
    const ending = await player.command('riddle', { code: answer });
    const elsewhere = await table.player(1, { serverId: OTHER_SERVER }).click(ending, 'Share');
    expect([elsewhere.private, rowsOf(elsewhere)]).toEqual([true, []]);
  });

  test('a button whose rows are no riddle sets none', async () => {
    const table = openTable({ solver });
    for (const clues of ['112210', '112240.334440', '7777740']) {
      await table.player().act({ private: false }, `1:try-riddle:normal:gentle:${clues}`);
    }
    expect(table.db.prepare('SELECT count(*) FROM games').pluck().get()).toBe(0);
  });

  test('the longest riddle fits a button', () => {
    const clues = Array(7).fill(row('12345', 1, 2));
    expect(parseClues(makeClues(clues))).toEqual(clues);
    const values = [10 ** 15 - 1, 'expert', 'fiendish', clues];
    expect(parseId(makeId('new-riddle', ...values)).values).toEqual(values);
  });
});

test('/stats counts riddles by grade and apart, and they earn no points', async () => {
  const { table, player, answer } = await posed({ grade: 'tricky' });
  await winIn(table, player, 3);
  const [stats, ranking] = await Promise.all(
    ['stats', 'leaderboard'].map((name) => player.command(name)),
  );
  table.now += 1000;
  await player.command('riddle', { code: answer });
  for (const solves of [true, false]) {
    await player.command('riddle', { grade: 'gentle' });
    await player.command('riddle', { code: solves ? table.code() : wrongFor(table.code()) });
  }
  const before = stats.text.split('\n');
  const added = (await player.command('stats')).text
    .split('\n')
    .filter((line) => !before.includes(line));
  expect(added).toEqual(['**Riddles**', 'Gentle: 1 of 2 solved', 'Tricky: 1 of 1 solved']);
  expect((await player.command('leaderboard')).text).toBe(ranking.text);
  expect((await table.player(1, { serverId: OTHER_SERVER }).command('stats')).text).not.toContain(
    'Riddles',
  );
});

test("an export holds a riddle's rows, and its code only once it has ended", async () => {
  const { player, riddle, answer } = await posed();
  const exported = async () =>
    JSON.parse((await player.act(riddle, '1:export')).message.files[0].data);
  const open = await exported();
  expect(open.riddles).toEqual([
    { game_id: 1, level: 'normal', grade: 'gentle', clues: makeClues(cluesIn(riddle)) },
  ]);
  expect(open.games).toMatchObject([{ code: null }]);
  await player.command('riddle', { code: answer });
  expect((await exported()).games).toMatchObject([{ code: answer }]);
});
