import type { CountsAsHint } from '../../play/outcomes/coach.js';
import { confirmation } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';

/**
 * Asks before `/solve` or a player's own rows count as a hint in other games. `id` is the custom id
 * of the button that agrees.
 */
export function helpQuestion(look: Look, { costs }: CountsAsHint, id: string): Message {
  const { t } = look;
  const count = costs.filter((cost) => cost === 'points').length;
  const lines = [
    t('confirm.helpAsHint'),
    count > 0 && t('confirm.helpCostPoints', { count }),
    costs.includes('round') && t('hint.warningMatch'),
    costs.includes('unhelped') && t('confirm.rowsCostRiddle'),
  ];
  return confirmation(look, lines.filter(Boolean).join('\n\n'), t('button.takeHint'), id);
}
