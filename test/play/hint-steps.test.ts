import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { exportPlayer } from '../../src/store/export.js';
import { fitting, rowsFor } from '../solver/plain.js';
import { openTable } from '../support/table.js';
import { begin, codeAfter, lineWith, play, rowsOf, solverForFile } from './stories.js';

const solver = solverForFile();

/** Each of these rows rules its colours out. */
const EMPTY_ROWS = ['1122', '3333'];

async function firstHint(guesses, code = '4566', options = {}) {
  const moody = { ...solver };
  const table = openTable({ solver: moody });
  const player = table.player();
  await begin(table, player, code, options);
  await play(player, guesses);
  const take = async (who) => who.click(await who.command('hint'), 'Take the hint');
  return { table, player, moody, take, where: await take(player) };
}

const conclusion = (hint) => lineWith('**So', hint);

function exported(table, player) {
  const pieces = [...exportPlayer(table.store, player)];
  return pieces.flatMap((piece) => (piece?.table === 'hints' ? piece.rows : []));
}

describe('what a player has been shown', () => {
  test('is kept across rows and restarts, and each new position begins with where to look', async () => {
    const { table, player, where } = await firstHint(['1122']);
    await player.click(where, 'What follows?');
    await player.guess('3333');
    table.restart();
    const again = await player.command('hint');
    expect(again.text).toMatch(
      /Known so far\W+Not in the code: 🔴\u00a0red and 🟡\u00a0yellow.*Look at row 2/s,
    );
    expect(again.text).not.toContain('green');
    expect(conclusion(await player.command('hint'))).toContain('cannot have 🟢\u00a0green');
  });

  test('is theirs alone', async () => {
    const { table, player, take, where } = await firstHint(EMPTY_ROWS);
    await player.click(where, 'What follows?');
    const mate = table.player(2);
    expect((await take(mate)).text).toBe(where.text);
  });

  test('never holds what the step on the screen shows', async () => {
    const { player, where } = await firstHint(['1122', '3345', '4456']);
    for (let hint = await player.click(where, 'What follows?'); ; ) {
      const [known = ''] = hint.text.match(/Known so far.*?\n\n/s) ?? [];
      if (!hint.buttons.includes('Next deduction')) break;
      hint = await player.click(hint, 'Next deduction');
      expect(hint.text.match(/Known so far.*?\n\n/s)[0]).not.toBe(known);
      expect(hint.text).not.toMatch(/×\d–/);
    }
  });

  test('is exported with its digits as they are written, and goes when the game ends', async () => {
    const { table, player, where } = await firstHint(['0123'], '4567', { level: 'numbers' });
    await player.click(where, 'What follows?');
    const id = table.db.prepare('SELECT player_id FROM hints').pluck().get();
    const [{ facts }] = JSON.parse(exported(table, id)[0].steps);
    expect(facts.map(({ peg }) => peg).sort()).toEqual([0, 1, 2, 3]);
    await player.command('giveup');
    expect(exported(table, id)).toEqual([]);
  });
});

describe('no step is skipped', () => {
  test('by the same button tapped again', async () => {
    const { player, where } = await firstHint(EMPTY_ROWS.concat('6644'));
    const first = await player.click(where, 'What follows?');
    expect((await player.click(where, 'What follows?')).text).toBe(first.text);
    const second = await player.click(first, 'Next deduction');
    expect(conclusion(second)).not.toBe(conclusion(first));
    for (const [old, label] of [
      [where, 'What follows?'],
      [first, 'Next deduction'],
    ]) {
      expect((await player.click(old, label)).text).toBe(second.text);
    }
  });

  test('by two taps that the bot works on at once', async () => {
    const { player, where } = await firstHint(EMPTY_ROWS.concat('4455'));
    const [one, other] = await Promise.all([player.command('hint'), player.command('hint')]);
    expect(other.text).toBe(one.text);
    expect((await player.click(where, 'What follows?')).text).toBe(one.text);
  });

  test('by a button from before the latest row', async () => {
    const { player, where } = await firstHint(EMPTY_ROWS);
    await player.guess('4455');
    for (let taps = 0; taps < 2; taps++) {
      expect((await player.click(where, 'What follows?')).text).toMatch(/3 guesses.*Look at/s);
    }
  });

  test('by a look at what is certain', async () => {
    const { player, where } = await firstHint(EMPTY_ROWS.concat('4455'));
    const back = async (hint) =>
      player.click(await player.click(hint, 'What is certain?'), 'Step by step');
    expect((await back(where)).text).toBe(where.text);
    const first = await player.click(where, 'What follows?');
    expect((await back(first)).text).toBe(first.text);
  });

  test('by a busy solver', async () => {
    const { player, moody, where } = await firstHint(['1122']);
    moody.deduce = async () => ({ kind: 'busy' });
    await player.command('hint');
    moody.deduce = solver.deduce;
    expect(rowsOf(await player.command('hint'))).toEqual(rowsOf(where));
  });
});

describe('where the steps end', () => {
  async function lastOf(player, where) {
    let hint = await player.click(where, 'What follows?');
    while (hint.buttons.includes('Next deduction'))
      hint = await player.click(hint, 'Next deduction');
    return hint;
  }

  test('a few codes are listed, at a tap of their own', async () => {
    const guesses = ['1112', '1113', '2223'];
    const { player, where } = await firstHint(guesses, '1115');
    const last = await lastOf(player, where);
    expect(last.text).not.toContain('fit every row');
    const left = await player.click(last, 'Show what is left');
    const codes = left.text.split('fit every row')[1].match(/`\w{4}`/g);
    expect(codes).toEqual(['`RRRR`', '`RRRB`', '`RRRW`', '`RRRK`']);
    expect(codes).toHaveLength(fitting(LEVELS.normal, rowsFor('1115', guesses)).length);
    expect(left.buttons).toEqual(['What is certain?', 'Show a best guess', 'Guess']);
  });

  test('the code is put together once every slot is named', async () => {
    const { player, where } = await firstHint(['1122', '3344', '5555'], '6666');
    const last = await lastOf(player, where);
    expect(last.text).toMatch(/whole code:\s+\S+ `KKKK`/);
    expect(last.buttons).not.toContain('Show what is left');
  });

  test('it never says that nothing is certain where something is', async () => {
    const { player, moody } = await firstHint(['1122']);
    moody.deduce = async (...job) => ({
      ...(await solver.deduce(...job)),
      ...{ deduction: null, more: false, stopsShort: true },
    });
    const none = await player.command('hint');
    expect(none.text).toMatch(/More is certain, but I have no step.*best one/s);
    expect(codeAfter('best guess', await player.click(none, 'Show a best guess'))).toHaveLength(4);
  });

  test('a row that shows nothing has no step, and nothing certain', async () => {
    const { player, where } = await firstHint(['1123'], '1145');
    expect(where.text).toContain('Nothing is certain');
    expect((await player.click(where, 'What is certain?')).text).toContain('Nothing is certain');
  });
});
