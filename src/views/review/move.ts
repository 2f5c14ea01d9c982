import type { Code } from '../../engine/code.js';
import type { Row } from '../../engine/score.js';
import type { Graded } from '../../play/outcomes/coach.js';
import { contradictionText } from '../deductions/contradiction.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { codeOnNewLine, codeText } from '../kit/marks.js';

/** Below this a figure rounds to 0.00. */
const NOTHING = 0.005;
/** In guesses lost. A slip's accuracy is under 81, and a mistake's is 50 or less. */
const SLIP = 0.1;
const MISTAKE = 1 / 3;

export function matters({ lost }: Graded): boolean {
  return lost >= SLIP;
}

export function wordFor({ t }: Look, { lost }: Graded): string {
  if (lost < SLIP) return t(lost < NOTHING ? 'review.word.best' : 'review.word.good');
  return t(lost < MISTAKE ? 'review.word.slip' : 'review.word.mistake');
}

/** A phone has no room for a grade beside a row, so it hangs from it. */
export function gradedRow(look: Look, row: string, move: Graded): string {
  const values = { before: move.before, after: move.after, word: wordFor(look, move) };
  return look.theme === 'text'
    ? `${row} ${look.t('review.briefSpoken', values)}`
    : `${row}\n-# └ ${look.t('review.brief', values)}`;
}

export function figureLines({ t }: Look, { before, after, lost, luck }: Graded): Line[] {
  return [
    t('review.codes', { before, after }),
    lost < NOTHING ? t('review.best') : t('review.lost', { lost }),
    Math.abs(luck) < NOTHING
      ? t('review.even')
      : t(luck > 0 ? 'review.lucky' : 'review.unlucky', { luck: Math.abs(luck) }),
  ];
}

/** What was wrong with a move, and then what would have been better. `earlier` are the rows before it. */
export function lessonLines(
  look: Look,
  move: Graded & { guess: Code },
  earlier: readonly Row[],
): Line[] {
  const { t } = look;
  const { guess, ruledOutBy, better } = move;
  const against = ruledOutBy === null ? undefined : earlier[ruledOutBy];
  if (!matters(move)) return [ruledOutBy !== null && t('review.probe', { row: ruledOutBy + 1 })];
  if (!better) return [];
  const advice = t(better.probe ? 'review.betterProbe' : 'review.better', {
    guess: (better.probe ? codeOnNewLine : codeText)(look, better.guess),
  });
  const { toldApart } = better;
  // Where the better guess cannot be the code either, that was not what was wrong.
  if (against && ruledOutBy !== null && !(better.probe && toldApart)) {
    return [
      `${t('review.ruledOut')} ${contradictionText(look, guess, against, ruledOutBy)}`,
      advice,
    ];
  }
  if (!toldApart) return [advice];
  const [first = '', second = ''] = toldApart.examples.map((code) => codeOnNewLine(look, code));
  return [
    t(toldApart.codes > 2 ? 'review.alike' : 'review.alikePair', {
      count: toldApart.codes,
      first,
      second,
    }),
    advice,
    t(toldApart.parts === toldApart.codes ? 'review.toldApart' : 'review.split', {
      parts: toldApart.parts,
    }),
  ];
}
