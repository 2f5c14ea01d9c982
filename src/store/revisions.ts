import { type Subject, subjectKey } from '../engine/subject.js';
import type { Store } from './store.js';

interface StoredKind {
  /** The kind's table, which has the columns `id` and `revision`. */
  readonly table: string;
  /** SQL for whether a row of it can still change. */
  readonly isOpen: string;
  /** SQL for the part of the revision that belongs to one player, such as that of their drafts. */
  readonly ownPart?: (id: string, playerId: string) => string;
}

/** Where each kind of subject is stored. */
const KINDS: Readonly<Record<Subject['kind'], StoredKind>> = {
  day: { table: 'server_days', isOpen: 'true' },
  game: {
    table: 'games',
    isOpen: 'ending IS NULL',
    ownPart: (id, playerId) => `coalesce(
      (SELECT '.' || revision FROM drafts WHERE game_id = ${id} AND player_id = ${playerId}), '')`,
  },
  night: { table: 'nights', isOpen: 'due_at NOT NULL' },
  race: {
    table: 'races',
    // A round's ending says what comes next in its tournament.
    isOpen: `ending IS NULL
      OR EXISTS (SELECT 1 FROM tournaments t WHERE t.series = races.series AND t.ending IS NULL)`,
  },
};

/** SQL for a value of a subject's row, which is null if the subject is gone. */
function ofSubject(kind: string, id: string, value: (stored: StoredKind) => string): string {
  const cases = Object.entries(KINDS).map(
    ([name, stored]) =>
      `WHEN '${name}' THEN (SELECT ${value(stored)} FROM ${stored.table} WHERE id = ${id})`,
  );
  return `(CASE ${kind} ${cases.join(' ')} END)`;
}

/**
 * Queues the subject's live messages to be checked. It does no harm if the change is then rolled
 * back.
 */
export function noteChange(store: Store, subject: Subject): void {
  store.changed.set(subjectKey(subject), subject);
}

/**
 * Raises a subject's revision. Call it in every transaction that changes what the subject's
 * messages show.
 */
export function revise(store: Store, subject: Subject): void {
  const { table } = KINDS[subject.kind];
  store.sql(`UPDATE ${table} SET revision = revision + 1 WHERE id = ?`).run(subject.id);
  noteChange(store, subject);
}

/** SQL for the revision that a message has to show, or null if its subject is gone. */
export function revisionSql(kind: string, id: string, playerId: string): string {
  return ofSubject(kind, id, ({ ownPart }) => `revision || ${ownPart?.(id, playerId) ?? "''"}`);
}

export function isOpenSql(kind: string, id: string): string {
  return ofSubject(kind, id, ({ isOpen }) => isOpen);
}

const REVISION = `SELECT ${revisionSql('@kind', '@id', '@playerId')}`;

export function revisionOf(store: Store, subject: Subject, playerId: string | null): string | null {
  const revision = store.sql<string | null>(REVISION).pluck();
  return revision.get({ ...subject, playerId }) ?? null;
}
