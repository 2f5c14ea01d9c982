import { type Code, pegsOf } from '../../engine/code.js';
import { keysOf, scoreGuess } from '../../engine/score.js';
import type { FinishedBoard } from '../../play/outcomes/board.js';
import { makeId } from '../ids/custom-ids.js';
import { playedRowSelect } from '../kit/controls.js';
import { embedsOf, fitted, type Line } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import { codeText, colourText, keyMarks, markText, rowsText, scoreText } from '../kit/marks.js';
import type { Message } from '../kit/message.js';

/** A line for each peg of the guess, saying which key it earned and why. */
export function explanation(look: Look, code: Code, guess: Code): Line[] {
  const keys = keysOf(code, guess);
  const pegs = pegsOf(guess);
  const lines = pegs.map((peg, slot) => {
    const key = keys[slot] ?? 'none';
    // Black keys are given first, so the slots that took this colour's keys may come later.
    const keyed = pegs.flatMap((other, at) =>
      other === peg && keys[at] !== 'none' ? String(at + 1) : [],
    );
    const why = key === 'none' && keyed.length > 0 ? 'spent' : key;
    const line = look.t(`explain.${why}`, {
      slot: slot + 1,
      colour: colourText(look, peg),
      count: keyed.length,
      slots: look.t.list(keyed),
    });
    return key === 'none' ? line : `${line} ${markText(look, `${key}-key`)}`.trim();
  });
  const score = scoreGuess(code, guess);
  const total = look.t('explain.total', { score: scoreText(look, score) });
  // More than four keys would break across a phone's lines.
  const gap = score.black + score.white > 4 ? '\n' : ' ';
  return [...lines, `${total}${gap}${keyMarks(look, score)}`.trim()];
}

function writeExplanation(look: Look, board: FinishedBoard, index: number): Message {
  const { t } = look;
  const { id, rows, ending } = board;
  const row = rows[index];
  if (!row) return { content: t('refused.nothing-to-review') };
  return {
    embeds: embedsOf({
      title: t('explain.title', { row: index + 1 }),
      accent: 'aside',
      paragraphs: [
        rowsText(look, rows),
        [
          t('ending.code', { code: codeText(look, ending.code) }),
          t('explain.guess', { row: index + 1, guess: codeText(look, row.guess) }),
        ],
        explanation(look, ending.code, row.guess),
      ],
    }),
    components: [playedRowSelect(look, makeId('explain', id), t('explain.pick'), rows, index)],
  };
}

export function explainMessage(look: Look, board: FinishedBoard, index: number): Message {
  return fitted(lookFor(look, board.rules), (each) => writeExplanation(each, board, index));
}
