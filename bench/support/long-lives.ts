import type { Database } from 'better-sqlite3';
import type { Day } from '../../src/engine/calendar.js';
import { channelIn, memberOf, serverId } from './cast.js';

const counting = (name: string, count: string): string =>
  `${name} (n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM ${name} WHERE n + 1 < ${count})`;

/** The moves and results of the won games after `@last`, which took 3 to 7 guesses. */
const PLAY_OUT = [
  `WITH RECURSIVE ${counting('turns', '7')}
    INSERT INTO moves (game_id, turn, player_id, guess, black, white, played_at)
    SELECT id, n, starter_id, iif(n = 2 + id % 5, code, '556' || (n + 1)), iif(n = 2 + id % 5, 4, 0), 0, ended_at
    FROM games CROSS JOIN turns WHERE id > @last AND n <= 2 + id % 5`,
  `INSERT INTO results (player_id, ended_at, game_id, server_id, season, day, category, outcome,
      guesses, hinted, points, gain)
    SELECT starter_id, ended_at, id, server_id, 1, date(ended_at / 1000, 'unixepoch'),
      iif(mode = 'daily', mode, 'normal'), 'won', 3 + id % 5, 0, 0, 0 FROM games WHERE id > @last`,
];

function runAll(db: Database, statements: readonly string[], values: object): void {
  const last = db.prepare('SELECT coalesce(max(id), 0) FROM games').pluck().get();
  for (const statement of statements) db.prepare(statement).run({ ...values, last });
}

const GAME = `INSERT INTO games (mode, server_id, channel_id, starter_id, sole_id, pegs, colours,
  repeats, guesses, code, started_at, ending, ended_at)`;

/** Gives a server's member 0 this many more won games, ten minutes apart, up to now. */
export function addGames(db: Database, server: number, games: number): void {
  const insert = `WITH RECURSIVE ${counting('back', '@games')} ${GAME}
    SELECT 'fair', @server, @channel, @player, NULL, 4, 6, 1, 10, '1234', @now - n * 600000, 'won', @now - n * 600000
    FROM back ORDER BY n DESC`;
  runAll(db, [insert, ...PLAY_OUT], {
    games,
    now: Date.now(),
    server: serverId(server),
    channel: channelIn(server, 0).id,
    player: memberOf(server, 0).id,
  });
}

interface Dailies {
  readonly server: number;
  /** The server's first so many members have solved every puzzle of so many days. */
  readonly players: number;
  readonly days: number;
  readonly lastDay: Day;
}

export function addDailies(db: Database, { server, ...counts }: Dailies): void {
  const day = "date(started_at / 1000, 'unixepoch')";
  const statements = [
    `WITH RECURSIVE ${counting('back', '@days')}, ${counting('members', '@players')},
      plays AS (SELECT CAST(@first + members.n AS TEXT) player,
        (unixepoch(@lastDay) - back.n * 86400) * 1000 at FROM back, members)
      ${GAME} SELECT 'daily', NULL, NULL, player, player, 4, 6, 1, 10, '1234', at, 'won', at
      FROM plays ORDER BY at`,
    ...PLAY_OUT,
    `INSERT INTO tries (player_id, day, game_id, zone)
      SELECT sole_id, ${day}, id, 'UTC' FROM games WHERE id > @last`,
    `INSERT INTO entries (player_id, day, server_id, score, ended_at, season)
      SELECT sole_id, ${day}, @server, 8 - id % 5, ended_at, 1 FROM games WHERE id > @last`,
    `INSERT OR IGNORE INTO names (player_id, server_id, name)
      SELECT sole_id, @server, 'Player ' || (substr(sole_id, -6) + 1) FROM games WHERE id > @last`,
    `INSERT INTO standings (server_id, period, ranking, player_id, points, wins, guesses)
      SELECT @server, iif(column1, 's1', 'w' || date(${day}, '-6 days', 'weekday 1')), 'daily', sole_id, 0, 1, 3 + id % 5
      FROM games CROSS JOIN (VALUES (0), (1)) WHERE id > @last
      ON CONFLICT DO UPDATE SET wins = wins + 1, guesses = guesses + excluded.guesses`,
  ];
  const first = BigInt(memberOf(server, 0).id);
  runAll(db, statements, { ...counts, first, server: serverId(server) });
}
