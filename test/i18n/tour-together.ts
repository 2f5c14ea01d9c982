import { DAY } from '../support/table.js';

/** A week of dailies among friends, and every way of looking at it. */
export async function compareDailies({ table, player, t }) {
  const where = { serverId: '200000000000000031' };
  const friends = [61, 62, 63, 64].map((number) => player(number, where));
  const [first, second, third, fourth] = friends;
  const solve = async (friend) => {
    await friend.command('daily');
    return friend.command('daily', { code: table.code() });
  };
  await first.command('leaderboard', { period: 'today' });
  for (const friend of [first, second]) {
    const puzzle = await friend.command('daily');
    await friend.act(puzzle, `1:give-up:${puzzle.message.live.subject.id}`);
  }
  await third.press(await solve(third), 'asText');
  await first.command('daily');
  await first.command('leaderboard', { period: 'today' });
  for (let day = 0; day < 6; day++) {
    table.now += DAY;
    await solve(third);
  }
  await solve(fourth);
  const week = await third.click(await third.command('leaderboard'), t('choice.week'));
  await third.choose(week, 'leaderboard.pick', 'hard');

  await third.command('start');
  table.hide('1234');
  await third.guess('1111');
  await fourth.guess('1234');
  await third.command('start', { level: 'expert' });
  await third.guess(table.code());
  await third.command('stats');

  await player(65, where).command('leaderboard');
}

/** A server that lacks the bot. */
export async function playAnywhere({ player }) {
  const where = { serverId: '200000000000000032', byUserInstall: true };
  const hidden = player(66, { ...where, repliesHidden: true });
  await hidden.press(await hidden.command('start'), 'solo');
  await hidden.press(await player(67, where).command('start'), 'more', 'privacy');
  await player(66, { serverId: null }).command('server');
}

/** A group, in which a friend may have no commands and nobody moderates. */
export async function playByButtons({ player }) {
  const where = {
    serverId: null,
    channelId: '600000000000000034',
    isGroup: true,
    byUserInstall: true,
  };
  const [host, friend] = [68, 69].map((number) => player(number, where));
  const board = await host.command('start', { players: 'me' });
  await friend.press(board, 'guess');
  await friend.command('giveup');
  await host.command('hint');
  await host.command('giveup');
  await friend.press(board, 'guess');
  await friend.press(await host.command('race'), 'callOff');
}
