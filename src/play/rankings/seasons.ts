import { periodKey } from '../../engine/standing.js';
import { makeFinal } from '../../store/final-standings.js';
import { findName } from '../../store/players.js';
import { archiveSeason, serverSettings } from '../../store/servers.js';
import { unrankedWithResults } from '../../store/standings.js';
import type { Context } from '../context.js';
import type { Refusal } from '../outcomes/refusal.js';
import type { SeasonQuestion } from '../outcomes/server.js';
import { administer, notAdmin } from '../permissions.js';
import { changeServerSettings } from '../server.js';
import { today } from '../today.js';
import { showLeaderboard } from './leaderboard.js';
import type { Leaderboard } from './outcomes.js';

const MOST_NAMED = 10;

export function askToEndSeason(context: Context): SeasonQuestion | Refusal {
  const refusal = notAdmin(context);
  if (refusal) return refusal;
  const { store } = context.services;
  const { serverId } = context.place;
  const { season } = serverSettings(store, serverId);
  const period = periodKey('all', season, today(context.services, serverId));
  const ids = unrankedWithResults(store, serverId, period);
  const names = ids.slice(0, MOST_NAMED).map((id) => findName(store, serverId, id));
  return { season, leftOut: { names, count: ids.length } };
}

/**
 * Ends a season and returns its final leaderboard. `season` is the one that the confirmation named,
 * so that a second tap cannot end the next.
 */
export function endSeason(context: Context, season: number): Leaderboard | Refusal {
  return administer(context, () => {
    const { store } = context.services;
    const { serverId } = context.place;
    if (serverSettings(store, serverId).season !== season) return { refused: 'season-moved-on' };
    const day = today(context.services, context.place.serverId);
    archiveSeason(store, serverId, season, day);
    changeServerSettings(context, { season: season + 1 });
    makeFinal(store, serverId, periodKey('all', season, day));
    return showLeaderboard(context, { period: 'all', ranking: null, season, page: 0 });
  });
}
