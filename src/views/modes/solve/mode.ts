import { levelOf } from '../../../engine/rules.js';
import { makeId } from '../../ids/custom-ids.js';
import { button } from '../../kit/controls.js';
import { levelName } from '../../screens/heading.js';
import type { ModeView } from '../mode-view.js';

export const solveView: ModeView = {
  helpPage: 'solve',
  startButton: ({ t }) => button(t('button.solve'), makeId('solve', null)),
  title: (look, { rules }) => look.t('title.solve', { level: levelName(look, rules) }),
  headingLines: () => [],
  openingLine: () => null,
  keypadLines: () => [],
  giveUpQuestion: ({ t }) => t('confirm.giveUp'),
  restartWarning: () => null,
  endingLines: () => [],
  nextButton: ({ t }, { rules }) =>
    button(t('button.again'), makeId('solve', levelOf(rules)), 'primary'),
  resume: ({ t }) => ({
    text: t('refused.no-game.solve'),
    button: button(t('button.continue'), makeId('solve', null), 'primary'),
  }),
  statsName: null,
};
