import { isRefused } from '../discord/faults.js';
import type { Sent } from '../discord/requests.js';
import type { Subject } from '../engine/subject.js';
import type { Announcement } from '../store/announcements.js';
import { saveMessage } from '../store/live-messages.js';
import { noteChange, revisionOf } from '../store/revisions.js';
import type { Layout, Message } from '../views/kit/message.js';
import { draw } from './draw.js';
import type { LiveParts } from './parts.js';
import { sendBestForm } from './send.js';

/** The result of one try, and whether there is no point in another. */
export interface Attempt {
  readonly sent?: Sent;
  readonly isFinal: boolean;
}

export const NOTHING_TO_SEND: Attempt = { isFinal: true };

/** Discord takes 25 characters, which leaves 11 for `what`. */
export function nonceOf(placeId: string, what: string | number): string {
  return `${BigInt(placeId).toString(36)}-${what}`;
}

interface LivePost {
  readonly subject: Subject;
  readonly channelId: string;
  /** The role that the post may ping. An edit pings nobody. */
  readonly roleId: string | null;
  readonly nonce: string;
  readonly layout: Layout;
}

/** Makes one try at posting a subject in a server's channel, as a message that is then kept live. */
export async function postLive(
  parts: LiveParts,
  { serverId, attempts }: Announcement,
  post: LivePost,
): Promise<Attempt> {
  const { store } = parts.services;
  const { subject, channelId, roleId, nonce } = post;
  const place = { subject, serverId, channelId, playerId: null };
  let { layout } = post;
  const message = draw(parts, place, layout);
  if (!message) return NOTHING_TO_SEND;
  // Discord may answer a second try with the first one's message, which shows an earlier state.
  const revision = attempts > 1 ? null : revisionOf(store, subject, null);
  const request = (form: Message): Promise<Sent> =>
    parts.requests.post({ serverId, channelId, roleId, nonce }, form);
  const sent = await sendBestForm(parts, message, request, () => {
    layout = { ...layout, hideNames: true };
    return draw(parts, place, layout);
  });
  if (sent.kind === 'sent' && sent.id) {
    const posted = { ...place, id: sent.id, isPrivate: false, token: null, byChannel: true };
    parts.records.save(() => {
      saveMessage(store, { ...posted, revision, layout: JSON.stringify(layout) });
      noteChange(store, subject);
    });
  }
  return { sent, isFinal: sent.kind === 'sent' || isRefused(sent) };
}
