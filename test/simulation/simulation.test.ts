import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MODE_NAMES } from '../../src/engine/modes.js';
import { cleanUp, scratchFolder } from '../support/process.js';
import { audit } from './audit.js';
import { Coverage } from './coverage.js';
import { expectationOf, faultIn, faultsInLog } from './replies.js';
import { LEVELS, pointsFor, score } from './rules.js';
import { type Outcome, simulate } from './simulation.js';

let run: Outcome;

beforeAll(async () => {
  const plan = { seed: 1, interactions: 1000, kills: 3, drops: 2, players: 48, servers: 6 };
  run = await simulate({ ...plan, folder: scratchFolder() });
  console.log(String(run.coverage));
}, 600_000);
afterAll(cleanUp);

test('nothing is lost, doubled, leaked or left stale, through lag, kills and faults', () => {
  expect(run.problems).toEqual([]);
});

test('the run met every mode, kind of place, way of playing and fault', () => {
  expect(run.coverage.missing()).toEqual([]);
  expect(run.coverage.of('Faults')).toMatchObject({ SIGKILL: 3, 'dropped gateway': 2 });
});

test.each(MODE_NAMES)('a run that has played no row of %s falls short', (mode) => {
  const coverage = new Coverage();
  for (const other of MODE_NAMES) if (other !== mode) coverage.add('Moves', other);
  expect(coverage.missing().filter((name) => name.startsWith('Moves'))).toEqual([`Moves: ${mode}`]);
});

describe('the audit of a tampered copy finds', () => {
  const ONE_MOVE = `(game_id, turn) = (SELECT game_id, turn FROM moves JOIN games ON id = game_id
    WHERE code IS NOT NULL LIMIT 1)`;

  test.each([
    ['a lost move', `DELETE FROM moves WHERE ${ONE_MOVE}`, /Missing move/],
    [
      'a doubled move',
      `INSERT INTO moves SELECT game_id, 99, player_id, guess, black, white, played_at
        FROM moves WHERE ${ONE_MOVE}`,
      /Unexpected move/,
    ],
    ["another's move", `UPDATE moves SET player_id = '7' WHERE ${ONE_MOVE}`, /Unexpected move/],
    ['a wrong score', `UPDATE moves SET white = white + 1 WHERE ${ONE_MOVE}`, /Wrong score/],
    ['a wrong ending', `UPDATE games SET ending = 'lost' WHERE ending = 'won'`, /Unexpected game/],
    ['wrong points', 'UPDATE results SET points = points + 1 WHERE points', /Unexpected result/],
    ['a wrong standing', 'UPDATE standings SET points = points + 1', /Unexpected standing/],
    ['a wrong daily score', 'UPDATE entries SET score = score + 1', /Unexpected daily result/],
    [
      'a final board that never was',
      `INSERT INTO final_periods SELECT server_id, 'w2030-01-14' FROM standings LIMIT 1;
        INSERT INTO final_standings SELECT server_id, period, 'overall', 1, 1, '7', 20, 1, 10
        FROM final_periods WHERE period = 'w2030-01-14'`,
      /Unexpected place in w/,
    ],
    ['a race settled twice', 'UPDATE ratings SET races = races + 1', /Unexpected rating/],
    ['a rating moved twice', 'UPDATE ratings SET rating = rating + 9', /Unexpected rating/],
    ['a round too many', 'UPDATE tournaments SET rounds = rounds - 1', /Unexpected tournament/],
    ['a wrong place', 'UPDATE racers SET place = place + 1', /Unexpected racer/],
    [
      'a move without its game',
      `PRAGMA foreign_keys = OFF; INSERT INTO moves VALUES (0, 0, '7', '1111', 0, 0, 0)`,
      /broken reference/,
    ],
    [
      'a damaged index',
      `PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = 'CREATE INDEX games_by_place ON games (mode, code)'
        WHERE name = 'games_by_place'; PRAGMA writable_schema = RESET`,
      /Unexpected integrity/,
    ],
  ])('%s', (_, tampering, finding) => {
    const path = join(scratchFolder(), 'copy.db');
    const original = new Database(run.databasePath, { readonly: true });
    original.prepare('VACUUM INTO ?').run(path);
    original.close();
    const copy = new Database(path).unsafeMode();
    copy.exec(tampering);
    expect(audit(copy, run.model).problems.join('\n')).toMatch(finding);
    copy.close();
  });
});

describe('the watch on replies and logs', () => {
  const intent = { player: '1', action: '/guess', fields: [], value: '1111' };
  const game = {
    id: 1,
    rules: LEVELS.normal,
    code: '4163',
    ending: null,
    moves: [],
    entered: [],
  };
  const ownPegs = '<:blue:1><:red_:2><:_black:3><:green:4>';
  const reply = (content) => ({
    route: 'callback',
    body: { type: 4, data: { content } },
    uploads: [],
  });
  const judged = (content, verdict = {}) =>
    faultIn(reply(content), expectationOf(intent, { game, ...verdict }));

  test.each(['4163', 'BRKG', 'blue, red, black, green', '🔵🔴⚫🟢'])(
    'finds the code as %s',
    (code) => {
      expect(judged(`Row\n${code}.`)).toMatch(/leaks the code/);
      expect(faultsInLog(`{"level":"info","msg":"${code}"}\n`, 'a.token')).toHaveLength(1);
    },
  );

  test.each(['0963', '`0963`', '0, 9, 6, 3', 'a963'])('finds a code of digits as %s', (code) => {
    const ofDigits = { ...game, rules: LEVELS.numbers, code: 'a963' };
    expect(judged(`Row\n${code}.`, { game: ofDigits })).toMatch(/leaks the code/);
  });

  test("finds the code in the bot's own emoji, a rival's row, and an answer to a second tap", () => {
    expect(judged(ownPegs)).toMatch(/leaks the code/);
    const race = { racers: new Map([['2', { moves: [{ guess: '2233' }] }]]) };
    expect(judged('YYGG', { game: { ...game, race } })).toMatch(/leaks the code 2233/);
    expect(judged('Done', { ignored: true })).toMatch(/second tap/);
  });

  test('finds a wrong score, and a move that should have been refused', () => {
    const says = /1 black, 0 white/;
    expect(judged('RRRR scored 1 black, 0 white', { says })).toBeUndefined();
    expect(judged('RRRR scored 0 black, 1 white', { says })).toMatch(/lacks/);
    expect(judged('RRRR scored 1 black, 0 white', { refused: true })).toMatch(/refusal/);
  });

  test.each([
    '{"level":"info","msg":"a.token"}',
    '{"level":"info","msg":"/webhooks/9/0b9f0c1e-aaaa-4bbb-9ccc-0a0b0c0d0e0f"}',
    '{"level":"error","msg":"A command failed."}',
    'TypeError: undefined is not a function',
  ])('finds the log line %s', (line) => {
    expect(faultsInLog(`${line}\n`, 'a.token')).toHaveLength(1);
  });
});

test("the model scores Knuth's example, and gives a lone winner the whole worth", () => {
  expect(score('2532', '3523')).toEqual({ black: 1, white: 2 });
  const moves = ['1122', '2532'].map((guess) => ({ player: '1', guess, ...score('2532', guess) }));
  expect([...pointsFor('normal', moves)]).toEqual([['1', 20 * 9]]);
});
