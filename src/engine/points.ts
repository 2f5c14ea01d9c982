import { candidateCounts } from './candidates.js';
import { LEVELS, type Level } from './rules.js';
import type { Row } from './score.js';

export const WEIGHTS: Readonly<Record<Level, number>> = {
  easy: 5,
  normal: 20,
  hard: 30,
  expert: 40,
};

/** How many of a player's results count in one day. */
export const DAILY_CAP = 10;

/** A solved daily puzzle scores this less its guesses. The schema's `merit` adds the scores up. */
export const DAILY_SCORE = 11;

export function winWorth(level: Level, guessesUsed: number): number {
  return WEIGHTS[level] * (LEVELS[level].guesses - guessesUsed + 1);
}

/**
 * Each player's points for a won game. Whoever narrowed the codes by the most bits gets the win's
 * whole worth, and the others get it in proportion. The winning guess counts one bit more.
 */
export function shareWin<Player>(
  level: Level,
  moves: readonly (Row & { readonly playerId: Player })[],
): Map<Player, number> {
  const worth = winWorth(level, moves.length);
  const players = new Set(moves.map((move) => move.playerId));
  if (players.size === 1) return new Map([...players].map((player) => [player, worth]));

  const counts = candidateCounts(LEVELS[level], moves);
  const bits = new Map<Player, number>();
  moves.forEach(({ playerId }, turn) => {
    const narrowed = Math.log2((counts[turn] ?? 1) / (counts[turn + 1] ?? 1));
    const bonus = turn === moves.length - 1 ? 1 : 0;
    bits.set(playerId, (bits.get(playerId) ?? 0) + narrowed + bonus);
  });
  const most = Math.max(...bits.values());
  return new Map([...bits].map(([player, own]) => [player, Math.round((worth * own) / most)]));
}

/** The codemaker of a challenge earns a point a guess, and one more for an unbroken code. */
export function makerPoints(guessesAllowed: number, brokenIn: number | null): number {
  return brokenIn ?? guessesAllowed + 1;
}
