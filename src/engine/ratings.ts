import glicko2 from 'glicko2-lite';

/** A Glicko-2 rating, as it was at `ratedAt`. */
export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly ratedAt: number;
}

export interface Finisher {
  /** Null for someone who has never been rated. */
  readonly before: Rating | null;
  /** From 1. Those who share a place have drawn. */
  readonly place: number;
  /** False for someone off the rankings, who must not move anyone else's rating. */
  readonly isRival: boolean;
}

export const FIRST_RATING = 1500;
const FIRST_DEVIATION = 350;
const FIRST_VOLATILITY = 0.06;
const TAU = 0.5;
/** So that one lucky code in a large field decides little. */
const MOST_RIVALS = 3;

// As on lichess: a rating is uncertain from 110, which a deviation of 60 reaches in an idle year.
const UNCERTAIN_FROM = 110;
const VARIANCE_A_MS = (UNCERTAIN_FROM ** 2 - 60 ** 2) / (365 * 86_400_000);

/** When the rating turns uncertain, if it is left alone. That may be in the past. */
export function certainUntil({ deviation, ratedAt }: Rating): number {
  return Math.floor(ratedAt + (UNCERTAIN_FROM ** 2 - deviation ** 2) / VARIANCE_A_MS);
}

function asOf(before: Rating | null, now: number): Rating {
  if (!before) {
    const first = { deviation: FIRST_DEVIATION, volatility: FIRST_VOLATILITY };
    return { ...first, rating: FIRST_RATING, ratedAt: now };
  }
  const grown = Math.sqrt(
    before.deviation ** 2 + VARIANCE_A_MS * Math.max(0, now - before.ratedAt),
  );
  return { ...before, deviation: Math.min(FIRST_DEVIATION, grown), ratedAt: now };
}

/**
 * One rating period: each finisher's new rating, or null for one with no rival. Among rivals equally
 * near in rating, each takes the next in the list, so that nobody is everybody's rival.
 */
export function rateRace(finishers: readonly Finisher[], now: number): (Rating | null)[] {
  const field = finishers.map((finisher) => ({ ...finisher, ...asOf(finisher.before, now) }));
  return field.map((own, index) => {
    const distance = ({ rating }: Rating): number => Math.abs(rating - own.rating);
    const games = [...field.slice(index + 1), ...field.slice(0, index)]
      .filter(({ isRival }) => isRival)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, MOST_RIVALS)
      .map(({ rating, deviation, place }): [number, number, number] => [
        rating,
        deviation,
        (Math.sign(place - own.place) + 1) / 2,
      ]);
    if (games.length === 0) return null;
    const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, games, {
      tau: TAU,
    });
    return { rating, deviation: rd, volatility: vol, ratedAt: now };
  });
}
