import type { GameReview } from '../../play/outcomes/coach.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { fittedPage, type Page } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import { codeText, rowsText } from '../kit/marks.js';
import type { Message } from '../kit/message.js';
import { explanation } from '../screens/explain.js';
import { figureLines, lessonLines, matters, wordFor } from './move.js';
import { playerText, retryButton, reviewMessage, rowSelect } from './summary.js';

/** One row of a review: its figures, what was better, and which pegs earned its keys. */
export function reviewedRowMessage(base: Look, review: GameReview, turn: number): Message {
  const look = lookFor(base, review.game.rules);
  const { t } = look;
  const { game, rows, exact } = review;
  const move = rows[turn];
  if (game.shows !== 'pegs' || !game.ending || !move?.guess) return reviewMessage(look, review);
  const { code } = game.ending;
  const { guess, player, accuracy } = move;
  const write = (each: Look): Page => ({
    title: t('review.rowTitle', { row: turn + 1, word: wordFor(each, move) }),
    accent: 'aside',
    paragraphs: [
      [...rowsText(each, game.rows), t('ending.code', { code: codeText(each, code) })],
      [
        t('review.accuracy', {
          player: playerText(each, review, player),
          accuracy: accuracy / 100,
        }),
        ...figureLines(each, move),
      ],
      lessonLines(each, { ...move, guess }, game.rows),
      explanation(each, code, guess),
    ],
    footer: t(exact ? 'review.exact' : 'review.estimate'),
  });
  return fittedPage(look, write, {
    components: [
      ...rowSelect(look, review, turn),
      buttonRow(
        matters(move) && retryButton(look, game.id, turn),
        button(t('button.back'), makeId('review-back', game.id)),
      ),
    ],
  });
}
