import type { Score } from '../../../engine/score.js';
import type { GameSummary } from '../../../play/outcomes/board.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow } from '../../kit/controls.js';
import { embedsOf } from '../../kit/embeds.js';
import type { Look } from '../../kit/look.js';
import { hasOwnPegs, keyMarks, markText, shortScore, trayText } from '../../kit/marks.js';
import type { Message } from '../../kit/message.js';
import { keysOnlyRow } from '../../kit/rows.js';
import { nameText } from '../../kit/text.js';
import { MODE_VIEWS } from '../index.js';

/**
 * A pasted row uses plain characters, because the black and white emoji each vanish on one
 * background.
 */
function plainRow(look: Look, score: Score, pegs: number): string {
  const keys = '●'.repeat(score.black) + '○'.repeat(score.white);
  return `${shortScore(look, score)} ${keys.padEnd(pegs, '·')}`;
}

function emojiRow(look: Look, score: Score, pegs: number): string {
  if (hasOwnPegs(look)) return trayText(look, score, pegs);
  const empty = markText(look, 'no-key').repeat(pegs - score.black - score.white);
  return `\`${shortScore(look, score)}\` ${keyMarks(look, score)}${empty}`;
}

function grid(look: Look, { rows, rules }: GameSummary, writeRow: typeof plainRow): string[] {
  return rows.map(({ score }, index) =>
    look.theme === 'text' ? keysOnlyRow(look, score, index) : writeRow(look, score, rules.pegs),
  );
}

/** A result as plain text with nothing around it, because a phone copies a whole message. */
export function pastedGame(look: Look, game: GameSummary): Message {
  const title = MODE_VIEWS[game.mode].title(look, game);
  const used = game.ending?.how === 'won' ? game.rows.length : 'X';
  const heading = `Mastermind · ${title} · ${used}/${game.rules.guesses}`;
  return { content: [heading, ...grid(look, game, plainRow)].join('\n') };
}

/** A shared result shows only the keys, even where its viewers may see the pegs. */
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
        grid(look, game, emojiRow),
      ],
    }),
    components: [buttonRow(button(t('button.daily'), makeId('daily'), 'primary'))],
  };
}
