import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Options } from '../bot/incoming.js';

type ChannelOption = Extract<Options[string], { granted: unknown }>;
type Permission = NonNullable<ChannelOption['granted']>[number];

const FLAGS: Readonly<Record<Permission, bigint>> = {
  view: PermissionFlagsBits.ViewChannel,
  send: PermissionFlagsBits.SendMessages,
  embed: PermissionFlagsBits.EmbedLinks,
  mention: PermissionFlagsBits.MentionEveryone,
};

export function allows(permissions: bigint, wanted: bigint): boolean {
  return (permissions & (wanted | PermissionFlagsBits.Administrator)) !== 0n;
}

/**
 * The bot's permissions in a channel. Null if Discord does not give them, as when the bot is not a
 * member of the server.
 */
export function grantedBy(permissions: string | undefined): Permission[] | null {
  if (typeof permissions !== 'string') return null;
  const names = Object.keys(FLAGS) as Permission[];
  return names.filter((name) => allows(BigInt(permissions), FLAGS[name]));
}
