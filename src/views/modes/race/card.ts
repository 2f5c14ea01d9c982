import type {
  NextRound,
  RaceCard,
  RaceHeading,
  RaceView,
} from '../../../play/modes/race/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow, confirmation } from '../../kit/controls.js';
import { embedsOf, fitted, type Line } from '../../kit/embeds.js';
import type { Look } from '../../kit/look.js';
import type { ActionRow, Message } from '../../kit/message.js';
import { nameText, relativeTime, withEmoji } from '../../kit/text.js';

/**
 * The most lines in each of the two lists of a round's ending. Together they are then no longer
 * than the results of a full race.
 */
const MOST_LISTED = 20;

type Heading = Pick<RaceHeading, 'level' | 'round'>;

export function raceTitle({ t }: Look, { level, round }: Heading): string {
  if (round) return t('title.tournamentRound', { ...round });
  return t('title.race', { level: t(`category.${level}`) });
}

/** Writes a line for each of a long list's first items, and then counts the rest. */
export function firstLines<Item>(
  look: Look,
  items: readonly Item[],
  line: (item: Item) => string,
): Line[] {
  const count = items.length - MOST_LISTED;
  if (count <= 1) return items.map(line);
  return [...items.slice(0, MOST_LISTED).map(line), `-# ${look.t('ending.others', { count })}`];
}

export function raceButtons(
  { t }: Look,
  raceId: number,
  isRound: boolean,
  mayCallOff = true,
): ActionRow {
  return buttonRow(
    button(t('button.play'), makeId('race-join', raceId), 'primary'),
    mayCallOff &&
      button(
        t(isRound ? 'button.stopTournament' : 'button.callOff'),
        makeId('race-ask-off', raceId),
      ),
  );
}

export function nextRoundText({ t }: Look, round: number, next: NextRound): string {
  return next.by === 'bot'
    ? t('tournament.next', { round, time: relativeTime(next.at) })
    : t('tournament.waits', { round, time: relativeTime(next.until) });
}

/** The buttons between two rounds, of which there may be none. */
export function breakButtons({ t }: Look, raceId: number, next: NextRound | null, mayStop = true) {
  return [
    next?.by === 'tap' && button(t('button.nextRound'), makeId('round-next', raceId), 'primary'),
    mayStop && button(t('button.stopTournament'), makeId('race-ask-off', raceId)),
  ];
}

/** A tournament's rules are told once, on its first card. */
function openingLines(look: Look, { round, starter }: RaceCard): Line[] {
  const { t } = look;
  const player = nameText(look, starter ?? null);
  if (!round) return [t('race.started', { player })];
  if (round.number > 1) return [t('tournament.joinAnyTime')];
  return [starter !== undefined && t('tournament.started', { player }), t('tournament.rules')];
}

function writeCard(look: Look, card: RaceCard): Message {
  const { t } = look;
  const { racers } = card;
  const progress = racers.map(({ player, guesses, done }) => {
    const values = { player: nameText(look, player), guesses };
    return done
      ? withEmoji(look, '🏁', t('race.racerDone', values))
      : withEmoji(look, '⏳', t('race.racer', values));
  });
  return {
    embeds: embedsOf({
      title: raceTitle(look, card),
      accent: 'playing',
      paragraphs: [
        [
          ...openingLines(look, card),
          t(card.round ? 'tournament.roundEnds' : 'race.ends', { time: relativeTime(card.endsAt) }),
        ],
        progress,
      ],
      // With the level too, a round's title would take two lines on a phone.
      footer: card.round ? t(`category.${card.level}`) : undefined,
    }),
    components: [raceButtons(look, card.id, card.round !== null)],
  };
}

export function cardMessage(look: Look, card: RaceCard): Message {
  return fitted(look, (each) => writeCard(each, card));
}

/** The one line that a race's card shrinks to once its ending is posted. */
export function shrunkCard(look: Look, race: Heading): Message {
  return { content: `-# ${raceTitle(look, race)}` };
}

export function callOffQuestion(look: Look, race: RaceView): Message {
  const { t } = look;
  const id = makeId('race-off', race.id);
  if (!race.round) return confirmation(look, t('confirm.callOff'), t('button.callOff'), id);
  const question = t('ending' in race ? 'confirm.stopTournament' : 'confirm.stopDuringRound');
  return confirmation(look, question, t('button.stopTournament'), id);
}
