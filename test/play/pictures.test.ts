import { expect, test, vi } from 'vitest';
import { everythingIn, openTable, UPLOADED } from '../support/table.js';
import { begin } from './stories.js';
import { configure, draftOf, guessAll, misses, rowsOf, tap, winIn } from './touch.js';

async function withPictures(picks = { Board: 'small' }, where = {}) {
  const paint = vi.fn(async (_drawing) => Buffer.from('png'));
  const table = openTable({ painter: { paint, close: async () => {} }, emoji: UPLOADED });
  const player = table.player(1, where);
  const panel = await configure(player, 'settings', picks);
  return { table, player, panel, paint, drawn: () => paint.mock.lastCall[0] };
}

const altOf = ({ message }) => message.files[0].description;

test.each(['small', 'large'])(
  'a %s picture is drawn, with the whole position as alt text',
  async (Board) => {
    const { table, player, drawn } = await withPictures({ Board, Theme: 'symbols' });
    await begin(table, player, '3632');
    const shared = await guessAll(player, ['1122', '3526']);
    expect(shared.message.files).toBeUndefined();

    const open = await player.command('board');
    expect(open.message.embeds[0].image.url).toBe(`attachment://${open.message.files[0].name}`);
    expect(drawn()).toMatchObject({
      size: Board,
      theme: 'symbols',
      guesses: 10,
      revealed: null,
      rows: [
        { guess: '1122', score: { black: 1, white: 0 } },
        { guess: '3526', score: { black: 1, white: 2 } },
      ],
    });
    expect(altOf(open)).toMatch(
      /2 of 10.*red, red, yellow, yellow.*1 black, 0 white.*green, white, yellow, black.*1 black, 2 white.*hidden/,
    );

    await player.command('giveup');
    expect(altOf(await player.command('board'))).toContain(
      'The code was green, black, green, yellow',
    );
    expect(drawn().revealed).toBe('3632');
  },
);

test("the largest board's alt text still has every row", async () => {
  const { table, player } = await withPictures({ Board: 'large' }, { serverId: null });
  await begin(table, player, '123456', { pegs: 6, colours: 8, guesses: 12 });
  const alt = altOf(await guessAll(player, misses(12, '123456')));
  expect(alt.match(/\d black, \d white/g)).toHaveLength(12);
  expect(alt).toContain('The code was red, yellow, green, blue, white, black');
});

test('the keypad, the daily and /solve are drawn too', async () => {
  const { table, player } = await withPictures();
  const keypad = await tap(player, await begin(table, player, '3632'), [
    'Guess',
    ...'RRYY',
    'Submit',
  ]);
  expect(altOf(keypad)).toContain('1 black, 0 white');
  expect(altOf(await player.command('solve', { level: 'expert' }))).toContain('hidden');
  expect(altOf(await player.command('daily'))).toContain('hidden');
});

test('a picture draws the row being built, which its alt text and its fallback tell', async () => {
  const { player, drawn } = await withPictures();
  const more = await tap(player, await player.command('solo'), [...'RY', 'More']);
  const keypad = await player.pick(more, 'Pick a slot to change or empty', '1');
  expect(drawn().draft).toEqual({ row: '1200', slot: 1 });
  expect(drawn().colours).toBeUndefined();
  expect(altOf(keypad)).toContain('The row being built: red, yellow, empty, empty.');
  expect(keypad.text).not.toContain('Your guess');
  expect(draftOf({ text: keypad.message.fallback.embeds[0].description })).toBe('RY__');
});

test("beside a picture in a player's own paints, pegs go by their letters", async () => {
  const { table, player, panel, drawn } = await withPictures();
  await player.click(
    await player.pick(await player.click(panel, 'Pegs'), 'Colour', 'pink'),
    'Apply',
  );
  const keypad = await tap(player, await player.command('solo'), ['R']);
  table.hide('1234');
  expect([drawn().colours, keypad.buttons.slice(0, 6)]).toEqual([6, [...'RYGBWK']]);
  expect(everythingIn(keypad.message.fallback)).toContain('<:red:');
  const ending = await player.command('solo', { code: '1234' });
  expect(ending.text).toContain('The code was `RYGB`');
  for (const { message } of [keypad, ending, await player.command('solve')]) {
    const shown = everythingIn([message.embeds, message.components]);
    expect(shown).not.toMatch(/(<:|"name":")(red|yellow|green|blue|empty)\b|🔴|🟡|❔/u);
  }
});

test('each peg takes a colour and a pattern, previewed and then kept', async () => {
  const { table, player, panel, drawn } = await withPictures({ Theme: 'classic' });
  let page = await player.click(panel, 'Pegs');
  const picks = [
    ['Colour', 'pink'],
    ['Pattern', 'dots'],
    ['Peg', '8'],
    ['Pattern', 'waves'],
    ['Peg', '3'],
    ['Colour', 'cyan'],
    ['Colour', 'follow'],
  ];
  for (const [select, value] of picks) page = await player.pick(page, select, value);
  const styles = { 1: { paint: 'pink', pattern: 'dots' }, 8: { pattern: 'waves' } };
  const changed = () =>
    Object.entries(drawn().styles).filter(([, style]) => Object.keys(style).length > 0);
  expect(Object.fromEntries(changed())).toEqual(styles);

  await tap(player, page, ['Back', 'Apply']);
  table.restart();
  await player.command('daily');
  expect([drawn().guesses, Object.fromEntries(changed())]).toEqual([10, styles]);
});

test('each picture has a whole message in words to fall back on', async () => {
  const { table, player } = await withPictures({ Board: 'large' });
  await winIn(table, player, 2);
  const [board, stats] = [await player.command('board'), await player.command('stats')];
  const [rows, record] = [board, stats].map(({ message }) => everythingIn(message.fallback));
  expect(rowsOf({ text: rows })).toEqual(['YRGB 2b 2w', 'RYGB 4b 0w']);
  expect(record).toContain('1 win in 2 guesses');
  expect(rows + record).not.toContain('attachment:');
});

test('where drawing fails, the guess counts and the emoji board is sent, buttons and all', async () => {
  const { table, player, paint } = await withPictures({ Board: 'small' }, { serverId: null });
  await begin(table, player, '3632');
  const failure = new Error('The worker died.');
  paint.mockRejectedValueOnce(failure);
  const board = await player.guess('1122');
  expect([rowsOf(board), board.message.files]).toEqual([['RRYY 1b 0w'], undefined]);
  expect(board.buttons).toContain('Submit');
  expect(table.faults.splice(0)).toEqual([failure]);
  expect(altOf(await player.guess('1344'))).toContain('2 of 10');
});
