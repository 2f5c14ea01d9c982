import type { Day } from '../../../engine/calendar.js';
import { addDays, dayStart } from '../../../engine/calendar.js';
import { dayOfTry, findTry } from '../../../store/dailies.js';
import type { StoredGame } from '../../../store/games.js';
import { findGame } from '../../../store/games.js';
import { serverSettings } from '../../../store/servers.js';
import type { Place, Services } from '../../context.js';
import { idleAt } from '../../idle.js';
import { today } from '../../today.js';

export function tryOn({ store }: Services, playerId: string, day: Day): StoredGame | undefined {
  const gameId = findTry(store, playerId, day);
  return gameId === undefined ? undefined : findGame(store, gameId);
}

/** A puzzle has until the end of the next day, or a streak could be mended long after. */
export function hasLapsed(services: Services, place: Place, game: StoredGame): boolean {
  return dayOfTry(services.store, game.id) < addDays(today(services, place.serverId), -1);
}

/** The unfinished puzzle that `/daily` carries on with. Yesterday's counts once it is under way. */
export function dailyUnderWay(
  services: Services,
  playerId: string,
  place: Place,
): StoredGame | undefined {
  const day = today(services, place.serverId);
  const current = tryOn(services, playerId, day);
  if (current) return current.ending ? undefined : current;
  const earlier = tryOn(services, playerId, addDays(day, -1));
  if (!earlier || earlier.ending) return undefined;
  return earlier.moves.length > 0 || services.clock() < idleAt(earlier) ? earlier : undefined;
}

/** When the player's next puzzle comes out, or null where one is waiting. */
export function nextPuzzleAt(services: Services, playerId: string, place: Place): number | null {
  const now = today(services, place.serverId);
  // Tomorrow's puzzle may have been played already, in a server further east.
  let next = now;
  while (tryOn(services, playerId, next)?.ending) next = addDays(next, 1);
  return next === now ? null : dayStart(next, serverSettings(services.store, place.serverId).zone);
}
