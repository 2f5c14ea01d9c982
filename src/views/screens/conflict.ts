import type { Look } from '../kit/look.js';

/** Says that no code fits these rows together. `rows` holds their indices, counted from 0. */
export function conflictText({ t }: Look, rows: readonly number[]): string {
  const numbers = rows.map((row) => String(row + 1));
  return t('solve.conflict', { count: rows.length, rows: t.list(numbers) });
}
