import type { RaceResult, ShownRating } from '../../../play/modes/race/outcomes.js';
import type { Look } from '../../kit/look.js';

export function ratingText({ rating, uncertain }: ShownRating): string {
  return `${rating}${uncertain ? '?' : ''}`;
}

/** Such as `1:07.4`. Tenths are shown, since they can decide a place. */
function clockText(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, '0');
  return `${Math.floor(tenths / 600)}:${seconds}`;
}

export function runText({ t }: Look, { guesses, solvedInMs }: RaceResult): string {
  return solvedInMs === null
    ? t('race.unsolved')
    : t('race.solved', { guesses, time: clockText(solvedInMs) });
}

export function ratingChangeText({ rated }: RaceResult): string | undefined {
  if (!rated) return undefined;
  return `${ratingText(rated)} (${rated.change < 0 ? '−' : '+'}${Math.abs(rated.change)})`;
}
