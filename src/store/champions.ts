import type { RoleProblem } from '../engine/champion.js';
import type { Store } from './store.js';

/** For this long, the id of a player who deleted their data is kept to take the role back with. */
const TAKING_BACK_MS = 7 * 86_400_000;

/** A row of `champion_roles`, whose migration explains the columns. */
export interface ChampionRole {
  readonly serverId: string;
  readonly state: 'off' | 'starting' | 'on';
  readonly roleId: string | null;
  readonly madeAfter: string | null;
  readonly period: string | null;
  readonly problem: RoleProblem | null;
  readonly failures: number;
  readonly dueAt: number | null;
  readonly claimedUntil: number;
}

interface Holder {
  readonly playerId: string;
  /** Whether Discord has said that they have the role. */
  readonly confirmed: 0 | 1;
}

const ROLE = `SELECT server_id serverId, state, role_id roleId, made_after madeAfter, period, problem,
  failures, due_at dueAt, claimed_until claimedUntil FROM champion_roles`;

export function findChampionRole(store: Store, serverId: string): ChampionRole | undefined {
  return store.sql<ChampionRole>(`${ROLE} WHERE server_id = ?`).get(serverId);
}

export function findDueChampionRole(store: Store, now: number): ChampionRole | undefined {
  return store
    .sql<ChampionRole>(`${ROLE} WHERE due_at <= @now AND claimed_until <= @now
      ORDER BY due_at LIMIT 1`)
    .get({ now });
}

export function insertChampionRole(store: Store, serverId: string): void {
  store
    .sql("INSERT OR IGNORE INTO champion_roles (server_id, state) VALUES (?, 'off')")
    .run(serverId);
}

export function updateChampionRole(
  store: Store,
  serverId: string,
  changes: Partial<ChampionRole>,
): void {
  const stored = findChampionRole(store, serverId);
  if (!stored) return;
  store
    .sql(`UPDATE champion_roles SET state = @state, role_id = @roleId, made_after = @madeAfter,
        period = @period, problem = @problem, failures = @failures, due_at = @dueAt,
        claimed_until = @claimedUntil
      WHERE server_id = @serverId`)
    .run({ ...stored, ...changes });
}

/** Has the role compared with Discord before any that is only due. */
export function checkRoleSoon(store: Store, serverId: string): void {
  store
    .sql('UPDATE champion_roles SET due_at = 0 WHERE server_id = ? AND due_at IS NOT NULL')
    .run(serverId);
}

export function holdersOf(store: Store, serverId: string): Holder[] {
  return store
    .sql<Holder>('SELECT player_id playerId, confirmed FROM champions WHERE server_id = ?')
    .all(serverId);
}

export function insertHolder(store: Store, serverId: string, playerId: string): void {
  store
    .sql(`INSERT INTO champions (server_id, player_id) VALUES (?, ?)
      ON CONFLICT DO UPDATE SET forget_at = NULL`)
    .run(serverId, playerId);
}

/** Without a player, for all who may have the role. */
export function setConfirmed(
  store: Store,
  serverId: string,
  playerId: string | null,
  confirmed: boolean,
): void {
  store
    .sql(`UPDATE champions SET confirmed = ?
      WHERE server_id = ? AND player_id = coalesce(?, player_id)`)
    .run(Number(confirmed), serverId, playerId);
}

/** Without a player, all of them. */
export function deleteHolders(store: Store, serverId: string, playerId: string | null): void {
  store
    .sql('DELETE FROM champions WHERE server_id = ? AND player_id = coalesce(?, player_id)')
    .run(serverId, playerId);
}

/** Has the role taken back from a player whose data is being deleted. */
export function releaseHolder(store: Store, player: string): void {
  const servers = store.sql<string>(`UPDATE champions
    SET forget_at = (SELECT asked_at FROM erasures WHERE player_id = @player) + ${TAKING_BACK_MS}
    WHERE player_id = @player RETURNING server_id`);
  for (const serverId of servers.pluck().all({ player })) checkRoleSoon(store, serverId);
}

export function pruneHolders(store: Store, now: number): number {
  return store.sql('DELETE FROM champions WHERE forget_at <= ?').run(now).changes;
}

/** Someone who may have been given a role, by the account of another copy of the database. */
export interface KnownHolder {
  readonly serverId: string;
  readonly roleId: string;
  readonly playerId: string | null;
}

export const KNOWN_HOLDERS = `SELECT server_id serverId, role_id roleId, player_id playerId
  FROM champion_roles LEFT JOIN champions USING (server_id) WHERE role_id NOT NULL`;

/**
 * The bot cannot ask Discord who has a role. So a restored database learns of the roles that were made
 * and given after it, and every role is then put right.
 */
export function doubtHolders(store: Store, known: readonly KnownHolder[]): void {
  // Ids rise with time, and a role is only ever made in place of an older one.
  const noteRole = store.sql(`INSERT INTO champion_roles (server_id, state, role_id)
    VALUES (@serverId, 'off', @roleId) ON CONFLICT DO UPDATE SET role_id = @roleId, made_after = NULL
    WHERE role_id IS NULL OR CAST(role_id AS INTEGER) < CAST(@roleId AS INTEGER)`);
  const noteHolder = store.sql(`INSERT OR IGNORE INTO champions (server_id, player_id, forget_at)
    VALUES (@serverId, @playerId, @forgetAt)`);
  // Any of them may have deleted their data since that copy was made.
  const forgetAt = Date.now() + TAKING_BACK_MS;
  // A server's data is purged by way of this row.
  const noteServer = store.sql('INSERT OR IGNORE INTO servers (id) VALUES (@serverId)');
  for (const holder of known) {
    noteServer.run(holder);
    noteRole.run(holder);
    if (holder.playerId !== null) noteHolder.run({ ...holder, forgetAt });
  }
  store.sql('UPDATE champions SET confirmed = 0').run();
  store.sql('UPDATE champion_roles SET due_at = 0, claimed_until = 0').run();
}
