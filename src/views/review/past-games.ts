import type { PastGame, RiddleLast } from '../../play/outcomes/coach.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, selectRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { ActionRow, Message } from '../kit/message.js';
import { dateText } from '../kit/text.js';
import { MODE_VIEWS } from '../modes/index.js';

function pastGameSelect(look: Look, games: readonly PastGame[]): ActionRow[] {
  const { t } = look;
  const options = games.map(({ game, day }) => ({
    label: `${MODE_VIEWS[game.mode].title(look, game)} · ${dateText(look, day)}`,
    description: t(game.ending?.how === 'won' ? 'review.past.solved' : 'review.past.unsolved', {
      guesses: game.rows.length,
    }),
    value: String(game.id),
  }));
  return games.length > 0 ? [selectRow(makeId('past-game'), t('review.past.pick'), options)] : [];
}

/** Past games have a screen of their own, because a full review leaves no room for 25 options. */
export function pastGamesMessage(look: Look, games: readonly PastGame[], fromId: number): Message {
  const { t } = look;
  return {
    content: games.length > 0 ? t('review.past.intro') : t('refused.nothing-to-review'),
    components: [
      ...pastGameSelect(look, games),
      buttonRow(button(t('button.back'), makeId('review-back', fromId))),
    ],
  };
}

export function riddleLastMessage(look: Look, { riddleId, games }: RiddleLast): Message {
  const { t } = look;
  return {
    content: t('review.riddle'),
    components: [
      buttonRow(button(t('button.solution'), makeId('solution', riddleId), 'primary')),
      ...pastGameSelect(look, games),
    ],
  };
}
