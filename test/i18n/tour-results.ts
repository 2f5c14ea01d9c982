import { solve } from '../morning/rig.js';
import { DAY, MINUTE } from '../support/table.js';

const WHERE = { serverId: '200000000000000033' };

/** Past boards, a moderator's void, and all that keeps a result fair. */
export async function keepResultsFair({ table, t, player }) {
  const [one, two, three] = [81, 82, 83].map((number) => player(number, WHERE));
  const admin = player(84, { ...WHERE, mayManageServer: true });
  const change = (sql) => table.db.prepare(sql).run();
  const newest = (name) => `WHERE id = (SELECT max(id) FROM ${name})`;

  while (new Date(table.now).getUTCDay() !== 0) table.now += DAY;
  await solve(table, one, 2);
  await two.command('daily', { code: table.code() === '1111' ? '2222' : '1111' });
  await two.press(await two.command('solve'), 'backToGame');
  await solve(table, three, 5);
  await three.act({ private: true }, '1:erase');
  await three.command('daily');

  await one.command('start');
  await one.press(await one.command('solve'), 'takeHint', 'end', 'end');
  await one.command('giveup');
  await one.command('start');
  await one.guess(table.code());
  await one.command('start');
  await one.guess(table.code() === '1111' ? '2222' : '1111');
  await one.command('giveup');
  await one.command('start');
  change(`UPDATE games SET unranked = 1 ${newest('games')}`);
  await one.guess(table.code());

  const [maker, breaker] = [85, 86].map((number) =>
    player(number, { serverId: '200000000000000034' }),
  );
  const secret = await maker.command('challenge', { opponent: breaker.user });
  await breaker.press(await maker.submit(secret, '1234'), 'accept');
  await breaker.command('solve');

  const rankings = await admin.press(await admin.command('server'), 'rankings');
  await admin.choose(rankings, 'ranked.openGames', admin.user);
  const games = await admin.choose(rankings, 'ranked.openGames', one.user);
  const [, , won, daily] = games.message.components[0].components[0].options;
  await admin.press(
    await admin.choose(games, 'moderate.pick', won.value),
    'void',
    'unvoid',
    'back',
  );
  await admin.press(await admin.choose(games, 'moderate.pick', daily.value), 'void');
  await one.command('daily');
  await admin.act(games, `1:server-game:1:${three.user.id}`, [won.value]);
  await admin.choose(rankings, 'ranked.takeOff', three.user);
  await three.act({ private: true }, '1:erase');
  await admin.press(rankings, 'back', 'rankings');

  table.now += DAY;
  const week = await one.command('leaderboard', { period: 'week' });
  for (const period of ['last-week', 'last-month']) await one.click(week, t(`choice.${period}`));
  await admin.press(await admin.command('server'), 'rankings', 'newSeason', 'newSeason');
  // As a daily board of release 1.0 is stored.
  change(`INSERT INTO final_standings (server_id, period, ranking, position, rank, wins, guesses)
    VALUES ('${WHERE.serverId}', 's1', 'daily', 1, 1, 7, 45)`);
  await one.act(week, '1:season:daily', ['1']);

  /** Each racer guesses once, rightly or not, and the first of them sees their board afterwards. */
  async function race(runs, setting = 'level = level') {
    const card = await one.command('race');
    for (const [racer, solves] of runs) {
      await racer.press(card, 'play');
      if (solves !== null)
        await racer.guess(solves ? table.code() : table.code() === '1111' ? '2222' : '1111');
    }
    change(`UPDATE races SET ${setting} ${newest('races')}`);
    table.now += 5 * MINUTE;
    await one.command('board');
    await runs[0][0].press(card, 'play');
  }
  await race([[one, null]]);
  await race([[one, false]]);
  await race([[one, true]], 'unranked = 1');
  await race([[one, true]], 'missed_ms = 30000');
  await race([
    [one, true],
    [two, false],
  ]);
  change(`UPDATE ratings SET rating = 500 WHERE player_id = '${two.user.id}'`);
  await race([
    [two, false],
    [one, false],
    [admin, true],
  ]);
}
