import { codeCount, isCode, LEVELS, type Level, MOST_CODES, type Shape } from './rules.js';
import { type Row, scoreCanExist } from './score.js';

/** A riddle's grade is the hardest reasoning that it needs: from one row, from two, or by supposing. */
export const GRADES = ['gentle', 'tricky', 'fiendish'] as const;
export type Grade = (typeof GRADES)[number];

export const MOST_CLUES = 7;
export const MOST_OWN_ROWS = 12;

/** A riddle that the bot made. */
export interface SetRiddle {
  readonly level: Level;
  readonly grade: Grade;
  readonly clues: readonly Row[];
}

/** Rows that a player brought from elsewhere. Any number of codes may fit them. */
export interface OwnRows {
  readonly shape: Shape;
  readonly clues: readonly Row[];
}

/** All of a riddle but its code, which follows from the clues. */
export type RiddleTerms = SetRiddle | OwnRows;

export function isOwn(terms: object): terms is OwnRows {
  return 'shape' in terms;
}

export function shapeOf(terms: RiddleTerms): Shape {
  return isOwn(terms) ? terms.shape : LEVELS[terms.level];
}

/** Whether each row could have been played on the board, whatever the others say. */
export function isPlayable({ shape, clues }: OwnRows): boolean {
  return clues.every(
    ({ guess, score }) => isCode(shape, guess) && scoreCanExist(shape.pegs, score),
  );
}

/** Six or eight colours, and the digits without 0 or with it. */
const USUAL_SYMBOLS = [6, 8, 9, 10];

/** The usual boards on which these rows could have been played, smallest first. */
export function boardsFor(clues: readonly Row[]): Shape[] {
  const pegs = clues[0]?.guess.length ?? 0;
  return USUAL_SYMBOLS.flatMap((colours) =>
    [true, false].map((repeats) => ({ pegs, colours, repeats })),
  ).filter((shape) => codeCount(shape) <= MOST_CODES && isPlayable({ shape, clues }));
}

export function harderThan(grade: Grade): Grade | undefined {
  return GRADES[GRADES.indexOf(grade) + 1];
}

/**
 * Writes each row's guess, blacks and whites, as in `112210.134401`. The database and posted
 * buttons hold this form, so it must not change.
 */
export function makeClues(clues: readonly Row[]): string {
  return clues.map(({ guess, score }) => `${guess}${score.black}${score.white}`).join('.');
}

export function parseClues(text: string, most = MOST_CLUES): Row[] | undefined {
  const rows = text.split('.');
  if (rows.length > most || !rows.every((row) => /^[1-9a]{3,6}\d\d$/.test(row))) return undefined;
  return rows.map((row) => ({
    guess: row.slice(0, -2),
    score: { black: Number(row.at(-2)), white: Number(row.at(-1)) },
  }));
}
