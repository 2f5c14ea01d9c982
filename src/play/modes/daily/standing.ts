import type { Day } from '../../../engine/calendar.js';
import { dailyResults } from '../../../store/daily-results.js';
import type { Place, Services } from '../../context.js';
import type { DailyStanding } from './outcomes.js';

/** Null in the bot's DM, and where the player's try is not ranked in this place. */
export function dailyStanding(
  { store }: Services,
  playerId: string,
  place: Place,
  day: Day,
): DailyStanding | null {
  if (place.kind === 'dm') return null;
  const results = dailyResults(store, place.serverId, day);
  const own = results.find((result) => result.playerId === playerId);
  if (!own) return null;
  const solved = results.filter((result) => result.solved);
  return {
    rank: own.solved ? own.rank : null,
    players: results.length,
    solved: solved.length,
    guesses: solved.reduce((sum, { guesses }) => sum + guesses, 0),
  };
}
