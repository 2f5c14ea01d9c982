import type { Board } from '../../play/outcomes/board.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { ActionRow } from '../kit/message.js';

/** The Guess and More buttons. `moreId` is the custom id of More. */
export function playButtons({ t }: Look, { id }: Board, moreId = makeId('options', id)): ActionRow {
  return buttonRow(
    button(t('button.guess'), makeId('keypad', id), 'primary'),
    button(t('button.more'), moreId),
  );
}
