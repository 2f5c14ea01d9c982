import { describe, expect, test } from 'vitest';
import { THEMES } from '../../src/engine/settings.js';
import { controlsOf, openTable, UPLOADED } from '../support/table.js';
import { solverForFile } from './stories.js';

const solver = solverForFile();

const OF_COLOURS =
  /\b(colours?|pegs?|keys?|red|yellow|green|blue|white|black|orange|purple|undefined)\b|<:|[🔴🟡🟢🔵⚪⚫◾◽]/iu;

function expectOnlyDigits(screens) {
  for (const seen of screens) {
    const options = controlsOf(seen).flatMap((control) => control.options ?? []);
    const labels = options.flatMap(({ label, description }) => [label, description ?? '']);
    expect([seen.text, ...labels].join('\n')).not.toMatch(OF_COLOURS);
  }
}

/** The code is 0942. */
async function playing(guesses, theme = 'classic') {
  const table = openTable({ solver, emoji: UPLOADED });
  const player = table.player();
  await player.click(await player.pick(await player.command('settings'), 'Theme', theme), 'Apply');
  await player.command('start', { level: 'numbers' });
  table.hide('a942');
  for (const guess of guesses) await player.guess(guess);
  return { table, player };
}

/** Each screen that comes of pressing these buttons in turn, for as long as they can be pressed. */
async function pressThrough(player, first, labels) {
  const screens = [first];
  for (;;) {
    const seen = screens.at(-1);
    const next = controlsOf(seen).find(
      ({ label, disabled }) => labels.includes(label) && !disabled,
    );
    if (!next) return screens;
    screens.push(await player.act(seen, next.custom_id));
  }
}

describe.each(THEMES)('in the %s theme, the coach speaks of digits', (theme) => {
  test('in hints', async () => {
    const { player } = await playing(['1356', '0781', '9012', '4920'], theme);
    const first = await player.click(await player.command('hint'), 'Take the hint');
    const steps = await pressThrough(player, first, ['What follows?', 'Next deduction']);
    const certain = await player.click(first, 'What is certain?');
    expect(steps[1].text).toContain(
      'Row 1 has no bulls or cows, which rules out all of its digits.\n' +
        '**So the code cannot have `1`, `3`, `5` or `6`.**',
    );
    expect(certain.text).toContain('Slot 1 is `0`.');
    expectOnlyDigits([...steps, certain, await player.click(first, 'Show a best guess')]);
  });

  test('in a review, its rows and a second try', async () => {
    const { player } = await playing(['0123', '0132', '0231', '0942'], theme);
    const review = await player.command('review');
    const row = await player.pick(review, 'Explain a row', '0');
    expect(row.text).toContain('Slot 1, `0`: right digit, right place. A bull.');
    expect(row.text).toContain('Slot 3, `2`: right digit, wrong place. A cow.');
    const position = await player.click(review, 'Try again');
    const retried = await player.submit(await player.click(position, 'Type'), '5678');
    const refused = await player.submit(await player.click(position, 'Type'), '5578');
    const shared = await player.click(review, 'Share');
    expectOnlyDigits([review, row, position, retried, refused, ...shared.followUps]);
  });

  test('in a riddle, its solution and its invitation', async () => {
    const { player } = await playing([], theme);
    const riddle = await player.command('riddle', { level: 'numbers', grade: 'tricky' });
    const ending = await player.command('riddle', { code: '0123' });
    expect(ending.text).toContain('If it were the code, row');
    const pages = await pressThrough(player, await player.click(ending, 'Solution'), ['Next']);
    expect(pages.at(-1).text).toContain('The code was');
    expectOnlyDigits([riddle, ending, ...pages, await player.click(ending, 'Share')]);
  });
});

test('what is known names digits', async () => {
  const { player } = await playing(['1356', '9780']);
  const first = await player.click(await player.command('hint'), 'Take the hint');
  const steps = await pressThrough(player, first, ['What follows?', 'Next deduction']);
  expect(steps[2].text).toContain('Not in the code: `1`, `3`, `5` and `6`.');
});

test('a second try picked with a 0 is the same as one typed', async () => {
  const { player } = await playing(['0123', '0132', '0231', '0942']);
  const position = await player.click(await player.command('review'), 'Try again');
  const typed = await player.submit(await player.click(position, 'Type'), '9045');
  const picked = await player.submit(await player.click(position, 'Pick'), ['9', '0', '4', '5']);
  expect(typed.text).toContain('How it turned out');
  expect(picked.text).toBe(typed.text);
});

test('a friend can solve a shared riddle of digits', async () => {
  const { table, player } = await playing([]);
  await player.command('riddle', { level: 'numbers' });
  const answer = table.code().replace('a', '0');
  const shared = await player.click(await player.command('riddle', { code: answer }), 'Share');
  const friend = table.player(2);
  await friend.click(shared, shared.buttons[0]);
  expect((await friend.command('riddle', { code: answer })).text).toContain('Solved');
});
