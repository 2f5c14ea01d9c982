import type { Board, BoardEnding } from '../../play/outcomes/board.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRows } from '../kit/controls.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { codeText } from '../kit/marks.js';
import type { ActionRow } from '../kit/message.js';
import { nameText, withEmoji } from '../kit/text.js';
import { MODE_VIEWS } from '../modes/index.js';
import { earnsPoints } from './points.js';

/** A whole server may take hints, and a message is only so long. */
const MOST_HINTED_NAMED = 10;

function verdict(look: Look, board: Board, ending: BoardEnding): string {
  const { t } = look;
  const guesses = board.rows.length;
  if (ending.how === 'lost') {
    return withEmoji(
      look,
      '🔒',
      t(guesses < board.rules.guesses ? 'ending.lapsed' : 'ending.lost'),
    );
  }
  if (ending.how === 'given-up') {
    const player = nameText(look, ending.endedBy);
    return withEmoji(
      look,
      '🏳️',
      t(ending.conceded ? 'ending.givenUp' : 'ending.stopped', { player }),
    );
  }
  if (guesses === 1) return withEmoji(look, '🍀', t('ending.wonFirst'));
  return withEmoji(
    look,
    '🎉',
    t(guesses === board.rules.guesses ? 'ending.wonLast' : 'ending.won', { guesses }),
  );
}

/** Names those who took a hint, unless their line of points says so already. */
function hintLine(look: Look, board: Board, { hinted, awards }: BoardEnding): Line {
  const unnamed = [...hinted];
  if (earnsPoints(board)) {
    for (const award of awards) if (award.hinted) unnamed.splice(unnamed.indexOf(award.player), 1);
  }
  if (unnamed.length === 0) return null;
  const players = unnamed.slice(0, MOST_HINTED_NAMED).map((name) => nameText(look, name));
  const others = unnamed.length - players.length;
  if (others > 0) players.push(look.t('ending.others', { count: others }));
  return look.t('ending.hinted', { players: look.t.list(players) });
}

export function endingParagraphs(look: Look, board: Board, ending: BoardEnding): Line[][] {
  const code = codeText(look, ending.code);
  const finished = { ...board, ending };
  const view = MODE_VIEWS[board.mode];
  const paragraphs = view.endingParagraphs(look, finished);
  return [
    [view.verdict(look, finished) || verdict(look, board, ending), look.t('ending.code', { code })],
    ...paragraphs.slice(0, -1),
    [...(paragraphs.at(-1) ?? []), hintLine(look, board, ending)],
  ];
}

export function endingButtons(look: Look, board: Board): ActionRow[] {
  const { t } = look;
  if (board.clues.length > 0) return buttonRows(MODE_VIEWS[board.mode].nextButtons(look, board), 3);
  const disabled = board.rows.length === 0;
  const buttons = [
    ...MODE_VIEWS[board.mode].nextButtons(look, board),
    button(t('button.review'), makeId('review', board.id), 'plain', { disabled }),
  ];
  return buttonRows(buttons, 3);
}
