import { levelOf } from '../../../engine/rules.js';
import { MAX_TYPED } from '../../../engine/typing/read-guess.js';
import type { SoloToReplace } from '../../../play/modes/solo/outcomes.js';
import type { Board } from '../../../play/outcomes/board.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow, confirmation } from '../../kit/controls.js';
import type { Look } from '../../kit/look.js';
import type { Message } from '../../kit/message.js';
import { nameText, quoteLine } from '../../kit/text.js';
import { boardMessage } from '../../screens/board.js';
import { levelName } from '../../screens/heading.js';
import { lossWarning } from '../fair.js';

/**
 * Asks before replacing a solo game. It quotes any guess that came with the command, and its button
 * reads the guess back from that quote.
 */
export function replaceSoloQuestion(
  look: Look,
  { board, level }: SoloToReplace,
  typed = '',
): Message {
  const { t } = look;
  const levels = { open: levelName(look, board.rules), level: t(`category.${level}`) };
  const question = [
    t('confirm.replaceSolo', levels),
    lossWarning(look, board),
    typed.trim() && `${t('confirm.soloGuess')}\n${quoteLine(typed.slice(0, MAX_TYPED + 1))}`,
  ];
  return confirmation(
    look,
    question.filter(Boolean).join('\n'),
    t('button.newGame'),
    makeId('solo-replace', board.id, level),
    makeId('more', board.id, false),
  );
}

export function sharedSolo(look: Look, board: Board): Message {
  const { t } = look;
  return boardMessage(look, board, {
    content: t('board.sharedSolo', { player: nameText(look, board.starter) }),
    components: [buttonRow(button(t('button.solo'), makeId('solo', levelOf(board.rules))))],
  });
}
