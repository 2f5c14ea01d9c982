import { createHmac } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { DAILY_SCORE, finalRows, rankedNow, recount, winsIn, withinCap } from './boards.js';
import { HOMES } from './game.js';
import type { Model } from './model.js';
import { MOST_MISSED_MS } from './race-rules.js';
import { fits, type Move } from './rules.js';

const FIRST_RATING = 1500;
const DIFFERENCES_SHOWN = 5;

type Row = readonly unknown[];

function compare(db: Database, what: string, query: string, expected: readonly Row[]): string[] {
  const surplus = new Map<string, number>();
  const count = (row: Row, by: number): void => {
    const key = JSON.stringify(row);
    surplus.set(key, (surplus.get(key) ?? 0) + by);
  };
  for (const row of db.prepare(query).raw().all()) count(row as Row, 1);
  for (const row of expected) count(row, -1);
  return [...surplus]
    .filter(([, extra]) => extra !== 0)
    .slice(0, DIFFERENCES_SHOWN)
    .map(([row, extra]) => `${extra > 0 ? 'Unexpected' : 'Missing'} ${what}: ${row}`);
}

/** A season must be stored as it ended, and a week or a month as it was at some time after its end. */
function auditFinalBoards(db: Database, model: Model): string[] {
  const seasons = [...model.servers].flatMap(([id, { season }]) =>
    Array.from({ length: season - 1 }, (_, index) => [id, `s${index + 1}`]),
  );
  const periods = db.prepare<[], string[]>('SELECT server_id, period FROM final_periods').raw();
  const wrong = periods.all().flatMap(([server = '', period = '']) => {
    const { seasons: ended, pastBoards } = model.server(server);
    const states = period[0] === 's' ? [ended] : [rankedNow(model, server), ...pastBoards];
    const query = `SELECT ranking, rank, player_id, points, wins, guesses FROM final_standings
      WHERE server_id = '${server}' AND period = '${period}'`;
    const differences = states.map((state) =>
      compare(db, `place in ${period} of ${server}`, query, finalRows(state, period)),
    );
    return differences.sort((a, b) => a.length - b.length)[0] ?? [];
  });
  const stored = "SELECT server_id, period FROM final_periods WHERE period LIKE 's%'";
  return [...compare(db, 'ended season', stored, seasons), ...wrong];
}

function auditBoards(db: Database, model: Model): string[] {
  return [
    ...compare(
      db,
      'standing',
      `SELECT server_id, period, ranking, player_id, points, wins, guesses FROM standings
        WHERE points OR wins OR guesses`,
      [...model.servers.keys()].flatMap((server) =>
        recount(model, server).map(({ period, ranking, player, points, wins, guesses }) => [
          ...[server, period, ranking, player],
          ...[points, wins, guesses],
        ]),
      ),
    ),
    ...compare(
      db,
      'daily result',
      `SELECT server_id, day, iif(player_id LIKE 'former-%', NULL, player_id), score, voided
        FROM entries WHERE score IS NOT NULL`,
      model.puzzleResults.map(({ server, game, player, voided = false }) => [
        ...[server, game.day, player],
        ...[game.ending === 'won' ? DAILY_SCORE - game.moves.length : 0, +voided],
      ]),
    ),
    ...auditFinalBoards(db, model),
  ];
}

/** Whoever is off the rankings is stored by id or, from a deletion until they play there, by hash. */
function auditUnranked(db: Database, model: Model): string[] {
  const secret = db.prepare<[], string>('SELECT secret FROM hash_key').pluck().get() ?? '';
  const held = db.prepare("SELECT hash FROM holds WHERE kind = 'unranked'").pluck().all();
  const storedAs = (server: string, player: string): string => {
    const hash = createHmac('sha256', secret).update(`unranked ${server} ${player}`).digest('hex');
    return model.erased.has(player) && held.includes(hash) ? hash : player;
  };
  return compare(
    db,
    'unranked player',
    `SELECT server_id, player_id FROM unranked
      UNION ALL SELECT server_id, hash FROM holds WHERE kind = 'unranked'`,
    [...model.servers].flatMap(([id, { unranked }]) =>
      [...unranked].map((player) => [id, storedAs(id, player)]),
    ),
  );
}

/** A race that was settled twice would count twice towards a rating, or move it twice. */
function auditRaces(db: Database, model: Model): string[] {
  const races = [...model.races.values()];
  const missed = db.prepare<[number], number>('SELECT missed_ms FROM races WHERE id = ?').pluck();
  const racesRated = new Map<string, number>();
  for (const { id, server, places } of races) {
    if (Number(missed.get(id)) >= MOST_MISSED_MS) continue;
    for (const [{ onlyPlayer }, { isRated }] of places) {
      const key = String([server, onlyPlayer]);
      if (isRated && onlyPlayer) racesRated.set(key, (racesRated.get(key) ?? 0) + 1);
    }
  }
  return [
    ...compare(
      db,
      'race',
      'SELECT id, server_id, channel_id, starter_id, level, started_at, ends_at, ending FROM races',
      races.map((race) => [
        ...[race.id, race.server, race.channel, race.starter, race.level, race.startedAt],
        ...[race.endsAt, race.ending],
      ]),
    ),
    ...compare(
      db,
      'tournament',
      // A last round that nobody joined ends it either way.
      `SELECT id, channel_id, starter_id, level, minutes, rounds, played,
          iif(ending = 'deserted' AND played = rounds, 'finished', ending)
        FROM (SELECT *, (SELECT count(*) FROM races WHERE series = t.series) played FROM tournaments t)`,
      model.tournaments.map((each) => [
        ...[each.id, each.channel, each.starter, each.level, each.minutes, each.length],
        ...[each.rounds.length, each.ending],
      ]),
    ),
    ...compare(
      db,
      'outage longer than its race',
      'SELECT id FROM races WHERE missed_ms > ends_at - started_at',
      [],
    ),
    ...compare(
      db,
      'racer',
      `SELECT race_id, player_id, game_id, done, place FROM racers
        UNION ALL SELECT race_id, NULL, id, done, place FROM former_racers`,
      races.flatMap(({ id, racers, places }) =>
        [...racers.values()].map((game) => [
          ...[id, game.onlyPlayer, game.id],
          ...[game.done?.how, places.get(game)?.place],
        ]),
      ),
    ),
    ...compare(
      db,
      'gain without solving',
      "SELECT game_id FROM racers WHERE rating_change > 0 AND done IS NOT 'won'",
      [],
    ),
    ...compare(
      db,
      'rating',
      `SELECT server_id, player_id, races, round(rating) - (SELECT total(rating_change)
          FROM racers own JOIN races ON id = race_id
          WHERE own.player_id = ratings.player_id AND races.server_id = ratings.server_id)
        FROM ratings`,
      [...racesRated].map(([key, count]) => [...key.split(','), count, FIRST_RATING]),
    ),
  ];
}

function misscored(db: Database): string[] {
  return db
    .prepare<[], Move & { id: number; code: string }>(`SELECT id, code, guess, black, white
      FROM moves JOIN games ON id = game_id WHERE code IS NOT NULL`)
    .all()
    .filter((move) => !fits(move.code, move))
    .slice(0, DIFFERENCES_SHOWN)
    .map(({ id, guess }) => `Wrong score: ${guess} in game ${id}`);
}

/** Every way in which the database differs from the model, or from a recount of its moves. */
export function audit(db: Database, model: Model): { problems: string[]; capped: number } {
  const games = [...model.games.values()];
  const results = model.finished.flatMap((game) => game.results.map((each) => ({ ...each, game })));
  const wins = [...model.servers.keys()].map((server) => winsIn(model, server));
  const capped = wins.flat().length - wins.flatMap((each) => withinCap(each, true)).length;
  const problems = [
    ...compare(db, 'integrity', 'PRAGMA integrity_check', [['ok']]),
    ...compare(db, 'broken reference', 'PRAGMA foreign_key_check', []),
    ...compare(
      db,
      'game',
      `SELECT id, mode, server_id, channel_id, starter_id, sole_id, code, ending, ended_by,
        pegs, colours, repeats, guesses, takes_turns FROM games`,
      games.map(({ rules, ...game }) => [
        ...[game.id, game.mode, HOMES[game.mode] === 'player' ? null : game.server],
        ...[game.channel, game.starter, game.onlyPlayer, game.code],
        ...[game.ending, game.endedBy, rules.pegs, rules.colours, +rules.repeats, rules.guesses],
        +game.takesTurns,
      ]),
    ),
    ...compare(
      db,
      'move',
      'SELECT game_id, turn, player_id, guess, black, white FROM moves',
      games.flatMap(({ id, moves }) =>
        moves.map(({ player, guess, black, white }, turn) => [
          id,
          turn,
          player,
          guess,
          black,
          white,
        ]),
      ),
    ),
    ...misscored(db),
    ...compare(
      db,
      'result',
      'SELECT game_id, player_id, season, day, outcome, hinted, points, voided FROM results',
      results.map(({ game, player, outcome, hinted, points, voided = false }) => [
        ...[game.id, player, game.season, game.day],
        ...[outcome, +hinted, points, +voided],
      ]),
    ),
    ...auditBoards(db, model),
    ...compare(
      db,
      'round',
      'SELECT game_id, points FROM rounds',
      games
        .filter(({ roundPoints }) => roundPoints !== undefined)
        .map(({ id, roundPoints }) => [id, roundPoints]),
    ),
    ...compare(
      db,
      'riddle',
      'SELECT game_id, player_id, level, grade, clues FROM riddles',
      [...model.riddles.values()].map(({ id, onlyPlayer, riddle }) => [
        id,
        onlyPlayer,
        riddle?.level,
        riddle?.grade,
        riddle?.clues,
      ]),
    ),
    ...auditUnranked(db, model),
    ...auditRaces(db, model),
  ];
  return { problems, capped };
}
