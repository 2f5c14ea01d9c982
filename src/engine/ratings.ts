import glicko2 from 'glicko2-lite';
import { DAY_MS } from './calendar.js';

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
  /** The place, counted from 1. Racers who share a place have drawn. */
  readonly place: number;
  readonly solved: boolean;
  /** False for someone off the rankings, who must not move anyone else's rating. */
  readonly isRival: boolean;
}

/** Why a rating moved as it did. */
export interface Reasons {
  /** The rivals' mean rating. */
  readonly field: number;
  /**
   * The share of the rivals that the racer was expected to beat, and then the share that they did
   * beat.
   */
  readonly expected: number;
  readonly beaten: number;
}

export const FIRST_RATING = 1500;
const FIRST_DEVIATION = 350;
const FIRST_VOLATILITY = 0.06;
const TAU = 0.5;
/**
 * A race counts as at most this many games, so that one lucky code in a large field decides little.
 */
const MOST_GAMES = 3;

// As on lichess: a rating is uncertain from 110, which a deviation of 60 reaches in an idle year.
const UNCERTAIN_FROM = 110;
const VARIANCE_A_MS = (UNCERTAIN_FROM ** 2 - 60 ** 2) / (365 * DAY_MS);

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
 * The values are sorted first, so that not even rounding depends on the order in which racers
 * joined.
 */
function meanOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b).reduce((sum, value) => sum + value, 0) / values.length;
}

/** Glickman's E: the score that is expected against a rival. */
function expectedScore(lead: number, deviation: number): number {
  const q = Math.LN10 / 400;
  return 1 / (1 + Math.exp((-q * lead) / Math.sqrt(1 + 3 * ((q * deviation) / Math.PI) ** 2)));
}

/**
 * One rating period: each finisher's new rating. They have up to three equal games against the
 * field, which is one rival with the others' mean rating and root-mean-square deviation. The result
 * of each is the share of the others that they beat, a tie counting half. It is null for someone
 * with no rival, and where neither they nor any rival solved it.
 */
export function rateRace(
  finishers: readonly Finisher[],
  now: number,
): ((Rating & Reasons) | null)[] {
  const racers = finishers.map((finisher) => ({ ...finisher, ...asOf(finisher.before, now) }));
  return racers.map((own) => {
    const rivals = racers.filter((other) => other !== own && other.isRival);
    if (rivals.length === 0 || ![own, ...rivals].some(({ solved }) => solved)) return null;
    const field = meanOf(rivals.map(({ rating }) => rating));
    const deviation = Math.sqrt(meanOf(rivals.map((rival) => rival.deviation ** 2)));
    const beaten = meanOf(rivals.map(({ place }) => (Math.sign(place - own.place) + 1) / 2));
    const games = rivals
      .slice(0, MOST_GAMES)
      .map((): [number, number, number] => [field, deviation, beaten]);
    const after = glicko2(own.rating, own.deviation, own.volatility, games, { tau: TAU });
    return {
      // A racer who did not solve the code cannot gain. Otherwise sharing last place, which counts
      // as a draw, would raise a low rating.
      rating: own.solved ? after.rating : Math.min(own.rating, after.rating),
      deviation: after.rd,
      volatility: after.vol,
      ratedAt: now,
      field: Math.round(field),
      expected: expectedScore(own.rating - field, deviation),
      beaten,
    };
  });
}
