import { DEFAULT_PLAYER_SETTINGS, type PlayerSettings, type Way } from '../engine/settings.js';
import type { Store } from './store.js';

export function playerSettings(store: Store, playerId: string): PlayerSettings {
  const settings = store.sql<PlayerSettings>(
    'SELECT language, theme, size, pegs FROM players WHERE id = ?',
  );
  return settings.get(playerId) ?? DEFAULT_PLAYER_SETTINGS;
}

export function savePlayerSettings(store: Store, id: string, settings: PlayerSettings): void {
  store
    .sql(`INSERT INTO players (id, language, theme, size, pegs)
      VALUES (@id, @language, @theme, @size, @pegs)
      ON CONFLICT DO UPDATE SET language = @language, theme = @theme, size = @size, pegs = @pegs`)
    .run({ ...settings, id });
}

/** Records that the player has been welcomed. Returns true only the first time. */
export function claimWelcome(store: Store, playerId: string): boolean {
  const claim = store.sql(`INSERT INTO players (id, welcomed) VALUES (?, 1)
    ON CONFLICT DO UPDATE SET welcomed = 1 WHERE NOT welcomed`);
  return claim.run(playerId).changes > 0;
}

export function wayOf(store: Store, playerId: string): Way {
  return store.sql<Way>('SELECT way FROM players WHERE id = ?').pluck().get(playerId) ?? 'keypad';
}

export function rememberWay(store: Store, playerId: string, way: Way): void {
  if (way === wayOf(store, playerId)) return;
  // Every change of way is to a form or from one, so the player knows about the forms.
  store
    .sql(`INSERT INTO players (id, way, knows_forms) VALUES (?, ?, 1)
      ON CONFLICT DO UPDATE SET way = excluded.way, knows_forms = 1`)
    .run(playerId, way);
}

/**
 * Records that the player knows about the forms. Returns true only the first time, and only if they
 * have never used one.
 */
export function claimFormsTip(store: Store, playerId: string): boolean {
  const claim = store.sql(`INSERT INTO players (id, knows_forms) VALUES (?, 1)
    ON CONFLICT DO UPDATE SET knows_forms = 1 WHERE NOT knows_forms`);
  return claim.run(playerId).changes > 0;
}

export function rememberName(store: Store, serverId: string, playerId: string, name: string): void {
  store
    .sql(`INSERT INTO names (player_id, server_id, name) VALUES (?, ?, ?)
      ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name`)
    .run(playerId, serverId, name);
}

export function renamePlayer(store: Store, serverId: string, playerId: string, name: string): void {
  store
    .sql('UPDATE names SET name = ? WHERE player_id = ? AND server_id = ?')
    .run(name, playerId, serverId);
}

export function findName(store: Store, serverId: string, playerId: string): string | null {
  const name = store.sql<string>('SELECT name FROM names WHERE player_id = ? AND server_id = ?');
  return name.pluck().get(playerId, serverId) ?? null;
}

/** The places in which the player has played. */
export function serversOf(store: Store, playerId: string): string[] {
  return store.sql<string>('SELECT server_id FROM names WHERE player_id = ?').pluck().all(playerId);
}
