import { isRefused } from '../discord/faults.js';
import type { Sent } from '../discord/requests.js';
import type { Message } from '../views/kit/message.js';
import type { LiveParts } from './parts.js';

/** Draws a message's picture, or gives the plain message where it cannot be drawn. */
export async function withFiles(
  { painter, pictureFailed }: Pick<LiveParts, 'painter' | 'pictureFailed'>,
  message: Message,
): Promise<Message> {
  const { picture, ...rest } = message;
  if (!picture || !rest.fallback) return message;
  try {
    const data = await painter.paint(picture.drawing);
    return { ...rest, files: [{ name: picture.name, data, description: picture.alt }] };
  } catch (error) {
    pictureFailed(error);
    return rest.fallback;
  }
}

/**
 * Sends a message in the best form that Discord takes: whole, or else without its files, or without
 * names if AutoMod objects to it.
 */
export async function sendBestForm(
  parts: LiveParts,
  message: Message,
  send: (form: Message) => Promise<Sent>,
  withoutNames: () => Message | undefined,
): Promise<Sent> {
  const whole = await withFiles(parts, message);
  const sent = await send(whole);
  if (sent.kind === 'sent' || isRefused(sent, 'dead-token', 'acknowledged')) return sent;
  const plainer = isRefused(sent, 'blocked') ? withoutNames() : whole.files && whole.fallback;
  return plainer ? send(plainer.fallback ?? plainer) : sent;
}

/** How long to wait after this many failures in a row: 2 s at first, and at most a minute. */
export function backOffMs(failures: number): number {
  return Math.min(1000 * 2 ** failures, 60_000);
}
