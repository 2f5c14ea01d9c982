import type { Board } from '../../play/outcomes/board.js';
import { makeId } from '../ids/custom-ids.js';
import { confirmation } from '../kit/controls.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { lossWarning, setupOf } from '../modes/fair.js';
import { MODE_VIEWS } from '../modes/index.js';

function withWarning(question: string, warning: Line): string {
  return warning ? `${question}\n${warning}` : question;
}

/** `backId` is what Cancel does, where the question has taken the place of the keypad. */
export function giveUpQuestion(look: Look, board: Board, backId?: string): Message {
  const question = withWarning(
    MODE_VIEWS[board.mode].giveUpQuestion(look, board),
    lossWarning(look, board),
  );
  return confirmation(look, question, look.t('button.giveUp'), makeId('give-up', board.id), backId);
}

export function restartQuestion(look: Look, board: Board, backId?: string): Message {
  const id = makeId('restart', board.id, setupOf(board));
  const warning = MODE_VIEWS[board.mode].restartWarning(look, board);
  return confirmation(
    look,
    withWarning(look.t('confirm.restart'), warning),
    look.t('button.restart'),
    id,
    backId,
  );
}
