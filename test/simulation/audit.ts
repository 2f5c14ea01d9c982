import type { Database } from 'better-sqlite3';
import type { Game, Model } from './model.js';
import { fits, levelOf, type Move, pointsFor } from './rules.js';

const DAILY_CAP = 10;
const DIFFERENCES_SHOWN = 5;

type Row = readonly unknown[];

interface Win {
  readonly game: Game;
  readonly player: string;
  readonly points: number;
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

function outcomeFor(game: Game, player: string): string {
  if (game.ending !== 'given-up') {
    return game.moves.some((move) => move.player === player) ? String(game.ending) : 'void';
  }
  const isMatchOrPuzzle = game.mode === 'challenge' || game.mode === 'daily';
  if (game.moves.length === 0 && !isMatchOrPuzzle) return 'void';
  const breaker = game.mode === 'challenge' ? game.sole : game.starter;
  return player === breaker && player === game.endedBy ? 'lost' : 'void';
}

function resultsOf(game: Game): Win[] {
  const level = game.mode === 'fair' && game.ending === 'won' && levelOf(game.rules);
  const shares = level ? pointsFor(level, game.moves) : undefined;
  const guessers = game.moves.map(({ player }) => player);
  const players = new Set([game.starter, game.sole, ...guessers, ...game.hinted]);
  return [...players]
    .filter((player) => player !== null)
    .map((player) => ({
      game,
      player,
      points: game.hinted.includes(player) ? 0 : (shares?.get(player) ?? 0),
    }));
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
  for (const bySeason of [true, false]) {
    for (const win of withinCap(results, bySeason)) {
      const { server, season, rules } = win.game;
      const periods = bySeason ? [`s${season}`] : weekAndMonth(win.game);
      for (const ranking of ['overall', levelOf(rules)]) add(server, periods, ranking, win);
    }
  }
  for (const { game, server, season } of model.solvedPuzzles) {
    const win = { game, player: game.starter, points: 0 };
    add(server, [`s${season}`, ...weekAndMonth(game)], 'daily', win);
  }
  return [...totals].map(([key, sums]) => [...key.split(','), ...sums]);
}

function roundsOf({ finished }: Model): Row[] {
  return finished
    .filter(
      (game) => game.mode === 'challenge' && game.sole && outcomeFor(game, game.sole) !== 'void',
    )
    .map(({ id, ending, moves, rules, hinted }) => [
      id,
      ending === 'won' && hinted.length === 0 ? moves.length : rules.guesses + 1,
    ]);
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
  const results = model.finished.flatMap(resultsOf);
  const counted = withinCap(results, true);
  const problems = [
    ...compare(db, 'integrity', 'PRAGMA integrity_check', [['ok']]),
    ...compare(db, 'broken reference', 'PRAGMA foreign_key_check', []),
    ...compare(
      db,
      'game',
      `SELECT id, mode, server_id, channel_id, starter_id, sole_id, code, ending, ended_by,
        pegs, colours, repeats, guesses FROM games`,
      games.map(({ rules, ...game }) => [
        ...[game.id, game.mode, game.server, game.channel, game.starter, game.sole, game.code],
        ...[game.ending, game.endedBy, rules.pegs, rules.colours, +rules.repeats, rules.guesses],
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
      results.map(({ game, player, points }) => [
        ...[game.id, player, game.season, game.day, outcomeFor(game, player)],
        ...[+game.hinted.includes(player), points],
      ]),
    ),
    ...compare(
      db,
      'standing',
      `SELECT server_id, period, ranking, player_id, points, wins, guesses FROM standings
        WHERE points OR wins OR guesses`,
      standingsOf(model, results),
    ),
    ...compare(db, 'round', 'SELECT game_id, points FROM rounds', roundsOf(model)),
  ];
  return { problems, capped: results.filter(({ points }) => points > 0).length - counted.length };
}
