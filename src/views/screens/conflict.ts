import type { Look } from '../kit/look.js';

/** Names the rows, counted from 0, that no code fits together. They are listed as plain numbers. */
export function conflictText({ t }: Look, rows: readonly number[]): string {
  const numbers = rows.map((row) => String(row + 1));
  return t('solve.conflict', { count: rows.length, rows: t.list(numbers) });
}
