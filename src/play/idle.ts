import type { StoredGame } from '../store/games.js';

const IDLE_MS = 30 * 60_000;

/** The time at which a game becomes idle, unless a guess is accepted first. */
export function idleAt(game: StoredGame): number {
  return (game.moves.at(-1)?.playedAt ?? game.startedAt) + IDLE_MS;
}
