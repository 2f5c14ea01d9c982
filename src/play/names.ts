import type { StoredGame } from '../store/games.js';
import { findName } from '../store/players.js';
import type { Store } from '../store/store.js';
import type { Services, Viewer } from './context.js';
import type { Name } from './outcomes/board.js';

/**
 * A player's name in the game's server. For a game that has no server, the viewer's place is used.
 */
export function nameIn(
  { store }: Services,
  game: StoredGame,
  { player, place }: Viewer,
  playerId: string | null,
): Name {
  if (playerId === null) return null;
  if (game.serverId === null && playerId === player?.id) return player.name;
  return findName(store, game.serverId ?? place.serverId, playerId);
}

/** A player's stored name in a server. Both the id and the name are null after a deletion. */
export function nameOf(store: Store, serverId: string, playerId: string | null): Name {
  return playerId === null ? null : findName(store, serverId, playerId);
}
