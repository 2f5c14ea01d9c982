import type { StoredGame } from '../store/games.js';

const IDLE_MS = 30 * 60_000;

/** When a game counts as left alone, unless a guess is accepted first. */
export function idleAt(game: StoredGame): number {
  return (game.moves.at(-1)?.playedAt ?? game.startedAt) + IDLE_MS;
}
