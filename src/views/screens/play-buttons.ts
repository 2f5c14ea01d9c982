import type { Board } from '../../play/outcomes/board.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { ActionRow } from '../kit/message.js';
import { formButtons } from './forms.js';

export function playButtons(look: Look, board: Board): ActionRow {
  return buttonRow(
    button(look.t('button.guess'), makeId('keypad', board.id), 'primary'),
    ...formButtons(look, board),
    button(look.t('button.more'), makeId('options', board.id)),
  );
}
