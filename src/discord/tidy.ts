import { RateLimitError, REST } from 'discord.js';
import { type APIInteraction, type APIMessage, Routes } from 'discord-api-types/v10';
import type { LiveBoard } from '../views/kit/message.js';
import { causeOf } from './faults.js';
import type { Observer } from './observer.js';
import { payloadOf } from './payload.js';
import { sendRequest } from './request.js';

/** A minute short of a token's life, since Discord counts each use of a dead one against the bot. */
const EDITABLE_MS = 14 * 60_000;
export const MAX_CHANNELS = 10_000;
export const EDITS_A_SECOND = 25;

export interface PostedBoard {
  readonly live: LiveBoard;
  readonly interaction: Pick<APIInteraction, 'id' | 'application_id' | 'token'>;
  readonly receivedAt: number;
  /** Unknown for a first reply, which Discord accepts without returning it. */
  readonly messageId: string | null;
  readonly isFollowUp: boolean;
}

export interface Tidier {
  /** Shrinks whichever is older of this board and the channel's live one. */
  posted(channelId: string, board: PostedBoard): void;
  /** The message now shows something else, so it must not be shrunk to what it was. */
  replaced(channelId: string, message: APIMessage): void;
}

export interface TidierOptions {
  readonly apiUrl: string;
  readonly observer: Observer;
  readonly isBusy: () => boolean;
  readonly now: () => number;
}

export function createTidier({ apiUrl, observer, isBusy, now }: TidierOptions): Tidier {
  // With a budget of its own, and no waiting or retrying, tidying takes nothing from replies.
  const rest = new REST({
    api: apiUrl,
    makeRequest: sendRequest,
    globalRequestsPerSecond: EDITS_A_SECOND,
    rejectOnRateLimit: () => true,
    retries: 0,
    timeout: 5_000,
    handlerSweepInterval: 10_000,
  });
  /** By channel, the least recently played first. */
  const boards = new Map<string, PostedBoard>();

  function isExpired(board: PostedBoard): boolean {
    return now() - board.receivedAt > EDITABLE_MS;
  }

  function shrink(board: PostedBoard): void {
    const { shrunk } = board.live;
    if (!shrunk || isExpired(board) || isBusy()) return;
    const { application_id, token } = board.interaction;
    const target = (board.isFollowUp && board.messageId) || '@original';
    rest
      .patch(Routes.webhookMessage(application_id, token, target), {
        ...payloadOf(shrunk(), 'edit'),
        auth: false,
      })
      .catch((error: unknown) => {
        if (!(error instanceof RateLimitError)) observer.failed('tidy', causeOf(error));
      });
  }

  function remember(channelId: string, board: PostedBoard): void {
    boards.delete(channelId);
    boards.set(channelId, board);
    for (const [channel, oldest] of boards) {
      if (boards.size <= MAX_CHANNELS && !isExpired(oldest)) break;
      boards.delete(channel);
    }
  }

  return {
    posted(channelId, board) {
      const current = boards.get(channelId);
      if (current && precedes(board.live, current.live)) return shrink(board);
      remember(channelId, board);
      if (current && idOf(current) !== idOf(board)) shrink(current);
    },
    replaced(channelId, message) {
      const current = boards.get(channelId);
      if (current && mayBe(current, message)) boards.delete(channelId);
    },
  };
}

/** The same twice only where Discord repeated an event and it was answered again. */
function idOf(board: PostedBoard): string {
  return board.interaction.id + board.messageId;
}

/** Giving up plays no row, so an ending comes after the board of the same turn. */
function precedes(board: LiveBoard, other: LiveBoard): boolean {
  if (board.gameId !== other.gameId) return board.gameId < other.gameId;
  if (board.turn !== other.turn) return board.turn < other.turn;
  return other.shrunk === null;
}

/** In doubt the answer is yes: a board left large does less harm than a live one shrunk. */
function mayBe(board: PostedBoard, message: APIMessage): boolean {
  if (board.messageId) return board.messageId === message.id;
  const origin = message.interaction_metadata?.id;
  return origin === undefined || origin === board.interaction.id;
}
