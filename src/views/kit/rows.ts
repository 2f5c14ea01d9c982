import type { Row, Score } from '../../engine/score.js';
import { lettersOf } from '../../engine/symbols.js';
import type { Look } from './look.js';
import {
  codeText,
  colourNames,
  hasOwnPegs,
  keyMarks,
  NO_BREAK_SPACE,
  pegMarks,
  scoreText,
  shortScore,
  showsDigits,
  trayText,
} from './marks.js';

/** The most rows that fit a message. Only a `/solve` with a weak strategy can have more. */
export const MOST_ROWS = 16;

/** On a phone 360 px wide, a Unicode row of more pegs has no room for keys beside its counts. */
const MOST_PEGS_BESIDE_KEYS = 4;

/**
 * On such a phone, a row with more of the bot's own pegs has no room for a space after its number.
 */
const MOST_PEGS_SPACED = 5;

/** Beside digits, a bracket keeps a row's number from being read as one of them. */
function rowNumber(look: Look, number: number | string): string {
  return showsDigits(look) ? `\`${number})\`` : `\`${number}\``;
}

/**
 * A row for a message's content, which is drawn larger than an embed. A wide row has no room for
 * its keys there.
 */
export function loneRowText(look: Look, { guess, score }: Row, number: number): string {
  const isWide = !showsDigits(look) && guess.length > (hasOwnPegs(look) ? 5 : 4);
  const tray = isWide ? '' : trayText(look, score, guess.length);
  return `${rowNumber(look, number)} ${codeText(look, guess)} ${tray}`.trim();
}

export function rowSentence(look: Look, row: Row, index: number): string {
  const guess = colourNames(look, row.guess);
  return look.t('row.sentence', { row: index + 1, guess, score: scoreText(look, row.score) });
}

/**
 * Writes a played row as one line of a board that has `rows` rows. The widest just fill a phone's
 * line, so nothing may be added to them.
 */
export function rowText(look: Look, row: Row, index: number, rows = 1): string {
  if (look.theme === 'text') return rowSentence(look, row, index);
  const number = String(index + 1).padStart(String(rows).length, '0');
  const pegs = row.guess.length;
  if (hasOwnPegs(look)) {
    const gap = pegs > MOST_PEGS_SPACED ? '' : ' ';
    const tray = trayText(look, row.score, pegs);
    return `\`${number}\`${gap}${pegMarks(look, row.guess)} ${tray}`;
  }
  const letters = `${lettersOf(look.symbols, row.guess)} ${shortScore(look, row.score)}`;
  if (look.lettersOnly) return `${index + 1}) ${letters}`.replaceAll(' ', NO_BREAK_SPACE);
  if (showsDigits(look)) {
    const tray = trayText(look, row.score, pegs);
    return `${rowNumber(look, number)} **${codeText(look, row.guess)}** ${tray}`;
  }
  const keys = pegs > MOST_PEGS_BESIDE_KEYS ? '' : keyMarks(look, row.score);
  return `\`${number}\`${pegMarks(look, row.guess)}\`${letters}\`${keys}`;
}

export function rowsText(look: Look, rows: readonly Row[]): string[] {
  return rows.map((row, index) => rowText(look, row, index, rows.length)).slice(-MOST_ROWS);
}

/** A row as the label of a select's option, which cannot hold emoji. */
export function rowLabel(look: Look, row: Row, index: number): string {
  const guess =
    look.theme === 'text' ? colourNames(look, row.guess) : lettersOf(look.symbols, row.guess);
  return look.t('row.label', { row: index + 1, guess });
}

/** Writes a row from its score alone, so that it cannot give a peg away. */
export function keysOnlyRow(look: Look, score: Score, index: number): string {
  if (look.theme === 'text')
    return look.t('row.keysOnly', { row: index + 1, score: scoreText(look, score) });
  return `\`${index + 1}\` \`${shortScore(look, score)}\` ${keyMarks(look, score)}`.trim();
}
