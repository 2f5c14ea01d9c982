import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
} from 'discord-api-types/v10';
import type { Subject } from '../../engine/subject.js';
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
  /** Drawn and moved into `files` when it is sent. */
  readonly picture?: { readonly name: string; readonly drawing: Picture; readonly alt: string };
  /** Sent instead where the picture or the files cannot be. */
  readonly fallback?: Message;
  /** The one user that this message may ping. */
  readonly ping?: string;
  readonly live?: Live;
}

/** Marks a message as one to keep up to date. */
export interface Live {
  readonly subject: Subject;
  readonly layout: Layout;
  /** Set where it is sent as one line, because a message below it is to show the rest. */
  readonly isShrunk?: boolean;
}

/** How to draw a live message again. It is stored, so a later release must be able to read it. */
export interface Layout {
  /** Used unless its viewer has chosen one. */
  readonly language: string | null;
  /** Set where a game is shown with a keypad. */
  readonly keypad?: KeypadLayout;
  /** How many rows a board had when it was posted. It shrinks to the last of those. */
  readonly row?: number;
  /** The role that it mentioned when it was posted. */
  readonly roleId?: string;
  /** Set once the server's AutoMod has refused it. */
  readonly hideNames?: boolean;
  /** As in the look that it was first written in. */
  readonly byUserInstall?: boolean;
}

export interface KeypadLayout {
  /** Whether the controls under More stand in place of its keys. */
  readonly more: boolean;
  /** Set for a player who guesses by a form, to whom it shows Guess in place of its keys. */
  readonly byForm?: boolean;
  /** For a player who may have no `/privacy` to type. */
  readonly withPrivacy?: boolean;
}

export interface Choice {
  readonly name: string;
  readonly value: string;
}
