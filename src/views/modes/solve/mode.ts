import { levelOf } from '../../../engine/rules.js';
import type { SolveDetails } from '../../../play/modes/solve/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { button } from '../../kit/controls.js';
import { withEmoji } from '../../kit/text.js';
import { levelName } from '../../screens/heading.js';
import { playedRows } from '../fair.js';
import type { ModeView } from '../mode-view.js';

export const solveView: ModeView<SolveDetails> = {
  helpPage: 'solve',
  pitch: 'pitch.solve',
  startButton: ({ t }) => button(t('button.solve'), makeId('solve', null)),
  title: (look, { rules }) => look.t('title.solve', { level: levelName(look, rules) }),
  headingLines: () => [],
  openingLine: () => null,
  keypadLines: () => [],
  formRows: playedRows,
  giveUpQuestion: ({ t }) => t('confirm.giveUp'),
  restartWarning: () => null,
  verdict: (look, { ending, rows }) =>
    ending.how === 'won' &&
    withEmoji(look, '🤖', look.t('ending.solved', { guesses: rows.length })),
  endingParagraphs: () => [],
  nextButtons({ t }, { rules, details }) {
    const level = levelOf(rules);
    const id =
      level && details ? makeId('solve-again', level, details.strategy) : makeId('solve', level);
    return [button(t('button.again'), id, 'primary')];
  },
  resume: ({ t }) => ({
    text: t('refused.no-game.solve'),
    button: button(t('button.continue'), makeId('solve', null), 'primary'),
  }),
  statsName: null,
};
