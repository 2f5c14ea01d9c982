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
  /** A picture that is drawn and added to `files` when the message is sent. */
  readonly picture?: { readonly name: string; readonly drawing: Picture; readonly alt: string };
  /** The message to send instead where the picture or the files cannot be sent. */
  readonly fallback?: Message;
  /** The one user that this message may ping. */
  readonly ping?: string;
  readonly live?: Live;
}

/** Marks a message as one to keep up to date. */
export interface Live {
  readonly subject: Subject;
  readonly layout: Layout;
  /** Set where the message is sent as one line, because a message below it will show the rest. */
  readonly isShrunk?: boolean;
}

/** How to draw a live message again. It is stored, so a later release must be able to read it. */
export interface Layout {
  /** The language to use, unless the message's viewer has chosen one. */
  readonly language: string | null;
  /** Set where a game is shown with a keypad. */
  readonly keypad?: KeypadLayout;
  /** How many rows a board had when it was posted. It shrinks to the last of those. */
  readonly row?: number;
  /** The role that the message mentioned when it was posted. */
  readonly roleId?: string;
  /** Set once the server's AutoMod has refused the message. */
  readonly hideNames?: boolean;
  /** The flag of the same name in the look that the message was first written in. */
  readonly byUserInstall?: boolean;
}

export interface KeypadLayout {
  /** Whether the keypad shows its More page instead of its keys. */
  readonly more: boolean;
  /** Set for a player who guesses by a form, to whom it shows Guess in place of its keys. */
  readonly byForm?: boolean;
  /** Adds a Privacy button, for a player who may not have the `/privacy` command. */
  readonly withPrivacy?: boolean;
}

export interface Choice {
  readonly name: string;
  readonly value: string;
}
