import { nextRound } from '../play/racing.js';
import { MINUTE } from '../support/table.js';

const SERVER = { serverId: '200000000000000041' };
const GROUP = {
  serverId: null,
  channelId: '600000000000000041',
  isGroup: true,
  byUserInstall: true,
};

/** Tournaments that end in every way, and tables with every kind of tie. */
export async function playTournaments({ table, player }) {
  /** Each racer solves it after this many wrong rows. With null they do not play. */
  async function round(card, racers, misses) {
    for (const [index, racer] of racers.entries()) {
      if (misses[index] === null) continue;
      await racer.press(card, 'play');
      const wrong = ['1111', '2222', '3333'].filter((row) => row !== table.code());
      for (const row of wrong.slice(0, misses[index])) await racer.guess(row);
      await racer.guess(table.code());
    }
    table.now += 5 * MINUTE;
    return racers[0].command('board');
  }

  const friends = [171, 172, 173].map((number) => player(number, GROUP));
  const [host, friend] = friends;
  await host.command('race', { rounds: 11 });
  const first = await host.command('race', { rounds: 3 });
  await friend.press(first, 'stopTournament');
  let ending = await round(first, friends, [0, 1, null]);
  await host.press(first, 'play');
  await host.command('start');
  ending = await round(await host.press(ending, 'nextRound'), friends, [2, 0, null]);
  table.now += 5 * MINUTE;
  const lapsed = await host.press(ending, 'nextRound');
  await host.press(first, 'stopTournament');

  ending = await round(await host.press(lapsed, 'again'), friends, [0, 0, null]);
  ending = await round(await host.press(ending, 'nextRound'), friends, [null, null, null]);
  await round(await host.press(ending, 'again'), friends, [null, null, null]);

  const members = [171, 172, 173].map((number) => player(number, SERVER));
  const [starter, rival] = members;
  ending = await round(await starter.command('race', { rounds: 3 }), members, [0, 1, null]);
  await rival.press(ending, 'stopTournament');
  nextRound(table);
  ending = await round(await starter.command('board'), members, [null, 0, null]);
  await starter.press(ending, 'stopTournament', 'stopTournament');
  await starter.press(
    await starter.command('race', { rounds: 2 }),
    'stopTournament',
    'stopTournament',
  );
  await starter.command('board');
}
