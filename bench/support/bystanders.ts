import type { StandIn } from '../../src/playground/discord/stand-in.js';
import { seededRandom } from './cast.js';
import { type Game, openGames, pickTeam, startGame } from './games.js';
import { sendTraffic } from './traffic.js';

const MOVES_A_SECOND = 50;
/** Enough to keep the pace through a stall as long as Discord's deadline. */
const GAMES = 4 * MOVES_A_SECOND;
/** So that a delay which follows the last answer is seen too. */
const MOVES_AFTERWARDS = 10;

/** Gives each move's milliseconds while `work` goes on. One that failed counts as infinite. */
export type MovesDuring = (work: () => Promise<unknown>) => Promise<number[]>;

/** Players in a server of their own, who have nothing to do with what is being measured. */
export async function bystanders(discord: StandIn, server: number): Promise<MovesDuring> {
  const random = seededRandom(1);
  let channel = 0;
  const open = (): Promise<Game> => {
    const team = pickTeam(discord, { server, channel: channel++, members: 1000 }, random);
    return startGame(team, 'normal', random);
  };
  const games = await openGames(GAMES, open);
  const reopen = async (index: number): Promise<Game> => {
    games[index] = await open();
    return games[index];
  };
  return async (work) => {
    let left = Number.POSITIVE_INFINITY;
    const goOn = (): boolean => left-- > 0;
    const traffic = sendTraffic(games, { perSecond: MOVES_A_SECOND, goOn, reopen });
    try {
      await work();
    } finally {
      left = MOVES_AFTERWARDS;
      await traffic.finished;
    }
    // A move that went unanswered may have been played, which leaves its game unknown.
    if (traffic.failures.length > 0) games.splice(0, GAMES, ...(await openGames(GAMES, open)));
    return [...traffic.times, ...traffic.failures.map(() => Number.POSITIVE_INFINITY)];
  };
}
