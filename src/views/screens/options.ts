import { MODES } from '../../engine/modes.js';
import type { Board } from '../../play/outcomes/board.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { ActionRow, Message } from '../kit/message.js';
import { MODE_VIEWS } from '../modes/index.js';

/** What a player may do with a game, other than guess. */
export function optionButtons({ t }: Look, { id, mode }: Board, withPrivacy = false): ActionRow {
  return buttonRow(
    MODES[mode].hints && button(t('button.hint'), makeId('ask-hint', id)),
    button(t('button.giveUp'), makeId('ask-give-up', id)),
    MODES[mode].restart && button(t('button.restart'), makeId('ask-restart', id)),
    withPrivacy && button(t('button.privacy'), makeId('privacy')),
  );
}

/** `withPrivacy` is for players who may have no `/privacy` to type. */
export function optionsMessage(look: Look, board: Board, withPrivacy: boolean): Message {
  const privacy = buttonRow(button(look.t('button.privacy'), makeId('privacy')));
  return {
    content: `**${MODE_VIEWS[board.mode].title(look, board)}**`,
    components: [optionButtons(look, board), ...(withPrivacy ? [privacy] : [])],
  };
}
