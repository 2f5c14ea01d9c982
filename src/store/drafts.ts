import { codeOf, pegsOf } from '../engine/code.js';
import { type Drafts, EMPTY } from '../engine/drafts.js';
import type { RecentTaps } from '../engine/taps.js';
import { noteChange } from './revisions.js';
import type { Store } from './store.js';

type Row = Pick<Drafts, 'current' | 'slot'> & {
  codes: string;
  crossed: string;
  held: string | null;
};

export function findDrafts(store: Store, gameId: number, playerId: string): Drafts | undefined {
  const found = store
    .sql<Row>(
      'SELECT codes, current, slot, crossed, held FROM drafts WHERE game_id = ? AND player_id = ?',
    )
    .get(gameId, playerId);
  if (!found) return undefined;
  const { codes, current, slot, crossed, held } = found;
  const rows = codes.split(' ');
  const noneHeld = EMPTY.repeat(rows[0]?.length ?? 0);
  return { rows, current, slot, crossed: pegsOf(crossed), held: held ?? noneHeld };
}

export function findRecentTaps(store: Store, gameId: number, playerId: string): RecentTaps | null {
  const json = store
    .sql<string | null>('SELECT recent_taps FROM drafts WHERE game_id = ? AND player_id = ?')
    .pluck()
    .get(gameId, playerId);
  return json ? (JSON.parse(json) as RecentTaps) : null;
}

export function saveDrafts(
  store: Store,
  gameId: number,
  playerId: string,
  { rows, current, slot, crossed, held }: Drafts,
  recent: RecentTaps | null = null,
): void {
  const taps = recent && JSON.stringify(recent);
  store
    .sql(`INSERT INTO drafts (game_id, player_id, codes, current, slot, crossed, held, recent_taps)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET codes = excluded.codes, current = excluded.current,
        slot = excluded.slot, crossed = excluded.crossed, held = excluded.held,
        recent_taps = excluded.recent_taps, revision = revision + 1`)
    .run(gameId, playerId, rows.join(' '), current, slot, codeOf(crossed), held, taps);
  noteChange(store, { kind: 'game', id: gameId });
}
