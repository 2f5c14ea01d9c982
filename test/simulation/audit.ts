import type { Database } from 'better-sqlite3';
import type { Result } from './game.js';
import { type Game, HOMES } from './game.js';
import type { Model } from './model.js';
import { fits, levelOf, type Move } from './rules.js';

const DAILY_CAP = 10;
const FIRST_RATING = 1500;
const DIFFERENCES_SHOWN = 5;

type Row = readonly unknown[];

interface Win extends Pick<Result, 'player' | 'points'> {
  readonly game: Game;
}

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

/** Each player's ten best of each day. Of two equal results, the earlier counts. */
function withinCap(results: readonly Win[], afreshEachSeason: boolean): Win[] {
  const counted = new Map<string, number>();
  return results
    .filter(({ points }) => points > 0)
    .toSorted((a, b) => b.points - a.points)
    .filter(({ game, player }) => {
      const key = String([player, game.server, game.day, afreshEachSeason && game.season]);
      counted.set(key, (counted.get(key) ?? 0) + 1);
      return (counted.get(key) ?? 0) <= DAILY_CAP;
    });
}

function weekAndMonth({ day = '' }: Game): string[] {
  const monday = new Date(day);
  while (monday.getUTCDay() !== 1) monday.setUTCDate(monday.getUTCDate() - 1);
  return [`w${monday.toISOString().slice(0, 10)}`, `m${day.slice(0, 7)}`];
}

function standingsOf(model: Model, results: readonly Win[]): Row[] {
  const totals = new Map<string, [number, number, number]>();
  const add = (server: string, periods: string[], ranking: unknown, win: Win): void => {
    for (const period of periods) {
      const key = String([server, period, ranking, win.player]);
      const [points, wins, guesses] = totals.get(key) ?? [0, 0, 0];
      totals.set(key, [points + win.points, wins + 1, guesses + win.game.moves.length]);
    }
  };
  const seasonOf = (server: string, season: number | undefined, { player }: Win): string =>
    `s${season}${
      model
        .server(server)
        .leftOut.get(season ?? 0)
        ?.has(player)
        ? '-unranked'
        : ''
    }`;
  for (const bySeason of [true, false]) {
    for (const win of withinCap(results, bySeason)) {
      const { server, season, rules } = win.game;
      const periods = bySeason ? [seasonOf(server, season, win)] : weekAndMonth(win.game);
      for (const ranking of ['overall', levelOf(rules)]) add(server, periods, ranking, win);
    }
  }
  for (const { game, server, season } of model.solvedPuzzles) {
    const win = { game, player: String(game.starter), points: 0 };
    add(server, [seasonOf(server, season, win), ...weekAndMonth(game)], 'daily', win);
  }
  return [...totals].map(([key, sums]) => [...key.split(','), ...sums]);
}

/** A race that was settled twice would count twice towards a rating, or move it twice. */
function auditRaces(db: Database, model: Model): string[] {
  const races = [...model.races.values()];
  const racesRated = new Map<string, number>();
  for (const { server, places } of races) {
    for (const [player, { isRated }] of places) {
      const key = String([server, player]);
      if (isRated) racesRated.set(key, (racesRated.get(key) ?? 0) + 1);
    }
  }
  return [
    ...compare(
      db,
      'race',
      `SELECT id, server_id, channel_id, starter_id, level, started_at, ends_at, takes_entries,
        ending FROM races`,
      races.map((race) => [
        ...[race.id, race.server, race.channel, race.starter, race.level, race.startedAt],
        ...[race.endsAt, +race.takesEntries, race.ending],
      ]),
    ),
    ...compare(
      db,
      'racer',
      'SELECT race_id, player_id, game_id, done, place FROM racers',
      races.flatMap(({ id, racers, places }) =>
        [...racers].map(([player, game]) => [
          ...[id, player, game.id],
          ...[game.done?.how, places.get(player)?.place],
        ]),
      ),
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
  const counted = withinCap(results, true);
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
        ...[game.channel, game.starter, game.sole, game.code],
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
      'SELECT game_id, player_id, season, day, outcome, hinted, points FROM results',
      results.map(({ game, player, outcome, hinted, points }) => [
        ...[game.id, player, game.season, game.day],
        ...[outcome, +hinted, points],
      ]),
    ),
    ...compare(
      db,
      'standing',
      `SELECT server_id, period, ranking, player_id, points, wins, guesses FROM standings
        WHERE points OR wins OR guesses`,
      standingsOf(model, results),
    ),
    ...compare(
      db,
      'round',
      'SELECT game_id, points FROM rounds',
      games
        .filter(({ roundPoints }) => roundPoints)
        .map(({ id, roundPoints }) => [id, roundPoints]),
    ),
    ...compare(
      db,
      'riddle',
      'SELECT game_id, player_id, level, grade, clues FROM riddles',
      [...model.riddles.values()].map(({ id, sole, riddle }) => [
        id,
        sole,
        riddle?.level,
        riddle?.grade,
        riddle?.clues,
      ]),
    ),
    ...compare(
      db,
      'unranked player',
      'SELECT server_id, player_id FROM unranked',
      [...model.servers].flatMap(([id, { unranked }]) => [...unranked].map((each) => [id, each])),
    ),
    ...auditRaces(db, model),
  ];
  return { problems, capped: results.filter(({ points }) => points > 0).length - counted.length };
}
