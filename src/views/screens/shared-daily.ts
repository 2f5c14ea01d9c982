import type { Row } from '../../engine/score.js';
import type { FinishedBoard } from '../../play/outcomes.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { embedsOf } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { keyMarks, scoreText, shortScore } from '../kit/marks.js';
import type { Message } from '../kit/message.js';
import { nameText } from '../kit/text.js';
import { boardTitle } from './heading.js';

/** Takes only the score, so it cannot give a peg away. */
export function keysOnlyRow(look: Look, { score }: Pick<Row, 'score'>, index: number): string {
  if (look.theme === 'text')
    return look.t('row.keysOnly', { row: index + 1, score: scoreText(look, score) });
  return `\`${index + 1}\` \`${shortScore(look, score)}\` ${keyMarks(look, score)}`.trim();
}

export function sharedDaily(look: Look, board: FinishedBoard): Message {
  const { t } = look;
  const won = board.ending.how === 'won';
  const player = nameText(look, board.starter);
  return {
    embeds: embedsOf({
      title: boardTitle(look, board),
      accent: won ? 'won' : 'lost',
      paragraphs: [
        [t(won ? 'daily.sharedWin' : 'daily.sharedLoss', { player, guesses: board.rows.length })],
        board.rows.map((row, index) => keysOnlyRow(look, row, index)),
      ],
    }),
    components: [buttonRow(button(t('button.daily'), makeId('daily'), 'primary'))],
  };
}
