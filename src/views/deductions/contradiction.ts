import type { Code } from '../../engine/code.js';
import { type Row, type Score, scoreGuess } from '../../engine/score.js';
import type { Look } from '../kit/look.js';
import { hasOwnPegs, scoreText, shortScore, trayText } from '../kit/marks.js';

/** A score as this look's rows show it. */
function keysText(look: Look, score: Score, pegs: number): string {
  if (look.theme === 'text') return `(${scoreText(look, score)})`;
  return hasOwnPegs(look) ? trayText(look, score, pegs) : `\`${shortScore(look, score)}\``;
}

/** Why a row rules `code` out. */
export function contradictionText(look: Look, code: Code, row: Row, index: number): string {
  // A tray of emoji may be broken anywhere, so the two begin a line. Trays of six take one each.
  const gap = hasOwnPegs(look) ? '\n' : '';
  return look.t('why.contradiction', {
    row: index + 1,
    would: gap + keysText(look, scoreGuess(code, row.guess), code.length),
    has: (code.length > 5 ? gap : '') + keysText(look, row.score, code.length),
  });
}
