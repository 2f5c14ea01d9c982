import { makeId } from '../ids/custom-ids.js';
import { button } from '../kit/controls.js';
import { levelName } from '../screens/heading.js';
import { fairView } from './fair.js';
import type { ModeView } from './mode-view.js';

export const deviousView: ModeView = {
  ...fairView,
  helpPage: 'devious',
  pitch: 'pitch.devious',
  startButton: ({ t }) => button(t('button.devious'), makeId('new-game', true)),
  title: (look, { rules }) => look.t('title.devious', { level: levelName(look, rules) }),
  headingLines: ({ t }) => [t('board.devious')],
  statsName: 'category.devious',
};
