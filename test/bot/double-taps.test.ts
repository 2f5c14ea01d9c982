import { expect, test } from 'vitest';
import { DOUBLE_TAP_MS } from '../../src/bot/double-taps.js';
import { solverForFile } from '../play/stories.js';
import { begin, draftOf, solveDaily, tap } from '../play/touch.js';
import { controlsOf, openTable } from '../support/table.js';

const solver = solverForFile();
const SILENT = { text: '', followUps: [] };
let sent = 0;

/** A tap as Discord reports it, with its message's id, which tells a second tap from a new one. */
function finger(table, player) {
  return (seen, label) => {
    const { custom_id: customId } = controlsOf(seen).find((each) => each.label === label);
    const source = seen.private ? 'private' : 'public';
    const input = {
      kind: 'action',
      customId,
      source,
      message: { id: '1', content: '' },
      values: [],
      people: [],
    };
    return table.deliver({ ...player, id: `9${++sent}`, input });
  };
}

test('Share posts once, and again only when it is meant', async () => {
  const table = openTable();
  const player = table.player();
  const press = finger(table, player);
  const won = await solveDaily(table, player);
  expect((await press(won, 'Share')).private).toBe(false);
  expect(await press(won, 'Share')).toMatchObject(SILENT);
  table.now += DOUBLE_TAP_MS;
  expect((await press(won, 'Share')).text).toContain('solved it');
});

test('Accept starts one game, and says nothing more', async () => {
  const table = openTable();
  const [maker, breaker] = [table.player(1), table.player(2)];
  const invitation = await maker.submit(
    await maker.command('challenge', { opponent: breaker.user }),
    '1234',
  );
  const press = finger(table, breaker);
  expect((await press(invitation, 'Accept')).text).toContain('accepted');
  expect(await press(invitation, 'Accept')).toMatchObject(SILENT);
});

test('two players who tap the same button are both answered', async () => {
  const table = openTable();
  const board = await begin(table, table.player(), '1234');
  for (const number of [1, 2]) {
    expect((await finger(table, table.player(number))(board, 'Guess')).buttons).toContain('Submit');
  }
});

test('a peg tapped twice is two pegs, and a form opens twice', async () => {
  const table = openTable();
  const player = table.player();
  const press = finger(table, player);
  const keypad = await player.command('daily');
  await press(keypad, 'R');
  expect(draftOf(await press(keypad, 'R'))).toBe('RR__');
  for (let time = 0; time < 2; time++) expect((await press(keypad, 'Type')).kind).toBe('modal');
});

test.each([0, DOUBLE_TAP_MS])(
  'with two full drafts, a second Submit %i ms later plays no second row',
  async (gap) => {
    const table = openTable();
    const player = table.player();
    const press = finger(table, player);
    const first = await tap(player, await player.command('daily'), [...'RRYY', 'More']);
    table.hide('6543');
    const both = await tap(
      player,
      await player.pick(first, 'Drafts and earlier guesses', 'add'),
      'GGBB',
    );
    const played = await press(both, 'Submit');
    table.now += gap;
    await press(played, 'Submit');
    expect(table.db.prepare('SELECT guess FROM moves').pluck().all()).toEqual(['3344']);
    expect((await player.command('daily')).text).toContain('RRYY');
  },
);

test('in /solve, a second tap on the whites does not score the next row', async () => {
  const table = openTable({ solver });
  const player = table.player();
  const press = finger(table, player);
  const next = await press(await press(await player.command('solve'), '1b'), '1w');
  expect(await press(next, '1w')).toMatchObject(SILENT);
  expect(table.db.prepare('SELECT step, black, white FROM solves').all()).toEqual([
    { step: 1, black: null, white: null },
  ]);
});
