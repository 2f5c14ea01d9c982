import type { ServerSettings } from '../engine/settings.js';
import { parseTimeZone, searchTimeZones } from '../engine/time-zones.js';
import { saveServerSettings, serverSettings } from '../store/servers.js';
import { changeChampion, showChampion } from './champion/settings.js';
import type { Context } from './context.js';
import type { PostWarnings } from './morning/outcomes.js';
import { changePost, type PostChanges, showPost, warningsOf } from './morning/settings.js';
import { changeNight, type NightChanges, showNight } from './night/settings.js';
import type { Refusal } from './outcomes/refusal.js';
import type { ServerSchedule } from './outcomes/server.js';
import type { Panel, WithPick } from './panels.js';
import { administer, notAdmin } from './permissions.js';
import { timeZones } from './time-zones.js';

export function changeServerSettings(
  context: Context,
  changes: Partial<ServerSettings>,
): ServerSettings {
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
      save: (settings) => changeServerSettings(context, settings),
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

/** The options given to `/server`. A missing field stays as it is. */
export interface ServerChanges {
  /** The time zone, as it was typed. */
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
    // The settings are saved even with no zone, because their row is how a server's data is found
    // once it has removed the bot.
    changeServerSettings(context, zone ? { zone } : {});
    changePost(context, post);
    changeNight(context, changes.night ?? {});
    return changeChampion(context, changes.champion) ?? warningsOf(post);
  });
}
