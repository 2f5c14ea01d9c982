import { MOST_EMPTY_NIGHTS, NIGHT_ROUNDS } from '../../engine/night.js';
import type { NightSettings } from '../../play/night/outcomes.js';
import type { ServerSchedule } from '../../play/outcomes/server.js';
import { makeId } from '../ids/custom-ids.js';
import { button, confirmation } from '../kit/controls.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { relativeTime, withEmoji } from '../kit/text.js';
import { roleMention } from './morning-post.js';
import { warningLines } from './morning-settings.js';
import { clockTime, type PageFrame, serverPage } from './server-page.js';

/** The warning on the first page of `/server` when game nights are on but none will be held. */
export function nightAlert(look: Look, night: NightSettings | null): Line {
  const { t } = look;
  if (night?.status.kind === 'paused') return t('night.paused', { nights: MOST_EMPTY_NIGHTS });
  return night?.status.kind === 'no-channel' && withEmoji(look, '⚠️', t('night.noChannel'));
}

function nightLines(look: Look, { night, post, zone }: ServerSchedule): Line[][] {
  const { t } = look;
  if (!night) return [[t('night.off')], [t('night.about', { rounds: NIGHT_ROUNDS })]];
  const { status, skipped } = night;
  const time = { weekday: t(`choice.${night.weekday}`), hour: clockTime(night.hour) };
  return [
    [
      status.kind === 'on'
        ? t('night.on', { channel: `<#${status.channelId}>`, time: relativeTime(status.nextAt) })
        : nightAlert(look, night),
      t('night.time', time),
      status.kind === 'on' &&
        post?.roleId &&
        t('night.pings', { role: roleMention(post.serverId, post.roleId) }),
      t('server.zone', { zone }),
    ],
    skipped ? [t('night.lastSkipped'), t(`night.why.${skipped}`)] : [],
  ];
}

export function nightPage(look: Look, frame: PageFrame, schedule: ServerSchedule): Message {
  const { t } = look;
  const { panel, applicationId, warnings } = frame;
  const paragraphs = [
    ...nightLines(look, schedule),
    warnings ? warningLines(look, warnings, applicationId) : [],
  ];
  return serverPage(look, frame, t('night.title'), paragraphs, [
    schedule.night !== null &&
      button(t('button.stopNight'), makeId('server-ask-stop-night', panel)),
  ]);
}

export function stopNightQuestion(look: Look, panel: string): Message {
  const { t } = look;
  const [id, backId] = [makeId('server-stop-night', panel), makeId('server-page', panel, 'night')];
  return confirmation(look, t('confirm.stopNight'), t('button.stopNight'), id, backId);
}
