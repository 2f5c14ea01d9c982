import type { Code } from '../engine/code.js';
import type { Level } from '../engine/rules.js';
import type { Store } from './store.js';

export const INVITATION_LIFE_MS = 86_400_000;

export interface Invitation {
  readonly serverId: string;
  readonly channelId: string;
  readonly makerId: string;
  readonly opponentId: string;
  readonly level: Level;
  readonly code: Code;
  readonly sentAt: number;
}

/** A finished challenge between a named pair, and the codemaker's points for it. */
interface Round {
  readonly gameId: number;
  readonly serverId: string;
  readonly makerId: string | null;
  readonly opponentId: string | null;
  readonly points: number;
}

/** Replaces the maker's earlier invitation to that opponent in that channel. */
export function insertInvitation(store: Store, invitation: Invitation): number {
  const insert = store.sql(`INSERT OR REPLACE INTO invitations
    (server_id, channel_id, maker_id, opponent_id, level, code, sent_at)
    VALUES (@serverId, @channelId, @makerId, @opponentId, @level, @code, @sentAt)`);
  return Number(insert.run(invitation).lastInsertRowid);
}

export function findInvitation(store: Store, id: number, now: number): Invitation | undefined {
  return store
    .sql<Invitation>(`SELECT server_id serverId, channel_id channelId, maker_id makerId,
        opponent_id opponentId, level, code, sent_at sentAt
      FROM invitations WHERE id = ? AND sent_at > ?`)
    .get(id, now - INVITATION_LIFE_MS);
}

/**
 * Deletes an invitation that was answered, but keeps its id, to tell it from one that was replaced
 * or has expired.
 */
export function answerInvitation(store: Store, id: number): void {
  store.sql('DELETE FROM invitations WHERE id = ?').run(id);
  store.sql('INSERT INTO answered_invitations (id) VALUES (?)').run(id);
}

export function wasAnswered(store: Store, id: number): boolean {
  return store.sql('SELECT 1 FROM answered_invitations WHERE id = ?').get(id) !== undefined;
}

export function insertRound(store: Store, round: Round): void {
  store
    .sql(`INSERT INTO rounds (game_id, server_id, maker_id, opponent_id, points)
      VALUES (@gameId, @serverId, @makerId, @opponentId, @points)`)
    .run(round);
}

export function roundPoints(store: Store, gameId: number): number | null {
  return (
    store.sql<number>('SELECT points FROM rounds WHERE game_id = ?').pluck().get(gameId) ?? null
  );
}

/** What a maker has earned against an opponent in a server, over every finished round. */
export function matchPoints(store: Store, pair: Omit<Round, 'gameId' | 'points'>): number {
  const total = store.sql<number>(`SELECT total(points) FROM rounds WHERE server_id = @serverId
    AND maker_id = @makerId AND opponent_id = @opponentId`);
  return total.pluck().get(pair) ?? 0;
}
