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
import { commit } from './commit.js';
import type { Context } from './context.js';
import type { Refusal } from './outcomes/refusal.js';
import type { SeasonEnd, ServerState } from './outcomes/server.js';
import { winnersOf } from './rankings/leaderboard.js';
import { today } from './today.js';

function notAdmin(context: Context): Refusal | undefined {
  if (context.place.kind !== 'server') return { refused: 'needs-server' };
  return context.actor.mayManageServer ? undefined : { refused: 'needs-manage-server' };
}

function stateOf({ services: { store }, place: { serverId } }: Context): ServerState {
  return {
    settings: serverSettings(store, serverId),
    unranked: unrankedPlayers(store, serverId).map((id) => ({
      id,
      name: findName(store, serverId, id),
    })),
  };
}

function administer<Outcome>(context: Context, work: () => Outcome | Refusal): Outcome | Refusal {
  return notAdmin(context) ?? commit(context, work);
}

function change(context: Context, changes: Partial<ServerSettings>): ServerState {
  const { store } = context.services;
  const { serverId } = context.place;
  saveServerSettings(store, serverId, { ...serverSettings(store, serverId), ...changes });
  return stateOf(context);
}

export function showServer(context: Context): ServerState | Refusal {
  return notAdmin(context) ?? stateOf(context);
}

export function applyDefaults(context: Context, defaults: ServerDefaults): ServerState | Refusal {
  return administer(context, () => change(context, defaults));
}

export function setTimeZone(context: Context, typed: string): ServerState | Refusal {
  return administer(context, () => {
    const zone = parseTimeZone(typed);
    return zone ? change(context, { zone }) : { refused: 'unknown-zone', typed };
  });
}

/** `season` is the one that the confirmation named, so a second tap cannot end the next. */
export function endSeason(context: Context, season: number): SeasonEnd | Refusal {
  return administer(context, () => {
    const { store } = context.services;
    const { serverId } = context.place;
    if (serverSettings(store, serverId).season !== season) return { refused: 'season-moved-on' };
    const day = today(context.services, context.place.serverId);
    archiveSeason(store, serverId, season, day);
    change(context, { season: season + 1 });
    const period = periodKey('all', season, day);
    // Putting a member back later must not take the season from its announced winners.
    setUnrankedAside(store, serverId, period);
    return { season, winners: winnersOf(store, { serverId, period, ranking: 'overall' }) };
  });
}

/** Hides members from the leaderboard. Their points are kept, and go on adding up. */
export function unrank(
  context: Context,
  members: readonly { readonly id: string; readonly name: string }[],
): ServerState | Refusal {
  return administer(context, () => {
    for (const { id, name } of members) {
      rememberName(context.services.store, context.place.serverId, id, name);
      setRanked(context.services.store, context.place.serverId, id, false);
    }
    return stateOf(context);
  });
}

export function rankAgain(context: Context, ids: readonly string[]): ServerState | Refusal {
  return administer(context, () => {
    for (const id of ids) setRanked(context.services.store, context.place.serverId, id, true);
    return stateOf(context);
  });
}
