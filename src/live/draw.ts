import { lookOfPlayer, lookOfServer } from '../bot/request.js';
import { placeIn } from '../play/context.js';
import { readSettings } from '../play/settings.js';
import { serverSettings } from '../store/servers.js';
import type { Look } from '../views/kit/look.js';
import type { Layout, Message } from '../views/kit/message.js';
import type { LiveParts } from './parts.js';
import { type Drawable, LIVE_KINDS } from './subjects.js';

/** In place of a revision, for a message that is down to a line because a later one shows the rest. */
export const SHRUNK = 'shrunk';

/** In place of a revision, for a race's card that is deleted. Its token can still post the ending. */
export const GONE = 'gone';

type Drawing = Pick<LiveParts, 'services' | 'emoji'>;

export function lookOf(
  { services, emoji }: Drawing,
  message: Omit<Drawable, 'subject'>,
  layout: Layout,
): Look {
  const { serverId, channelId, playerId } = message;
  const { language, hideNames, byUserInstall } = layout;
  const look =
    playerId === null
      ? lookOfServer(serverSettings(services.store, serverId), language, emoji())
      : lookOfPlayer(
          readSettings(services, playerId, placeIn(serverId, channelId)),
          language,
          emoji(),
        );
  return { ...look, hideNames, byUserInstall };
}

/** A live message as the store has it now. Undefined where its viewer has nothing to see. */
export function draw(
  parts: Drawing,
  message: Drawable,
  layout: Layout,
  shrunk = false,
): Message | undefined {
  const look = lookOf(parts, message, layout);
  const drawing = { ...message, services: parts.services, look, layout, shrunk };
  return LIVE_KINDS[message.subject.kind].draw(drawing);
}
