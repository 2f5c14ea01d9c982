import { type Day, daysBetween } from '../../../engine/calendar.js';
import type { Look } from '../../kit/look.js';

/** The day before puzzle number 1. */
const PUZZLE_ZERO = '2021-12-31';

export function puzzleTitle({ t }: Look, day: Day): string {
  return t('title.daily', { number: String(daysBetween(PUZZLE_ZERO, day)) });
}
