import { DAILY_CAP } from '../../engine/points.js';
import { categoryOf, rankedLevel } from '../../engine/standing.js';
import type { Award, Board, FinishedBoard } from '../../play/outcomes/board.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { nameText } from '../kit/text.js';

function awardLine(look: Look, { player: name, points, gain, hinted }: Award): string {
  const player = nameText(look, name);
  if (hinted) return look.t('points.hinted', { player });
  const key = gain < points ? 'points.capped' : 'points.earned';
  return look.t(key, { player, points, gain });
}

export function earnsPoints({ mode, rules }: Board): boolean {
  return rankedLevel(categoryOf(mode, rules)) !== undefined;
}

export function pointLines(look: Look, board: FinishedBoard): Line[] {
  const { t } = look;
  const { how, awards } = board.ending;
  if (!earnsPoints(board)) return [how === 'won' && t('points.unranked')];
  if (how !== 'won') return [t('points.none')];
  return [
    ...awards.map((award) => awardLine(look, award)),
    awards.some(({ points, gain }) => gain < points) && t('points.cap', { cap: DAILY_CAP }),
  ];
}
