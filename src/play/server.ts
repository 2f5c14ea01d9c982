import type { ServerSettings } from '../engine/settings.js';
import { periodKey } from '../engine/standing.js';
import { parseTimeZone, searchTimeZones } from '../engine/time-zones.js';
import { makeFinal } from '../store/final-standings.js';
import { findName } from '../store/players.js';
import { archiveSeason, saveServerSettings, serverSettings } from '../store/servers.js';
import { unrankedWithResults } from '../store/standings.js';
import { changeChampion, showChampion } from './champion/settings.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import type { PostWarnings } from './morning/outcomes.js';
import type { PostChanges } from './morning/settings.js';
import { changePost, showPost, warningsOf } from './morning/settings.js';
import { changeNight, type NightChanges, showNight } from './night/settings.js';
import type { Refusal } from './outcomes/refusal.js';
import type { SeasonQuestion, ServerSchedule } from './outcomes/server.js';
import type { Panel, WithPick } from './panels.js';
import { showLeaderboard } from './rankings/leaderboard.js';
import type { Leaderboard } from './rankings/outcomes.js';
import { timeZones } from './time-zones.js';
import { today } from './today.js';

const MOST_NAMED = 10;

export function notAdmin(context: Context): Refusal | undefined {
  if (context.place.kind !== 'server') return { refused: 'needs-server' };
  return context.actor.mayManageServer ? undefined : { refused: 'needs-manage-server' };
}

export function administer<Outcome>(
  context: Context,
  work: () => Outcome | Refusal,
): Outcome | Refusal {
  return notAdmin(context) ?? commit(context, work);
}

function change(context: Context, changes: Partial<ServerSettings>): ServerSettings {
  const { store } = context.services;
  const { serverId } = context.place;
  const settings = { ...serverSettings(store, serverId), ...changes };
  saveServerSettings(store, serverId, settings);
  return settings;
}

export function serverPanel(
  context: Context,
  id: string,
  withPick: WithPick<ServerSettings>,
): Panel<ServerSettings> | Refusal {
  const { serverId } = context.place;
  return (
    notAdmin(context) ?? {
      key: { playerId: context.actor.id, id, serverId },
      withPick,
      read: () => serverSettings(context.services.store, serverId),
      save: (settings) => change(context, settings),
    }
  );
}

export function suggestTimeZones({ services }: Context, typed: string): string[] {
  return searchTimeZones(timeZones(), typed, services.clock());
}

export function showSchedule(context: Context): ServerSchedule | Refusal {
  const refusal = notAdmin(context);
  if (refusal) return refusal;
  const { zone } = serverSettings(context.services.store, context.place.serverId);
  return {
    zone,
    post: showPost(context),
    night: showNight(context),
    champion: showChampion(context),
  };
}

/** What is left out stays as it is. */
export interface ServerChanges {
  /** As it was typed. */
  readonly zone?: string;
  readonly post?: Omit<PostChanges, 'locale'>;
  readonly night?: NightChanges;
  readonly champion?: boolean;
}

/** Saves the options of `/server`: all of them, or none if any is refused. */
export function configureServer(
  context: Context,
  changes: ServerChanges,
  locale: string,
): PostWarnings | Refusal {
  const typedZone = changes.zone;
  const post = { ...changes.post, locale };
  return administer(context, (): PostWarnings | Refusal => {
    const zone = typedZone === undefined ? undefined : parseTimeZone(timeZones(), typedZone);
    if (typedZone !== undefined && !zone) return { refused: 'unknown-zone', typed: typedZone };
    // Even with no zone, this makes the row by which a removed server's data is found.
    change(context, zone ? { zone } : {});
    changePost(context, post);
    changeNight(context, changes.night ?? {});
    return changeChampion(context, changes.champion) ?? warningsOf(post);
  });
}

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

/** `season` is the one that the confirmation named, so a second tap cannot end the next. */
export function endSeason(context: Context, season: number): Leaderboard | Refusal {
  return administer(context, () => {
    const { store } = context.services;
    const { serverId } = context.place;
    if (serverSettings(store, serverId).season !== season) return { refused: 'season-moved-on' };
    const day = today(context.services, context.place.serverId);
    archiveSeason(store, serverId, season, day);
    change(context, { season: season + 1 });
    makeFinal(store, serverId, periodKey('all', season, day));
    return showLeaderboard(context, { period: 'all', ranking: null, season, page: 0 });
  });
}
