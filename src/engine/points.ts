import { candidateCounts } from './candidates.js';
import type { Game } from './game.js';
import { MODES } from './modes.js';
import { LEVELS, type Level, levelOf } from './rules.js';
import type { Row } from './score.js';

export const WEIGHTS: Readonly<Record<Level, number>> = {
  easy: 5,
  normal: 20,
  hard: 30,
  expert: 40,
  numbers: 30,
};

/** How many of a player's wins count in one day. */
export const DAILY_CAP = 5;

/**
 * Where players could tell each other the code, a win pays no more than one in this many guesses.
 */
const FEWEST_PAID: Readonly<Record<Level, number>> = {
  easy: 4,
  normal: 4,
  hard: 5,
  expert: 5,
  numbers: 5,
};

/**
 * A solved daily puzzle scores this number minus its guesses. The `merit` column of `standings`
 * adds those scores up.
 */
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

/** The level on which a game earns points, or null if it earns none. */
export function pointsLevel({ mode, rules }: Pick<Game, 'mode' | 'rules'>): Level | null {
  return MODES[mode].points === 'none' ? null : levelOf(rules);
}

/** Each player's points for a won game of any mode. */
export function pointsForWin<Player>(
  game: Game & { readonly moves: readonly (Row & { readonly playerId: Player })[] },
): Map<Player, number> {
  const level = pointsLevel(game);
  if (!level) return new Map();
  const moves: readonly (Row & { readonly playerId: Player })[] = game.moves;
  const { points } = MODES[game.mode];
  if (points === 'full') return shareWin(level, moves);
  const worth = winWorth(level, Math.max(moves.length, FEWEST_PAID[level]));
  return new Map(moves.map(({ playerId }) => [playerId, points === 'double' ? 2 * worth : worth]));
}

/**
 * The number of guesses that a capped win is paid as, or null if the cap did not lower its points.
 */
export function paysAsIfIn(game: Pick<Game, 'mode' | 'rules'>, guesses: number): number | null {
  const level = pointsLevel(game);
  const isCapped = level && MODES[game.mode].points !== 'full' && guesses < FEWEST_PAID[level];
  return isCapped ? FEWEST_PAID[level] : null;
}

/**
 * Which of a player's wins of one day count. `wins` is oldest first, and each carries the daily cap
 * of its time. Once the cap is reached, a win replaces the weakest one only if it is better.
 */
export function countedWins<Win extends { readonly points: number; readonly cap: number }>(
  wins: readonly Win[],
): Win[] {
  let counted: Win[] = [];
  for (const win of wins) {
    const room = Math.max(win.cap, counted.length);
    counted = [...counted, win].sort((a, b) => b.points - a.points).slice(0, room);
  }
  return counted;
}

/** The codemaker of a challenge earns a point a guess, and one more for an unbroken code. */
export function makerPoints(guessesAllowed: number, brokenIn: number | null): number {
  return brokenIn ?? guessesAllowed + 1;
}
