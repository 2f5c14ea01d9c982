import type { RatedPlacing, RatingBoard, RatingRecord } from '../../play/rankings/outcomes.js';
import { makeId } from '../ids/custom-ids.js';
import { buttonRow, pageButtons } from '../kit/controls.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { nameText, withEmoji } from '../kit/text.js';
import { ratingText } from '../modes/race/result.js';
import { rankLine } from './leaderboard.js';
import { boardPicker } from './leaderboard-controls.js';

function resultText({ t }: Look, placing: RatedPlacing): string {
  return t('rating.result', { rating: ratingText(placing), races: placing.races });
}

export function ratingsMessage(look: Look, board: RatingBoard): Message {
  const { t } = look;
  const { placings, own, page, pages } = board;
  const ownLine =
    own &&
    !placings.some(({ isAsker }) => isAsker) &&
    t('leaderboard.own', {
      player: nameText(look, own.player),
      rank: own.rank,
      result: resultText(look, own),
    });
  const footer = [
    pages > 1 && t('leaderboard.page', { page: page + 1, pages }),
    placings.some(({ uncertain }) => uncertain) && t('rating.why'),
  ];
  return {
    embeds: embedsOf({
      title: withEmoji(look, '🏆', t('category.rating')),
      accent: 'aside',
      paragraphs: [
        placings.map((placing) => rankLine(look, placing, resultText(look, placing), true)),
        [placings.length === 0 ? t('rating.empty') : ownLine],
      ],
      footer: footer.filter(Boolean).join('\n') || undefined,
    }),
    components: [
      ...(pages > 1 ? [buttonRow(...pageButtons(look, board, (to) => makeId('ratings', to)))] : []),
      boardPicker(look, 'rating', 'all', null),
    ],
  };
}

/** A player's rating and its history, for `/stats`. */
export function ratingLines(look: Look, record: RatingRecord): Line[] {
  const { t } = look;
  const { history, against } = record;
  const earlier = history.slice(0, -1).join(look.theme === 'text' ? t('list.comma') : ' → ');
  return [
    t('rating.now', { rating: `**${ratingText(record)}**` }),
    t('rating.history', { ratings: earlier }),
    against && t('rating.against', { ...against, asker: nameText(look, against.asker) }),
  ];
}
