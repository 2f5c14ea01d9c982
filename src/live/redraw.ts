import { isRefused } from '../discord/faults.js';
import type { Sent } from '../discord/requests.js';
import {
  forgetMessage,
  forgetToken,
  type StoredMessage,
  saveShown,
} from '../store/live-messages.js';
import type { Layout, Message } from '../views/kit/message.js';
import { draw } from './draw.js';
import { type LiveParts, record } from './parts.js';
import { sendBestForm } from './send.js';

const RETRY_MS = 2000;

async function edit(parts: LiveParts, live: StoredMessage, message: Message): Promise<Sent> {
  const { requests, services } = parts;
  const { id, token, channelId, byChannel } = live;
  if (token) {
    const sent = await requests.editByToken(token, message, token.isFollowUp ? id : undefined);
    if (!byChannel || !isRefused(sent, 'dead-token')) return sent;
    record(parts, () => forgetToken(services.store, id));
  }
  return requests.editInChannel(channelId, id, message);
}

/**
 * Draws a message from the store, sends it and records what came of that. Gives how long to wait
 * before the next try, which is 0 unless Discord has failed.
 */
export async function redraw(
  parts: LiveParts,
  live: StoredMessage,
  shrunk: boolean,
): Promise<number> {
  const { store } = parts.services;
  const { id } = live;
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
  record(parts, () => {
    if (sent?.kind === 'sent' && !shrunk)
      saveShown(store, id, live.current, JSON.stringify(layout));
    else if (sent?.kind === 'unknown' || sent?.kind === 'put-off') saveShown(store, id, null);
    else forgetMessage(store, id);
  });
  if (sent?.kind === 'put-off') return sent.waitMs;
  return sent?.kind === 'unknown' ? RETRY_MS : 0;
}
