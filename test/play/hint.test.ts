import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { fitting, rowsFor } from '../solver/plain.js';
import { openTable } from '../support/table.js';
import {
  begin,
  codeAfter,
  gate,
  KNUTH,
  lineWith,
  play,
  revealed,
  rowsOf,
  solverForFile,
} from './stories.js';

const solver = solverForFile();

async function gameAfter(guesses, code = KNUTH.code, options = {}) {
  const moody = { ...solver };
  const table = openTable({ solver: moody });
  const player = table.player();
  await begin(table, player, code, options);
  return { table, player, moody, board: await play(player, guesses) };
}

async function firstStep(player) {
  const reply = await player.command('hint');
  return reply.buttons.includes('Take the hint') ? player.click(reply, 'Take the hint') : reply;
}

async function lastStep(player) {
  const certain = await player.click(await firstStep(player), 'What is certain?');
  return player.click(certain, 'Show a best guess');
}

describe('the steps', () => {
  test('a warning, where to look, why and what follows, the next deduction, a best guess', async () => {
    const { player } = await gameAfter(['1122', '3345'], '6436');
    const warning = await player.command('hint');
    expect(warning.text).toMatch(/you earn no points/);
    const where = await player.click(warning, 'Take the hint');
    expect([lineWith('Look', where), rowsOf(where)]).toEqual(['Look at row 1.', ['1122 0,0']]);
    expect(where.text).not.toMatch(/So |best guess/);
    const why = await player.click(where, 'What follows?');
    expect(why.text).toMatch(
      /Row 1 has no keys.*So the code cannot have 🔴\u00a0red or 🟡\u00a0yellow/s,
    );
    const next = await player.click(why, 'Next deduction');
    expect(rowsOf(next)).toEqual(['3345 0,2']);
    expect(next.text).toMatch(
      /Known so far\W+Not in the code: 🔴\u00a0red and 🟡\u00a0yellow\.\n\n.*\*\*So /s,
    );
    const best = await player.click(next, 'Show a best guess');
    expect(codeAfter('best guess', best)).toMatch(/^[1-6]{4}$/);
    for (const step of [warning, where, why, next, best]) expect(step.private).toBe(true);
    expect(rowsOf(await player.command('board'))).toHaveLength(2);
  });

  test('the last step says that it is the last, and offers a best guess', async () => {
    const { player } = await gameAfter(['1122'], '3456');
    const why = await player.click(await firstStep(player), 'What follows?');
    expect(why.text).toMatch(/no further step.*best one/s);
    expect(why.buttons).toEqual(['What is certain?', 'Show a best guess', 'Guess']);
  });

  test('where nothing is certain, it says what the keys do tell', async () => {
    const { player } = await gameAfter(['1234'], '1325', { level: 'easy' });
    expect((await firstStep(player)).text).toMatch(
      /Nothing is certain.*1 in the right slot, 2 in the code but in another slot, and 1 with no match/s,
    );
  });

  test('what is certain follows from the rows', async () => {
    // The code is red, red, red and then red, blue, white or black.
    const { player } = await gameAfter(['1112', '1113', '2223'], '1115');
    const certain = await player.click(await firstStep(player), 'What is certain?');
    expect(
      certain.text
        .replace(/[^\w\s.,:]/gu, '')
        .split(/\s+/)
        .join(' '),
    ).toMatch(
      /4 codes.*Not in the code: yellow and green.*red.*at least 3.*1 is red.*2 is red.*3 is red/,
    );
    expect(certain.text).not.toMatch(/Slot 4|blue|white|black/);
  });

  test('nothing is certain before a guess', async () => {
    const { player } = await gameAfter([]);
    expect((await firstStep(player)).text).toMatch(/1,296.*Nothing is certain/s);
  });

  test.each([
    ['easy', '6152'],
    ['normal', '6556'],
    ['hard', '8717'],
    ['expert', '38816'],
  ])('its best guesses win on %s', async (level, code) => {
    const { player } = await gameAfter([], code, { level });
    let reply = await player.command('board');
    while (!revealed(reply)) {
      reply = await player.guess(codeAfter('best guess', await lastStep(player)));
      expect(reply.private).toBe(false);
    }
    expect(reply.text).toContain('You win');
  });

  test('a probe is called one, and is never advised for the last guess', async () => {
    // Four colours may stand in the last slot, and a probe tells them apart soonest.
    const guesses = ['1112', '1113', '2223'];
    const possible = ['1111', '1114', '1115', '1116'];
    expect(fitting(LEVELS.normal, rowsFor('1115', guesses))).toEqual(possible);
    const early = await lastStep((await gameAfter(guesses, '1115')).player);
    expect(possible).not.toContain(codeAfter('best guess', early));
    expect(early.text).toContain('cannot be the code');

    const last = await lastStep((await gameAfter(guesses, '1115', { guesses: 4 })).player);
    expect(possible).toContain(codeAfter('best guess', last));
    expect(last.text).not.toContain('cannot be the code');
  });

  test('a row played while the bot thinks is taken into account', async () => {
    const { table, player, moody } = await gameAfter(['1122']);
    const { open, opened } = gate();
    const warning = await player.command('hint');
    moody.deduce = (...job) => opened.then(() => solver.deduce(...job));
    const hint = player.click(warning, 'Take the hint');
    await table.player(2).guess('1344');
    open();
    expect((await hint).text).toMatch(/\*\*44\*\* codes/);
  });
});

describe('the cost', () => {
  test('the warning alone is free', async () => {
    const { player } = await gameAfter(['1122']);
    await player.click(await player.command('hint'), 'Cancel');
    expect((await player.guess(KNUTH.code)).text).toContain('180 points');
  });

  test("a hint forfeits that player's points in that game, across a restart", async () => {
    const { table, player } = await gameAfter(['1122', '1344']);
    const mate = table.player(2);
    await firstStep(player);
    table.restart();
    expect((await player.command('hint')).text).toContain('44');
    expect((await mate.command('hint')).text).toContain('you earn no points');
    const ending = await play(mate, KNUTH.guesses.slice(2));
    expect(lineWith('took a hint', ending)).toMatch(/Player 1.*no points/);
    expect(lineWith('120 points', ending)).toContain('Player 2');
    expect((await mate.command('leaderboard')).text).not.toContain('Player 1');

    await begin(table, player, '1234');
    expect((await player.guess('1234')).text).toContain('200 points');
  });

  test('a game without points has no warning', async () => {
    const player = openTable({ solver }).player();
    await player.command('start', { codemaker: 'devious' });
    await player.guess('1111');
    expect((await player.command('hint')).text).toMatch(/\*\*625\*\* codes/);
  });

  test('a busy solver says so, and costs nothing', async () => {
    const { player, moody } = await gameAfter(['1122']);
    moody.deduce = async () => ({ kind: 'busy' });
    const { followUps } = await firstStep(player);
    expect(followUps).toMatchObject([{ private: true, text: expect.stringContaining('busy') }]);
    expect((await player.guess(KNUTH.code)).text).toContain('180 points');
  });

  test('nor does a crashed one cost anything', async () => {
    const { table, player, moody } = await gameAfter(['1122']);
    moody.deduce = () => Promise.reject(new Error('The worker died.'));
    expect((await firstStep(player)).followUps[0].text).toContain('went wrong');
    expect(table.faults.splice(0)).toHaveLength(1);
    expect((await player.guess(KNUTH.code)).text).toContain('180 points');
  });

  test('a game that ends while the bot thinks gets no hint, and keeps its points', async () => {
    const { player, moody } = await gameAfter(['1122']);
    const { open, opened } = gate();
    const warning = await player.command('hint');
    moody.deduce = (...job) => opened.then(() => solver.deduce(...job));
    const hint = player.click(warning, 'Take the hint');
    await player.guess(KNUTH.code);
    open();
    expect((await hint).followUps[0].text).toContain('is over');
    expect((await player.command('board')).text).toContain('180 points');
  });
});
