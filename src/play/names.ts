import type { StoredGame } from '../store/games.js';
import { findName } from '../store/players.js';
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
