import type { Day } from '../engine/calendar.js';
import { DEFAULT_SERVER_SETTINGS, type ServerSettings } from '../engine/settings.js';
import { checkRoleSoon } from './champions.js';
import { findHold, liftHold } from './holds.js';
import { reviseServerDays } from './server-days.js';
import type { Store } from './store.js';

interface StoredServer extends ServerSettings {
  /** Set while the server is missing from the bot's server list. */
  readonly goneSince: number | null;
}

const UNKNOWN_SERVER: StoredServer = { ...DEFAULT_SERVER_SETTINGS, goneSince: null };

/** A server's settings, or the defaults if it has chosen none or there is no server. */
export function serverSettings(store: Store, serverId: string | null): StoredServer {
  const settings = store.sql<StoredServer>(`SELECT level, theme, language, zone, season,
    gone_since goneSince FROM servers WHERE id = ?`);
  return settings.get(serverId) ?? UNKNOWN_SERVER;
}

export function saveServerSettings(store: Store, id: string, settings: ServerSettings): void {
  store
    .sql(`INSERT INTO servers (id, level, theme, language, zone, season)
      VALUES (@id, @level, @theme, @language, @zone, @season)
      ON CONFLICT DO UPDATE
      SET level = @level, theme = @theme, language = @language, zone = @zone, season = @season`)
    .run({ ...settings, id });
}

export function archiveSeason(store: Store, serverId: string, season: number, lastDay: Day): void {
  store
    .sql('INSERT INTO seasons (server_id, season, last_day) VALUES (?, ?, ?)')
    .run(serverId, season, lastDay);
}

export function lastDayOfSeason(store: Store, serverId: string, season: number): Day | null {
  const day = store.sql<Day>('SELECT last_day FROM seasons WHERE server_id = ? AND season = ?');
  return day.pluck().get(serverId, season) ?? null;
}

/** `playerId` may also be the hash under which a deleted player is off the rankings. */
export function setRanked(store: Store, serverId: string, playerId: string, ranked: boolean): void {
  const change = ranked
    ? 'DELETE FROM unranked WHERE server_id = ? AND player_id = ?'
    : 'INSERT OR IGNORE INTO unranked (server_id, player_id) VALUES (?, ?)';
  store.sql(change).run(serverId, playerId);
  const hold = { kind: 'unranked', scope: serverId } as const;
  liftHold(store, hold, findHold(store, hold, playerId) ?? playerId);
  reviseServerDays(store, serverId);
  checkRoleSoon(store, serverId);
}

/** Takes a player off the rankings again, if they were off when they deleted their data. */
export function resumeUnranking(store: Store, serverId: string, playerId: string): void {
  if (findHold(store, { kind: 'unranked', scope: serverId }, playerId)) {
    setRanked(store, serverId, playerId, false);
  }
}

export function isUnranked(store: Store, serverId: string, playerId: string): boolean {
  const row = store.sql('SELECT 1 FROM unranked WHERE server_id = ? AND player_id = ?');
  return row.get(serverId, playerId) !== undefined;
}

export function unrankedPlayers(store: Store, serverId: string): string[] {
  const ids = store.sql<string>('SELECT player_id FROM unranked WHERE server_id = ?');
  return ids.pluck().all(serverId);
}
