import type { Replacing } from '../../../play/modes/solve/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { confirmation } from '../../kit/controls.js';
import type { Look } from '../../kit/look.js';
import type { Message } from '../../kit/message.js';

/**
 * The question replaces the board, so that no board is left with buttons. Cancel brings it back.
 */
export function endQuestion(look: Look, gameId: number): Message {
  const { t } = look;
  const [id, backId] = [makeId('solve-end', gameId), makeId('solve-continue', gameId)];
  return confirmation(look, t('confirm.endSolve'), t('button.end'), id, backId);
}

/** This question also replaces the board. */
export function restartQuestion(look: Look, gameId: number, step: number): Message {
  const { t } = look;
  const [id, backId] = [makeId('solve-restart', gameId, step), makeId('solve-continue', gameId)];
  return confirmation(look, t('confirm.restartSolve'), t('button.restart'), id, backId);
}

export function replaceQuestion(look: Look, { replaces, level, strategy }: Replacing): Message {
  const { t } = look;
  const id = makeId('solve-replace', replaces, level, strategy);
  return confirmation(look, t('confirm.replaceSolve'), t('button.newGame'), id);
}
