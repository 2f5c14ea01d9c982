import { state } from './state.js';

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS: [Intl.RelativeTimeFormatUnit, seconds: number][] = [
  ['year', 31_557_600],
  ['month', 2_629_800],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

/** A moment in one of the styles of Discord's `<t:…:style>`. */
export function formatTime(date: Date, style: string, language: string): string {
  if (Number.isNaN(date.getTime())) return 'Invalid date';
  if (style !== 'R') return date.toLocaleString(language, STYLES[style] ?? STYLES.f);
  const seconds = (date.getTime() - Date.now()) / 1000 - (state.view?.skippedSeconds ?? 0);
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}
