import type { Code } from '../../engine/code.js';
import type { Rules } from '../../engine/rules.js';
import { bareRows, type Row, type Score } from '../../engine/score.js';
import { lettersOf } from '../../engine/symbols.js';
import { joinSentences } from '../../i18n/joining.js';
import type { BoardPicture } from '../../pictures/types.js';
import { type Look, lookFor } from './look.js';
import { colourNames, scoreText, shortScore, showsDigits } from './marks.js';
import type { Message } from './message.js';
import { parsePegStyles } from './peg-styles.js';
import { rowSentence } from './rows.js';

const LONGEST_ALT = 1024;

export interface Position {
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** How many of the rows are a riddle's clues. The row after them is the player's answer. */
  readonly clues?: number;
  readonly revealed: Code | null;
  readonly draft?: BoardPicture['draft'];
}

/**
 * Describes a position for a screen reader. It uses letters where the colours' names would make it
 * too long.
 */
function altText(look: Look, position: Position): string {
  const { t } = look;
  const { rules, clues, revealed, draft } = position;
  const rows = clues ? position.rows.slice(0, clues) : position.rows;
  const answer = position.rows[rows.length];
  const describe = (sentences: string[]): string =>
    joinSentences([
      t('picture.board', {
        pegs: rules.pegs,
        played: position.rows.length,
        guesses: rules.guesses,
      }),
      ...sentences,
      answer && t('picture.answer', { code: colourNames(look, answer.guess) }),
      draft && t('picture.draft', { guess: colourNames(look, draft.row) }),
      revealed ? t('ending.code', { code: colourNames(look, revealed) }) : t('picture.hidden'),
    ]);
  const named = describe(rows.map((row, index) => rowSentence(look, row, index)));
  if (named.length <= LONGEST_ALT) return named;
  return describe(
    rows.map(({ guess, score }, index) =>
      t('row.sentence', {
        row: index + 1,
        guess: [...lettersOf(look.symbols, guess)].join(' '),
        score: scoreText(look, score),
      }),
    ),
  );
}

/** The pictures' font has no other alphabet, so a notation such as `1б 2к` is drawn as `1:2`. */
function drawnScore(look: Look, score: Score): string {
  const short = shortScore(look, score);
  return /^[ -~]+$/.test(short) ? short : `${score.black}:${score.white}`;
}

/**
 * A message with the position drawn, where the look asks for that, and otherwise written out.
 * `write` is given the look for its words, and the picture's file name unless it must list the rows.
 */
export function withPicture(
  base: Look,
  position: Position,
  write: (look: Look, image?: string) => Message,
): Message {
  const look = lookFor(base, position.rules);
  const { theme, size } = look;
  if (theme === 'text' || size === 'emoji' || position.rows.length > position.rules.guesses)
    return write(look);
  const { rules, rows, clues, revealed, draft } = position;
  const digits = showsDigits(look) && { scores: rows.map(({ score }) => drawnScore(look, score)) };
  // No emoji matches a player's own paints, so the picture then includes the palette, and the text
  // uses letters.
  const repainted = look.pegs !== '' && !digits;
  const name = 'board.png';
  const drawing = {
    kind: 'board',
    theme,
    size,
    styles: parsePegStyles(look.pegs),
    pegs: rules.pegs,
    guesses: rules.guesses,
    rows: bareRows(rows),
    revealed,
    ...(clues ? { clues } : {}),
    ...(draft && { draft }),
    ...(digits && { digits }),
    ...(repainted && { colours: rules.colours }),
  } as const;
  return {
    ...write({ ...look, lettersOnly: repainted }, name),
    picture: { name, drawing, alt: altText(look, position) },
    fallback: write(look),
  };
}
