import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
} from 'discord-api-types/v10';
import type { Picture } from '../../pictures/types.js';

export type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Modal = APIModalInteractionResponseCallbackData;

export interface Attachment {
  readonly name: string;
  readonly data: Buffer;
  /** Alt text. */
  readonly description?: string;
}

/** A whole message: in an update, whatever it leaves out is removed. */
export interface Message {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly components?: readonly ActionRow[];
  readonly files?: readonly Attachment[];
  /** Drawn and moved into `files` by dispatch. */
  readonly picture?: { readonly name: string; readonly drawing: Picture; readonly alt: string };
  /** Sent instead where the picture or the files cannot be. */
  readonly fallback?: Message;
  /** The one user that this message may ping. */
  readonly ping?: string;
  readonly live?: LiveBoard;
  readonly follows?: FollowedGame;
  /** To call if Discord makes this public message private. Gives what it must then say instead. */
  readonly ifHidden?: () => Message | null;
}

/** Marks a public message as its channel's live board. */
export interface LiveBoard {
  /** With `turn`, orders the boards of a channel, whose replies may finish out of order. */
  readonly gameId: number;
  readonly turn: number;
  /** What the message becomes once a later board is posted. Null for an ending, which stays. */
  readonly shrunk: Message | null;
}

/** Marks a private message as a player's view of a game, to be redrawn when the game moves on. */
export interface FollowedGame {
  readonly gameId: number;
  readonly playerId: string;
  readonly turn: number;
  /** The view as it now stands, or null where there is none. */
  redraw(): Promise<Message | null>;
}

export interface Choice {
  readonly name: string;
  readonly value: string;
}
