import type { Day } from '../../../engine/calendar.js';
import { dailyResults, totalsOfDay } from '../../../store/daily-results.js';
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
  const own = dailyResults(store, place.serverId, day).find(playerId);
  if (!own) return null;
  return { rank: own.wins > 0 ? own.rank : null, ...totalsOfDay(store, place.serverId, day) };
}
