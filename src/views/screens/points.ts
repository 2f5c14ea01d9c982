import { DAILY_CAP } from '../../engine/points.js';
import { categoryOf, rankedLevel } from '../../engine/standing.js';
import type { Award, FinishedBoard } from '../../play/outcomes/board.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { nameText } from '../kit/text.js';

function awardLine(look: Look, { player: name, points, gain, hinted }: Award): string {
  const player = nameText(look, name);
  if (hinted) return look.t('points.hinted', { player });
  const key = gain < points ? 'points.capped' : 'points.earned';
  return look.t(key, { player, points, gain });
}

export function pointLines(
  look: Look,
  { mode, rules, ending: { how, awards } }: FinishedBoard,
): Line[] {
  const { t } = look;
  if (!rankedLevel(categoryOf(mode, rules))) return [how === 'won' && t('points.unranked')];
  if (how !== 'won') return [t('points.none')];
  return [
    ...awards.map((award) => awardLine(look, award)),
    awards.some(({ points, gain }) => gain < points) && t('points.cap', { cap: DAILY_CAP }),
  ];
}
