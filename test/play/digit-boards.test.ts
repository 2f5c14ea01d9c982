import { expect, test } from 'vitest';
import { controlsOf, openTable, UPLOADED } from '../support/table.js';

/** A solo game on the numbers level, whose code is 0123. */
async function numbers(options = {}) {
  const table = openTable({ emoji: UPLOADED, ...options });
  const player = table.player();
  const keypad = await player.command('solo', { level: 'numbers' });
  table.hide('a123');
  const tap = async (seen, ...labels) => {
    let last = seen;
    for (const label of labels) last = await player.click(last, label);
    return last;
  };
  return { table, player, keypad, tap };
}

const menusOf = ({ modal }) => modal.components.flatMap(({ component }) => component ?? []);
const chosenIn = (menu) => menu.options.flatMap((option) => (option.default ? option.label : []));

test.each([
  [{ level: 'numbers' }, '1234567890'],
  [{ pegs: 3, colours: 9, repeats: false }, '123456789'],
])('the keypad of %o has a key for each of %s', async (options, digits) => {
  const player = openTable({ emoji: UPLOADED }).player();
  const keypad = await player.click(await player.command('start', options), 'Guess');
  expect(keypad.buttons).toEqual([...digits, 'Erase', 'Submit', 'More']);
  expect(controlsOf(keypad).filter(({ emoji }) => emoji)).toEqual([]);
});

test('0 is a digit like any other, and no empty slot', async () => {
  const { keypad, tap } = await numbers();
  const begun = await tap(keypad, ...'03');
  expect(begun.text).toContain('**Your guess:** `0 3 _ _`');
  expect((await tap(begun, '0')).text).toContain('You used `0` more than once.');
  const played = await tap(begun, ...'19', 'Submit');
  expect(played.text).toContain('`1)` **`0319`** `1b 2c`');
  expect(played.text).toContain('1 bull, 2 cows');
  const won = await tap(played, ...'0123', 'Submit');
  expect(won.text).toContain('4 bulls, 0 cows');
  expect(won.text).toContain('The code was `0123`');
});

test('Pick plays a 0, and opens again on what was picked', async () => {
  const { player, keypad } = await numbers();
  const refused = await player.submit(await player.click(keypad, 'Pick'), [...'0012']);
  const again = await player.click(refused, 'Try again');
  expect(menusOf(again).flatMap(chosenIn)).toEqual([...'0012']);
  expect((await player.submit(again, [...'9012'])).text).toContain('**`9012`** `0b 3c`');
});

test('a 0 that is crossed out or held stays so after a restart', async () => {
  const { table, player } = await numbers();
  const played = await player.command('solo', { code: '0987' });
  await player.submit(await player.click(played, 'Notes'), ['cross 9', 'cross 10', 'hold 0 10']);
  table.restart();
  const keypad = await player.command('solo');
  expect(keypad.text).toContain('`1 2 3 4 5 6 7 8`');
  expect(keypad.text).toContain('Crossed out: `9 0`');
  expect(keypad.text).toContain('**Your guess:** `0 _ _ _`\nHeld: 0 in slot 1');
  expect(keypad.buttons.slice(7, 10)).toEqual(['8', '9✕', '0✕']);
  const notes = await player.click(keypad, 'Notes');
  expect(menusOf(notes).map(chosenIn)).toEqual([['9', '0'], ['Slot 1: 0']]);
});

test('a picture is given digits and written scores, and its alt text says the same', async () => {
  const drawn = [];
  const paint = async (picture) => drawn.push(picture) && Buffer.from('png');
  const { player } = await numbers({ painter: { paint, close: async () => {} } });
  await player.click(
    await player.pick(await player.command('settings'), 'Board', 'small'),
    'Apply',
  );
  const { text } = await player.command('solo', { code: '0319' });
  expect(drawn.at(-1).digits).toEqual({ scores: ['1b 2c'] });
  expect(text).toContain('Guess 1: 0, 3, 1, 9. Score: 1 bull, 2 cows.');
});

test('/solve is scored in bulls and cows', async () => {
  const { buttons } = await openTable().player().command('solve', { level: 'numbers' });
  expect(buttons.slice(0, 10).join(', ')).toBe(
    "0 bulls, 1 bull, 2 bulls, 3 bulls, That's my code, 0 cows, 1 cow, 2 cows, 3 cows, 4 cows",
  );
});
