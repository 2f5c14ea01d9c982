import { isSkip, LONGEST_WAIT_MS, NIGHT_ROUNDS } from '../../engine/night.js';
import type { NightCard } from '../../play/night/outcomes.js';
import { embedsOf } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { relativeTime, timeOfDay, withEmoji } from '../kit/text.js';
import { roleMention } from './morning-post.js';

function linesOf({ t }: Look, { state, startsAt }: NightCard): string[] {
  const time = timeOfDay(startsAt);
  if (state === 'waiting')
    return [t('night.waiting', { time: timeOfDay(startsAt + LONGEST_WAIT_MS) })];
  if (isSkip(state)) return [t('night.skipped', { time }), t(`night.why.${state}`)];
  const times = { time, countdown: relativeTime(startsAt) };
  return [t('night.card', { ...times, rounds: NIGHT_ROUNDS }), t('night.join')];
}

/**
 * The post that announces a game night. Its words stay true once the night has begun, so it needs
 * no edit then.
 */
export function nightCard(look: Look, card: NightCard): Message {
  const { serverId, state, roleId } = card;
  return {
    content: state === 'soon' && roleId !== null ? roleMention(serverId, roleId) : undefined,
    embeds: embedsOf({
      title: withEmoji(look, '🌙', look.t('night.title')),
      accent: isSkip(state) ? 'aside' : 'playing',
      paragraphs: [linesOf(look, card)],
    }),
  };
}
