import { addDays, dayOf, dayStart } from '../engine/calendar.js';
import { nextPost } from '../engine/morning.js';
import { NOTICE_MS } from '../engine/night.js';
import { trueTimeOf } from './backup-files.js';
import { doubtHolders, type KnownHolder } from './champions.js';
import { type Deletion, fingerprintOf, recordDeletion } from './deletions.js';
import { beginErasure } from './erasure.js';
import { ensureId } from './identity.js';
import { findDuePosts, savePost } from './morning-posts.js';
import { noteNightHeld, saveSchedule, schedulesUntil, startAfter } from './nights.js';
import { serverSettings } from './servers.js';
import type { Store } from './store.js';

const LEAST_ID_JUMP = 1_000_000;
const ID_JUMP_EPOCH = Date.UTC(2025, 0, 1);
const MS_AN_ID = 100;
const WEEK_MS = 7 * 86_400_000;

/** What happened after a backup was made, as far as the old database and other backups can tell. */
export interface LaterRecords {
  readonly deletions: readonly Deletion[];
  readonly holders: readonly KnownHolder[];
  readonly posts: readonly { serverId: string; lastDay: string; lastDayEnd: number }[];
  readonly nights: readonly { serverId: string; lastDay: string }[];
}

const FORGET_AND_UNRANK = [
  // The announcements may have been sent since, and the messages may show a later ending that must
  // not be overwritten.
  'DELETE FROM announcements',
  'DELETE FROM live_messages',
  // Its later rounds may have been played since, and its winner named.
  `UPDATE tournaments SET ending = 'stopped', next_at = NULL, due_at = NULL WHERE ending IS NULL`,
  // Any of these codes may have been revealed since.
  'DELETE FROM invitations',
  'UPDATE games SET unranked = 1 WHERE ending IS NULL',
  'UPDATE races SET unranked = 1 WHERE ending IS NULL',
  // Time zones lie up to 26 hours apart, so three dates can be in play at once.
  'UPDATE puzzles SET unranked = 1 WHERE day IN (SELECT day FROM puzzles ORDER BY day DESC LIMIT 3)',
  // A server that was silent may have been heard from since.
  'UPDATE servers SET gone_since = NULL WHERE NOT purging',
];

/** Makes a copy safe to play on, and returns how many players' deletions it has to repeat. */
export function secureRestoredData(store: Store, id: string | null, since: LaterRecords): number {
  return store.transact(() => {
    ensureId(store, id);
    store
      .sql('UPDATE identity SET restored_at = ?, last_restored_race = (SELECT max(id) FROM races)')
      .run(Date.now());
    for (const statement of FORGET_AND_UNRANK) store.sql(statement).run();
    const notePost =
      store.sql(`UPDATE morning_posts SET last_day = @lastDay, last_day_end = @lastDayEnd
      WHERE server_id = @serverId AND last_day_end < @lastDayEnd`);
    for (const post of since.posts) notePost.run(post);
    doubtHolders(store, since.holders);
    for (const { serverId, lastDay } of since.nights) noteNightHeld(store, serverId, lastDay);
    jumpIds(store);
    return repeatDeletions(store, since.deletions);
  });
}

/**
 * Moves every id counter far ahead, so that no new row takes an id that an old button holds. The
 * jump grows with the date, so that a second restore of the same backup passes the first one's ids.
 */
function jumpIds(store: Store): void {
  const jump = Math.max(LEAST_ID_JUMP, Math.round((Date.now() - ID_JUMP_EPOCH) / MS_AN_ID));
  store
    .sql(`INSERT INTO sqlite_sequence (name, seq) SELECT name, 0 FROM sqlite_schema
      WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'
        AND name NOT IN (SELECT name FROM sqlite_sequence)`)
    .run();
  store.sql('UPDATE sqlite_sequence SET seq = seq + ?').run(BigInt(jump));
}

/**
 * Begins again each deletion that the backup lacks, and returns how many. The bot finishes them as
 * it starts, like any deletion that was cut short.
 */
function repeatDeletions(store: Store, deletions: readonly Deletion[]): number {
  const missed = deletions.filter((deletion) => recordDeletion(store, deletion));
  const askedAt = new Map(missed.map((deletion) => [deletion.fingerprint, deletion.askedAt]));
  if (askedAt.size === 0) return 0;
  let repeated = 0;
  for (const player of everyPlayer(store)) {
    const time = askedAt.get(fingerprintOf(player));
    if (time === undefined) continue;
    beginErasure(store, player, time);
    repeated++;
  }
  return repeated;
}

function everyPlayer(store: Store): Set<string> {
  const queries = store.sql<string>(`SELECT format('SELECT DISTINCT %s FROM %s WHERE %s NOT NULL',
      c.name, t.name, c.name)
    FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name IN ('player_id', 'starter_id', 'maker_id', 'opponent_id', 'ended_by')
    UNION ALL VALUES ('SELECT id FROM players')`);
  return new Set(
    queries
      .pluck()
      .all()
      .flatMap((query) => store.sql<string>(query).pluck().all()),
  );
}

/** A night whose card was due may have been announced, or played, since the copy was made. */
function skipNightsUntil(store: Store, then: number): void {
  const coming = store.sql<{ serverId: string; startsAt: number }>(`UPDATE nights
    SET state = 'offline', due_at = NULL WHERE state IN ('soon', 'waiting')
    RETURNING server_id serverId, starts_at startsAt`);
  const note = (serverId: string, start: number): void =>
    noteNightHeld(store, serverId, dayOf(start, serverSettings(store, serverId).zone));
  for (const { serverId, startsAt } of coming.all()) note(serverId, startsAt);
  for (const schedule of schedulesUntil(store, then + NOTICE_MS, -1)) {
    const latest = startAfter(store, schedule, then + NOTICE_MS - WEEK_MS) ?? Infinity;
    saveSchedule(store, { ...schedule, nextAt: startAfter(store, schedule, then + NOTICE_MS) });
    if (latest <= then + NOTICE_MS) note(schedule.serverId, latest);
  }
}

/**
 * Counts as sent each morning post whose hour had come by the time of a restore, and skips each such
 * night. Call it once `now` has been checked against Discord's time, and before any post is queued.
 */
export function skipPostsBeforeRestore(store: Store, now: number): void {
  const restoredAt = store.sql<number | null>('SELECT restored_at FROM identity').pluck().get();
  if (!restoredAt) return;
  const then = trueTimeOf(restoredAt, now);
  store.transact(() => {
    for (const post of findDuePosts(store, then, -1)) {
      const { zone } = serverSettings(store, post.serverId);
      const { day, at } = nextPost({ ...post, zone }, then);
      const lastDayEnd = dayStart(addDays(day, 1), zone);
      if (at <= then) savePost(store, { ...post, lastDay: day, lastDayEnd });
    }
    skipNightsUntil(store, then);
    store.sql('UPDATE identity SET restored_at = NULL').run();
  });
}
