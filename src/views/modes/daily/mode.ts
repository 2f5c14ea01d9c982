import type { DailyDetails, DailyStanding } from '../../../play/modes/daily/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { button } from '../../kit/controls.js';
import type { Look } from '../../kit/look.js';
import { relativeTime } from '../../kit/text.js';
import { pointLines } from '../../screens/points.js';
import { playedRows } from '../fair.js';
import type { ModeView } from '../mode-view.js';
import { dailyRanking } from './ranking.js';
import { puzzleTitle } from './title.js';

function standingLine({ t }: Look, { rank, players, solved, guesses }: DailyStanding): string {
  if (players === 1) return t('daily.first');
  if (solved === 0) return t('daily.unsolved', { players });
  const average = guesses / solved;
  return rank === null
    ? t('daily.others', { solved, players, average })
    : t('daily.standing', { rank, players, average });
}

export const dailyView: ModeView<DailyDetails> = {
  helpPage: 'daily',
  helpNote: 'help.morning',
  pitch: 'pitch.daily',
  startButton: ({ t }) => button(t('button.daily'), makeId('daily')),
  title: (look, { details }) => puzzleTitle(look, details.day),
  headingLines: () => [],
  openingLine: () => null,
  keypadLines: ({ t }, { rows, forNewcomer }) => [
    forNewcomer && rows.length === 0 && t('daily.private'),
  ],
  formRows: playedRows,
  giveUpQuestion: ({ t }) => t('confirm.giveUpDaily'),
  restartWarning: () => null,
  verdict: () => null,
  endingParagraphs(look, board) {
    const { record } = board.details;
    if (!record) return [];
    const { t } = look;
    const { standing, streaks, nextAt } = record;
    return [
      [
        ...pointLines(look, board),
        standing && standingLine(look, standing),
        t('daily.streak', { ...streaks }),
        nextAt === null ? t('daily.waiting') : t('daily.next', { time: relativeTime(nextAt) }),
      ],
    ];
  },
  nextButtons: ({ t }, { id }) => [
    button(t('button.share'), makeId('share-daily', id), 'primary'),
    button(t('button.asText'), makeId('daily-text', id)),
    button(t('button.solo'), makeId('solo', null)),
    button(t('button.riddle'), makeId('riddle', null, null)),
  ],
  resume: ({ t }) => ({
    text: t('refused.no-game.daily'),
    button: button(t('button.daily'), makeId('daily'), 'primary'),
  }),
  statsName: 'category.daily',
  ranking: dailyRanking,
};
