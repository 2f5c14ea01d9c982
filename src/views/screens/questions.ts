import type { Board } from '../../play/outcomes.js';
import { makeId } from '../ids/custom-ids.js';
import { confirmation } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { setupOf } from './ending.js';

export function giveUpQuestion(look: Look, { id, mode, sole }: Board): Message {
  const { t } = look;
  const inMatch = mode === 'challenge' && sole !== null;
  const key =
    mode === 'daily' ? 'confirm.giveUpDaily' : inMatch ? 'confirm.giveUpMatch' : 'confirm.giveUp';
  return confirmation(look, t(key), t('button.giveUp'), makeId('give-up', id));
}

export function restartQuestion(look: Look, board: Board): Message {
  const id = makeId('restart', board.id, setupOf(board));
  return confirmation(look, look.t('confirm.restart'), look.t('button.restart'), id);
}
