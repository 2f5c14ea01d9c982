import type { RaceResult, RatingMove, ShownRating } from '../../../play/modes/race/outcomes.js';
import type { Look } from '../../kit/look.js';

export function ratingText({ rating, uncertain }: ShownRating): string {
  return `${rating}${uncertain ? '?' : ''}`;
}

/** Such as `1:07.4`. */
function clockText(milliseconds: number, decimals: number): string {
  const whole = Math.floor(milliseconds / 1000);
  const fraction = String(Math.floor(milliseconds) % 1000).padStart(3, '0');
  const seconds = String(whole % 60).padStart(2, '0');
  return `${Math.floor(whole / 60)}:${seconds}.${fraction.slice(0, decimals)}`;
}

/** A time is shown to tenths, or as finely as it takes to tell it from one that it won or lost to. */
export function runText({ t }: Look, run: RaceResult, field: readonly RaceResult[]): string {
  const { guesses, solvedInMs: own } = run;
  if (own === null) return t('race.unsolved');
  const others = field
    .filter((other) => other.guesses === guesses && other.solvedInMs !== own)
    .flatMap(({ solvedInMs }) => solvedInMs ?? []);
  const differs = (decimals: number): boolean =>
    others.every((other) => clockText(other, decimals) !== clockText(own, decimals));
  return t('race.solved', { guesses, time: clockText(own, [1, 2].find(differs) ?? 3) });
}

export function ratingChangeText(rated: RatingMove): string {
  return `${ratingText(rated)} (${rated.change < 0 ? '−' : '+'}${Math.abs(rated.change)})`;
}
