import type { RaceCard, RaceView } from '../../../play/modes/race/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow, confirmation } from '../../kit/controls.js';
import { embedsOf, fitted } from '../../kit/embeds.js';
import type { Look } from '../../kit/look.js';
import type { ActionRow, Message } from '../../kit/message.js';
import { nameText, relativeTime, withEmoji } from '../../kit/text.js';

export function raceTitle({ t }: Look, { level, round }: RaceView): string {
  const title = t('title.race', { level: t(`category.${level}`) });
  return round > 1 ? t('title.round', { title, round }) : title;
}

export function raceButtons({ t }: Look, raceId: number, mayCallOff = true): ActionRow {
  return buttonRow(
    button(t('button.play'), makeId('race-join', raceId), 'primary'),
    mayCallOff && button(t('button.callOff'), makeId('race-ask-off', raceId)),
  );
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
          card.round === 1 && t('race.started', { player: nameText(look, card.starter) }),
          t('race.ends', { time: relativeTime(card.endsAt) }),
        ],
        progress,
      ],
    }),
    components: [raceButtons(look, card.id)],
  };
}

export function cardMessage(look: Look, card: RaceCard): Message {
  return fitted(look, (each) => writeCard(each, card));
}

/** All that is left of a card once its ending is posted. */
export function spentCard(look: Look, race: RaceView): Message {
  return { content: `-# ${raceTitle(look, race)}` };
}

export function callOffQuestion(look: Look, raceId: number): Message {
  const { t } = look;
  return confirmation(look, t('confirm.callOff'), t('button.callOff'), makeId('race-off', raceId));
}
