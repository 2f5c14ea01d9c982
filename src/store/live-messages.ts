import type { Subject } from '../engine/subject.js';
import { isOpenSql, revisionSql } from './revisions.js';
import type { Store } from './store.js';

const MESSAGES_A_BATCH = 200;
const LOOK_AGAIN_MS = 86_400_000;

/** An interaction's token, with which its messages can be edited. It is never logged or exported. */
export interface Token {
  readonly applicationId: string;
  readonly token: string;
  readonly expiresAt: number;
  /** False where the message is the interaction's first answer, or the one that was tapped. */
  readonly isFollowUp: boolean;
}

export interface LiveMessage {
  readonly id: string;
  readonly subject: Subject;
  readonly serverId: string;
  readonly channelId: string;
  /** The player that the message is drawn for, or null for everyone in the channel. */
  readonly playerId: string | null;
  readonly isPrivate: boolean;
  /** How it is drawn, as JSON that only the views understand. */
  readonly layout: string;
  /** The revision that the message shows, or null if that is not known. */
  readonly revision: string | null;
  readonly token: Token | null;
  /** Whether the bot may edit it through its channel, which needs no token. */
  readonly byChannel: boolean;
}

/** The fields of a live message that say whether it needs an edit. */
export interface MessageState
  extends Pick<LiveMessage, 'id' | 'playerId' | 'isPrivate' | 'revision'> {
  /** The revision that it has to show. Null where its subject is gone. */
  readonly current: string | null;
  /**
   * Whether the message has a token that still works. Without one, it is edited through its
   * channel.
   */
  readonly hasToken: 0 | 1;
  /** Whether its subject can still change. Null where its subject is gone. */
  readonly isOpen: 0 | 1 | null;
  readonly expiresAt: number;
}

type Row = Pick<LiveMessage, 'serverId' | 'channelId' | 'playerId' | 'layout' | 'revision'> &
  Omit<Token, 'isFollowUp'> &
  Record<'isPrivate' | 'isFollowUp' | 'byChannel', 0 | 1> & {
    kind: Subject['kind'];
    subjectId: number;
  };

const CURRENT = revisionSql('m.subject_kind', 'm.subject_id', 'm.player_id');
const IS_OPEN = isOpenSql('m.subject_kind', 'm.subject_id');
const EDITABLE = '(by_channel OR (token NOT NULL AND expires_at > @now))';
const OF_SUBJECT = `SELECT CAST(id AS TEXT) id, player_id playerId, is_private isPrivate, revision,
    ${CURRENT} current, ${IS_OPEN} isOpen, expires_at expiresAt,
    token NOT NULL AND expires_at > @now hasToken
  FROM live_messages m WHERE subject_id = @id AND subject_kind = @kind AND ${EDITABLE} ORDER BY m.id`;

/** The messages that show a subject and can still be edited, from the top of the channel down. */
export function messagesOf(store: Store, { kind, id }: Subject, now: number): MessageState[] {
  const rows = store.sql<Omit<MessageState, 'isPrivate'> & { isPrivate: 0 | 1 }>(OF_SUBJECT);
  return rows.all({ kind, id, now }).map((row) => ({ ...row, isPrivate: row.isPrivate === 1 }));
}

/** Loads a live message. Its `token` is null once that has expired. */
export function findMessage(store: Store, id: string, now: number): LiveMessage | undefined {
  const found = store
    .sql<Row>(`SELECT subject_kind kind, subject_id subjectId, server_id serverId,
        channel_id channelId, player_id playerId, is_private isPrivate, layout, revision,
        application_id applicationId, token, expires_at expiresAt, is_follow_up isFollowUp,
        by_channel byChannel
      FROM live_messages WHERE id = ?`)
    .get(id);
  if (!found) return undefined;
  const { kind, subjectId, applicationId, token, expiresAt, isFollowUp, ...row } = found;
  return {
    ...row,
    id,
    subject: { kind, id: subjectId },
    isPrivate: row.isPrivate === 1,
    byChannel: row.byChannel === 1,
    token:
      token && expiresAt > now
        ? { applicationId, token, expiresAt, isFollowUp: !!isFollowUp }
        : null,
  };
}

/**
 * A subject's first public message in the channel. Later messages reuse its layout, and its way of
 * reaching Discord.
 */
export function findPublicMessage(
  store: Store,
  subject: Subject,
  now: number,
): LiveMessage | undefined {
  const first = messagesOf(store, subject, now).find(({ isPrivate }) => !isPrivate);
  return first && findMessage(store, first.id, now);
}

/** The subjects that have a message out of date, or more than one in public. */
export function staleSubjects(store: Store, now: number): Subject[] {
  return store
    .sql<Subject>(`SELECT subject_kind kind, subject_id id FROM live_messages m WHERE ${EDITABLE}
      GROUP BY subject_id, subject_kind
      HAVING sum(NOT is_private) > 1 OR max(revision IS NOT ${CURRENT})`)
    .all({ now });
}

export function saveMessage(store: Store, message: LiveMessage): void {
  const { subject, token, playerId, isPrivate } = message;
  store
    .sql(`INSERT OR REPLACE INTO live_messages (id, subject_kind, subject_id, server_id, channel_id,
        player_id, is_private, layout, revision, application_id, token, expires_at,
        is_follow_up, by_channel)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`)
    .run(
      ...[message.id, subject.kind, subject.id, message.serverId, message.channelId, playerId],
      ...[Number(isPrivate), message.layout, message.revision],
      ...[
        token?.applicationId,
        token?.token,
        token?.expiresAt ?? 0,
        Number(token?.isFollowUp ?? false),
      ],
      Number(message.byChannel),
    );
}

/** Stores what a message now shows, unless it has been forgotten meanwhile. */
export function saveShown(
  store: Store,
  id: string,
  revision: string | null,
  layout?: string,
): void {
  store
    .sql('UPDATE live_messages SET revision = ?, layout = coalesce(?, layout) WHERE id = ?')
    .run(revision, layout, id);
}

export function forgetToken(store: Store, id: string): void {
  store.sql('UPDATE live_messages SET token = NULL WHERE id = ?').run(id);
}

export function forgetMessage(store: Store, id: string): void {
  store.sql('DELETE FROM live_messages WHERE id = ?').run(id);
}

const HAS_TWIN = `EXISTS (SELECT 1 FROM live_messages WHERE id != m.id AND NOT is_private
  AND subject_id = m.subject_id AND subject_kind = m.subject_kind)`;

/**
 * Forgets one batch of expired tokens, and returns how many. A message is forgotten with its token,
 * unless it can be edited through its channel and may still need an edit.
 */
export function pruneMessages(store: Store, now: number): number {
  const due = store.sql<{ id: string; isNeeded: 0 | 1 }>(`SELECT CAST(id AS TEXT) id,
      by_channel AND ${CURRENT} NOT NULL AND (${IS_OPEN} OR revision IS NOT ${CURRENT} OR ${HAS_TWIN})
        AND revision IS NOT 'gone' isNeeded
    FROM live_messages m WHERE expires_at <= ? LIMIT ${MESSAGES_A_BATCH}`);
  const keep = store.sql('UPDATE live_messages SET token = NULL, expires_at = ? WHERE id = ?');
  const rows = due.all(now);
  for (const { id, isNeeded } of rows) {
    if (isNeeded) keep.run(now + LOOK_AGAIN_MS, id);
    else forgetMessage(store, id);
  }
  return rows.length;
}
