/** A role that the bot has made. Tests change it freely, as an admin would. */
export interface MadeRole {
  readonly id: string;
  readonly guildId: string;
  name: string;
  permissions: bigint;
  /** What some channel allows it. */
  channelPermissions: bigint;
  /** Whether it has been moved above the bot's own role. */
  isAboveBot: boolean;
  /** The ids of the members who have it. */
  readonly holders: Set<string>;
}

/** The roles that the bot has made, and what decides whether it may give them. */
export class Roles {
  /** By id. Delete one as an admin would. */
  readonly made = new Map<string, MadeRole>();
  /** The ids of those who are in no server. */
  readonly departed = new Set<string>();
  botMayManage = true;

  in(guildId: string | undefined): MadeRole[] {
    return [...this.made.values()].filter((role) => role.guildId === guildId);
  }
}
