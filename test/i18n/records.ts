import { DAY } from '../support/table.js';

/** Endings, questions and notes that keep the record true. */
export async function keepRecords({ table, player }) {
  const where = { channelId: '380000000000000001' };
  const [maker, breaker] = [player(40, where), player(41, where)];
  const form = await maker.command('challenge', { opponent: breaker.user, level: 'easy' });
  const again = await maker.press(await maker.submit(form, '1123'), 'tryAgain');
  const replaced = await maker.submit(again, '1234');
  const invitation = await maker.submit(form, '1234');
  await breaker.press(replaced, 'accept');
  await breaker.press(invitation, 'accept');
  await breaker.press(await breaker.command('hint'), 'takeHint');
  await breaker.guess('1234');

  await breaker.command('start');
  for (let number = 42; number < 54; number++) {
    const watcher = player(number, where);
    await watcher.press(await watcher.command('hint'), 'takeHint');
  }
  await breaker.command('giveup');
  await breaker.command('review');

  await maker.press(await maker.command('daily'), 'giveUp', 'giveUp', 'share');
  const puzzle = await breaker.command('daily', {
    code: table.code() === '1111' ? '2222' : '1111',
  });
  table.now += 2 * DAY;
  await breaker.command('stats');
  await breaker.press(puzzle, 'giveUp');

  await maker.press(await maker.command('solve'), 'correct', 'again');
  await maker.press(await maker.command('solve', { level: 'easy' }), 'newGame', 'end', 'end');
}
