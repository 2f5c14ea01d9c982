import { levelOf } from '../../../engine/rules.js';
import { makeId } from '../../ids/custom-ids.js';
import { button } from '../../kit/controls.js';
import { levelName } from '../../screens/heading.js';
import { fairView } from '../fair.js';
import type { ModeView } from '../mode-view.js';

export const soloView: ModeView = {
  ...fairView,
  helpPage: 'solo',
  pitch: 'pitch.solo',
  startButton: ({ t }) => button(t('button.solo'), makeId('solo', null)),
  title: (look, { rules }) => look.t('title.solo', { level: levelName(look, rules) }),
  openingLine: () => null,
  nextButtons: ({ t }, { id, rules }) => [
    button(t('button.again'), makeId('solo', levelOf(rules)), 'primary'),
    button(t('button.share'), makeId('share-solo', id)),
  ],
  resume: ({ t }) => ({
    text: t('refused.no-game.solo'),
    button: button(t('button.continue'), makeId('solo', null), 'primary'),
  }),
};
