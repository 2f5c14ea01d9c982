import { joinSentences } from '../../../i18n/joining.js';
import type { RaceDetails, RatingMove } from '../../../play/modes/race/outcomes.js';
import type { Board, FinishedBoard } from '../../../play/outcomes/board.js';
import { makeId } from '../../ids/custom-ids.js';
import { button } from '../../kit/controls.js';
import type { Line } from '../../kit/embeds.js';
import type { Look } from '../../kit/look.js';
import { nameText, relativeTime } from '../../kit/text.js';
import { levelName } from '../../screens/heading.js';
import { pointLines } from '../../screens/points.js';
import { fairView } from '../fair.js';
import type { ModeView } from '../mode-view.js';
import { ratingChangeText } from './result.js';

function keypadLines(look: Look, { details }: Board<RaceDetails | null>): Line[] {
  if (!details) return [];
  const { done, endsAt } = details;
  const time = relativeTime(endsAt);
  if (!done) return [look.t('race.ends', { time })];
  return [look.t(`race.done.${done}`), look.t('race.wait')];
}

function ratingLines({ t }: Look, rated: RatingMove, solved: boolean): Line[] {
  const { reasons, uncertain } = rated;
  const why = reasons && [
    t('rating.reasons', { ...reasons }),
    !solved && reasons.beaten > reasons.expected && t('rating.noGain'),
    uncertain && t('rating.movesFurther'),
  ];
  return [t('rating.now', { rating: ratingChangeText(rated) }), why && `-# ${joinSentences(why)}`];
}

/** A tournament's points and the leaderboard's are different things, so they stand apart. */
function endingParagraphs(look: Look, board: FinishedBoard<RaceDetails | null>): Line[][] {
  if (!board.details?.standing) return [];
  const { t } = look;
  const { result, of, rated, unrated, inTournament } = board.details.standing;
  const { place, player, solvedInMs } = result;
  return [
    [
      place === null
        ? t('race.noPlaces')
        : t('race.place', { player: nameText(look, player), place, of }),
      inTournament && t('tournament.standing', { ...inTournament }),
    ],
    pointLines(look, board),
    [
      ...(rated ? ratingLines(look, rated, solvedInMs !== null) : []),
      unrated === 'missed' && t('race.unrated.missed'),
    ],
  ];
}

function verdict({ t }: Look, { ending, rows, details }: FinishedBoard<RaceDetails | null>): Line {
  if (details?.calledOff) return t('race.void');
  return ending.how === 'won' && t('race.cracked', { guesses: rows.length });
}

export const raceView: ModeView<RaceDetails | null> = {
  ...fairView,
  helpPage: 'race',
  helpNote: 'help.tournament',
  pitch: 'pitch.race',
  startButton: ({ t }) => button(t('button.race'), makeId('race')),
  title: (look, { rules }) => look.t('title.race', { level: levelName(look, rules) }),
  openingLine: () => null,
  keypadLines,
  giveUpQuestion: ({ t }) => t('confirm.giveUpRace'),
  verdict,
  endingParagraphs,
  // After a round, the tournament still holds the channel, or its final table offers another.
  nextButtons: ({ t }, { details }) =>
    details?.isRound ? [] : [button(t('button.race'), makeId('race'), 'primary')],
  statsName: 'category.race',
};
