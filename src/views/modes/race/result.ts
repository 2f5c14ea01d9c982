import type { RaceResult, RatingMove, ShownRating } from '../../../play/modes/race/outcomes.js';
import type { Look } from '../../kit/look.js';
import { MEDALS } from '../../kit/marks.js';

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

/**
 * Writes a time to tenths of a second, or with as many more decimals as tell it apart from its
 * rivals.
 */
export function timeText(own: number, rivals: readonly number[]): string {
  const differs = (decimals: number): boolean =>
    rivals.every(
      (other) => other === own || clockText(other, decimals) !== clockText(own, decimals),
    );
  return clockText(own, [1, 2].find(differs) ?? 3);
}

export function runText({ t }: Look, run: RaceResult, field: readonly RaceResult[]): string {
  const { guesses, solvedInMs } = run;
  if (solvedInMs === null) return t('race.unsolved');
  const rivals = field.flatMap((other) =>
    other.guesses === guesses ? (other.solvedInMs ?? []) : [],
  );
  return t('race.solved', { guesses, time: timeText(solvedInMs, rivals) });
}

export function placeMark({ theme }: Look, place: number, mayHaveMedal: boolean): string {
  return (mayHaveMedal && theme !== 'text' && MEDALS[place - 1]) || `\`${place}\``;
}

export function ratingChangeText(rated: RatingMove): string {
  return `${ratingText(rated)} (${rated.change < 0 ? '−' : '+'}${Math.abs(rated.change)})`;
}
