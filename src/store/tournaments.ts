import type { Level } from '../engine/rules.js';
import type { RoundRun } from '../engine/tournament.js';
import type { Hold } from './holds.js';
import type { Store } from './store.js';

export interface NewTournament {
  readonly serverId: string;
  readonly channelId: string;
  /** Null where the bot started it, or its starter has deleted their data. */
  readonly starterId: string | null;
  /** The server's Discord language, where no interaction gives one. */
  readonly locale: string | null;
  readonly level: Level;
  readonly minutes: number;
  readonly rounds: number;
}

/**
 * `finished` played every round, `deserted` had a round that nobody joined, and `lapsed` had one that
 * nobody started.
 */
export type TournamentEnding = 'finished' | 'deserted' | 'lapsed' | 'stopped';

export interface Tournament extends NewTournament {
  readonly id: number;
  /** Its first round's id. Null until that begins. */
  readonly series: number | null;
  /** The last round that a player started, by the command or by a tap. */
  readonly tappedRound: number;
  /** After a `round` comes a `break`, then `posting` the next card, or else `waiting` for a tap. */
  readonly stage: 'round' | 'break' | 'posting' | 'waiting';
  /** When the next round is to start by itself. */
  readonly nextAt: number | null;
  /** When the stage runs out. Null during a round, and once it has ended. */
  readonly dueAt: number | null;
  readonly ending: TournamentEnding | null;
}

const TOURNAMENT = `SELECT id, server_id serverId, channel_id channelId, starter_id starterId, locale,
  level, minutes, rounds, series, tapped_round tappedRound, stage, next_at nextAt, due_at dueAt,
  ending FROM tournaments`;

export function findTournament(store: Store, id: number): Tournament | undefined {
  return store.sql<Tournament>(`${TOURNAMENT} WHERE id = ?`).get(id);
}

export function findOpenTournament(store: Store, channelId: string): Tournament | undefined {
  const open = store.sql<Tournament>(`${TOURNAMENT} WHERE channel_id = ? AND ending IS NULL`);
  return open.get(channelId);
}

export function findDueTournament(store: Store, now: number): Tournament | undefined {
  return store.sql<Tournament>(`${TOURNAMENT} WHERE due_at <= ? ORDER BY due_at LIMIT 1`).get(now);
}

/** The tournaments that wait for a tap, and that the bot has not looked at since this time. */
export function waitsUnseenSince(store: Store, time: number): Tournament[] {
  const unseen = store.sql<Tournament>(`${TOURNAMENT} INDEXED BY one_open_tournament_a_channel
    WHERE ending IS NULL AND stage = 'waiting'
      AND (SELECT seen_at FROM races WHERE series = tournaments.series ORDER BY id DESC LIMIT 1) <= ?`);
  return unseen.all(time);
}

/** The tournament that a race is a round of. */
export function tournamentOf(store: Store, { series }: { series: number }): Tournament | undefined {
  return store.sql<Tournament>(`${TOURNAMENT} WHERE series = ?`).get(series);
}

export function insertTournament(store: Store, tournament: NewTournament): Tournament {
  const { lastInsertRowid } = store
    .sql(`INSERT INTO tournaments (server_id, channel_id, starter_id, locale, level, minutes, rounds,
        stage)
      VALUES (@serverId, @channelId, @starterId, @locale, @level, @minutes, @rounds, 'break')`)
    .run(tournament);
  return findTournament(store, Number(lastInsertRowid)) as Tournament;
}

export function saveTournament(store: Store, tournament: Tournament): void {
  store
    .sql(`UPDATE tournaments SET series = @series, tapped_round = @tappedRound, stage = @stage,
      next_at = @nextAt, due_at = @dueAt, ending = @ending WHERE id = @id`)
    .run(tournament);
}

/** What remembers that a player was in an open tournament, once they have deleted their data. */
export function tournamentHold(id: number): Hold {
  return { kind: 'race', scope: `tournament-${id}` };
}

/** Whether this player has joined any round, or with null whether anybody has. */
export function hasJoined(store: Store, { series }: Tournament, playerId: string | null): boolean {
  const joined = store.sql(`SELECT 1 FROM races WHERE series = @series AND (
    EXISTS (SELECT 1 FROM racers WHERE race_id = races.id AND player_id = coalesce(@playerId, player_id))
    OR @playerId IS NULL AND EXISTS (SELECT 1 FROM former_racers WHERE race_id = races.id))`);
  return joined.get({ series, playerId }) !== undefined;
}

/** A player's id, or a number that stands for one who has deleted their data. */
type TableRacer = string | number;

/** The runs of those who guessed, in each round that counts up to this race. */
export function roundsUpTo(
  store: Store,
  { series, id }: { series: number; id: number },
): RoundRun<TableRacer>[][] {
  const counts =
    "series = @series AND races.id <= @id AND races.ending = 'settled' AND NOT races.unranked";
  const runs = store.sql<RoundRun<TableRacer> & { raceId: number }>(`SELECT race_id raceId, game_id,
        player_id racer, iif(done = 'won', done_at - games.started_at, NULL) solvedInMs,
        (SELECT count(*) FROM moves WHERE game_id = games.id) guesses
      FROM races CROSS JOIN racers ON race_id = races.id CROSS JOIN games ON games.id = game_id
      WHERE ${counts}
    UNION ALL SELECT race_id, former_racers.id, former, solved_in_ms, guesses
      FROM races CROSS JOIN former_racers ON race_id = races.id WHERE ${counts}
    ORDER BY 1, 2`);
  const rounds = new Map<number, RoundRun<TableRacer>[]>();
  for (const run of runs.all({ series, id })) {
    if (run.guesses > 0) rounds.set(run.raceId, [...(rounds.get(run.raceId) ?? []), run]);
  }
  return [...rounds.values()];
}
