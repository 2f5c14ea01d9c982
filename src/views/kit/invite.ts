import { PermissionFlagsBits } from 'discord-api-types/v10';

/** Mention Everyone is left out, since a server can open one role to mentions instead. */
const PERMISSIONS: bigint =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles;

function linkFor(application: { readonly id: string }, permissions: bigint): string {
  return `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot%20applications.commands&permissions=${permissions}`;
}

/** The link that makes the application's bot a member of a server, and adds its commands. */
export function inviteLink(application: { readonly id: string }): string {
  return linkFor(application, PERMISSIONS);
}

/**
 * The invite link with Manage Roles added, which only a server that wants the Champion role needs.
 */
export function rolesInviteLink(application: { readonly id: string }): string {
  return linkFor(application, PERMISSIONS | PermissionFlagsBits.ManageRoles);
}
