import { expect, test } from 'vitest';
import { controlsOf, openTable } from '../support/table.js';
import { begin } from './stories.js';
import { draftOf, optionsOf, refusal, rowsOf, tap } from './touch.js';

const SLOTS = 'Pick a slot to change or empty';
const DRAFTS = 'Drafts and earlier guesses';

async function behindMore(played = []) {
  const table = openTable();
  const player = table.player();
  const board = await begin(table, player, '3632');
  for (const row of played) await player.guess(row);
  return { table, player, board, keypad: await player.click(board, 'Guess') };
}

test('More takes the place of the keys, and Back brings them back with the draft kept', async () => {
  const { player, keypad } = await behindMore();
  const selects = (seen) => controlsOf(seen).flatMap(({ placeholder }) => placeholder ?? []);
  const more = await tap(player, keypad, [...'RY', 'More']);
  expect(selects(more)).toEqual([SLOTS, DRAFTS]);
  expect(more.buttons).toEqual([
    ...['Pick', 'Type', 'Keypad', 'Notes', 'Clear', 'Hint', 'Give up', 'Restart'],
    ...['Back', 'Other games'],
  ]);
  const simple = await player.click(more, 'Back');
  expect([selects(simple), draftOf(simple)]).toEqual([[], 'RY__']);
});

test('a picked slot is changed or emptied, and a row with a gap cannot be submitted', async () => {
  const { player, keypad } = await behindMore();
  const picked = await player.pick(await tap(player, keypad, 'RYGB'), SLOTS, '1');
  expect(draftOf(picked)).toBe('R[Y]GB');
  const changed = await player.click(picked, 'K');
  expect(draftOf(changed)).toBe('RKGB');
  const gap = await tap(player, await player.pick(changed, SLOTS, '0'), ['Erase', 'Submit']);
  expect([draftOf(gap), rowsOf(gap), gap.followUps]).toEqual(['_KGB', [], []]);
  expect(draftOf(await player.click(gap, 'G'))).toBe('GKGB');
});

test('starting from an earlier guess leaves the played row as it was', async () => {
  const { player, keypad } = await behindMore(['3631']);
  const copy = await player.pick(keypad, DRAFTS, 'copy 3631');
  const sent = await tap(player, await player.pick(copy, SLOTS, '3'), ['Y', 'Submit']);
  expect(rowsOf(sent.followUps[0])).toEqual(['GKGR 3b 0w', 'GKGY 4b 0w']);
});

test('drafts outlive a restart, and are submitted in any order', async () => {
  const { table, player, keypad } = await behindMore();
  let shown = await tap(player, keypad, 'RRYY');
  for (const row of ['RGBB', 'GWYK']) {
    shown = await tap(player, await player.pick(shown, DRAFTS, 'add'), row);
  }
  table.restart();
  for (const draft of ['row 1', 'row 1', 'row 0']) {
    shown = await player.click(await player.pick(shown, DRAFTS, draft), 'Submit');
  }
  expect(rowsOf(shown)).toEqual(['RGBB 0b 1w', 'GWYK 1b 2w', 'RRYY 1b 0w']);
  expect(draftOf(shown)).toBe('____');
});

test('a double tap on Submit does not play the next draft as well', async () => {
  const { player, keypad } = await behindMore();
  const first = await tap(player, keypad, 'RRYY');
  const ready = await tap(player, await player.pick(first, DRAFTS, 'add'), 'RGBB');
  const { text } = await player.click(ready, 'Submit');
  expect(await player.click(ready, 'Submit')).toMatchObject({ text, followUps: [] });
  expect(rowsOf(await player.command('board'))).toEqual(['RGBB 0b 1w']);
});

test('a sixth draft is turned away until one is cleared', async () => {
  const { player, keypad } = await behindMore();
  let shown = keypad;
  for (const peg of 'RYGBW')
    shown = await player.pick(await player.click(shown, peg), DRAFTS, 'add');
  expect(shown.text).toMatch(/5 drafts/);
  const fewer = await tap(player, shown, ['Clear', 'Clear', 'More']);
  expect(optionsOf(fewer, DRAFTS).filter(({ value }) => value.startsWith('row'))).toHaveLength(4);
});

test("a draft is its player's alone, and belongs to one game", async () => {
  const { table, player, board, keypad } = await behindMore();
  const mate = table.player(2);
  await tap(player, keypad, 'KKKW');
  expect(draftOf(await mate.click(board, 'Guess'))).toBe('____');
  expect((await mate.guess('1122')).text).not.toContain('KKKW');
  expect(draftOf(await player.command('daily'))).toBe('____');
  expect(draftOf(await player.click(board, 'Guess'))).toBe('KKKW');
});

test.each(['copy 1238', 'copy 123', 'copy 12x4', 'copy'])('"%s" is no draft', async (value) => {
  const { player, board, keypad } = await behindMore();
  const { custom_id } = controlsOf(await player.click(keypad, 'More')).at(-1);
  expect(await player.act(keypad, custom_id, [value])).toMatchObject(refusal(/not work/));
  expect(draftOf(await player.click(board, 'Guess'))).toBe('____');
});
