import type { Drafts } from '../engine/drafts.js';
import { noteChange } from './revisions.js';
import type { Store } from './store.js';

export function findDrafts(store: Store, gameId: number, playerId: string): Drafts | undefined {
  const found = store
    .sql<{ codes: string; current: number; slot: number | null }>(
      'SELECT codes, current, slot FROM drafts WHERE game_id = ? AND player_id = ?',
    )
    .get(gameId, playerId);
  return found && { rows: found.codes.split(' '), current: found.current, slot: found.slot };
}

export function saveDrafts(store: Store, gameId: number, playerId: string, drafts: Drafts): void {
  store
    .sql(`INSERT INTO drafts (game_id, player_id, codes, current, slot) VALUES (?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET codes = excluded.codes, current = excluded.current,
        slot = excluded.slot, revision = revision + 1`)
    .run(gameId, playerId, drafts.rows.join(' '), drafts.current, drafts.slot);
  noteChange(store, { kind: 'game', id: gameId });
}
