import type { StoredGame } from '../store/games.js';
import { findName } from '../store/players.js';
import type { Services, Viewer } from './context.js';
import type { Name } from './outcomes/board.js';

/** A player's name where the game was played. One that belongs to no server takes the viewer's place. */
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
