import { beginRound } from '../../src/play/modes/race/tournament.js';
import { findTournament } from '../../src/store/tournaments.js';
import { openTable } from '../support/table.js';

/** Starts a race with a known code, which these players join in turn. */
export async function startRace(table, starter, racers, options = {}, code = '1234') {
  return joinRace(table, await starter.command('race', options), racers, code);
}

export async function joinRace(table, card, racers, code = '1234') {
  table.db.prepare('UPDATE races SET code = ? WHERE id = (SELECT max(id) FROM races)').run(code);
  const keypads = [];
  for (const racer of racers) keypads.push(await racer.click(card, 'Play'));
  return { card, keypads };
}

/** A whole race, in which the players finish in the order given. Returns its ending. */
export async function runRace(table, racers, options = {}) {
  await startRace(table, racers[0], racers, options);
  for (const racer of racers) {
    table.now += 1000;
    await racer.guess('1234');
  }
  table.now += 60_000;
  return racers[0].command('board');
}

/** Begins the newest tournament's next round, as the bot does once Discord has taken its card. */
export function nextRound({ db, store, parts }) {
  const id = db.prepare('SELECT max(id) FROM tournaments').pluck().get();
  beginRound(parts.services, findTournament(store, id), 'bot');
}

export function ratingsIn({ db }) {
  return db.prepare('SELECT * FROM ratings ORDER BY player_id').all();
}

/** A new table with this many players. */
export function setUp(count) {
  const table = openTable();
  return { table, players: Array.from({ length: count }, (_, index) => table.player(index + 1)) };
}
