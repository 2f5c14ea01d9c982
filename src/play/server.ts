import type { ServerDefaults, ServerSettings } from '../engine/settings.js';
import { periodKey } from '../engine/standing.js';
import { parseTimeZone } from '../engine/time-zones.js';
import { findName, rememberName } from '../store/players.js';
import {
  archiveSeason,
  saveServerSettings,
  serverSettings,
  setRanked,
  unrankedPlayers,
} from '../store/servers.js';
import { setUnrankedAside } from '../store/standings.js';
import { today } from './access.js';
import type { Refusal, SeasonEnd, ServerState } from './outcomes.js';
import { winnersOf } from './rankings/leaderboard.js';
import { commit, inServer, type Seat } from './seat.js';

function notAdmin(seat: Seat): Refusal | undefined {
  if (!inServer(seat)) return { refused: 'needs-server' };
  return seat.mayManageServer ? undefined : { refused: 'needs-manage-server' };
}

function stateOf({ store, serverId }: Seat): ServerState {
  return {
    settings: serverSettings(store, serverId),
    unranked: unrankedPlayers(store, serverId).map((id) => ({
      id,
      name: findName(store, serverId, id),
    })),
  };
}

function administer<Outcome>(seat: Seat, work: () => Outcome | Refusal): Outcome | Refusal {
  return notAdmin(seat) ?? commit(seat, work);
}

function change(seat: Seat, changes: Partial<ServerSettings>): ServerState {
  const { store, serverId } = seat;
  saveServerSettings(store, serverId, { ...serverSettings(store, serverId), ...changes });
  return stateOf(seat);
}

export function showServer(seat: Seat): ServerState | Refusal {
  return notAdmin(seat) ?? stateOf(seat);
}

export function applyDefaults(seat: Seat, defaults: ServerDefaults): ServerState | Refusal {
  return administer(seat, () => change(seat, defaults));
}

export function setTimeZone(seat: Seat, typed: string): ServerState | Refusal {
  return administer(seat, () => {
    const zone = parseTimeZone(typed);
    return zone ? change(seat, { zone }) : { refused: 'unknown-zone', typed };
  });
}

/** `season` is the one that the confirmation named, so a second tap cannot end the next. */
export function endSeason(seat: Seat, season: number): SeasonEnd | Refusal {
  return administer(seat, () => {
    const { store, serverId } = seat;
    if (serverSettings(store, serverId).season !== season) return { refused: 'season-moved-on' };
    const day = today(seat);
    archiveSeason(store, serverId, season, day);
    change(seat, { season: season + 1 });
    const period = periodKey('all', season, day);
    // Putting a member back later must not take the season from its announced winners.
    setUnrankedAside(store, serverId, period);
    return { season, winners: winnersOf(seat, { serverId, period, ranking: 'overall' }) };
  });
}

/** Hides members from the leaderboard. Their points are kept, and go on adding up. */
export function unrank(
  seat: Seat,
  members: readonly { readonly id: string; readonly name: string }[],
): ServerState | Refusal {
  return administer(seat, () => {
    for (const { id, name } of members) {
      rememberName(seat.store, seat.serverId, id, name);
      setRanked(seat.store, seat.serverId, id, false);
    }
    return stateOf(seat);
  });
}

export function rankAgain(seat: Seat, ids: readonly string[]): ServerState | Refusal {
  return administer(seat, () => {
    for (const id of ids) setRanked(seat.store, seat.serverId, id, true);
    return stateOf(seat);
  });
}
