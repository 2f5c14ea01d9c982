import { type Code, pegsOf } from '../../engine/code.js';
import { keysOf, scoreGuess } from '../../engine/score.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { colourWithEmoji, keyMarks, markText, scoreText } from '../kit/marks.js';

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
      colour: colourWithEmoji(look, peg),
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
