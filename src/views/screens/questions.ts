import type { Board } from '../../play/outcomes/board.js';
import { makeId } from '../ids/custom-ids.js';
import { confirmation } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { setupOf } from '../modes/fair.js';
import { MODE_VIEWS } from '../modes/index.js';

export function giveUpQuestion(look: Look, board: Board): Message {
  const question = MODE_VIEWS[board.mode].giveUpQuestion(look, board);
  return confirmation(look, question, look.t('button.giveUp'), makeId('give-up', board.id));
}

export function restartQuestion(look: Look, board: Board): Message {
  const id = makeId('restart', board.id, setupOf(board));
  return confirmation(look, look.t('confirm.restart'), look.t('button.restart'), id);
}
