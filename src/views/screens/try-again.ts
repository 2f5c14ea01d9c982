import type { Code } from '../../engine/code.js';
import { MAX_TYPED } from '../../engine/typing/read-guess.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { quoteLine } from '../kit/text.js';

/**
 * Adds the typed text to a refusal, with a button that reopens the form so that it can be
 * corrected.
 */
export function withTryAgain(look: Look, refusal: Message, id: string, typed: string): Message {
  const quotes = typed.trim() !== '' && typed.length <= MAX_TYPED;
  return {
    content: quotes ? `${quoteLine(typed)}\n${refusal.content}` : refusal.content,
    components: [buttonRow(button(look.t('button.tryAgain'), id, 'primary'))],
  };
}

export function withRetype(look: Look, refusal: Message, gameId: number, typed: string): Message {
  return withTryAgain(look, refusal, makeId('retype', gameId), typed);
}

export function withRepick(look: Look, refusal: Message, gameId: number, picked: Code): Message {
  const again = button(look.t('button.tryAgain'), makeId('repick', gameId, picked), 'primary');
  return { ...refusal, components: [buttonRow(again)] };
}
