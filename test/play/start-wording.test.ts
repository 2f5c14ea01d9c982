import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';
import { solverForFile } from './stories.js';

const solver = solverForFile();

test("/start does not invite a player into someone else's players:me game", async () => {
  const table = openTable({ solver });
  await table.player(1).command('start', { players: 'me' });
  const shown = await table.player(2).command('start');
  expect(shown.text).not.toMatch(/join in|Tap \*\*Guess/i);
  expect(shown.buttons).not.toContain('Guess');
});

test("a finished /solve's button points to /solve", async () => {
  const player = openTable({ solver }).player();
  const view = await player.command('solve');
  await player.click(view, "That's my code");
  expect((await player.click(view, '1b')).text).toContain('/solve');
});

test('/start in a DM does not suggest a DM', async () => {
  const player = openTable({ solver }).player(1, { serverId: null });
  await player.command('start');
  const shown = await player.command('start');
  expect(shown.text).toContain('already have a game');
  expect(shown.text).not.toContain('DM');
});

test('/start warns an opponent what Restart costs in a match', async () => {
  const table = openTable({ solver });
  const [maker, opponent] = [table.player(1), table.player(2)];
  const modal = await maker.command('challenge', { opponent: opponent.user });
  await opponent.click(await maker.submit(modal, '1234'), 'Accept');
  expect((await opponent.command('start')).text).toContain('as if the guesses had run out');
});

test('Play again on an old /solve brings back an open one, and does not replace it', async () => {
  const player = openTable({ solver }).player();
  const ending = await player.click(await player.command('solve'), "That's my code");
  await player.click(
    await player.click(await player.command('solve', { level: 'hard' }), '0b'),
    '1w',
  );
  expect((await player.click(ending, 'Play again')).text).toMatch(/Hard.*My guess 2/s);
});
