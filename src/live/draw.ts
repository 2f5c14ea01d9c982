import { lookOfPlayer, lookOfServer } from '../bot/request.js';
import { showLiveGame } from '../play/board.js';
import { placeIn } from '../play/context.js';
import { showLiveRace } from '../play/modes/race/view.js';
import { readSettings } from '../play/settings.js';
import type { LiveMessage } from '../store/live-messages.js';
import { serverSettings } from '../store/servers.js';
import type { Look } from '../views/kit/look.js';
import type { Layout, Message } from '../views/kit/message.js';
import { spentCard } from '../views/modes/race/card.js';
import { raceMessage } from '../views/modes/race/ending.js';
import { boardMessage } from '../views/screens/board.js';
import { keypadMessage } from '../views/screens/keypad.js';
import { shrunkBoard } from '../views/screens/live-board.js';
import type { LiveParts } from './parts.js';

/** In place of a revision, for a message that is down to a line because a later one shows the rest. */
export const SHRUNK = 'shrunk';

/** In place of a revision, for a race's card that is deleted. Its token can still post the ending. */
export const GONE = 'gone';

export type Drawable = Pick<LiveMessage, 'subject' | 'serverId' | 'channelId' | 'playerId'>;
type Drawing = Pick<LiveParts, 'services' | 'emoji'>;

function lookOf({ services, emoji }: Drawing, message: Drawable, layout: Layout): Look {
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
  const { subject, serverId, channelId, playerId } = message;
  const look = lookOf(parts, message, layout);
  if (subject.kind === 'race') {
    const race = showLiveRace(parts.services, subject.id);
    return race && (shrunk ? spentCard : raceMessage)(look, race);
  }
  const game = showLiveGame(parts.services, subject.id, playerId, placeIn(serverId, channelId));
  if (!game) return undefined;
  if (shrunk) return shrunkBoard(look, game.board, layout.row);
  return layout.keypad ? keypadMessage(look, game, layout.keypad) : boardMessage(look, game.board);
}
