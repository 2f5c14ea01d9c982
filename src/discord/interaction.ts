import { SnowflakeUtil } from 'discord.js';
import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIMessage,
  type APIModalSubmission,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  ComponentType,
  InteractionContextType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Incoming, Input, Options, Person, Source, TappedMessage } from '../bot/incoming.js';
import { withoutOwnId } from './modal-id.js';
import { allows, grantedBy } from './permissions.js';

type Resolved = APIInteractionDataResolved | undefined;

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const THREADS = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

/**
 * Turns Discord's interaction into plain data. Returns null for a kind that the bot never asks for.
 */
export function readInteraction(interaction: APIInteraction): Incoming | null {
  const { member } = interaction;
  const user = member?.user ?? interaction.user;
  const channelId = interaction.channel?.id ?? interaction.channel_id;
  if (interaction.type === InteractionType.Ping || !user || !channelId) return null;
  const input = inputOf(interaction);
  if (!input) return null;
  const permissions = BigInt(member?.permissions ?? 0);
  const owners = interaction.authorizing_integration_owners ?? {};
  const byUserInstall = UserInstall in owners && !(GuildInstall in owners);
  return {
    id: interaction.id,
    sentAt: SnowflakeUtil.timestampFrom(interaction.id),
    webhook: { applicationId: interaction.application_id, token: interaction.token },
    user: personOf(user, member?.nick),
    serverId: interaction.guild_id ?? null,
    channelId,
    isGroup: interaction.context === InteractionContextType.PrivateChannel,
    byUserInstall,
    repliesHidden: byUserInstall && !!member && !mayPost(permissions, interaction.channel?.type),
    fileLimit: interaction.attachment_size_limit,
    locale: interaction.locale ?? 'en-US',
    serverLocale: interaction.guild_locale ?? null,
    mayManageMessages: allows(permissions, PermissionFlagsBits.ManageMessages),
    mayManageServer: allows(permissions, PermissionFlagsBits.ManageGuild),
    mayManageRoles: allows(permissions, PermissionFlagsBits.ManageRoles),
    input,
  };
}

/**
 * Whether an application that only the member has installed may reply in public in this channel.
 */
function mayPost(permissions: bigint, channel: ChannelType | undefined): boolean {
  const { SendMessages, SendMessagesInThreads, UseExternalApps } = PermissionFlagsBits;
  const send = THREADS.some((type) => type === channel) ? SendMessagesInThreads : SendMessages;
  return allows(permissions, send) && allows(permissions, UseExternalApps);
}

function personOf(user: APIUser, nick: string | null | undefined): Person {
  const person = { id: user.id, name: nick || user.global_name || user.username };
  return user.bot ? { ...person, bot: true } : person;
}

/** While a command is still being typed, Discord gives a chosen member's id alone. */
function personIn(resolved: Resolved, id: string): Person {
  const user = resolved?.users?.[id];
  return user ? personOf(user, resolved?.members?.[id]?.nick) : { id, name: id };
}

function inputOf(interaction: APIInteraction): Input | null {
  switch (interaction.type) {
    case InteractionType.ApplicationCommand: {
      const { data } = interaction;
      if (data.type !== ApplicationCommandType.ChatInput) return null;
      return { kind: 'command', name: data.name, options: optionsOf(data.options, data.resolved) };
    }
    case InteractionType.ApplicationCommandAutocomplete: {
      const { name, options, resolved } = interaction.data;
      const focused = options?.find((option) => 'focused' in option && option.focused);
      const typed = focused && 'value' in focused ? String(focused.value) : '';
      return { kind: 'autocomplete', name, options: optionsOf(options, resolved), typed };
    }
    case InteractionType.MessageComponent: {
      const { data, message } = interaction;
      const values = 'values' in data ? data.values : [];
      const people =
        data.component_type === ComponentType.UserSelect
          ? values.map((id) => personIn(data.resolved, id))
          : [];
      return {
        kind: 'action',
        customId: data.custom_id,
        source: sourceOf(message),
        message: tappedMessage(message),
        values,
        people,
      };
    }
    case InteractionType.ModalSubmit: {
      const { data, message } = interaction;
      return {
        kind: 'action',
        customId: withoutOwnId(data.custom_id),
        source: sourceOf(message),
        message: message && tappedMessage(message),
        isForm: true,
        values: valuesOf(data),
        people: [],
      };
    }
    default:
      return null;
  }
}

function optionsOf(
  given: readonly APIApplicationCommandInteractionDataOption[] | undefined,
  resolved: Resolved,
): Options {
  const options: Record<string, Options[string]> = {};
  for (const option of given ?? []) {
    if (option.type === ApplicationCommandOptionType.User) {
      options[option.name] = personIn(resolved, option.value);
    } else if (option.type === ApplicationCommandOptionType.Channel) {
      const granted = grantedBy(resolved?.channels?.[option.value]?.app_permissions);
      options[option.name] = { id: option.value, granted };
    } else if (option.type === ApplicationCommandOptionType.Role) {
      const mentionable = resolved?.roles?.[option.value]?.mentionable ?? false;
      options[option.name] = { id: option.value, mentionable };
    } else if ('value' in option) {
      options[option.name] = option.value;
    }
  }
  return options;
}

function tappedMessage({ id, content, components = [] }: APIMessage): TappedMessage {
  const controls = components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((control) => ('custom_id' in control && !control.disabled ? control.custom_id : []));
  return { id, content, controls };
}

function sourceOf(message: APIMessage | undefined): Source {
  if (!message) return 'none';
  return (message.flags ?? 0) & MessageFlags.Ephemeral ? 'private' : 'public';
}

function valuesOf(modal: APIModalSubmission): string[] {
  return modal.components
    .flatMap((row) => {
      if (row.type === ComponentType.Label) return [row.component];
      return row.type === ComponentType.ActionRow ? row.components : [];
    })
    .flatMap((field) => {
      if (field.type === ComponentType.TextInput) return [field.value];
      return field.type === ComponentType.StringSelect ? field.values : [];
    });
}
