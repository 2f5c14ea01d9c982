import { randomBytes } from 'node:crypto';
import type { Store } from './store.js';

const newId = (): string => randomBytes(6).toString('hex');

/** The random id that tells this database's backups from another's. It is drawn at first need. */
export function databaseId(store: Store): string {
  const stored = store.sql<string>('SELECT id FROM identity').pluck();
  if (stored.get() === undefined) store.transact(() => ensureId(store, null));
  return stored.get() as string;
}

export function ensureId(store: Store, id: string | null): void {
  store
    .sql('INSERT INTO identity (id) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM identity)')
    .run(id ?? newId());
}
