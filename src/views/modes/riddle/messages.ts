import { LEVELS } from '../../../engine/rules.js';
import type { RiddleToReplace, SharedRiddle } from '../../../play/modes/riddle/outcomes.js';
import type { Stats } from '../../../play/rankings/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow, confirmation } from '../../kit/controls.js';
import { embedsOf, type Line } from '../../kit/embeds.js';
import { type Look, lookFor } from '../../kit/look.js';
import { rowsText } from '../../kit/marks.js';
import type { Message } from '../../kit/message.js';
import { nameText } from '../../kit/text.js';
import { rulesLines } from '../../screens/heading.js';
import { riddleTitle } from './mode.js';

export function replaceRiddleQuestion(look: Look, { board, wanted }: RiddleToReplace): Message {
  return confirmation(
    look,
    look.t('confirm.replaceRiddle'),
    look.t('button.giveUp'),
    makeId('new-riddle', board.id, wanted.level, wanted.grade, wanted.clues),
    makeId('more', board.id, false),
  );
}

/** Its button holds the rows, so it works for good, even once the sharer's data is deleted. */
export function sharedRiddle(base: Look, shared: SharedRiddle): Message {
  const look = lookFor(base, LEVELS[shared.level]);
  const { t } = look;
  const { level, grade, clues, player, outcome } = shared;
  return {
    embeds: embedsOf({
      title: riddleTitle(look, shared),
      accent: 'playing',
      paragraphs: [
        [t(`riddle.shared.${outcome}`, { player: nameText(look, player) })],
        rulesLines(look, LEVELS[level]),
        rowsText(look, clues),
      ],
    }),
    components: [
      buttonRow(
        button(t('button.tryRiddle'), makeId('try-riddle', level, grade, clues), 'primary'),
      ),
    ],
  };
}

export function riddleStatsLines({ t }: Look, { riddles }: Stats): Line[] {
  return [
    riddles.length > 0 && t('stats.riddles'),
    ...riddles.map(({ grade, ...tally }) =>
      t(tally.helped > 0 ? 'stats.riddleHelped' : 'stats.riddle', {
        grade: t(`choice.${grade}`),
        ...tally,
      }),
    ),
  ];
}
