import type { Random } from '../engine/rules.js';
import type { Vocabulary } from '../engine/vocabulary.js';
import type { Solver } from '../solver/types.js';
import { DIRECT, type Store } from '../store/store.js';

/** What all game logic depends on. A periodic job has these, but no actor or place. */
export interface Services {
  readonly store: Store;
  readonly solver: Solver;
  readonly clock: () => number;
  readonly random: Random;
}

export interface Player {
  readonly id: string;
  /** The display name where they are acting. */
  readonly name: string;
}

/** Who is acting, and what they may do. */
export interface Actor extends Player {
  readonly mayManageMessages: boolean;
  readonly mayManageServer: boolean;
  readonly mayManageRoles: boolean;
  /** Whether Discord shows every reply to them alone, even one that is meant for the channel. */
  readonly repliesHidden: boolean;
  readonly vocabulary: Vocabulary;
}

export interface Place {
  /** `dm` is the bot's own. A DM between people, two or more, is a `group`. */
  readonly kind: 'server' | 'group' | 'dm';
  /** The id that the place's games, names and rankings are stored under. */
  readonly serverId: string;
  readonly channelId: string;
}

/** One interaction: the services, the player who acts, and the place. */
export interface Context {
  readonly services: Services;
  readonly actor: Actor;
  readonly place: Place;
  readonly interactionId: string;
}

/** Whom a game is shown to. Without a player, that is everyone in the place. */
export interface Viewer {
  readonly player: Player | null;
  readonly place: Place;
  /** Set for a moderator who has finished a game on the same code, so that its pegs spoil nothing. */
  readonly knowsCode?: boolean;
}

/**
 * A group is stored as a server of one channel, under an id with this prefix. No real server's id
 * has it.
 */
const GROUP = 'group-';

export function placeOf(where: {
  readonly serverId: string | null;
  readonly channelId: string;
  readonly isGroup?: boolean;
}): Place {
  const { serverId, channelId, isGroup } = where;
  if (isGroup) return { kind: 'group', serverId: GROUP + channelId, channelId };
  return serverId === null
    ? { kind: 'dm', serverId: DIRECT, channelId }
    : { kind: 'server', serverId, channelId };
}

/** Rebuilds a place from its stored ids. */
export function placeIn(serverId: string, channelId: string): Place {
  const kind = serverId === DIRECT ? 'dm' : serverId.startsWith(GROUP) ? 'group' : 'server';
  return { kind, serverId, channelId };
}
