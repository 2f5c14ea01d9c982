import { QUIET_DAYS } from '../../engine/morning.js';
import type { PostSettings, PostWarnings } from '../../play/morning/outcomes.js';
import type { ServerSchedule } from '../../play/outcomes/server.js';
import { makeId } from '../ids/custom-ids.js';
import { button, confirmation } from '../kit/controls.js';
import type { Line } from '../kit/embeds.js';
import { inviteLink } from '../kit/invite.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { relativeTime, withEmoji } from '../kit/text.js';
import { roleMention } from './morning-post.js';
import { clockTime, type PageFrame, serverPage } from './server-page.js';

function stateLine(look: Look, state: Exclude<PostSettings['state'], { kind: 'off' }>): string {
  const { t } = look;
  const channel = `<#${state.channelId}>`;
  if (state.kind === 'on') return t('morning.on', { channel, time: relativeTime(state.nextAt) });
  if (state.kind === 'paused') return t('morning.paused', { channel, days: QUIET_DAYS });
  const why = t(`morning.refused.${state.why}`, { channel });
  return withEmoji(look, '⚠️', t('morning.refused', { why }));
}

function inviteLine({ t }: Look, applicationId: string): string {
  return `[${t('morning.invite')}](${inviteLink({ id: applicationId })})`;
}

function postLines(look: Look, post: PostSettings | null, applicationId: string): Line[] {
  const { t } = look;
  if (!post || post.state.kind === 'off') return [t('morning.off')];
  const { serverId, roleId, state } = post;
  const hour = clockTime(post.hour);
  return [
    stateLine(look, state),
    state.kind === 'refused' && state.why === 'no-access' && inviteLine(look, applicationId),
    roleId === null
      ? t('morning.hour', { hour })
      : t('morning.hourAndPing', { hour, role: roleMention(serverId, roleId) }),
  ];
}

export function warningLines(
  look: Look,
  { notMember, missing, mayNotPing }: PostWarnings,
  applicationId: string,
): Line[] {
  const { t } = look;
  const permissions = t.list(missing.map((each) => `**${t(`permission.${each}`)}**`));
  return [
    notMember && withEmoji(look, '⚠️', t('morning.notMember')),
    notMember && inviteLine(look, applicationId),
    missing.length > 0 && withEmoji(look, '⚠️', t('morning.missing', { permissions })),
    mayNotPing &&
      withEmoji(look, '⚠️', t('morning.mayNotPing', { permission: t('permission.mention') })),
  ];
}

/** The post's line on the first page, where it has stopped without being told to. */
export function postAlert(look: Look, post: PostSettings | null): Line {
  const state = post?.state;
  return (state?.kind === 'paused' || state?.kind === 'refused') && stateLine(look, state);
}

export function morningPage(look: Look, frame: PageFrame, schedule: ServerSchedule): Message {
  const { t } = look;
  const { panel, applicationId, warnings } = frame;
  const { post, zone } = schedule;
  const isSet = post !== null && post.state.kind !== 'off';
  const paragraphs = [
    [...postLines(look, post, applicationId), t('server.zone', { zone })],
    [!isSet && t('help.morning')],
    warnings ? warningLines(look, warnings, applicationId) : [],
  ];
  return serverPage(look, frame, t('button.morningPost'), paragraphs, [
    isSet && button(t('button.stopPost'), makeId('server-ask-stop', panel, 'post')),
    isSet &&
      post.roleId !== null &&
      button(t('button.stopPing'), makeId('server-ask-stop', panel, 'ping')),
  ]);
}

export function stopQuestion(
  look: Look,
  panel: string,
  what: 'post' | 'ping',
  { night }: ServerSchedule,
): Message {
  const { t } = look;
  const key = what === 'post' ? 'stopPost' : 'stopPing';
  const [id, backId] = [
    makeId('server-stop', panel, what),
    makeId('server-page', panel, 'morning'),
  ];
  const question = [t(`confirm.${key}`), ...(night ? [t(`confirm.${key}.night`)] : [])];
  return confirmation(look, question.join('\n'), t(`button.${key}`), id, backId);
}
