import type { APIEmbed } from 'discord-api-types/v10';
import { MODES } from '../../engine/modes.js';
import type { Name } from '../../play/outcomes/board.js';
import type { GameReview, ReviewedRow } from '../../play/outcomes/coach.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { embedsOf, fitsOneMessage, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { codeText, keysOnlyRow, MOST_ROWS, rowText } from '../kit/marks.js';
import type { Message } from '../kit/message.js';
import { nameText } from '../kit/text.js';
import { MODE_VIEWS } from '../modes/index.js';

/** A guess that loses less than this many guesses is a good one. */
const GOOD = 0.1;
/** Below this a figure rounds to 0.00. */
const NOTHING = 0.005;

function playerText(look: Look, { game }: GameReview, player: Name): string {
  return MODES[game.mode].codebreaker === 'bot' ? look.t('review.bot') : nameText(look, player);
}

function moveLines(
  look: Look,
  review: GameReview,
  row: ReviewedRow,
  index: number,
  terse: boolean,
): Line[] {
  const { t } = look;
  const { guess, score, before, after, lost, luck, better, ruledOutBy } = row;
  const number = review.accuracies.findIndex(({ player }) => player === row.player) + 1;
  const player = terse ? `(${number})` : playerText(look, review, row.player);
  const skill = lost < NOTHING ? t('review.best') : t('review.lost', { lost });
  const fortune =
    Math.abs(luck) < NOTHING
      ? t('review.even')
      : t(luck > 0 ? 'review.lucky' : 'review.unlucky', { luck: Math.abs(luck) });
  return [
    guess === null ? keysOnlyRow(look, score, index) : rowText(look, { guess, score }, index),
    t('review.codes', { player, before, after }),
    skill,
    fortune,
    better && lost >= NOTHING && t('review.better', { guess: codeText(look, better) }),
    ruledOutBy !== null &&
      t(lost < GOOD ? 'review.probe' : 'review.ruledOut', { row: ruledOutBy + 1 }),
  ];
}

/** `terse` names each player once, at the end, where the names on every move would not fit. */
function reviewEmbeds(look: Look, review: GameReview, terse: boolean): APIEmbed[] {
  const { t } = look;
  const { game, rows, accuracies, exact } = review;
  return embedsOf({
    title: t('review.title', { game: MODE_VIEWS[game.mode].title(look, game) }),
    accent: 'aside',
    paragraphs: [
      [
        t(exact ? 'review.exact' : 'review.estimate'),
        game.shows === 'pegs' &&
          game.ending &&
          t('ending.code', { code: codeText(look, game.ending.code) }),
      ],
      ...rows.map((row, index) => moveLines(look, review, row, index, terse)).slice(-MOST_ROWS),
      accuracies.map(({ player, accuracy }, index) => {
        const line = t('review.accuracy', {
          player: playerText(look, review, player),
          accuracy: accuracy / 100,
        });
        return terse ? `(${index + 1}) ${line}` : line;
      }),
    ],
  });
}

/** The longest reviews give up the bot's own emoji, which are long, and then the repeated names. */
function fittedEmbeds(look: Look, review: GameReview): APIEmbed[] {
  const brief = { ...look, emoji: new Map<string, string>() };
  for (const each of [look, brief]) {
    const embeds = reviewEmbeds(each, review, false);
    if (fitsOneMessage(embeds)) return embeds;
  }
  return reviewEmbeds(brief, review, true);
}

export function reviewMessage(look: Look, review: GameReview): Message {
  const { t } = look;
  const share = button(t('button.share'), makeId('share-review', review.game.id), 'primary', {
    disabled: !review.shareable,
  });
  const notes = [review.earlier && t('review.earlier'), !review.shareable && t('review.elsewhere')];
  return {
    content: notes.filter(Boolean).join('\n') || undefined,
    embeds: fittedEmbeds(look, review),
    components: [buttonRow(share)],
  };
}

export function sharedReview(look: Look, review: GameReview, sharer: string): Message {
  return {
    content: look.t('review.shared', { player: nameText(look, sharer) }),
    embeds: fittedEmbeds(look, review),
  };
}
