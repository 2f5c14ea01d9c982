import { boardsFor, MOST_OWN_ROWS, type OwnRows } from '../../riddle.js';
import { codeCount, LEVELS, LIMITS, MOST_CODES, type Shape } from '../../rules.js';
import { type Row, type Score, scoreCanExist } from '../../score.js';
import { ALL_DIGITS, MOST_COLOURS } from '../../symbols.js';
import type { Vocabulary } from '../../vocabulary.js';
import type { GuessFault } from '../fault.js';
import { readGuess, readTyped } from '../read-guess.js';
import { plainText } from '../words.js';
import { type ScoreWords, scoreWordsOf } from './notations.js';
import { readScore, type Scored, type ScoreFault } from './read-score.js';

/** Room for twelve rows in words. A refusal quotes them, and escaping may double their length. */
export const MAX_TYPED_ROWS = 950;

/** Why some text cannot be read as scored rows. `row` counts from 0. */
export type RowsFault =
  | { readonly kind: 'no-rows' | 'two-widths' }
  | { readonly kind: 'too-long'; readonly limit: number }
  | { readonly kind: 'too-many-rows'; readonly count: number; readonly most: number }
  | { readonly kind: 'too-many-codes'; readonly codes: number; readonly most: number }
  | ({ readonly row: number } & (
      | ScoreFault
      | { readonly kind: 'bad-width'; readonly count: number }
      | { readonly kind: 'bad-guess'; readonly fault: GuessFault; readonly shape: Shape }
      | { readonly kind: 'bad-score'; readonly score: Score; readonly shape: Shape }
    ));

const { min, max } = LIMITS.pegs;
const WIDTHS = Array.from({ length: max - min + 1 }, (_, extra) => min + extra);
const DIGITS = ALL_DIGITS.pegs.length;

/** A line break or a semicolon, of which Greek keyboards have their own. */
const BETWEEN_ROWS = /[;\u037e\r\n\u2028]/;
const AFTER_SHORT_SCORE = /(?=[^\s,、.])(?<=\d\p{L} ?\d\p{L}[\s,、.]+)/u;
/**
 * Matches the gap between a word and text that can only be a guess, with or without a row number
 * before it.
 */
const BEFORE_GUESS =
  /(?=(?:\d\d?[.):] )?(?:\d{3,6}|\d \d \d|[RYGBWKOP]{3,6})\b)(?<=\p{L}\p{P}*\s+)/iu;
const MAY_END_ROW = new RegExp(`${AFTER_SHORT_SCORE.source}|${BEFORE_GUESS.source}`, 'iu');
const BARE_ROW_NUMBER = /^(\d{1,2})\s+(?!\d\b)/;
const ROW_NUMBER = /^(?:(?:row|guess|clue) )?[#(`]?(\d{1,2})[.):]`?\s+(?!\d[.):]\s)/i;

/** Discord turns the line breaks of a pasted option into spaces, so a whole score ends a row too. */
function rowsInLine(line: string, words: ScoreWords): string[] {
  const rows = [''];
  for (const piece of line.split(MAY_END_ROW)) {
    const sofar = rows.pop() ?? '';
    const reading = readScore(sofar, words);
    const isWhole = reading.kind === 'scored' && reading.guess.trim() !== '';
    rows.push(...(isWhole ? [sofar, piece] : [sofar + piece]));
  }
  return rows;
}

function withoutNumbers(rows: readonly string[]): string[] {
  const stripped = (pattern: RegExp): string[] =>
    rows.map((row, index) =>
      row.replace(pattern, (mark, number) => (Number(number) === index + 1 ? '' : mark)),
    );
  // A bare number could be a peg. It is taken for a row number only if the rows count up 1, 2, 3
  // and no single digit follows it.
  const bare = stripped(BARE_ROW_NUMBER);
  const countUp = rows.length > 1 && bare.every((row, index) => row !== rows[index]);
  return countUp ? bare : stripped(ROW_NUMBER);
}

function splitRows(typed: string, words: ScoreWords): string[] {
  const rows = plainText(typed)
    .split(BETWEEN_ROWS)
    .flatMap((line) => rowsInLine(line, words))
    .filter((row) => /[^\p{P}\s]/u.test(row));
  return withoutNumbers(rows.map((row) => row.trim()));
}

function readOn(shape: Shape, typed: readonly Scored[], words: Vocabulary): Row[] | RowsFault {
  const rows: Row[] = [];
  for (const [row, { guess, score }] of typed.entries()) {
    const reading = readGuess(guess, shape, words);
    if (reading.kind !== 'code') return { kind: 'bad-guess', row, fault: reading, shape };
    if (!scoreCanExist(shape.pegs, score)) return { kind: 'bad-score', row, score, shape };
    rows.push({ guess: reading.code, score });
  }
  return rows;
}

/**
 * Reads the guesses at whichever width suits them all. If none does, the fault is reported for the
 * width of the first row.
 */
function readAnyWidth(
  colours: number,
  typed: readonly Scored[],
  words: Vocabulary,
): Row[] | RowsFault {
  const shapeOf = (pegs: number): Shape => ({ pegs, colours, repeats: true });
  const [rows, rival] = WIDTHS.map((pegs) => readOn(shapeOf(pegs), typed, words)).filter(
    (reading) => Array.isArray(reading),
  );
  if (rows) return rival ? { kind: 'two-widths' } : rows;
  const first = readTyped(typed[0]?.guess ?? '', shapeOf(LEVELS.normal.pegs), words);
  const count = Array.isArray(first) ? first.length : LEVELS.normal.pegs;
  return WIDTHS.includes(count)
    ? readOn(shapeOf(count), typed, words)
    : { kind: 'bad-width', row: 0, count };
}

/** The board that the rows suggest: the smallest that holds them, with repeats if it can have them. */
function readOnLikelyBoard(typed: readonly Scored[], words: Vocabulary): OwnRows | RowsFault {
  const inDigits = typed.map(({ guess }) => Array.isArray(readTyped(guess, LEVELS.numbers, words)));
  const allDigits = !inDigits.includes(false);
  const clues = readAnyWidth(allDigits ? DIGITS : MOST_COLOURS, typed, words);
  // If the first row is in digits, a mistake is reported as one in digits, and not as a misspelt
  // colour.
  if (!Array.isArray(clues)) {
    const asDigits = inDigits[0] && readAnyWidth(DIGITS, typed, words);
    return asDigits && !Array.isArray(asDigits) ? asDigits : clues;
  }
  const boards = boardsFor(clues).filter(({ colours }) =>
    allDigits ? colours === DIGITS : colours <= MOST_COLOURS,
  );
  const notations = typed.map(({ ofNumbers }) => ofNumbers);
  const isNumberGame = notations.includes(true) && !notations.includes(false);
  const shape = boards.find(({ repeats }) => repeats !== isNumberGame) ?? boards[0];
  if (shape) return { shape, clues };
  const codes = codeCount({ pegs: max, colours: DIGITS, repeats: true });
  return { kind: 'too-many-codes', codes, most: MOST_CODES };
}

/** Reads guesses with their scores, on the given board or else on the one that they suggest. */
export function readRows(
  typed: string,
  board: Shape | null,
  vocabulary: Vocabulary,
): OwnRows | RowsFault {
  if (typed.length > MAX_TYPED_ROWS) return { kind: 'too-long', limit: MAX_TYPED_ROWS };
  const words = scoreWordsOf(vocabulary);
  const texts = splitRows(typed, words);
  const count = texts.length;
  if (count === 0) return { kind: 'no-rows' };
  if (count > MOST_OWN_ROWS) return { kind: 'too-many-rows', count, most: MOST_OWN_ROWS };

  const scored: Scored[] = [];
  for (const [row, text] of texts.entries()) {
    const reading = readScore(text, words);
    if (reading.kind !== 'scored') return { ...reading, row };
    scored.push(reading);
  }
  if (!board) return readOnLikelyBoard(scored, vocabulary);
  const { pegs, colours, repeats } = board;
  const clues = readOn(board, scored, vocabulary);
  return Array.isArray(clues) ? { shape: { pegs, colours, repeats }, clues } : clues;
}
