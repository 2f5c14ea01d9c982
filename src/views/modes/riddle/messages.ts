import { isOwn, shapeOf } from '../../../engine/riddle.js';
import type { RiddleToReplace, SharedRiddle } from '../../../play/modes/riddle/outcomes.js';
import type { Stats } from '../../../play/rankings/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow, confirmation } from '../../kit/controls.js';
import { embedsOf, type Line } from '../../kit/embeds.js';
import { type Look, lookFor } from '../../kit/look.js';
import type { Message } from '../../kit/message.js';
import { rowsText } from '../../kit/rows.js';
import { nameText } from '../../kit/text.js';
import { rulesLines } from '../../screens/heading.js';
import { riddleTitle } from './mode.js';

export function replaceRiddleQuestion(look: Look, { board, wanted }: RiddleToReplace): Message {
  return confirmation(
    look,
    look.t(board.details ? 'confirm.replaceRiddle' : 'confirm.replaceOwnRows'),
    look.t('button.giveUp'),
    isOwn(wanted)
      ? makeId('new-rows', board.id, wanted)
      : makeId('new-riddle', board.id, wanted.level, wanted.grade, wanted.clues),
    makeId('more', board.id, false),
  );
}

/** A shared riddle's button holds the rows, so it works even after the sharer's data is deleted. */
export function sharedRiddle(base: Look, { terms, player, outcome }: SharedRiddle): Message {
  const shape = shapeOf(terms);
  const look = lookFor(base, shape);
  const { t } = look;
  const id = isOwn(terms)
    ? makeId('try-rows', terms)
    : makeId('try-riddle', terms.level, terms.grade, terms.clues);
  return {
    embeds: embedsOf({
      title: isOwn(terms) ? t('button.riddle') : riddleTitle(look, terms),
      accent: 'playing',
      paragraphs: [
        [t(`riddle.shared.${outcome}`, { player: nameText(look, player) })],
        rulesLines(look, { ...shape, guesses: 1 }),
        rowsText(look, terms.clues),
      ],
    }),
    components: [buttonRow(button(t('button.tryRiddle'), id, 'primary'))],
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
