import type { APIEmbed } from 'discord-api-types/v10';
import type { GameReview, Name, ReviewedRow } from '../../play/outcomes.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { embedsOf, fitsOneMessage, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { codeText, MOST_ROWS, rowText } from '../kit/marks.js';
import type { Message } from '../kit/message.js';
import { nameText } from '../kit/text.js';
import { boardTitle } from './heading.js';
import { keysOnlyRow } from './shared-daily.js';

/** A guess that loses less than this many guesses is a good one. */
const GOOD = 0.1;
/** Below this a figure rounds to 0.00. */
const NOTHING = 0.005;

interface Telling {
  /** Leaves out every peg, for a daily puzzle that others have yet to play. */
  readonly discreet: boolean;
  /** Names each player once, at the end, where the names on every move would not fit. */
  readonly terse: boolean;
}

function playerText(look: Look, { board }: GameReview, player: Name): string {
  return board.mode === 'solve' ? look.t('review.bot') : nameText(look, player);
}

function moveLines(
  look: Look,
  review: GameReview,
  row: ReviewedRow,
  index: number,
  how: Telling,
): Line[] {
  const { t } = look;
  const { before, after, lost, luck, better, ruledOutBy } = row;
  const number = review.accuracies.findIndex(({ player }) => player === row.player) + 1;
  const player = how.terse ? `(${number})` : playerText(look, review, row.player);
  const skill = lost < NOTHING ? t('review.best') : t('review.lost', { lost });
  const fortune =
    Math.abs(luck) < NOTHING
      ? t('review.even')
      : t(luck > 0 ? 'review.lucky' : 'review.unlucky', { luck: Math.abs(luck) });
  return [
    how.discreet ? keysOnlyRow(look, row, index) : rowText(look, row, index),
    t('review.codes', { player, before, after }),
    skill,
    fortune,
    better &&
      lost >= NOTHING &&
      !how.discreet &&
      t('review.better', { guess: codeText(look, better) }),
    ruledOutBy !== null &&
      t(lost < GOOD ? 'review.probe' : 'review.ruledOut', { row: ruledOutBy + 1 }),
  ];
}

function reviewEmbeds(look: Look, review: GameReview, how: Telling): APIEmbed[] {
  const { t } = look;
  const { board, rows, accuracies, exact } = review;
  return embedsOf({
    title: t('review.title', { game: boardTitle(look, board) }),
    accent: 'aside',
    paragraphs: [
      [
        t(exact ? 'review.exact' : 'review.estimate'),
        !how.discreet && t('ending.code', { code: codeText(look, board.ending.code) }),
      ],
      ...rows.map((row, index) => moveLines(look, review, row, index, how)).slice(-MOST_ROWS),
      accuracies.map(({ player, accuracy }, index) => {
        const line = t('review.accuracy', {
          player: playerText(look, review, player),
          accuracy: accuracy / 100,
        });
        return how.terse ? `(${index + 1}) ${line}` : line;
      }),
    ],
  });
}

/** The longest reviews give up the bot's own emoji, which are long, and then the repeated names. */
function fittedEmbeds(look: Look, review: GameReview, discreet: boolean): APIEmbed[] {
  const brief = { ...look, emoji: new Map<string, string>() };
  for (const each of [look, brief]) {
    const embeds = reviewEmbeds(each, review, { discreet, terse: false });
    if (fitsOneMessage(embeds)) return embeds;
  }
  return reviewEmbeds(brief, review, { discreet, terse: true });
}

export function reviewMessage(look: Look, review: GameReview): Message {
  const { t } = look;
  const share = button(t('button.share'), makeId('share-review', review.board.id), 'primary', {
    disabled: !review.shareable,
  });
  return {
    content: review.shareable ? undefined : t('review.elsewhere'),
    embeds: fittedEmbeds(look, review, false),
    components: [buttonRow(share)],
  };
}

export function sharedReview(look: Look, review: GameReview, sharer: string): Message {
  const { mode } = review.board;
  return {
    content: look.t('review.shared', { player: nameText(look, sharer) }),
    embeds: fittedEmbeds(look, review, mode === 'daily'),
  };
}
