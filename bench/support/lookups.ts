import { setTimeout as sleep } from 'node:timers/promises';
import { PERIODS } from '../../src/engine/standing.js';
import type { Exchange, StandIn } from '../../src/playground/discord/stand-in.js';
import { makeId } from '../../src/views/ids/custom-ids.js';
import { LARGEST } from './archive.js';
import { channelIn, memberOf } from './cast.js';
import { publicAnswer } from './games.js';

const REPEATS = 100;

/** Each look-up's milliseconds, in order, for the largest server's most active member. */
export async function timeLookups(discord: StandIn): Promise<Map<string, number[]>> {
  const times = new Map<string, number[]>();
  const memberIn = discord.member(memberOf(LARGEST, 0), channelIn(LARGEST, 0));

  async function time(name: string, ask: () => Exchange, expected: RegExp): Promise<Exchange> {
    const exchanges: Exchange[] = [];
    const series: number[] = [];
    while (series.length < REPEATS) {
      const exchange = ask();
      const { message, ms } = await publicAnswer(exchange);
      const shown = JSON.stringify(message.embeds);
      if (!expected.test(shown)) throw new Error(`${name} showed ${shown}`);
      exchanges.push(exchange);
      series.push(ms);
      // A player who sends without a pause is made to rest, which would be timed as the look-up.
      await sleep(ms);
    }
    times.set(name, series);
    return exchanges[0] as Exchange;
  }

  for (const period of [...PERIODS, 'today', 'last-week', 'rating'] as const) {
    const name = `/leaderboard ${period}`;
    const first = await time(
      `${name}, first page`,
      () => memberIn.command('leaderboard', period === 'rating' ? { board: period } : { period }),
      /🥇/,
    );
    const table = await first.message();
    // The bot takes any page past the end as the last one, and the same one twice as a double tap.
    let page = 1_000_000;
    const next = (): string =>
      period === 'rating'
        ? makeId('ratings', page++)
        : makeId('page', period, 'overall', null, page++);
    await time(
      `${name}, last page`,
      () => memberIn.forge(table, next()),
      /Page (\S+) of \1(\\n|")|^(?!.*Page)/,
    );
  }
  await time('/stats, chart drawn and sent', () => memberIn.command('stats'), /guesses\.png/);
  return times;
}
