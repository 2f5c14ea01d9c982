import { MODES } from '../../engine/modes.js';
import type { Name } from '../../play/outcomes/board.js';
import type { GameReview, ReviewedRow } from '../../play/outcomes/coach.js';
import { makeId } from '../ids/custom-ids.js';
import { type Button, button, buttonRow, playedRowSelect } from '../kit/controls.js';
import { fittedPage, type Line, type Page } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import { codeText } from '../kit/marks.js';
import type { ActionRow, Message } from '../kit/message.js';
import { keysOnlyRow, MOST_ROWS, rowText } from '../kit/rows.js';
import { teamRowLines } from '../kit/team-rows.js';
import { nameText } from '../kit/text.js';
import { MODE_VIEWS } from '../modes/index.js';
import { gradeText, isMistake, lessonLines, verdictText } from './move.js';

/** These thresholds of luck are in guesses saved or lost over the whole game. */
const SOME_LUCK = 0.4;
const MUCH_LUCK = 1.2;

function playerText(look: Look, { game }: GameReview, player: Name): string {
  return MODES[game.mode].codebreaker === 'bot' ? look.t('review.bot') : nameText(look, player);
}

function luckText({ t }: Look, rows: readonly ReviewedRow[]): string {
  const luck = rows.reduce((sum, row) => sum + row.luck, 0);
  if (Math.abs(luck) < SOME_LUCK) return t('review.luck.even');
  if (luck > 0) return t(luck < MUCH_LUCK ? 'review.luck.good' : 'review.luck.great');
  return t(luck > -MUCH_LUCK ? 'review.luck.bad' : 'review.luck.awful');
}

function verdictLines(look: Look, review: GameReview): Line[] {
  const { t } = look;
  return [
    ...review.accuracies.map(({ player, accuracy }) =>
      t('review.accuracy', { player: playerText(look, review, player), accuracy: accuracy / 100 }),
    ),
    luckText(look, review.rows),
  ];
}

/**
 * A phone has no room for a grade beside a row, so each row is a paragraph with its grade below.
 */
function rowParagraphs(look: Look, { rows, accuracies }: GameReview): Line[][] {
  const played = rows.map(({ guess, score }, index) =>
    guess === null
      ? keysOnlyRow(look, score, index)
      : rowText(look, { guess, score }, index, rows.length),
  );
  const lines = accuracies.length > 1 ? teamRowLines(look, played, rows) : played;
  // A message with no room for the colours' names leaves the reasons to each row's own page.
  const verdict = look.coloursByLetter ? gradeText : verdictText;
  const hook = look.theme === 'text' ? '' : '-# └ ';
  const graded = rows.map((row, index) => [lines[index], hook + verdict(look, row)]);
  return [...graded.slice(-MOST_ROWS), lines.slice(rows.length)];
}

/** The turn that lost most, if any lost enough to matter. */
function worstTurn({ rows }: GameReview): number | undefined {
  const most = Math.max(...rows.map(({ lost }) => lost));
  const turn = rows.findIndex((row) => row.lost === most && isMistake(row));
  return turn < 0 ? undefined : turn;
}

function lesson(look: Look, review: GameReview): Line[] {
  const { game, rows } = review;
  const turn = worstTurn(review);
  if (turn === undefined) return [look.t('review.flawless')];
  const move = rows[turn];
  if (game.shows !== 'pegs' || !move?.guess) return [];
  return [
    look.t('review.lesson', { row: turn + 1 }),
    ...lessonLines(look, { ...move, guess: move.guess }, game.rows),
  ];
}

function pageOf(look: Look, review: GameReview): Page {
  const { t } = look;
  const { game, exact } = review;
  const code = game.shows === 'pegs' && game.ending?.code;
  return {
    title: t('review.title', { game: MODE_VIEWS[game.mode].title(look, game) }),
    accent: 'aside',
    paragraphs: [
      verdictLines(look, review),
      ...rowParagraphs(look, review),
      [code && t('ending.code', { code: codeText(look, code) })],
      lesson(look, review),
    ],
    footer: t(exact ? 'review.exact' : 'review.estimate'),
  };
}

export function rowSelect(look: Look, { game }: GameReview, chosen?: number): ActionRow[] {
  if (game.shows !== 'pegs') return [];
  return [
    playedRowSelect(look, makeId('review-row', game.id), look.t('review.pick'), game.rows, chosen),
  ];
}

export function retryButton({ t }: Look, gameId: number, turn: number): Button {
  return button(t('button.tryAgain'), makeId('retry', gameId, turn), 'primary');
}

export function reviewMessage(base: Look, review: GameReview): Message {
  const look = lookFor(base, review.game.rules);
  const { t } = look;
  const { game, shareable, earlier, hasOthers } = review;
  const share = button(t('button.share'), makeId('share-review', game.id), 'plain', {
    disabled: !shareable,
  });
  const notes = [earlier && t('review.earlier'), !shareable && t('review.elsewhere')];
  const worst = game.shows === 'pegs' ? worstTurn(review) : undefined;
  return fittedPage(look, (each) => pageOf(each, review), {
    content: notes.filter(Boolean).join('\n') || undefined,
    components: [
      buttonRow(
        worst !== undefined && retryButton(look, game.id, worst),
        share,
        hasOthers && button(t('button.pastGames'), makeId('past-games', game.id)),
      ),
      ...rowSelect(look, review),
    ],
  });
}

export function sharedReview(look: Look, review: GameReview, sharer: string): Message {
  return fittedPage(lookFor(look, review.game.rules), (each) => pageOf(each, review), {
    content: look.t('review.shared', { player: nameText(look, sharer) }),
  });
}
