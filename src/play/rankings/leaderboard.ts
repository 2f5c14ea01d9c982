import { periodKey } from '../../engine/standing.js';
import { findName } from '../../store/players.js';
import { lastDayOfSeason, serverSettings } from '../../store/servers.js';
import {
  findStanding,
  listMerits,
  listStandings,
  type Standing,
  type Table,
} from '../../store/standings.js';
import { today } from '../access.js';
import type { Leaderboard, LeaderboardQuery, Placing, Winners } from '../outcomes.js';
import { inServer, type Seat } from '../seat.js';

const PAGE_SIZE = 10;

/** Equal merit shares a rank. In a DM there are no merits, and the player is first. */
function placingOf(seat: Seat, merits: Float64Array, standing: Standing): Placing {
  const { playerId, points, wins, guesses, merit } = standing;
  const rank = Math.max(0, merits.indexOf(merit)) + 1;
  return { rank, player: findName(seat.store, seat.serverId, playerId), points, wins, guesses };
}

function placingsOn(seat: Seat, table: Table, merits: Float64Array, page: number): Placing[] {
  return listStandings(seat.store, table, merits, page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(
    (standing) => placingOf(seat, merits, standing),
  );
}

export function winnersOf(
  seat: Seat,
  table: Table,
  merits: Float64Array = listMerits(seat.store, table),
): Winners | null {
  const [top] = merits;
  if (top === undefined) return null;
  const count = merits.lastIndexOf(top) + 1;
  const firsts = placingsOn(seat, table, merits, 0).slice(0, count);
  return { count, names: firsts.map(({ player }) => player) };
}

/** In a DM, the table is the player's own results alone. */
export function showLeaderboard(seat: Seat, query: LeaderboardQuery): Leaderboard {
  const { store, serverId } = seat;
  const currentSeason = serverSettings(store, serverId).season;
  const season = Math.max(1, Math.min(query.season ?? currentSeason, currentSeason));
  const period = periodKey(query.period, season, today(seat));
  const table = { serverId, period, ranking: query.ranking };
  const direct = !inServer(seat);
  const lastDay = query.period === 'all' ? lastDayOfSeason(store, serverId, season) : null;
  const merits = direct ? new Float64Array() : listMerits(store, table);
  const pages = Math.max(1, Math.ceil(merits.length / PAGE_SIZE));
  const page = Math.min(query.page, pages - 1);
  const own = findStanding(store, table, seat.playerId);
  return {
    ...query,
    direct,
    season,
    currentSeason,
    lastDay,
    winners: lastDay === null ? null : winnersOf(seat, table, merits),
    page,
    pages,
    placings: placingsOn(seat, table, merits, page),
    asker: seat.playerName,
    own: own ? placingOf(seat, merits, own) : null,
  };
}
