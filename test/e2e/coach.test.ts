import { afterAll, beforeAll, expect, test } from 'vitest';
import { GAMES, PLAYER_1, PLAYER_2 } from '../../src/playground/discord/stand-in.js';
import { codeAfter, countKeys, KNUTH, revealed, rowsOf } from '../play/stories.js';
import { openServer, read } from './channel-rig.js';

let server: Awaited<ReturnType<typeof openServer>>;
beforeAll(async () => {
  server = await openServer();
});
afterAll(() => server.close());

test('/solve breaks a code in one private message, across a kill', async () => {
  const player = server.discord.member(PLAYER_1, GAMES);
  const offered = await player.autocomplete('solve', { level: 'normal', strategy: 'kn' }).choices();
  let view = await read(player.command('solve', { strategy: offered[0].value }));
  for (const guess of KNUTH.guesses.slice(0, 4)) {
    expect(codeAfter('My guess', view)).toBe(guess);
    const { black, white } = countKeys(KNUTH.code, guess);
    view = await read(player.click(view, `${white}w`));
    if (guess === '3526') await server.killAndRestart();
    view = await read(player.click(view, `${black}b`));
  }
  const ending = await read(player.click(view, "That's my code"));
  expect([revealed(ending), rowsOf(ending).length]).toEqual([KNUTH.code, 5]);
  expect(player.messages()).toHaveLength(1);
  expect(server.discord.member(PLAYER_2, GAMES).messages()).toEqual([]);
});

test('/hint helps in private, and /review is private until it is shared', async () => {
  const [player, other] = [PLAYER_1, PLAYER_2].map((user) => server.discord.member(user));
  await player.command('start').message();
  server.hide(KNUTH.code);
  for (const code of KNUTH.guesses.slice(0, 4)) await player.command('guess', { code }).message();

  let hint = await read(player.command('hint'));
  for (const step of ['Take the hint', 'What follows?', 'What is certain?', 'Show a best guess']) {
    hint = await read(player.click(hint, step));
    expect(hint.privateTo).toBe(PLAYER_1.id);
  }
  const ending = await read(player.command('guess', { code: codeAfter('best guess', hint) }));
  expect(ending.text).toMatch(/You win.*took a hint/s);

  const review = await read(player.command('review'));
  expect(review.privateTo).toBe(PLAYER_1.id);
  expect(review.text).toMatch(/accuracy.*luck/is);
  expect((await read(other.click(ending, 'Review'))).text).toBe(review.text);
  const shared = await read(player.click(review, 'Share'));
  expect([shared.privateTo, rowsOf(shared)]).toEqual([null, rowsOf(ending)]);
});
