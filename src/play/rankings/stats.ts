import type { Category } from '../../engine/standing.js';
import { winStreaks } from '../../engine/streaks.js';
import { decidedGames } from '../../store/results.js';
import type { Context, Player } from '../context.js';
import { closeLapsedPuzzlesOf } from '../modes/daily/lapse.js';
import { dailyStreaksFor } from '../modes/daily/streaks.js';
import type { Refusal } from '../outcomes/refusal.js';
import { actorAsViewer } from '../view.js';
import type { Stats, Tally } from './outcomes.js';

const NO_GAMES: Tally = { games: 0, wins: 0, guesses: 0 };
const FEWEST_BARS = 6;

function add(tally: Tally, wonIn: number): Tally {
  return {
    games: tally.games + 1,
    wins: tally.wins + Math.sign(wonIn),
    guesses: tally.guesses + wonIn,
  };
}

/** A player's games in this server, or in their DMs. */
export function showStats(context: Context, player: Player): Stats | Refusal {
  const own = player.id === context.actor.id;
  if (!own && context.place.kind !== 'server') return { refused: 'needs-server' };

  closeLapsedPuzzlesOf(context.services, player.id);
  const games = decidedGames(context.services.store, context.place.serverId, player.id);
  const categories = new Map<Category, Tally>();
  const wonIn: number[] = [];
  let total = NO_GAMES;
  for (const { category, wonIn: guesses } of games) {
    total = add(total, guesses);
    categories.set(category, add(categories.get(category) ?? NO_GAMES, guesses));
    wonIn[guesses] = (wonIn[guesses] ?? 0) + 1;
  }
  const bars = Math.max(FEWEST_BARS, wonIn.length - 1);
  return {
    player: player.name,
    total,
    categories,
    streaks: winStreaks(games.map((game) => game.wonIn > 0)),
    dailyStreaks: dailyStreaksFor(context.services, player.id, actorAsViewer(context)),
    distribution: Array.from({ length: bars }, (_, bar) => wonIn[bar + 1] ?? 0),
  };
}
