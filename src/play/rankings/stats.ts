import { GRADES } from '../../engine/riddle.js';
import { LEVELS } from '../../engine/rules.js';
import { type Category, levelOfCategory } from '../../engine/standing.js';
import { winStreaks } from '../../engine/streaks.js';
import { trendOf } from '../../engine/trend.js';
import { type Decided, decidedGames } from '../../store/results.js';
import { riddleTallies } from '../../store/riddles.js';
import type { Context, Player } from '../context.js';
import { closeLapsedPuzzlesOf } from '../modes/daily/lapse.js';
import { dailyStreaksFor } from '../modes/daily/streaks.js';
import type { Refusal } from '../outcomes/refusal.js';
import { actorAsViewer } from '../view.js';
import type { Stats, Tally } from './outcomes.js';
import { ratingRecord } from './ratings.js';

const NO_GAMES: Tally = { games: 0, wins: 0, guesses: 0 };
const FEWEST_BARS = 6;

function add(tally: Tally, wonIn: number): Tally {
  return {
    games: tally.games + 1,
    wins: tally.wins + Math.sign(wonIn),
    guesses: tally.guesses + wonIn,
  };
}

/** A trend never mixes levels, or moving up a level would look like getting worse. */
function latestTrend(games: readonly Decided[]): Stats['trend'] {
  for (const category of new Set(games.map((game) => game.category).reverse())) {
    const level = levelOfCategory(category);
    if (!level) continue;
    // A loss counts as one guess more than is allowed, so that giving up never looks like progress.
    const lost = LEVELS[level].guesses + 1;
    const played = games.filter((game) => game.category === category);
    const trend = trendOf(played.map(({ wonIn }) => wonIn || lost));
    if (trend) return { ...trend, category };
  }
  return null;
}

/** A player's games in this place. */
export function showStats(context: Context, player: Player): Stats | Refusal {
  const own = player.id === context.actor.id;
  if (!own && context.place.kind === 'dm') return { refused: 'needs-company' };

  closeLapsedPuzzlesOf(context.services, player.id);
  const decided = decidedGames(context.services.store, context.place.serverId, player.id);
  const games = decided.filter(({ team }) => !team);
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
    team: decided.reduce((sum, game) => (game.team ? add(sum, game.wonIn) : sum), NO_GAMES),
    rating: ratingRecord(context, player.id),
    riddles: riddleTallies(context.services.store, context.place.serverId, player.id).sort(
      (a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade),
    ),
    trend: latestTrend(games),
    categories,
    streaks: winStreaks(games.map((game) => game.wonIn > 0)),
    dailyStreaks: dailyStreaksFor(context.services, player.id, actorAsViewer(context)),
    distribution: Array.from({ length: bars }, (_, bar) => wonIn[bar + 1] ?? 0),
  };
}
