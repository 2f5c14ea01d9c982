import { statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { DAILY_CAP, shareWin } from '../../src/engine/points.js';
import { drawCode, LEVELS, type Level, type Random } from '../../src/engine/rules.js';
import { type Row, scoreGuess } from '../../src/engine/score.js';
import { openDatabase } from '../../src/store/database.js';
import { channelIn, memberOf, seededRandom, serverId, skewed, teamSize } from './cast.js';
import { createCodebreaker } from './codebreaker.js';

/** The server that holds a tenth of the games. Its member 0 plays the most. */
export const LARGEST = 0;
export const membersOfLargest = (games: number): number => games / 50;
export const serversFor = (games: number): number => games / 500;

const MEMBERS_ELSEWHERE = 40;
const CHANNELS = 5;
const SCRIPTS = 3000;
const YEAR_MS = 365 * 86_400_000;
const MOVE_MS = 20_000;
const LEVEL_MIX: readonly Level[] = ['easy', 'normal', 'normal', 'normal', 'hard', 'expert'];

// A script is one game played by the rules, with numbered seats. A stored game is a script with a
// place, a time and a player in each member, so that SQL can make the rest.
const SCAFFOLD = `
CREATE TEMP TABLE scripts (script INTEGER PRIMARY KEY, level, pegs, colours, repeats, guesses, code, ending, turns);
CREATE TEMP TABLE lines (script INTEGER, turn INTEGER, member INTEGER, guess, black, white, PRIMARY KEY (script, turn)) WITHOUT ROWID;
CREATE TEMP TABLE shares (script INTEGER, member INTEGER, points, PRIMARY KEY (script, member)) WITHOUT ROWID;
CREATE TEMP TABLE plays (game INTEGER PRIMARY KEY, script INTEGER, server, channel, at, first, second, third);`;

const PLAYER = 'CASE member WHEN 0 THEN first WHEN 1 THEN second ELSE third END';
const SAME_DAY = 'PARTITION BY player_id, server_id, day';

// Rows go in by time, as in real play, which leaves pages less full than sorted rows would.
const FILL = `
INSERT INTO games (id, mode, server_id, channel_id, starter_id, pegs, colours, repeats, guesses, code, started_at, ending, ended_at)
  SELECT game, 'fair', server, channel, first, pegs, colours, repeats, guesses, code, at - turns * ${MOVE_MS}, ending, at
  FROM plays CROSS JOIN scripts USING (script);

INSERT INTO moves (game_id, turn, player_id, guess, black, white, played_at)
  SELECT game, turn, ${PLAYER}, guess, black, white, at - (turns - 1 - turn) * ${MOVE_MS}
  FROM plays CROSS JOIN scripts USING (script) CROSS JOIN lines USING (script);

INSERT INTO results (player_id, ended_at, game_id, server_id, season, day, category, outcome, guesses, hinted, points, gain, cap)
  SELECT ${PLAYER}, at, game, server, 1, date(at / 1000, 'unixepoch'), level, ending, turns, 0, points, points, ${DAILY_CAP}
  FROM plays CROSS JOIN scripts USING (script) CROSS JOIN shares USING (script);

CREATE TEMP TABLE scoring AS
  SELECT player_id, server_id, day, ended_at, game_id, category, guesses, points,
    row_number() OVER (${SAME_DAY} ORDER BY points DESC, ended_at) place,
    row_number() OVER (${SAME_DAY} ORDER BY ended_at) arrival
  FROM results WHERE points > 0;

UPDATE results SET gain = max(0, points - (
    SELECT earlier.points FROM results earlier
    WHERE earlier.player_id = results.player_id AND earlier.day = results.day
      AND earlier.ended_at BETWEEN results.ended_at - 86400000 AND results.ended_at - 1
    ORDER BY earlier.points DESC LIMIT 1 OFFSET ${DAILY_CAP - 1}))
  WHERE (game_id, player_id) IN (SELECT game_id, player_id FROM scoring WHERE arrival > ${DAILY_CAP});

INSERT INTO standings (server_id, period, ranking, player_id, points, wins, guesses)
  SELECT server_id,
    CASE period.column1 WHEN 's' THEN 's1' WHEN 'm' THEN 'm' || substr(day, 1, 7)
      ELSE 'w' || date(day, '-6 days', 'weekday 1') END,
    coalesce(ranking.column1, category), player_id, points, 1, guesses
  FROM (SELECT * FROM scoring WHERE place <= ${DAILY_CAP} ORDER BY ended_at LIMIT -1)
    CROSS JOIN (VALUES ('s'), ('m'), ('w')) period CROSS JOIN (VALUES ('overall'), (NULL)) ranking
  WHERE true ON CONFLICT DO UPDATE
  SET points = points + excluded.points, wins = wins + 1, guesses = guesses + excluded.guesses;

INSERT INTO names (player_id, server_id, name)
  SELECT DISTINCT player_id, server_id, 'Player ' || (substr(player_id, -6) + 1) FROM results;
INSERT INTO players (id, welcomed) SELECT player_id, 1 FROM names;
INSERT INTO servers (id, listed) SELECT DISTINCT server_id, 1 FROM names;`;

// The largest server's other kinds of board are as long as its season's: ratings, today's puzzle and
// last week, which is final.
const SEASON = `FROM standings
  WHERE server_id = '${serverId(LARGEST)}' AND period = 's1' AND ranking = 'overall'`;
const LAST_WEEK = "'w' || date('now', '-13 days', 'weekday 1')";
const OTHER_BOARDS = `
INSERT INTO ratings (server_id, player_id, rating, deviation, volatility, rated_at, certain_until, races)
  SELECT server_id, player_id, 1000 + points % 997, 100, 0.06, 0, iif(wins % 2, 0, 1e13), wins ${SEASON};
INSERT INTO entries (player_id, day, server_id, score, ended_at, season)
  SELECT player_id, date('now'), server_id, guesses % 11, points, 1 ${SEASON};
INSERT INTO final_periods (server_id, period) VALUES ('${serverId(LARGEST)}', ${LAST_WEEK});
INSERT INTO final_standings (server_id, period, ranking, position, rank, player_id, points, wins, guesses)
  SELECT server_id, ${LAST_WEEK}, ranking, row_number() OVER (ORDER BY points DESC, player_id),
    rank() OVER (ORDER BY points DESC), player_id, points, wins, guesses ${SEASON};`;

const BALANCED = `SELECT (SELECT sum(gain) FROM results)
  = (SELECT sum(points) FROM standings WHERE period = 's1' AND ranking = 'overall')`;

function writeScripts(db: Database, random: Random): void {
  const addScript = db.prepare(
    'INSERT INTO scripts (script, level, pegs, colours, repeats, guesses, code, ending, turns) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
  );
  const addLine = db.prepare(
    'INSERT INTO lines (script, turn, member, guess, black, white) VALUES (?, ?, ?, ?, ?, ?)',
  );
  const addShare = db.prepare('INSERT INTO shares (script, member, points) VALUES (?, ?, ?)');
  for (let script = 0; script < SCRIPTS; script++) {
    const level = LEVEL_MIX[script % LEVEL_MIX.length] as Level;
    const { pegs, colours, repeats, guesses } = LEVELS[level];
    const [code, seats] = [drawCode(LEVELS[level], random), teamSize(random)];
    const breaker = createCodebreaker(level, random);
    const moves: (Row & { playerId: number })[] = [];
    for (let over = false; !over; ) {
      const guess = breaker.guess();
      const move = { guess, score: scoreGuess(code, guess), playerId: moves.length % seats };
      addLine.run(script, moves.length, move.playerId, guess, move.score.black, move.score.white);
      moves.push(move);
      over = breaker.learn(move);
    }
    const won = moves.at(-1)?.guess === code;
    const ending = won ? 'won' : 'lost';
    addScript.run(script, level, pegs, colours, +repeats, guesses, code, ending, moves.length);
    const shares = won ? shareWin(level, moves) : new Map(moves.map((move) => [move.playerId, 0]));
    for (const [member, points] of shares) addShare.run(script, member, points);
  }
}

function writePlays(db: Database, games: number, random: Random): void {
  const addPlay = db.prepare(
    'INSERT INTO plays (game, script, server, channel, at, first, second, third) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
  );
  const now = Date.now();
  for (let game = 1; game <= games; game++) {
    const server = game % 10 === 0 ? LARGEST : 1 + random(serversFor(games) - 1);
    const members = server === LARGEST ? membersOfLargest(games) : MEMBERS_ELSEWHERE;
    const team = new Set<string>();
    while (team.size < 3) team.add(memberOf(server, skewed(random, members)).id);
    const at = Math.round(now - YEAR_MS * (1 - game / games));
    const channel = channelIn(server, random(CHANNELS)).id;
    addPlay.run(game, random(SCRIPTS), serverId(server), channel, at, ...team);
  }
}

interface Archive {
  readonly bytes: number;
  readonly moves: number;
  /** In the largest server: those on its leaderboard, and the games of its most active member. */
  readonly ranked: number;
  readonly mostGames: number;
}

/** Makes a database of a year's finished games, which ends now. */
export function writeArchive(path: string, games: number): Archive {
  const random = seededRandom(games);
  const db = openDatabase(path);
  const ask = (query: string, ...values: unknown[]): number =>
    db
      .prepare<unknown[], number>(query)
      .pluck()
      .get(...values) as number;
  try {
    db.pragma('journal_mode = MEMORY');
    db.pragma('foreign_keys = OFF');
    db.pragma('temp_store = MEMORY');
    db.pragma('cache_size = -1000000');
    db.exec(SCAFFOLD);
    db.transaction(() => {
      writeScripts(db, random);
      writePlays(db, games, random);
      db.exec(FILL + OTHER_BOARDS);
    })();
    db.pragma('journal_mode = WAL');
    if (!ask(BALANCED)) throw new Error('The standings differ from the results.');
    return {
      bytes: statSync(path).size,
      moves: ask('SELECT count(*) FROM moves'),
      ranked: ask(
        `SELECT count(*) FROM standings WHERE server_id = ? AND period = 's1' AND ranking = 'overall'`,
        serverId(LARGEST),
      ),
      mostGames: ask('SELECT count(*) FROM results WHERE player_id = ?', memberOf(LARGEST, 0).id),
    };
  } finally {
    db.close();
  }
}
