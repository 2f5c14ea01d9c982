import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';
import { begin } from './stories.js';
import { configure, draftOf, rowsOf, tap } from './touch.js';

async function withNotes(notes: string[], command = 'solo') {
  const table = openTable();
  const player = table.player();
  const opened = await player.command(command);
  table.hide('3632');
  const played = await tap(player, opened, [...'GWYK', 'Submit']);
  const keypad = await player.submit(await player.click(played, 'Notes'), notes);
  return { table, player, keypad };
}

const menusOf = ({ modal }) => modal.components.flatMap((part) => part.component ?? []);
const chosenIn = (form) =>
  menusOf(form).map(({ options }) => options.filter((o) => o.default).map((o) => o.label));

test.each(['solo', 'daily'])('in /%s, each row starts with the held pegs', async (command) => {
  const { table, player, keypad } = await withNotes(['hold 0 3', 'hold 2 2'], command);
  expect(draftOf(keypad)).toBe('G_Y_');
  expect(draftOf(await tap(player, keypad, 'RB'))).toBe('GRYB');
  expect(draftOf(await tap(player, keypad, ['Erase', 'Erase', 'Erase']))).toBe('G_Y_');
  expect(draftOf(await tap(player, keypad, ['R', 'Clear']))).toBe('G_Y_');
  table.restart();
  const next = await tap(player, keypad, [...'RB', 'Submit']);
  expect([rowsOf(next).at(-1), draftOf(next)]).toEqual(['GRYB 1b 1w', 'G_Y_']);
  const form = await player.click(next, 'Notes');
  expect(chosenIn(form)).toEqual([[], ['Slot 1: green', 'Slot 3: yellow']]);
  expect(draftOf(await player.submit(form, []))).toBe('____');
});

test('a crossed colour is marked on the keypad, palette and forms, and can be played', async () => {
  const { player, keypad } = await withNotes(['cross 1', 'cross 5']);
  expect(keypad.buttons.slice(0, 6)).toEqual(['R✕', 'Y', 'G', 'B', 'W✕', 'K']);
  expect(keypad.text).toMatch(/🟡Y 🟢G 🔵B ⚫K.*Crossed out: 🔴⚪/s);
  expect(menusOf(await player.click(keypad, 'Pick'))[0].options[0].label).toBe('red (crossed out)');
  expect((await player.click(keypad, 'Type')).modal.components[0].content).toContain('Crossed out');
  expect(draftOf(await player.click(keypad, 'R✕'))).toBe('R___');
  await configure(player, 'settings', { Theme: 'text' });
  expect((await player.command('solo')).text).toContain('Crossed out: red, white');
});

test("notes are one player's, in one game, and cost no points", async () => {
  const table = openTable();
  const [player, mate] = [table.player(1), table.player(2)];
  const board = await begin(table, player, '3632');
  const keypad = await player.click(board, 'Guess');
  const noted = await player.submit(await player.click(board, 'Notes'), ['cross 1']);
  expect(noted).toMatchObject({ private: true, followUps: [] });
  expect(JSON.stringify(table.redraw(keypad))).toContain('Crossed out');
  expect(JSON.stringify(table.redraw(board))).not.toContain('Crossed out');
  expect((await mate.click(board, 'Guess')).text).not.toContain('Crossed out');
  expect((await player.command('solo')).text).not.toContain('Crossed out');
  expect((await player.guess('3632')).text).toContain('200 points');
});

test('where no colour repeats, one colour cannot be held in two slots', async () => {
  const player = openTable().player();
  const form = await player.click(await player.command('solo', { level: 'easy' }), 'Notes');
  const shown = await player.submit(form, ['hold 0 1', 'hold 1 1']);
  expect([draftOf(shown), shown.text]).toEqual([
    '____',
    expect.stringMatching(/red more than once/),
  ]);
});
