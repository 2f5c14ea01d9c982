import { addDays, type Day, dayOf, dayStart, UTC } from '../../../engine/calendar.js';
import { findTry, latestTry, openTriesSince, type Try, tryOfGame } from '../../../store/dailies.js';
import { findGame, type StoredGame } from '../../../store/games.js';
import { serverSettings } from '../../../store/servers.js';
import type { Place, Services } from '../../context.js';
import { idleAt } from '../../idle.js';

/** A player's try at a date's puzzle, which is their one game of it in any server. */
export function tryOn({ store }: Services, playerId: string, day: Day): StoredGame | undefined {
  const gameId = findTry(store, playerId, day);
  return gameId === undefined ? undefined : findGame(store, gameId);
}

/** A DM has no time zone of its own, so it uses the zone of the player's latest try. */
export function puzzleZone({ store }: Services, playerId: string, place: Place): string {
  const latestZone = place.kind === 'server' ? undefined : latestTry(store, playerId)?.zone;
  return latestZone ?? serverSettings(store, place.serverId).zone;
}

export function puzzleDay(services: Services, playerId: string, place: Place): Day {
  return dayOf(services.clock(), puzzleZone(services, playerId, place));
}

/**
 * A puzzle can be played until the end of the next day. Without a limit, a broken streak could be
 * repaired long afterwards.
 */
export function hasLapsed({ day, zone }: Try, now: number): boolean {
  return dayOf(now, zone) >= addDays(day, 2);
}

export function lapseTime({ day, zone }: Try): number {
  return dayStart(addDays(day, 2), zone);
}

export function isOver({ store, clock }: Services, game: StoredGame): boolean {
  return game.ending !== null || hasLapsed(tryOfGame(store, game.id), clock());
}

/**
 * The unfinished puzzle that `/daily` resumes. That is yesterday's if today's has not been opened,
 * and yesterday's has a guess or was opened just now.
 */
export function dailyUnderWay(
  services: Services,
  playerId: string,
  place: Place,
): StoredGame | undefined {
  const day = puzzleDay(services, playerId, place);
  const current = tryOn(services, playerId, day);
  if (current) return isOver(services, current) ? undefined : current;
  const earlier = tryOn(services, playerId, addDays(day, -1));
  if (!earlier || isOver(services, earlier)) return undefined;
  return earlier.moves.length > 0 || services.clock() < idleAt(earlier) ? earlier : undefined;
}

/** The id of a try that the player can still guess in, wherever it began. */
export function tryUnderWay({ store, clock }: Services, playerId: string): number | undefined {
  const now = clock();
  // No zone is more than a day behind UTC, and a try lapses after two.
  return openTriesSince(store, playerId, addDays(dayOf(now, UTC), -2)).find((each) => {
    if (hasLapsed(each, now)) return false;
    const game = findGame(store, each.gameId) as StoredGame;
    return game.moves.length > 0 || dayOf(now, each.zone) <= each.day || now < idleAt(game);
  })?.gameId;
}

/** When the player's next puzzle comes out, or null if they can play one now. */
export function nextPuzzleAt(services: Services, playerId: string, place: Place): number | null {
  const now = puzzleDay(services, playerId, place);
  // Tomorrow's puzzle may have been played already, in a server further east.
  let next = now;
  while (tryOn(services, playerId, next)?.ending) next = addDays(next, 1);
  return next === now ? null : dayStart(next, puzzleZone(services, playerId, place));
}
