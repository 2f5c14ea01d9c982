import type { Subject } from '../engine/subject.js';
import { showLiveGame } from '../play/board.js';
import { placeIn, type Services } from '../play/context.js';
import { showLiveRace } from '../play/modes/race/view.js';
import { claimEdit, waitForEdit } from '../play/morning/edits.js';
import { recapFor } from '../play/morning/recap.js';
import { showNightCard } from '../play/night/schedule.js';
import type { LiveMessage } from '../store/live-messages.js';
import { findServerDay } from '../store/server-days.js';
import type { Look } from '../views/kit/look.js';
import type { Layout, Message } from '../views/kit/message.js';
import { shrunkCard } from '../views/modes/race/card.js';
import { raceMessage } from '../views/modes/race/ending.js';
import { boardMessage } from '../views/screens/board.js';
import { keypadMessage } from '../views/screens/keypad.js';
import { shrunkBoard } from '../views/screens/live-board.js';
import { morningPost, roleMention } from '../views/screens/morning-post.js';
import { nightCard } from '../views/screens/night-card.js';

/** A race's card changes with every racer's guess, so it rests this long between edits. */
const CARD_PAUSE_MS = 1000;

export type Drawable = Pick<LiveMessage, 'subject' | 'serverId' | 'channelId' | 'playerId'>;

interface Drawing extends Drawable {
  readonly services: Services;
  readonly look: Look;
  readonly layout: Layout;
  /** Whether it is down to a line, because a later message shows the rest. */
  readonly shrunk: boolean;
}

interface LiveKind {
  /** Undefined where its viewer has nothing to see. */
  draw(drawing: Drawing): Message | undefined;
  /** The least time between two edits. With any, an edit also waits while the bot is busy. */
  readonly pauseMs: number;
  /**
   * Set where edits are rationed by the store, and are made one subject a tick. Both give the time
   * still to wait, and where that is 0, `claim` uses up the turn.
   */
  readonly ration?: Record<'waitMs' | 'claim', (services: Services, id: number) => number>;
}

/** How the messages of each kind of subject are drawn, and how often. */
export const LIVE_KINDS: Readonly<Record<Subject['kind'], LiveKind>> = {
  day: {
    pauseMs: 0,
    ration: { waitMs: waitForEdit, claim: claimEdit },
    draw({ services: { store }, subject, serverId, look, layout: { roleId }, shrunk }) {
      const shown = shrunk ? undefined : findServerDay(store, subject.id);
      const mention = roleId && roleMention(serverId, roleId);
      return shown && morningPost(look, recapFor(store, serverId, shown.day), mention);
    },
  },
  game: {
    pauseMs: 0,
    draw({ services, subject, serverId, channelId, playerId, look, layout, shrunk }) {
      const game = showLiveGame(services, subject.id, playerId, placeIn(serverId, channelId));
      if (!game) return undefined;
      if (shrunk) return shrunkBoard(look, game.board, layout.row);
      const { keypad } = layout;
      return keypad ? keypadMessage(look, game, keypad) : boardMessage(look, game.board);
    },
  },
  night: {
    pauseMs: CARD_PAUSE_MS,
    draw({ services, subject, look }) {
      const card = showNightCard(services.store, subject.id);
      return card && nightCard(look, card);
    },
  },
  race: {
    pauseMs: CARD_PAUSE_MS,
    draw({ services, subject, look, shrunk }) {
      const race = showLiveRace(services, subject.id);
      return race && (shrunk ? shrunkCard : raceMessage)(look, race);
    },
  },
};
