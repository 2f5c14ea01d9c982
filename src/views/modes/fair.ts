import type { Setup } from '../../engine/game.js';
import { MODES } from '../../engine/modes.js';
import type { Board } from '../../play/outcomes/board.js';
import { makeId } from '../ids/custom-ids.js';
import { button } from '../kit/controls.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { rowsText } from '../kit/rows.js';
import { nameText } from '../kit/text.js';
import { levelName } from '../screens/heading.js';
import { pointLines } from '../screens/points.js';
import type { ModeView } from './mode-view.js';

export function startedLine(look: Look, board: Board): string {
  return look.t('board.started', { player: nameText(look, board.starter) });
}

/** What starts another channel game like this one. */
export function setupOf({ rules, onlyPlayer, takesTurns, mode }: Board): Setup {
  const players = onlyPlayer ? 'me' : takesTurns ? 'turns' : 'everyone';
  return { rules, players, devious: MODES[mode].devious };
}

export function lossWarning({ t }: Look, { lostByGivingUp }: Board): Line {
  return lostByGivingUp && t('confirm.loss');
}

export function playedRows(look: Look, { rows }: Board): string[] {
  return rowsText(look, rows);
}

export const fairView: ModeView = {
  helpPage: 'channel',
  pitch: 'pitch.fair',
  startButton: ({ t }) => button(t('button.newGame'), makeId('new-game', false), 'primary'),
  title: (look, { rules }) => levelName(look, rules),
  headingLines: () => [],
  openingLine: startedLine,
  keypadLines: () => [],
  formRows: playedRows,
  giveUpQuestion: ({ t }) => t('confirm.giveUp'),
  restartWarning: lossWarning,
  verdict: () => null,
  endingParagraphs: (look, board) => [pointLines(look, board)],
  nextButtons: ({ t }, board) => [
    button(t('button.again'), makeId('again', setupOf(board)), 'primary'),
  ],
  resume: null,
  statsName: null,
};
