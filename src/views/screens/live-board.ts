import type { Board } from '../../play/outcomes/board.js';
import type { Look } from '../kit/look.js';
import { codeText, trayText } from '../kit/marks.js';
import type { LiveBoard, Message } from '../kit/message.js';
import { startedLine } from '../modes/fair.js';
import { boardMessage, scoredLine } from './board.js';

/** One row and its score, which is all that is left of a board once a later one is posted. */
export function shrunkBoard(look: Look, board: Board): Message {
  const row = board.rows.at(-1);
  if (!row) return { content: startedLine(look, board) };
  const tray = trayText(look, row.score, board.rules.pegs);
  const guess = `\`${board.rows.length}\` ${codeText(look, row.guess)} ${tray}`;
  return { content: `${guess.trim()}\n-# ${scoredLine(look, row)}` };
}

/** Rises with every change that a game's messages must catch up with. */
export function turnOf({ rows, ending, waiting }: Board): number {
  return rows.length + (ending ? 2 : waiting ? 1 : 0);
}

export function liveMark(look: Look, board: Board): LiveBoard {
  const shrunk = board.ending ? null : shrunkBoard(look, board);
  return { gameId: board.id, turn: turnOf(board), shrunk };
}

/** The board that stands at the foot of its channel. */
export function liveBoard(look: Look, board: Board): Message {
  return { ...boardMessage(look, board), live: liveMark(look, board) };
}
