import type { Board } from '../../play/outcomes/board.js';
import type { Keypad } from '../../play/outcomes/keypad.js';
import { type Look, lookFor } from '../kit/look.js';
import type { KeypadLayout, Live, Message } from '../kit/message.js';
import { loneRowText } from '../kit/rows.js';
import { startedLine } from '../modes/fair.js';
import { answerLine, boardMessage, scoredLine } from './board.js';
import { keypadMessage } from './keypad.js';

/** One row and its score, which is all that is left of a board once a later one is posted. */
export function shrunkBoard(base: Look, board: Board, number = board.rows.length): Message {
  const look = lookFor(base, board.rules);
  const row = board.rows[number - 1];
  if (!row) return { content: startedLine(look, board) };
  const guess = answerLine(look, board) || loneRowText(look, row, number);
  return { content: `${guess}\n-# ${scoredLine(look, row)}` };
}

export function liveMark({ t }: Look, { id, rows }: Board, keypad?: KeypadLayout): Live {
  return {
    subject: { kind: 'game', id },
    layout: { language: t.language, keypad, row: rows.length },
  };
}

/** A board that is kept up to date. */
export function liveBoard(look: Look, board: Board, content?: string): Message {
  return { ...boardMessage(look, board, { content }), live: liveMark(look, board) };
}

/** A keypad that is kept up to date. */
export function liveKeypad(
  look: Look,
  keypad: Keypad,
  layout: KeypadLayout,
  content?: string,
): Message {
  return {
    ...keypadMessage(look, keypad, layout, content),
    live: liveMark(look, keypad.board, layout),
  };
}
