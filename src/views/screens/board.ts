import { isPrivate, MODES } from '../../engine/modes.js';
import type { Board } from '../../play/outcomes/board.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { codeText, keyMarks, rowsText, scoreText } from '../kit/marks.js';
import type { ActionRow, Message } from '../kit/message.js';
import { withPicture } from '../kit/picture.js';
import { nameText } from '../kit/text.js';
import { startedLine } from '../modes/fair.js';
import { MODE_VIEWS } from '../modes/index.js';
import { endingButtons, endingParagraphs } from './ending.js';
import { rulesLines } from './heading.js';

/** What is in play, and who plays it. */
function headingLines(look: Look, board: Board): Line[] {
  const { mode, sole, ending } = board;
  return [
    ...rulesLines(look, board.rules),
    ...MODE_VIEWS[mode].headingLines(look, board),
    !isPrivate(mode) &&
      sole &&
      !ending &&
      look.t('board.sole', { player: nameText(look, sole.name) }),
  ];
}

/** Who played a row, and its score in words. */
function scoredLine(look: Look, board: Board, index: number): string | undefined {
  const row = board.rows[index];
  if (!row || MODES[board.mode].codebreaker === 'bot') return undefined;
  const score = scoreText(look, row.score);
  if (isPrivate(board.mode)) return look.t('board.youScored', { score });
  return look.t('board.scored', { player: nameText(look, row.player), score });
}

function statusParagraphs(look: Look, board: Board): Line[][] {
  const { rows, rules, ending } = board;
  const scored = scoredLine(look, board, rows.length - 1);
  if (ending)
    return [[ending.how !== 'given-up' && scored], ...endingParagraphs(look, board, ending)];
  const opening = MODE_VIEWS[board.mode].openingLine(look, board);
  return [[scored ?? opening, look.t('board.left', { guesses: rules.guesses - rows.length })]];
}

function playButtons({ t }: Look, { id, mode }: Board): ActionRow {
  return buttonRow(
    button(t('button.guess'), makeId('keypad', id), 'primary'),
    button(t('button.type'), makeId('type', id)),
    MODES[mode].hints && button(t('button.hint'), makeId('ask-hint', id)),
    button(t('button.giveUp'), makeId('ask-give-up', id)),
    MODES[mode].restart && button(t('button.restart'), makeId('ask-restart', id)),
  );
}

export interface Additions {
  readonly content?: string;
  /** Lines under the board. */
  readonly below?: readonly Line[];
  /** In place of the board's own buttons. */
  readonly components?: readonly ActionRow[];
}

export function boardMessage(look: Look, board: Board, additions: Additions = {}): Message {
  const { rules, rows, ending } = board;
  const {
    content,
    below = [!ending && rows.length === 0 && look.t('board.howToPlay')],
    components = [ending ? endingButtons(look, board) : playButtons(look, board)],
  } = additions;
  return withPicture(look, { rules, rows, revealed: ending?.code ?? null }, (image) => ({
    content,
    components,
    embeds: embedsOf({
      title: MODE_VIEWS[board.mode].title(look, board),
      accent: !ending ? 'playing' : ending.how === 'won' ? 'won' : 'lost',
      paragraphs: [
        headingLines(look, board),
        image ? [] : rowsText(look, rows),
        ...statusParagraphs(look, board),
        below,
      ],
      footer: ending || look.theme === 'text' || image ? undefined : look.t('board.keys'),
      image,
    }),
  }));
}

/** One row and its score, which is all that is left of a board once a later one is posted. */
function shrunkBoard(look: Look, board: Board): Message {
  const index = board.rows.length - 1;
  const row = board.rows[index];
  if (!row) return { content: startedLine(look, board) };
  const guess = `\`${index + 1}\` ${codeText(look, row.guess)} ${keyMarks(look, row.score)}`;
  return { content: `${guess.trim()}\n-# ${scoredLine(look, board, index)}` };
}

/** The board that stands at the foot of its channel. */
export function liveBoard(look: Look, board: Board): Message {
  const live = {
    gameId: board.id,
    turn: board.rows.length + (board.ending ? 1 : 0),
    shrunk: board.ending ? null : shrunkBoard(look, board),
  };
  return { ...boardMessage(look, board), live };
}
