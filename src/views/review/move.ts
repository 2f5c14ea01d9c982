import type { Code } from '../../engine/code.js';
import type { Row } from '../../engine/score.js';
import type { Graded } from '../../play/outcomes/coach.js';
import { contradictionText } from '../deductions/contradiction.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { codeInSentence, codeText } from '../kit/marks.js';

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

/** Bound together, so that a narrow screen moves all of it to the next line or none. */
export function briefGrade(look: Look, move: Graded): string {
  const { before, after } = move;
  const key = look.theme === 'text' ? 'review.briefSpoken' : 'review.brief';
  const text = look.t(key, { before, after, word: wordFor(look, move) });
  return look.theme === 'text' ? text : text.replaceAll(' ', '\u00a0');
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
    guess: codeText(look, better.guess),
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
  const [first = '', second = ''] = toldApart.examples.map((code) => codeInSentence(look, code));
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
