import { dailyStreaks, type Streaks } from '../../../engine/streaks.js';
import { dayOfTry, finishedPuzzles } from '../../../store/dailies.js';
import type { Services, Viewer } from '../../context.js';
import { dailyUnderWay, puzzleDay } from './calendar.js';

/**
 * A player sees their own daily streak across all servers. Others see only the puzzles entered in
 * this one.
 */
export function dailyStreaksFor(
  services: Services,
  playerId: string,
  { player, place }: Viewer,
): Streaks {
  const { store } = services;
  const puzzles = finishedPuzzles(store, playerId, player?.id === playerId ? null : place.serverId);
  // Midnight does not end a streak that a puzzle under way can still carry on.
  const open = dailyUnderWay(services, playerId, place);
  return open
    ? dailyStreaks(puzzles, dayOfTry(store, open.id), open.startedAt)
    : dailyStreaks(puzzles, puzzleDay(services, playerId, place), services.clock());
}
