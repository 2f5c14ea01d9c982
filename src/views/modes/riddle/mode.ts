import { harderThan } from '../../../engine/riddle.js';
import { fits } from '../../../engine/score.js';
import type { RiddleDetails } from '../../../play/modes/riddle/outcomes.js';
import type { Board } from '../../../play/outcomes/board.js';
import { contradictionText } from '../../deductions/contradiction.js';
import { makeId } from '../../ids/custom-ids.js';
import { type Button, button } from '../../kit/controls.js';
import type { Line } from '../../kit/embeds.js';
import type { Look } from '../../kit/look.js';
import { rowsText } from '../../kit/rows.js';
import { withEmoji } from '../../kit/text.js';
import { fairView } from '../fair.js';
import type { ModeView } from '../mode-view.js';

export function riddleTitle({ t }: Look, details: RiddleDetails): string {
  if (!details) return t('title.ownRows');
  const { level, grade } = details;
  return t('title.riddle', { grade: t(`choice.${grade}`), level: t(`category.${level}`) });
}

function wrongAnswerLines(look: Look, { clues, rows: [answer] }: Board): Line[] {
  if (!answer) return [];
  const index = clues.findIndex((clue) => !fits(answer.guess, clue));
  const clue = clues[index];
  return clue
    ? [
        look.t('riddle.misfit', { row: index + 1 }),
        contradictionText(look, answer.guess, clue, index),
      ]
    : [];
}

function ownRowsButton({ t }: Look): Button {
  return button(t('button.ownRows'), makeId('rows-form', null));
}

function onwardButtons(look: Look, details: RiddleDetails): Button[] {
  const { t } = look;
  if (!details)
    return [button(t('button.riddle'), makeId('riddle', null, null)), ownRowsButton(look)];
  const { level, grade } = details;
  const harder = harderThan(grade);
  return [
    button(t('button.another'), makeId('riddle', level, grade), 'primary'),
    ...(harder ? [button(t('button.harder'), makeId('riddle', level, harder))] : []),
  ];
}

function nextButtons(look: Look, { id, details }: Board<RiddleDetails>): Button[] {
  return [
    ...onwardButtons(look, details),
    button(look.t('button.solution'), makeId('solution', id), details ? 'plain' : 'primary'),
    button(look.t('button.share'), makeId('share-riddle', id)),
  ];
}

export const riddleView: ModeView<RiddleDetails> = {
  ...fairView,
  helpPage: 'riddle',
  helpNote: 'help.ownRows',
  pitch: 'pitch.riddle',
  startButton: ({ t }) => button(t('button.riddle'), makeId('riddle', null, null)),
  title: (look, { details }) => riddleTitle(look, details),
  openingLine: ({ t }) => t('riddle.ask'),
  formRows: (look, { clues }) => rowsText(look, clues),
  verdict: (look, { ending: { how } }) =>
    how === 'given-up'
      ? null
      : withEmoji(look, how === 'won' ? '🎉' : '🔒', look.t(`ending.answer.${how}`)),
  endingParagraphs: (look, board) => [wrongAnswerLines(look, board)],
  nextButtons,
  moreButton: ownRowsButton,
  resume: ({ t }) => ({
    text: t('refused.no-game.riddle'),
    button: button(t('button.continue'), makeId('riddle', null, null), 'primary'),
  }),
};
