import { DAILY_CAP, paysAsIfIn, pointsLevel } from '../../engine/points.js';
import type { Award, Board, FinishedBoard } from '../../play/outcomes/board.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { nameText } from '../kit/text.js';

function earnedText(look: Look, { player: name, points, gain, hinted, voided }: Award): string {
  const player = nameText(look, name);
  if (voided) return look.t('points.voided', { player });
  if (hinted) return look.t('points.hinted', { player });
  const key = gain < points ? 'points.capped' : 'points.earned';
  return look.t(key, { player, points, gain });
}

/** Adds where the player stands this week to what they earned. */
function withWeek({ t }: Look, earned: string, { week }: Award): string {
  if (!week) return earned;
  const { rank, points } = week;
  return rank === null
    ? t('points.weekAlone', { earned, points })
    : t('points.week', { earned, rank, points });
}

/** Whether the ending has a line for each winner's points. */
export function earnsPoints(board: Board): boolean {
  return pointsLevel(board) !== null && board.ending?.how === 'won' && !board.ending.unranked;
}

export function pointLines(look: Look, board: FinishedBoard): Line[] {
  const { t } = look;
  const { how, awards, unranked } = board.ending;
  if (!pointsLevel(board)) return [how === 'won' && t('points.unranked')];
  if (unranked) return [t('points.restored')];
  if (how !== 'won') {
    const placed = awards.filter(({ week }) => week);
    const none = ({ player }: Award): string =>
      t('points.noneFor', { player: nameText(look, player) });
    return placed.length > 0
      ? placed.map((award) => withWeek(look, none(award), award))
      : [t('points.none')];
  }
  const guesses = paysAsIfIn(board, board.rows.length);
  const paid = awards.filter(({ points, voided }) => points > 0 && !voided);
  return [
    ...awards.map((award) => withWeek(look, earnedText(look, award), award)),
    paid.length > 0 && guesses !== null && t('points.sharedCode', { guesses }),
    paid.some(({ points, gain }) => gain < points) && t('points.cap', { cap: DAILY_CAP }),
  ];
}
