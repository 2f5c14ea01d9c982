import type { Category } from '../../engine/standing.js';
import { dailyStreaks, type Streaks, winStreaks } from '../../engine/streaks.js';
import { dayOfTry, finishedPuzzles } from '../../store/dailies.js';
import { decidedGames } from '../../store/results.js';
import { dailyUnderWay, today } from '../access.js';
import type { Refusal, Stats, Tally } from '../outcomes.js';
import { inServer, type Seat } from '../seat.js';

const NO_GAMES: Tally = { games: 0, wins: 0, guesses: 0 };
const FEWEST_BARS = 6;

function add(tally: Tally, wonIn: number): Tally {
  return {
    games: tally.games + 1,
    wins: tally.wins + Math.sign(wonIn),
    guesses: tally.guesses + wonIn,
  };
}

function dailyStreaksOf(seat: Seat, playerId: string): Streaks {
  const { store } = seat;
  // A daily streak spans servers, but only its owner may bring it into one.
  const own = playerId === seat.playerId;
  const puzzles = finishedPuzzles(store, playerId, own ? null : seat.serverId);
  // Midnight does not end a streak that a puzzle under way can still carry on.
  const open = dailyUnderWay({ ...seat, playerId });
  return open
    ? dailyStreaks(puzzles, dayOfTry(store, open.id), open.startedAt)
    : dailyStreaks(puzzles, today(seat), seat.clock());
}

/** A player's games in this server, or in their DMs. */
export function showStats(seat: Seat, player: { id: string; name: string }): Stats | Refusal {
  const own = player.id === seat.playerId;
  if (!own && !inServer(seat)) return { refused: 'needs-server' };

  const games = decidedGames(seat.store, seat.serverId, player.id);
  const categories = new Map<Category, Tally>();
  const wonIn: number[] = [];
  let total = NO_GAMES;
  for (const [category, guesses] of games) {
    total = add(total, guesses);
    categories.set(category, add(categories.get(category) ?? NO_GAMES, guesses));
    wonIn[guesses] = (wonIn[guesses] ?? 0) + 1;
  }
  const bars = Math.max(FEWEST_BARS, wonIn.length - 1);
  return {
    player: player.name,
    total,
    categories,
    streaks: winStreaks(games.map(([, guesses]) => guesses > 0)),
    dailyStreaks: dailyStreaksOf(seat, player.id),
    distribution: Array.from({ length: bars }, (_, bar) => wonIn[bar + 1] ?? 0),
  };
}
