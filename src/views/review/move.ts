import type { Code } from '../../engine/code.js';
import type { Row } from '../../engine/score.js';
import type { Graded } from '../../play/outcomes/coach.js';
import { contradictionText } from '../deductions/contradiction.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { codeOnNewLine } from '../kit/marks.js';

/**
 * These thresholds are in expected guesses lost. A weak choice's accuracy is under 81, and a poor
 * one's is 50 or less.
 */
const GOOD = 0.005;
const WEAK = 0.1;
const POOR = 1 / 3;
/** The fewest guesses that one score must save or lose to be called lucky or unlucky. */
const SOME_LUCK = 0.1;

export function isMistake({ lost }: Graded): boolean {
  return lost >= WEAK;
}

/**
 * Words a guess's grade. A bad guess that won is called risky, since no player would call it poor.
 */
export function gradeText({ t }: Look, { lost, won }: Graded): string {
  if (lost < WEAK) return t(lost < GOOD ? 'review.grade.best' : 'review.grade.good');
  if (won) return t('review.grade.risky');
  return t(lost < POOR ? 'review.grade.weak' : 'review.grade.poor');
}

/**
 * The earlier row which showed that the guess could not be the code. Null if the better guess could
 * not be the code either, since that was then not the mistake.
 */
function rowOverlooked({ ruledOutBy, better }: Graded): number | null {
  return better?.probe && better.toldApart ? null : ruledOutBy;
}

function whyGood({ t }: Look, { before, mostLeft, won, lastRow }: Graded): string {
  if (before === 1) return t('review.why.only');
  if (won) return t('review.why.won', { before });
  if (lastRow) return t('review.why.lastRow', { before });
  return mostLeft === 1 ? t('review.why.settles') : t('review.why.narrows', { before, mostLeft });
}

function whyPoor({ t }: Look, move: Graded): string {
  const { before, mostLeft, won, better } = move;
  if (won) return t('review.why.gamble', { before });
  const overlooked = rowOverlooked(move);
  if (overlooked !== null) return t('review.why.ruledOut', { row: overlooked + 1 });
  if (mostLeft === before) return t('review.why.nothingNew');
  return better && better.mostLeft < mostLeft
    ? t('review.why.broad', { before, mostLeft })
    : t('review.why.slower');
}

/** The grade, and one sentence on why. It names no peg, so it suits every viewer. */
export function verdictText(look: Look, move: Graded): string {
  const why = (isMistake(move) ? whyPoor : whyGood)(look, move);
  return look.t('review.verdict', { grade: gradeText(look, move), why });
}

/** What was wrong with a move, and then what would have been better. `earlier` are the rows before it. */
export function lessonLines(
  look: Look,
  move: Graded & { guess: Code },
  earlier: readonly Row[],
): Line[] {
  const { t } = look;
  const { guess, ruledOutBy, better, mostLeft } = move;
  if (!isMistake(move)) return [ruledOutBy !== null && t('review.test', { row: ruledOutBy + 1 })];
  if (!better) return [];
  const advice = t('review.better', { guess: codeOnNewLine(look, better.guess) });
  const overlooked = rowOverlooked(move);
  const against = overlooked === null ? undefined : earlier[overlooked];
  if (against && overlooked !== null) {
    const why = contradictionText(look, guess, against, overlooked);
    return [t('review.couldNotWin'), why, advice];
  }
  const cannotWin = better.probe && t('review.betterTest');
  // With more than two codes left, the counts are compared. Two are shown, which is more
  // convincing.
  if (mostLeft > 2 && better.mostLeft < mostLeft) {
    return [advice, t('review.betterLeaves', { fewer: better.mostLeft, mostLeft }), cannotWin];
  }
  if (!better.toldApart) return [advice];
  const [first = '', second = ''] = better.toldApart.map((code) => codeOnNewLine(look, code));
  return [t('review.alike', { first, second }), advice, t('review.toldApart'), cannotWin];
}

function outcomeLines({ t }: Look, { before, after, won, luck }: Graded): Line[] {
  const luckText =
    Math.abs(luck) < SOME_LUCK
      ? t('review.even')
      : t(luck > 0 ? 'review.lucky' : 'review.unlucky', { luck: Math.abs(luck) });
  return [
    t('review.outcome'),
    won ? t('review.won') : t('review.codes', { before, after }),
    before > 1 && luckText,
  ];
}

/**
 * Explains a move in separate paragraphs: the choice, which is skill, and the outcome, which is
 * luck.
 */
export function moveParagraphs(
  look: Look,
  move: Graded & { guess: Code },
  earlier: readonly Row[],
): Line[][] {
  const { lost } = move;
  return [
    [verdictText(look, move), lost >= GOOD && !move.lastRow && look.t('review.lost', { lost })],
    lessonLines(look, move, earlier),
    outcomeLines(look, move),
  ];
}
