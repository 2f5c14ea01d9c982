import { isRefused } from '../discord/faults.js';
import type { Sent } from '../discord/requests.js';
import {
  forgetMessage,
  forgetToken,
  type StoredMessage,
  saveShown,
} from '../store/live-messages.js';
import type { Layout, Message } from '../views/kit/message.js';
import { draw, GONE } from './draw.js';
import type { LiveParts } from './parts.js';
import { sendBestForm } from './send.js';

async function edit(parts: LiveParts, live: StoredMessage, message: Message): Promise<Sent> {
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
  live: StoredMessage,
  shrunk: boolean,
): Promise<Sent | undefined> {
  const { store } = parts.services;
  const { id } = live;
  const isCard = live.subject.kind === 'race' && !live.isPrivate;
  let layout: Layout = JSON.parse(live.layout);
  const withoutNames = (): Message | undefined => {
    layout = { ...layout, hideNames: true };
    return draw(parts, live, layout, shrunk);
  };
  const message = draw(parts, live, layout, shrunk);
  const sent =
    message &&
    (await sendBestForm(parts, message, (form) => edit(parts, live, form), withoutNames));
  // Members delete old boards and dismiss keypads, so a refusal here is nobody's fault.
  if (sent && sent.kind !== 'sent') parts.observer.failed('tidy', sent.cause);
  parts.records.save(() => {
    if (sent?.kind === 'sent' && !shrunk)
      saveShown(store, id, live.current, JSON.stringify(layout));
    else if (sent?.kind === 'unknown' || sent?.kind === 'put-off') saveShown(store, id, null);
    else if (isCard && sent && !shrunk) saveShown(store, id, GONE);
    else forgetMessage(store, id);
  });
  return sent;
}
