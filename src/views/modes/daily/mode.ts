import { daysBetween } from '../../../engine/calendar.js';
import type { DailyDetails } from '../../../play/modes/daily/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { button } from '../../kit/controls.js';
import { relativeTime } from '../../kit/text.js';
import { playedRows } from '../fair.js';
import type { ModeView } from '../mode-view.js';

/** The day before puzzle number 1. */
const PUZZLE_ZERO = '2021-12-31';

export const dailyView: ModeView<DailyDetails> = {
  helpPage: 'daily',
  startButton: ({ t }) => button(t('button.daily'), makeId('daily')),
  title: ({ t }, { details }) =>
    t('title.daily', { number: String(daysBetween(PUZZLE_ZERO, details.day)) }),
  headingLines: () => [],
  openingLine: () => null,
  keypadLines: ({ t }, { rows, forNewcomer }) => [
    forNewcomer && rows.length === 0 && t('daily.private'),
  ],
  formRows: playedRows,
  giveUpQuestion: ({ t }) => t('confirm.giveUpDaily'),
  restartWarning: () => null,
  endingLines({ t }, { details: { record } }) {
    if (!record) return [];
    const { streaks, nextAt } = record;
    return [
      t('daily.streak', { ...streaks }),
      nextAt === null ? t('daily.waiting') : t('daily.next', { time: relativeTime(nextAt) }),
    ];
  },
  nextButtons: ({ t }, { id }) => [button(t('button.share'), makeId('share-daily', id), 'primary')],
  resume: ({ t }) => ({
    text: t('refused.no-game.daily'),
    button: button(t('button.daily'), makeId('daily'), 'primary'),
  }),
  statsName: 'category.daily',
};
