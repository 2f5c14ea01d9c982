import { MODES } from '../../engine/modes.js';
import type { Board } from '../../play/outcomes/board.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { ActionRow, Message } from '../kit/message.js';
import { MODE_VIEWS } from '../modes/index.js';
import { canBePicked } from './forms.js';

/** The buttons under More, the ways of guessing first. */
export function moreButtons(
  look: Look,
  { id, mode, rules }: Board,
  withPrivacy: boolean,
  isKeypad: boolean,
): ActionRow[] {
  const { t } = look;
  return [
    buttonRow(
      canBePicked(rules) && button(t('button.pick'), makeId('pick', id)),
      button(t('button.type'), makeId('type', id)),
      button(t('button.keypad'), makeId('keys', id)),
      button(t('button.notes'), makeId('notes', id)),
    ),
    buttonRow(
      isKeypad && button(t('button.clear'), makeId('edit', id, true, 'clear')),
      MODES[mode].hints && button(t('button.hint'), makeId('ask-hint', id)),
      button(t('button.giveUp'), makeId('ask-give-up', id)),
      MODES[mode].restart && button(t('button.restart'), makeId('ask-restart', id)),
    ),
    buttonRow(
      isKeypad && button(t('button.back'), makeId('more', id, false), 'primary'),
      MODE_VIEWS[mode].moreButton?.(look) ?? null,
      button(t('button.otherGames'), makeId('other-games')),
      withPrivacy && button(t('button.privacy'), makeId('privacy')),
    ),
  ];
}

/** What a channel's board has under More. `withPrivacy` is for players who may have no `/privacy`. */
export function optionsMessage(look: Look, board: Board, withPrivacy: boolean): Message {
  return {
    content: `**${MODE_VIEWS[board.mode].title(look, board)}**`,
    components: moreButtons(look, board, withPrivacy, false),
  };
}
