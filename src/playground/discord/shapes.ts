import type {
  APIActionRowComponent,
  APIApplicationCommandOptionChoice,
  APIAttachment,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
  APIUser,
} from 'discord-api-types/v10';

type Control = APIComponentInMessageActionRow;
export type Row = APIActionRowComponent<Control>;
export type Modal = APIModalInteractionResponseCallbackData;
export type Choice = APIApplicationCommandOptionChoice;
export type Localizations = Readonly<Record<string, string | null>> | null;

export const EPHEMERAL = 64;
export const LOADING = 128;

/** A message as Discord would give it, frozen at one moment: an edit makes a new object. */
export interface Message {
  readonly id: string;
  readonly channel_id: string;
  readonly type: number;
  readonly author: APIUser;
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  readonly components: readonly Row[];
  /** Every file, those shown inside an embed too. Alt text is `description`. */
  readonly attachments: readonly APIAttachment[];
  readonly flags: number;
  readonly timestamp: string;
  readonly edited_timestamp: string | null;
  /** Absent from a post to a channel. */
  readonly interaction_metadata?: {
    id: string;
    type: number;
    user: APIUser;
    name?: string;
    authorizing_integration_owners: Readonly<Record<string, string>>;
  };
  /** Not Discord's field: the one user who sees a private message, or null for a public one. */
  readonly privateTo: string | null;
  /** Not Discord's field: ids of the users it pinged, `&id` for a role, or `everyone`. */
  readonly pings: readonly string[];
}

/** A command, subcommand or option: they share most fields. */
export interface Definition {
  readonly type?: number;
  readonly name: string;
  readonly name_localizations?: Localizations;
  readonly description?: string;
  readonly description_localizations?: Localizations;
  readonly options?: readonly Definition[];
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly Choice[];
  readonly channel_types?: readonly number[];
  readonly min_value?: number;
  readonly max_value?: number;
  readonly min_length?: number;
  readonly max_length?: number;
}

export interface Command extends Definition {
  readonly id: string;
  readonly version: string;
  readonly guild_id?: string;
  readonly contexts?: readonly number[] | null;
  readonly integration_types?: readonly number[];
  readonly default_member_permissions?: string | null;
}

/** The command that launches an application's Activity. */
export function isEntryPoint({ type }: Command): boolean {
  return type === 4;
}
