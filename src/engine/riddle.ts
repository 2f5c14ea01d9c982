import type { Level } from './rules.js';
import type { Row } from './score.js';

/** A riddle's grade is the hardest reasoning that it needs: from one row, from two, or by supposing. */
export const GRADES = ['gentle', 'tricky', 'fiendish'] as const;
export type Grade = (typeof GRADES)[number];

export const MOST_CLUES = 7;

/** All of a riddle but its code, which follows from the clues. */
export interface RiddleTerms {
  readonly level: Level;
  readonly grade: Grade;
  readonly clues: readonly Row[];
}

export function harderThan(grade: Grade): Grade | undefined {
  return GRADES[GRADES.indexOf(grade) + 1];
}

/** Each row's guess, blacks and whites, as in `112210.134401`. Stored, and held by posted buttons. */
export function makeClues(clues: readonly Row[]): string {
  return clues.map(({ guess, score }) => `${guess}${score.black}${score.white}`).join('.');
}

export function parseClues(text: string): Row[] | undefined {
  const rows = text.split('.');
  if (rows.length > MOST_CLUES || !rows.every((row) => /^[1-9a]{3,6}\d\d$/.test(row)))
    return undefined;
  return rows.map((row) => ({
    guess: row.slice(0, -2),
    score: { black: Number(row.at(-2)), white: Number(row.at(-1)) },
  }));
}
