import { dayOf, UTC } from '../../../engine/calendar.js';
import { type Try, unfinishedTriesBefore, unfinishedTriesOf } from '../../../store/dailies.js';
import { findGame } from '../../../store/games.js';
import type { Services } from '../../context.js';
import { finishGame } from '../../finish.js';
import { hasLapsed, lapseTime } from './calendar.js';

const TRIES_A_BATCH = 50;

/** Each loss is dated when its puzzle lapsed, so a streak does not depend on when it was noticed. */
function closeAsLost(services: Services, tries: readonly Try[]): number {
  if (tries.length === 0) return 0;
  services.store.transact(() => {
    for (const lapsed of tries) {
      const game = findGame(services.store, lapsed.gameId);
      const endedAt = lapseTime(lapsed);
      if (game && !game.ending) finishGame({ ...services, clock: () => endedAt }, game, 'lost');
    }
  });
  return tries.length;
}

/**
 * Closes one batch of the lapsed puzzles that have a guess in them, and returns how many it closed.
 */
export function closeLapsedPuzzles(services: Services): number {
  const now = services.clock();
  const tries = unfinishedTriesBefore(services.store, dayOf(now, UTC));
  return closeAsLost(
    services,
    tries.filter((each) => hasLapsed(each, now)).slice(0, TRIES_A_BATCH),
  );
}

/**
 * Closes a player's lapsed puzzles. Call it before their record is read, because the periodic job
 * may not have run yet.
 */
export function closeLapsedPuzzlesOf(services: Services, playerId: string): void {
  const tries = unfinishedTriesOf(services.store, playerId);
  closeAsLost(
    services,
    tries.filter((each) => hasLapsed(each, services.clock())),
  );
}
