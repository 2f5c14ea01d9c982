import type { Code } from '../../../engine/code.js';
import { LEVELS, type Level } from '../../../engine/rules.js';
import type { Refusal } from '../../../play/outcomes/refusal.js';
import { makeId } from '../../ids/custom-ids.js';
import { codeModal } from '../../kit/controls.js';
import { type Look, lookFor } from '../../kit/look.js';
import { codeOnNewLine } from '../../kit/marks.js';
import type { Message, Modal } from '../../kit/message.js';
import { refusalMessage } from '../../screens/refusal.js';
import { withTryAgain } from '../../screens/try-again.js';

/** No board is on screen yet, so the form itself gives the level and its rules. */
export function secretForm(
  look: Look,
  level: Level,
  opponentId: string | null,
  filled = '',
): Modal {
  const rules = LEVELS[level];
  const { t } = lookFor(look, rules);
  const title = `${t('modal.secret')} · ${t(`category.${level}`)}`;
  const label = t(rules.repeats ? 'board.repeats' : 'board.noRepeats', { pegs: rules.pegs });
  return codeModal(look, makeId('secret', level, opponentId), title, rules, { label, filled });
}

export function secretAsRead(base: Look, level: Level, code: Code): Message {
  const look = lookFor(base, LEVELS[level]);
  return { content: look.t('challenge.secret', { code: codeOnNewLine(look, code) }) };
}

export function secretRefused(
  look: Look,
  refusal: Refusal,
  level: Level,
  opponentId: string | null,
  typed: string,
): Message {
  const message = refusalMessage(look, refusal);
  if (refusal.refused !== 'bad-code') return message;
  return withTryAgain(look, message, makeId('ask-secret', level, opponentId), typed);
}
