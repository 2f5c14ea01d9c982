import { createHash } from 'node:crypto';
import type { Store } from './store.js';

/** A deletion is remembered a little longer than the bot keeps a backup. */
export const DELETION_LIFE_MS = 35 * 86_400_000;

export interface Deletion {
  readonly fingerprint: string;
  readonly askedAt: number;
}

export function fingerprintOf(player: string): string {
  return createHash('sha256').update(player).digest('hex');
}

/**
 * Records a deletion, so that a restore can repeat it. Returns false if it is on record already.
 */
export function recordDeletion(store: Store, { fingerprint, askedAt }: Deletion): boolean {
  const record = store.sql('INSERT OR IGNORE INTO deletions (fingerprint, asked_at) VALUES (?, ?)');
  return record.run(fingerprint, askedAt).changes > 0;
}

export function hasAskedSince(store: Store, player: string, since: number): boolean {
  return store
    .sql<string>('SELECT fingerprint FROM deletions WHERE asked_at > ?')
    .pluck()
    .all(since)
    .some((fingerprint) => fingerprint === fingerprintOf(player));
}

export function pruneDeletions(store: Store, now: number): number {
  return store.sql('DELETE FROM deletions WHERE asked_at < ?').run(now - DELETION_LIFE_MS).changes;
}
