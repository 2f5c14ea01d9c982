import { isPrivate, MODES } from '../../engine/modes.js';
import type { Board, PlayedRow } from '../../play/outcomes/board.js';
import { embedsOf, fitted, type Line } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import { codeText, hasOwnPegs, markText, scoreLegend, scoreText, trayText } from '../kit/marks.js';
import type { ActionRow, Message } from '../kit/message.js';
import { type Position, withPicture } from '../kit/picture.js';
import { rowsText } from '../kit/rows.js';
import { teamRowLines } from '../kit/team-rows.js';
import { nameText } from '../kit/text.js';
import { MODE_VIEWS } from '../modes/index.js';
import { endingButtons, endingParagraphs } from './ending.js';
import { rulesLines } from './heading.js';
import { playButtons } from './play-buttons.js';

/** What is in play, and who plays it. */
function headingLines(look: Look, board: Board): Line[] {
  const { mode, onlyPlayer, ending } = board;
  return [
    ...rulesLines(look, board.rules),
    ...MODE_VIEWS[mode].headingLines(look, board),
    board.takesTurns && !ending && look.t('board.turns'),
    !isPrivate(mode) &&
      onlyPlayer &&
      !ending &&
      look.t('board.onlyPlayer', { player: nameText(look, onlyPlayer.name) }),
  ];
}

function titleOf(look: Look, board: Board): string {
  const { mode, rows, rules } = board;
  const title = MODE_VIEWS[mode].title(look, board);
  if (!takesGuesses(board) || rules.guesses === 1) return title;
  return look.t('title.turn', { title, row: rows.length + 1, guesses: rules.guesses });
}

function takesGuesses({ ending, waiting }: Board): boolean {
  return ending === null && !waiting;
}

function rowLines(look: Look, { clues, rows, team }: Board, pictured: boolean): string[] {
  const lines = pictured ? [] : rowsText(look, clues.length > 0 ? clues : rows);
  return team ? teamRowLines(look, lines, rows) : lines;
}

/**
 * A riddle's answer is written without a row number or keys, so that it does not look like another
 * clue.
 */
export function answerLine(look: Look, { clues, rows: [answer] }: Board): Line {
  return (
    clues.length > 0 && answer && look.t('ending.answer', { code: codeText(look, answer.guess) })
  );
}

/**
 * An empty first row shows how many pegs a code has, because the palette of the bot's own emoji
 * does not say.
 */
function firstRow(look: Look, { rules }: Board): Line {
  const slots = markText(look, 'empty-slot').repeat(rules.pegs);
  return hasOwnPegs(look) && `\`1\` ${slots} ${trayText(look, { black: 0, white: 0 }, rules.pegs)}`;
}

export function scoredLine(look: Look, { player, score }: PlayedRow): string {
  return look.t('board.scored', { player: nameText(look, player), score: scoreText(look, score) });
}

/** The last row's score in words, and who played it unless that goes without saying. */
function lastScore(look: Look, { rows, mode, team, onlyPlayer }: Board): Line {
  const row = rows.at(-1);
  if (!row || MODES[mode].codebreaker === 'bot') return null;
  return team || onlyPlayer ? scoreText(look, row.score) : scoredLine(look, row);
}

function statusParagraphs(look: Look, board: Board): Line[][] {
  const { rows, rules, ending } = board;
  const scored = lastScore(look, board);
  if (ending) {
    return [
      [answerLine(look, board), ending.how !== 'given-up' && scored],
      ...endingParagraphs(look, board, ending),
    ];
  }
  const isLast = takesGuesses(board) && rows.length > 0 && rows.length === rules.guesses - 1;
  return [
    [scored ?? MODE_VIEWS[board.mode].openingLine(look, board), isLast && look.t('board.last')],
  ];
}

function legendOf(look: Look, board: Board, pictured: boolean): string | undefined {
  if (!board.forNewcomer || board.ending || look.theme === 'text') return undefined;
  return scoreLegend(look, pictured);
}

interface Additions {
  readonly content?: string;
  /** Lines under the board. */
  readonly below?: readonly Line[];
  /** Controls that replace the board's own buttons. */
  readonly components?: readonly ActionRow[];
}

function writeBoard(
  look: Look,
  board: Board,
  additions: Additions,
  { image, draft }: { readonly image?: string; readonly draft: Position['draft'] },
): Message {
  const { clues, rows, ending } = board;
  const untouched = !ending && clues.length + rows.length === 0;
  const pictured = image !== undefined;
  const {
    content,
    below = [untouched && board.forNewcomer && look.t('board.howToPlay')],
    components = ending ? endingButtons(look, board) : [playButtons(look, board)],
  } = additions;
  return {
    content,
    components,
    embeds: embedsOf({
      title: titleOf(look, board),
      accent: !ending ? 'playing' : ending.how === 'won' ? 'won' : 'lost',
      paragraphs: [
        headingLines(look, board),
        [
          untouched && !pictured && !draft && firstRow(look, board),
          ...rowLines(look, board, pictured),
        ],
        ...statusParagraphs(look, board),
        below,
      ],
      footer: legendOf(look, board, pictured),
      image,
    }),
  };
}

/**
 * A board with a row being built. `additionsIn` is a function because the board may be rewritten in
 * a shorter look.
 */
export function boardWithDraft(
  look: Look,
  board: Board,
  draft: Position['draft'],
  additionsIn: (look: Look, pictured: boolean) => Additions,
): Message {
  const { clues, ending } = board;
  const rows = [...clues, ...board.rows];
  const rules = { ...board.rules, guesses: clues.length + board.rules.guesses };
  const write = (each: Look, image?: string): Message =>
    writeBoard(each, board, additionsIn(each, image !== undefined), { image, draft });
  const position = { rules, rows, clues: clues.length, revealed: ending?.code ?? null, draft };
  return fitted(lookFor(look, rules), (each) => withPicture(each, position, write));
}

export function boardMessage(look: Look, board: Board, additions: Additions = {}): Message {
  return boardWithDraft(look, board, undefined, () => additions);
}
