import type { ChosenChannel, ChosenRole } from '../play/morning/outcomes.js';

export interface Person {
  readonly id: string;
  /** The display name where the interaction happened. */
  readonly name: string;
  readonly bot?: boolean;
}

export type Options = Readonly<
  Record<string, string | number | boolean | Person | ChosenChannel | ChosenRole>
>;

/** The message that a button, select or modal belongs to. */
export type Source = 'private' | 'public' | 'none';

export interface TappedMessage {
  readonly id: string;
  readonly content: string;
  /** The custom ids of the controls that could be used on it. */
  readonly controls: readonly string[];
}

export type Input =
  | { readonly kind: 'command'; readonly name: string; readonly options: Options }
  | {
      readonly kind: 'autocomplete';
      readonly name: string;
      readonly options: Options;
      /** The text so far in the focused option. */
      readonly typed: string;
    }
  | {
      /** A button, a select or a submitted modal. */
      readonly kind: 'action';
      readonly customId: string;
      readonly source: Source;
      /** Absent for a form that a command opened. */
      readonly message?: TappedMessage;
      readonly isForm?: boolean;
      /** A select's chosen values, or what a modal's fields hold, in order. */
      readonly values: readonly string[];
      /** A user select's chosen members. */
      readonly people: readonly Person[];
    };

/** An interaction as plain data. */
export interface Incoming {
  readonly id: string;
  /** When Discord received it, by Discord's clock. */
  readonly sentAt: number;
  /** The credentials for editing the reply later. The token is a secret. */
  readonly webhook: { readonly applicationId: string; readonly token: string };
  readonly user: Person;
  /** Null in a DM. */
  readonly serverId: string | null;
  readonly channelId: string;
  /** Set in a DM between people, two or more. */
  readonly isGroup?: boolean;
  /** Set where the bot is present only through a user's install: a group, or a server without it. */
  readonly byUserInstall?: boolean;
  /** Set where Discord will show every reply to this user alone. */
  readonly repliesHidden?: boolean;
  readonly locale: string;
  readonly serverLocale: string | null;
  readonly mayManageMessages: boolean;
  readonly mayManageServer: boolean;
  readonly mayManageRoles?: boolean;
  /** The most bytes that an attached file may have here, if Discord says. */
  readonly fileLimit?: number;
  /** Set where the interaction has been queued for so long that its answer might come too late. */
  readonly isLate?: boolean;
  readonly input: Input;
}
