import type { Replacing } from '../../../play/modes/solve/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { confirmation } from '../../kit/controls.js';
import type { Look } from '../../kit/look.js';
import type { Message } from '../../kit/message.js';

export function endQuestion(look: Look, gameId: number): Message {
  const { t } = look;
  return confirmation(look, t('confirm.endSolve'), t('button.end'), makeId('solve-end', gameId));
}

export function replaceQuestion(look: Look, { replaces, level, strategy }: Replacing): Message {
  const { t } = look;
  const id = makeId('solve-replace', replaces, level, strategy);
  return confirmation(look, t('confirm.replaceSolve'), t('button.newGame'), id);
}
