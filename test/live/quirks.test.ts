import { expect, test } from 'vitest';
import { openLive, textOf, WITHOUT_BOT } from './rig.js';

test('a slow first callback still counts though its retry gets 10062, and is followed up', async () => {
  const { player, discord, done, settle, routes } = await openLive({ retryAfterMs: 20 });
  const [maker, breaker] = [player(1), player(2)];
  const form = maker.command('challenge', { opponent: breaker.user });
  await form.modal();
  const invitation = await done(maker.submit(form, '1234'));
  const land = discord.stall({ on: 'callback', refusesRetries: true });
  const accepting = breaker.click(invitation, 'Accept');
  await discord.until(() =>
    routes('callback').some(({ path, code }) => path.includes(accepting.token) && code === 10062),
  );
  land();
  await settle();
  expect(breaker.sees()).toEqual(['other', 'board 0']);
});

test('where a refused callback counts as the answer, the original is edited', async () => {
  const { player, table, discord } = await openLive();
  const one = player();
  table.db.exec("UPDATE players SET size = 'small'");
  discord.fail({ on: 'callback', code: 50035, usesUpAnswer: true });
  const keypad = await one.run('solo');
  expect([one.sees(), keypad.attachments, keypad.privateTo]).toEqual([
    ['keypad 0'],
    [],
    one.user.id,
  ]);

  const question = await one.run('solo', { level: 'hard' });
  discord.fail({ on: 'callback', code: 50035, usesUpAnswer: true });
  await one.tap(question, 'Start a game');
  expect(one.sees()).toEqual(['ending', 'ending', 'keypad 0']);
});

test('a secret is never followed up into a public message that is still loading', async () => {
  const { player, discord, done } = await openLive();
  const maker = player(1);
  const form = maker.command('challenge');
  await form.modal();
  discord.fail({ on: 'callback', code: 50035, usesUpAnswer: true });
  await done(maker.submit(form, '1234'));
  expect(JSON.stringify(player(2).messages())).not.toContain('RYGB');
});

test('each opening of a form has its own id, so Try again holds what was last typed', async () => {
  const { player } = await openLive();
  const one = player();
  const board = await one.start();
  for (const typed of ['red gren', 'blue blu']) {
    const form = await one.click(await one.type(board, typed), 'Try again').modal();
    expect(form.components[0].component.value).toBe(typed);
  }
});

test('a move whose reply AutoMod refuses is shown without names', async () => {
  const { player, discord } = await openLive();
  await player(1).start();
  discord.blockedWords.add('Player 2');
  expect(textOf(await player(2).guess('1122'))).toContain('**?** scored 1 black, 1 white');
});

test('a server that lacks the bot is spoken to in the language of whoever acted', async () => {
  const { player } = await openLive();
  const board = await player(1, WITHOUT_BOT, { locale: 'de' }).start();
  expect(textOf(board)).toContain('Versuch');
});

test('a leaderboard that AutoMod refuses is shown privately', async () => {
  const { player, discord } = await openLive();
  await player(1).start();
  await player(1).guess('1234');
  discord.blockedWords.add('Player 1');
  const table = await player(2).run('leaderboard');
  expect([table.privateTo, textOf(table)]).toEqual([
    player(2).user.id,
    expect.stringContaining('Player 1'),
  ]);
});
