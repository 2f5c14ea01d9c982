import { type Subject, subjectKey } from '../engine/subject.js';
import type { Store } from './store.js';

/** Has the subject's live messages looked at soon. It does no harm if the change is rolled back. */
export function noteChange(store: Store, subject: Subject): void {
  store.changed.set(subjectKey(subject), subject);
}

/** Call it in every transaction that changes what a subject's messages show. */
export function revise(store: Store, subject: Subject): void {
  store.sql(`UPDATE ${subject.kind}s SET revision = revision + 1 WHERE id = ?`).run(subject.id);
  noteChange(store, subject);
}

/**
 * SQL for the revision that a message has to show, or null if its subject is gone. One player's
 * view of a game changes with their drafts and notes too.
 */
export function revisionSql(kind: string, id: string, playerId: string): string {
  return `iif(${kind} = 'race', (SELECT revision || '' FROM races WHERE id = ${id}),
    (SELECT revision || coalesce(
        (SELECT '.' || revision FROM drafts WHERE game_id = ${id} AND player_id = ${playerId}), '')
      FROM games WHERE id = ${id}))`;
}

const REVISION = `SELECT ${revisionSql('@kind', '@id', '@playerId')}`;

export function revisionOf(store: Store, subject: Subject, playerId: string | null): string | null {
  const revision = store.sql<string | null>(REVISION).pluck();
  return revision.get({ ...subject, playerId }) ?? null;
}
