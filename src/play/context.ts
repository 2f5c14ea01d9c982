import type { Random } from '../engine/rules.js';
import type { Vocabulary } from '../engine/vocabulary.js';
import type { Solver } from '../solver/types.js';
import type { Store } from '../store/store.js';
import { DIRECT } from '../store/store.js';

/** What every game is played with. A chore has these alone. */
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
  readonly vocabulary: Vocabulary;
}

export interface Place {
  readonly kind: 'server' | 'dm';
  /** What the place's games, names and rankings are stored under. */
  readonly serverId: string;
  readonly channelId: string;
}

/** One interaction: with what, by whom and where. */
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
}

/** `serverId` is null in the bot's DM. */
export function placeOf(serverId: string | null, channelId: string): Place {
  return serverId === null
    ? { kind: 'dm', serverId: DIRECT, channelId }
    : { kind: 'server', serverId, channelId };
}
