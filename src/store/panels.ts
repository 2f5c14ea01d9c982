import type { Picked } from '../engine/picks.js';
import type { Store } from './store.js';

const PANEL_LIFE_MS = 86_400_000;
const PANELS_A_BATCH = 2000;

export interface PanelKey {
  readonly playerId: string;
  readonly id: string;
  /** Null for a player's own settings. */
  readonly serverId: string | null;
}

const THE_PANEL = 'player_id = @playerId AND id = @id AND server_id IS @serverId';

export function findPicks(store: Store, key: PanelKey): Picked[] {
  const picks = store.sql<string>(`SELECT picks FROM panels WHERE ${THE_PANEL}`).pluck().get(key);
  return picks === undefined ? [] : JSON.parse(picks);
}

export function savePicks(
  store: Store,
  key: PanelKey,
  picks: readonly Picked[],
  now: number,
): void {
  store
    .sql(`INSERT OR REPLACE INTO panels (player_id, id, server_id, picks, picked_at)
      VALUES (@playerId, @id, @serverId, @picks, @now)`)
    .run({ ...key, picks: JSON.stringify(picks), now });
}

export function deletePicks(store: Store, key: PanelKey): void {
  store.sql(`DELETE FROM panels WHERE ${THE_PANEL}`).run(key);
}

/** Deletes one batch of abandoned panels, and says how many. */
export function prunePanels(store: Store, now: number): number {
  return store
    .sql(`DELETE FROM panels WHERE (player_id, id) IN (
      SELECT player_id, id FROM panels WHERE picked_at <= ? LIMIT ?)`)
    .run(now - PANEL_LIFE_MS, PANELS_A_BATCH).changes;
}
