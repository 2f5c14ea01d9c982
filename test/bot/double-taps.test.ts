import { describe, expect, test } from 'vitest';
import { begin, rowsOf, solverForFile } from '../play/stories.js';
import { draftOf, solveDaily, tap } from '../play/touch.js';
import { controlsOf, openTable } from '../support/table.js';

const solver = solverForFile();
const SILENT = { text: '', followUps: [] };

describe('the same control twice', () => {
  test('Share posts once, and again only when it is meant', async () => {
    const table = openTable();
    const player = table.player();
    const won = await solveDaily(table, player);
    expect((await player.click(won, 'Share')).private).toBe(false);
    expect(await player.after(1400).click(won, 'Share')).toMatchObject(SILENT);
    expect((await player.after(100).click(won, 'Share')).text).toContain('solved it');
  });

  test('Accept starts one game, and says nothing more', async () => {
    const table = openTable();
    const [maker, breaker] = [table.player(1), table.player(2)];
    const form = await maker.command('challenge', { opponent: breaker.user });
    const invitation = await maker.submit(form, '1234');
    expect((await breaker.click(invitation, 'Accept')).text).toContain('accepted');
    expect(await breaker.after(200).click(invitation, 'Accept')).toMatchObject(SILENT);
  });

  test('two players who tap the same button are both answered', async () => {
    const table = openTable();
    const board = await begin(table, table.player(), '1234');
    for (const player of [table.player(1), table.player(2)]) {
      expect((await player.after(0).click(board, 'Guess')).buttons).toContain('Submit');
    }
  });

  test('every tap on a keypad key counts, and a form opens twice', async () => {
    const player = openTable().player();
    let keypad = await player.command('daily');
    for (const key of ['R', 'R', 'R', 'Erase', 'Erase', 'Y']) {
      keypad = await player.after(120).click(keypad, key);
    }
    expect(draftOf(keypad)).toBe('RY__');
    for (let time = 0; time < 2; time++) {
      expect((await player.after(120).click(keypad, 'Type')).kind).toBe('modal');
    }
  });

  test.each([120, 800, 1500])(
    'with two full drafts, a second Submit %i ms later plays no second row',
    async (gap) => {
      const table = openTable();
      const player = table.player();
      const first = await tap(player, await player.command('daily'), [...'RRYY', 'More']);
      table.hide('6543');
      const added = await player.pick(first, 'Drafts and earlier guesses', 'add');
      const played = await tap(player, added, [...'GGBB', 'Submit']);
      await player.after(gap).click(played, 'Submit');
      expect(table.db.prepare('SELECT guess FROM moves').pluck().all()).toEqual(['3344']);
      expect((await player.command('daily')).text).toContain('RRYY');
    },
  );
});

async function score(player, board, black, white) {
  return tap(player, board, [`${black}b`, `${white}w`]);
}

async function solving() {
  const table = openTable({ solver });
  const player = table.player();
  return { table, player, board: await player.command('solve', { strategy: 'knuth' }) };
}

describe.each([120, 400])('a second tap %i ms later', (gap) => {
  /** Taps a button, and then lands on each new button that it brings. Returns what is showing. */
  async function doubleTap(table, player, seen, label) {
    const old = controlsOf(seen).map(({ custom_id }) => custom_id);
    const next = await player.click(seen, label);
    const stored = table.db.serialize();
    const targets = controlsOf(next).filter((each) => each.label && !old.includes(each.custom_id));
    expect(targets).not.toEqual([]);
    for (const [index, { custom_id }] of targets.entries()) {
      const answer = await player.after(index === 0 ? gap : 0).act(next, custom_id);
      expect(answer, custom_id).toMatchObject(SILENT);
    }
    expect(table.db.serialize().equals(stored)).toBe(true);
    return next;
  }

  test('on New season, in German, leaves the question and the season', async () => {
    const table = openTable();
    const admin = table.moderator({ locale: 'de' });
    const rankings = () => admin.act({ private: true }, '1:server-ranked:16:0');
    const question = await doubleTap(table, admin, await rankings(), 'Neue Saison');
    expect(question.buttons).toEqual(['Neue Saison', 'Abbrechen']);
    expect((await rankings()).text).toMatch(/Saison\W+1/);
  });

  test('on Morning post stops neither the post nor the ping', async () => {
    const table = openTable();
    const admin = table.moderator();
    await admin.command('server', {
      daily: { id: admin.channelId, granted: ['view', 'send', 'embed'] },
      ping: { id: '500000000000000001', mentionable: true },
    });
    const page = await doubleTap(table, admin, await admin.command('server'), 'Morning post');
    expect(page.buttons).toEqual(['Back', 'Stop the post', 'Stop the ping']);
  });

  test('on Undo in /solve takes back one row', async () => {
    const { table, player, board } = await solving();
    const third = await score(player, await score(player, board, 1, 0), 0, 1);
    await doubleTap(table, player, third, 'Undo');
    expect(rowsOf(await player.command('solve'))).toEqual(['1122 1,0']);
  });

  test('on the whites in /solve does not score the next row', async () => {
    const { table, player, board } = await solving();
    const next = await doubleTap(table, player, await player.click(board, '1b'), '1w');
    expect((await player.command('solve')).message).toEqual(next.message);
  });

  test('on a score that conflicts, or on Re-enter last row, has no effect', async () => {
    const { table, player, board } = await solving();
    // Once 1122 and 3345 have scored nothing, only 6666 is left, so it cannot score nothing too.
    const last = await score(player, await score(player, board, 0, 0), 0, 0);
    const conflict = await doubleTap(table, player, await player.click(last, '0b'), '0w');
    expect([conflict.text.includes('No code fits'), rowsOf(conflict).length]).toEqual([true, 3]);
    const again = await doubleTap(table, player, conflict, 'Re-enter last row');
    expect([rowsOf(again), again.text]).toEqual([rowsOf(last), last.text]);
  });
});

describe('taps that are meant', () => {
  test('a hint goes on a step at each tap, 0.8 s apart', async () => {
    const table = openTable({ solver });
    const player = table.player();
    await begin(table, player, '3632');
    for (const row of ['1122', '1344', '3526', '1462']) await player.guess(row);
    let hint = await player.click(await player.command('hint'), 'Take the hint');
    const shown = new Set([hint.text]);
    for (let taps = 0; taps < 4; taps++) {
      const onward = controlsOf(hint).find(({ custom_id }) => custom_id.startsWith('1:hint-step:'));
      hint = await player.after(800).click(hint, onward.label);
      shown.add(hint.text);
    }
    expect([shown.size, shown.has('')]).toEqual([5, false]);
  });

  test('in /solve, 0b counts for each of two rows within 1.5 s', async () => {
    const { player, board } = await solving();
    const second = await tap(player, board, ['0w', '0b']);
    const half = await player.after(800).click(second, '0b');
    const third = await player.after(120).click(half, '0w');
    expect(rowsOf(third)).toEqual(['1122 0,0', '3345 0,0']);
  });
});
