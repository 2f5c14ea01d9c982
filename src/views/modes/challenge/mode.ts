import type { ChallengeDetails } from '../../../play/modes/challenge/outcomes.js';
import type { FinishedBoard } from '../../../play/outcomes/board.js';
import { makeId } from '../../ids/custom-ids.js';
import { button } from '../../kit/controls.js';
import type { Line } from '../../kit/embeds.js';
import type { Look } from '../../kit/look.js';
import { nameList, nameText } from '../../kit/text.js';
import { levelName } from '../../screens/heading.js';
import { lossWarning, playedRows } from '../fair.js';
import type { ModeView } from '../mode-view.js';

function challengeLines(look: Look, board: FinishedBoard<ChallengeDetails>): Line[] {
  const { t } = look;
  const { how, awards, hinted, unranked } = board.ending;
  const { round } = board.details;
  const maker = nameText(look, board.details.maker);
  const opponent = nameText(look, board.onlyPlayer?.name ?? null);
  const played = how === 'won' && awards.length > 0 ? awards : board.rows;
  const names = [...new Set(played.map(({ player }) => player))];
  const breakers = board.onlyPlayer ? opponent : names.length > 0 && nameList(look, names);
  return [
    breakers && t(how === 'won' ? 'challenge.broken' : 'challenge.unbroken', { maker, breakers }),
    round && how === 'won' && hinted.length > 0 && t('challenge.hinted'),
    round &&
      (round.points === null
        ? t(unranked ? 'points.restored' : 'challenge.void')
        : t('challenge.round', { maker, points: round.points })),
    round?.totals &&
      t('challenge.match', {
        maker,
        opponent,
        makerPoints: round.totals.maker,
        opponentPoints: round.totals.opponent,
      }),
  ];
}

export const challengeView: ModeView<ChallengeDetails> = {
  helpPage: 'challenge',
  pitch: 'pitch.challenge',
  startButton: ({ t }) => button(t('button.challenge'), makeId('challenge')),
  title: (look, { rules }) => look.t('title.challenge', { level: levelName(look, rules) }),
  headingLines: (look, { details }) => [
    look.t('board.maker', { player: nameText(look, details.maker) }),
  ],
  openingLine: () => null,
  keypadLines: () => [],
  formRows: playedRows,
  giveUpQuestion: ({ t }, { onlyPlayer }) =>
    t(onlyPlayer ? 'confirm.giveUpMatch' : 'confirm.giveUp'),
  restartWarning: (look, board) =>
    board.onlyPlayer &&
    [look.t('refused.restartMatch'), lossWarning(look, board)].filter(Boolean).join('\n'),
  verdict: () => null,
  endingParagraphs: (look, board) => [challengeLines(look, board)],
  nextButtons: ({ t }, { id }) => [button(t('button.swap'), makeId('swap', id), 'primary')],
  resume: null,
  statsName: 'category.challenge',
};
