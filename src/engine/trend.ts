const FEWEST_GAMES = 3;
const MOST_GAMES = 10;
/** Less than a quarter of a guess is not worth calling a change. */
const LEAST_CHANGE = 0.25;

/** A player's latest games beside as many before them, by their mean guesses. */
export interface Trend {
  readonly direction: 'better' | 'steady' | 'worse';
  readonly games: number;
  readonly latest: number;
  readonly before: number;
}

/** `guesses` is oldest first. Null where there are too few games to compare. */
export function trendOf(guesses: readonly number[]): Trend | null {
  const games = Math.min(MOST_GAMES, Math.floor(guesses.length / 2));
  if (games < FEWEST_GAMES) return null;
  const total = (some: readonly number[]): number => some.reduce((sum, each) => sum + each, 0);
  const latest = total(guesses.slice(-games));
  const before = total(guesses.slice(-2 * games, -games));
  const change = latest < before ? 'better' : 'worse';
  const direction = Math.abs(latest - before) < LEAST_CHANGE * games ? 'steady' : change;
  return { direction, games, latest: latest / games, before: before / games };
}
