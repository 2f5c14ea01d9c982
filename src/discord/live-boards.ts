import { RateLimitError, REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { LiveBoard, Message } from '../views/kit/message.js';
import type { EditQueue } from './edit-queue.js';
import { causeOf } from './faults.js';
import type { Observer } from './observer.js';
import { sendRequest } from './request.js';
import type { Editable } from './webhook.js';
import { editMessage, isExpired, keyOf } from './webhook.js';

export const MAX_CHANNELS = 10_000;
export const SHRINKS_A_SECOND = 25;

export type BoardMessage = Message & { readonly live: LiveBoard };

export function isBoard(message: Message): message is BoardMessage {
  return message.live !== undefined;
}

/** A public message, and the state of the channel's game that it shows. */
export interface ShownBoard {
  readonly target: Editable;
  readonly message: BoardMessage;
  readonly readAt: number;
}

/** Keeps the latest state of each channel's game in its lowest board, and shrinks those above. */
export interface LiveBoards {
  /** Resolves once the latest state is the lowest. Shrinking is not waited for. */
  shown(channelId: string, board: ShownBoard): Promise<void>;
  /** Puts a later state of the same game in the live board. False where it must be posted instead. */
  edit(channelId: string, message: BoardMessage, readAt: number): Promise<boolean>;
  /** The message is about to show something else, so it must not be shrunk to what it was. */
  replaced(channelId: string, messageId: string): void;
}

export interface LiveBoardOptions {
  readonly apiUrl: string;
  readonly rest: REST;
  readonly edits: EditQueue;
  readonly observer: Observer;
  readonly isBusy: () => boolean;
  readonly now: () => number;
}

export function createLiveBoards({
  apiUrl,
  rest,
  edits,
  observer,
  isBusy,
  now,
}: LiveBoardOptions): LiveBoards {
  // With a budget of its own, and no waiting or retrying, shrinking takes nothing from replies.
  const spareRest = new REST({
    api: apiUrl,
    makeRequest: sendRequest,
    globalRequestsPerSecond: SHRINKS_A_SECOND,
    rejectOnRateLimit: () => true,
    retries: 0,
    timeout: 5_000,
    handlerSweepInterval: 10_000,
  });
  const boards = new LRUCache<string, ShownBoard>({ max: MAX_CHANNELS });

  async function write(
    target: Editable,
    message: Message,
    readAt = performance.now(),
  ): Promise<boolean> {
    try {
      await edits.write(keyOf(target), readAt, () => editMessage(rest, observer, target, message));
      return true;
    } catch (error) {
      observer.failed('edit', causeOf(error));
      return false;
    }
  }

  function shrink(target: Editable, shrunk: Message | null): void {
    if (!shrunk || isExpired(target, now()) || isBusy()) return;
    edits
      .write(keyOf(target), performance.now(), () =>
        editMessage(spareRest, observer, target, shrunk),
      )
      .catch((error: unknown) => {
        if (!(error instanceof RateLimitError)) observer.failed('tidy', causeOf(error));
      });
  }

  /** A picture is not kept for the rare board that has to be written again. */
  function remember(channelId: string, { message, ...board }: ShownBoard): void {
    boards.set(channelId, {
      ...board,
      message: { ...(message.fallback ?? message), live: message.live },
    });
  }

  return {
    async shown(channelId, board) {
      const current = boards.get(channelId);
      if (!current) return remember(channelId, board);
      const [earlier, later] = precedes(board, current) ? [board, current] : [current, board];
      if (keyOf(current.target) === keyOf(board.target)) {
        return remember(channelId, {
          ...later,
          target: board.target,
          message: inPlaceOf(earlier, later.message),
        });
      }
      const { shrunk } = earlier.message.live;
      if (!isBelow(earlier.target, later.target) || isExpired(earlier.target, now())) {
        remember(channelId, later);
        return shrink(earlier.target, shrunk);
      }
      // The two were posted in the wrong order, so they change places.
      remember(channelId, { ...later, target: earlier.target });
      await Promise.all([
        write(earlier.target, later.message),
        write(later.target, shrunk ?? earlier.message),
      ]);
    },

    async edit(channelId, message, readAt) {
      const current = boards.get(channelId);
      if (!current) return false;
      const next = { ...current, message: inPlaceOf(current, message), readAt };
      if (precedes(next, current)) return true;
      if (current.message.live.gameId !== message.live.gameId) return false;
      if (isExpired(current.target, now())) return false;
      remember(channelId, next);
      return write(current.target, message, readAt);
    },

    replaced(channelId, messageId) {
      if (boards.get(channelId)?.target.id === messageId) boards.delete(channelId);
    },
  };
}

/** A board that is edited still shrinks to what it was posted for, unless it has become an ending. */
function inPlaceOf({ message: { live } }: ShownBoard, message: BoardMessage): BoardMessage {
  const keeps = live.gameId === message.live.gameId && live.shrunk && message.live.shrunk;
  return keeps ? { ...message, live: { ...message.live, shrunk: live.shrunk } } : message;
}

function precedes(board: ShownBoard, other: ShownBoard): boolean {
  const [a, b] = [board.message.live, other.message.live];
  return (a.gameId - b.gameId || a.turn - b.turn || board.readAt - other.readAt) < 0;
}

/** A message's id rises with the time when it was posted. */
function isBelow({ id }: Editable, { id: other }: Editable): boolean {
  return id !== null && other !== null && BigInt(id) > BigInt(other);
}
