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

/** A state of a channel's game. */
interface BoardState {
  readonly message: BoardMessage;
  readonly readAt: number;
}

/** A public message, and the state that it shows. */
export interface ShownBoard extends BoardState {
  readonly target: Editable;
}

/** Keeps the latest state of each channel's game in its lowest board, and shrinks those above. */
export interface LiveBoards {
  /** Resolves once the latest state is the lowest. Shrinking is not waited for. */
  shown(channelId: string, board: ShownBoard): Promise<void>;
  /** Puts a later state of the same game in the live board. False where it must be posted instead. */
  edit(channelId: string, message: BoardMessage, readAt: number): Promise<boolean>;
  /** The message now shows something else, so it must not be shrunk to what it was. */
  replaced(channelId: string, messageId: string, readAt: number): void;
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

  /** States that had no message to go in, for an earlier board that may still be on its way. */
  const unshown = new LRUCache<string, BoardState>({ max: MAX_CHANNELS });

  /** `readAt` is that of the state that calls for the write, or it would pass over a later one. */
  async function write(target: Editable, message: Message, readAt: number): Promise<boolean> {
    try {
      await edits.write(keyOf(target), readAt, () => editMessage(rest, observer, target, message));
      return true;
    } catch (error) {
      observer.failed('edit', causeOf(error));
      return false;
    }
  }

  function shrink(target: Editable, shrunk: Message | null, readAt: number): void {
    if (!shrunk || isExpired(target, now()) || isBusy()) return;
    edits
      .write(keyOf(target), readAt, () => editMessage(spareRest, observer, target, shrunk))
      .catch((error: unknown) => {
        if (!(error instanceof RateLimitError)) observer.failed('tidy', causeOf(error));
      });
  }

  function remember(channelId: string, board: ShownBoard): void {
    boards.set(channelId, withoutPicture(board));
  }

  function keepUnshown(channelId: string, state: BoardState): void {
    const kept = unshown.get(channelId);
    if (!kept || precedes(kept, state)) unshown.set(channelId, withoutPicture(state));
  }

  async function place(channelId: string, board: ShownBoard): Promise<void> {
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
      return shrink(earlier.target, shrunk, later.readAt);
    }
    // The two were posted in the wrong order, so they change places.
    remember(channelId, { ...later, target: earlier.target });
    await Promise.all([
      write(earlier.target, later.message, later.readAt),
      write(later.target, shrunk ?? earlier.message, later.readAt),
    ]);
  }

  async function edit(channelId: string, message: BoardMessage, readAt: number): Promise<boolean> {
    const current = boards.get(channelId);
    if (current && !precedes(current, { message, readAt })) return true;
    if (current?.message.live.gameId !== message.live.gameId || isExpired(current.target, now())) {
      keepUnshown(channelId, { message, readAt });
      return false;
    }
    remember(channelId, { ...current, message: inPlaceOf(current, message), readAt });
    return write(current.target, message, readAt);
  }

  return {
    edit,

    async shown(channelId, board) {
      const kept = unshown.get(channelId);
      unshown.delete(channelId);
      await Promise.all([
        place(channelId, board),
        kept && edit(channelId, kept.message, kept.readAt),
      ]);
    },

    replaced(channelId, messageId, readAt) {
      const current = boards.get(channelId);
      // A later state has been written over it since.
      if (current?.target.id !== messageId || current.readAt > readAt) return;
      boards.delete(channelId);
      keepUnshown(channelId, current);
    },
  };
}

/** A picture is not kept for the rare board that has to be written again. */
function withoutPicture<State extends BoardState>(state: State): State {
  const { fallback, live } = state.message;
  return fallback ? { ...state, message: { ...fallback, live } } : state;
}

/** A board that is edited still shrinks to what it was posted for, unless it has become an ending. */
function inPlaceOf({ message: { live } }: ShownBoard, message: BoardMessage): BoardMessage {
  const keeps = live.gameId === message.live.gameId && live.shrunk && message.live.shrunk;
  return keeps ? { ...message, live: { ...message.live, shrunk: live.shrunk } } : message;
}

function precedes(board: BoardState, other: BoardState): boolean {
  const [a, b] = [board.message.live, other.message.live];
  return (a.gameId - b.gameId || a.turn - b.turn || board.readAt - other.readAt) < 0;
}

/** A message's id rises with the time when it was posted. */
function isBelow({ id }: Editable, { id: other }: Editable): boolean {
  return id !== null && other !== null && BigInt(id) > BigInt(other);
}
