import type { GameSummary } from '../../../play/outcomes/board.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow } from '../../kit/controls.js';
import { embedsOf } from '../../kit/embeds.js';
import type { Look } from '../../kit/look.js';
import { keysOnlyRow } from '../../kit/marks.js';
import type { Message } from '../../kit/message.js';
import { nameText } from '../../kit/text.js';
import { MODE_VIEWS } from '../index.js';

/** Keys alone, whatever else the viewers may see. */
export function sharedGame(look: Look, game: GameSummary): Message {
  const { t } = look;
  const won = game.ending?.how === 'won';
  const player = nameText(look, game.starter);
  const guesses = game.rows.length;
  const lost = guesses === 0 ? 'daily.sharedUntried' : 'daily.sharedLoss';
  return {
    embeds: embedsOf({
      title: MODE_VIEWS[game.mode].title(look, game),
      accent: won ? 'won' : 'lost',
      paragraphs: [
        [t(won ? 'daily.sharedWin' : lost, { player, guesses })],
        game.rows.map(({ score }, index) => keysOnlyRow(look, score, index)),
      ],
    }),
    components: [buttonRow(button(t('button.daily'), makeId('daily'), 'primary'))],
  };
}
