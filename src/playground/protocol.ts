import {
  type Channel,
  dmOf,
  GAMES,
  GENERAL,
  GROUP,
  MODERATOR,
  PLAYER_1,
  PLAYER_2,
  PLAYER_3,
  PLAYER_4,
  PLAYER_5,
  PLAYER_6,
  THREAD,
  type User,
} from './discord/cast.js';
import type { Choice, Command, Message, Modal } from './discord/shapes.js';

export const PLAYERS: readonly User[] = [
  PLAYER_1,
  PLAYER_2,
  PLAYER_3,
  PLAYER_4,
  PLAYER_5,
  PLAYER_6,
  MODERATOR,
];
export const SERVER_CHANNELS: readonly Channel[] = [GENERAL, THREAD, GAMES];
export const DM = 'dm';
export const GROUP_DM = 'group';

/** The page's switches. */
export interface Who {
  readonly player: string;
  /** A server channel's name, `DM` or `GROUP_DM`. */
  readonly channel: string;
  readonly language: string;
  readonly serverLanguage: string;
}

/** A user, channel or role is given by its id, wrapped. */
export type Values = Record<
  string,
  string | number | boolean | { user: string } | { channel: string } | { role: string }
>;

/** What the clock can be moved on to. */
export const MOMENTS = ['morning', 'night', 'month'] as const;
export type Moment = (typeof MOMENTS)[number];

/** Moves the clock on, and resolves once the bot has done what is then due. */
export type Skip = (to: Moment) => Promise<void>;

export type Action =
  | { kind: 'command'; name: string; values: Values }
  | { kind: 'autocomplete'; name: string; values: Values; focused: string }
  | { kind: 'click'; message: string; control: string }
  | { kind: 'select'; message: string; control: string; picked: string[] }
  | { kind: 'submit'; opener: string; fields: Record<string, string | string[]> }
  | { kind: 'dismiss'; message: string }
  | { kind: 'skip'; to: Moment }
  | { kind: 'lag'; on: boolean };

/** All that one player sees in one channel. */
export interface View {
  /**
   * Rises with each view. Views arrive both in the stream and in answers to actions, so the page
   * uses this to keep the newest.
   */
  readonly serial: number;
  readonly ready: boolean;
  /** Whether lag is on. It applies to every tab, since they share the bot's network. */
  readonly lag: boolean;
  /** How far the playground's clock has been moved on. */
  readonly skippedSeconds: number;
  readonly commands: readonly Command[];
  /** The roles that the bot has made in the server, with the ids of those who have them. */
  readonly roles: readonly { id: string; name: string; holders: readonly string[] }[];
  readonly messages: readonly Message[];
}

export interface Outcome {
  readonly error?: string;
  readonly choices?: readonly Choice[];
  readonly form?: { readonly opener: string; readonly modal: Modal };
  readonly view?: View;
}

export function playerOf(id: string): User {
  const player = PLAYERS.find((candidate) => candidate.id === id);
  if (!player) throw new Error(`There is no player ${id}.`);
  return player;
}

export function channelOf(name: string, player: User): Channel {
  if (name === GROUP_DM) return GROUP;
  const channel = name === DM ? dmOf(player) : SERVER_CHANNELS.find((c) => c.name === name);
  if (!channel) throw new Error(`There is no channel ${name}.`);
  return channel;
}
