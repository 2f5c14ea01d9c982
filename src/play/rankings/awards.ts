import { pointsLevel } from '../../engine/points.js';
import { periodKey } from '../../engine/standing.js';
import { findEntry } from '../../store/daily-results.js';
import type { StoredGame } from '../../store/games.js';
import type { Result } from '../../store/results.js';
import { runningStandings } from '../../store/standings.js';
import { DIRECT } from '../../store/store.js';
import type { Services, Viewer } from '../context.js';
import { nameIn } from '../names.js';
import type { Award } from '../outcomes/board.js';
import { today } from '../today.js';

function weekOf(services: Services, serverId: string, { playerId, day }: Result): Award['week'] {
  const period = periodKey('week', 0, day);
  if (period !== periodKey('week', 0, today(services, serverId))) return null;
  const board = runningStandings(services.store, { serverId, period, ranking: 'overall' });
  const own = board.find(playerId);
  return own ? { rank: serverId === DIRECT ? null : own.rank, points: own.points ?? 0 } : null;
}

/**
 * The points and weekly place of each player who won or lost a game. For a daily puzzle, they are
 * those of the viewer's server.
 */
export function awardsOf(
  services: Services,
  game: StoredGame,
  results: readonly Result[],
  viewer: Viewer,
): Award[] {
  const serverId = game.serverId ?? viewer.place.serverId;
  return results
    .filter(({ outcome }) => outcome !== 'void')
    .map((result) => {
      const entry = game.serverId === null && findEntry(services.store, { ...result, serverId });
      const countsHere = game.serverId !== null || Boolean(entry);
      return {
        player: nameIn(services, game, viewer, result.playerId),
        points: result.points,
        gain: result.gain,
        hinted: result.hinted === 1,
        voided: (entry || result).voided === 1,
        week: countsHere && pointsLevel(game) ? weekOf(services, serverId, result) : null,
      };
    });
}
