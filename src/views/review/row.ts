import type { GameReview } from '../../play/outcomes/coach.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { fittedPage, type Page } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import { codeText } from '../kit/marks.js';
import type { Message } from '../kit/message.js';
import { rowsText } from '../kit/rows.js';
import { explanation } from '../screens/explain.js';
import { isMistake, moveParagraphs } from './move.js';
import { retryButton, reviewMessage, rowSelect } from './summary.js';

/** One row of a review: the choice, how it turned out, and which pegs earned its keys. */
export function reviewedRowMessage(base: Look, review: GameReview, turn: number): Message {
  const look = lookFor(base, review.game.rules);
  const { t } = look;
  const { game, rows, exact } = review;
  const move = rows[turn];
  if (game.shows !== 'pegs' || !game.ending || !move?.guess) return reviewMessage(look, review);
  const { code } = game.ending;
  const { guess } = move;
  const write = (each: Look): Page => ({
    title: t('review.rowTitle', { row: turn + 1 }),
    accent: 'aside',
    paragraphs: [
      // Later rows are left out, so that the words stand right under the row that they are about.
      rowsText(each, game.rows.slice(0, turn + 1)),
      ...moveParagraphs(each, { ...move, guess }, game.rows),
      [
        t('review.scored'),
        t('ending.code', { code: codeText(each, code) }),
        ...explanation(each, code, guess),
      ],
    ],
    footer: t(exact ? 'review.exact' : 'review.estimate'),
  });
  return fittedPage(look, write, {
    components: [
      ...rowSelect(look, review, turn),
      buttonRow(
        isMistake(move) && retryButton(look, game.id, turn),
        button(t('button.back'), makeId('review-back', game.id)),
      ),
    ],
  });
}
