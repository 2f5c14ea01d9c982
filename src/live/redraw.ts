import { isRefused } from '../discord/faults.js';
import type { Sent } from '../discord/requests.js';
import {
  findMessage,
  forgetMessage,
  forgetToken,
  type LiveMessage,
  saveShown,
} from '../store/live-messages.js';
import type { Layout, Message } from '../views/kit/message.js';
import { draw, GONE } from './draw.js';
import type { Edit } from './edits.js';
import type { LiveParts } from './parts.js';
import { sendBestForm } from './send.js';

async function edit(parts: LiveParts, live: LiveMessage, message: Message): Promise<Sent> {
  const { requests, services } = parts;
  const { id, token, channelId, byChannel } = live;
  if (token) {
    const sent = await requests.editByToken(token, message, token.isFollowUp ? id : undefined);
    if (!byChannel || !isRefused(sent, 'dead-token')) return sent;
    parts.records.save(() => forgetToken(services.store, id));
  }
  return requests.editInChannel(channelId, id, message);
}

/** Draws a message from the store, sends it and records what came of that. */
export async function redraw(
  parts: LiveParts,
  { message: { id, current }, shrinks }: Edit,
): Promise<Sent | undefined> {
  const { store, clock } = parts.services;
  const live = findMessage(store, id, clock());
  if (!live) return undefined;
  const isCard = live.subject.kind === 'race' && !live.isPrivate;
  let layout: Layout = JSON.parse(live.layout);
  const withoutNames = (): Message | undefined => {
    layout = { ...layout, hideNames: true };
    return draw(parts, live, layout, shrinks);
  };
  const message = draw(parts, live, layout, shrinks);
  const sent =
    message &&
    (await sendBestForm(parts, message, (form) => edit(parts, live, form), withoutNames));
  // Members delete old boards and dismiss keypads, so a refusal here is nobody's fault.
  if (sent && sent.kind !== 'sent') parts.observer.failed('tidy', sent.cause);
  parts.records.save(() => {
    if (sent?.kind === 'sent' && !shrinks) saveShown(store, id, current, JSON.stringify(layout));
    else if (sent?.kind === 'unknown' || sent?.kind === 'put-off') saveShown(store, id, null);
    else if (isCard && sent && !shrinks) saveShown(store, id, GONE);
    else forgetMessage(store, id);
  });
  return sent;
}
