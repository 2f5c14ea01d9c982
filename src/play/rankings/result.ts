import type { StoredGame } from '../../store/games.js';
import type { Result } from '../../store/results.js';

/**
 * A player's outcome. A game that was given up is a loss only for `loser`, and only if they ended
 * it themselves.
 */
export function outcomeFor(
  game: StoredGame,
  playerId: string,
  loser: string | null,
): Result['outcome'] {
  if (game.ending === 'given-up') {
    return playerId === loser && playerId === game.endedBy ? 'lost' : 'void';
  }
  if (!game.moves.some((move) => move.playerId === playerId)) return 'void';
  return game.ending === 'won' ? 'won' : 'lost';
}

/** Whether whoever ended a game early was its own codebreaker, and not a moderator or its maker. */
export function wasConceded({ endedBy, onlyPlayerId, starterId, makerId }: StoredGame): boolean {
  return endedBy !== null && endedBy !== makerId && endedBy === (onlyPlayerId ?? starterId);
}
